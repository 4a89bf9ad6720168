name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            target
          key: ci-${{ hashFiles('Cargo.lock', 'Cargo.toml', '.cargo/config.toml') }}
      - run: .ci/run
