# shellcheck shell=bash
# The .deb names what it needs, and the command in it works.
# shellcheck source=tests/package/consumer.sh
source "$AYNA_SOURCE/tests/package/consumer.sh"

command -v dpkg-shlibdeps >/dev/null || exit 77

expect 0 cpack --config "$AYNA_BUILD/CPackConfig.cmake" -G DEB -B packed
expect 0 dpkg-deb --field packed/ayna_*.deb Depends
out_has libclang1- libclang-common- libpopt0 libglib2.0 c-compiler
dpkg-deb --extract packed/ayna_*.deb root
command_works root/usr
