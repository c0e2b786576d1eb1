name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  # Only the owner can turn Pages on, and until then there is nowhere to publish.
  settings:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      pages: read
    outputs:
      source: ${{ steps.pages.outputs.source }}
    steps:
      - id: pages
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if source=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type 2>error); then
            echo "source=$source" >>"$GITHUB_OUTPUT"
          elif ! grep -q 'HTTP 404' error; then
            cat error
            exit 1
          fi
          if [[ $source != workflow ]]; then
            echo "::notice::To publish the playground, set Settings > Pages > Source to GitHub Actions."
          fi

  site:
    needs: settings
    if: needs.settings.outputs.source == 'workflow'
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/linux
        with: { cache: site }
      - run: .ci/run playground playground_compiled
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/playground

  publish:
    needs: site
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
