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
    nodes,
)

POINTS = ("Offset", "Point", "Pixel")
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
    if variable.is_required:
        return f"{name}: {typed(of)}"
    if of.kind in NULLABLE or of.optional:
        return f"{name}?: {typed(of)}"
    value = "Infinity" if default is None else "[]" if of.item else json.dumps(default)
    return f"{name}: {typed(of)} = {value}"


def receiver_of(function: Node) -> str:
    """The object that a call is made on, since it knows which module to call; or none."""
    if function.mode:
        return "this"
    return "".join(camel(m.name) for m in function.members[:1] if m.type.core.kind == "class")


def invocation(function: Node) -> str:
    result, receiver = c.result_of(function), receiver_of(function)
    given = [camel(each.name) for each in c.arguments_of(function) if camel(each.name) != receiver]
    if result.name == "Each":
        given.append(f"{{ length: {given[0]}.length }}")
    elif result.name == "str":
        given.append("asText")
    returned = "number" if result.kind == "class" else typed(result, is_result=True)
    start = f"{receiver}.call<{returned}>(" if receiver else f"callFree<{returned}>(core, "
    return start + ", ".join([f'"{c.symbol(function)}"', *given]) + ")"


def made_by(function: Node, call: str) -> tuple[str, str]:
    """The result and the body of a method that makes an object of its own class."""
    members = function.owner.members if function.owner else []
    if any(each.name == "__init__" and each.is_in("js") for each in members):
        made = f"adopt({call}, {'this.constructor' if function.mode else 'this'}, world)"
    elif function.mode:
        made = f"this.sibling({call})"
    else:
        home = f"{receiver}.native" if (receiver := receiver_of(function)) else "core"
        made = f"Reflect.construct(this, [{home}, {call}])"
    return "this" if function.mode else "T", f"return {made};"


def result_and_body(function: Node) -> tuple[str, str]:
    owner, result, call = function.owner, c.result_of(function), invocation(function)
    if result.kind == "class":
        return made_by(function, call)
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
        body = f'super(world.native, "{c.short_name(owner)}", {invocation(function)});'
        if any(each.name == "mover" for each in variables):
            body += ' this.unit = world.call("world_steps", 1, mover);'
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
    if not any(each.name == "__init__" for each in members):
        lines.append(
            "  /** @internal */\n  constructor(native: Native, address: number, owners?: Owners) {"
        )
        lines.append(f'    super(native, "{c.short_name(node)}", address, owners);\n  }}')
    return "\n".join([*lines, *map(method, members), "}"])


def files() -> dict[str, str]:
    types = [
        node
        for node in nodes("js", "enum", "record", "callback", "tuple")
        if not (node.get("js", "hand") or node.get("c", "shares"))
        and (node.kind != "tuple" or node.get("js", "object"))
    ]
    classes = [node for node in nodes("js", "class") if not node.get("js", "hand")]
    free = [node for node in nodes("js", "function") if not node.is_by_hand("js")]
    codes = declaration(TYPES["ErrorCode"])
    types.remove(TYPES["ErrorCode"])
    api = [
        f"// {BANNER}",
        'import { adopt, callFree, type Class, Handle, type Owners } from "../handle.js";\n'
        'import { asText } from "../invoke.js";\n'
        'import { core, type Native } from "../native.js";\n'
        'import type { Bytes, Cell, Cells, Contents, Id, Point, Terrain } from "../values.js";',
        *map(declaration, types + nodes("js", "constant")),
        *map(class_text, classes),
        *map(method, free),
    ]
    public = [f"type {node.name_in('js')}" for node in types] + [
        camel(n.name_in("js")) for n in free + nodes("js", "constant")
    ]
    public += [node.name for node in classes if not node.get("js", "extended")]
    return {
        "bindings/web/src/generated/codes.ts": f"// {BANNER}\n{codes}\n",
        "bindings/web/src/generated/api.ts": "\n\n".join(api) + "\n",
        "bindings/web/src/generated/index.ts": "\n  ".join(
            [f"// {BANNER}\nexport {{", *(f"{n}," for n in public)]
        )
        + '\n} from "./api.js";\n',
    }
