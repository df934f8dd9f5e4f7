# shellcheck shell=bash
# The .tar.gz works wherever it is moved.
# shellcheck source=tests/package/consumer.sh
source "$AYNA_SOURCE/tests/package/consumer.sh"

expect 0 cpack --config "$AYNA_BUILD/CPackConfig.cmake" -G TGZ -B packed
tar -xzf packed/ayna-*.tar.gz
rm -r packed
mkdir elsewhere
prefix="$PWD/elsewhere/third party"
mv ayna-* "$prefix"

build_example minimal -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
printed_the_door
command_works "$prefix"

expect 1 grep -rlIFw -e "$AYNA_SOURCE/include" -e "$AYNA_SOURCE/cmake" -e "$AYNA_BUILD" "$prefix"
