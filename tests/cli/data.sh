# shellcheck shell=bash
# ayna convert, check and get, on good files.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh"
cp "$AYNA_SOURCE"/tests/cli/data/* .
scene=(--types game.h --type Scene)

expect 0 ayna convert "${scene[@]}" scene.json full.json
out_is ""
err_is ""
expect 0 cat full.json
json_is '.enemies | map([.name, .health, .mood])' '[["chief", 80, "HUNTING"], ["scout", 0.1, "ASLEEP"]]'
json_is '.enemies[1].leader[] == (.enemies[0] | first(.[]))' true

cp full.json again.JSON
expect 0 ayna convert "${scene[@]}" again.JSON again.JSON
cmp full.json again.JSON

expect 0 ayna convert "${scene[@]}" --compact - compact.sav --to json <scene.json
expect 1 grep -q ' ' compact.sav
expect 0 ayna convert "${scene[@]}" --from json compact.sav -
out_is "$(<full.json)"

echo '{"enemies": [{"levle": [1, {"a": 2}]}]}' >extra.json
expect 0 ayna convert "${scene[@]}" extra.json -
err_has "extra.json:1:15: warning: enemies[0]" "did you mean 'level'?"
json_is '.enemies[0].levle' '[1, {"a": 2}]'

expect 0 ayna check "${scene[@]}" scene.json extra.json
out_is "2 files checked, 0 failed, 1 warning"
expect 1 ayna check "${scene[@]}" --strict extra.json scene.json
out_is "2 files checked, 1 failed"
err_has "extra.json:1:15: error: "

# value_at PATH JSON
value_at() {
    expect 0 ayna get "${scene[@]}" scene.json "$1"
    out_is "$2"
}
value_at 'enemies[1].health' 0.1
value_at 'enemies[0].mask' 18446744073709551615
value_at 'enemies[0].mood' '"HUNTING"'
value_at 'enemies[1].leader.name' '"chief"'
value_at 'enemies[0].leader' null
value_at '' "$(<full.json)"

# A part of a file may link to something outside itself.
expect 0 ayna get "${scene[@]}" scene.json 'enemies[1]'
json_is .name '"scout"'
expect 0 ayna get "${scene[@]}" scene.json 'enemies[1].leader'
json_is .name '"chief"'

expect 0 ayna get --type ayna_value scene.json 'enemies[0].hp'
out_is 80
