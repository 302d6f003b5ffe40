"""What a client does: a view and the events since give the next view."""

from functools import reduce

# These are for the log and the animations. What they change arrives in other events.
NARRATION = {
    "drank",
    "equipped",
    "fight_started",
    "gained",
    "gave",
    "hero_died",
    "learned",
    "levelled_up",
    "unequipped",
}
_KEYS = {"heroes": "slot", "minions": "id", "treasures": "id"}


def mirror(view, events):
    return reduce(_after, events, view)


def _after(view, event):
    match event:
        case {"kind": "arrived", "hero": hero}:
            return _add(view, "heroes", hero)
        case {"kind": "left", "slot": slot}:
            return _remove(view, "heroes", slot)
        case {"kind": "moved" | "returned", "slot": slot, "x": x, "y": y}:
            return _change(view, "heroes", slot, {"x": x, "y": y})
        case {"kind": "hero_changed", "slot": slot, "changes": changes}:
            return _change(view, "heroes", slot, changes)
        case {"kind": "you_changed", "changes": changes}:
            return view | {"you": view["you"] | changes}
        case {"kind": "odds_changed", "changes": changes}:
            return view | {"odds": view["odds"] | changes}
        case {"kind": "hit", "on": {"hero": slot}, "health": health}:
            return _change(view, "heroes", slot, {"health": health})
        case {"kind": "hit", "on": {"minion": key}, "health": health}:
            return _change(view, "minions", key, {"health": health})
        case {"kind": "minion_healed", "id": key, "health": health}:
            return _change(view, "minions", key, {"health": health})
        case {"kind": "minion_appeared", "minion": minion}:
            return _add(view, "minions", minion)
        case {"kind": "minion_died", "id": key}:
            return _remove(view, "minions", key)
        case {"kind": "treasure_appeared" | "dropped", "treasure": treasure}:
            return _add(view, "treasures", treasure)
        case {"kind": "picked_up", "item": {"id": key}} | {"kind": "treasure_vanished", "id": key}:
            return _remove(view, "treasures", key)
    assert event["kind"] in NARRATION, f"unknown event: {event}"
    return view


def _add(view, part, thing):
    return view | {part: sorted([*view[part], thing], key=lambda it: it[_KEYS[part]])}


def _find(view, part, key):
    (thing,) = (it for it in view[part] if it[_KEYS[part]] == key)
    return thing


def _remove(view, part, key):
    gone = _find(view, part, key)
    return view | {part: [it for it in view[part] if it is not gone]}


def _change(view, part, key, changes):
    return _add(_remove(view, part, key), part, _find(view, part, key) | changes)
