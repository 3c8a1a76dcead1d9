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
