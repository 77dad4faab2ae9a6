"""Reads the description, api/*.api, into a tree of nodes. docs/extending.md has its rules."""

import ast
import inspect
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
#: In the order of their dependencies.
MODULES = ("grid", "spatial", "world", "sight", "field", "path", "turns", "crowd", "pursuit", "io")
LANGUAGES = ("c", "py", "js")
BANNER = "This file is generated from api/ by scripts/generate. Do not edit it."

#: Each trait, and the words that it takes.
TRAITS = {
    "c": "batch call getters hand handle missing name object order pointer repeatable room shares",
    "py": "after base call floors getter hand holder keywords mapping name omits positional "
    "required type unit without",
    "js": "chains extended getter hand more name object then type whole",
    "cpp": "omits overloads",
    **dict.fromkeys(("callback", "covers", "fills", "getter", "io", "keeps", "only"), ""),
    **dict.fromkeys(("slow", "text"), ""),
}

#: Each built-in type in C++, C, Python and TypeScript, and its codec in bindings/web/src.
SCALARS = {
    "bool": ("bool", "gw_bool", "bool", "boolean", "bool"),
    "char": ("char", "char", "str", "number", "text"),
    "i8": ("std::int8_t", "int8_t", "int", "number", "uint8"),
    "u8": ("std::uint8_t", "uint8_t", "int", "number", "uint8"),
    "u16": ("std::uint16_t", "uint16_t", "int", "number", "uint16"),
    "int": ("int", "int32_t", "int", "number", "int32"),
    "u32": ("std::uint32_t", "uint32_t", "int", "number", "uint32"),
    "long": ("std::int64_t", "int64_t", "int", "number", "int64"),
    "u64": ("std::uint64_t", "uint64_t", "int", "number", "int64"),
    "size": ("std::size_t", "size_t", "int", "number", "uint32"),
    "Length": ("std::size_t", "size_t", "int", "number", "uint32"),
    "float": ("float", "float", "float", "number", "float"),
    "double": ("double", "double", "float", "number", "double"),
    "str": ("std::string", "const char*", "str", "string", "text"),
    "bytes": ("std::vector<std::uint8_t>", "gw_bytes", "bytes", "Uint8Array", "bytes"),
    "File": ("std::filesystem::path", "const char*", "pathlib.Path", "string", "text"),
    "Terrain": ("Terrain", "int32_t", "int", "number", "int32"),
    "Radius": ("int", "int32_t", "int | None", "number", "int32"),
    "Budget": ("Work", "int64_t", "int | None", "number", "budget"),
    "Cost": ("Cost", "gw_cost", "float", "number", "cost"),
    "MinCost": ("Cost", "gw_cost", "float", "number", "minCost"),
    "MaxCost": ("Cost", "gw_cost", "float", "number", "maxCost"),
    "OneFloor": ("std::optional<int>", "int32_t", "int | None", "number", "int32"),
}
CONTAINERS = ("list", "set", "Each", "Array", "Buffer", "Out", "Mut", "Ptr")
#: The default of what has none.
REQUIRED: Any = object()

Traits = dict[str, dict[str, Any]]


class DescriptionError(Exception):
    """A mistake in the description."""


@dataclass(frozen=True)
class Type:
    """A name, a container of `item`, or with `is_native` a type in Python's own words."""

    name: str
    item: "Type | None" = None
    optional: bool = False
    is_native: bool = False

    @property
    def plain(self) -> "Type":
        return replace(self, optional=False)

    @property
    def core(self) -> "Type":
        return self.item.core if self.item else self.plain

    @property
    def node(self) -> "Node | None":
        return None if self.is_native else TYPES.get(self.name)

    @property
    def kind(self) -> str:
        return self.node.kind if self.node else "native" if self.is_native else self.name

    @property
    def cpp(self) -> str:
        name = SCALARS[self.name][0] if self.name in SCALARS else self.name
        if self.item:
            forms = {"Ptr": "const {}*", "Mut": "{}", "Out": "{}&"}
            name = forms.get(self.name, "std::vector<{}>").format(self.item.cpp)
        elif self.node:
            name = self.node.cpp or name
        return f"std::optional<{name}>" if self.optional else name


NOTHING = Type("void")


@dataclass(eq=False)
class Node:
    """One entry, such as an enum, a record, a class or a function, or a part of one."""

    kind: str
    name: str
    module: str
    traits: Traits
    doc: str = ""
    type: Type = NOTHING
    default: Any = REQUIRED
    members: list["Node"] = field(default_factory=list)
    owner: "Node | None" = None
    base: str = ""
    #: Of a function: "", "const" or "mut". Of a parameter: "", "keyword" or "options".
    mode: str = ""

    def get(self, trait: str, word: str = "", otherwise: Any = None) -> Any:
        return self.traits.get(trait, {}).get(word, otherwise)

    def words(self, trait: str, word: str = "") -> list[str]:
        return str(self.get(trait, word) or "").split()

    def has(self, trait: str) -> bool:
        return trait in self.traits

    def is_in(self, language: str) -> bool:
        here = language in (self.words("only") or LANGUAGES)
        return here and (self.owner is None or self.owner.is_in(language))

    def is_by_hand(self, language: str) -> bool:
        return bool(self.get(language, "hand") or (self.owner and self.owner.get(language, "hand")))

    def name_in(self, language: str) -> str:
        return str(self.get(language, "name", self.name))

    @property
    def cpp(self) -> str | None:
        """The C++ name of a type, or None for one that only the bindings have."""
        name: str | None = self.get("cpp", "", self.name)
        return name

    @property
    def is_required(self) -> bool:
        return self.default is REQUIRED

    @property
    def world(self) -> "Node | None":
        """Of a function: the parameter that is a world."""
        return next((each for each in self.members if each.type.core.name == "World"), None)

    @property
    def is_copy(self) -> bool:
        """Whether a method makes a copy of its object, or makes its object a copy of another."""
        types = [self.type, *(each.type for each in self.members[:1])]
        return bool(self.owner and self.mode and Type(self.owner.name) in types)

    @property
    def object_lists(self) -> list["Node"]:
        """Of a function: the parameters that are lists of objects."""
        return [m for m in self.members if m.type.name == "list" and m.type.core.kind == "class"]

    @property
    def has_defaults(self) -> bool:
        return not all(member.is_required for member in self.members)

    @property
    def signature(self) -> str:
        """Of a callback, in C++."""
        return f"{self.type.cpp}({', '.join(each.type.cpp for each in self.members)})"

    def expression(self, language: str) -> str:
        """The C++ that a function evaluates: by default, its namesake."""
        if given := self.get(language, "call") or self.get("cpp"):
            return str(given)
        arguments = [each.name for each in self.members] + ["out"] * self.has("fills")
        callee = f"self.{self.name}" if self.mode else self.name
        if self.owner and not self.mode:
            callee = self.owner.name + ("" if self.name == "__init__" else f"::{self.name}")
        return f"{callee}({', '.join(arguments)})"


TYPES: dict[str, Node] = {}
NODES: list[Node] = []


def snake(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()


def camel(name: str) -> str:
    return re.sub(r"_(.)", lambda match: match[1].upper(), name)


def nodes(language: str, *kinds: str) -> list[Node]:
    return [node for node in NODES if node.kind in kinds and node.is_in(language)]


def functions(language: str) -> Iterator[Node]:
    for node in nodes(language, "function", "class"):
        yield from (
            each
            for each in (node.members if node.kind == "class" else [node])
            if each.is_in(language)
        )


def _traits(expressions: list[ast.expr], inherited: Traits) -> Traits:
    traits = {name: dict(words) for name, words in inherited.items()}
    pending = list(expressions)
    while pending:
        match pending.pop():
            case ast.BinOp(left, ast.MatMult(), right):
                pending += [left, right]
            case ast.Name(name) if name in TRAITS:
                traits.setdefault(name, {})
            case ast.Call(ast.Name(name), arguments, keywords) if name in TRAITS:
                words = {each.arg or "": ast.literal_eval(each.value) for each in keywords}
                for each in arguments:
                    is_flag = isinstance(each, ast.Name)
                    words[ast.unparse(each) * is_flag] = is_flag or ast.literal_eval(each)
                if unknown := words.keys() - {"", *TRAITS[name].split()}:
                    raise DescriptionError(f"the trait {name} takes no {', '.join(unknown)}")
                traits.setdefault(name, {}).update(words)
            case other:
                raise DescriptionError(f"line {other.lineno}: {ast.unparse(other)} is no trait")
    return traits


def _type(expression: ast.expr | None) -> Type:
    match expression:
        case None:
            return NOTHING
        case ast.Name(name):
            return Type(name)
        case ast.Constant(str(text)):
            return Type(text, is_native=True)
        case ast.Subscript(ast.Name(name), item) if name in CONTAINERS:
            return Type(name, _type(item))
        case ast.BinOp(left, ast.BitOr(), ast.Constant(None)):
            return replace(_type(left), optional=True)
    raise DescriptionError(f"line {expression.lineno}: {ast.unparse(expression)} is no type")


def _variable(name: str, annotation: ast.expr | None, default: ast.expr | None, of: Node) -> Node:
    traits: Traits = {}
    if isinstance(annotation, ast.BinOp) and isinstance(annotation.op, ast.MatMult):
        traits, annotation = _traits([annotation.right], {}), annotation.left
    value = ast.literal_eval(default) if default else REQUIRED
    variable = Node("variable", name.rstrip("_"), of.module, traits, "", _type(annotation), value)
    of.members.append(variable)
    return variable


def _function(source: ast.FunctionDef, module: str, traits: Traits, owner: Node | None) -> Node:
    kind = "callback" if "callback" in traits else "function"
    doc = ast.get_docstring(source) or ""
    node = Node(kind, source.name, module, traits, doc, _type(source.returns), owner=owner)
    given = source.args
    defaults = [None] * (len(given.args) - len(given.defaults)) + given.defaults
    for each, default in zip(given.args, defaults, strict=True):
        if each.arg == "self":
            node.mode = "mut" if each.annotation else "const"
        else:
            _variable(each.arg, each.annotation, default, node)
    for each, default in zip(given.kwonlyargs, given.kw_defaults, strict=True):
        _variable(each.arg, each.annotation, default, node).mode = "keyword"
    if given.kwarg:
        empty = ast.Dict([], [])
        _variable(given.kwarg.arg, given.kwarg.annotation, empty, node).mode = "options"
    return node


def _class(source: ast.ClassDef, module: str, traits: Traits) -> Node:
    base = ast.unparse(source.bases[0])
    kind = base.lower() if base in ("Enum", "Tuple", "Class") else "record"
    node = Node(kind, source.name, module, traits, ast.get_docstring(source) or "", base=base)
    node.members += TYPES[base].members if base in TYPES else []
    _statements(source.body[bool(node.doc) :], module, {}, node)
    return node


def _statements(body: list[ast.stmt], module: str, traits: Traits, owner: Node | None) -> None:
    found = owner.members if owner else NODES
    for statement in body:
        match statement:
            case ast.With(items, inner):
                _statements(inner, module, _traits([i.context_expr for i in items], traits), owner)
            case ast.ClassDef(name, decorator_list=decorators):
                found.append(_class(statement, module, _traits(decorators, traits)))
                TYPES[name] = found[-1]
            case ast.FunctionDef(name, decorator_list=decorators):
                found.append(_function(statement, module, _traits(decorators, traits), owner))
                if found[-1].kind == "callback":
                    TYPES[name] = found[-1]
            case ast.AnnAssign(ast.Name(name), annotation, default) if owner:
                _variable(name, annotation, default, owner)
            case ast.AnnAssign(ast.Name(name), annotation, ast.expr() as value):
                number = ast.literal_eval(value)
                found.append(Node("constant", name, module, traits, "", _type(annotation), number))
            case ast.Expr(ast.Constant(str(doc))):
                found[-1].doc = inspect.cleandoc(doc)
            case ast.Expr(ast.Tuple() | ast.Name() as names) if owner:
                found += [
                    Node("word", n, module, {}) for n in re.findall(r"\w+", ast.unparse(names))
                ]
            case ast.Assign(names, ast.Name("Id")):
                TYPES.update({n: Node("id", n, module, {}) for n in map(ast.unparse, names)})
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("python"), arguments)):
                text, doc, *_ = *map(ast.literal_eval, arguments), ""
                found.append(Node("alias", name, module, {}, doc, Type(text, is_native=True)))
            case ast.Expr(ast.Call(ast.Name("omit"), arguments)):
                omitted, languages, *_ = *map(ast.literal_eval, arguments), ""
                found += [
                    Node("omit", n, module, {"only": {"": languages}}) for n in omitted.split()
                ]
            case _:
                raise DescriptionError(f"api/{module}.api:{statement.lineno}: this is no entry")


def _check_types(node: Node) -> None:
    core = node.type.core
    if not (core.node or core.is_native or core.name in SCALARS or core == NOTHING):
        raise DescriptionError(
            f"api/{node.module}.api: {node.name} has no such type as {core.name}"
        )
    for member in node.members:
        _check_types(member)


def read() -> None:
    for module in MODULES:
        path = ROOT / f"api/{module}.api"
        tree = ast.parse(path.read_text(), path)
        NODES.append(Node("module", module, module, {}, ast.get_docstring(tree) or ""))
        _statements(tree.body[1:], module, {}, None)
    for node in NODES:
        _check_types(node)
