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
        # The oldest Ubuntu gives a program that runs on the most distributions.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update && rustup default stable
      - run: scripts/package
      - uses: actions/upload-artifact@v4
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
      - uses: actions/download-artifact@v5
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
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web
      - id: publish
        uses: actions/deploy-pages@v4
