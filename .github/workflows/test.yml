name: Test

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          # The package tests clone this checkout.
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/toolchain
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: screenshots
          path: build/e2e
          if-no-files-found: ignore

  # Without micromamba, so that these take the emsdk route.
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      HITLAB_EMSCRIPTEN: emsdk
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - run: npm run build
      - run: npx vitest run reference
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: build-log-${{ matrix.os }}
          path: build/build.log
          if-no-files-found: ignore
