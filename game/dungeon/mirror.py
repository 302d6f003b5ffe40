"""A client's reducer, for tests and bots: a view and the events since give the next view."""

from collections.abc import Iterable
from functools import reduce
from operator import itemgetter

from game.core.contract import Json
from game.core.events import events_in
from game.dungeon.rules import events
from game.dungeon.rules.adventure import events as adventure_events

_EVENTS = *events_in(events), *events_in(adventure_events)
_NARRATION = {it.__struct_config__.tag for it in _EVENTS if issubclass(it, events.Narration)}
_KEYS = {"heroes": "slot", "minions": "id", "treasures": "id", "things": "id"}


def mirror(view: Json, since: Iterable[Json]) -> Json:
    """Raises `ValueError` for an event that is unknown, or about something not in the view."""
    return reduce(_after, since, view)


def _after(view: Json, event: Json) -> Json:
    match event:
        case {"kind": "moved" | "returned", "slot": slot, "x": x, "y": y}:
            return _tread(_change(view, "heroes", slot, {"x": x, "y": y}), x, y)
        case {"kind": "arrived", "hero": hero}:
            return _tread(_add(view, "heroes", hero), hero["x"], hero["y"])
        case {"kind": "left", "slot": slot}:
            return _remove(view, "heroes", slot)
        case {"kind": "hero_changed", "slot": slot, "changes": changes}:
            return _change(view, "heroes", slot, changes)
        case {"kind": "you_changed", "changes": changes}:
            return view | {"you": view["you"] | changes}
        case {"kind": "duel_offered", "offer": offer}:
            return view | {"offer": offer}
        case {"kind": "offer_closed"}:
            return view | {"offer": None}
        case {"kind": "odds_changed", "changes": changes}:
            return view | {"odds": view["odds"] | changes}
        case {"kind": "hit" | "healed", "on": {"hero": slot}, "health": health}:
            return _change(view, "heroes", slot, {"health": health})
        case {"kind": "hit" | "healed", "on": {"minion": key}, "health": health}:
            return _change(view, "minions", key, {"health": health})
        case {"kind": "minion_healed", "id": key, "health": health}:
            return _change(view, "minions", key, {"health": health})
        case {"kind": "minion_appeared", "minion": minion}:
            return _add(view, "minions", minion)
        case {"kind": "minion_died" | "minion_vanished", "id": key}:
            return _remove(view, "minions", key)
        case {"kind": "treasure_appeared" | "dropped", "treasure": treasure}:
            return _add(view, "treasures", treasure)
        case {"kind": "picked_up", "item": {"id": key}} | {"kind": "treasure_vanished", "id": key}:
            return _remove(view, "treasures", key)
        case {"kind": "minion_moved", "id": key, "x": x, "y": y}:
            return _change(view, "minions", key, {"x": x, "y": y})
        case {"kind": "minion_changed", "id": key, "changes": changes}:
            return _change(view, "minions", key, changes)
        case {"kind": "thing_changed", "thing": thing}:
            return _change(view, "things", thing["id"], thing)
        case {"kind": "warned", **warning}:
            return _adventure(view, warnings=[*view["adventure"]["warnings"], warning])
        case {"kind": "zone_appeared", "zone": zone}:
            return _adventure(view, zones=[*view["adventure"]["zones"], zone])
        case {"kind": "warning_ended" | "zone_vanished" as kind, "id": key}:
            part = "zones" if kind == "zone_vanished" else "warnings"
            return _adventure(
                view, **{part: [it for it in view["adventure"][part] if it["id"] != key]}
            )
        case {"kind": "arena_changed", "arena": arena}:
            return _adventure(view, arena=arena)
    if event["kind"] not in _NARRATION:
        raise ValueError(f"unknown event: {event}")
    return view


def _adventure(view: Json, **changes: object) -> Json:
    return view | {"adventure": view["adventure"] | changes}


def _tread(view: Json, x: int, y: int) -> Json:
    if "adventure" not in view:
        return view
    rows = list(view["adventure"]["trodden"])
    rows[y] = f"{int(rows[y], 16) | 1 << x:x}"
    return _adventure(view, trodden=rows)


def _add(view: Json, part: str, thing: Json) -> Json:
    return view | {part: sorted([*view[part], thing], key=itemgetter(_KEYS[part]))}


def _index(view: Json, part: str, key: int | str) -> int:
    (index,) = (n for n, it in enumerate(view[part]) if it[_KEYS[part]] == key)
    return index


def _remove(view: Json, part: str, key: int | str) -> Json:
    things = list(view[part])
    del things[_index(view, part, key)]
    return view | {part: things}


def _change(view: Json, part: str, key: int | str, changes: Json) -> Json:
    things, index = list(view[part]), _index(view, part, key)
    things[index] = things[index] | changes
    return view | {part: things}
