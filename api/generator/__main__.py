"""Writes the generated files, or with --check fails if one is out of date. Drift fails both."""

import argparse
import subprocess
import sys

import c_glue
import c_headers
import dotnet
import drift
import godot_calls
import model
import python_native
import python_records
import web_table
import web_types

WRITERS = (
    c_headers,
    c_glue,
    python_records,
    python_native,
    web_table,
    web_types,
    dotnet,
    godot_calls,
)


def formatted(name: str, text: str) -> str:
    if not name.endswith((".h", ".hpp", ".cpp")):
        return text
    command = ["clang-format", f"--assume-filename={model.ROOT / name}"]
    return subprocess.check_output(command, input=text, text=True)


def main() -> int:
    parser = argparse.ArgumentParser("scripts/generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing")
    is_check = parser.parse_args().check
    try:
        model.read()
        problems = list(drift.findings())
        files = {name: text for writer in WRITERS for name, text in writer.files().items()}
    except (model.DescriptionError, SyntaxError) as error:
        problems, files = [str(error)], {}
    for name, text in files.items():
        path, text = model.ROOT / name, formatted(name, text)
        if path.exists() and path.read_text() == text:
            continue
        if is_check:
            problems.append(f"{name} is out of date: run scripts/generate")
        else:
            path.write_text(text)
    for problem in problems:
        print(f"api: {problem}", file=sys.stderr)
    return int(bool(problems))


if __name__ == "__main__":
    sys.exit(main())
