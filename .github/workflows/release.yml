# Builds and tries the packages of a release, and keeps them as artifacts of the run. It publishes nothing.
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
  web:
    name: Page, library and plugin
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: rustup update stable --no-self-update
      - run: cargo xtask build
      - uses: actions/upload-artifact@v4
        with:
          name: embedded-page
          path: target/web
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: |
            dist/web
            dist/*.tgz
            !dist/runvitals-linux-*.tgz
          if-no-files-found: error

  program:
    name: Program for ${{ matrix.platform }}
    needs: web
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        # Each is built and run on its own kind of machine. The older Ubuntu keeps glibc 2.35 enough.
        include:
          - { platform: linux-x64, runner: ubuntu-22.04 }
          - { platform: linux-arm64, runner: ubuntu-22.04-arm }
          - { platform: darwin-x64, runner: macos-15-intel }
          - { platform: darwin-arm64, runner: macos-15 }
          - { platform: win32-x64, runner: windows-2025, suffix: .exe }
          - { platform: win32-arm64, runner: windows-11-arm, suffix: .exe }
    env:
      PLATFORM: ${{ matrix.platform }}
      PROGRAM: target/release/runvitals${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: rustup update stable --no-self-update
      # Every program then has the same page, which has been through wasm-opt.
      - uses: actions/download-artifact@v5
        with:
          name: embedded-page
          path: target/web
      - uses: actions/download-artifact@v5
        with:
          name: web
          path: dist
      - run: cargo build --release --locked --package runvitals
      - run: cargo xtask pack "$PROGRAM"
      - name: Install the packages in an empty folder, and run the program
        run: |
          dist=$PWD/dist
          cd "$(mktemp -d)"
          echo '{}' > package.json
          npm install --offline "$dist"/runvitals-[0-9]*.tgz "$dist/runvitals-$PLATFORM"-*.tgz
          npx --no runvitals list --demo
      - uses: actions/upload-artifact@v4
        with:
          name: program-${{ matrix.platform }}
          path: dist/runvitals-${{ matrix.platform }}-*.tgz
          if-no-files-found: error
