"""The C# type of each value, and the expressions that carry it to C and back.

They are in the terms of bindings/dotnet/src/Interop, where `call` is the `NativeCall` in progress.
"""

import json
from functools import cache
from typing import Any

import c_layout as c
from dotnet_names import pascal, type_name
from model import NOTHING, DescriptionError, Node, Type, functions, nodes

#: C#'s name for each of C's numbers.
NUMBERS = {
    "char": "byte",
    "int8_t": "sbyte",
    "uint8_t": "byte",
    "uint16_t": "ushort",
    "int32_t": "int",
    "uint32_t": "uint",
    "int64_t": "long",
    "uint64_t": "ulong",
    "size_t": "nuint",
    "float": "float",
    "double": "double",
    "gw_bool": "int",
    "gw_cost": "int",
}
#: The limits, and what C has for none.
LIMITS = {"Budget": "long.MaxValue", "MaxCost": "int.MaxValue", "Radius": "int.MaxValue"}
TEXT = ("str", "File")
WRAPPERS = ("Ptr", "Mut", "Out")


def inner(of: Type) -> Type:
    return of.item if of.item and of.name in WRAPPERS else of


def is_nullable(of: Type) -> bool:
    return of.optional or of.name in (*LIMITS, "OneFloor", "Ptr")


def is_same(of: Type) -> bool:
    """Whether C and C# have the same bytes for it, so that an array needs no copy."""
    others = ("record", "class", "callback", "bool", "size", "Length", "bytes", *TEXT)
    return not (is_nullable(of) or of.item or of.kind in others)


def public(of: Type, name: str = "") -> str:
    """The type that a game sees. A size is an `int`, unless by its `name` it counts bytes."""
    if of == NOTHING:
        return "void"
    if of.item and of.name == "set":
        text = f"{public(of.item)}Set"
    elif of.item:
        text = public(of.item, name) + "[]" * (of.name not in WRAPPERS)
    elif of.node:
        text = type_name(of.node)
    elif of.name == "size":
        text = "long" if "bytes" in name else "int"
    else:
        named = {"bool": "bool", "bytes": "byte[]", **dict.fromkeys(TEXT, "string")}
        text = named.get(of.name) or NUMBERS[c.declared(of)]
    return text + "?" * is_nullable(of)


def native(of: Type) -> str:
    """The type that has the bytes of C's."""
    of = inner(of).plain
    if of.kind in ("class", "callback", *TEXT):
        return "IntPtr"
    if of.kind in ("record", "bytes"):
        return f"Native.{c.declared(of)}"
    return public(of) if of.node or of.item or of == NOTHING else NUMBERS[c.declared(of)]


def slot_type(slot: c.Slot) -> str:
    if slot == c.USER:
        return "IntPtr"
    return native(slot.type) + "*" * (slot.role in ("in", "array", "out", "list", "count"))


def literal(of: Type, value: Any) -> str:
    if of.item and of.name == "set" and value:
        return " | ".join(f"{public(of)}.{pascal(word)}" for word in value)
    if of.item and value:
        return f"new[] {{ {', '.join(literal(of.item, each) for each in value)} }}"
    if value is None or value in ({}, (), []):
        return "default"
    if of.node and of.kind == "tuple":
        return f"new {public(of.plain)}{value}"
    if of.kind == "enum":
        return f"Gridwend.{public(of.plain)}.{pascal(value)}"
    return json.dumps(value) + "f" * (of.name == "float")


@cache
def callbacks() -> list[tuple[str, Node]]:
    """Each name under which a callback is passed, and its type. The index is its slot in a call."""
    owners = [*nodes("c", "record"), *functions("c")]
    found = ((each.name, each.type.node) for owner in owners for each in owner.members)
    return list(dict.fromkeys((n, node) for n, node in found if node and node.kind == "callback"))


def none(of: Type) -> str:
    """What C has for an optional value that is absent."""
    if of.name in LIMITS:
        return LIMITS[of.name]
    forms = {"id": "default", "tuple": "Native.Nowhere"}
    return forms.get(of.kind, f"({public(of.plain)})(Native.Unset)")


def to_c(of: Type, value: str, name: str) -> str:
    """The expression for one slot. Errors call the value `name`."""
    if of.core.kind == "class":
        verb = "Write" if of.name == "Mut" else "ReadIfAny" if of.optional else "Read"
        return f'call.{verb}({value}, "{name}")'
    if of.name in TEXT:
        return f'call.Text({value}, "{name}")'
    if of.kind == "record":
        return f"Native.ToC(call, {value})"
    if of.name == "bool":
        return f"{value} is null ? Native.Unset : " * of.optional + f"{value} == true ? 1 : 0"
    if of.name == "size":
        return f'Arguments.Size({value}, "{name}")'
    return f"{value} ?? {none(of)}" if is_nullable(of) else value


def copied(item: Type, items: str, name: str) -> str:
    """The expression that copies a list or a span into the call's memory, as C has its items."""
    converter = f"static (NativeCall call, in {public(item)} item) => {to_c(item, 'item', name)}"
    return f"call.Copy<{public(item)}, {native(item)}>({items}, {converter})"


def slots_to_c(variable: Node, value: str, is_field: bool) -> list[str]:
    """An expression for each slot of a field, or of a parameter that is no span."""
    of, name = variable.type, pascal(variable.name) if is_field else value.lstrip("@")
    if c.is_pointer(variable, is_field):
        if not is_nullable(of):
            return [f"call.Place({to_c(of, value, name)})"]
        present = to_c(inner(of).plain, f"{value}.Value", name)
        return [f"{value} is null ? null : call.Place({present})"]
    if of.item and of.name == "list":
        count = f"{variable.name}_count"
        return [f"{copied(of.item, value, name)}.Split(out nuint {count})", count]
    if of.name == "StepLengths":
        forms = f"{value}?.{{}} ?? Native.Unset" if of.optional else f"{value}.{{}}"
        return [forms.format(part) for part in ("Straight", "Diagonal")]
    if of.name == "OneFloor":
        return [f"{value} is null ? 0 : 1", f"{value} ?? 0"]
    if of.node and of.kind == "callback":
        slot = callbacks().index((variable.name, of.node))
        given = f'Arguments.Required({value}, "{name}")' if variable.is_required else value
        pointer = f"call.Register({slot}, {given}, Callbacks.Pointer{slot})"
        return [pointer] + ["IntPtr.Zero"] * (not is_field)
    if variable.default is None and of.kind == "class":
        of = Type(of.name, optional=True)
    if variable.is_required and of.name in TEXT:
        value = f'Arguments.Required({value}, "{name}")'
    return [to_c(of, value, name)]


def from_c(of: Type, value: str, name: str = "") -> str:
    if of.name in TEXT:
        return f"Native.ToText({value})"
    if of.kind == "class":
        raise DescriptionError(f"C# cannot take a {of.name} from a struct or a list")
    present = value
    if of.node and of.kind == "record":
        present = f"Native.To{public(of.plain)}({value})"
    elif of.name == "bool":
        present = f"{value} != 0"
    elif of.name == "size":
        present = f"checked(({public(of, name)}){value})"
    if not is_nullable(of):
        return present
    tests = {
        "record": f"{value}.cell.Floor == Native.Nowhere.Floor",
        "tuple": f"{value}.Floor == Native.Nowhere.Floor",
        "bool": f"{value} == Native.Unset",
        "Cost": f"{value} is Gw.NoWay or Native.Unset",
    }
    return f"{tests.get(of.kind, f'{value} == {none(of)}')} ? default({public(of)}) : {present}"


def reader(item: Type) -> str:
    """A function that turns one of C's items into C#'s."""
    return f"static (in {native(item)} item) => {from_c(item, 'item')}"


def slots_from_c(variable: Node, values: list[str]) -> str:
    """The expression for a field, given those of its slots."""
    of = variable.type
    if of.item and of.name == "list":
        return f"new Items<{native(of.item)}>({', '.join(values)}).ToArray({reader(of.item)})"
    if of.name == "StepLengths":
        absent = f"{values[0]} == Native.Unset ? default(StepLengths?) : " * of.optional
        return f"{absent}new StepLengths({', '.join(values)})"
    if of.name == "OneFloor":
        return f"{values[0]} == 0 ? default(int?) : {values[1]}"
    return from_c(of, values[0], variable.name)
