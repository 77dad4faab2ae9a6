"""Writes the web package's types, classes and functions."""

import json
import re

import c_layout as c
from model import (
    BANNER,
    NOTHING,
    SCALARS,
    TYPES,
    Node,
    Type,
    camel,
    functions,
    nodes,
)
from web_parts import PARTS, part_of

POINTS = ("Offset", "Point", "Pixel")
#: What the generated files take from those that are written by hand.
IMPORTS = {
    "handle": "adopt callFree type:Class Handle type:Pointer",
    "invoke": "asText",
    "values": "type:Bytes type:Cell type:Cells type:Contents type:Id type:Loose "
    "type:MapContents type:Point type:Terrain countCells",
    "world": "World",
}
#: The kinds of value that may be left out, whatever their default.
NULLABLE = ("record", "id", "callback", "class")


def class_name(node: Node) -> str:
    """A class that is finished by hand has its generated part as a base."""
    return node.name + "Base" * bool(node.get("js", "extended"))


def typed(of: Type, is_result: bool = False) -> str:
    node = of.node
    if of.item and of.name in ("Mut", "Ptr", "Out"):
        return typed(of.item, is_result)
    if of.item:
        item = typed(of.item, is_result)
        item = f"({item})" if " " in item else item
        packed = {"Cell": "Cells", "number": "ArrayLike<number>"}
        return f"{item}[]" if is_result else packed.get(item, f"readonly {item}[]")
    if of.name == "bytes" and not is_result:
        text = "Bytes"
    elif not node:
        text = SCALARS[of.name][3] if of != NOTHING else "void"
    elif node.kind == "class":
        text = class_name(node)
    elif node.kind == "id" or node.name in POINTS:
        text = "Id" if node.kind == "id" else "Point"
    else:
        text = TYPES.get(node.get("c", "shares"), node).name_in("js")
        text = (
            f"Required<{text}>"
            if is_result
            and node.kind == "record"
            and node.has_defaults
            and not node.get("js", "whole")
            else text
        )
    if is_result and of.optional and of.kind != "id" and of.name != "Cost":
        text += " | null" if of.kind in ("tuple", "record") else " | undefined"
    return text


def comment(doc: str, indent: str = "") -> str:
    text = re.sub(r"`\w+`", lambda match: camel(match[0]), " ".join(doc.split()))
    return f"{indent}/** {text} */\n" if text else ""


def interface(struct: Node) -> str:
    is_result = not struct.has_defaults or struct.get("js", "whole")
    lines = []
    for slot in (s for m in struct.members for s in c.slots_of(m, is_field=True)):
        if not (source := slot.source):
            continue
        of = source.type if slot.role == "array" else slot.type
        is_absent = not (is_result or source.is_required) or typed(of, is_result).endswith(
            "undefined"
        )
        doc = source.doc + " In steps." * of.name.endswith("Cost") * (not of.item)
        text = typed(of, is_result).removesuffix(" | undefined")
        lines.append(f"{comment(doc, '  ')}  {camel(slot.name)}{'?' * is_absent}: {text};")
    lines += [f"  {more};" for more in [struct.get("js", "more")] if more]
    return "\n".join([f"export interface {struct.name_in('js')} {{", *lines, "}"])


def declaration(node: Node) -> str:
    if node.kind == "constant":
        return f"{comment(node.doc)}export const {camel(node.name)} = {node.default};"
    if node.kind == "enum":
        value = " | ".join(json.dumps(word.name) for word in node.members)
    elif node.kind == "callback":
        given = ", ".join(f"{camel(m.name)}: {typed(m.type)}" for m in node.members)
        value = node.get("js", "type", f"({given}) => {typed(node.type)}")
    else:
        return comment(node.doc) + interface(node)
    return f"{comment(node.doc)}export type {node.name_in('js')} = {value};"


def parameter(variable: Node) -> str:
    name, of, default = camel(variable.name), variable.type, variable.default
    text = "Contents" if variable.has("text") else typed(of)
    if of.core.kind in ("tuple", "record"):
        text = f"Loose<{text}>"
    if variable.is_required:
        return f"{name}: {text}"
    if of.kind in NULLABLE or of.optional:
        return f"{name}?: {text}"
    return f"{name}: {text} = {'Infinity' if default is None else json.dumps(default)}"


def invocation(function: Node) -> str:
    result, arguments = c.result_of(function), c.arguments_of(function)
    given = [camel(each.name) for each in arguments]
    if result.name == "Each":
        is_cells = arguments[0].type.core.name == "Cell"
        given.append(
            f"{{ length: {f'countCells({given[0]})' if is_cells else f'{given[0]}.length'} }}"
        )
    elif result.name == "str":
        given.append("asText")
    returned = "Pointer" if result.kind == "class" else typed(result, is_result=True)
    start = f"this.call<{returned}>(" if function.mode else f"callFree<{returned}>(code, "
    return start + ", ".join([f'"{c.symbol(function)}"', *given]) + ")"


def has_constructor(node: Node) -> bool:
    return any(each.name == "__init__" and each.is_in("js") for each in node.members)


def made_by(function: Node, call: str) -> tuple[str, str]:
    """The result and the body of a function that makes an object."""
    made = TYPES[function.type.name]
    world = ["world" if function.world else "this"] * bool(function.world or function.mode)
    returned, kind = made.name, made.name
    if made is function.owner:
        returned, kind = ("this", "this.constructor") if function.mode else ("T", "this")
    if has_constructor(made):
        return returned, f"return adopt({', '.join([call, kind, *world])});"
    given = ", ".join([call, *world * (made.name != "World")])
    if kind == made.name:
        return returned, f"return new {kind}({given});"
    return returned, f"return Reflect.construct({kind}, [{given}]);"


def result_and_body(function: Node) -> tuple[str, str]:
    owner, result, call = function.owner, c.result_of(function), invocation(function)
    if result.kind == "class":
        return made_by(function, call)
    if function.is_copy:
        return "void", f"{call}; this.refresh();"
    if function.get("js", "chains"):
        return "this", f"{call}; return this;"
    if owner and (then := function.get("js", "then")):
        (after,) = (each for each in owner.members if each.name == then)
        return typed(after.type, is_result=True), f"{call}; return this.{camel(then)}();"
    if result.name == "Cost" and owner and owner.name == "World":
        call += ' / this.call<number>("world_steps", 1, mover)'
    return typed(result, is_result=True), f"return {call};"


def method(function: Node) -> str:
    """Also writes a constructor, a static method and a free function."""
    owner = function.owner
    variables = c.arguments_of(function) if function.get("c", "batch") else function.members
    declared = ", ".join(map(parameter, variables))
    doc = comment(function.doc, "  " if owner else "")
    if owner and function.name == "__init__":
        body = f'super(code, "{c.short_name(owner)}", {invocation(function)}, world);'
        if any(each.name == "mover" for each in variables):
            body += " this.measureFor(world, mover);"
        return f"{doc}  constructor({declared}) {{ {body} }}"
    if not owner:
        head = "export function "
    elif function.has("getter") or function.get("js", "getter"):
        head = "  get "
    else:
        head = "  " if function.mode else "  static "
    returned, body = result_and_body(function)
    name = camel(function.name_in("js"))
    if returned == "T":
        name, declared = f"{name}<T extends Handle>", f"this: Class<T>, {declared}"
    return f"{doc}{head}{name}({declared}): {returned} {{ {body} }}"


def class_text(node: Node) -> str:
    members = [each for each in node.members if each.is_in("js") and not each.is_by_hand("js")]
    lines = [f"{comment(node.doc)}export class {class_name(node)} extends Handle {{"]
    if not has_constructor(node):
        lines.append("  /** @internal */\n  constructor(pointer: Pointer, parent?: Handle) {")
        lines.append(f'    super(code, "{c.short_name(node)}", pointer, parent);\n  }}')
    return "\n".join([*lines, *map(method, members), "}"])


def module(entries: list[str], sources: dict[str, list[str]], code: str = "") -> str:
    """A file that imports those of the names in `sources` that it uses."""
    body = "\n\n".join(entries)
    bare = re.sub(r"/\*\*.*?\*/|\".*?\"", "", body)
    used = set(re.findall(r"(?<![.\w])\w+", bare)) - set(re.findall(r"export \w+ (\w+)", bare))
    lines = [f"// {BANNER}"] + [f'import code from "./parts/{code}.js";'] * bool(code)
    for source, names in sources.items():
        taken = [name.replace(":", " ") for name in names if name.split(":")[-1] in used]
        if taken and all(name.startswith("type ") for name in taken):
            bare_names = ", ".join(name.removeprefix("type ") for name in taken)
            lines.append(f'import type {{ {bare_names} }} from "{source}.js";')
        elif taken:
            lines.append(f'import {{ {", ".join(taken)} }} from "{source}.js";')
    return "\n".join([*lines, "", body, ""])


def files() -> dict[str, str]:
    types = [
        node
        for node in nodes("js", "enum", "record", "callback", "tuple")
        if not (node.get("js", "hand") or node.get("c", "shares"))
        and (node.kind != "tuple" or node.get("js", "object"))
    ]
    classes = [node for node in nodes("js", "class") if not node.get("js", "hand")]
    free = [node for node in nodes("js", "function") if not node.is_by_hand("js")]
    constants = nodes("js", "constant")
    sources = {f"../{name}": names.split() for name, names in IMPORTS.items()}
    sources["./types"] = [f"type:{node.name_in('js')}" for node in types]
    made = {each.type.node for each in functions("js") if each.owner is not each.type.node}
    for node in classes:
        is_value = node in made and not node.get("js", "extended")
        name = "type:" * (not is_value) + class_name(node)
        sources.setdefault(f"./{part_of(node)}", []).append(name)

    texts = {"types": module([declaration(node) for node in types + constants], sources)}
    index = [f'// {BANNER}\nexport * from "./types.js";']
    for part in PARTS:
        own = [node for node in classes + free if part_of(node) == part]
        entries = [class_text(node) if node.kind == "class" else method(node) for node in own]
        public = [camel(n.name_in("js")) for n in own if not n.get("js", "extended")]
        if own:
            texts[part] = module(entries, sources, part)
        if public:
            index.append(f'export {{ {", ".join(public)} }} from "./{part}.js";')
    texts["index"] = "\n".join([*index, ""])
    return {f"bindings/web/src/generated/{name}.ts": text for name, text in texts.items()}
