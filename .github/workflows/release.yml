# Makes a release of a tag such as v0.2.0, with the files that have just passed the tests.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: files
      - name: Attach the single file, the player and the tarball
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          tarball="stepladder-${GITHUB_REF_NAME#v}.tgz"
          if [ ! -f "$tarball" ]; then
            echo "::error::The tag $GITHUB_REF_NAME is not the version in package.json."
            exit 1
          fi
          gh release create "$GITHUB_REF_NAME" stepladder.html player.js "$tarball" --verify-tag --generate-notes
