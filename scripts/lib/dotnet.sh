# shellcheck shell=bash disable=SC2154
# The C# packages: tools, packing, and projects that install them. Source setup.sh first.

dotnet_sources=$root/bindings/dotnet
dotnet_build=$root/build/dotnet
dotnet_feed=$dotnet_build/packages
dotnet_version=$(sed -n 's/^project(gridwend VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")

# The SDK keeps to build/, contacts nothing, and leaves no server running.
need_dotnet() {
  export DOTNET_ROOT=$root/build/tools/dotnet/lib/dotnet DOTNET_CLI_HOME=$dotnet_build/home
  export PATH=$DOTNET_ROOT:$PATH NUGET_PACKAGES=$dotnet_build/installed
  export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false
  export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true DOTNET_SKIP_WORKLOAD_INTEGRITY_CHECK=true
  export DOTNET_ADD_GLOBAL_TOOLS_TO_PATH=false DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
  export NUGET_CERT_REVOCATION_MODE=offline MSBuildEnableWorkloadResolver=false
  export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false DOTNET_CLI_USE_MSBUILD_SERVER=0
  export RestoreConfigFile=$dotnet_build/nuget.config
  mkdir -p "$DOTNET_CLI_HOME" "$dotnet_feed"
  echo '<configuration><packageSources><clear /><add key="local" value="packages" />
    </packageSources></configuration>' >"$RestoreConfigFile"

  need_conda dotnet dotnet-sdk=10.0
  # The reference assemblies of .NET Standard 2.1 came with SDK 3.1. SDK 10 would download them.
  need_conda dotnet-standard dotnet-sdk=3.1 --no-deps
  ln -sf "$root/build/tools/dotnet-standard/lib/dotnet/packs/NETStandard.Library.Ref" \
    "$DOTNET_ROOT/packs"
}

# msbuild VERB ARGS...: prints nothing unless it fails. A warning is a failure.
msbuild() {
  local log
  log=$(dotnet "$@" --configuration Release --verbosity quiet -warnAsError -maxCpuCount:1) && return
  echo "$log" >&2
  return 1
}

# .NET's name for one of the platforms of scripts/package.
runtime_of() { sed 's/windows/win/; s/macos/osx/' <<<"$1"; }

# pack_nuget PLATFORM...: puts Gridwend.VERSION.nupkg in the local feed.
pack_nuget() {
  local platform folder native=$dotnet_build/native
  rm -rf "$native" "$NUGET_PACKAGES/gridwend"
  for platform; do
    folder=$native/runtimes/$(runtime_of "$platform")/native
    mkdir -p "$native/licences" "$folder"
    find "$root/build/package/$platform/lib" -type f ! -name '*.lib' -exec cp {} "$folder" \;
    cp "$root/build/package/$platform"/licences/* "$native/licences"
  done
  msbuild pack "$dotnet_sources/src" --output "$dotnet_feed" -p:Version="$dotnet_version" \
    -p:NativeFiles="$native"
}

# pack_unity PLATFORM...: lays the same sources out as a Unity package, beside the NuGet one.
pack_unity() {
  python3 -B "$dotnet_sources/unity/lay_out.py" "$dotnet_feed/com.gridwend.gridwend" \
    "$dotnet_version" "${@/#/$root/build/package/}"
}

# new_project FOLDER SOURCE...: a program, as a game would make it, that installs the package.
new_project() {
  rm -rf "$1"
  mkdir -p "$1"
  cp "$dotnet_sources"/{.editorconfig,Directory.Build.props} "${@:2}" "$1"
  sed "s/VERSION/$dotnet_version/" "$dotnet_sources/game.csproj.in" >"$1/$(basename "$1").csproj"
}

# build_packages PLATFORM...
build_packages() {
  need_dotnet
  "$root/scripts/package" "$@" >&2
  pack_nuget "$@"
  pack_unity "$@"
}

# Leaves the program at build/dotnet/bench/bench.dll.
build_dotnet_bench() {
  local project=$dotnet_build/bench-project/bench
  build dev gridwend_bench_twin
  new_project "$project" "$root"/bench/dotnet/*.cs
  msbuild build "$project" --framework net10.0 --output "$dotnet_build/bench"
  cp "$root/build/dev/bench/dotnet/libgridwend_bench_twin.so" "$dotnet_build/bench"
}

bench_dotnet() {
  need build dev
  build_packages linux-x64
  build_dotnet_bench
  dotnet "$dotnet_build/bench/bench.dll" "$@"
}
