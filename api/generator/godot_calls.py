"""Writes the Godot add-on's classes: a method for each C call, in the terms of its call.hpp."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import c_layout as c
from godot_types import (
    PAIRS,
    Tables,
    c_type,
    class_name,
    explained,
    is_record,
    prose,
    quoted,
    spelling,
)
from model import BANNER, NOTHING, DescriptionError, Node, Type, functions, nodes, snake

# Hints, by the name of the C call. Any other call needs none.

#: bindings/godot/src/shortcuts.cpp has these.
BY_HAND = (
    "finder_find",
    "finder_find_each",
    "finder_find_nearest",
    "finder_resume",
    "pursuit_step",
)
#: Like the calls with a `batch`, these come once for one item and once, as `_each`, for many.
BATCHES = ("index_within", "index_nearest", "quadtree_add", "quadtree_move")
#: These find as many as there is room for, so the script says how many.
COUNTED = ("scout_nearest_cells", "scout_nearest_objects", "turn_search_read_tiles")
#: A second method gives one field of each result, and makes no objects.
COLUMNS = {"crowd_step": ("advance", "to"), "pursuit_orders": ("cells", "cell")}
#: Where a call has several results, the key of its main one.
KEYS = {
    "crowd_agent": "cell",
    "hunts_copy_costs": "is_kept",
    "index_nearest": "hits",
    "index_within": "ids",
    "turn_search_last_path": "steps",
    "turn_search_walk": "steps",
}
DEFAULTS = {
    "index_nearest radius": "INF",
    "index_nearest_first radius": "INF",
    "grid_line lean": "0",
}
AFTERWARDS = {"path_get_info": "if (result->cell_count == 0) result->cost = GW_NO_WAY;"}
#: Every object of Godot's has methods of these names.
TAKEN = {"call": "call_car", "get": "get_value", "set": "set_value"}

LISTS = ("list", "Array")
INT = Type("int")


def default_of(variable: Node, function: Node) -> str:
    """In GDScript, or nothing. What C's callers must spell out as "none" may be left out."""
    of, value = variable.type, variable.default
    if given := DEFAULTS.get(f"{c.symbol(function)} {variable.name}"):
        return given
    is_implied = of.optional or of.name in ("Budget", "MaxCost", "Radius")
    is_implied |= of.name == "Array" and variable.name in ("terrain", "teams", "bytes")
    if variable.is_required and not is_implied:
        # The calls that only C has spell out a floor that the others default to 0.
        return "0" * (variable.name == "floor" and function.has("only"))
    if of.kind == "enum" and of.node and isinstance(value, str):
        return str([word.name for word in of.node.members].index(value))
    if isinstance(value, bool | int | float | str):
        return json.dumps(float(value) if spelling(of) == "float" else value)
    return {"int": "0", "float": "INF", "String": '""'}.get(taken_as(of, True), "null")


def taken_as(of: Type, has_default: bool) -> str:
    """A parameter's type in GDScript. What has more than one form is a Variant."""
    has_forms = of.name in (*LISTS, "set", "bytes") or is_record(of.core)
    may_be_null = has_default and (
        of.core.kind in ("class", "callback", "tuple") or of.name in PAIRS
    )
    return "Variant" if has_forms or may_be_null else spelling(of)


def counts_steps(of: Type) -> bool:
    node = of.core.node
    inside = node.members if node and is_record(of.core) else []
    is_cost = of.core.name in ("Cost", "MinCost", "MaxCost")
    return is_cost or any(counts_steps(each.type) for each in inside)


def sibling(function: Node, name: str) -> Node | None:
    members = function.owner.members if function.owner else []
    return next((each for each in members if each.name == name and each.is_in("c")), None)


def mover_getter(function: Node) -> Node | None:
    getter = sibling(function, "mover")
    return getter if getter and getter.type.name == "MoverId" else None


@dataclass
class Method:
    """One method for a C call. With `is_single` each of the call's lists has one item."""

    function: Node
    tables: Tables
    name: str
    is_single: bool = False
    #: The one field that it gives of its result, or of each of its results.
    part: Node | None = None
    is_getter: bool = False
    lines: list[str] = field(default_factory=list)
    #: The key, the type and the C++ value of each result.
    results: list[tuple[str, Type, str]] = field(default_factory=list)

    @property
    def symbol(self) -> str:
        return c.symbol(self.function)

    @property
    def inputs(self) -> list[Node]:
        """The script's parameters. Godot wants those with defaults last."""
        by_name = {each.name: each for each in c.arguments_of(self.function)}
        given = [by_name.get(m.name) or by_name[f"{m.name}s"] for m in self.function.members]
        kept = [each for each in given if each.type.name not in ("Out", "Buffer", "Length")]
        added = Node("variable", "", self.function.module, {}, type=INT)
        if self.symbol in COUNTED:
            kept.insert(2, replace(added, name="count", type=Type("size"), default=1))
        if "floor" not in by_name and any(each.type.name == "Buffer" for each in given):
            kept.append(replace(added, name="floor", default=0))
        return sorted(kept, key=lambda each: bool(default_of(each, self.function)))

    @property
    def self_pointer(self) -> str:
        own = c.self_of(self.function)
        return f"call.self<{own.declared.removesuffix('*')}>()" if own else ""

    def shown(self, variable: Node) -> tuple[str, Type]:
        """A parameter's name and type for scripts."""
        if self.is_single and variable.type.name in LISTS and variable.type.item:
            return variable.name.removesuffix("s"), variable.type.item
        return variable.name, variable.type

    def first_list(self) -> Node | None:
        lists = [each for name in LISTS for each in self.inputs if each.type.name == name]
        return lists[0] if lists else None

    def length_of(self, variable: Node) -> str:
        """Of an array that C is given no length for; nothing if this one sets the length."""
        names = [each.name for each in self.inputs]
        if rects := [each.name for each in self.inputs if each.type == Type("Rect")]:
            return f"Call::area({rects[0]})"
        if "width" in names and "height" in names:
            return "Call::area({0, 0, width, height})"
        first = self.first_list()
        has_length = any(each.type.name == "Length" for each in self.function.members)
        if not first or (first.name == variable.name and not has_length):
            raise DescriptionError(
                f"Godot cannot tell the length of {variable.name} in {self.symbol}"
            )
        return f"{first.name}.count" if first.name != variable.name else ""

    def read(self, variable: Node, index: int) -> None:
        name, of = variable.name, variable.type
        if of.name == "bytes":
            value = f"call.read_bytes(call.argument({index}))"
        elif of.core.name == "char":
            value = f"call.contents({index})"
        elif of.name in LISTS and of.item:
            given = f"{self.tables.codec(of.item)}, {index}"
            length = self.length_of(variable) if of.name == "Array" else ""
            value = f"call.list({given}{f', {length}' * bool(length)})"
            value = f"call.single({given})" if self.is_single else value
        elif of.name == "Mut":
            value = f"call.changed({self.tables.codec(of.core)}, {index})"
        elif c.is_pointer(variable, is_field=False):
            pointed = replace(of.core, optional=of.optional or of.name == "Ptr")
            value = f"call.pointer({self.tables.codec(pointed)}, {index})"
            self.lines.append(f"{c_type(of.core)}* {name} = {value};")
            return
        else:
            codec = self.tables.codec(
                Type("File") if name == "path" and of.name == "str" else of, name
            )
            value = f"call.get<{c_type(of)}>({codec}, {index})"
        self.lines.append(f"const auto {name} = {value};")

    def count_steps(self) -> None:
        """Sets the cost of a step: that of the call's mover, or of its object's."""
        function, names = self.function, [each.name for each in self.inputs]
        is_maker = c.result_of(function).kind == "class" and function.world and not function.mode
        types = [
            self.part.type if self.part else function.type,
            *(m.type for m in function.members),
        ]
        if not (is_maker or any(map(counts_steps, types))):
            return
        info, getter = sibling(function, "get_info"), mover_getter(function)
        info_fields = [m.name for m in info.type.node.members] if info and info.type.node else []
        if is_maker or "mover" in names or c.symbol(function).startswith("world_"):
            self.lines.append(f"call.count_steps_of({'mover' if 'mover' in names else 0});")
        elif info and "step_cost" in info_fields and function.mode == "const":
            self.lines.append(f"{c_type(info.type)} info{{}};")
            self.lines.append(f"call.check(gw_{c.symbol(info)}({self.self_pointer}, &info));")
            self.lines.append("call.unit = info.step_cost;")
        elif getter:
            key = f"*static_cast<gw_id*>({names[0]})" if self.is_single else "".join(names[:1])
            whose = [key] * len(getter.members)
            given = ", ".join([self.self_pointer, *whose, "&own_mover"])
            self.lines += ["gw_id own_mover = 0;", f"call.check(gw_{c.symbol(getter)}({given}));"]
            self.lines.append("call.count_steps_of(own_mover);")

    def read_all(self) -> None:
        numbered = list(enumerate(self.inputs))
        readers = [
            each.name
            for each in self.inputs
            if (node := each.type.node) and is_record(each.type)
            for member in node.members
            if member.type.name == "FileReader"
        ]
        self.lines += ["call.reads_project = true;"] * bool(readers)
        # A cost needs its unit, and an array needs its length.
        later = [(i, m) for i, m in numbered if counts_steps(m.type) or m.type.name == "Array"]
        for index, each in (pair for pair in numbered if pair not in later):
            self.read(each, index)
        self.count_steps()
        for index, each in later:
            self.read(each, index)
        self.lines += [f"call.read_from_project(*{options});" for options in readers]

    def reserve(self, name: str, item: Type, length: str, key: str) -> None:
        """Makes room for a result: one item, or with a `length` a list."""
        codec, declared = self.tables.codec(item), c_type(item)
        if length:
            self.lines.append(f"const List {name} = call.reserve(sizeof({declared}), {length});")
            self.results.append((key, Type("list", item), f"call.write_list({codec}, {name})"))
        else:
            self.lines.append(f"{declared}* {name} = call.reserve(sizeof({declared}));")
            self.results.append((key, item, f"call.write({codec}, {name})"))

    def passed(self, variable: Node) -> list[str]:
        """The values of the variable's slots."""
        name, of = variable.name, variable.type
        if of.name == "Length":
            return [f"{(self.first_list() or variable).name}.count"]
        if of.name == "Out" and name == "starts" and self.is_single:
            return ["nullptr"]
        if of.name == "Out":
            is_array = name == "starts" or of.core.name in ("u8", "u16", "Cost")
            self.reserve(name, of.core, self.length_of(variable) if is_array else "", name)
        elif of.name == "Buffer":
            self.reserve(name, of.core, "call.floor_area(floor)", name)
        if of.name in PAIRS:
            return [f"{name}.x", f"{name}.y"]
        slots = c.slots_of(variable)
        return [name, *(f"{name}.count" if s.role == "length" else "nullptr" for s in slots[1:])]

    def call(self) -> None:
        function, result = self.function, c.result_of(self.function)
        given = [self.self_pointer] * bool(function.mode)
        given += [value for each in c.arguments_of(function) for value in self.passed(each)]
        key = KEYS.get(self.symbol, "result")

        def call_with(*last: str) -> str:
            return f"gw_{self.symbol}({', '.join([*given, *last])})"

        if result.name in ("list", "str"):
            self.gather(result, key, call_with("out", "capacity", "found"))
            return
        if result.kind == "class":
            is_part = function.mode and not function.is_copy and "copy" not in function.name
            adopt = "adopt_part" if is_part and result.name == "World" else "adopt"
            self.lines.append(f"{c.declared(Type('Mut', result))} result = nullptr;")
            self.lines.append(f"call.check({call_with('&result')});")
            self.lines.append(f"Variant made = call.{adopt}({snake(result.name)}_type, result);")
            self.results.append((key, result, "made"))
            return
        if result.name == "bytes":
            self.lines += ["gw_bytes result{};", f"call.check({call_with('&result')});"]
            self.results.append((key, result, "call.write_bytes(result)"))
            return
        if self.part:
            self.lines.append(f"{c_type(result)}* result = call.reserve(sizeof(*result));")
            value = f"call.write({self.tables.codec(self.part.type)}, &result->{self.part.name})"
            self.results.append((key, self.part.type, value))
        elif result.item:
            # With no list to follow, the only such call gives two.
            length = f"{first.name}.count" if (first := self.first_list()) else "2"
            self.reserve("result", result.item, length * (not self.is_single), key)
        elif result != NOTHING:
            self.reserve("result", result, "", key)
        self.lines.append(f"call.check({call_with(*['result'] * (result != NOTHING))});")

    def gather(self, result: Type, key: str, call: str) -> None:
        item = result.item or Type("char")
        size = f"sizeof({c_type(item)})"
        if self.symbol in COUNTED:
            self.lines.append(f"List result = call.reserve({size}, count);")
            call = call.replace("out, capacity, found", "result, count, &result.count")
            self.lines.append(f"call.check({call});")
        else:
            fill = f"[&](List out, size_t capacity, size_t* found) {{ return {call}; }}"
            self.lines.append(f"const List result = call.gather({size}, {fill});")
        if not result.item:
            self.results.append((key, result, "Variant(static_cast<char*>(result))"))
        elif self.part:
            offset = f"offsetof({c_type(item)}, {self.part.name})"
            value = (
                f"call.write_column({self.tables.codec(self.part.type)}, {offset}, {size}, result)"
            )
            self.results.append((key, Type("list", self.part.type), value))
        else:
            self.results.append(
                (key, result, f"call.write_list({self.tables.codec(item)}, result)")
            )

    def definition(self, head: str) -> str:
        access = ", Access::change" * (self.function.mode == "mut")
        self.lines = [f"Call call(invocation{access});"]
        self.read_all()
        self.call()
        if self.function.has("keeps"):
            self.lines.append(
                f"call.keep({'made' * (c.result_of(self.function).kind == 'class')});"
            )
        self.lines += filter(None, [AFTERWARDS.get(self.symbol)])
        pairs = ", ".join(f"{{{quoted(key)}, {value}}}" for key, _, value in self.results)
        values = ["0", *(value for _, _, value in self.results[:1]), f"named_results({{{pairs}}})"]
        self.lines.append(f"return {values[min(len(self.results), 2)]};")
        return "\n".join(
            [f"static Variant {head}(const Invocation& invocation) {{", *self.lines, "}\n"]
        )

    def entry(self, head: str) -> str:
        """Its row of the table. It follows `definition`, which finds the results."""
        parameters, notes = [], [prose((self.part and self.part.doc) or self.function.doc)]
        if self.part and not self.is_getter:
            notes = [f"As [method {self.function.name}], with only the `{self.part.name}` of each."]
        for each in self.inputs:
            (name, of), default = self.shown(each), default_of(each, self.function)
            taken = taken_as(of, bool(default))
            parameters.append(f"{name}: {taken}" + f" = {default}" * bool(default))
            if taken == "Variant" and of.core.name not in ("char", "bytes"):
                notes.append(f"[param {name}] is {explained(of)}.")
        kinds = ["Error", *(spelling(of) for _, of, _ in self.results[:1]), "Dictionary"]
        result = kinds[min(len(self.results), 2)]
        if result == "Dictionary":
            parts = "; ".join(f"`{key}`, {explained(of)}" for key, of, _ in self.results)
            notes.append(f"The result has {parts}.")
        elif result in ("Variant", "Array"):
            notes.append(f"The result is {explained(self.results[0][1])}.")
        name = f"get_{self.name}" if self.is_getter else self.name
        declaration = (
            f"{'static ' * (not self.function.mode)}{name}({', '.join(parameters)}) -> {result}"
        )
        row = [quoted(class_name(self.function.owner)), quoted(declaration), head]
        row += [quoted("\n".join(filter(None, notes))), *[quoted(self.name)] * self.is_getter]
        return f"{{{', '.join(row)}}},"


def methods_of(function: Node, tables: Tables) -> Iterator[Method]:
    symbol, name = c.symbol(function), function.name.replace("__init__", "create")
    method = Method(function, tables, TAKEN.get(name, name) if function.owner else name)
    record = function.type.core.node
    fields = {each.name: each for each in record.members} if record else {}
    if name == "get_info":
        for each in fields.values():
            yield replace(method, name=each.name, part=each, is_getter=True, results=[])
    elif function.get("c", "batch") or symbol in BATCHES:
        yield replace(method, is_single=True, results=[])
        # Where each item has a mover of its own, a list of costs would have no one unit.
        getter = mover_getter(function)
        if not (getter and getter.members and counts_steps(function.type)):
            yield replace(method, name=f"{name}_each", results=[])
    elif symbol not in BY_HAND:
        yield replace(method, is_getter=function.has("getter") and not function.members, results=[])
    if column := COLUMNS.get(symbol):
        yield replace(method, name=column[0], part=fields[column[1]], results=[])


def handle_definition(node: Node) -> str:
    struct = f"gw_{c.short_name(node)}"
    base = f"Gridwend{shared}" if (shared := node.get("c", "handle")) else "RefCounted"
    edits_world = any(each.world and each.world.type.name == "Mut" for each in node.members)
    free = f"[](void* handle) {{ {struct}_free(static_cast<{struct}*>(handle)); }}"
    parts = [*map(quoted, (class_name(node), base, prose(node.doc))), free, json.dumps(edits_world)]
    return f"HandleType {snake(node.name)}_type{{{', '.join(parts)}}};"


def constants() -> Iterator[str]:
    for node in nodes("c", "constant"):
        parts = ['""', quoted(node.name.upper()), str(node.default), quoted(prose(node.doc))]
        yield f"library.constants.push_back({{{', '.join(parts)}}});"
    for node in nodes("c", "enum"):
        words = ",".join(word.name for word in node.members)
        given = map(quoted, (node.name, snake(node.name), words, prose(node.doc)))
        yield f"library.enumeration({', '.join(given)});"


def files() -> dict[str, str]:
    tables = Tables()
    definitions, entries = [], []
    for function in functions("c"):
        for method in methods_of(function, tables):
            head = f"{snake(class_name(function.owner))}_{method.name}"
            definitions.append(method.definition(head))
            entries.append(method.entry(head))
        for each in function.members if c.symbol(function) in BY_HAND else []:
            tables.codec(each.type.core)
    tables.codec(Type("ChaseEventKind"))
    handles = [f"{snake(node.name)}_type" for node in nodes("c", "class")]
    start, end = "namespace gridwend::godot {\n", "\n}  // namespace gridwend::godot\n"
    header = [f'// {BANNER}\n#pragma once\n\n#include "codec.hpp"\n', start]
    header += [f"extern HandleType {name};" for name in handles]
    header += [f"extern const Codec {name};" for name in sorted(tables.codecs)]
    source = [f'// {BANNER}\n#include "generated/library.hpp"\n', '#include "addon.hpp"']
    source += ['#include "call.hpp"\n', start, *map(handle_definition, nodes("c", "class")), ""]
    source += [*tables.definitions, "", *definitions]
    source += ["static const MethodEntry methods[] = {", *entries, "};\n"]
    source += ["void declare_library(Class& library) {", *constants()]
    source += [f"declare_handle({name});" for name in handles]
    source += [f"declare_record({name});" for name in tables.records]
    source += ["declare_methods(methods);", "}"]
    return {
        "bindings/godot/generated/library.hpp": "\n".join([*header, end]),
        "bindings/godot/generated/library.cpp": "\n".join([*source, end]),
    }
