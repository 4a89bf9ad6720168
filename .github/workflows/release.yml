name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  binary:
    strategy:
      matrix:
        include:
          # On Debian 12, since a binary that is built on a later system needs a later C library.
          - { system: linux-x86-64, runner: ubuntu-24.04, container: "rust:1.95-bookworm" }
          - { system: linux-arm64, runner: ubuntu-24.04-arm, container: "rust:1.95-bookworm" }
          - { system: macos-arm64, runner: macos-15 }
          - { system: windows-x86-64, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - if: ${{ !matrix.container }}
        run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: .ci/pack ${{ matrix.system }}
      - uses: actions/upload-artifact@v7
        with:
          name: kinaschack-${{ matrix.system }}
          path: target/pack/*
          if-no-files-found: error

  image:
    strategy:
      matrix:
        include:
          - { kind: amd64, runner: ubuntu-24.04 }
          - { kind: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
      KIND: ${{ matrix.kind }}
    steps:
      - uses: actions/checkout@v7
      - run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:$GITHUB_REF_NAME-$KIND"
          docker build --tag "$image" .
          docker run --rm "$image" --version
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$GH_TOKEN"
          docker push "$image"

  publish:
    needs: [binary, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - name: Join the two images under one name
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}"
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$GH_TOKEN"
          docker buildx imagetools create --tag "$image:$GITHUB_REF_NAME" --tag "$image:latest" \
            "$image:$GITHUB_REF_NAME-amd64" "$image:$GITHUB_REF_NAME-arm64"
      - uses: actions/download-artifact@v8
        with:
          pattern: kinaschack-*
          merge-multiple: true
      - run: |
          sha256sum kinaschack-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes kinaschack-* SHA256SUMS
