#!/usr/bin/env bash
# One module under GCC with libstdc++ and under Clang with libc++, each in a static library with
# section GC, and GCC's with LTO. Both must give the same names, ids and files.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh"

clang=$(command -v clang++-19 || command -v clang++) || exit 77
echo '#include <string>' | "$clang" -stdlib=libc++ -fsyntax-only -x c++ - || exit 77

here=$AYNA_SOURCE/tests/registry
flags=(-I "$AYNA_SOURCE/include" -I "$here" -I . -ffunction-sections -fdata-sections)
expect 0 ayna gen "$here/shapes.hpp" --module shapes -o .
mapfile -t runtime < <(find "$AYNA_SOURCE/src" -name '*.c' -not -path '*/src/yaml/*')
expect 0 gcc -r "${flags[@]}" -I "$AYNA_SOURCE/src" "${runtime[@]}" "$here/resave.c" -o program.o

mkdir gnu llvm
expect 0 g++ -c -O1 -flto "${flags[@]}" shapes.ayna.cpp -o gnu/shapes.o
expect 0 gcc-ar rc gnu/libshapes.a gnu/shapes.o
expect 0 g++ -O1 -flto -Wl,--gc-sections program.o gnu/libshapes.a -pthread -o gnu/resave
expect 0 ayna gen "$here/shapes.hpp" --module shapes -o . -- -stdlib=libc++
expect 0 "$clang" -c -stdlib=libc++ "${flags[@]}" shapes.ayna.cpp -o llvm/shapes.o
expect 0 ar rc llvm/libshapes.a llvm/shapes.o
expect 0 "$clang" -stdlib=libc++ -Wl,--gc-sections program.o llvm/libshapes.a -pthread -o llvm/resave

cat >drawing.json <<'JSON'
{
  "shapes": [{"$type": "geo::Ball", "tag": [1, 2]}, {"$type": "geo::Tagged<std::vector<uint8_t>>"}],
  "notes": {"a": {"int64_t": 5}, "b": {"std::vector<long long>": [6]}}
}
JSON
expect 0 gnu/resave <drawing.json
out_has '"geo::Ball"' '"std::vector<long long>"'
err_has 'geo::Tagged<std::vector<uint8_t>> '
saved=$out names=$err
expect 0 llvm/resave <<<"$saved"
out_is "$saved"
err_is "$names"
