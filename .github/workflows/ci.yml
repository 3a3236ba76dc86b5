name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # .ci/run installs Debian's packages, and runs the coding agents in a network namespace of its own.
    container:
      image: node:22-bookworm
      options: --privileged
    steps:
      - run: apt-get update -qq && apt-get install -y -qq python3-venv
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
