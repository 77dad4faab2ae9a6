"""Writes the inside of the C# package: C's structs and functions, and the way in for callbacks."""

from collections.abc import Iterator

import c_layout as c
import dotnet_values as v
from dotnet_names import escaped, member_name, type_name
from dotnet_types import callback_result
from model import NOTHING, Node, Type, functions, nodes

IMPORT = "[DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true{})]"


def parameter_list(function: Node) -> str:
    return ", ".join(f"{v.slot_type(s)} {escaped(s.name)}" for s in c.parameters_of(function))


def is_brief(function: Node) -> bool:
    """Whether a call for one item is so short that the garbage collector can wait for it."""
    is_plain = [v.is_same(each.type) for each in function.members] == [True]
    return bool(function.get("c", "batch")) and function.mode == "const" and is_plain


def imports() -> Iterator[str]:
    for node in nodes("c", "class"):
        if not node.get("c", "handle"):
            yield IMPORT.format("")
            yield f"internal static extern void gw_{c.short_name(node)}_free(IntPtr handle);"
    for each in functions("c"):
        name = f"gw_{c.symbol(each)}"
        yield from (
            IMPORT.format(""),
            f"internal static extern int {name}({parameter_list(each)});",
        )
        if is_brief(each):
            yield from ("#if NET", "[SuppressGCTransition]", "#endif")
            yield IMPORT.format(f', EntryPoint = "{name}"')
            yield f"internal static extern int {name}_briefly({parameter_list(each)});"


def records_in(types: list[Type]) -> list[Node]:
    """The records that these types hold, at any depth."""
    found: dict[Node, None] = {}
    for of in types:
        if of.core.node and of.core.kind == "record":
            inside = records_in([member.type for member in of.core.node.members])
            found |= dict.fromkeys([of.core.node, *inside])
    return list(found)


def mirror(node: Node) -> Iterator[str]:
    yield "[StructLayout(LayoutKind.Sequential)]"
    yield from (f"internal struct gw_{c.short_name(node)}", "{")
    yield from (f"public {v.slot_type(s)} {escaped(s.name)};" for s in c.fields_of(node))
    yield "}"


def writer(node: Node) -> Iterator[str]:
    mirrored = v.native(Type(node.name))
    yield from (
        f"internal static {mirrored} ToC(NativeCall call, in {type_name(node)} value) => new()",
        "{",
    )
    for member in node.members:
        values = v.slots_to_c(member, f"value.{member_name(member, node)}", is_field=True)
        for slot, value in zip(c.slots_of(member, is_field=True), values, strict=True):
            yield f"{escaped(slot.name)} = {value},"
    yield from ["has_defaults = 1,"] * (node.base == "Options")
    yield "};"


def reader(node: Node) -> Iterator[str]:
    name = type_name(node)
    yield from (
        f"internal static {name} To{name}(in {v.native(Type(node.name))} value) => new()",
        "{",
    )
    for member in node.members:
        # C leaves these out of a result.
        if not (c.is_pointer(member, True) or member.type.core.kind in ("class", "callback")):
            values = [f"value.{escaped(slot.name)}" for slot in c.slots_of(member, is_field=True)]
            yield f"{member_name(member, node)} = {v.slots_from_c(member, values)},"
    yield "};"


def structs() -> Iterator[str]:
    for node in nodes("c", "record"):
        if not node.get("c", "shares"):
            yield from mirror(node)
    given = [m.type for each in functions("c") for m in each.members]
    shown = [m.type for each in nodes("c", "callback") for m in each.members]
    for node in records_in([of for of in given if of.name != "Out"] + shown):
        yield from writer(node)
    results = [each.type for each in functions("c")] + [of for of in given if of.name == "Out"]
    for node in records_in(results + shown):
        yield from reader(node)


def relay(slot: int, node: Node) -> Iterator[str]:
    """The statements that run the game's delegate and give C its answer."""
    filled, given, after = callback_result(node), [], []
    for member in node.members:
        name, of = escaped(member.name), v.inner(member.type)
        if member.type.name != "Out":
            given.append(v.from_c(of, name))
        elif not filled:
            yield f"var c_{member.name} = {v.from_c(of, f'*{name}')};"
            given.append(f"ref c_{member.name}")
            after.append(f"*{name} = {v.to_c(of, f'c_{member.name}', name)};")
    run = f"call.Registered<{type_name(node)}>({slot})({', '.join(given)})"
    if filled:
        yield f"if ({run} is not {{ }} answer) return 0;"
        if filled.type.core.name == "str":
            yield f"*{node.members[-1].name} = (nuint)answer.Length;"
            yield f"*{filled.name} = call.Bytes(answer);"
        else:
            yield f"*{filled.name} = {v.to_c(v.inner(filled.type), 'answer', filled.name)};"
        yield "return 1;"
    elif node.type == NOTHING:
        yield from (f"{run};", *after)
    else:
        yield from (
            f"var answer = {run};",
            *after,
            f"return {v.to_c(node.type, 'answer', 'answer')};",
        )


def entry_point(slot: int, node: Node) -> Iterator[str]:
    """A static method, since ahead-of-time compilers can give C no other kind."""
    result, name, declared = v.native(node.type), f"Enter{slot}", parameter_list(node)
    types = ", ".join([*map(v.slot_type, c.parameters_of(node)), result])
    # After an exception the answer is the one that ends a search soonest: no, or forbidden.
    refusal = {"void": "return;", "bool": "return 0;"}.get(node.type.name, "return -1;")
    pointer = f"internal static readonly IntPtr Pointer{slot}"
    yield from ("#if NET", f"{pointer} = (IntPtr)(delegate* unmanaged[Cdecl]<{types}>)&{name};")
    yield from ("[UnmanagedCallersOnly(CallConvs = new[] { typeof(CallConvCdecl) })]", "#else")
    yield "[UnmanagedFunctionPointer(CallingConvention.Cdecl)]"
    yield f"private delegate {result} Signature{slot}({declared});"
    yield f"private static readonly Signature{slot} Rooted{slot} = {name};"
    yield f"{pointer} = Marshal.GetFunctionPointerForDelegate(Rooted{slot});"
    yield from (f"[MonoPInvokeCallback(typeof(Signature{slot}))]", "#endif")
    yield from (f"private static {result} {name}({declared})", "{")
    yield from ("NativeCall call = NativeCall.Innermost;", f"if (call.HasFailed) {refusal}")
    yield from ("try", "{", *relay(slot, node), "}")
    yield from ("catch (Exception error)", "{", "call.Fail(error);", refusal, "}", "}")


def declarations() -> Iterator[str]:
    yield from ("internal static unsafe partial class Native", "{", *structs(), *imports(), "}", "")
    yield from ("internal static unsafe class Callbacks", "{")
    yield f"internal const int Count = {len(v.callbacks())};"
    for slot, (name, node) in enumerate(v.callbacks()):
        yield from ("", f"// {name}", *entry_point(slot, node))
    yield "}"
