# Publishes a fork on GitHub Pages. docs/hosting.md says how to switch it on.
name: Publish on GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: true

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      # The runner has rustup, pigz and this conda, with which the script installs the rest.
      - run: echo "$CONDA/condabin" >>"$GITHUB_PATH"
      - uses: actions/cache@v4
        with:
          path: ~/.cache/nimlab
          key: tools-${{ hashFiles('scripts/lib/tools.sh', 'Cargo.lock') }}
      - run: scripts/languages
      - run: scripts/run build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
