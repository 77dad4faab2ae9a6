# shellcheck shell=bash disable=SC2154
# The Python package: its wheel, lint, tests and benchmarks. Source setup.sh first.

tools=$root/build/venv
wheel_build=$root/build/wheel

# pip_need VENV GROUP...: makes VENV, and installs the pins that python-packages.txt lists.
pip_need() {
  local venv=$1 pins
  shift
  [[ -x $venv/bin/pip ]] || python3 -m venv "$venv"
  mapfile -t pins < <(awk -v groups=" $* " 'index(groups, " " $1 " ") { print $2 }' \
    "$root/scripts/lib/python-packages.txt")
  pip_in "$venv" install --no-compile "${pins[@]}"
}

pip_in() {
  "$1/bin/pip" --quiet --disable-pip-version-check "${@:2}" >&2
}

# With the compiler and flags of the dev preset, so that ccache compiles the library only once.
build_wheel() {
  need build dev python
  use_ccache
  pip_need "$tools" build
  rm -rf "$wheel_build/dist"
  PATH=$tools/bin:$PATH CXX=${CXX:-c++} CMAKE_BUILD_PARALLEL_LEVEL=$cores \
    pip_in "$tools" wheel "$root" --no-deps --no-build-isolation --wheel-dir "$wheel_build/dist" \
    -Cbuild-dir="$wheel_build" -Ccmake.define.GRIDWEND_STRICT=ON \
    -Ccmake.define.CMAKE_EXPORT_COMPILE_COMMANDS=ON
}

# install_wheel VENV GROUP...
install_wheel() {
  build_wheel
  pip_need "$@"
  pip_in "$1" install --force-reinstall --no-deps "$wheel_build"/dist/*.whl
}

lint_python() {
  install_wheel "$tools" lint
  "$tools/bin/ruff" format --check --quiet "$root"
  "$tools/bin/ruff" check --quiet "$root"
  # The installed package, since the stubs of the native module are made by its build.
  (cd "$root" && "$tools/bin/mypy" --no-error-summary --package gridwend &&
    "$tools/bin/mypy" --no-error-summary api/generator/*.py bindings/dotnet/unity/*.py)

  clang-format --dry-run --Werror "$root"/bindings/python/native/*.[ch]pp
  # The analyzer would spend minutes in nanobind's templates.
  clang-tidy -p "$wheel_build" --quiet --header-filter /bindings/python/native/ \
    --checks '-clang-analyzer-*,-bugprone-suspicious-include' \
    "$wheel_build"/bindings/python/CMakeFiles/gridwend_python.dir/Unity/*.cxx \
    "$root"/bindings/python/native/{next,steps}.cpp 2> >(sed '/ generated\.$/d' >&2)
}

# Tests the wheel in a new environment outside the checkout.
test_python() (
  place=$(mktemp -d)
  trap 'rm -rf "$place"' EXIT
  install_wheel "$place/venv" test
  cd "$place" || exit
  venv/bin/python -B -m pytest --quiet "$root/tests/python"
)

bench_python() {
  install_wheel "$tools" bench
  "$tools/bin/python" -B "$root/bench/python" "$@"
}
