name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # The figures are the same on every system, and the Makefile does not run on Windows.
  figures:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: |
          grep --fixed-strings --line-regexp "version: ${GITHUB_REF_NAME#v}" CITATION.cff
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: make figures package
      - uses: actions/upload-artifact@v4
        with:
          name: figures
          path: crates/bricks-python/python/bricks/figures
      - uses: actions/upload-artifact@v4
        with:
          name: release-npm
          path: dist/*.tgz

  build:
    needs: figures
    strategy:
      fail-fast: false
      matrix:
        # A command for Linux is linked statically, so that it runs on any distribution.
        include:
          - { system: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { system: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { system: macos-latest, target: aarch64-apple-darwin }
          - { system: macos-15-intel, target: x86_64-apple-darwin }
          - { system: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.system }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      # The crates' licences are symbolic links.
      - run: git config --global core.symlinks true
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: figures
          path: crates/bricks-python/python/bricks/figures
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - name: Build the command
        run: |
          rustup target add "$TARGET"
          cargo install --locked --path crates/bricks-cli --target "$TARGET" --root target/command
          target/command/bin/bricks period 2,4,7
          cp LICENSE-* crates/bricks-python/python/bricks/figures/notices.txt target/command/bin
          mkdir dist
          tar -czf "dist/bricks-$TARGET.tar.gz" -C target/command/bin .
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          args: --manifest-path crates/bricks-python/Cargo.toml --out dist
          manylinux: auto
      - name: Run the manual's examples
        run: |
          python -m pip install dist/*.whl pytest
          python -m pytest tests/python/test_manual.py
          bricks --version
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.target }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --title "Bricks ${GITHUB_REF_NAME#v}" --notes "See docs/changelog.md for upgrade steps."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
