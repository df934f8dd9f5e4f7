#!/bin/bash
# The files that `ayna gen` writes, and the flags that it reads.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh" || exit

compile() {
    cc -std=c11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -I"$AYNA_SOURCE/include" "$@"
}

mkdir -p one/include
cat >one/include/game.h <<'END'
#include <ayna/annotate.h>
#ifdef WIDE
typedef double real;
#else
typedef float real;
#endif
typedef enum AYNA() Team { RED, BLUE = -4 } Team;
/** Something to fight. */
typedef struct AYNA(meta(menu, "<AI>")) Enemy {
    double mass;
    AYNA(range(0, 100)) real health;
#ifdef EDITOR
    double gizmo;
#elif defined(TRACED) && TRACED > 1 // This one fits into the padding.
    char trace;
#endif
} Enemy;
END

# Two checkouts give the same bytes, with no absolute path.
cp -r one "two 二"
expect 0 ayna gen one/include/game.h --module game -o one/out -- -Ione/include
err_is ""
expect 0 ayna gen "$PWD/two 二/include/game.h" --module game -o "two 二/out" -- -I "two 二/include"
expect 0 diff -r one/out "two 二/out"
expect 1 grep -r "$work" one/out
expect 0 compile -Ione/include one/out/game.ayna.c

# Flags that differ from the real build's stop it, even where the size is the same.
expect 1 compile -Ione/include one/out/game.ayna.c -DEDITOR
err_has "the size of struct Enemy is not as ayna gen saw it"
expect 1 compile -Ione/include one/out/game.ayna.c -DWIDE
err_has "the type of struct Enemy.health is not as ayna gen saw it"

expect 1 compile -Ione/include one/out/game.ayna.c -DTRACED=2
err_has "the list of members of struct Enemy is not as ayna gen saw it"
expect 0 compile -Ione/include one/out/game.ayna.c -DTRACED=1

# An unchanged output is not written again, and a failure leaves it alone.
touch -d 2001-01-01 one/out/*
expect 0 ayna gen one/include/game.h --module game -o one/out -- -Ione/include -O2 -lm -fno-such-flag x.o
echo '#include "missing.h"' >broken.h
expect 1 ayna gen one/include/game.h broken.h --module game -o one/out
expect 0 find one/out -type f -newermt 2002-01-01
out_is ""

# A module that changes its language leaves no source behind.
expect 0 ayna gen one/include/game.h --module game -o one/out --lang c++
expect 0 ls one/out
out_is $'game.ayna.cpp\ngame.ayna.h'

# Nothing in a C++ module runs before main, and it builds without exceptions or RTTI.
cat >calls.hpp <<'END'
#include <ayna/annotate.h>
struct AYNA(methods) Door {
    virtual ~Door();
    static int count(int floor);
    void open(float angle = 90);
};
END
expect 0 ayna gen calls.hpp --module calls -o calls
expect 0 c++ -std=c++17 -fno-exceptions -fno-rtti -Wall -Wextra -Werror -I"$AYNA_SOURCE/include" -c calls/calls.ayna.cpp
expect 0 nm calls.ayna.o
out_has calls_module
out_lacks _GLOBAL__sub

# Awkward paths, with a depfile that Make can read.
odd="a b#c\$d 世界"
cp -r one/include "$odd"
echo '#include "game.h"' >"$odd/all.h"
expect 0 ayna gen "$odd/all.h" --module game -o odd --depfile odd/game.d
expect 0 compile odd/game.ayna.c
printf 'include odd/game.d\nodd/game.ayna.c: ; @echo stale\n' >Makefile
expect 0 make -q odd/game.ayna.c
touch -d tomorrow "$odd/game.h"
expect 1 make -q odd/game.ayna.c

# Flags from a compilation database, whose paths start at its own folder.
mkdir build
echo '#include <game.h>' >all.h
cat >build/compile_commands.json <<END
[{"directory": "$PWD/build", "file": "../main.c", "command": "cc -I../one/include -DEDITOR -c ../main.c"}]
END
expect 0 ayna gen all.h --module game -o listed -p build
expect 0 compile -Ione/include -DEDITOR listed/game.ayna.c
expect 1 ayna gen all.h --module game -o listed -p one
err_has "CMAKE_EXPORT_COMPILE_COMMANDS"

# The user's own template.
cat >list.md.mustache <<'END'
# {{module}}
{{#types}}

{{kind}} {{name}}{{#doc}}: {{doc}}{{/doc}}{{#meta}} [{{key}}={{value}}]{{/meta}}
  {{#fields}}
- {{holder}}.{{name}}: {{type}}{{#lowest}} from {{lowest}} to {{highest}}{{/lowest}}{{#doc}}!{{/doc}}
  {{/fields}}
{{#enumerators}}{{name}} = {{value}}{{^last}}, {{/last}}{{/enumerators}}.
{{/types}}
END
expect 0 ayna gen one/include/game.h --module game -o own --template list.md.mustache
expect 0 cat own/game.list.md
out_is '# game

enum Team
RED = 0, BLUE = -4.

struct Enemy: Something to fight. [menu=<AI>]
- Enemy.mass: double
- Enemy.health: float from 0 to 100
.'
echo '{{#types}}' >open.mustache
expect 1 ayna gen one/include/game.h --module game -o none --template open.mustache
err_has 'open.mustache: error: Unclosed section "types"'
[[ ! -e none ]] || fail "something was written"
