# shellcheck shell=bash
# scripts/demo shows each of its steps.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh"

rm -f "$AYNA_BUILD/cave-edited.json"
expect 0 "$AYNA_SOURCE/scripts/demo"
out_has "struct Enemy  (size" "Loaded examples/dungeon/cave.json" '"title": "The Echoing Cave"' \
    "Editing by path" "Saved build/cave-edited.json" $'\n35.5\n' "2 files checked, 0 failed"
err_has "did you mean 'title'?" "did you mean 'PATROLLING'?"
[[ -s $AYNA_BUILD/cave-edited.json ]] || fail "the scene should be saved"
