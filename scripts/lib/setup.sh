# shellcheck shell=bash
# Shared by the scripts: moves to the checkout's root, and installs what a build needs.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

readonly preferred_llvm=19

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

can_install() {
    command -v apt-get >/dev/null && { ((EUID == 0)) || command -v sudo >/dev/null; }
}

update_package_lists() {
    if [[ ! -v package_lists_updated ]]; then
        # One unreachable source fails the update, though the others may have all that is needed.
        as_root apt-get update -qq >&2 || true
        package_lists_updated=1
    fi
}

# install_packages PACKAGE...
# Where apt cannot be used, it names them and goes on, since they may be there by other means.
install_packages() {
    local package missing=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        return
    elif can_install; then
        echo "Installing ${missing[*]}" >&2
        update_package_lists
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq --yes --no-install-recommends "${missing[@]}" >&2
    else
        echo "Nothing can be installed from here. Ayna needs these Debian packages, or your" \
            "system's equivalents: ${missing[*]}" >&2
    fi
}

# The same for packages that older releases lack, and without which only a few tests are left out.
install_packages_if_offered() {
    local package
    for package; do
        if ! is_installed "$package" && can_install; then
            update_package_lists
            if apt-cache show "$package" >/dev/null 2>&1; then
                install_packages "$package"
            fi
        fi
    done
}

# Sets `llvm` to the preferred version if the distribution has it, and otherwise to its newest.
choose_llvm() {
    llvm=$preferred_llvm
    if ! is_installed "libclang-$llvm-dev" && can_install; then
        local offered
        offered=$(offered_llvm_versions)
        # With the newest on offer already installed, an earlier run has made this choice.
        if [[ -z $offered ]] || ! is_installed "libclang-${offered##*$'\n'}-dev"; then
            update_package_lists
            offered=$(offered_llvm_versions)
        fi
        if [[ -n $offered ]] && ! grep -qx "$llvm" <<<"$offered"; then
            llvm=${offered##*$'\n'}
        fi
    fi
}

offered_llvm_versions() {
    apt-cache pkgnames libclang- | sed -nE 's/^libclang-([0-9]+)-dev$/\1/p' | sort -n
}

# What the runtime, the generator and the command need.
install_build_packages() {
    choose_llvm
    install_packages gcc g++ libc6-dev cmake ninja-build pkg-config "libclang-$llvm-dev" \
        libglib2.0-dev libpopt-dev libkainjow-mustache-dev libyaml-dev
}

# configure_default [CMAKE_ARGUMENT...]
# Configures build/. A folder that was configured by hand keeps its generator and settings.
configure_default() {
    if [[ -f build/CMakeCache.txt ]]; then
        cmake -S . -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "$@"
    else
        cmake --preset default "$@"
    fi
}
