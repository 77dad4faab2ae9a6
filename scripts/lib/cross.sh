# shellcheck shell=bash disable=SC2154
# Builds for other systems with Zig's Clang and libc++. Source setup.sh first.

# The platforms that scripts/package ships.
# shellcheck disable=SC2034
shipped_platforms=(linux-x64 windows-x64 macos-arm64 macos-x64)

# Each platform's target in Zig's terms, and its system and processor in CMake's.
declare -A cross_targets=(
  [linux-x64]="x86_64-linux-gnu.2.17 Linux x86_64"
  [linux-x86]="x86-linux-musl Linux i686"
  [linux-arm64]="aarch64-linux-gnu.2.17 Linux aarch64"
  [windows-x64]="x86_64-windows-gnu Windows AMD64"
  [macos-arm64]="aarch64-macos.11.0 Darwin arm64"
  [macos-x64]="x86_64-macos.11.0 Darwin x86_64"
)

need_zig() {
  command -v zig >/dev/null || need_conda zig zig=0.15.2
  command -v zig >/dev/null || PATH=$PATH:$root/build/tools/zig/bin
}

# cross_folder PLATFORM: prints where it is built. GRIDWEND_QUICK_MACOS=1 builds for macOS without
# optimisation, which serves to show that it links.
cross_folder() {
  local suffix=
  [[ $1 != macos-* || -z ${GRIDWEND_QUICK_MACOS:-} ]] || suffix=-quick
  echo "$root/build/cross/$1$suffix"
}

# cross_configure PLATFORM FOLDER OPTIMISATION [CMAKE ARGS...]
cross_configure() {
  local folder=$2 target system processor tool
  [[ -v cross_targets[$1] ]] || {
    echo "gridwend: there is no platform '$1'; choose from ${!cross_targets[*]}" >&2
    return 1
  }
  read -r target system processor <<<"${cross_targets[$1]}"
  need cross
  need_zig
  need_archives
  use_ccache
  # CMake and ccache want each tool to be one program, with a name that tells its kind. Zig compiles
  # its C and C++ libraries again for each way of linking, so every link is done in the same way.
  mkdir -p "$folder/zig"
  for tool in clang:cc clang++:c++; do
    cat >"$folder/zig/${tool%:*}" <<END
#!/bin/sh
case " \$* " in *" -c "* | *" -E "*) ;; *) set -- "\$@" -O2 -s ;; esac
exec zig ${tool#*:} -target $target "\$@"
END
  done
  for tool in ar ranlib; do printf '#!/bin/sh\nexec zig %s "$@"\n' $tool >"$folder/zig/$tool"; done
  chmod +x "$folder"/zig/*
  CCACHE_COMPILERCHECK="string:zig $(zig version) $target"
  export CCACHE_COMPILERCHECK
  # Zig turns on debug information, UBSan and frame pointers unless told not to.
  local flags="$3 -DNDEBUG -g0 -fno-sanitize=undefined -fvisibility=hidden"
  flags+=" -ffunction-sections -fdata-sections -fomit-frame-pointer"
  # Zig rules out 512-bit vectors even in functions that ask for them.
  [[ $1 != *-x64 ]] || flags+=" -Xclang -target-feature -Xclang +evex512"
  [[ $3 != -O0 ]] || flags+=" -DHWY_COMPILE_ONLY_STATIC"
  cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Cross \
    -DCMAKE_SYSTEM_NAME="$system" -DCMAKE_SYSTEM_PROCESSOR="$processor" \
    -DCMAKE_C_COMPILER="$folder/zig/clang" -DCMAKE_CXX_COMPILER="$folder/zig/clang++" \
    -DCMAKE_AR="$folder/zig/ar" -DCMAKE_RANLIB="$folder/zig/ranlib" \
    -DCMAKE_{C,CXX}_FLAGS="$flags" \
    -DCMAKE_SKIP_RPATH=ON -DCMAKE_LINK_DEPENDS_USE_LINKER=OFF --no-warn-unused-cli \
    -DGRIDWEND_FETCH_ALL=ON -DGRIDWEND_ARCHIVES="$archives" -DGRIDWEND_BUILD_PACKAGE=ON \
    -DGRIDWEND_BUILD_CLI=OFF "${@:4}" >/dev/null
}

# cross_build PLATFORM TARGET [CMAKE ARGS...]
cross_build() {
  local folder optimisation=-O2
  folder=$(cross_folder "$1")
  [[ $folder != *-quick ]] || optimisation=-O0
  cross_configure "$1" "$folder" "$optimisation" "${@:3}"
  build_in "$folder" "$2"
}

# cross_licences PLATFORM FOLDER: copies the notices of all that a built library holds.
cross_licences() {
  local zig_lib name
  need_zig
  zig_lib=$(zig env | sed -n 's/.*lib_dir"\? *[=:] *"\(.*\)",/\1/p')
  mkdir -p "$2"
  cp "$(cross_folder "$1")"/licences/{gridwend,hwy,flatbuffers,xxhash,json,fast_float,expat,deflate,zstd}.txt "$2"
  for name in libcxx libcxxabi libunwind; do cp "$zig_lib/$name/LICENSE.TXT" "$2/$name.txt"; done
  case $1 in
    windows-*) cp "$zig_lib/libc/mingw/COPYING" "$2/mingw-w64.txt" ;;
    linux-*) cp "$zig_lib/libc/glibc/LICENSES" "$2/glibc.txt" ;;
  esac
}
