name: Set up Linux
description: Readies a runner for .ci/run, with the versions that the gate is known to pass on

inputs:
  cache:
    description: What sets this job's builds apart from those of the others
    required: true

runs:
  using: composite
  steps:
    # A new release of clippy should not fail an unrelated change.
    - shell: bash
      run: |
        rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt
        echo RUSTUP_TOOLCHAIN=1.95.0 >>"$GITHUB_ENV"
        echo GRIDFALL_BROWSER=google-chrome >>"$GITHUB_ENV"
    - uses: actions/setup-node@v6
      with: { node-version: "20" }
    # This keeps the tools that `cargo install` builds, too.
    - uses: Swatinem/rust-cache@v2
      with:
        key: ${{ inputs.cache }}
    - shell: bash
      run: .ci/run tools
