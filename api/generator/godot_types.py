"""How the description's types look in Godot, and their tables for bindings/godot/src/codec.hpp."""

import json
import re
from dataclasses import dataclass, field

import c_layout as c
from model import TYPES, Node, Type, functions, snake

#: The `Kind` of each type that is not a class, its name in GDScript, and that of a list of them.
KINDS = {
    "bool": ("boolean", "bool", "Array[bool]"),
    "i8": ("i8", "int", "PackedInt32Array"),
    "u8": ("u8", "int", "PackedByteArray"),
    "u16": ("u16", "int", "PackedInt32Array"),
    "int": ("i32", "int", "PackedInt32Array"),
    "Terrain": ("i32", "int", "PackedInt32Array"),
    "u32": ("u32", "int", "PackedInt64Array"),
    "long": ("i64", "int", "PackedInt64Array"),
    "u64": ("u64", "int", "PackedInt64Array"),
    "id": ("u64", "int", "PackedInt64Array"),
    "size": ("size", "int", "PackedInt64Array"),
    "float": ("f32", "float", "PackedFloat64Array"),
    "double": ("f64", "float", "PackedFloat64Array"),
    "Cost": ("cost", "float", "PackedFloat64Array"),
    "MinCost": ("min_cost", "float", "PackedFloat64Array"),
    "MaxCost": ("max_cost", "float", "PackedFloat64Array"),
    "Radius": ("radius", "Variant", "Array"),
    "Budget": ("budget", "Variant", "Array"),
    "OneFloor": ("one_floor", "Variant", "Array"),
    "str": ("text", "String", "Array[String]"),
    "File": ("file", "String", "Array[String]"),
    "enum": ("enumeration", "int", "PackedInt32Array"),
    "set": ("set", "Array", "Array"),
    "callback": ("callback", "Callable", "Array"),
    "Cell": ("cell", "Variant", "Array"),
    "Offset": ("offset", "Vector2i", "Array[Vector2i]"),
    "StepLengths": ("offset", "Vector2i", "Array[Vector2i]"),
    "Rect": ("rect", "Rect2i", "Array[Rect2i]"),
    "Point": ("point", "Vector2", "PackedVector2Array"),
    "Pixel": ("pixel", "Vector2", "PackedVector2Array"),
    "Arrow": ("arrow", "Vector2", "PackedVector2Array"),
}
#: The `Type` of variant.hpp for each of those names that a list needs.
VARIANTS = {
    "PackedByteArray": "bytes, Type::nil",
    "PackedInt32Array": "int32s, Type::nil",
    "PackedInt64Array": "int64s, Type::nil",
    "PackedFloat64Array": "float64s, Type::nil",
    "PackedVector2Array": "vector2s, Type::nil",
    "Array": "array, Type::nil",
    "Array[bool]": "array, Type::boolean",
    "Array[String]": "array, Type::string",
    "Array[Vector2i]": "array, Type::vector2i",
    "Array[Rect2i]": "array, Type::rect2i",
}
#: These take two slots in C, which lie as those of a `gw_offset` do.
PAIRS = ("StepLengths", "OneFloor")
#: What a script may give for a whole record, beyond the rule of `shorthand_of`.
FROM_LIST = {"Target": "any_of"}
MAPPINGS = ("Goal",)


def quoted(text: str) -> str:
    return json.dumps(text)


def prose(doc: str) -> str:
    """The description's words, as paragraphs for the editor's help."""
    text = "\n".join(" ".join(part.split()) for part in doc.split("\n\n"))
    return re.sub(r"\bNone\b", "null", text).replace("`capacity`", "`count`")


def struct_of(node: Node) -> Node:
    return TYPES.get(node.get("c", "shares"), node)


def class_name(node: Node | None) -> str:
    return "Gridwend" + (struct_of(node).name_in("js") if node else "")


def key_of(of: Type) -> str:
    return of.name if of.name in KINDS else of.kind


def is_record(of: Type) -> bool:
    return of.kind in ("record", "tuple") and of.name not in KINDS


def c_type(of: Type) -> str:
    if of.name in PAIRS:
        return "gw_offset"
    return "uint32_t" if of.name == "set" else c.declared(of)


def spelling(of: Type) -> str:
    """The type in GDScript of a result or a property."""
    if of.name == "bytes":
        return "PackedByteArray"
    if of.item and of.name in ("Ptr", "Mut", "Out"):
        return spelling(of.item)
    if of.item and of.name != "set":
        return list_spelling(of.item)
    if key_of(of) not in KINDS:
        return class_name(of.node)
    if of.optional and of.kind != "id" and of.name != "Cost":
        return "Variant"
    return f"Gridwend.{of.name}" if of.kind == "enum" else KINDS[key_of(of)][1]


def list_spelling(item: Type) -> str:
    if key_of(item) not in KINDS:
        return f"Array[{class_name(item.node)}]"
    return "Array" if spelling(item) == "Variant" else KINDS[key_of(item)][2]


def explained(of: Type) -> str:
    """What a parameter or a result that is declared as a Variant or an Array may be."""
    if of.item and of.name in ("list", "Each", "Array", "set"):
        return f"a list, each item {explained(of.item)}"
    core = of.core
    if is_record(core):
        return f"a [{class_name(core.node)}]"
    if core.kind == "enum":
        return f"a [enum Gridwend.{core.name}]"
    words = {"Cell": "a cell", "Budget": "an int", "Radius": "an int", "OneFloor": "an int"}
    name = spelling(core)
    text = words.get(core.name, f"{'an' if name == 'int' else 'a'} {name}")
    return text + " or null" * (of.optional or core.name in ("Budget", "Radius", "OneFloor"))


def shorthand_of(record: Node) -> Node | None:
    """A record with only one field that must be given may be given as that field's value."""
    required = [each for each in record.members if each.is_required]
    return required[0] if len(required) == 1 and record.members[0] == required[0] else None


def callback_definition(name: str, callback: Node, tables: "Tables") -> str:
    """The C function that puts the callback's question to a script."""
    inputs = [each for each in callback.members if each.type.name != "Out"]
    outputs = [each for each in callback.members if each.type.name == "Out"]
    values = [f"call.write({tables.codec(each.type)}, &{each.name})" for each in inputs]
    lines = ["Call& call = Call::current();"]
    out = outputs[0] if outputs else None
    if out and is_record(out.type.core):
        # The script changes the record that it is given, or returns the changes.
        lines.append(
            f"const Variant given = call.write({tables.codec(out.type.core)}, {out.name});"
        )
        values.append("given")
    lines.append(f"const Variant answer = call.ask({name}, {{{', '.join(values)}}});")
    if len(outputs) == 2:
        lines.append(f"return call.take_bytes(answer, {outputs[0].name}, {outputs[1].name});")
    elif out and is_record(out.type.core):
        codec = tables.codec(out.type.core)
        lines.append(f"call.take({codec}, answer.is_nil() ? given : answer, {out.name});")
    elif out:
        lines.append(f"return call.take({tables.codec(out.type.core)}, answer, {out.name});")
    elif callback.type.name == "bool":
        lines.append("return answer.is_true();")
    elif callback.type.name != "void":
        lines.append(f"{c.declared(callback.type)} result{{}};")
        lines += [f"call.take({tables.codec(callback.type)}, answer, &result);", "return result;"]
    parameters = c.parameter_list(callback).replace("void* user", "void*")
    return "\n".join(
        [f"static {c.declared(callback.type)} ask_{name}({parameters}) {{", *lines, "}"]
    )


@dataclass
class Tables:
    """The codecs and the records that the calls have needed, each after those that it needs."""

    codecs: list[str] = field(default_factory=list)
    records: list[str] = field(default_factory=list)
    definitions: list[str] = field(default_factory=list)

    def codec(self, of: Type, slot: str = "") -> str:
        """The name of the type's codec. A callback has one for each `slot` that holds it."""
        node = of.core.node
        stem = snake(struct_of(node).name if node and of.kind != "id" else key_of(of))
        stem = {"set": f"{stem}_set", "callback": f"{slot}_{stem}"}.get(key_of(of), stem)
        name = f"{'optional_' * of.optional}{stem}_codec"
        if name in self.codecs:
            return name
        kind = KINDS.get(key_of(of), ("handle" if of.kind == "class" else "record",))[0]
        container = VARIANTS.get(list_spelling(of), "array, Type::object")
        detail = ""
        if node and node.kind == "enum":
            detail = f", {quoted(','.join(word.name for word in node.members))}"
        elif node and kind == "record":
            detail = f", nullptr, &{self.record(struct_of(node))}"
        elif node and kind == "handle":
            detail = f", nullptr, nullptr, &{snake(node.name)}_type"
        elif node and kind == "callback":
            self.definitions.append(callback_definition(name, node, self))
            detail = f", nullptr, nullptr, nullptr, reinterpret_cast<void (*)()>(ask_{name})"
        self.codecs.append(name)
        self.definitions.append(
            f"const Codec {name}{{Kind::{kind}, sizeof({c_type(of)}), "
            f"{json.dumps(of.optional)}, Type::{container}{detail}}};"
        )
        return name

    def record(self, node: Node) -> str:
        name, struct = f"{snake(node.name)}_record", f"gw_{c.short_name(node)}"
        if name in self.records:
            return name
        rows = [self._field(struct, each) for each in node.members]
        shorthand = f"{name}_fields" if shorthand_of(node) else "nullptr"
        has_defaults = node.kind == "record" and node.has_defaults
        defaults = f"[](void* to) {{ {struct}_defaults(static_cast<{struct}*>(to)); }}"
        is_listed = any(each.type.item and each.type.core.node == node for each in functions("c"))
        parts = [
            quoted(class_name(node)),
            f"sizeof({struct})",
            json.dumps(has_defaults and not is_listed),
            quoted(prose(node.doc or f"A record of gridwend's: `{node.name}`.")),
            f"{name}_fields",
            defaults if has_defaults else "nullptr",
            shorthand,
            FROM_LIST.get(node.name, "nullptr"),
            json.dumps(bool(node.get("py", "mapping")) or node.name in MAPPINGS),
        ]
        self.records.append(name)
        self.definitions.append(f"static const Field {name}_fields[] = {{{', '.join(rows)}}};")
        self.definitions.append(f"static RecordType {name}{{{', '.join(parts)}}};")
        return name

    def _field(self, struct: str, member: Node) -> str:
        of, slot = member.type, c.slots_of(member, is_field=True)[0]
        form = {"in": "pointer", "array": "list"}.get(slot.role, "value")
        item = of if form == "value" else of.item or of.plain
        spelt = spelling(of)
        doc = prose(member.doc)
        if spelt in ("Variant", "Array"):
            doc = f"{doc} It is {explained(of)}.".strip()
        is_required = member.is_required and not of.optional
        return (
            f"{{{quoted(member.name)}, offsetof({struct}, {slot.name}), Field::Form::{form}, "
            f"{self.codec(item, member.name)}, {json.dumps(is_required)}, {quoted(spelt)}, "
            f"{quoted(doc)}}}"
        )
