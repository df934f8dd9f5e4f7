# shellcheck shell=bash
# Bad input gets status 1 and a place, and no output is created or damaged.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh"
cp "$AYNA_SOURCE"/tests/cli/data/* .
scene=(--types game.h --type Scene)
mkdir saves
echo precious >saves/old.json

saves_are_untouched() {
    [[ $(ls -A saves) == old.json && $(<saves/old.json) == precious ]] || fail "an output changed"
}

# refused MEMBER PLACE WORDS...: an enemy with this member, on line 3, is refused everywhere.
refused() {
    printf '{"enemies": [\n  {},\n  {%s}\n]}\n' "$1" >bad.json
    for output in saves/new.json saves/old.json -; do
        expect 1 ayna convert "${scene[@]}" bad.json $output
        err_has "bad.json:3:$2" "${@:3}"
        out_is ""
    done
    saves_are_untouched
    expect 1 ayna get "${scene[@]}" bad.json 'enemies[0]'
    err_has "bad.json:3:$2"
    expect 1 ayna check "${scene[@]}" bad.json scene.json - <<<"$(<bad.json)"
    err_has "bad.json:3:$2" "<stdin>:3:$2"
    out_is "3 files checked, 2 failed"
}

refused '"health": "high"' '14: error: enemies[1].health: ' 'expected a number'
refused '"level": 300' '13: error: enemies[1].level: ' 255
refused '"armour": 8' '14: error: enemies[1].armour: ' 7
refused '"mood": "HUNTNIG"' '12: error: enemies[1].mood: ' "did you mean 'HUNTING'?"
refused '"name": "far too long"' '12: error: enemies[1].name: ' 7
refused '"level": 1 "health": 2' '15: error: enemies[1]' "expected ','"
refused '"level": 1, "level": 2' '16: error: enemies[1]' level

echo '{"enemies": [{"health": 101}]}' >strong.json
expect 1 ayna check "${scene[@]}" strong.json
err_has "strong.json:1:25: error: enemies[0].health: " 100
expect 0 ayna get "${scene[@]}" strong.json 'enemies[0].health'
out_is 101.0
err_has "strong.json:1:25: warning: "

expect 1 ayna get "${scene[@]}" scene.json 'enemies[0].helth'
err_has "did you mean 'health'?"
expect 1 ayna get "${scene[@]}" scene.json 'enemies[2]'
err_has enemies
expect 2 ayna get "${scene[@]}" scene.json 'enemies[0'
err_has "]"

expect 1 ayna convert "${scene[@]}" absent.json saves/old.json
err_has absent.json "No such file"
expect 1 ayna convert "${scene[@]}" scene.json saves/absent/new.json
err_has saves/absent/new.json "No such file"

# A disk that fills half-way through the output.
jq -n '{enemies: [range(2000) | {}]}' >large.json
expect 1 bash -c 'ulimit -f 16; trap "" XFSZ; "$@"' - ayna convert "${scene[@]}" large.json saves/old.json
err_has saves/old.json

expect 1 ayna convert --types absent.h --type Scene scene.json saves/old.json
err_has "cannot read absent.h"
printf '#include "game.h"\n#include "absent.h"\n' >broken.h
expect 1 ayna convert --types broken.h --type Scene scene.json saves/old.json
err_has "broken.h:2:10: " absent.h
expect 1 env CC=absent-compiler ayna convert "${scene[@]}" scene.json saves/old.json
err_has "needs a C compiler"
saves_are_untouched
