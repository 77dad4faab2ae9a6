"""Writes the enumerations, structs, delegates and exceptions that a C# game sees."""

from collections.abc import Iterator
from itertools import count

import dotnet_values as v
from dotnet_names import DOCS, local, member_name, pascal, spelt_out, summary, type_name
from model import NODES, TYPES, Node, Type, functions


def doc_of(node: Node) -> list[str]:
    return summary(DOCS.get(node.name) or node.doc or spelt_out(type_name(node)))


def error_codes() -> list[tuple[int, Node]]:
    """Each with C's status, of which 0 and 8 are no errors. .NET has its own for memory."""
    statuses = (status for status in count(1) if status != 8)
    codes = zip(statuses, TYPES["ErrorCode"].members, strict=False)
    return [(status, word) for status, word in codes if word.name != "out_of_memory"]


def enumeration(node: Node) -> Iterator[str]:
    name = type_name(node)
    yield from (*doc_of(node), f"public enum {name}", "{")
    for number, word in error_codes() if node.name == "ErrorCode" else enumerate(node.members):
        yield from (*summary(word.doc or spelt_out(word.name)), f"{pascal(word.name)} = {number},")
    yield "}"
    if not any(m.type == Type("set", Type(node.name)) for each in NODES for m in each.members):
        return
    yield from ("", *summary(f"Any number of `{name}`."), "[Flags]")
    yield from (f"public enum {name}Set : uint", "{", *summary("The empty set."), "Empty = 0,")
    for bit, word in enumerate(node.members):
        yield from (*summary(spelt_out(word.name)), f"{pascal(word.name)} = 1u << {bit},")
    yield "}"


def exceptions() -> Iterator[str]:
    # System has an OverflowException of its own.
    codes = [pascal(word.name) for _, word in error_codes()]
    names = {code: f"{'Cost' * (code == 'Overflow')}{code}Exception" for code in codes}
    for code, name in names.items():
        yield from summary(f"A refusal whose code is `ErrorCode.{code}`.")
        yield from (f"public sealed class {name} : GridwendException", "{")
        yield from (f"internal {name}(string message) : base(ErrorCode.{code}, message) {{ }}", "}")
        yield ""
    yield from ("public partial class GridwendException", "{")
    yield from (
        "internal static GridwendException Of(ErrorCode code, string message) => code switch",
        "{",
    )
    yield from (f"ErrorCode.{code} => new {name}(message)," for code, name in names.items())
    yield from ("_ => new GridwendException(code, message),", "};", "}")


def value_semantics(name: str, tests: list[str], hashed: list[str], text: str) -> Iterator[str]:
    code = "0"
    for each in hashed:
        code = f"({code} * -1521134295 + {each}.GetHashCode())"
    for line in (
        f"public readonly bool Equals({name} other) => {' && '.join(tests)};",
        f"public override readonly bool Equals(object? obj) => obj is {name} it && Equals(it);",
        f"public override readonly int GetHashCode() => unchecked({code});",
        f"public override readonly string ToString() => {text};",
    ):
        yield from ("/// <inheritdoc/>", line)
    for sign, word, negation in (("==", "equal", ""), ("!=", "unequal", "!")):
        yield from summary(f"Whether the two are {word}.")
        head = f"public static bool operator {sign}({name} left, {name} right)"
        yield f"{head} => {negation}left.Equals(right);"


def interpolated(text: str) -> str:
    return f'FormattableString.Invariant($"{text}")'


def identifier(node: Node) -> Iterator[str]:
    name = node.name
    yield from summary(f"Names one {spelt_out(name[:-2]).lower()} The default value names none.")
    yield from (f"public readonly partial struct {name} : IEquatable<{name}>", "{")
    yield from (
        *summary("The id as one number, for a game's own save."),
        "public readonly ulong Value;",
    )
    yield from (
        *summary("The id that has this `value`."),
        f"public {name}(ulong value) => Value = value;",
    )
    yield from value_semantics(name, ["Value == other.Value"], ["Value"], interpolated("{Value}"))
    yield "}"


def tuple_struct(node: Node) -> Iterator[str]:
    """Its bytes are those of C. A last member that is a floor may be left out."""
    name = type_name(node)
    members = [(v.public(m.type), pascal(m.name), local(m.name)) for m in node.members]
    fields = [field for _, field, _ in members]
    forms = [members] + [members[:-1]] * (fields[-1] == "Floor")
    yield from (*doc_of(node), f"public readonly partial struct {name} : IEquatable<{name}>", "{")
    for member, (kind, field, _) in zip(node.members, members, strict=True):
        yield from (*summary(member.doc or spelt_out(field)), f"public readonly {kind} {field};")
    declared = ", ".join(f"{kind} {given}{' = 0' * (f == 'Floor')}" for kind, f, given in members)
    yield from (*summary("Sets every member."), f"public {name}({declared})", "{")
    yield from (*(f"{field} = {given};" for _, field, given in members), "}")
    texts = []
    for form in forms:
        kinds, shown, given = (", ".join(column) for column in zip(*form, strict=True))
        items = ", ".join(f"value.Item{number + 1}" for number in range(len(form)))
        outs = ", ".join(f"out {kind} {each}" for kind, _, each in form)
        yield from summary("Converts a tuple.")
        yield f"public static implicit operator {name}(({kinds}) value) => new({items});"
        yield from summary("Takes it apart.")
        yield f"public void Deconstruct({outs}) => ({given}) = ({shown});"
        texts.append(interpolated(f"({', '.join(f'{{{field}}}' for _, field, _ in form)})"))
    text = "Floor != 0 ? " * (len(texts) > 1) + " : ".join(texts)
    yield from value_semantics(name, [f"{f} == other.{f}" for f in fields], fields, text)
    yield "}"


def is_reference(of: Type) -> bool:
    return of.kind in ("class", "callback", "list", *v.TEXT)


def field_type(member: Node) -> str:
    """A list takes an array or a `List<T>`."""
    of = member.type
    if of.item and of.name == "list":
        return f"IReadOnlyList<{v.public(of.item)}>"
    is_absent = of.kind in ("class", "callback") or (of.name == "File" and member.default is None)
    return v.public(of, member.name).rstrip("?") + "?" * (is_absent or v.is_nullable(of))


def unset_value(member: Node) -> str:
    """What a member is until it is set, if that is not all zeros."""
    of, default = member.type, None if member.is_required else member.default
    is_first_word = of.kind == "enum" and of.node and default == of.node.members[0].name
    if default and not is_first_word:
        return v.literal(of, default)
    if of.item and of.name == "list":
        return f"Array.Empty<{v.public(of.item)}>()"
    return '""' * (field_type(member) == "string")


def record_property(member: Node, owner: Node) -> Iterator[str]:
    """`default` and `new()` are all zeros, so null stands for a default that is not."""
    kind, name, unset = field_type(member), member_name(member, owner), unset_value(member)
    is_shown = not member.is_required and member.default and isinstance(member.default, int | str)
    shown = unset.removeprefix("Gridwend.") if member.type.kind == "enum" else unset
    note = f"The default is {shown}." * bool(is_shown and unset)
    yield from summary(member.doc or spelt_out(member.name), note)
    stored = f"_{local(member.name).lstrip('@')}"
    if not unset:
        yield f"public {kind} {name} {{ get; set; }}"
    elif kind.endswith("?"):
        getter = f"{stored}.IsSet ? {stored}.Value : {unset}"
        setter = f"{stored} = (true, value)"
        yield f"public {kind} {name} {{ readonly get => {getter}; set => {setter}; }}"
        yield f"private (bool IsSet, {kind} Value) {stored};"
    else:
        if unset.startswith("new[]"):
            shared, unset = f"Array.AsReadOnly({unset})", f"Usual{name}"
        getter = f"{stored} ?? {unset}"
        yield f"public {kind} {name} {{ readonly get => {getter}; set => {stored} = value; }}"
        yield f"private {kind}? {stored};"
        if unset == f"Usual{name}":
            yield f"private static readonly {kind} {unset} = {shared};"


def record_constructor(node: Node) -> Iterator[str]:
    """It takes the members that have no default, and then those whose default is a constant."""
    given = {m: "" for m in node.members if m.is_required}
    if not given:
        return
    for member in (m for m in node.members if not m.is_required):
        default = v.literal(member.type, member.default)
        if not default.startswith("new"):
            given[member] = f" = {default}" + "!" * (
                default == "default" and is_reference(member.type)
            )
    declared = ", ".join(f"{field_type(m)} {local(m.name)}{end}" for m, end in given.items())
    yield from (
        *summary("Sets the members."),
        f"public {type_name(node)}({declared}) : this()",
        "{",
    )
    yield from (f"this.{member_name(m, node)} = {local(m.name)};" for m in given)
    yield "}"


def record_struct(node: Node) -> Iterator[str]:
    name = type_name(node)
    is_hidden = any(f.name == "get_info" and f.type.node == node for f in functions("c"))
    access = "internal" if is_hidden else "public"
    yield from (*doc_of(node), f"{access} partial struct {name} : IEquatable<{name}>", "{")
    tests, hashed, shown = [], [], []
    for member in node.members:
        yield from record_property(member, node)
        field, is_list = member_name(member, node), member.type.name == "list"
        tests.append(
            f"{field}.SequenceEqual(other.{field})" if is_list else f"{field} == other.{field}"
        )
        hashed += [field] * (not is_reference(member.type))
        shown.append(
            f"{field} = [{{{field}.Count}} items]" if is_list else f"{field} = {{{field}}}"
        )
    yield from record_constructor(node)
    yield from value_semantics(
        name, tests, hashed, interpolated(f"{name} {{{{ {', '.join(shown)} }}}}")
    )
    yield "}"


def callback_result(node: Node) -> Node | None:
    """C's callback says whether it filled this. C#'s returns it, or null."""
    outs = [each for each in node.members if each.type.name == "Out"]
    return outs[0] if outs and node.type.name == "bool" else None


def delegate(node: Node) -> Iterator[str]:
    result, members = v.public(node.type), node.members
    if filled := callback_result(node):
        result = "byte[]?" if filled.type.core.name == "str" else f"{v.public(filled.type)}?"
        members = [each for each in members if each.type.name != "Out"]
    declared = (
        f"{'ref ' * (m.type.name == 'Out')}{v.public(m.type)} {local(m.name)}" for m in members
    )
    yield from (
        *doc_of(node),
        f"public delegate {result} {type_name(node)}({', '.join(declared)});",
    )


DECLARERS = {
    "enum": enumeration,
    "id": identifier,
    "tuple": tuple_struct,
    "record": record_struct,
    "callback": delegate,
}


def declarations(module: str) -> Iterator[str]:
    for node in TYPES.values():
        is_used = node.is_in("c") or node.name == "StepLengths"
        if node.module == module and node.kind in DECLARERS and is_used:
            yield from (*DECLARERS[node.kind](node), "")
