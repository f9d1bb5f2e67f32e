name: Tests and installers

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  QT_LIBRARIES: >-
    fonts-dejavu-core libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libgssapi-krb5-2
    libwayland-client0 libwayland-cursor0 libwayland-egl1 libxcb-cursor0 libxcb-icccm4
    libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
        # The oldest that Hearts supports, and the newest.
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: astral-sh/setup-uv@v7
      - name: Qt's libraries
        if: runner.os == 'Linux'
        run: sudo apt-get update && xargs sudo apt-get install -y <<<"$QT_LIBRARIES"
      - name: Style, types and layers
        if: runner.os == 'Linux' && matrix.python == '3.11'
        run: |
          uv run --locked ruff check .
          uv run --locked ruff format --check .
          uv run --locked mypy
          uv run --locked lint-imports
      - name: The README's test command
        run: python run.py test
      - name: The installers' tests, some of which that command skips for want of their tools
        run: uv run --locked pytest tests/packaging
      - name: The wheel
        run: uv run --locked packaging/check_distributions.py wheel

  page:
    runs-on: ubuntu-24.04
    # Ubuntu has Chromium only as a snap.
    container: debian:12
    timeout-minutes: 30
    steps:
      - name: Chromium, Node.js and Qt's libraries
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          xargs apt-get install -y --no-install-recommends ca-certificates chromium git \
            libssl3 libxkbcommon0 nginx-light nodejs npm python3 <<<"$QT_LIBRARIES"
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - name: Style and types
        working-directory: tests/web/checks
        run: npm ci && npm run check
      - name: Games in a browser
        run: uv run --locked pytest -m system tests/web

  installer:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: [test, page]
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
        include:
          # A Linux build runs only on systems as new as the one that made it.
          - os: ubuntu-24.04
            container: ubuntu:22.04
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    env:
      # The installers hold this Python. uv's own builds have the latest fixes on every system.
      UV_PYTHON: "3.14"
      UV_MANAGED_PYTHON: "true"
    steps:
      - name: Tools for Linux
        if: runner.os == 'Linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          xargs apt-get install -y appstream binutils ca-certificates desktop-file-utils dpkg-dev \
            git shared-mime-info xz-utils <<<"$QT_LIBRARIES"
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - name: Tools for Windows
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: The tag names this version
        if: github.ref_type == 'tag'
        run: |
          version=$(uv run --no-project python -c 'import hearts_qt; print(hearts_qt.__version__)')
          test "$GITHUB_REF_NAME" = "v$version"
      - name: Build and check
        env:
          HEARTS_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
        run: uv run --locked --no-default-groups --group package packaging/build_installer.py
      - name: The wheel and the sdist
        if: runner.os == 'Linux'
        run: uv build
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/hearts*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: installer
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Draft a release
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum hearts* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes hearts* SHA256SUMS
