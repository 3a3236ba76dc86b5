name: Release

on: workflow_dispatch

permissions:
  contents: read
  # npm signs each package's provenance with it.
  id-token: write

jobs:
  publish:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm config set "$(npm config get registry | sed 's/^https://'):_authToken" '${NPM_TOKEN}'
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
      - run: npm run release
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
