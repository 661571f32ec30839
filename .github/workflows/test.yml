name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The tests take their browser and other programs from Debian's packages.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup component add clippy rustfmt
      - run: apt-get update -qq && apt-get install -y -qq python3-venv fonts-liberation
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: results
          path: tests/results
