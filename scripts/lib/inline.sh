#!/usr/bin/env bash
# Trunk's post-build hook: folds the WebAssembly and its glue into index.html, so that one file
# runs from disk and in sandboxed frames, where nothing beside it can be fetched.
set -euo pipefail
loader="$TRUNK_SOURCE_DIR/src/browser/loader.js"
cd "$TRUNK_STAGING_DIR"

marker='<template id="app-goes-here"></template>'
page=$(sed 's/<template id=app-goes-here>/<template id="app-goes-here">/' index.html)
[[ $page == *"$marker"* ]] || { echo "index.html has lost its $marker" >&2; exit 1; }

# A debug build is ten times the size and never shipped.
if [ "$TRUNK_PROFILE" = release ]; then level=-9; else level=-1; fi

{
  printf '%s' "${page%%"$marker"*}"
  printf '<script id="wasm" type="application/gzip">'
  gzip "$level" --no-name <nimlab_bg.wasm | base64 | tr -d '\n'
  printf '</script><script>'
  cat nimlab.js
  echo
  cat "$loader"
  printf '</script>%s\n' "${page#*"$marker"}"
} >inlined.html

mv inlined.html index.html
rm nimlab.js nimlab_bg.wasm
