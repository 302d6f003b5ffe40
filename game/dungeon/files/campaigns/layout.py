"""Laying a campaign out as TOML, as one would by hand. tomli_w spells each key and value.

Left to itself, it gives each number of a pair a line, and breaks up any table that holds a list.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec
import tomli_w
from msgspec import Struct

from game.dungeon.rules.campaigns.document import Campaign, Map
from game.dungeon.rules.campaigns.triggers import Answer
from game.dungeon.rules.specs import Spec

_WIDTH = 100
_KEPT_DEFAULTS: dict[type, tuple[str, ...]] = {Map: ("theme", "levels"), Answer: ("then",)}
_ONE_A_LINE = "rows", "things", "steps", "answers", "phases"
_fields = cache(msgspec.structs.fields)


def write(campaign: Campaign) -> str:
    data = _plain(campaign)
    top = {name: it for name, it in data.items() if not isinstance(it, dict | list)}
    sections = [pairs(top), *(text for it in data if it not in top for text in _part(it, data[it]))]
    return "\n".join(sections)


def pairs(table: dict[str, Any]) -> str:
    return "".join(f"{_pair(name, value, '')}\n" for name, value in table.items())


def _plain(value: Any) -> Any:
    """In TOML's types, and without the fields that have their defaults."""
    if isinstance(value, dict):
        return {name: _plain(it) for name, it in value.items()}
    if isinstance(value, tuple):
        return [_plain(it) for it in value]
    if not isinstance(value, Struct):
        return int(value) if isinstance(value, float) and value.is_integer() else value
    kept, tag = _KEPT_DEFAULTS.get(type(value), ()), value.__struct_config__.tag
    fields = {"id": value.id, "type": tag} if tag else {}  # type: ignore[attr-defined]
    for field in _fields(type(value)):
        if (it := getattr(value, field.name)) not in (field.default, {}) or field.name in kept:
            fields[field.encode_name] = _plain(it)
    if isinstance(value, Spec):
        del fields["slug"]
    return fields


def _part(name: str, value: Any) -> Iterator[str]:
    if isinstance(value, list):
        yield from (f"[[{name}]]\n{pairs(it)}" for it in value)
    elif name in ("keys", "flags", "quest_items"):
        yield f"[{name}]\n{pairs(value)}"
    else:
        yield from (f"[{name}.{_key(slug)}]\n{pairs(it)}" for slug, it in value.items())


def _pair(name: str, value: Any, indent: str) -> str:
    if not isinstance(value, list) or not value:
        return f"{_key(name)} = {_value(value, indent)}"
    items = [_value(it, indent + "  ") for it in value]
    line = f"{name} = [{', '.join(items)}]"
    if name not in _ONE_A_LINE and "\n" not in line and len(indent + line) <= _WIDTH:
        return line
    return f"{name} = [\n" + "".join(f"{indent}  {it},\n" for it in items) + f"{indent}]"


def _value(value: Any, indent: str) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(_pair(name, it, indent) for name, it in value.items()) + " }"
    return tomli_w.dumps({"_": value}).removeprefix("_ = ").removesuffix("\n")


def _key(name: str) -> str:
    return tomli_w.dumps({name: 0}).removesuffix(" = 0\n")
