# A tag such as v0.2.0 builds a wheel and an archive for each system, tries each wheel, and puts
# them in a draft release. Publishing the draft sends the wheels to PyPI.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  release:
    types: [published]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  manifests:
    if: github.event_name == 'push'
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: .ci/publish check "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" "$GITHUB_REF_NAME"

  build:
    needs: manifests
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      # The executable then needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - name: Let Windows check out the links to the licences
        run: git config --global core.symlinks true
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with: { python-version: "3.13" }
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: "21" }
      - name: Write the notices of other people's code
        env:
          RUSTUP_TOOLCHAIN: "1.95.0"
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          python .ci/notices gridfall ${{ matrix.target }} >crates/gridfall/LICENSE-THIRD-PARTY
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2014"
          rust-toolchain: "1.95.0"
          args: --release --strip --manifest-path crates/gridfall/Cargo.toml --out wheels
      - name: Make the archive
        run: |
          mkdir dist
          cp wheels/*.whl dist
          bash .ci/archive dist/*.whl
      - name: Use the wheel
        run: |
          python -m pip install --no-index dist/*.whl
          smoke=$PWD/.ci/smoke
          cd "$(mktemp -d)"
          bash "$smoke" gridfall
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  draft:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with: { path: dist, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes dist/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pypi:
    if: github.event_name == 'release'
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      contents: read
      id-token: write
    steps:
      - run: gh release download "$GITHUB_REF_NAME" --pattern '*.whl' --dir dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
      - uses: pypa/gh-action-pypi-publish@release/v1
