"""How the description looks in C: the names, and the slots of each struct and function.

A value takes one slot or several: a list is a pointer and a count. Every language that goes
through C starts from these.
"""

import re
from dataclasses import dataclass, replace

from model import NOTHING, SCALARS, TYPES, Node, Type, snake


@dataclass(frozen=True)
class Slot:
    """A field or a parameter in C.

    Its role is "value", "in" (a pointer to one struct), "array", "length" (of the slot before),
    "out", "list" (an out whose length the call decides), "count" (of that list) or "hidden".
    """

    name: str
    declared: str
    role: str
    type: Type
    source: Node | None = None


SIZE = Type("size")
USER = Slot("user", "void*", "hidden", SIZE)
MARK = Slot("has_defaults", "gw_bool", "hidden", Type("bool"))


def short_name(node: Node) -> str:
    """A type's name without `gw_`, or that of the type which it shares a struct with."""
    shared = TYPES.get(node.get("c", "shares") or node.get("c", "handle"), node)
    return snake(shared.name_in("c"))


def symbol(function: Node) -> str:
    """A function's name without `gw_`."""
    name = function.name_in("c").replace("__init__", "create")
    return f"{snake(function.owner.name_in('c'))}_{name}" if function.owner else name


def declared(of: Type) -> str:
    if of.item:
        return declared(of.item).removeprefix("const ")
    if not of.node:
        return SCALARS[of.name][1] if of != NOTHING else "void"
    forms = {"enum": "int32_t", "id": "gw_id", "class": "const gw_{}*"}
    return forms.get(of.kind, "gw_{}").format(short_name(of.node))


def is_pointer(variable: Node, is_field: bool) -> bool:
    of = variable.type
    if of.name == "Ptr" or variable.get("c", "pointer"):
        return True
    if of.kind == "record":
        return of.optional or not is_field
    return of.kind == "tuple" and of.optional and of.name not in ("Cell", "StepLengths")


def slots_of(variable: Node, is_field: bool = False) -> list[Slot]:
    name, of = variable.name, variable.type
    item = of.item or of
    inner = declared(item)
    constant = f"{inner} const*" if inner.endswith("*") else f"const {inner}*"
    length = Slot(re.sub("ies$", "y", name).removesuffix("s") + "_count", "size_t", "length", SIZE)
    value = Slot(name, declared(of), "value", of, variable)
    whole = replace(value, type=Type("int"), declared="int32_t")
    array = Slot(name, constant, "array", item, variable)
    out = Slot(name, f"{inner}*", "out", item, variable)
    if is_pointer(variable, is_field):
        return [replace(array, role="in")]
    return {
        "list": [array, length],
        "bytes": [replace(array, declared="const uint8_t*", type=Type("u8")), length],
        "Array": [array],
        "Buffer": [out, length],
        "Out": [out],
        "Length": [replace(value, role="length")],
        "set": [replace(value, declared="uint32_t")],
        "StepLengths": [replace(whole, name=f"{x}_length") for x in ("straight", "diagonal")],
        "OneFloor": [
            Slot("one_floor", "gw_bool", "value", Type("bool"), variable),
            replace(whole, name="floor"),
        ],
    }.get(of.name, [value] + [USER] * (of.kind == "callback" and not is_field))


def in_order(node: Node) -> list[Node]:
    """Released C programs rely on an order, so what `order` names comes first."""
    first = node.words("c", "order")
    return sorted(
        node.members, key=lambda m: first.index(m.name) if m.name in first else len(first)
    )


def fields_of(struct: Node) -> list[Slot]:
    members = in_order(struct)
    callbacks = [member for member in members if member.type.kind == "callback"]
    ordered = [each for each in callbacks if each.name in struct.words("c", "order")] or callbacks
    slots = []
    for member in members:
        slots += slots_of(member, is_field=True) + [USER] * (member in ordered[-1:])
    return slots + [MARK] * (struct.base == "Options")


def result_of(function: Node) -> Type:
    if function.owner and function.name == "__init__":
        return Type(function.owner.name)
    return Type("Each", function.type) if function.get("c", "batch") else function.type


def arguments_of(function: Node) -> list[Node]:
    batch = function.get("c", "batch")
    return [
        replace(each, type=Type("list", each.type), name=f"{batch}s")
        if each.name == batch
        else each
        for each in in_order(function)
    ]


def self_of(function: Node) -> Slot | None:
    if not (function.owner and function.mode):
        return None
    of = Type(function.owner.name)
    name = short_name(function.owner).split("_")[-1]
    return Slot(name, declared(Type("Mut", of) if function.mode == "mut" else of), "value", of)


def parameters_of(function: Node) -> list[Slot]:
    slots = [own] if (own := self_of(function)) else []
    slots += [USER] * (function.kind == "callback")
    slots += [slot for each in arguments_of(function) for slot in slots_of(each)]
    result = result_of(function)
    if result == NOTHING or function.kind == "callback":
        return slots
    item = Type("char") if result.name == "str" else result.item or result
    pointer = declared(Type("Mut", item) if item.kind == "class" else item) + "*"
    if result.name not in ("list", "str"):
        return [*slots, Slot("results" if result.item else "result", pointer, "out", item)]
    return [
        *slots,
        Slot("out", pointer, "list", item),
        Slot("capacity", "size_t", "length", SIZE),
        Slot("count", "size_t*", "count", SIZE),
    ]


def parameter_list(function: Node, prefix: str = "") -> str:
    return ", ".join(f"{slot.declared} {prefix}{slot.name}" for slot in parameters_of(function))


def module_of(node: Node) -> str:
    return "io" if node.has("io") else node.module


def has_own_struct(node: Node) -> bool:
    """False for the types of base.h, and for one that shares another's struct."""
    return not (node.get("c", "hand") or node.get("c", "shares"))
