name: Test

on:
  pull_request:
  # Pages runs it on every push to main, and Release on every tag.
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # .ci/run installs its browsers and compilers from Debian, as root.
    container: rust:1.95-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Lint, build and test
        # Firefox does not start as root in a home folder that belongs to another user.
        run: HOME=/root .ci/run
      - name: Pack
        # npm 10 runs `prepare` in spite of the flag, and that looks for its tools in the same home folder.
        run: |
          mkdir packed
          HOME=/root npm pack --ignore-scripts --pack-destination packed
          cp dist/stepladder.html dist/player.js packed/
      - uses: actions/upload-artifact@v7
        with:
          name: files
          path: packed
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist/site
          if-no-files-found: error
          retention-days: 1
