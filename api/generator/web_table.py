"""Writes the web package's tables of the C interface, in TypeScript and in C."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import c_layout as c
from model import (
    BANNER,
    SCALARS,
    TYPES,
    DescriptionError,
    Node,
    Type,
    camel,
    functions,
    nodes,
)
from web_parts import PARTS, part_of

#: In WebAssembly, where any other slot takes four bytes.
SIZES = {"int8_t": 1, "int64_t": 8, "uint64_t": 8, "gw_id": 8, "double": 8}


def slot_entry(slot: c.Slot) -> dict[str, Any]:
    """A `Slot` of layout.ts."""
    of = slot.type.core
    entry: dict[str, Any] = {"name": camel(slot.name), "role": slot.role}
    if not of.node:
        entry["type"] = SCALARS[of.name][4] if slot.role != "list" or of.name != "char" else "uint8"
    elif of.kind in ("tuple", "record"):
        entry["type"] = "uint16" if of.name == "Arrow" else c.short_name(of.node)
    else:
        entry |= {
            "type": "set" if slot.type.name == "set" else of.kind,
            "of": c.short_name(of.node),
        }
    if of.name == "char" and slot.role == "array":
        entry["role"] = "value"
    if slot.source and slot.source.type.name == "bytes":
        entry |= {"role": "value", "type": "text" if slot.source.has("text") else "buffer"}
    if slot.source and slot.source.is_required and slot.type in (Type("Cell"), Type("Point")):
        entry["required"] = slot.role == "value"
    return entry


def layout(struct: Node) -> tuple[list[int], int, int]:
    """The offsets of its fields, its size and its alignment."""
    offsets, end, widest = [], 0, 1
    for slot in c.fields_of(struct):
        size = align = SIZES.get(slot.declared, 4)
        if slot.role == "value" and slot.type.node and slot.type.kind in ("tuple", "record"):
            _, size, align = layout(slot.type.node)
        offsets.append(end + -end % align)
        end, widest = offsets[-1] + size, max(widest, align)
    return offsets, end + -end % widest, widest


def structs() -> list[Node]:
    shared = (node for node in nodes("c", "tuple", "record") if node.is_in("js"))
    return [node for node in shared if not node.get("c", "shares")]


def structs_in(slots: Iterable[c.Slot]) -> set[Node]:
    """Those that the slots hold or point to, at any depth, and those of their callbacks."""
    found: set[Node] = set()
    for slot in slots:
        node = slot.type.core.node
        if node and node.kind == "callback":
            found |= structs_in(c.parameters_of(node))
        elif node and node.kind in ("tuple", "record"):
            found |= {TYPES.get(node.get("c", "shares"), node)} | structs_in(c.fields_of(node))
    return found


@cache
def results() -> set[Node]:
    """The structs that C writes."""
    written = [slot for each in functions("js") for slot in c.parameters_of(each)]
    written = [slot for slot in written if slot.role in ("out", "list")]
    written += [slot for each in callbacks().values() for slot in c.parameters_of(each)]
    return structs_in(written)


def functions_of(part: str) -> list[Node]:
    return [each for each in functions("js") if part_of(each) == part]


def structs_of(part: str) -> list[Node]:
    """Those that its functions use, less those of the core, which is always loaded."""
    used = structs_in(slot for each in functions_of(part) for slot in c.parameters_of(each))
    loaded = structs_of("core") if part != "core" else []
    return [node for node in structs() if node in used and node not in loaded]


def helpers_of(part: str) -> list[str]:
    """The part's functions that JavaScript calls with no declaration."""
    classes = [n for n in nodes("js", "class") if part_of(n) == part and not n.get("c", "handle")]
    names = [f"{c.short_name(n)}_defaults" for n in structs_of(part) if n.has_defaults]
    return names + [f"{c.short_name(n)}_free" for n in classes]


def callbacks() -> dict[str, Node]:
    """By the name of their slot, which tells apart the callbacks of one call."""
    found: dict[str, Node] = {}
    for owner in [*structs(), *functions("js")]:
        for each in owner.members:
            node = each.type.node
            if (
                node
                and node.kind == "callback"
                and found.setdefault(camel(each.name), node) != node
            ):
                raise DescriptionError(f"two kinds of callback are named {each.name}")
    return found


def common_table() -> Iterator[str]:
    yield f'// {BANNER}\nimport type {{ Abi }} from "../layout.js";\n'
    yield "export const abi: Abi = {"
    yield "  enums: {"
    for node in nodes("c", "enum"):
        yield f"    {c.short_name(node)}: {json.dumps([word.name for word in node.members])},"
    yield "  },\n  callbacks: {"
    for name, node in callbacks().items():
        slots = [slot_entry(slot) for slot in c.parameters_of(node)[1:]]
        yield f"    {name}: {json.dumps({'isTest': node.type.name == 'bool', 'slots': slots})},"
    yield "  },\n  structs: {},\n  functions: {},\n};\n"


def struct_entry(node: Node) -> str:
    """A `Struct` of layout.ts."""
    offsets, size, _ = layout(node)
    fields = [
        slot_entry(s) | {"offset": o} for s, o in zip(c.fields_of(node), offsets, strict=True)
    ]
    shown = [each for each in fields if each["role"] not in ("hidden", "length")]
    reads = ", ".join(
        f"{f['name']}: f{i}(call, at + {f['offset']})"
        for i, f in enumerate(shown)
        if f["type"] not in ("callback", "class")
    )
    given = ", ".join(f"f{i}" for i in range(len(shown)))
    reader = f", reader: ({given}) => (call, at) => ({{ {reads} }})" if node in results() else ""
    return f"{{ size: {size}, fields: {json.dumps(fields)}{reader} }}"


def part_table(part: str) -> Iterator[str]:
    yield f'// {BANNER}\nimport pieces from "../../code/{part}.wasm.js";'
    yield 'import type { Part } from "../../layout.js";\n'
    yield f'const part: Part = {{\n  name: "{part}",\n  pieces,\n  structs: {{'
    for node in structs_of(part):
        yield f"    {c.short_name(node)}: {struct_entry(node)},"
    yield "  },\n  functions: {"
    for each in functions_of(part):
        edits = each.mode == "mut" or (
            any(m.type.name == "Mut" for m in each.members[:1]) and not each.mode
        )
        slots = [slot_entry(slot) for slot in c.parameters_of(each)]
        yield f"    {c.symbol(each)}: {json.dumps({'edits': edits, 'slots': slots})},"
    yield f"  }},\n  helpers: {json.dumps(helpers_of(part))},\n}};\nexport default part;\n"


def native_checks() -> Iterator[str]:
    yield f"/* {BANNER} */\n#include <gridwend.h>\n"
    for node in structs():
        name, (offsets, size, _) = f"gw_{c.short_name(node)}", layout(node)
        yield f'_Static_assert(sizeof({name}) == {size}, "");'
        for slot, offset in zip(c.fields_of(node), offsets, strict=True):
            yield f'_Static_assert(offsetof({name}, {slot.name}) == {offset}, "");'
    yield "\n/* An imported function whose address is taken gets a place in the function table. */"
    for name, node in callbacks().items():
        yield f'__attribute__((import_module("callbacks"), import_name("{name}")))'
        yield f"{c.declared(node.type)} {name}Callback({c.parameter_list(node)});"
        yield f'__attribute__((export_name("address_of_{name}")))'
        yield f"void* address_of_{name}(void) {{ return (void*){name}Callback; }}\n"


def address_lists() -> Iterator[str]:
    yield "/* A list of addresses is smaller than an export for each. `Part` has their names. */"
    for part in PARTS:
        yield f"const void* functions_of_{part}(void) {{\n  static const void* const all[] = {{"
        for name in [*map(c.symbol, functions_of(part)), *helpers_of(part)]:
            yield f"      (const void*)gw_{name},"
        yield "  };\n  return all;\n}\n"


def files() -> dict[str, str]:
    tables = {f"parts/{part}": part_table(part) for part in PARTS} | {"abi": common_table()}
    return {
        **{f"bindings/web/src/generated/{name}.ts": "\n".join(t) for name, t in tables.items()},
        "bindings/web/generated/abi.c": "\n".join([*native_checks(), *address_lists()]),
        "bindings/web/generated/parts.cmake": f"# {BANNER}\nset(parts {' '.join(PARTS)})\n",
    }
