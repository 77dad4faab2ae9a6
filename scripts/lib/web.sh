# shellcheck shell=bash disable=SC2154
# The npm package and the playground: tools, build, lint, tests, benchmarks. Source setup.sh first.

web=$root/bindings/web
web_build=$root/build/web
web_tools=$root/build/web-tools
emscripten=$web_tools/emscripten
binaryen=$web_tools/binaryen

# install_from_conda FOLDER PACKAGE
install_from_conda() {
  command -v micromamba >/dev/null || {
    echo "gridwend: put $2 in $1, or micromamba on PATH to install it with" >&2
    return 1
  }
  echo "gridwend: installing $2" >&2
  micromamba create --yes --quiet --prefix "$1" -c conda-forge "$2" >&2
}

need_emscripten() {
  export PATH=$PATH:$emscripten/bin
  command -v emcc >/dev/null || install_from_conda "$emscripten" emscripten=4.0.9
  # Emscripten's own Binaryen is too old to split a module into more than two.
  [[ -d $binaryen ]] || install_from_conda "$binaryen" binaryen=121
  # See the link options in bindings/web/CMakeLists.txt.
  embuilder build libc-debug libc++-noexcept libcompiler_rt libdlmalloc libnoexit crt1_reactor \
    libc++abi-noexcept libstandalonewasm-memgrow \
    2> >(grep -v ':INFO: ' >&2)
}

need_npm_packages() {
  [[ $web/node_modules/.package-lock.json -nt $web/package-lock.json ]] ||
    npm --prefix "$web" ci --silent --ignore-scripts --no-audit --no-fund >&2
}

# together JOB...: runs these functions at once, and fails if any does.
together() {
  local job jobs=() status=0
  for job; do
    "$job" &
    jobs+=($!)
  done
  for job in "${jobs[@]}"; do wait "$job" || status=1; done
  return "$status"
}

need_web_tools() {
  need build web
  together need_emscripten need_archives need_npm_packages
  export PATH=$PATH:$emscripten/bin
}

compile_wasm() {
  [[ -f $web_build/build.ninja ]] ||
    emcmake cmake -S "$web" -B "$web_build" -G Ninja -DGRIDWEND_ARCHIVES="$archives" \
      -DBINARYEN="$binaryen" >&2
  cmake --build "$web_build" --parallel "$cores" |
    sed -e '/Re-checking globbed/d' -e '/no work to do/d' >&2
}

compile_typescript() (
  cd "$web" || exit
  rm -rf dist/{generated,*.js,*.d.ts}
  node_modules/.bin/tsc
  node_modules/.bin/esbuild --bundle --minify --format=esm --log-level=warning \
    --outfile=dist/lzma.js <<<'export { decompress } from "lzma1"'
  install -D -m 644 node_modules/lzma1/LICENSE dist/licences/lzma1.txt
)

# The same package for `require`, as one file. It needs the other two steps.
bundle_commonjs() (
  cd "$web/dist" || exit
  rm -rf commonjs
  ../node_modules/.bin/esbuild index.js --bundle --format=cjs --log-level=warning --outdir=commonjs
  cp --parents ./*.d.ts generated/*.d.ts commonjs
  echo '{ "type": "commonjs" }' >commonjs/package.json
)

# Fills bindings/web/dist.
build_web() {
  need_web_tools
  together compile_wasm compile_typescript
  bundle_commonjs
}

# Fills build/playground, a static site, from a built package.
assemble_playground() {
  rm -rf "$root/build/playground"
  cp -r "$web/playground" "$root/build/playground"
  cp -r "$web/dist" "$root/build/playground/gridwend"
}

lint_web() (
  cd "$root" || exit
  PATH=$web/node_modules/.bin:$PATH
  prettier --log-level warn --print-width 100 --check "{bindings,examples}/web/**/*.{js,ts}" \
    '!**/generated/**'
  eslint --config "$web/eslint.config.js" bindings/web examples/web
)

need_browser() { need browser; }

bench_web() {
  build_web
  node "$web/bench/main.js" "$@"
}
