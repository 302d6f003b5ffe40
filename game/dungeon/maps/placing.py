"""Reading the things that are placed on a map, with errors that name the thing and the cause."""

import re
from typing import Any, get_args

import msgspec
from django.utils.translation import gettext as _

from game.dungeon.rules import spec_fields
from game.dungeon.rules.adventure.things import AnyThing
from game.dungeon.rules.layout import Layout

TYPES: dict[str, type[AnyThing]] = {str(it.__struct_config__.tag): it for it in get_args(AnyThing)}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


class BadThing(ValueError):
    """Its text is one translated sentence for the admin."""


def type_of(thing: AnyThing) -> str:
    return str(thing.__struct_config__.tag)


def read_thing(data: dict[str, Any], strict: bool = True) -> AnyThing:
    """Without `strict`, a number or a truth value may be given as text."""
    about = {"id": _shown(data.get("id", "?"))}
    if not (struct := TYPES.get(str(data.get("type")))):
        message = _("The thing “%(id)s” has the type “%(type)s”, which is none of: %(types)s.")
        about |= {"type": _shown(data.get("type", "")), "types": ", ".join(TYPES)}
        raise BadThing(message % about)
    try:
        return msgspec.convert(data, struct, strict=strict)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadThing(_cause(data, struct, strict, about) or f"{about['id']}: {error}") from None


def check_things(things: tuple[AnyThing, ...], layout: Layout) -> None:
    ids, tiles = set(), set()
    for thing in things:
        about = {"id": thing.id, "x": thing.x, "y": thing.y}
        if thing.id in ids:
            raise BadThing(_("Two things have the id “%(id)s”.") % about)
        if thing.tile in tiles or not layout.is_floor(thing.tile):
            message = _("The thing “%(id)s” needs a floor tile of its own, at (%(x)s, %(y)s).")
            raise BadThing(message % about)
        if any(map(_CONTROL.search, spec_fields.texts(thing))):
            message = _("A text of the thing “%(id)s” has an invisible control character.")
            raise BadThing(message % about)
        ids.add(thing.id)
        tiles.add(thing.tile)


def _cause(
    data: dict[str, Any], struct: type[AnyThing], strict: bool, about: dict[str, str]
) -> str | None:
    fields = {it.name: it for it in msgspec.structs.fields(struct)}
    for name, value in data.items():
        about = about | {"field": _shown(name), "value": _shown(value)}
        if name in fields:
            try:
                msgspec.convert(value, fields[name].type, strict=strict)
            except (msgspec.ValidationError, UnicodeError):
                message = _("The thing “%(id)s” cannot have “%(value)s” as its “%(field)s”.")
                return " ".join(filter(None, [message % about, _limits(struct, name)]))
        elif name != "type":
            own = [it for it in fields if it not in ("id", "x", "y")]
            message = _("The thing “%(id)s” has an unknown “%(field)s”. Its type has: %(fields)s.")
            return message % (about | {"fields": ", ".join(own) or "—"})
    for name, field in fields.items():
        if field.required and name not in data:
            return _("The thing “%(id)s” lacks its “%(field)s”.") % (about | {"field": name})
    return None


def _limits(struct: type[AnyThing], name: str) -> str:
    field = next(it for it in spec_fields.fields_of(struct) if it.name == name)
    limits = {"low": field.low, "high": field.high}
    if name == "id" or field.kind == "slug":
        return _("A slug is up to 50 Latin letters, digits, hyphens and underscores.")
    if field.kind == "text":
        return _("It is a text of at most %(high)s characters.") % limits
    if field.kind == "int":
        return _("It is a whole number from %(low)s to %(high)s.") % limits
    return ""


def _shown(value: object) -> str:
    text = str(value)
    return "".join(c if c.isprintable() else " " for c in text[:60]) + "…" * (len(text) > 60)
