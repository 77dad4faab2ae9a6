"""Writes the package gridwend.records: the dataclasses, and the names of types."""

import re
import textwrap
from collections.abc import Iterator

from model import BANNER, NODES, NOTHING, SCALARS, TYPES, Node, Type, nodes

#: A pickled record names its module, so these stay as they were released.
MODULES = {"sight": "search", "field": "search", "path": "search", "io": "files"}
IMPORTS = {
    "pathlib": "import pathlib",
    "np": "import numpy as np",
    "NDArray": "from numpy.typing import NDArray",
    **{
        n: f"from collections.abc import {n}"
        for n in ("Callable", "Iterable", "Mapping", "Sequence")
    },
    **{name: f"from dataclasses import {name}" for name in ("dataclass", "field")},
    **{name: f"from typing import {name}" for name in ("Any", "Literal", "TypeAlias")},
    **{name: f"from gridwend._records import {name}" for name in ("exhaust", "Rows")},
}


def name_of(variable: Node, siblings: list[Node]) -> str:
    """`from` is a keyword of Python, so it and its `to` become `start` and `end`."""
    has_from = any(each.name == "from" for each in siblings)
    usual = {"from": "start", "to": "end"}.get(variable.name) if has_from else None
    return str(variable.get("py", "name", usual or variable.name))


def annotation(of: Type, is_input: bool = False) -> str:
    text = SCALARS[of.name][2] if of.name in SCALARS else of.name
    if of.item:
        lists = {"Point": "NDArray[np.float32]", "Cell": "CellsLike" if is_input else "list[Cell]"}
        text = lists.get(of.item.name, f"Sequence[{annotation(of.item)}]")
        text = of.item.node.get("py", "mapping", text) if of.item.node else text
    elif of.node:
        is_named = of.kind == "callback"
        text = "int" if of.kind == "id" else of.node.name_in("py")
        text = text if is_named else of.node.get("py", "type", text)
    return text + " | None" * of.optional


def field_line(member: Node, struct: Node) -> str:
    of, default = member.type, member.default
    text = annotation(of, struct.has_defaults)
    text += " | None" * (default is None and not text.endswith("None"))
    if default in ({}, []):
        factory = of.name if of.kind == "record" else type(default).__name__
        text += f" = field(default_factory={factory})"
    elif not member.is_required:
        text += f" = {default!r}"
    return f"    {name_of(member, struct.members)}: {text}"


def is_mapping(member: Node) -> bool:
    return annotation(member.type).startswith("Mapping")


def dataclass_text(struct: Node) -> str:
    inherited = TYPES[struct.base].members if struct.base in TYPES else []
    lines = [field_line(member, struct) for member in struct.members if member not in inherited]
    lists = [
        name_of(m, struct.members) for m in struct.members if m.type.item and not is_mapping(m)
    ]
    if lists:
        lines.append("\n    def __post_init__(self) -> None:")
    for name in lists:
        lines.append(
            f'        if hasattr(self.{name}, "__next__"):\n            exhaust(self, "{name}")'
        )
    base = struct.base if inherited else struct.get("py", "base")
    notes = [f"`{name_of(m, struct.members)}`: {m.doc}" for m in struct.members if m.doc]
    doc = textwrap.indent("\n\n".join([struct.doc, "\n".join(notes)]), "    ").strip()
    compares = ", eq=False" * any("NDArray" in line for line in lines)
    head = f"class {struct.name_in('py')}{f'({base})' if base else ''}:"
    body = "\n".join(lines)
    return f'\n@dataclass(frozen=True{compares})\n{head}\n    """{doc}"""\n\n{body}\n'


def alias_value(node: Node) -> str:
    if node.kind == "alias":
        return node.type.name
    if node.kind == "enum":
        return (
            f"Literal{[m.name for m in node.members if m.name not in node.words('py', 'without')]}"
        )
    parts = ", ".join(annotation(member.type) for member in node.members)
    if node.kind == "tuple":
        return f"tuple[{parts}]"
    result = {Type("bool"): "object", NOTHING: "None"}.get(node.type, annotation(node.type))
    return str(node.get("py", "type", f"Callable[[{parts}], {result}]"))


def is_dataclass(node: Node) -> bool:
    is_other = any(node.get("py", word) for word in ("hand", "keywords", "mapping"))
    return node.kind == "record" and not is_other


def definitions() -> Iterator[tuple[str, str, str]]:
    """The module, the name and the text of each."""
    aliases = {node.name for node in nodes("py", "alias")}
    for node in nodes("py", "alias", "enum", "tuple", "callback", "record"):
        module = MODULES.get(node.module, node.module)
        if is_dataclass(node):
            yield module, node.name_in("py"), dataclass_text(node)
        elif node.kind == "alias" or not (
            node.kind == "record" or node.name in aliases or node.get("py", "hand")
        ):
            doc = f"#: {node.doc}\n" * bool(node.doc)
            yield module, node.name, f"{doc}{node.name}: TypeAlias = {alias_value(node)}"


def files() -> dict[str, str]:
    entries = list(definitions())
    imports = IMPORTS | {
        n.name: f"from gridwend._native import {n.name}" for n in NODES if n.kind == "class"
    }
    imports |= {
        name: f"from gridwend.records.{module} import {name}" for module, name, _ in entries
    }
    modules = {}
    for module in sorted({module for module, _, _ in entries}):
        own = {name: text for home, name, text in entries if home == module}
        body = "\n".join(own.values())
        used = set(re.findall(r"\w+", re.sub(r'(?s)""".*?"""|#[^\n]*', "", body))) - own.keys()
        lines = "\n".join(sorted(line for name, line in imports.items() if name in used))
        modules[module] = f"{lines}\n\n__all__ = {sorted(own)}\n\n{body}\n"
    doc = '"""Frozen, plain data. `dataclasses.replace` makes a changed copy of a record."""\n\n'
    modules["__init__"] = doc + "".join(f"from gridwend.records.{m} import *\n" for m in modules)
    folder = "bindings/python/gridwend/records"
    return {f"{folder}/{name}.py": f"# {BANNER}\n{text}" for name, text in modules.items()}
