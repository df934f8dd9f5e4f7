# shellcheck shell=bash
# The runtime builds with a C compiler alone, and a cross build uses this machine's generator.
# shellcheck source=tests/package/consumer.sh
source "$AYNA_SOURCE/tests/package/consumer.sh"

expect 0 env CXX=false cmake -S "$AYNA_SOURCE" -B runtime -G Ninja -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON -DBUILD_SHARED_LIBS=ON
out_has "leaves out the generator and the command: it did not find a C++ compiler, pkg-config" \
    "leaves out the tests"
expect 0 cmake --build runtime --parallel 2
expect 0 cmake --install runtime --prefix "$PWD/sysroot"

expect 0 nm --dynamic --defined-only "$(find sysroot -name libayna.so)"
out_has ayna_registry_create
out_lacks ayna_suggest

expect 1 cmake runtime -DAYNA_REQUIRE_ALL=ON
err_has "cannot build the generator"

# Naming the system makes it a cross build, whose programs CMake will not run.
cross=(-G Ninja -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_PREFIX_PATH="$PWD/sysroot")
expect 1 cmake -S minimal -B mismatched "${cross[@]}" -DAYNA_HOST_GENERATOR="$(command -v cmake)"
err_has "must be the ayna-gen of Ayna"
PATH=$AYNA_BUILD/bin:$PATH
build_example minimal "${cross[@]}"
printed_the_door
