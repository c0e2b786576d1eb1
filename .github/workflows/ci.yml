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

jobs:
  gate:
    # A test needs clang-16, which later images lack.
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: docker://rhysd/actionlint:1.7.12
      - uses: ./.github/actions/linux
        with: { cache: gate }
      - run: .ci/run

  # Each of these needs a build of its own.
  beside-the-gate:
    strategy:
      fail-fast: false
      matrix:
        steps: [wheel largest, package snapshots, released semver, playground_compiled]
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          # Two steps build the released commit.
          fetch-depth: 0
      - uses: ./.github/actions/linux
        with:
          cache: ${{ matrix.steps }}
      - run: .ci/run ${{ matrix.steps }}

  oldest-rust:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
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
        steps: [fuzz_long, faults, mutants, hunts exhaustive soak, cpus, browsers]
    runs-on: ubuntu-24.04
    # The most that GitHub allows.
    timeout-minutes: 360
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/linux
        with:
          cache: ${{ matrix.steps }}
      - name: Keep what the fuzzers have found
        if: matrix.steps == 'fuzz_long'
        uses: actions/cache@v5
        with:
          path: fuzz/corpus
          key: fuzz-corpus-${{ github.run_id }}
          restore-keys: fuzz-corpus-
      - run: .ci/run ${{ matrix.steps }}
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: failures of ${{ matrix.steps }}
          path: |
            fuzz/artifacts
            mutants.out/missed.txt
          if-no-files-found: ignore
