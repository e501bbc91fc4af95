# What the scripts share: installing packages and building. It never changes the current folder,
# and leaves standard output to the caller.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)
caches=${XDG_CACHE_HOME:-$HOME/.cache}

# With these, every checkout shares the objects that it has in common with the others.
export CCACHE_DIR=$caches/serpentine-objects CCACHE_MAXSIZE=1G CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1

# Debian's and Ubuntu's names.
build_packages=(gcc libc6-dev make cmake pkg-config libglib2.0-dev libjansson-dev libsdl2-dev
    libsdl2-ttf-dev libcairo2-dev libpng-dev zlib1g-dev libcgif-dev libfontconfig-dev libx11-dev)
test_packages=("${build_packages[@]}" ninja-build ccache libcmocka-dev x11-xkb-utils xvfb xauth
    xdotool xclip imagemagick poppler-utils fonts-wqy-microhei python3 g++ gdb
    default-jdk-headless nodejs ruby rustc)

say() {
    printf '%s\n' "$*" >&2
}

die() {
    say "error: $*"
    exit 1
}

has_command() {
    command -v "$1" >/dev/null
}

# Prints those of the packages that are neither installed nor provided by one that is.
missing_packages() {
    local installed package
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package} ${Provides}\n' |
        sed -n 's/^installed//p' | tr ',\n' '  ')
    for package; do
        [[ $installed == *" $package "* ]] || printf '%s ' "$package"
    done
}

# Installs those of the packages that are missing. Without apt, a failed build names them instead.
need_packages() {
    if ! has_command apt-get || ! has_command dpkg-query; then
        unchecked_packages+=" $*"
        return
    fi
    local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    read -ra missing <<<"$(missing_packages "$@")"
    ((${#missing[@]} > 0)) || return 0

    say "Installing what is missing: ${missing[*]}"
    if (($(id -u) != 0)); then
        has_command sudo || die "there is no sudo; as root, run: apt-get install ${missing[*]}"
        apt=(sudo "${apt[@]}")
    fi
    # One unreachable source fails the update, but need not stop the installation.
    "${apt[@]}" update </dev/null >&2 || say "Some package lists could not be updated."
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" </dev/null >&2 ||
        die "could not install ${missing[*]}"
}

need_build_packages() {
    need_packages "${build_packages[@]}"
}

need_test_packages() {
    need_packages "${test_packages[@]}"
}

need_lint_packages() {
    need_packages "${test_packages[@]}" clang-format clang-tidy flake8 mypy
}

# Runs a step of the build, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" </dev/null 2>&1) && return
    say "$output"
    if [[ -n ${unchecked_packages:-} ]]; then
        say "This system's equivalents of these Debian packages are needed:$unchecked_packages"
    fi
    die "this failed: $*"
}

# configure FOLDER [CMAKE_OPTION...]: does nothing if the folder already has these options.
configure() {
    local folder=$1 stamp=$1/configured-with
    shift
    [[ -f $folder/CMakeCache.txt && -f $stamp && $(<"$stamp") == "$*" ]] && return
    say "Setting up ${folder#"$root"/}; the first build takes a little while."
    # Ninja keeps every processor busy, where make waits for one library after another.
    ! has_command ninja || local -x CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
    ! has_command ccache || local -x CMAKE_C_COMPILER_LAUNCHER=ccache
    quietly cmake -S "$root" -B "$folder" "$@"
    echo "$*" >"$stamp"
}

# build FOLDER [CMAKE_OPTION...]
build() {
    configure "$@"
    quietly cmake --build "$1" --parallel "$jobs"
}

# run_tests FOLDER [CTEST_OPTION...]
run_tests() {
    (cd "$1" && ctest --output-on-failure --no-tests=error --parallel "$jobs" "${@:2}")
}
