"""What viewers see of a match. A field is sent only if it is listed here."""

from collections.abc import Collection

from game.core.contract import Json
from game.duel.rules import events
from game.duel.rules.match import Creature, Match, Side

_SECRET_KINDS = {it.__struct_config__.tag for it in events.SECRET}


def board(match: Match, hands: Collection[int]) -> list[Json]:
    """Both players' entries, with the hands of those named."""
    return [_side(side, player in hands) for player, side in enumerate(match.sides)]


def told(step: Json, side: int | None) -> Json:
    """A stored step without what that player, or with None a spectator, may not see."""
    state = step["state"]
    players = [
        {name: value for name, value in it.items() if name != "hand" or index == side}
        for index, it in enumerate(state["players"])
    ]
    seen = [it for it in step["events"] if it["kind"] not in _SECRET_KINDS or it["player"] == side]
    return {"events": seen, "state": state | {"players": players, "you": side}}


def _side(side: Side, with_hand: bool) -> Json:
    view = {
        "id": side.id,
        "health": side.health,
        "max_health": side.max_health,
        "mana": side.mana,
        "max_mana": side.max_mana,
        "reserve": side.reserve,
        "fatigue": side.fatigue,
        "deaths": side.deaths,
        "spells": side.spells,
        "swapping": side.swapping,
        "deck_size": len(side.deck),
        "hand_size": len(side.hand),
        "board": [_creature(it) for it in side.board],
    }
    if with_hand:
        view["hand"] = [card.face | {"id": key} for key, card in side.hand]
    return view


def _creature(it: Creature) -> Json:
    return it.card.face | {
        "id": it.id,
        "health": it.health,
        "max_health": it.card.health,
        "attacks": it.attacks,
        "hidden": it.hidden,
        "poisoned": it.poisoned,
        "frozen": it.frozen > 0,
        "silenced": it.card.silenced,
        "printed": [it.card.printed.attack, it.card.printed.health],
    }
