name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 18 * * 0"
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
      - uses: actions/checkout@v4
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
      - uses: actions/checkout@v4
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: cargo build --locked
      - run: cargo test --locked -p gridfall-model -p gridfall-solver -p gridfall-harness

  long:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 180
    env:
      FUZZ_SECONDS: "1800"
      GRIDFALL_BROWSER: google-chrome
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run tools hunts exhaustive fuzz
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: fuzz-failures
          path: fuzz/artifacts
