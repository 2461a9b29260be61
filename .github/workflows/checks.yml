name: Checks

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # The oldest Node that the packages declare. Installed tarballs run on it, and the rest on the repository's own.
      - uses: actions/setup-node@v6
        with:
          node-version: "22.12"
          package-manager-cache: false
      - run: npm test
      - run: npm run demo
