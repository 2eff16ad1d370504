name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  QT_LIBRARIES: >-
    libegl1 libgl1 libdbus-1-3 libfontconfig1 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4
    libxcb-keysyms1 libxcb-shape0 libwayland-cursor0 fonts-dejavu-core

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025]
        python: ["3.11", "3.13", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && xargs sudo apt-get install -y <<<"$QT_LIBRARIES"
      - if: runner.os == 'Windows'
        name: Let Qt find fonts without a screen
        run: echo "QT_QPA_FONTDIR=C:/Windows/Fonts" >>"$GITHUB_ENV"
      - run: pip install -e ".[dev]"
      - run: pytest
      - if: runner.os == 'Linux' && matrix.python == '3.11'
        run: ruff check . && ruff format --check . && mypy && lint-imports

  build:
    strategy:
      fail-fast: false
      matrix:
        # The archive runs only where glibc is at least as new as the builder's.
        os: [ubuntu-22.04, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          # Students' code can use only the syntax of the Python that is frozen.
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && xargs sudo apt-get install -y <<<"$QT_LIBRARIES"
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress -y
      - run: pip install ".[dev]"
      - run: python installer/build.py
      - run: python installer/check.py
      - uses: actions/upload-artifact@v4
        with:
          name: collaudo-${{ runner.os }}
          path: dist/collaudo-*
