"""What viewers see of a match. A field is sent only if it is listed here."""

from collections.abc import Collection

from game.core.contract import Json
from game.duel.rules import events, moves
from game.duel.rules.commands import Attack, Move, PlayCard
from game.duel.rules.match import Creature, Match, Side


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
    seen = [it for it in step["events"] if it["kind"] != "received" or it["player"] == side]
    return {"events": seen, "state": state | {"players": players, "you": side}}


def legal(match: Match) -> Json:
    """For the active player: each move with what would come of it, or why there is none."""
    side = match.own
    cards: Json = {
        key: {
            "hindrance": moves.play_hindrance(match, card),
            "reserve": max(0, card.cost - side.mana),
            "targets": {} if card.type == "spell" else None,
        }
        for key, card in side.hand
    }
    attacks: Json = {}
    for move in moves.legal(match):
        if isinstance(move, Attack):
            attacks.setdefault(move.attacker, {})[move.target] = _outcome(match, move)
        elif isinstance(move, PlayCard) and move.target:
            cards[move.card]["targets"][move.target] = _outcome(match, move)
    cost = match.settings.draw_cost
    draw = {"hindrance": moves.draw_hindrance(match), "reserve": max(0, cost - side.mana)}
    return {"cards": cards, "attacks": attacks, "draw": draw}


def _outcome(match: Match, move: Move) -> Json:
    """By the id of everyone whom the move would touch."""
    after, outcome = match.copy(), dict[str, Json]()
    after.log = []
    moves.make(after, move)
    for event in after.log:
        if isinstance(event, events.Hurt | events.Healed):
            change = event.amount if isinstance(event, events.Healed) else -event.amount
            outcome[event.on] = {"change": change, "health": event.health, "poisoned": False}
        elif isinstance(event, events.Poisoned):
            outcome[event.id]["poisoned"] = True
    return outcome


def _side(side: Side, with_hand: bool) -> Json:
    view = {
        "id": side.id,
        "health": side.health,
        "max_health": side.max_health,
        "mana": side.mana,
        "max_mana": side.max_mana,
        "reserve": side.reserve,
        "fatigue": side.fatigue,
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
    }
