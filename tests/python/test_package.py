import inspect
import json
import re
import shutil
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

import gridwend as gw
from support import KEEP, SOURCE, run_python, world_of

PACKAGE = Path(gw.__file__).parent
COMMAND = Path(sys.executable).with_name("gridwend")


@pytest.mark.parametrize(
    "example", sorted(SOURCE.glob("examples/python/*.py")), ids=lambda path: path.stem
)
def test_an_example_prints_its_output(example):
    done = run_python(example, cwd=example.parent)
    assert (done.stderr, done.stdout) == ("", example.with_suffix(".out").read_text())


@pytest.mark.parametrize(
    "example", sorted(SOURCE.glob("examples/python/pages/*.py")), ids=lambda path: path.stem
)
def test_the_first_program_of_a_page_prints_what_its_comments_say(example):
    said = re.findall(r"(?m)^print\(.*\)  # (.*)$", example.read_text())
    done = run_python(example, cwd=SOURCE)
    assert (done.stderr, done.stdout.splitlines()) == ("", said)


def test_the_command():
    def run(*arguments):
        return subprocess.run([COMMAND, *arguments], capture_output=True)

    answer = json.loads(
        run("path", KEEP, "--from", "2,2", "--to", "35,15", "--format", "json").stdout
    )
    assert answer["cells"] == gw.load_map(KEEP).path((2, 2), (35, 15)).cells.tolist()
    assert run("--version").stdout == f"gridwend {gw.__version__}\n".encode()
    assert [run("info", b"no such \xff map").returncode, run("nonsense").returncode] == [1, 2]


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the output of ldd")
def test_only_the_runtime_comes_from_the_system():
    listing = subprocess.check_output(["ldd", gw._native.__file__], text=True)
    paths = [Path(path) for path in re.findall(r"=> (\S+)", listing)]
    outside = {path.name.split(".")[0] for path in paths if path.parent != PACKAGE}
    assert {"libc"} <= outside <= {"libc", "libm", "libstdc++", "libgcc_s"}


def test_every_public_name_has_a_docstring_and_a_stub():
    stub = (PACKAGE / "_native.pyi").read_text()
    for owner in [gw._native, *filter(inspect.isclass, vars(gw._native).values())]:
        for name, value in vars(owner).items():
            if not name.startswith("_") and not isinstance(value, int):
                assert re.search(rf"(def|class) {name}\b", stub), name
                words = re.sub(rf"^{name}\(.*", "", value.__doc__ or "")
                assert words.strip(), name


def test_every_constant_that_the_manual_names_exists():
    def text_of(pattern):
        return "".join(path.read_text() for path in SOURCE.glob(pattern))

    manual = text_of("docs/*.md")
    in_cpp = re.findall(r"(?m)^inline constexpr \S+ (\w+)", text_of("include/gridwend/*/*.hpp"))
    named = {name.upper() for name in in_cpp if f"`{name}`" in manual}
    named |= set(re.findall(r"gw\.([A-Z_]{3,})\b", manual))
    assert {"FORBIDDEN", "ANY_RADIUS"} <= named
    assert [name for name in named if not hasattr(gw, name)] == []

    world = gw.World([[1, 1], [1, 1]], gw.Grid(lengths=gw.EQUAL_DIAGONALS))
    assert world.path((0, 0), (1, 1), max_cost=gw.UNLIMITED).cost == 1
    assert world.sight((0, 0), gw.ANY_RADIUS).mask.all()
    assert len(gw.KdTree([(0, 0)]).within((0, 0), 1, teams=gw.ALL_TEAMS)) == 1


@pytest.mark.parametrize(
    "checker", [["mypy", "--strict"], ["pyright", "--pythonpath", sys.executable]]
)
def test_cells_may_be_annotated_as_pairs(checker, tmp_path, monkeypatch):
    monkeypatch.setenv("PYRIGHT_PYTHON_IGNORE_WARNINGS", "1")  # Or it looks for a newer release.
    shutil.copy(SOURCE / "examples/python/typed.py", tmp_path)
    (tmp_path / "wrong.py").write_text("import gridwend\ngridwend.World([[1]]).field(5)\n")
    done = run_python("-m", *checker, "typed.py", "wrong.py", cwd=tmp_path)
    assert set(re.findall(r"(\w+)\.py:\d+.*error", done.stdout)) == {"wrong"}, done


def decoded(png):
    assert png.startswith(b"\x89PNG")
    size = struct.unpack(">II", png[16:24])
    start = png.index(b"IDAT")
    (length,) = struct.unpack(">I", png[start - 4 : start])
    return size, zlib.decompress(png[start + 4 : start + 4 + length])


def test_notebooks_get_pictures():
    world = world_of("..#", "...")
    things = [world, world.field((0, 0)), world.path((0, 0), (2, 1)), world.sight((0, 0))]
    pictures = [decoded(thing._repr_png_()) for thing in things]
    assert {size for size, _ in pictures} == {(96, 64)}
    assert len(set(pictures)) == len(things)
    assert list(map(repr, things[::2])) == [
        "<gridwend.World 3x2>",
        "<gridwend.Path found: 4 cells, cost 3>",
    ]


def test_no_name_hides_one_of_the_native_module():
    names = [name for name in vars(gw._native) if not name.startswith("_")]
    assert [name for name in names if getattr(gw, name) is not getattr(gw._native, name)] == []


@pytest.mark.skipif(not Path("/etc/debian_version").exists(), reason="the notices are Debian's")
def test_the_linked_libraries_bring_their_licences():
    notices = {path.name: path.read_text() for path in (PACKAGE / "licences").iterdir()}
    copies = [re.match("gridwend-(lib[a-z]+)", path.name)[1] for path in PACKAGE.glob("*.so.*")]
    for library in [*copies, "cli11", "expat", "zstd", "deflate", "nanobind", "robin-map"]:
        stem = "zlib" if library == "libz" else library
        assert any(stem in name and "opyright" in text for name, text in notices.items()), library
    assert "TERMS AND CONDITIONS" in notices["Apache-2.0"]
