# shellcheck shell=bash
# For tests written as scripts. Each runs in an empty folder outside the checkout, with a cache of
# its own and the built `ayna` on its PATH. AYNA_SOURCE and AYNA_BUILD name the two trees.
set -euo pipefail

work=$(realpath "$(mktemp -d)")
trap 'rm -rf "$work"' EXIT
mkdir "$work/test"
cd "$work/test"
export XDG_CACHE_HOME=$work/cache
export PATH=$AYNA_BUILD/bin:$PATH
unset CC CXX CFLAGS CXXFLAGS LDFLAGS
last_command="" out="" err=""

fail() {
    printf '%s:%s: %s\n' "${BASH_SOURCE[-1]}" "${BASH_LINENO[-2]}" "$1"
    printf -- '--- command\n%s\n--- output\n%s\n--- errors\n%s\n' "$last_command" "$out" "$err"
    exit 1
} >&2

# expect STATUS COMMAND...
# Runs the command, and keeps what it printed in `out` and `err`.
expect() {
    local wanted=$1 status=0
    shift
    last_command=$*
    out=$("$@" 2>"$work/errors") || status=$?
    err=$(<"$work/errors")
    ((status == wanted)) || fail "the status is $status, not $wanted"
}

out_is() {
    [[ $out == "$1" ]] || fail "the output should be: $1"
}

err_is() {
    [[ $err == "$1" ]] || fail "the errors should be: $1"
}

out_has() {
    local part
    for part; do [[ $out == *"$part"* ]] || fail "the output lacks: $part"; done
}

out_lacks() {
    [[ $out != *"$1"* ]] || fail "the output has: $1"
}

err_has() {
    local part
    for part; do [[ $err == *"$part"* ]] || fail "the errors lack: $part"; done
}

# json_is FILTER VALUE: jq's filter, applied to the output, gives the value.
json_is() {
    [[ $(jq --argjson value "$2" "($1) == \$value" <<<"$out") == true ]] || fail "$1 should be $2"
}
