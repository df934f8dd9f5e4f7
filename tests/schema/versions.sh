#!/usr/bin/env bash
# Files from three versions of one game's types all load under the newest.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh"

cd "$AYNA_SOURCE/tests/schema/versions"
for version in 1 2 3; do
    expect 0 ayna convert --types 3.h --type Player $version.json -
    err_is ""
    json_is . "$(<3.json)"
done

# The kept schemas are of format version 1, and must always open.
expect 0 ayna schema check --types 2.h 1.schema.json
expect 0 ayna schema check --types 3.h 1.schema.json
expect 1 ayna schema check --types 1.h 2.schema.json
err_has "Hero.health" "Class.ROGUE"
expect 0 ayna get --types 2.schema.json --type Hero 1.json 'weapons[0]'
out_is '"axe"'
