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
          # The oldest Ubuntu, since a binary needs the C library that it was built with, or a later one.
          - { system: linux-x86-64, runner: ubuntu-22.04 }
          - { system: linux-arm64, runner: ubuntu-22.04-arm }
          - { system: macos-arm64, runner: macos-15 }
          - { system: windows-x86-64, runner: windows-2022, ending: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      NAME: kinaschack-${{ matrix.system }}
      BINARY: target/dist/kinaschack${{ matrix.ending }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --profile dist --locked
      - name: Make a move with it
        run: echo 'c5>c6' | "$BINARY" best -
      - name: Pack it
        run: |
          mkdir "$NAME"
          cp -r "$BINARY" .env.example README.md CHANGELOG.md LICENSE core/assets/fonts/OFL.txt docs deploy "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then 7z a "$NAME.zip" "$NAME"; else tar czf "$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: ${{ env.NAME }}.*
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
      - uses: actions/checkout@v4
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
      - uses: actions/download-artifact@v4
        with:
          pattern: kinaschack-*
          merge-multiple: true
      - run: |
          sha256sum kinaschack-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes kinaschack-* SHA256SUMS
