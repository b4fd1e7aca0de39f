name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+", "v[0-9]+.[0-9]+.[0-9]+-*"]

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  release:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
      packages: write
    env:
      IMAGE: ${{ vars.IMAGE }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - name: Log in to the image registry
        if: ${{ vars.IMAGE != '' }}
        run: docker login "${IMAGE%%/*}" --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
        env:
          TOKEN: ${{ github.token }}
      - uses: goreleaser/goreleaser-action@v6
        with:
          version: v2.11.2
          args: release --clean ${{ vars.IMAGE == '' && '--skip=docker' || '' }}
        env:
          GITHUB_TOKEN: ${{ github.token }}
          GORELEASER_CURRENT_TAG: ${{ github.ref_name }}
      - name: Attach the krew manifest
        run: gh release upload "$GITHUB_REF_NAME" dist/krew/condcheck.yaml
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Move the major version's tag
        if: ${{ !contains(github.ref_name, '-') }}
        run: |
          major=${GITHUB_REF_NAME%%.*}
          newest=$(git tag --list "$major.*" | grep -v -e - | sort -V | tail -n 1)
          git push --force origin "$newest^{commit}:refs/tags/$major"
