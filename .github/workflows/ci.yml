name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  all:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: mamba-org/setup-micromamba@v2
      - name: Prepare the machine
        run: |
          sudo apt-get update
          sudo apt-get install --yes libxml2-utils zsh fish
          # The action's tests run in a network namespace of their own.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  systems:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - name: Build the action from source, and pass a healthy dump
        uses: ./
        with:
          paths: test/action/testdata/healthy.yaml
      - name: Fail a broken one
        id: broken
        continue-on-error: true
        uses: ./
        with:
          command: cat test/action/testdata/degraded.yaml
          timeout: 1m
      - name: Check its outputs
        shell: bash
        run: test "$RESULT" = "failure Degraded 1"
        env:
          RESULT: ${{ steps.broken.outcome }} ${{ steps.broken.outputs.status }} ${{ steps.broken.outputs.exit-code }}
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go test ./...
