#!/bin/bash
# Times the reading of large files against xmllint, for docs/limits.md. Give the path of the CLI.
set -eu

cli=$1
root=$(dirname "$0")/../..
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

long_game() {
  echo '<game version="1">'
  tail -n +2 "$root/data/examples/mill.scenario.xml"
  seq 25000 | awk '{
    print "<turn number=\"" $1 "\" side=\"us\"/><command side=\"us\" dice=\"3\" points=\"11\"/>"
    print "<move counter=\"us-1\" path=\"" $1 % 1500 ",700 500,690\"/>"
    print "<fire by=\"de-3\" target=\"us-2\" dice=\"2 2\">"
    print "<condition unit=\"us-2\" suppression=\"6\" status=\"pinned\"/></fire>"
  }'
  echo '</game>'
}

map_of() {
  echo '<scenario version="1"><map width="1500" height="1500">'
  seq "$1" | LC_ALL=C awk -v n="$2" '{
    printf "<area terrain=\"woods\" points=\""
    for (i = 0; i < n; i++) printf "%.2f,%.2f ", 1500 * rand(), 1500 * rand()
    print "\"/>"
  }'
  echo '</map></scenario>'
}

best_time() {
  local TIMEFORMAT=%2R
  for _ in 1 2 3 4 5; do time "$@" >/dev/null 2>&1; done 2>&1 | sort -n | head -n 1
}

measure() {
  local title=$1 schema=$root/schemas/$2.xsd file=$folder/large.xml
  cat >"$file"
  "$cli" validate "$file" >/dev/null
  echo "| $title | $(($(wc -c <"$file") / 1000000)) MB | $(best_time "$cli" validate "$file") s" \
    "| $(best_time xmllint --noout --stream --schema "$schema" "$file") s |"
}

long_game | measure 'a game of 100,000 steps' game
map_of 5 100000 | measure '5 areas of 100,000 points' scenario
map_of 50000 10 | measure '50,000 areas of 10 points' scenario
