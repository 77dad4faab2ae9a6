# shellcheck shell=bash
# Shared by the scripts: installs what is missing and builds. All messages go to stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
archives=$root/build/archives

# need GROUP...: installs the Debian packages that packages.txt lists for these groups.
need() {
  command -v apt-get >/dev/null || return 0
  local group package missing=() as_root=()
  while read -r group package; do
    [[ " $* " == *" $group "* ]] || continue
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done <"$root/scripts/lib/packages.txt"
  ((${#missing[@]})) || return 0
  echo "gridwend: installing Debian packages: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# need_conda NAME PACKAGE...: installs packages of conda-forge in build/tools/NAME.
need_conda() {
  local prefix=$root/build/tools/$1
  [[ ! -f $prefix/.complete ]] || return 0
  command -v micromamba >/dev/null || {
    echo "gridwend: micromamba is needed, to install ${*:2}" >&2
    return 1
  }
  echo "gridwend: installing conda-forge packages: ${*:2}" >&2
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" -c conda-forge "${@:2}" >&2
  touch "$prefix/.complete"
}

# Has APT put the archives of cmake/pins.cmake in $archives, once for all builds. CMake checks
# their hashes, and downloads any that is not there. APT's own lists are left alone.
need_archives() (
  command -v apt-get >/dev/null || exit 0
  ! cmp -s "$root/cmake/pins.cmake" "$archives/pins.cmake" || exit 0
  mapfile -t packages < <(sed -n 's|^ *ARCHIVE [^/]*/\([^/]*\)/.*|\1|p' "$root/cmake/pins.cmake")
  echo "gridwend: downloading the sources of ${packages[*]}" >&2
  apt=$(mktemp -d)
  trap 'rm -rf "$apt"' EXIT
  mkdir -p "$archives" "$apt"/{lists/partial,parts}
  keys=/usr/share/keyrings/debian-archive-keyring.gpg
  echo "deb-src [signed-by=$keys] http://deb.debian.org/debian trixie main" >"$apt/sources.list"
  options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/parts"
    -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt" -o "APT::Sandbox::User=$(id -un)")
  cd "$archives" || exit
  apt-get "${options[@]}" update >&2
  apt-get "${options[@]}" source --download-only "${packages[@]}" >/dev/null
  cp "$root/cmake/pins.cmake" .
)

# Several builds share most of their objects.
use_ccache() {
  command -v ccache >/dev/null || return 0
  export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache
}

# configure PRESET
configure() {
  use_ccache
  [[ $root/build/$1/build.ninja -nt $root/CMakePresets.json ]] || cmake -S "$root" --preset "$1" >&2
}

# build_in FOLDER TARGET...: silent when there is nothing to do.
build_in() {
  cmake --build "$1" --parallel "$cores" --target "${@:2}" |
    sed -e '/Re-checking globbed/d' -e '/no work to do/d' >&2
}

# build PRESET [TARGET]
build() {
  configure "$1"
  build_in "$root/build/$1" "${2:-all}"
}

# run_tests PRESET [CTEST ARGS...]
run_tests() {
  need build dev test
  [[ -z ${GRIDWEND_DATA:-} ]] || GRIDWEND_DATA=$(realpath "$GRIDWEND_DATA")
  cd "$root" || exit
  build "$1"
  ctest --preset "$1" --parallel "$cores" --progress "${@:2}"
}
