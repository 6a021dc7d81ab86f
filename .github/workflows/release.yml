# Publishes what `make dist` gathers, for a tag such as v0.1.0. This file was only linted, with actionlint; it has not run.
name: release
on:
  push:
    tags: ["v[0-9]*"]
permissions:
  contents: write
jobs:
  dist:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates gh git make
      - uses: actions/checkout@v4
      - name: Compare the tag with the version
        run: 'grep -qx "VERSION := ${GITHUB_REF_NAME#v}" Makefile'
      - run: make test
      - run: make dist DIST_URL="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" build/dist/* --repo "$GITHUB_REPOSITORY" --title "Orrery ${GITHUB_REF_NAME#v}" --notes ""
        env:
          GH_TOKEN: ${{ github.token }}
