"""Writes each C# overload whole: its head, its call into C and its result."""

from collections.abc import Iterator
from dataclasses import replace

import c_layout as c
import dotnet_values as v
from dotnet_arguments import Parts, arguments
from dotnet_names import RENAMED, key, local, pascal
from dotnet_native import is_brief, records_in
from dotnet_overloads import (
    COUNTED,
    INTERNAL,
    LENGTHS,
    REPLACED,
    Form,
    doc_of,
    forms,
    host_of,
    is_batched,
    is_constructor,
    is_property,
    plain_name,
)
from model import NOTHING, Node, Type


def status_of(function: Node, passed: list[str]) -> str:
    """The expression that calls C, and notes what the object then keeps alive."""
    status = f"Native.gw_{c.symbol(function)}({', '.join(passed)})"
    if not function.has("keeps") or function.is_copy or c.result_of(function).kind == "class":
        return status
    slot = f"(int){local(by)}.Value" if (by := function.get("keeps")) else "0"
    return f"call.Keeping({status}, this, {slot})"


def kept_by_copy(function: Node, copy: str) -> Iterator[str]:
    """The statements that make an object that is loaded or copied keep what C's does."""
    original = local(function.members[0].name) if copy == "this" and function.members else "this"
    if function.is_copy and function.is_by_hand("c") and function.name == "assign":
        yield f"MoveToWorldOf({original});"
    if function.is_copy and (function.has("keeps") or function.is_by_hand("c")):
        yield f"{copy}.KeepAs({original});"
    if function.has("keeps") and (function.is_copy or c.result_of(function).kind == "class"):
        yield from (f"{copy}.KeepForLife({local(each.name)});" for each in function.object_lists)


def made_object(function: Node) -> Iterator[str]:
    """A `world` is another handle on a part of its object, and any other `World` is new."""
    result = c.result_of(function)
    origin = "null"
    if function.world:
        origin = local(function.world.name)
    elif function.name == "world":
        origin = "this"
    elif function.mode and result.name != "World":
        origin = "HomeWorld"
    if is_constructor(function):
        yield from (f"Adopt(c_result, {origin});", *kept_by_copy(function, "this"))
    else:
        yield f"var made = new {v.public(result)}(c_result, {origin});"
        yield from (*kept_by_copy(function, "made"), "return made;")


def listed(function: Node, form: Form, parts: Parts, item: Type) -> tuple[str, list[str], str]:
    """For a result that is many items: its C# type, the statements that get it, and its value."""
    result, shown = c.result_of(function), v.public(item)
    kind, convert = v.native(item), "" if v.is_same(item) else v.reader(item)
    if result.name == "Each":
        lists = [local(m.name) for m in c.arguments_of(function) if m.type.name == "list"]
        length = f"{lists[0]}.Length" if lists else LENGTHS.get(key(function), "1")
        if form.fills:
            parts.declare(f"Span<{shown}> results")
            parts.before.append(
                f"Arguments.CheckLength(results.Length, {length}, nameof(results));"
            )
        parts.evaluate("results", f"call.Allocate<{kind}>({length})")
        calls = [f"call.Check({status_of(function, [*parts.passed, 'c_results.Start'])});"]
    else:
        room = ["c_results.Start", "c_results.Count", "&c_count"]
        status = status_of(function, parts.passed + room)
        is_counted = key(function) in COUNTED
        if form.fills:
            parts.declare(f"{'Span' if is_counted else 'List'}<{shown}> results")
        if form.fills and not is_counted:
            parts.before.append("Arguments.Required(results, nameof(results));")
        parts.evaluate(
            "results",
            f"call.{f'Allocate<{kind}>(results.Length' if is_counted else f'Rest<{kind}>('})",
        )
        parts.evaluate("count", "0", "nuint")
        calls = [f"while (call.MustRepeat({status}, ref c_results, c_count)) {{ }}"]
    if result.name == "str":
        return "string", calls, "Native.ToText((IntPtr)c_results.Start)"
    if not form.fills:
        return f"{shown}[]", calls, f"c_results.ToArray({convert})"
    parts.after.append(f"c_results.CopyTo({', '.join(filter(None, ['results', convert]))});")
    return ("int", calls, "(int)c_count") if key(function) in COUNTED else ("void", calls, "")


def body(function: Node, form: Form) -> tuple[str, Parts, list[str]]:
    """The C# type of the result, the parameters and the statements."""
    parts, result = arguments(function, form), c.result_of(function)
    if result.item and result.name == "Each" and form.is_single and is_batched(function):
        result = result.item
    if result.item or result.name == "str":
        kind, calls, value = listed(function, form, parts, result.item or Type("char"))
        ending = [f"return {value};"] * bool(value)
    else:
        kind, ending = v.public(result, function.name), list(kept_by_copy(function, "this"))
        if result != NOTHING:
            parts.passed.append("&" + parts.evaluate("result", "default", v.native(result)))
        calls = [f"call.Check({status_of(function, parts.passed)});"]
        if result.kind == "class":
            ending = list(made_object(function))
        elif result.name == "bytes":
            ending = ["return Native.Take(&c_result);"]
        elif result != NOTHING:
            ending.append(f"return {v.from_c(result, 'c_result', function.name)};")
    if parts.pins:
        calls = [*parts.pins, "{", *calls, "}"]
    start = ["using NativeCall call = NativeCall.Begin();", *parts.before]
    start += ["RequireLastQuery();"] * reads_last_query(function)
    return kind, parts, [*start, *calls, *parts.after, *ending]


def brief_body(function: Node) -> tuple[str, Parts, list[str]]:
    """As `body`, for the one question that a game asks for each of its monsters."""
    (given,), result, parts = function.members, function.type, Parts()
    parts.declare(f"{v.public(given.type)} {local(given.name)}")
    value = (
        f"new PackedCell({local(given.name)})" if given.type.name == "Cell" else local(given.name)
    )
    item = f"({v.native(given.type)}*)&{parts.evaluate(given.name, value)}"
    status = f"Native.gw_{c.symbol(function)}_briefly(Pointer, {item}, 1, &c_result)"
    statements = [*parts.before, f"{v.native(result)} c_result;"]
    statements.append(f"NativeCall.BeginBriefly(this).EndBriefly({status});")
    return v.public(result), parts, [*statements, f"return {v.from_c(result, 'c_result')};"]


def reads_last_query(function: Node) -> bool:
    """Whether it reads what an earlier call left, which a callback may have cut short."""
    if not function.owner or not function.mode or function.has("keeps") or is_property(function):
        return False
    queries = [each for each in function.owner.members if each.has("keeps") and each.is_in("c")]
    records = records_in([member.type for each in queries for member in each.members])
    return any(member.type.kind == "callback" for each in records for member in each.members)


def counting(name: str, function: Node, form: Form) -> tuple[str, Parts, list[str]]:
    """The overload of a `COUNTED` call that takes the count. A huge one takes no huge array."""
    _, parts, _ = body(function, replace(form, fills=True))
    given = (each.split(" = ")[0].split()[-1] for each in parts.required + parts.optional)
    search = f"int found = {name}({', '.join(given)});"
    parts.required[-1], item = "int count", v.public(function.type.core)
    return f"{item}[]", parts, [
        "Arguments.Size(count, nameof(count));",
        "for (long room = 256; ; room *= 16)", "{",
        f"var results = new {item}[Math.Min(room, count)];", search,
        "if (found < room || found == count) return results.AsSpan(0, found).ToArray();", "}",
    ]  # fmt: skip


def overloads(function: Node) -> Iterator[str]:
    is_hidden = key(function) in INTERNAL or function.name == "get_info"
    is_static = not function.mode and (function.owner or host_of(function) == "Gw")
    for form in forms(function) if key(function) not in REPLACED else ():
        name = RENAMED.get(key(function)) or pascal(plain_name(function))
        name += "Each" * (is_batched(function) and not form.is_single) + "InC" * (
            key(function) in INTERNAL
        )
        attributes = []
        if key(function) in COUNTED and not form.fills:
            if is_hidden:
                continue
            kind, parts, statements = counting(name, function, form)
        elif form.is_single and is_brief(function):
            kind, parts, statements = brief_body(function)
            attributes = ["[MethodImpl(MethodImplOptions.AggressiveInlining)]"]
        else:
            kind, parts, statements = body(function, form)
        declared = ", ".join(parts.required + parts.optional)
        if is_constructor(function):
            head = f"{kind}({declared})"
        elif is_property(function):
            head, statements = f"{kind} {name}", ["get", "{", *statements, "}"]
        else:
            head = f"{'static ' * bool(is_static)}{kind} {name}({declared})"
        access = "internal" if is_hidden else "public"
        yield from (
            "",
            *doc_of(function, form),
            *attributes,
            f"{access} {head}",
            "{",
            *statements,
            "}",
        )
