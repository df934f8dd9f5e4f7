#!/bin/bash
# ayna_reflect() does the work that a change needs and no more, under Make and Ninja.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh" || exit

build() {
    expect 0 cmake --build "$tree"
}

# Whether the generated source has these words.
generated() {
    grep -q "$1" "$tree"/ayna_modules/game/game.ayna.c
}

for tool in Ninja "Unix Makefiles"; do
    project="$PWD/$tool 游戏"
    tree="$project/build"
    headers="$project/some headers"
    mkdir -p "$headers"
    cat >"$project/CMakeLists.txt" <<'END'
cmake_minimum_required(VERSION 3.21)
project(game C)
add_executable(ayna::gen IMPORTED)
set_target_properties(ayna::gen PROPERTIES IMPORTED_LOCATION $ENV{AYNA_BUILD}/bin/ayna-gen)
add_library(ayna::ayna INTERFACE IMPORTED)
target_include_directories(ayna::ayna INTERFACE $ENV{AYNA_SOURCE}/include)
include($ENV{AYNA_SOURCE}/cmake/AynaReflect.cmake)

file(GLOB headers CONFIGURE_DEPENDS "some headers/*.h")
add_library(game STATIC game.c)
ayna_reflect(game MODULE game HEADERS ${headers})
target_include_directories(game PRIVATE "some headers")
target_compile_definitions(game PRIVATE "COUNTER=unsigned short" $<$<COMPILE_LANGUAGE:CXX>:WRONG>)
target_compile_options(game PRIVATE $<$<COMPILE_LANGUAGE:C>:-fshort-enums>)
set_target_properties(game PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF)
END
    echo '#include "game.ayna.h"' >"$project/game.c"
    echo 'COUNTER first;' >"$headers/members.inc"
    cat >"$headers/enemy.h" <<'END'
#include <ayna/annotate.h>
#if defined(WRONG) || !defined(__STRICT_ANSI__) || __STDC_VERSION__ != 201112L
#error "these are not the target's flags"
#endif
struct AYNA() Enemy {
    enum { CALM } mood;
#include <members.inc>
};
END
    printf '#include <ayna/annotate.h>\nstruct AYNA() Door { int angle; };\n' >"$headers/door.h"
    expect 0 cmake -S "$project" -B "$tree" -G "$tool"
    build
    generated Door || fail "Door is missing"

    build
    out_lacks Reflecting
    out_lacks Building

    touch "$headers/enemy.h"
    echo '/* No type changes. */' >>"$headers/door.h"
    before=$(stat -c %y "$tree"/ayna_modules/game/game.ayna.*)
    build
    out_has Reflecting
    out_lacks game.c.o
    [[ $(stat -c %y "$tree"/ayna_modules/game/game.ayna.*) == "$before" ]] || fail "a file was rewritten"

    echo 'float second;' >>"$headers/members.inc"
    build
    out_has game.ayna.c.o
    generated second || fail "an indirect include was missed"

    rm "$headers/door.h"
    build
    ! generated Door || fail "Door is still there"
    build
    out_lacks Reflecting
done
