"""Writes the C interface's calls and conversions, in the terms of src/capi/glue.hpp."""

import itertools
import re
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
        if is_scalar and (is_unset or (source.default and source.default not in (first, (0, 0)))):
            names = f'"gw_{c.short_name(struct)}", "{slot.name}"'
            yield f"refuse_if_zero(call, from.{slot.name}, {names});"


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
        if c.is_pointer(member, True) and of.name != "Ptr":
            writes.append(f"write_pointer(call, from.{member.name}, to.{names[0]});")
        elif not (c.is_pointer(member, True) or of.kind in ("class", "callback")):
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


def closing_bracket(text: str, opening: int) -> int:
    depths = itertools.accumulate((each == "(") - (each == ")") for each in text[opening:])
    return opening + next(index for index, depth in enumerate(depths) if depth == 0)


def unfolded(statement: str, numbers: Iterator[int]) -> Iterator[str]:
    """Moves each `take(X)` of a statement ahead of it, where the call can return if X fails."""
    while calls := [each.start() for each in re.finditer(r"\btake\(", statement)]:
        end, start = min((closing_bracket(statement, each + 4), each) for each in calls)
        if re.search(r"\?|&&|\|\|", statement[:start]):
            raise DescriptionError(f"C cannot `take` under a condition: {statement}")
        name = f"taken{next(numbers)}"
        yield f"GW_TAKE({name}, {statement[start + 5 : end]});"
        before, after = statement[:start], statement[end + 1 :]
        if re.search(r"(?<![\w>])\($", before) and after.startswith(", "):
            statement = before + after[2:]  # It was only there to be checked.
        else:
            statement = f"{before}handed_on({name}){after}"
    yield statement


def requiring(pointer: str, name: str) -> str:
    return f'if (call.lacks({pointer}, "{name}")) return;'


def object_in(of: Type, held: str) -> str:
    """A handle's object, or the part of it that is wanted if other classes share the handle."""
    return f"*take(part<{of.name}>({held}))" if of.node and of.node.get("c", "handle") else held


def argument(variable: Node, function: Node) -> Iterator[str]:
    """The statements that declare a parameter's C++ value under its own name."""
    name, of = variable.name, variable.type
    slots = [f"c_{slot.name}" for slot in c.slots_of(variable)]
    required = requiring(slots[0], name)
    items = f'list({", ".join(slots)}, "{name}")'
    is_of_world = function.mode and function.owner and function.owner.name == "World"
    if of.name in ("Array", "Length") or (of.name == "Out" and is_twin(of.core)):
        yield f"const auto {name} = {slots[0]};"
    elif of.name == "bytes" or (is_raw(of) and of.name == "list"):
        yield f"GW_TAKE({name}, {items});"
    elif is_raw(of) and of.kind == "enum" and of.node:
        yield f'GW_TAKE({name}, choice({slots[0]}, {len(of.node.members) - 1}, "{name}"));'
    elif is_raw(of):
        yield from (required, f"auto& {name} = *{slots[0]};")
    elif of.core.kind == "class":
        yield from (required, f"auto& {name} = {object_in(of.core, f'*call.hold({slots[0]})')};")
    elif of.kind == "callback" and of.node and variable.is_required:
        yield from (
            required,
            f"const auto {name} = adapt<{of.node.signature}>({slots[0]}, c_user);",
        )
    elif of.kind == "callback" and of.node:
        yield f"std::function<{of.node.signature}> {name};"
        yield reading(variable, slots, name, is_field=False)
    elif of.item and is_twin(of.item):
        item = f"{'const ' * (of.name == 'list')}{of.item.cpp}"
        yield f"const auto {name} = twin<{item}>(take({items}));"
    elif name == "mover" and of.kind == "id" and is_of_world:
        yield f"GW_TAKE({name}, live_mover(self, {slots[0]}));"
    else:
        if variable.is_required and (c.is_pointer(variable, False) or of.name in ("str", "File")):
            yield required
        yield scratch(of, name) if of.name == "list" else f"{of.cpp} {name}{{}};"
        yield reading(variable, slots, name, is_field=False)


def scratch(of: Type, name: str) -> str:
    return f"auto& {name} = call.scratch<{of.cpp}>();"


def keeping(function: Node) -> tuple[str, str]:
    """The statements before and after the call that make its object keep others alive."""
    if not function.has("keeps") or c.result_of(function).kind == "class":
        return "", ""
    if function.is_copy:
        return f"Kept kept = c_{function.members[0].name}->kept;", "handle.kept = std::move(kept);"
    slot = f"{key}.slot" if (key := function.get("keeps")) else 0
    return f"call.prepare_to_keep(handle.kept, {slot});", f"call.keep(handle.kept, {slot});"


def value_of(function: Node) -> str:
    """The expression that makes the call. Its value may be in a `Result`."""
    result, expression = c.result_of(function), function.expression("c")
    if code := function.get("c", "missing"):
        first = function.members[0].name
        what = first if code == "stale_id" or first == "floor" else f"{function.name} for {first}"
        # An id is shown as the number that C holds.
        shown = f"c_{first}" if function.members[0].type.kind == "id" else first
        expression = f'present({expression}, ErrorCode::{code}, "{what} ", {shown})'
    if (result.item or result).name == "Cost" and (result.item or result).optional:
        expression = f"take({expression}).value_or(no_way)"
    if result.node and result.node.get("c", "getters"):
        values = ", ".join(f"self.{member.name}()" for member in result.node.members)
        expression = f"{c.declared(result)}{{{values}}}"
    return expression


def evaluation(function: Node) -> Iterator[str]:
    """The statements that check where the result goes, make the call and write the result."""
    result, expression = c.result_of(function), value_of(function)
    prepare, keep = keeping(function)
    perform = [
        prepare,
        f"if (call.refuses(outcome_of([&] {{ return {expression}; }}))) return;",
        keep,
    ]
    evaluate = [prepare, f"GW_TAKE(answer, {expression});", keep]
    answer = "answer"
    if result.name != "str" and has_text(result):
        answer = "call.lasting(std::forward<decltype(answer)>(answer))"

    if batch := function.get("c", "batch"):
        yield f'auto* result = take(list(c_results, {batch}s.size(), "results")).data();'
        yield f"for (const auto& {batch} : {batch}s) {{"
        yield from (*evaluate, "write(call, answer, *result++);", "}")
    elif result == NOTHING:
        yield from perform
    elif result.name == "Each":
        lists = [each.name for each in function.members if each.type.name == "list"]
        size = f"{lists[0]}.size()" if lists else "1"
        yield f'auto* result = take(list(c_results, {size}, "results")).data();'
        yield from (*evaluate, f"for (const auto& item : {answer}) write(call, item, *result++);")
    elif result.name in ("list", "str"):
        yield requiring("c_count", "count")
        yield "const Buffer results(call, c_out, c_capacity, *c_count);"
        if room := function.get("c", "room"):
            yield f"if (!results.has_room_for({room})) return;"
        elif function.mode == "mut" and not function.get("c", "repeatable"):
            raise DescriptionError(f"C calls {function.name} twice to count: is it `repeatable`?")
        fill = "results.copy" if result.item and is_twin(result.item) else "results.fill"
        if function.has("fills"):
            yield from (scratch(result, "out"), *perform, f"{fill}(out);")
        else:
            yield from (*evaluate, f"{fill}({answer});")
    else:
        yield from (requiring("c_result", "result"), *evaluate)
        made = "std::forward<decltype(answer)>(answer)"
        if result.kind == "class":
            home = "c_world->world" if function.world else "handle.world" * bool(function.mode)
            kept = ", handle.kept" * (function.has("keeps") and function.is_copy)
            yield f"hand_over({made}, {home or 'nullptr'}, *c_result{kept});"
        elif result.name == "bytes":
            yield f"hand_over({made}, *c_result);"
        else:
            yield f"write(call, {answer}, *c_result);"


def definition(function: Node) -> str:
    lines = []
    if own := c.self_of(function):
        lines += [requiring(f"c_{own.name}", own.name), f"auto& handle = *c_{own.name};"]
        lines.append(f"[[maybe_unused]] auto& self = {object_in(own.type, 'handle.object')};")
    lines += [line for each in c.arguments_of(function) for line in argument(each, function)]
    if any(re.search(r"\bread\w*\(call", line) for line in lines):
        lines.append("if (call.has_failed()) return;")
    numbers = itertools.count(1)
    lines += filter(None, evaluation(function))
    body = "\n".join(each for line in lines for each in unfolded(line, numbers))
    head = f"gw_status gw_{c.symbol(function)}({c.parameter_list(function, 'c_')})"
    return f"{head} {{\nreturn guarded([&](Call& call) {{\n{body}\n}});\n}}\n"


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
                f"inline void read(Call& call, int32_t from, {node.cpp}& to, const char* name) "
                f"{{ read_choice(call, from, to, {node.cpp}::{node.members[-1].name}, name); }}"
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
            adders.get(node.kind, Library.add_struct)(io if node.module == "io" else core, node)
    for each in functions("c"):
        if not each.is_by_hand("c"):
            (io if c.module_of(each) == "io" else core).calls.append(definition(each))
    io_files = io.files("capi/io", "capi/generated.hpp", "gridwend/io.hpp")
    return core.files("capi", "capi/glue.hpp") | io_files
