#!/usr/bin/env bash
# Trunk's post-build hook: folds the WebAssembly and its glue into index.html, so that one file
# runs from disk and in sandboxed frames, where nothing beside it can be fetched.
set -euo pipefail
# Bash matches patterns on bytes many times faster than on characters.
export LC_ALL=C
scripts="$TRUNK_SOURCE_DIR/src/browser"
cd "$TRUNK_STAGING_DIR"

marker='<template id="app-goes-here"></template>'
page=$(sed 's/<template id=app-goes-here>/<template id="app-goes-here">/' index.html)
[[ $page == *"$marker"* ]] || { echo "index.html has lost its $marker" >&2; exit 1; }

# A debug build is ten times the size and never shipped.
if [ "$TRUNK_PROFILE" = release ]; then effort=9e,nice=273; else effort=0; fi

without_comments() { sed -E 's/^ +//; /^(\/\/|\/\*\*|\*)/d; /^$/d' "$@"; }

{
  printf '%s<script>' "${page%%"$marker"*}"
  cat nimlab.js
  echo ';'
  without_comments "$scripts"/{lzma,compiler,loader}.js
  printf 'const nimlab = nimlabLoader(%d)</script>' "$(wc -c <nimlab_bg.wasm)"
  # Each part is a script of its own, so that it is unpacked while the next one arrives.
  xz --format=raw --lzma1="preset=$effort,dict=4MiB,lc=4,lp=0,pb=0" --stdout nimlab_bg.wasm |
    base64 | tr -d '\n' | fold -w 16384 | sed 's|.*|<script>nimlab.add("&")</script>|'
  printf '<script>nimlab.start()</script>%s\n' "${page#*"$marker"}"
} >inlined.html

mv inlined.html index.html
rm nimlab.js nimlab_bg.wasm
