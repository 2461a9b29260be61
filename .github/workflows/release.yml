name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  # With changesets waiting, this opens a pull request of versions. Without, it publishes each new version.
  release:
    needs: checks
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm run setup
      # The file names the variable, so only the step that is given the token has it.
      - name: Point npm at the token
        run: |
          registry=$(npm config get registry)
          echo "${registry#https:}:_authToken=\${NPM_TOKEN}" >> ~/.npmrc
      - uses: changesets/action@v2.1.1
        with:
          version-script: npm run release:version
          publish-script: npm run release:publish
          commit-message: Release the changed packages
          pr-title: Release the changed packages
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
