"""Writes the parameters of a C# overload, and the statements that carry them to C."""

from dataclasses import dataclass, field

import c_layout as c
import dotnet_values as v
from dotnet_names import key, local, pascal
from dotnet_overloads import (
    GRID_MEMBERS,
    OMISSIBLE,
    UNLIMITED,
    Form,
    extent,
    host_of,
    is_span,
    sheet_area,
    twin_of,
)
from model import DescriptionError, Node, Type


@dataclass
class Parts:
    """The pieces of a method, in their order."""

    required: list[str] = field(default_factory=list)
    optional: list[str] = field(default_factory=list)
    before: list[str] = field(default_factory=list)
    pins: list[str] = field(default_factory=list)
    passed: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)

    def declare(self, declaration: str, default: str = "") -> None:
        if default:
            self.optional.append(f"{declaration} = {default}")
        else:
            self.required.append(declaration)

    def evaluate(self, name: str, value: str, kind: str = "var") -> str:
        self.before.append(f"{kind} c_{name} = {value};")
        return f"c_{name}"


def default_of(variable: Node, function: Node) -> str:
    twin, of = twin_of(function), variable.type
    same = [m for m in twin.members if m.name == variable.name and m.type == of] if twin else []
    for each in (variable, *same):
        if not each.is_required:
            return v.literal(of, each.default)
    if variable.name == "floor" and any(sheet_area(m, function) for m in function.members):
        return "0"
    if variable.name == "radius" and key(function) in UNLIMITED:
        return "float.PositiveInfinity"
    return "default" * v.is_nullable(of)


def add_value(parts: Parts, variable: Node, function: Node) -> None:
    name, of = local(variable.name), variable.type
    if not function.owner and host_of(function) != "Gw" and variable.name in GRID_MEMBERS:
        name = pascal(variable.name)
    elif of.name == "Out":
        parts.declare(f"out {v.public(of, name)} {name}")
        parts.passed.append("&" + parts.evaluate(variable.name, "default", v.native(of)))
        parts.after.append(f"{name} = {v.from_c(v.inner(of), f'c_{variable.name}', name)};")
        return
    else:
        is_absent = variable.default is None and of.kind in ("class", "callback", *v.TEXT)
        kind = v.public(of, name) + "?" * (is_absent and not of.optional)
        parts.declare(
            f"{'in ' * (of.kind == 'record')}{kind} {name}", default_of(variable, function)
        )
    if of.kind == "record" and not of.optional:
        parts.passed.append("&" + parts.evaluate(variable.name, v.to_c(of, name, name)))
        return
    for slot, value in zip(c.slots_of(variable), v.slots_to_c(variable, name, False), strict=True):
        is_plain = value in (name, "IntPtr.Zero")
        parts.passed.append(
            value if is_plain else parts.evaluate(slot.name, value, v.slot_type(slot))
        )


def add_item(parts: Parts, variable: Node) -> None:
    """Passes one item where C takes an array."""
    of = variable.type
    if of.name == "Out":
        parts.passed.append("null")
        return
    item, name = of.core, local(variable.name.removesuffix("s"))
    parts.declare(f"{'in ' * (item.kind == 'record')}{v.public(item)} {name}")
    parts.passed.append("&" + parts.evaluate(variable.name, v.to_c(item, name, name)))
    parts.passed += ["1"] * (of.name == "list")


def add_span(parts: Parts, variable: Node, function: Node, form: Form) -> None:
    name, of = local(variable.name), variable.type
    item, is_written = of.item or Type("u8"), of.name in ("Buffer", "Out")
    shown = v.public(item) + "?" * (item.kind == "class")
    if area := sheet_area(variable, function) * form.is_sheet:
        parts.declare(f"{shown}[,] {name}")
        parts.before.append(f"Arguments.CheckShape({name}, {area}, nameof({name}));")
    else:
        default = "default" * (not variable.is_required)
        parts.declare(f"{'ReadOnly' * (not is_written)}Span<{shown}> {name}", default)
        if of.name in ("Array", "Out"):
            if not (length := extent(variable, function)):
                raise DescriptionError(f"C# cannot tell the length of {name} in {key(function)}")
            if length != f"{name}.Length":
                parts.before.append(
                    f"Arguments.CheckLength({name}.Length, {length}, nameof({name}));"
                )
    pointer = f"c_{variable.name}"
    if v.is_same(item):
        is_bare = is_written or area
        parts.pins.append(f"fixed ({shown}* {pointer} = {name}{'' if is_bare else '.Readable()'})")
        pointer = f"call.OrEmpty({pointer})" if of.name == "Array" else pointer
    elif is_written:
        parts.evaluate(variable.name, f"call.Allocate<{v.native(item)}>({name}.Length)")
        parts.after.append(f"{pointer}.CopyTo({name}, {v.reader(item)});")
        pointer += ".Start"
    elif item.core.kind == "class":
        verb = "WriteEach" if item.name == "Mut" else "ReadEach"
        parts.evaluate(variable.name, f"call.{verb}({name}, nameof({name}))")
    else:
        parts.evaluate(variable.name, v.copied(item, name, variable.name))
    parts.passed += [pointer] + [f"(nuint){name}.Length"] * (len(c.slots_of(variable)) - 1)


def arguments(function: Node, form: Form) -> Parts:
    """The parameters keep the description's order, and the values for C take its own."""
    parts = Parts()
    passed: dict[Node, list[str]] = {}
    own = [f"call.{'Write' if function.mode == 'mut' else 'Read'}(this)"] * bool(function.mode)
    own = [parts.evaluate("self", each) for each in own]
    variables, omitted = c.arguments_of(function), form.omits and OMISSIBLE[key(function)]
    described = [each.name for each in function.members]
    for each in sorted(
        variables, key=lambda m: described.index(m.name) if m.name in described else 0
    ):
        parts.passed = passed[each] = []
        if each.type.name == "Length":
            array = next(m.name for m in variables if m.type.name == "Array")
            parts.passed.append("0" if array == omitted else f"(nuint){local(array)}.Length")
        elif each.name == omitted:
            parts.passed.append("null")
        elif not is_span(each, function):
            add_value(parts, each, function)
        elif form.is_text and each.has("text"):
            parts.declare(f"string {(name := local(each.name))}")
            text = parts.evaluate(each.name, f"call.Utf8({name}, nameof({name}))")
            parts.passed += [f"{text}.Start", f"{text}.Count"]
        elif form.is_single:
            add_item(parts, each)
        else:
            add_span(parts, each, function, form)
    parts.passed = own + [value for each in variables for value in passed[each]]
    return parts
