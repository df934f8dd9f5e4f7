# shellcheck shell=bash
# A game fetches Ayna with git, and builds the generator as part of its own build.
# shellcheck source=tests/package/consumer.sh
source "$AYNA_SOURCE/tests/package/consumer.sh"

mkdir upstream
cp -R "$AYNA_SOURCE"/{CMakeLists.txt,cmake,include,src,tools} upstream
export GIT_CONFIG_GLOBAL=/dev/null
git -C upstream init --quiet --initial-branch main
git -C upstream add .
git -C upstream -c user.name=test -c user.email=test@localhost commit --quiet --message Ayna

build_example minimal -G Ninja -DAYNA_GIT_URL="file://$PWD/upstream"
printed_the_door

# Nothing that the game does not use is built.
expect 0 find minimal-build -type f -executable -path '*/bin/*' -printf '%f\n'
out_is ayna-gen
