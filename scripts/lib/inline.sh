#!/usr/bin/env bash
# Trunk's post-build hook: folds the app into index.html, so that one file runs from disk and in
# sandboxed frames, where nothing beside it can be fetched. src/platform/loader.js unpacks it.
set -euo pipefail
shopt -s nullglob
# Bash matches patterns on bytes many times faster than on characters.
export LC_ALL=C
# shellcheck source=scripts/lib/languages.sh
. "$(dirname "$0")/languages.sh"
cd "$TRUNK_STAGING_DIR"

# Styles and scripts without their indentation, and without comments that have lines to themselves.
bare() { sed 's/^ *//; /^\/\//d; /^\/\*.*\*\/$/d; /^\/\*[^/]*$/,/\*\/$/d' "$@"; }

platform=$TRUNK_SOURCE_DIR/src/platform
marker='<template id="app-goes-here"></template>'
page=$(with_start_messages <index.html)
page=$(bare <<<"${page//<style>/<style>$'\n'}")
[[ $page == *"$marker"* ]] || { echo "index.html has lost its $marker" >&2; exit 1; }

# Level 11 is Zopfli, whose gzip is 3% smaller. One block lets it see the whole module.
if [ "$TRUNK_PROFILE" = release ]; then effort=(-11 --blocksize 4096); else effort=(-1); fi

pack() { pigz "${effort[@]}" --no-name | base64 | tr -d '\n'; }
script() { printf '<script>'; bare "$@"; printf '</script>'; }
# wasm-bindgen's script looks up its own address, which it never needs here. That throws in a blob: page.
bindings() { sed '/script_src = new URL(/d' "$1"; }

# part NAME: standard input, to be unpacked when the app asks for it.
part() {
  printf '<script type="application/gzip" id="part-%s">' "$1"
  pack
  printf '</script><script>nimlab.arrived()</script>'
}

{
  printf '%s<div id="parts" data-inside="en de sheets" hidden>' "${page%%"$marker"*}"
  start_style
  script "$platform/browser-check.js"
  script "$platform/first-language.js" <(echo 'const firstLanguage = nimlabLanguage()')
  script <(bindings nimlab.js) "$platform/loader.js" <(echo 'const nimlab = nimlabLoader(firstLanguage)')
  # Each piece is a script of its own, so that it compiles while the next one arrives.
  pack <nimlab_bg.wasm | fold -w 65536 | sed 's|.*|<script>nimlab.add("&")</script>|'
  printf '<script>nimlab.start()</script>'

  # Nothing from here on delays play. English is in the module.
  language de | part de
  script <(echo 'function sheetsBindings() {') <(bindings nimlab-sheets.js) <(echo 'return wasm_bindgen }')
  part sheets <nimlab-sheets_bg.wasm
  printf '</div>%s\n' "${page#*"$marker"}"
} >inlined.html

mv inlined.html index.html
rm nimlab{,-sheets}{.js,_bg.wasm}

# The page has no room for the other languages, so each is a script beside it.
mkdir -p languages
for code in "${codes[@]}"; do
  [[ $code == en || $code == de ]] && continue
  printf 'document.currentScript.dataset.part = "%s";\n' "$(language "$code" | pack)" >"languages/$code.js"
done
worker=$(<service-worker.js)
printf '%s\n' "${worker/'"languages/*"'/$(printf '"%s", ' languages/*)}" >service-worker.js
