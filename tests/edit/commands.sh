# shellcheck shell=bash
# ayna set, diff and patch.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh"
cp "$AYNA_SOURCE"/tests/cli/data/game.h .
scene=(--types game.h --type Scene)

cat >old.json <<'END'
// The cave.
{
    "music": "drip", // No field has this name.
    "enemies": [
        // The chief.
        {"$id": "chief", "name": "chief", "hp": 80},
        // The scout.
        {"name": "scout", "leader": {"$ref": "chief"}},
        {"name": "bat"} // The bat.
    ]
}
END

cp old.json new.json
expect 0 ayna set "${scene[@]}" new.json 'enemies[0].health' 55.5
err_has "warning" "music"
sed 's/"hp": 80/"hp": 55.5/' old.json | cmp - new.json
expect 0 ayna set "${scene[@]}" - 'enemies[0].health' 55.5 <old.json
out_is "$(<new.json)"

cp new.json kept.json
expect 1 ayna set "${scene[@]}" new.json 'enemies[0].health' -5
err_has "new.json: error: enemies[0].health" "range"
expect 1 ayna set "${scene[@]}" new.json 'enemies[0].helth' 5
err_has "did you mean 'health'?"
expect 2 ayna set "${scene[@]}" new.json 'enemies[0].name' boss
err_has "not JSON" "'\"boss\"'"
cmp kept.json new.json

expect 0 ayna diff "${scene[@]}" old.json old.json
out_is ""
echo '{"enemies": [{"name": "chief", "health": 70}, {"name": "bat"}]}' >other.json
expect 1 ayna diff "${scene[@]}" old.json other.json --patch change.json
out_has "& enemies[1].leader: enemies[0] -> null" "~ enemies[0].health: 80.0 -> 70.0" \
    '- enemies[1]: {"level":0'

cp old.json new.json
expect 0 ayna patch "${scene[@]}" new.json change.json
sed -e 's/"hp": 80/"hp": 70.0/' -e '/scout/d' old.json | cmp - new.json
cp new.json kept.json
expect 1 ayna patch "${scene[@]}" new.json change.json
err_has "the patch expects"
cmp kept.json new.json
expect 0 ayna patch "${scene[@]}" new.json change.json --reverse
expect 0 ayna diff "${scene[@]}" old.json new.json
expect 1 ayna patch "${scene[@]}" new.json old.json
err_has "old.json: error: this is not a patch"

# A limit on the size of files stops the save half way: by a signal that kills, or as a full disk.
jq -n '{enemies: [range(400) | {level: 1}]}' >large.json
cp large.json kept.json
set_limited() (
    ulimit -c 0 -f 2
    [[ $1 == killed ]] || trap '' XFSZ
    exec ayna set "${scene[@]}" large.json 'enemies[0].level' 2
)
expect 1 set_limited refused
err_has "large.json: error"
cmp kept.json large.json
expect $((128 + $(kill -l XFSZ))) set_limited killed
cmp kept.json large.json
