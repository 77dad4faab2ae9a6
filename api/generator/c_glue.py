"""Writes the C interface's calls and conversions, in the terms of src/capi/glue.hpp."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import c_layout as c
from model import BANNER, NOTHING, DescriptionError, Node, Type, functions, nodes

#: The types whose bytes are the same in both languages.
PLAIN = {"i8", "u8", "u16", "int", "u32", "long", "u64", "size", "float", "double", "Cost"}


def is_twin(of: Type) -> bool:
    """Whether an array of these needs no conversion. The compiler checks the offsets."""
    node = of.node
    if not node or of.optional:
        return of.name in PLAIN and not of.optional
    is_struct = node.kind in ("tuple", "record") and node.base != "Options"
    return is_struct and not node.get("c", "order") and all(is_twin(m.type) for m in node.members)


def is_raw(of: Type) -> bool:
    """Whether the expression takes it as C gives it."""
    return of.name in ("Array", "Out", "Length") or bool(of.core.node and not of.core.node.cpp)


def has_text(of: Type) -> bool:
    """Whether a result of this type points to text that must outlast the call."""
    node = of.core.node
    is_struct = node and node.kind == "record" and node.cpp
    return (
        any(has_text(m.type) for m in node.members) if node and is_struct else of.core.name == "str"
    )


def reading(variable: Node, slots: list[str], target: str, is_field: bool) -> str:
    """The statement that fills `target` from the values of the variable's slots."""
    of, given, name = variable.type, ", ".join(slots), f'"{variable.name}"'
    if c.is_pointer(variable, is_field):
        return f"read_pointer(call, {given}, {target});"
    if of.kind == "class":
        return f"{target} = call.hold({given});"
    if of.kind == "callback":
        return f"read_callback({given}, {target});"
    if of.name == "set" and of.core.node:
        return f"read_set({given}, {target}, {of.core.cpp}::{of.core.node.members[-1].name});"
    if of.name in ("StepLengths", "OneFloor"):
        return f"read_pair({given}, {target});"
    if of.name == "list":
        is_kept = variable.default and not variable.is_required
        return (
            f"if ({slots[1]} > 0) " * bool(is_kept) + f"read_list(call, {given}, {target}, {name});"
        )
    return f"read(call, {given}, {target}, {name});"


def zero_checks(struct: Node) -> Iterator[str]:
    """A field whose default is not 0 may be 0 only if the game has set it so."""
    for slot in c.fields_of(struct):
        source, of = slot.source, slot.type
        if not source or slot.role != "value" or source.is_required:
            continue
        is_unset = source.type.optional or of.name in ("Budget", "MaxCost", "Radius")
        first = of.node.members[0].name if of.kind == "enum" and of.node else None
        is_scalar = of.kind not in ("id", "record", "class", "callback") and of.name != "Pixel"
        if is_scalar and (is_unset or (source.default and source.default != first)):
            yield f'refuse_if_zero(from.{slot.name}, "gw_{c.short_name(struct)}", "{slot.name}");'


def conversions(struct: Node) -> Iterator[tuple[str, list[str]]]:
    """The heads and the statements of its `read` and its `write`."""
    name = f"gw_{c.short_name(struct)}"
    reads, writes = [], ["to = {};"]
    if struct.base == "Options":
        reads += ["if (from.has_defaults == 0) {", *zero_checks(struct), "}"]
        writes.append("to.has_defaults = 1;")
    for member in struct.members:
        of, names = member.type, [slot.name for slot in c.slots_of(member, is_field=True)]
        given = [f"from.{each}" for each in names + ["user"] * (of.kind == "callback")]
        reads.append(reading(member, given, f"to.{member.name}", is_field=True))
        if not (c.is_pointer(member, True) or of.kind in ("class", "callback")):
            verb = "write_set" if of.name == "set" else "write"
            writes.append(
                f"{verb}(call, from.{member.name}, {', '.join(f'to.{n}' for n in names)});"
            )
    call = "[[maybe_unused]] Call& call"
    yield f"void read({call}, const {name}& from, {struct.cpp}& to, const char*)", reads
    yield f"void write({call}, const {struct.cpp}& from, {name}& to)", writes


def defaults(struct: Node) -> str:
    name = f"gw_{c.short_name(struct)}"
    body = f"write_defaults<{struct.cpp}>(value);"
    if not struct.cpp:
        numbers = [m for m in struct.members if isinstance(m.default, int) and m.default]
        given = ", ".join(f".{member.name} = {member.default}" for member in numbers)
        body = f"if (value != nullptr) *value = {{{given}}};"
    return f"void {name}_defaults({name}* value) {{ {body} }}\n"


def part_of(of: Type) -> str:
    """The function that finds an object in a handle which it shares with other classes, if any."""
    return f"part<{of.name}>" * bool(of.node and of.node.get("c", "handle"))


def argument(variable: Node, function: Node) -> str:
    """The statements that declare a parameter's C++ value under its own name."""
    name, of = variable.name, variable.type
    slots = [f"c_{slot.name}" for slot in c.slots_of(variable)]
    checked = f'required({slots[0]}, "{name}")'
    items = f'list({", ".join(slots)}, "{name}")'
    if of.name in ("Array", "Length") or (of.name == "Out" and is_twin(of.core)):
        return f"const auto {name} = {slots[0]};"
    if is_raw(of):
        value = items if of.name == "list" else f"*{checked}" if of.kind != "enum" else slots[0]
        if of.kind == "enum" and of.node:
            value = f'choice({value}, {len(of.node.members) - 1}, "{name}")'
        return f"auto&& {name} = {value};"
    if of.name == "bytes":
        return f"const auto {name} = {items};"
    if of.core.kind == "class" and of.name == "list":
        return f'const auto {name} = objects_of({items}, "one of the {name}");'
    if of.core.kind == "class":
        return f"auto& {name} = {part_of(of.core)}(*call.hold({checked}));"
    if of.kind == "callback" and of.node:
        if variable.is_required:
            return f"const auto {name} = adapt<{of.node.signature}>({checked}, c_user);"
        return (
            f"std::function<{of.node.signature}> {name};\n{reading(variable, slots, name, False)}"
        )
    if of.item and is_twin(of.item):
        return f"const auto {name} = twin<{'const ' * (of.name == 'list')}{of.item.cpp}>({items});"
    if (
        name == "mover"
        and of.kind == "id"
        and function.mode
        and function.owner
        and function.owner.name == "World"
    ):
        return f"const MoverId {name} = live_mover(self, {slots[0]});"
    if variable.is_required and (c.is_pointer(variable, False) or of.name in ("str", "File")):
        slots = [checked]
    holder = f"Scratch<{of.cpp}> {name};" if of.name == "list" else f"{of.cpp} {name}{{}};"
    return f"{holder}\n{reading(variable, slots, name, is_field=False)}"


def keeping(function: Node) -> str:
    """The statements that make the call's object, or the one that it makes, keep others alive."""
    if not function.has("keeps"):
        return ""
    is_maker = c.result_of(function).kind == "class"
    if not (is_maker or function.is_copy):
        key = function.get("keeps")
        return f"call.keep(handle, {f'{key}.slot' if key else 0});"
    keeper, lines = "*result" if is_maker else "handle", []
    if function.is_copy:
        original = "handle" if is_maker else f"*c_{function.members[0].name}"
        lines.append(f"keep_as({keeper}, {original});")
    for each in function.object_lists:
        items, count = (f"c_{slot.name}" for slot in c.slots_of(each))
        lines.append(f"keep_for_life({keeper}, std::span({items}, {count}));")
    return "\n".join(lines)


def evaluation(function: Node) -> Iterator[str]:
    """The statements that check where the result goes, make the call and write the result."""
    result, expression = c.result_of(function), function.expression("c")
    keep = keeping(function)
    if code := function.get("c", "missing"):
        first = function.members[0].name
        what = first if code == "stale_id" or first == "floor" else f"{function.name} for {first}"
        expression = f'present({expression}, ErrorCode::{code}, "{what} ", c_{first})'
    if (result.item or result).name == "Cost" and (result.item or result).optional:
        expression = f"settled({expression}).value_or(no_way)"
    if result.node and result.node.get("c", "getters"):
        values = ", ".join(f"self.{member.name}()" for member in result.node.members)
        expression = f"{c.declared(result)}{{{values}}}"
    perform = f"perform([&] {{ return {expression}; }});"
    value = f"settled({expression})"
    if result.name != "str" and has_text(result):
        value = f"call.lasting({value})"
    answer = f"auto&& answer = {value};"

    if batch := function.get("c", "batch"):
        yield f'auto* result = list(c_results, {batch}s.size(), "results").data();'
        yield f"for (const auto& {batch} : {batch}s) write(call, settled({expression}), *result++);"
    elif result == NOTHING:
        yield from (perform, keep)
    elif result.name == "Each":
        lists = [each.name for each in function.members if each.type.name == "list"]
        size = f"{lists[0]}.size()" if lists else "1"
        yield f'auto* result = list(c_results, {size}, "results").data();'
        yield from (answer, keep, "for (const auto& item : answer) write(call, item, *result++);")
    elif result.name in ("list", "str"):
        yield "const Buffer results(c_out, c_capacity, c_count);"
        if room := function.get("c", "room"):
            yield f"if (!results.has_room_for({room})) return;"
        elif function.mode == "mut" and not function.get("c", "repeatable"):
            raise DescriptionError(f"C calls {function.name} twice to count: is it `repeatable`?")
        fill = "results.copy(" if result.item and is_twin(result.item) else "results.fill(call, "
        if function.has("fills"):
            yield from (f"Scratch<{result.cpp}> out;", perform, keep, f"{fill}out);")
        else:
            yield from (answer, keep, f"{fill}answer);")
    elif result.kind == "class":
        home = "c_world->world" if function.world else "handle.world" * bool(function.mode)
        yield 'auto& result = *required(c_result, "result");'
        yield from (f"hand_over(settled({expression}), {home or 'nullptr'}, result);", keep)
    elif result.name == "bytes":
        yield 'auto& result = *required(c_result, "result");'
        yield f"hand_over(settled({expression}), result);"
    else:
        yield 'auto& result = *required(c_result, "result");'
        yield from (answer, keep, "write(call, answer, result);")


def definition(function: Node) -> str:
    lines = []
    if own := c.self_of(function):
        lines.append(f'auto& handle = *required(c_{own.name}, "{own.name}");')
        lines.append(f"[[maybe_unused]] auto& self = {part_of(own.type)}(handle.object);")
    lines += [argument(each, function) for each in c.arguments_of(function)]
    body = "\n".join(filter(None, [*lines, *evaluation(function)]))
    head = f"gw_status gw_{c.symbol(function)}({c.parameter_list(function, 'c_')})"
    return f"{head} {{\nreturn guarded([&]([[maybe_unused]] Call& call) {{\n{body}\n}});\n}}\n"


@dataclass
class Library:
    """The parts of a header and of its source."""

    heads: list[str] = field(default_factory=list)
    handles: list[str] = field(default_factory=list)
    bodies: list[str] = field(default_factory=list)
    calls: list[str] = field(default_factory=list)

    def add_class(self, node: Node) -> None:
        name = f"gw_{c.short_name(node)}"
        self.heads.append(f"using {name}_base = Handle<{node.get('c', 'object', node.name)}>;")
        base = f"gridwend::capi::{name}_base"
        self.handles.append(f"struct {name} : {base} {{ using Handle::Handle; }};")
        self.calls.append(f"void {name}_free({name}* handle) {{ release(handle); }}\n")

    def add_enum(self, node: Node) -> None:
        if node.cpp and not node.get("c", "hand"):
            self.heads.append(
                f"inline void read(Call&, int32_t from, {node.cpp}& to, const char* name) "
                f"{{ to = choice(from, {node.cpp}::{node.members[-1].name}, name); }}"
            )

    def add_struct(self, node: Node) -> None:
        if node.kind == "record" and node.has_defaults:
            self.calls.append(defaults(node))
        if not node.cpp:
            return
        for head, statements in conversions(node):
            text = "\n".join([f"{head} {{", *statements, "}\n"])
            if node.kind == "tuple":
                self.heads.append(f"inline {text}")
            else:
                self.heads.append(f"{head};")
                self.bodies.append(text)
        for member in node.members if is_twin(Type(node.name)) else []:
            ours, theirs = (
                f"offsetof({name}, {member.name})"
                for name in (f"gw_{c.short_name(node)}", node.cpp)
            )
            self.bodies.append(f"static_assert({ours} == {theirs});")

    def files(self, folder: str, *includes: str) -> dict[str, str]:
        start, end = "namespace gridwend::capi {\n", "\n}  // namespace gridwend::capi\n"
        header = [f"// {BANNER}\n#pragma once\n", *(f'#include "{each}"' for each in includes), ""]
        header += [start, *self.heads, end, *self.handles, ""]
        source = [
            f"// {BANNER}",
            *(f'#include "{folder}/{n}.hpp"\n' for n in ("generated", "helpers")),
        ]
        source += [start, *self.bodies, end, "using namespace gridwend;"]
        source += ["using namespace gridwend::capi;\n", *self.calls]
        return {
            f"src/{folder}/generated.hpp": "\n".join(header),
            f"src/{folder}/generated.cpp": "\n".join(source),
        }


def files() -> dict[str, str]:
    """The calls that need gridwend::io are kept apart, since a library may be built without it."""
    core, io = Library(), Library()
    adders = {"class": Library.add_class, "enum": Library.add_enum}
    for node in nodes("c", "class", "enum", "tuple", "record"):
        if not node.get("c", "handle"):
            adders.get(node.kind, Library.add_struct)(io if node.room == "io" else core, node)
    for each in functions("c"):
        if not each.is_by_hand("c"):
            (io if c.room_of(each) == "io" else core).calls.append(definition(each))
    io_files = io.files("capi/io", "capi/generated.hpp", "gridwend/io.hpp")
    return core.files("capi", "capi/glue.hpp") | io_files
