# shellcheck shell=bash
# The examples do what they say.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh"

built=$AYNA_BUILD/examples

expect 0 "$built/minimal/minimal_example"
out_has "label: char[32]" '"angle": 90'

expect 0 "$built/cpp/cpp_example"
out_has "Miner has a light of 1200 lm" "Miner has 2 kinds of item" '"coal": 4'

expect 0 "$built/dungeon/dungeon_example" "$AYNA_SOURCE/examples/dungeon/cave.json" saved.json
err_is ""
out_has "A wrong edit is refused, and changes nothing"$'\n'"  enemies[0].health: "
expect 0 cat saved.json
json_is '.enemies | map([.name, .health, .mood])' \
    '[["Bat", 100, "ASLEEP"], ["Goblin chief", 35.5, "HUNTING"], ["Goblin", 100, "PATROLLING"]]'
expect 0 ayna get --types "$AYNA_SOURCE/examples/dungeon/dungeon.h" --type Scene saved.json \
    'enemies[2].leader.name'
out_is '"Goblin chief"'
