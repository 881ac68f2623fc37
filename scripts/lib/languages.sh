# shellcheck shell=bash
# What inline.sh takes from locales/. The build script has checked the files by then.
locales=$TRUNK_SOURCE_DIR/locales
codes=()
for folder in "$locales"/*/; do codes+=("$(basename "$folder")"); done

# language CODE: each file's name and then its contents without comments, all ended by NUL.
language() (
  cd "$locales/$1" || exit
  for file in *.ftl */*.ftl; do
    [[ $file == start.ftl || $file == language.ftl ]] && continue
    printf '%s\0' "${file%.ftl}"
    sed '/^#/d' "$file"
    printf '\0'
  done
)

# message CODE FILE KEY: a message of one plain line as HTML, in English if the language lacks it.
message() {
  local line
  line=$(cat "$locales/$1/$2.ftl" "$locales/en/$2.ftl" 2>/dev/null | grep -m 1 "^$3 *=" || true)
  sed 's/^[^=]*= *//; s/&/\&amp;/g; s/</\&lt;/g' <<<"$line" | tr -d '\r'
}

# Standard input, with each {{key}} of start.ftl written out in every language.
with_start_messages() {
  local page code spans
  page=$(cat)
  while [[ $page =~ \{\{([a-z-]+)\}\} ]]; do
    local slot=${BASH_REMATCH[0]} key=${BASH_REMATCH[1]}
    spans=
    for code in "${codes[@]}"; do
      spans+="<span lang=\"$(message "$code" language tag)\" dir=\"$(message "$code" language direction)\">"
      spans+="$(message "$code" start "$key")</span>"
    done
    page=${page%%"$slot"*}$spans${page#*"$slot"}
  done
  printf '%s' "$page"
}

# Of those, only the page's own language is shown.
start_style() {
  local code
  printf '<style>'
  for code in "${codes[@]}"; do printf ':root:lang(%s) #splash [lang]:lang(%s){display:inline}' "$code" "$code"; done
  printf '</style>'
}
