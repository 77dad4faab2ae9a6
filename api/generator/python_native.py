"""Writes the native Python module's classes and conversions, in the terms of holders.hpp."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from model import BANNER, TYPES, Node, Type, functions, nodes
from python_records import is_dataclass, name_of

COSTS = {"Cost": "nearest_cost", "MinCost": "cost_floor", "MaxCost": "cost_limit"}


def holder_of(node: Node) -> str:
    return str(node.get("py", "holder", f"Bound<{node.name}>"))


def needs_call(of: Type) -> bool:
    """Whether a value holds objects or callbacks, which the call must know of."""
    node = of.core.node
    if not node or node.kind in ("class", "callback"):
        return bool(node)
    return any(needs_call(member.type) for member in node.members)


def carrier(of: Type) -> str:
    """The C++ type whose `Convert` carries a value of this type."""
    if of.node and of.kind == "callback":
        return str(of.node.get("cpp") or f"std::function<{of.node.signature}>")
    if of.kind == "class":
        return f"const {of.name}*"
    return of.name if of.name in ("Budget", "Radius") else of.cpp


def conversion(node: Node) -> str:
    names = ", ".join(m.name for m in node.members if m.name not in node.words("py", "without"))
    if node.kind in ("enum", "tuple"):
        return f"GW_{'WORDS' if node.kind == 'enum' else 'TUPLE'}({node.name}, {names});"
    members = [
        f"value.{m.name}"
        if carrier(m.type) == m.type.cpp
        else f"via<{carrier(m.type)}>(value.{m.name})"
        for m in node.members
    ]
    fields = ", ".join(name_of(member, node.members) for member in node.members)
    return f'GW_RECORD({node.name}, "{fields}", {", ".join(members)});'


def header() -> str:
    lines = [
        f'// {BANNER}\n#pragma once\n\n#include "holders.hpp"\n\nnamespace gridwend::python {{\n'
    ]
    for node in nodes("py", "class"):
        if not node.get("py", "hand"):
            base = f"ConvertHandle<{holder_of(node)}>"
            lines.append(f"template <> struct Convert<const {node.name}*> : {base} {{}};")
    for node in nodes("py", "callback"):
        name = f'const_name("gridwend.records.{node.name}")'
        lines.append(
            f"template <> inline constexpr auto callback_name<{carrier(Type(node.name))}> = {name};"
        )
    lines.append("\n}  // namespace gridwend::python\n")
    for node in nodes("py", "enum", "tuple", "record"):
        if (
            node.cpp
            and not node.get("py", "hand")
            and (node.kind != "record" or is_dataclass(node))
        ):
            lines.append(conversion(node))
        elif node.get("py", "keywords") and any(each.type.node is node for each in functions("py")):
            lines.append(f"GW_KEYWORDS({node.name}, {', '.join(m.name for m in node.members)});")
    return "\n".join([*lines, ""])


def literal(value: Any) -> str:
    if isinstance(value, tuple) and value:
        return f"nb::make_tuple({', '.join(map(literal, value))})"
    return "nb::none()" if value in (None, {}, (), []) else json.dumps(value)


@dataclass
class Parameter:
    """How one argument gets from Python to the expression."""

    name: str
    declared: str
    label: str
    is_keyword: bool
    #: The statement that runs with the GIL, and the one that runs with access to the objects.
    before: str = ""
    within: str = ""
    notes: list[str] = field(default_factory=list)


def parameter(variable: Node, function: Node, unit: str, options: str = "") -> Parameter:
    """For a parameter, or for a field of `options` that becomes a keyword."""
    of, name = variable.type, variable.name
    shown = name_of(variable, function.members) if not options else name
    is_required = variable.is_required or name in function.words("py", "required")
    label = f'"{shown}"_a' + ("" if is_required else f" = {literal(variable.default)}")
    is_keyword = bool(options or variable.mode) and name not in function.words("py", "positional")
    given, before = f"py_{name}", ""
    if of.core.kind == "class" and not options:
        verb = "hold_to_write" if of.name == "Mut" else "hold"
        declared = f"const Ref<{holder_of(TYPES[of.core.name])}>& {given}"
        return Parameter(name, declared, label, is_keyword, f"auto& {name} = call.{verb}({given});")

    taken, value = "Bytes" if variable.has("text") else carrier(of), "{}"
    is_absent = not is_required and literal(variable.default) == "nb::none()"
    if of.name in COSTS:
        taken = "std::optional<double>" if is_absent else "double"
        value = f"{COSTS[of.name]}({{}}, {unit})"
    elif of.item and of.name == "Ptr":
        taken, value = f"std::optional<{of.item.cpp}>", "pointer_to({})"
    elif is_absent and of.name == "MoverId" and not of.optional:
        taken, value = "std::optional<MoverId>", "{}.value_or(self.default_mover())"
    elif is_absent and not of.optional and of.kind in ("record", "list", "set", "File"):
        taken, value = f"std::optional<{taken}>", "or_default({})"
    if needs_call(of) or taken.startswith("Lazy<"):
        taken = taken if taken.startswith("Lazy<") else f"Lazy<{taken}>"
        before, given = f"const auto read_{name} = call.read(py_{name});", f"read_{name}"
    elif value == "{}" and not options:
        return Parameter(name, f"const {taken}& {name}", label, is_keyword)
    target = f"{options}.{name}" if options else f"const auto& {name}"
    within = f"{target} = {value.format(given)};"
    notes = [f"`{name}`: {variable.doc}"] * bool(variable.doc)
    return Parameter(name, f"const {taken}& py_{name}", label, is_keyword, before, within, notes)


def parameters(function: Node, unit: str) -> Iterator[Parameter]:
    for each in function.members:
        if each.mode != "options":
            yield parameter(each, function, unit)
            continue
        for member in TYPES[each.type.name].members:
            if member.name not in function.words("py", "without"):
                yield parameter(member, function, unit, each.name)


def work(function: Node, given: list[Parameter], unit: str) -> str:
    """The lambda that runs with access to the objects."""
    lines = ["[[maybe_unused]] auto& self = holder.value;"] * bool(function.mode)
    lines += [f"{m.type.cpp} {m.name};" for m in function.members if m.mode == "options"]
    lines += [each.within for each in given if each.within]
    result, expression = function.type, function.expression("py")
    if function.name == "__init__" and "mover" in [each.name for each in function.members]:
        lines.append("check_mover(world, mover);")
    if function.has("fills"):
        lines += [f"{result.cpp} out;", f"perform([&] {{ return {expression}; }});"]
        expression = "out"
    elif result.name == "Cost":
        lines.append(f"const auto cost = settled({expression});")
        expression = f"in_steps(cost, {unit})"
    elif result.kind == "id" and result.optional:
        expression = f"std::optional({expression})"
    return "\n".join(["[&] {", *lines, f"return {expression};", "}"])


def wrapped(made: Node, value: str, function: Node) -> str:
    """A new object inside its holder, with the world and the mover that it is for."""
    holder, names = holder_of(made), [each.name for each in function.members]
    parts = [value]
    if not (holder.startswith("Alone<") or made.name in ("World", "MapFile", "ChaseScene")):
        parts.insert(0, "py_world.object->home" if function.world else "holder.home")
        parts += [name for name in names if name == "mover"]
    return f"{holder}{{{', '.join(parts)}}}"


def invocation(function: Node, job: str) -> str:
    """The statement that runs the lambda `job` and hands its result to Python."""
    pace = "Pace::lengthy" if function.has("slow") else "Pace::brief"
    if condition := function.get("slow"):
        pace = f"{condition} ? {pace} : Pace::brief"
    run = f"call.run({pace}, holder, {job})" if function.mode else f"call.run({pace}, {job})"
    if function.owner and function.name == "__init__":
        return f"new (made) {wrapped(function.owner, run, function)};"
    if function.type.node and function.type.kind == "class":
        made = wrapped(function.type.node, run, function)
        if not function.has("keeps") or not function.is_copy:
            return f"return {made};"
        return f"auto copy = {made};\ncopy.kept = holder.kept.copy();\nreturn copy;"
    if function.has("keeps") and function.is_copy:
        return f"{run};\nkeep_fields_of(holder, *py_{function.members[0].name}.object);"
    if after := function.get("py", "after"):
        return f"return {after}({run});"
    return f"return call.show([&] {{ return {run}; }});"


def definition(function: Node) -> str:
    owner = function.owner
    is_world = owner and owner.name == "World"
    unit = function.get("py", "unit", "step_unit(self, mover)" if is_world else "holder.unit()")
    given = sorted(parameters(function, unit), key=lambda each: each.is_keyword)
    declared = [each.declared for each in given]
    if owner and function.mode:
        declared.insert(0, f"{'const ' * (function.mode == 'const')}{holder_of(owner)}& holder")
    elif owner and function.name == "__init__":
        declared.insert(0, f"{holder_of(owner)}* made")
    floors = "holder.has_floors()" if function.mode else "false"
    body = [f"Call call({'Floors::always' if function.get('py', 'floors') else floors});"]
    if function.has("keeps") and function.mode and not function.is_copy:
        key = function.get("keeps")
        body.append(f"call.keep_in(holder.kept, {f'{key}.slot' if key else 0});")
    body += [each.before for each in given if each.before]
    body.append(invocation(function, work(function, given, unit)))

    labels = [each.label for each in given]
    if (first := sum(not each.is_keyword for each in given)) < len(given):
        labels.insert(first, "nb::kw_only()")
    notes = "\n".join(note for each in given for note in each.notes)
    doc = json.dumps(f"{function.doc}\n\n{notes}".strip())
    verb = "def_static" if owner and not function.mode and function.name != "__init__" else "def"
    if function.has("getter") or function.get("py", "getter"):
        verb, labels = "def_prop_ro", ["nb::rv_policy::move"]
    code = "\n".join([f"[]({', '.join(declared)}) {{", *body, "}"])
    arguments = ", ".join([f'"{function.name_in("py")}"', code, *labels, doc])
    return f"{'type' if owner else 'module'}.{verb}({arguments});"


def source() -> str:
    calls = [each for each in functions("py") if not each.is_by_hand("py")]
    lines = [f'// {BANNER}\n#include "generated.hpp"\n\n#include "helpers.hpp"\n']
    lines.append("namespace gridwend::python {\nnamespace {\n")
    classes = [node for node in nodes("py", "class") if not node.get("py", "hand")]
    for node in classes:
        holder = holder_of(node)
        slots = f", collectable<{holder}>()" * any(each.has("keeps") for each in node.members)
        lines.append(f"void define_{node.name.lower()}(nb::module_& module) {{")
        lines.append(
            f'nb::class_<{holder}> type(module, "{node.name}", {json.dumps(node.doc)}{slots});'
        )
        lines.append("define_copying(type);")
        lines += [*(definition(each) for each in calls if each.owner is node), "}\n"]
    lines.append("}  // namespace\n\nvoid define_generated(nb::module_& module) {")
    lines += [f"define_{node.name.lower()}(module);" for node in classes]
    lines += [f'module.attr("{n.name.upper()}") = {n.name};' for n in nodes("py", "constant")]
    lines += [definition(each) for each in calls if not each.owner]
    return "\n".join([*lines, "}\n\n}  // namespace gridwend::python\n"])


def files() -> dict[str, str]:
    folder = "bindings/python/native"
    return {f"{folder}/generated.hpp": header(), f"{folder}/generated.cpp": source()}
