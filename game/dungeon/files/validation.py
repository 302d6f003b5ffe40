"""Explaining why data does not fit a struct. msgspec stops at the first mistake, in English."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct, inspect

from game.core.words import gettext_noop as _
from game.dungeon.files.reading import excerpt
from game.dungeon.rules.campaigns import triggers
from game.dungeon.rules.campaigns.findings import Finding, nearest
from game.dungeon.rules.specs import SLUG, SLUG_OR_BLANK, BadField, Spec

Path = tuple[str | int, ...]
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_UNKNOWN_FIELD = _("There is no field “%(word)s” here.")
_UNKNOWN_IN: dict[type, str] = {
    triggers.Action: _("There is no action “%(word)s”."),
    triggers.Condition: _("There is no condition “%(word)s”."),
    triggers.When: _("There is no occasion “%(word)s”."),
}
_type_info = cache(inspect.type_info)


class Mistake(NamedTuple):
    path: Path
    finding: Finding


def mistakes(data: Any, shape: Any, strict: bool = True, at: Path = ()) -> Iterator[Mistake]:
    """Lazily. Without `strict`, a number or a truth value may be given as text."""
    return _Validator(strict).check(data, _type_info(shape), at)


def mistake(path: Path, template: str, **params: object) -> Mistake:
    return Mistake(path, Finding("mistake", template, params, path=spelled(path)))


def unknown(path: Path, template: str, word: object, known: Collection[str]) -> Mistake:
    """With the nearest known word, or else with all of them."""
    near, params = nearest(shown(word), known), {"word": shown(word)}
    finding = Finding(
        "unknown", template, params, path=spelled(path), nearest=near, known=tuple(known)
    )
    return Mistake(path, finding)


def spelled(path: Path) -> str:
    """Such as `triggers[2].then[0]`."""
    parts = (
        f"[{it}]" if isinstance(it, int) else f".{it}" if re.match(SLUG, it) else f'."{shown(it)}"'
        for it in path
    )
    return "".join(parts).removeprefix(".")


def shown(value: object) -> str:
    if isinstance(value, dict | list | tuple):
        return "{…}" if isinstance(value, dict) else "[…]"
    if isinstance(value, int) and value.bit_length() > 200:  # Python refuses to print a huge one.
        return "…"
    return (
        "" if value is None else excerpt(str(value).lower() if type(value) is bool else f"{value}")
    )


class _Validator:
    def __init__(self, strict: bool) -> None:
        self._strict = strict

    def check(self, value: Any, info: inspect.Type, path: Path) -> Iterator[Mistake]:
        match info:
            case inspect.Metadata():
                return self.check(value, info.type, path)
            case inspect.UnionType():
                return self._union(value, info, path)
            case inspect.StructType():
                return self._struct(value, info, path)
            case inspect.DictType():
                return self._table(value, info, path)
            case inspect.VarTupleType() | inspect.TupleType():
                return self._list(value, info, path)
            case inspect.StrType():
                return _text(value, info, path)
            case inspect.LiteralType():
                return _choice(value, info.values, path)
            case inspect.IntType() | inspect.FloatType() | inspect.BoolType():
                return self._number(value, info, path)
        raise TypeError(f"cannot validate {info}")

    def _union(self, value: Any, info: inspect.UnionType, path: Path) -> Iterator[Mistake]:
        """Something optional, words joined together, or structs that a `type` tells apart."""
        if value is None and info.includes_none:
            return
        tagged = {str(it.tag): it for it in info.types if isinstance(it, inspect.StructType)}
        words = [w for it in info.types if isinstance(it, inspect.LiteralType) for w in it.values]
        if words:
            yield from _choice(value, words, path)
        elif len(tagged) < 2 or not isinstance(value, dict):
            yield from self.check(value, info.types[0], path)
        elif "type" not in value:
            yield mistake(path, _("The field “%(word)s” is missing."), word="type")
        elif struct := tagged.get(shown(value["type"])):
            yield from self._struct(value, struct, path)
        else:
            yield unknown(path, _("There is no type of thing “%(word)s”."), value["type"], tagged)

    def _struct(self, value: Any, info: inspect.StructType, path: Path) -> Iterator[Mistake]:
        if not isinstance(value, dict):
            yield _no_table(value, path)
            return
        sound = True
        for found in self._fields(value, info, path):
            sound = False
            yield found
        if sound and hasattr(info.cls, "__post_init__"):
            try:
                msgspec.convert(_with_slugs(value, info), info.cls, strict=self._strict)
            except msgspec.ValidationError as error:
                if not isinstance(bad := error.__cause__, BadField):
                    raise
                yield mistake((*path, bad.field) if bad.field else path, str(bad))

    def _fields(
        self, value: dict[Any, Any], info: inspect.StructType, path: Path
    ) -> Iterator[Mistake]:
        fields, meant = {it.encode_name: it for it in info.fields}, set()
        for name, it in value.items():
            if name == "name" and name in fields and isinstance(it, str) and not it.strip():
                yield mistake((*path, name), _("This cannot be empty."))
            elif name in fields:
                yield from self.check(it, fields[name].type, (*path, name))
            elif name != info.tag_field:
                found = unknown(path, _UNKNOWN_IN.get(info.cls, _UNKNOWN_FIELD), name, fields)
                meant.add(found.finding.nearest)
                yield found
        for name, field in fields.items():
            if field.required and name not in value and name not in meant:
                yield mistake(path, _("The field “%(word)s” is missing."), word=name)

    def _table(self, value: Any, info: inspect.DictType, path: Path) -> Iterator[Mistake]:
        if not isinstance(value, dict):
            yield _no_table(value, path)
        elif found := _count(value, info.min_length, info.max_length, path):
            yield found
        else:
            for key, it in value.items():
                if bad_key := list(self.check(key, info.key_type, path)):
                    yield from bad_key
                    continue
                if _holds_specs(info) and isinstance(it, dict):
                    if it.get("slug", key) != key:
                        template = _("Leave this out. The slug is the table’s name, “%(word)s”.")
                        yield mistake((*path, key, "slug"), template, word=key)
                    it = it | {"slug": key}
                yield from self.check(it, info.value_type, (*path, key))

    def _list(
        self, value: Any, info: inspect.VarTupleType | inspect.TupleType, path: Path
    ) -> Iterator[Mistake]:
        if not isinstance(value, list | tuple):
            template = _("This needs a list in square brackets, not “%(word)s”.")
            yield mistake(path, template, word=shown(value))
        elif isinstance(info, inspect.TupleType):
            if len(value) != len(info.item_types):
                yield mistake(path, _("This needs two numbers, such as [1, 3]."))
            else:
                for number, inner in enumerate(info.item_types):
                    yield from self.check(value[number], inner, (*path, number))
        elif found := _count(value, info.min_length, info.max_length, path):
            yield found
        else:
            for number, it in enumerate(value):
                yield from self.check(it, info.item_type, (*path, number))

    def _number(
        self, value: Any, info: inspect.IntType | inspect.FloatType | inspect.BoolType, path: Path
    ) -> Iterator[Mistake]:
        if _fits(value, info, self._strict):
            return
        if isinstance(value, str) and _fits(value, info, strict=False):
            yield mistake(path, _("Write %(word)s without quotes."), word=shown(value))
        elif isinstance(info, inspect.BoolType):
            yield mistake(path, _("This needs true or false, not “%(word)s”."), word=shown(value))
        else:
            template = (
                _("This needs a whole number from %(low)s to %(high)s, not “%(word)s”.")
                if isinstance(info, inspect.IntType)
                else _("This needs a number from %(low)s to %(high)s, not “%(word)s”.")
            )
            yield mistake(path, template, low=info.ge, high=_highest(info), word=shown(value))


def _fits(
    value: Any, info: inspect.IntType | inspect.FloatType | inspect.BoolType, strict: bool
) -> bool:
    try:
        if isinstance(info, inspect.BoolType):
            msgspec.convert(value, bool, strict=strict)
            return True
        kind = int if isinstance(info, inspect.IntType) else float
        number: float = msgspec.convert(value, kind, strict=strict)
    except (msgspec.ValidationError, UnicodeError, OverflowError):
        return False
    return (info.ge or 0) <= number <= _highest(info)


def _highest(info: inspect.IntType | inspect.FloatType) -> float:
    """Every number of ours has both bounds."""
    return info.le if info.le is not None else (info.lt or 0) - 1


def _text(value: Any, info: inspect.StrType, path: Path) -> Iterator[Mistake]:
    if not isinstance(value, str):
        yield mistake(path, _("This needs a text in quotes, not “%(word)s”."), word=shown(value))
    elif control := CONTROL.search(value):
        template = _("“%(word)s” has the invisible control character %(code)s. Remove it.")
        yield mistake(path, template, word=shown(value), code=f"U+{ord(control[0]):04X}")
    elif info.max_length and len(value) > info.max_length:
        template = _("“%(word)s” is too long. Characters: %(count)s, of at most %(most)s.")
        yield mistake(path, template, word=shown(value), count=len(value), most=info.max_length)
    elif not value.strip() and (info.min_length or not re.search(info.pattern or "", "")):
        yield mistake(path, _("This cannot be empty."))
    elif info.pattern and not re.search(info.pattern, value):
        template = (
            _("“%(word)s” is no slug. Use up to 50 Latin letters, digits, hyphens and underscores.")
            if info.pattern in (SLUG, SLUG_OR_BLANK)
            else _(
                "“%(word)s” is no picture’s name. Use small Latin letters, digits and hyphens, "
                "with no folder and no ending such as .png."
            )
        )
        yield mistake(path, template, word=shown(value))


def _choice(value: Any, words: Collection[Any], path: Path) -> Iterator[Mistake]:
    if not any(type(value) is type(it) and value == it for it in words):
        template = (
            _("There is no theme “%(word)s”.")
            if path[-1] in ("theme", "music")
            else _("“%(word)s” is not one of the choices here.")
        )
        yield unknown(path, template, value, [str(it) for it in words if it])


def _count(value: Collection[Any], low: int | None, high: int | None, path: Path) -> Mistake | None:
    if high and len(value) > high:
        template = _("Too many entries: %(count)s, of at most %(most)s.")
        return mistake(path, template, count=len(value), most=high)
    return mistake(path, _("This needs at least one entry.")) if low and not value else None


def _no_table(value: Any, path: Path) -> Mistake:
    template = _("This needs a table, such as { word = value }, not “%(word)s”.")
    return mistake(path, template, word=shown(value))


def _holds_specs(info: inspect.Type) -> bool:
    """A file gives a spec's slug as its key in the table."""
    inner = info.value_type if isinstance(info, inspect.DictType) else None
    cls: type[Struct] | None = inner.cls if isinstance(inner, inspect.StructType) else None
    return cls is not None and issubclass(cls, Spec)


def _with_slugs(value: dict[str, Any], info: inspect.StructType) -> dict[str, Any]:
    tables = (it.name for it in info.fields if it.name in value and _holds_specs(it.type))
    return value | {
        table: {slug: it | {"slug": slug} for slug, it in value[table].items()} for table in tables
    }
