# shellcheck shell=bash
# Help, the version, and wrong calls.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh"
cp "$AYNA_SOURCE"/tests/cli/data/* .

expect 0 ayna --version
out_is "ayna $(sed -n 's/^#define AYNA_VERSION "\(.*\)"/\1/p' "$AYNA_SOURCE/include/ayna/api.h")"
out_is "ayna $(sed -n 's/^project(ayna VERSION \([^ ]*\).*/\1/p' "$AYNA_SOURCE/CMakeLists.txt")"

for command in gen show convert check get; do
    expect 0 ayna --help
    out_has "  $command "
    expect 0 ayna $command --help
    out_has "Usage: ayna $command " "Examples:"$'\n'"  ayna $command "
    help=$out
    expect 0 ayna help $command
    out_is "$help"
    expect 2 ayna $command
    err_has "ayna $command --help"
    out_is ""
done

# wrong_call WORDS ARGUMENT...
wrong_call() {
    expect 2 ayna "${@:2}"
    err_has "$1"
    out_is ""
}

wrong_call "Usage: ayna COMMAND"
wrong_call "unknown command 'covnert'; did you mean 'convert'?" covnert
wrong_call "did you mean '--version'?" --verison
wrong_call "unknown option '--tpyes'; did you mean '--types'?" show --tpyes=game.h
wrong_call "did you mean '--module'?" gen game.h --modul game -o out
wrong_call "--types needs a value" show --types
wrong_call "compiler flags go last, after '--'" show --types game.h -Iinclude
wrong_call "--lang takes 'c' or 'c++', not 'rust'" show --types game.h --lang rust
wrong_call "--type is given twice" show --types game.h --type A --type B
wrong_call "unexpected argument 'more.h'" show --types game.h more.h
wrong_call "--types FILE is missing" show game.h
wrong_call "'notes.txt' is none of those" show --types notes.txt
wrong_call "did you mean --type?" check --types game.h --types Scene scene.json
wrong_call "--types FILE is missing" check --type Scene scene.json
wrong_call "the structs are Enemy, Scene" check --types game.h scene.json
wrong_call "did you mean 'Scene'?" check --types game.h --type Scnee scene.json
wrong_call "--to FORMAT" convert --types game.h --type Scene scene.json game.h
cmp game.h "$AYNA_SOURCE/tests/cli/data/game.h"

expect 1 sh -c 'ayna --version >/dev/full'
err_has "cannot write to standard output"
