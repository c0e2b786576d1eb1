name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    # GitHub drops a cache, and so the corpus, that goes unused for seven days.
    - cron: "17 18 * * 0,3"
  workflow_dispatch:

permissions:
  contents: read

env:
  # A new release of clippy should not fail an unrelated change.
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      GRIDFALL_BROWSER: google-chrome
    steps:
      - uses: actions/checkout@v6
        with:
          # The gate builds the released commit too.
          fetch-depth: 0
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run

  build:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      # The oldest Rust that the workspace claims.
      RUSTUP_TOOLCHAIN: "1.94.0"
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: cargo build --locked
      - run: cargo test --locked -p gridfall-model -p gridfall-solver -p gridfall-harness -p gridfall-trials

  long:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        steps: [fuzz, faults, hunts exhaustive soak, cpus]
    runs-on: ubuntu-latest
    timeout-minutes: 180
    env:
      FUZZ_SECONDS: "1200"
      GRIDFALL_BROWSER: google-chrome
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.steps }}
      - name: Keep what the fuzzers have found, but not the committed seeds
        if: matrix.steps == 'fuzz'
        uses: actions/cache@v5
        with:
          path: |
            fuzz/corpus/*/*
            !fuzz/corpus/*/*.in
          key: fuzz-corpus-${{ github.run_id }}
          restore-keys: fuzz-corpus-
      - run: .ci/run tools ${{ matrix.steps }}
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: failures of ${{ matrix.steps }}
          path: fuzz/artifacts
