# shellcheck shell=bash
# The examples build against an installation, with CMake and with pkg-config.
# shellcheck source=tests/package/consumer.sh
source "$AYNA_SOURCE/tests/package/consumer.sh"

expect 0 cmake --install "$AYNA_BUILD" --prefix "$PWD/prefix"

build_example minimal -G "Unix Makefiles" -DCMAKE_PREFIX_PATH="$PWD/prefix"
printed_the_door
build_example cpp -G Ninja -DCMAKE_PREFIX_PATH="$PWD/prefix"
out_has "Miner has a light of 1200 lm"

mv prefix moved
PKG_CONFIG_PATH=$(dirname "$(find "$PWD/moved" -name ayna.pc)")
export PKG_CONFIG_PATH
read -ra flags < <(pkg-config --cflags --libs ayna)
expect 0 "$(pkg-config --variable=generator ayna)" minimal/door.h --module game -o minimal
expect 0 cc minimal/main.c minimal/game.ayna.c "${flags[@]}" -o door
expect 0 env LD_LIBRARY_PATH="$(pkg-config --variable=libdir ayna)" ./door
printed_the_door
