# shellcheck shell=bash
# The cache behind --types is reused, never stale, private, and safe under parallel runs.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh"

# Nothing here may reach a shell or trip up a Make rule.
folder="a b#c\$d;'世界"
mkdir -p "$folder/first/lib" "$folder/second/lib"
cd "$folder"
export XDG_CACHE_HOME=$work/$folder

cat >"$work/counting-cc" <<END
#!/bin/sh
echo >>"$work/compilations"
cc "\$@" || exit
[ ! -f after-compiling ] || sh after-compiling
END
chmod +x "$work/counting-cc"
export CC=$work/counting-cc

cat >thing.h <<'END'
#include <ayna/annotate.h>
#include <lib/value.h>
#if __has_include("optional.h")
#include "optional.h"
#endif
#ifndef EXTRA
#define EXTRA 0
#endif
struct AYNA() Thing { AYNA(default(VALUE + EXTRA)) int value; };
END
echo '#define VALUE 1' >second/lib/value.h
echo '{}' >empty.json
get=(ayna get --types "$PWD/thing.h" --type Thing empty.json value -- -Ifirst -I "$PWD/second")

# gives VALUE COMPILATIONS [FLAG...]
gives() {
    : >"$work/compilations"
    expect 0 "${get[@]}" "${@:3}"
    out_is "$1"
    (($(wc -l <"$work/compilations") == $2)) || fail "it should have compiled $2 times"
}

: >"$work/compilations"
runs=()
for run in 1 2 3 4 5 6; do
    "${get[@]}" >"$work/parallel-$run" &
    runs+=($!)
done
for run in "${runs[@]}"; do wait "$run"; done
expect 0 cat "$work"/parallel-*
out_is "$(printf '1\n%.0s' "${runs[@]}")"
(($(wc -l <"$work/compilations") == 1)) || fail "parallel runs should share one compilation"

touch thing.h second/lib/value.h unrelated.json
gives 1 0

# The same size and time of modification.
echo '#define VALUE 2' >replacement
touch -r second/lib/value.h replacement
cp -p replacement second/lib/value.h
gives 2 1

gives 12 1 -DEXTRA=10
gives 2 0

echo '#define VALUE 3' >first/lib/value.h
gives 3 1
echo '#define EXTRA 20' >optional.h
gives 23 1
rm optional.h first/lib/value.h
gives 2 1

echo '# upgraded' >>"$CC"
gives 2 1

# A header that is saved while the compiler runs.
echo '#define VALUE 4' >second/lib/value.h
echo 'echo "#define VALUE 5" >second/lib/value.h; rm after-compiling' >after-compiling
gives 4 1
gives 5 1

# A failure leaves nothing that a later run would trust.
echo '#error broken' >second/lib/value.h
expect 1 "${get[@]}"
expect 1 "${get[@]}"
echo '#define VALUE 6' >second/lib/value.h
gives 6 1

cache=$XDG_CACHE_HOME/ayna
truncate --size 100 "$cache"/*/manifest
touch --date '2 months ago' "$cache"/*/lock
gives 6 1
gives 6 0
entries=("$cache"/*)
((${#entries[@]} == 1)) || fail "the entry that is no longer used should be gone"

expect 0 stat --format %a "$cache"
out_is 700
chmod g+w "$cache"
expect 1 "${get[@]}"
err_has "other users can write to it"
