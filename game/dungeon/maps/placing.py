"""Reading the things that are placed on a map, with errors that name the thing and the cause."""

from typing import Any, get_args

import msgspec
from django.utils.translation import gettext as _

from game.dungeon.campaigns import wording
from game.dungeon.files import validation
from game.dungeon.rules import spec_fields
from game.dungeon.rules.adventure.things import AnyThing
from game.dungeon.rules.layout import Layout

TYPES: dict[str, type[AnyThing]] = {str(it.__struct_config__.tag): it for it in get_args(AnyThing)}


class BadThing(ValueError):
    """Its text is one translated sentence for the admin."""


def type_of(thing: AnyThing) -> str:
    return str(thing.__struct_config__.tag)


def read_thing(data: dict[str, Any], strict: bool = True) -> AnyThing:
    """Without `strict`, a number or a truth value may be given as text."""
    try:
        thing: AnyThing = msgspec.convert(data, AnyThing, strict=strict)
    except (msgspec.ValidationError, UnicodeError):
        finding = next(validation.mistakes(data, AnyThing, strict)).finding
        message = (
            _("The thing “%(id)s”, in its “%(field)s”: %(cause)s")
            if finding.path
            else _("The thing “%(id)s”: %(cause)s")
        )
        about = {"id": validation.shown(data.get("id", "?")), "field": finding.path}
        raise BadThing(message % (about | {"cause": wording.message(finding)})) from None
    return thing


def check_things(things: tuple[AnyThing, ...], layout: Layout) -> None:
    ids, tiles = set(), set()
    for thing in things:
        about = {"id": thing.id, "x": thing.x, "y": thing.y}
        if thing.id in ids:
            raise BadThing(_("Two things have the id “%(id)s”.") % about)
        if thing.tile in tiles or not layout.is_floor(thing.tile):
            message = _("The thing “%(id)s” needs a floor tile of its own, at (%(x)s, %(y)s).")
            raise BadThing(message % about)
        if any(map(validation.CONTROL.search, spec_fields.texts(thing))):
            message = _("A text of the thing “%(id)s” has an invisible control character.")
            raise BadThing(message % about)
        ids.add(thing.id)
        tiles.add(thing.tile)
