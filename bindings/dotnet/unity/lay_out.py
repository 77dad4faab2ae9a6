"""lay_out.py FOLDER VERSION PLATFORM_FOLDER...: makes the Unity package."""

import json
import shutil
import sys
import uuid
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
NAME = "com.gridwend.gridwend"

#: Each platform's library, and Unity's names for its build target, its editor and its CPU.
PLATFORMS = {
    "linux-x64": ("libgridwend_c.so", "Linux64", "Linux", "x86_64"),
    "windows-x64": ("gridwend_c.dll", "Win64", "Windows", "x86_64"),
    "macos-arm64": ("libgridwend_c.dylib", "OSXUniversal", "OSX", "ARM64"),
    "macos-x64": ("libgridwend_c.dylib", "OSXUniversal", "OSX", "x86_64"),
}

PLUGIN = """\
PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {{}}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: {cpu}
        DefaultValueInitialized: true
        OS: {editor}
  - first:
      Standalone: {target}
    second:
      enabled: 1
      settings:
        CPU: {cpu}
"""


def meta(path: Path) -> str:
    """Unity ignores a packaged file that has none. Its id stays the same in every release."""
    guid = uuid.uuid5(uuid.NAMESPACE_URL, f"{NAME}/{path.as_posix()}").hex
    text = f"fileFormatVersion: 2\nguid: {guid}\n"
    if path.parent.name in PLATFORMS:
        _, target, editor, cpu = PLATFORMS[path.parent.name]
        text += PLUGIN.format(target=target, editor=editor, cpu=cpu)
    return text


def lay_out(package: Path, version: str, builds: list[Path]) -> None:
    shutil.rmtree(package, ignore_errors=True)
    projects = shutil.ignore_patterns("*.csproj", "*.props")
    shutil.copytree(ROOT / "bindings/dotnet/src", package / "Runtime", ignore=projects)
    shutil.copy(ROOT / "LICENSE", package / "LICENSE.md")
    shutil.copy(ROOT / "docs/dotnet.md", package / "README.md")
    for build in builds:
        plugins = package / "Runtime/Plugins" / build.name
        plugins.mkdir(parents=True)
        shutil.copy(build / "lib" / PLATFORMS[build.name][0], plugins)
        shutil.copytree(build / "licences", package / "Licences", dirs_exist_ok=True)
    manifests = {
        "package.json": {
            "name": NAME,
            "version": version,
            "displayName": "gridwend",
            "description": "Navigation for tile-based games.",
            "unity": "2021.3",
            "license": "MIT",
        },
        "Runtime/Gridwend.asmdef": {
            "name": "Gridwend",
            "allowUnsafeCode": True,
            "noEngineReferences": True,
        },
    }
    for name, contents in manifests.items():
        (package / name).write_text(json.dumps(contents, indent=2) + "\n")
    for path in list(package.rglob("*")):
        text = meta(path.relative_to(package)) + "folderAsset: yes\n" * path.is_dir()
        path.with_name(f"{path.name}.meta").write_text(text)


if __name__ == "__main__":
    lay_out(Path(sys.argv[1]), sys.argv[2], [Path(each) for each in sys.argv[3:]])
