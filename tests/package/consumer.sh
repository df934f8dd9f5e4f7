# shellcheck shell=bash
# Shared by the tests that use Ayna from outside the checkout.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh"
cp -R "$AYNA_SOURCE"/examples/{minimal,cpp,dungeon} .
PATH=${PATH#*:}

# build_example NAME [CMAKE_ARGUMENT...]: builds it and runs it.
build_example() {
    expect 0 cmake -S "$1" -B "$1-build" "${@:2}"
    expect 0 cmake --build "$1-build" --parallel 2
    expect 0 "$1-build/$1_example"
}

printed_the_door() {
    out_has "angle: float"
    out=${out#*locked: bool}
    json_is . '{"label": "cellar", "angle": 90, "locked": false}'
}

# command_works PREFIX: the command there converts a file, with its own headers and generator.
command_works() {
    expect 0 "$1/bin/ayna" convert --types dungeon/dungeon.h --type Scene dungeon/cave.json -
    json_is '[.enemies[].health]' '[80, 100]'
    grep -qF "$(realpath "$1")/include/ayna/annotate.h" "$XDG_CACHE_HOME"/ayna/*/manifest ||
        fail "the command should use the headers in $1"
}
