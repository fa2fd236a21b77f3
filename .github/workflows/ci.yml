name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # The oldest Node that a contributor may have. The scripts install their own.
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      # .ci/run installs llama.cpp and Ollama with it.
      - uses: mamba-org/setup-micromamba@v2
      # Ubuntu keeps unprivileged programs from the user namespaces that bubblewrap needs.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: brew install tmux
      - run: npm test
    # This job has never been run, so it does not hold up a release yet.
    continue-on-error: true
