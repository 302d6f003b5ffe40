"""Reading what the fields of `specs` declare: for forms, for references and for translation."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct, inspect

S = TypeVar("S", bound=Struct)
Kind = Literal["int", "float", "bool", "text", "choice", "slug", "picture", "list", "pair", "part"]


@dataclass(frozen=True)
class Field:
    """`title`, `help` and the labels are English, marked for translation."""

    kind: Kind
    name: str = ""
    title: str = ""
    help: str = ""
    required: bool = False
    default: Any = None
    """As JSON's types."""
    low: float | None = None
    high: float | None = None
    """These two bound a number, or the length of a text or a list."""
    labels: dict[str, str] | None = None
    source: str = ""
    """The table that a slug is in, or a picture's folder."""
    translated: bool = False
    only_if: tuple[str, tuple[str, ...]] | None = None
    inner: tuple["Field", ...] = ()
    """A list's one kind of element, a pair's two, or a part's fields."""


@cache
def fields_of(struct: type[Struct]) -> tuple[Field, ...]:
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    return tuple(
        replace(
            _describe(it.type),
            name=it.name,
            required=it.required,
            default=None if it.default is msgspec.NODEFAULT else msgspec.to_builtins(it.default),
        )
        for it in info.fields
    )


def references(value: Struct) -> Iterator[tuple[str, str]]:
    """Each table and slug that it names, however deep."""
    return ((field.source, it) for field, it in _leaves(value) if field.kind == "slug" and it)


def pictures(value: Struct) -> Iterator[tuple[str, str]]:
    """Each folder and picture that it names."""
    return ((field.source, it) for field, it in _leaves(value) if field.kind == "picture" and it)


def texts(value: Struct) -> Iterator[str]:
    """What players read in it, but for a spec's `name` and `text`."""
    return (it for field, it in _leaves(value) if field.translated and it)


def rewritten(value: S, rewrite: Callable[[Field, Any], Any]) -> S:
    """A copy in which each plain value, however deep, is what `rewrite` makes of it."""

    def copy(it: Any, field: Field) -> Any:
        if isinstance(it, Struct):
            return rewritten(it, rewrite)
        if isinstance(it, tuple):
            return tuple(copy(element, field.inner[0]) for element in it)
        return rewrite(field, it)

    fields = fields_of(type(value))
    return msgspec.structs.replace(
        value, **{it.name: copy(getattr(value, it.name), it) for it in fields}
    )


def _leaves(value: Any, field: Field | None = None) -> Iterator[tuple[Field, Any]]:
    if isinstance(value, Struct):
        for it in fields_of(type(value)):
            yield from _leaves(getattr(value, it.name), it)
    elif field and isinstance(value, tuple):
        for element in value:
            yield from _leaves(element, field.inner[0])
    elif field:
        yield field, value


def _describe(info: inspect.Type) -> Field:
    if isinstance(info, inspect.Metadata):
        schema, extra, field = info.extra_json_schema or {}, info.extra or {}, _describe(info.type)
        kind: Kind = (
            "slug" if "refers" in extra else "picture" if "picture" in extra else field.kind
        )
        return replace(
            field,
            kind=kind,
            title=schema.get("title", ""),
            help=schema.get("description", ""),
            labels=extra.get("labels"),
            source=extra.get("refers") or extra.get("picture", field.source),
            translated="translated" in extra or field.translated,
            only_if=extra.get("only_if"),
        )
    match info:
        case inspect.IntType() | inspect.FloatType():
            high = info.le if info.lt is None else info.lt - 1
            return Field(
                "int" if isinstance(info, inspect.IntType) else "float", low=info.ge, high=high
            )
        case inspect.BoolType():
            return Field("bool")
        case inspect.StrType():
            return Field("text", high=info.max_length)
        case inspect.LiteralType():
            return Field("choice")
        case inspect.VarTupleType():
            inner = (_describe(info.item_type),)
            return Field("list", low=info.min_length, high=info.max_length, inner=inner)
        case inspect.TupleType():
            return Field("pair", inner=tuple(map(_describe, info.item_types)))
        case inspect.StructType():
            return Field("part", inner=fields_of(info.cls))
        case inspect.UnionType():  # Literals joined together, or something optional.
            return _describe(info.types[0])
    raise TypeError(f"no form can edit {info}")
