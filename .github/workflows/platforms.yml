# What differs between systems, on the real ones. The gate runs on Linux.
name: Platforms

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      RUSTUP_TOOLCHAIN: "1.95.0"
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      # Of several versions the last is `python`.
      - uses: actions/setup-python@v6
        with:
          python-version: |
            pypy3.10
            3.13
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: "21" }
      - uses: actions/setup-node@v6
        with: { node-version: "22" }
      - run: cargo test --locked --no-fail-fast -p gridfall-stress -p gridfall-puzzles
      - run: cargo test --locked --no-fail-fast -p gridfall --test cli --test stress
      - name: Use the command with Korean names and spaces in paths
        run: |
          root=$PWD
          cd "$(mktemp -d)"
          bash "$root/.ci/smoke" "$root/target/debug/gridfall"
