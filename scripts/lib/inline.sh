#!/usr/bin/env bash
# Trunk's post-build hook: folds everything into index.html, so that one file runs from disk and in
# sandboxed frames, where nothing beside it can be fetched. src/platform/loader.js unpacks it.
set -euo pipefail
shopt -s nullglob
# Bash matches patterns on bytes many times faster than on characters.
export LC_ALL=C
cd "$TRUNK_STAGING_DIR"

marker='<template id="app-goes-here"></template>'
page=$(<index.html)
[[ $page == *"$marker"* ]] || { echo "index.html has lost its $marker" >&2; exit 1; }

# Level 11 is Zopfli, whose gzip is 3% smaller. One block lets it see the whole module.
if [ "$TRUNK_PROFILE" = release ]; then effort=(-11 --blocksize 4096); else effort=(-1); fi

pack() { pigz "${effort[@]}" --no-name | base64 | tr -d '\n'; }
script() { printf '<script>'; cat "$@"; printf '</script>'; }
# wasm-bindgen's script looks up its own address, which it never needs here. That throws in a blob: page.
bindings() { sed '/script_src = new URL(/d' "$1"; }

# part NAME: standard input, to be unpacked when the app asks for it.
part() {
  printf '<script type="application/gzip" id="part-%s">' "$1"
  pack
  printf '</script><script>nimlab.arrived()</script>'
}

# language FOLDER: each file's name and then its contents, all ended by NUL.
language() (
  cd "$1"
  for file in *.ftl */*.ftl; do
    printf '%s\0' "${file%.ftl}"
    cat "$file"
    printf '\0'
  done
)

{
  printf '%s<div id="parts" hidden>' "${page%%"$marker"*}"
  script "$TRUNK_SOURCE_DIR/src/platform/browser-check.js"
  script <(bindings nimlab.js) "$TRUNK_SOURCE_DIR/src/platform/loader.js" <(echo 'const nimlab = nimlabLoader()')
  # Each piece is a script of its own, so that it compiles while the next one arrives.
  pack <nimlab_bg.wasm | fold -w 65536 | sed 's|.*|<script>nimlab.add("&")</script>|'
  printf '<script>nimlab.start()</script>'

  # Nothing from here on delays play. English is in the module.
  for folder in "$TRUNK_SOURCE_DIR"/locales/*/; do
    code=$(basename "$folder")
    [ "$code" = en ] || language "$folder" | part "$code"
  done
  script <(echo 'function sheetsBindings() {') <(bindings nimlab-sheets.js) <(echo 'return wasm_bindgen }')
  part sheets <nimlab-sheets_bg.wasm
  printf '</div>%s\n' "${page#*"$marker"}"
} >inlined.html

mv inlined.html index.html
rm nimlab{,-sheets}{.js,_bg.wasm}
