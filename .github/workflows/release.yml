# A tag such as v0.2.0 builds the programs, attaches them to a release, and publishes the page.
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
  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The program needs the glibc that it is built with, or a later one. This image has 2.35.
          - { os: ubuntu-latest, container: "buildpack-deps:22.04" }
          - { os: windows-latest }
          - { os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - if: matrix.container
        run: |
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update && rustup default stable
      - run: scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: program-${{ matrix.os }}
          path: target/packages/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: program
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: program-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes vivarium-*
        env:
          GH_TOKEN: ${{ github.token }}

  page:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update && rustup default stable
      - run: scripts/web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/web
      - id: publish
        uses: actions/deploy-pages@v5
