# shellcheck shell=bash
# Types from shared libraries, and code that the command loads.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh"
cp "$AYNA_SOURCE"/tests/cli/data/* .

cat >hero.h <<'END'
#pragma once
#include <ayna/ayna.h>
struct Hero;
void hero_init(struct Hero *hero);
struct AYNA(init(hero_init)) Hero { ayna_string title; };
END
cat >hero.c <<'END'
#include "hero.h"
void hero_init(struct Hero *hero) { ayna_string_set(&hero->title, TITLE); }
END
echo '{}' >empty.json
include=-I$AYNA_SOURCE/include

expect 0 ayna gen game.h --module game -o .
expect 0 ayna gen hero.h --module hero -o .
expect 0 cc -shared -fPIC -fvisibility=hidden "$include" -DTITLE='"Warden of the Seven Long Roads"' \
    game.ayna.c hero.ayna.c hero.c -o libgame.so.1

# Both modules are found, and the library's calls reach the command's runtime.
expect 0 ayna get --types libgame.so.1 --type Scene scene.json 'enemies[0].name'
out_is '"chief"'
expect 0 ayna get --types libgame.so.1 --type Hero empty.json title
out_is '"Warden of the Seven Long Roads"'
expect 0 ayna show --types libgame.so.1 --types game.h --json
json_is '[.types[].name] | sort' '["Enemy", "Hero", "Mood", "Scene"]'

printf '#include <ayna/annotate.h>\nstruct AYNA() Hero { int other; };\n' >rival.h
expect 1 ayna show --types libgame.so.1 --types rival.h
err_has "rival.h: " Hero

# A header's functions may come from a source file, whose other code need not link...
expect 1 ayna show --types hero.h
err_has "hero.h needs 'hero_init'"
printf '#include "hero.c"\nint play(void);\nint main(void) { return play(); }\n' >main.c
expect 0 ayna get --types main.c --type Hero empty.json title -- -DTITLE='"Squire"'
out_is '"Squire"'

# ...or from libraries, which count for the cache too.
mkdir static shared
for title in Knight Ranger; do
    cc -c -fPIC "$include" -DTITLE="\"$title\"" hero.c
    ar rcs static/libhero.a hero.o
    expect 0 ayna get --types hero.h --type Hero empty.json title -- -Lstatic -lhero
    out_is "\"$title\""
done
cc -shared hero.o -o shared/libhero.so
expect 0 ayna get --types hero.h --type Hero empty.json title -- -L shared -lhero
out_is '"Ranger"'

expect 1 ayna show --types shared/libhero.so
err_has "exports no Ayna module"
cp game.h text.so
expect 1 ayna show --types text.so
err_has "text.so is not a shared library"
head --bytes 5000 libgame.so.1 >short.so
expect 1 ayna show --types short.so
err_has "short.so is cut short"

cat >crate.c <<'END'
#include <ayna/macros.h>
#define CRATE(X) X(FIELD, int, weight, default(12))
AYNA_STRUCT(Crate, CRATE);
AYNA_MODULE(crates) { AYNA_DESCRIBE(builder, Crate); }
END
expect 0 cc -shared -fPIC -fvisibility=hidden "$include" crate.c -o libcrate.so
for types in libcrate.so crate.c; do
    expect 0 ayna get --types "$types" --type Crate empty.json weight
    out_is 12
done
