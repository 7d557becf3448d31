# These runners have adapters for Direct3D 12 and Metal, which the tests on Linux never meet.
name: Other adapters

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, backend: dx12 }
          - { os: macos-latest, backend: metal }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    env:
      WGPU_BACKEND: ${{ matrix.backend }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update && rustup default stable
      - name: Install Poppler, which reads the handouts
        run: |
          if [[ $RUNNER_OS == macOS ]]; then
            brew install poppler
          else
            "$CONDA/Scripts/conda" create --yes --prefix "$RUNNER_TEMP/poppler" --override-channels --channel conda-forge poppler
            echo "$RUNNER_TEMP/poppler/Library/bin" >>"$GITHUB_PATH"
          fi
      - run: cargo run --locked -- check
      - if: ${{ !cancelled() }}
        run: cargo test --locked --bin vivarium
