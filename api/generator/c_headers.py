"""Writes the public C headers."""

from collections.abc import Iterator

import c_layout as c
from model import BANNER, MODULES, Node, functions, nodes

#: The header that each one includes.
INCLUDES = {"grid": "base", "spatial": "base", "world": "grid", "field": "spatial world"}
INCLUDES |= {"crowd": "field path", "pursuit": "field", "turns": "sight", "io": "pursuit turns"}
ABSENT = {"Cell": "on the floor GW_NOWHERE", "Cost": "GW_NO_WAY", "TurnPosition": "on GW_NOWHERE"}


def comment(*parts: str) -> str:
    text = " ".join(" ".join(parts).split())
    return f"/** {text} */\n" if text else ""


def remark(slot: c.Slot) -> str:
    """What the type of a slot leaves unsaid."""
    of = slot.type
    notes = []
    if slot.role == "hidden":
        return "Only the `_defaults` call sets this." * (slot == c.MARK)
    if of.core.kind == "enum" and of.core.node:
        prefix = f"GW_{c.short_name(of.core.node).upper()}_ constant"
        notes.append(f"A bit for each {prefix}." if of.name == "set" else f"A {prefix}.")
    if slot.role == "in" or of.kind in ("class", "callback"):
        notes.append("May be NULL.")
    elif (slot.source.type if slot.source else of).optional and of.kind != "id":
        notes.append(f"None is {ABSENT.get(of.name, 'GW_UNSET')}.")
    limits = {"MaxCost": "See gw_world_steps.", "Budget": "None is GW_NO_BUDGET."}
    return " ".join([*notes, limits.get(of.name, "")])


def definition(node: Node) -> str:
    name = f"gw_{c.short_name(node)}"
    if node.kind == "constant":
        return f"enum {{ {name.upper()} = {node.default} }};\n"
    if node.kind == "enum":
        return f"enum {{ {', '.join(f'{name}_{each.name}'.upper() for each in node.members)} }};\n"
    if node.kind == "callback":
        return f"typedef {c.declared(node.type)} (*{name})({c.parameter_list(node)});\n"
    text = f"typedef struct {name} {{\n"
    for slot in c.fields_of(node):
        text += comment(slot.source.doc if slot.source else "", remark(slot))
        text += f"{slot.declared} {slot.name};\n"
    text += f"}} {name};\n"
    if node.has_defaults:
        text += f"GW_API void {name}_defaults({name}* value);\n"
    return text


def prototype(function: Node) -> str:
    notes = []
    result = c.result_of(function)
    if batch := function.get("c", "batch"):
        notes.append(f"It answers for each of `{batch}s`.")
    if (item := result.item or result).optional and item.kind != "id":
        notes.append(f"None is {ABSENT.get(item.name, 'GW_UNSET')}.")
    if result.name == "str":
        notes.append("The list is the text and its closing NUL.")
    if result.name == "bytes":
        notes.append("Give the result back to gw_bytes_free.")
    head = f"GW_API gw_status gw_{c.symbol(function)}({c.parameter_list(function)});\n"
    return comment(function.doc, *notes) + head


def header(module: Node) -> Iterator[str]:
    yield f"/* {BANNER} */\n\n/* {module.doc} */\n#pragma once\n"
    includes = INCLUDES.get(module.name, "world").split()
    yield "".join(f'#include "gridwend/capi/{name}.h"\n' for name in includes)
    for node in nodes("c", "class"):
        if node.module == module.name and not node.get("c", "handle"):
            name = f"gw_{c.short_name(node)}"
            yield comment(node.doc) + f"typedef struct {name} {name};"
            yield f"GW_API void {name}_free({name}* handle);\n"
    for node in nodes("c", "constant", "enum", "tuple", "record", "callback"):
        if node.module == module.name and c.has_own_struct(node):
            yield comment(node.doc) + definition(node)
    yield from (prototype(each) for each in functions("c") if c.module_of(each) == module.name)


def files() -> dict[str, str]:
    modules = zip(MODULES, nodes("c", "module"), strict=True)
    return {
        f"include/gridwend/capi/{name}.h": "\n".join(header(module)) for name, module in modules
    }
