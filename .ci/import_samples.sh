#!/usr/bin/env bash
# Imports public WOLF RPG Editor data, and plays it: import_samples.sh SAMPLES
set -euo pipefail
samples=$1
out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT

# At least 97% of the commands must be translated, and the game must compile.
import_sample() {
    local translated total
    read -r translated _ total _ < <(wolfling import "$1" -o "$out/$2" 2>/dev/null | tail -n 1)
    echo "$2: $translated of $total"
    ((translated * 100 >= total * 97))
    wolfling check "$out/$2" 2>"$out/log" || { cat "$out/log" && false; }
}

presses() {
    for _ in $(seq "$1"); do
        printf '3 ok\n60\n'
    done
}

import_sample "$samples/wolfcli/CommonEvent.dat" commons

# From the title through the greeting, then up the road to talk to a guard.
import_sample "$samples/project-3x" project
{ echo 40 && presses 1 && echo 120 && presses 5 && echo "16 up" && presses 1; } >"$out/keys.txt"
wolfling run "$out/project" --input "$out/keys.txt" --transcript 2>/dev/null >"$out/said.txt"
grep "say: 薬草をくれたら" "$out/said.txt"

# The item's listing calls the other by this name. The player's place is in two of its variables.
mkdir "$out/listings"
cp "$samples/jam/item-event.txt" "$out/listings"
cp "$samples/jam/pickup-common.txt" "$out/listings/アイテム取得.txt"
import_sample "$out/listings" jam
echo "start: {map: field, at: [0, 0]}" >>"$out/jam/game.yaml"
cat >"$out/jam/field.yaml" <<'END'
tilesets:
  plain: {tiles: {".": {}}}
maps:
  field:
    tileset: plain
    layers: [{rows: "............"}]
    events:
      item: {at: [8, 0], parallel: [call: item_event()]}
commons:
  track:
    trigger: parallel
    do:
      - set: PL_Xプレイヤーマップx座標 = player.screen_x + 16
      - set: PL_Yプレイヤーマップy座標 = player.screen_y + 11
tests:
  collects_the_item:
    do:
      - wait: 5
      - assert: SCORE == 0 and exists(event("item"))
      - {hold: right, frames: 80}
      - assert: SCORE == 1 and not exists(event("item"))
END
wolfling test "$out/jam"
