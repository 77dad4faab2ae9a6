# shellcheck shell=bash disable=SC2154
# The Godot add-on: the engine, build, lint, tests and benchmarks. Source setup.sh first.
# shellcheck source=scripts/lib/cross.sh
source "$root/scripts/lib/cross.sh"
# shellcheck source=scripts/lib/python.sh
source "$root/scripts/lib/python.sh"

engine=$root/build/godot-engine
godot_header=$root/build/godot-header
native_addon=$root/build/godot-native
addon=$root/build/godot/addons/gridwend
addon_options=(-DGRIDWEND_BUILD_GODOT=ON -DGRIDWEND_GODOT_HEADERS="$godot_header")

# Debian 12 has no Godot 4, so a later suite's is unpacked with all that it needs, its own C library
# and a software renderer too. Nothing is installed, and APT's own lists are left alone.
need_godot() (
  [[ -z ${GODOT:-} && ! -d $engine ]] || exit 0
  command -v apt-get >/dev/null || {
    echo "gridwend: set GODOT to the program of Godot 4.3 or later" >&2
    exit 1
  }
  echo "gridwend: downloading Godot from Debian" >&2
  apt=$engine.partial
  rm -rf "$apt"
  mkdir -p "$apt"/{lists/partial,archives/partial,parts,unpacked}
  touch "$apt/status"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
    "http://deb.debian.org/debian forky main" >"$apt/sources.list"
  options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/parts"
    -o "Dir::State::Lists=$apt/lists" -o "Dir::State::status=$apt/status" -o "Dir::Cache=$apt"
    -o "APT::Sandbox::User=$(id -un)" -o Debug::NoLocking=1)
  apt-get "${options[@]}" update >&2
  apt-get "${options[@]}" install --yes --download-only --no-install-recommends \
    godot libgl1 libglx-mesa0 libgl1-mesa-dri >&2
  printf '%s\0' "$apt"/archives/*.deb | xargs -0 -P "$cores" -I {} dpkg-deb -x {} "$apt/unpacked"
  mv "$apt/unpacked" "$engine"
  rm -rf "$apt"
)

# Godot's C header comes from the engine itself.
need_godot_header() (
  [[ ! -f $godot_header/gdextension_interface.h ]] || exit 0
  mkdir -p "$godot_header"
  cd "$godot_header" || exit
  "$root/scripts/godot" --headless --quiet --dump-gdextension-interface >/dev/null
)

# With the compiler and flags of the dev preset, so that ccache compiles the library only once.
configure_native_addon() {
  need build dev
  use_ccache
  [[ -f $native_addon/build.ninja ]] ||
    cmake -S "$root" -B "$native_addon" -G Ninja -DGRIDWEND_BUILD_CLI=OFF -DGRIDWEND_STRICT=ON \
      -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${addon_options[@]}" >/dev/null
}

# build_addon [PLATFORM...]: fills $addon. With no platform, this machine's own compiler is used.
build_addon() {
  local platform extension
  need_godot_header
  rm -rf "$addon"
  mkdir -p "$addon"/{bin,licences}
  cp "$root"/bindings/godot/addon/* "$root/LICENSE" "$addon"
  if (($# == 0)); then
    [[ $(uname -sm) == "Linux x86_64" ]] || {
      echo "gridwend: name a platform, from ${shipped_platforms[*]}" >&2
      return 1
    }
    configure_native_addon
    build_in "$native_addon" gridwend_godot
    rmdir "$addon/licences"
    cp "$native_addon/bindings/godot/gridwend_godot.so" "$addon/bin/gridwend.linux-x64.so"
  fi
  for platform; do
    [[ " ${shipped_platforms[*]} " == *" $platform "* ]] || {
      echo "gridwend: the add-on has no platform '$platform'; choose from ${shipped_platforms[*]}" >&2
      return 1
    }
    cross_build "$platform" gridwend_godot "${addon_options[@]}"
    extension=$(sed -n "s/.*gridwend\.$platform\.\(.*\)\"/\1/p" "$addon/gridwend.gdextension")
    cp "$(cross_folder "$platform")/bindings/godot/gridwend_godot.so" \
      "$addon/bin/gridwend.$platform.$extension"
    cross_licences "$platform" "$addon/licences"
  done
}

# make_project FOLDER [PART...]: the demo, with a copy of the add-on and these folders of
# bindings/godot, imported as the editor would on opening it.
make_project() {
  # With the extension listed from the start, the import does not race the editor's help.
  mkdir -p "$1/.godot"
  echo res://addons/gridwend/gridwend.gdextension >"$1/.godot/extension_list.cfg"
  cp -r "$root"/bindings/godot/demo/* "$(dirname "$addon")" "$1"
  for part in "${@:2}"; do cp -r "$root/bindings/godot/$part" "$1"; done
  cleanly "$root/scripts/godot" --headless --path "$1" --import >/dev/null
}

# cleanly COMMAND...: Godot exits with 0 after most errors, so this fails if it reports any.
cleanly() {
  local log status=0
  log=$(mktemp)
  timeout 600 "$@" 2>"$log" || status=$?
  ! grep -qE '^(SCRIPT )?ERROR|leaked' "$log" || status=1
  ((status == 0)) || cat "$log" >&2
  rm "$log"
  return "$status"
}

lint_godot() (
  cd "$root/bindings/godot" || exit
  need lint python
  pip_need "$tools" godot
  "$tools/bin/gdformat" --check addon bench demo tests >/dev/null
  "$tools/bin/gdformat" --check --use-spaces=4 examples >/dev/null # As the manual shows them.
  "$tools/bin/gdlint" . >/dev/null
  clang-format --dry-run --Werror src/*
  # The analyzer would learn nothing from the generated calls that it does not from the rest.
  configure_native_addon
  clang-tidy -p "$native_addon" --quiet --header-filter /bindings/godot/src/ \
    "$native_addon"/bindings/godot/CMakeFiles/gridwend_godot.dir/Unity/*_src_cxx.cxx \
    2> >(sed '/ generated\.$/d' >&2)
  # The header says which version brought each function.
  sed -n 's/^  X(\([a-z0-9_]*\),.*/\1/p' src/engine.hpp | while read -r name; do
    grep -A1 "@name $name\$" "$godot_header/gdextension_interface.h" | grep -q '@since 4\.[0-3]$' || {
      echo "bindings/godot/src/engine.hpp: Godot 4.3 has no $name" >&2
      exit 1
    }
  done
)

bench_godot() (
  "$root/scripts/build-godot" >/dev/null
  [[ -z ${GRIDWEND_DATA:-} ]] || GRIDWEND_DATA=$(realpath "$GRIDWEND_DATA")
  project=$(mktemp -d)
  trap 'rm -rf "$project"' EXIT
  make_project "$project" bench tests
  "$root/scripts/godot" --headless --no-header --path "$project" --script bench/main.gd -- "$@"
)
