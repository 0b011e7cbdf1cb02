# For a tag such as v1.1.0: builds the archives, the wheels, the source distribution and the page,
# and attaches them to a draft release.
name: release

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
  command:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      # On Linux this builds in a manylinux container, so the binary also runs on older systems.
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2_28"
          args: --release --out dist
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install the wheel, and draw with it
        run: |
          python -m pip install --no-index dist/*.whl
          tromino draw --preset frost --title Frost --size 400x560px -o frost.png -o frost.pdf
      - name: Pack the wheel's binary as an archive
        run: |
          python -m zipfile --extract dist/*.whl unpacked
          mkdir "tromino-$TARGET" archives
          install unpacked/*.data/scripts/tromino* "tromino-$TARGET"
          cp README.md LICENSE-* "tromino-$TARGET"
          cp dist/*.whl archives
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "archives/tromino-$TARGET.zip" "tromino-$TARGET"
          else
            tar -czf "archives/tromino-$TARGET.tar.gz" "tromino-$TARGET"
          fi
      - name: Check that Windows needs no Visual C++ runtime
        if: runner.os == 'Windows'
        run: |
          if grep -qai 'vcruntime[0-9_]*\.dll' "tromino-$TARGET/tromino.exe"; then exit 1; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: archives/*

  source:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pipx run maturin sdist --out dist
      - name: Install the source distribution, and draw with it
        run: |
          python -m pip install dist/*.tar.gz
          tromino draw --preset frost --title Frost --size 400x560px -o frost.png -o frost.pdf
      - uses: actions/upload-artifact@v4
        with:
          name: source
          path: dist/*

  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: cargo xtask page
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: target/tromino.html

  draft:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [command, source, page]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
