"""`legal`: each move with what would come of it, found by making it on a copy."""

from game.core.contract import Json
from game.core.events import GameEvent
from game.duel.rules import events, moves
from game.duel.rules.commands import Attack, DrawCard, Move, PlayCard
from game.duel.rules.match import ChanceDecides, Creature, Match, Side


def legal(match: Match) -> Json:
    """For the active player. It is worked out from what they can see, and without dice."""
    seen, side = match.as_seen(), match.own
    cards: Json = {
        key: {
            "hindrance": moves.play_hindrance(seen, card),
            "reserve": max(0, card.cost - side.mana),
            "targets": {} if moves.card_targets(seen, card) else None,
        }
        for key, card in side.hand
    }
    attacks: Json = {}
    cost = match.settings.draw_cost
    draw: Json = {"hindrance": moves.draw_hindrance(seen), "reserve": max(0, cost - side.mana)}
    for move in moves.legal(seen):
        if isinstance(move, Attack):
            attacks.setdefault(move.attacker, {})[move.target] = _outcome(seen, move)
        elif isinstance(move, PlayCard) and move.target:
            cards[move.card]["targets"][move.target] = _outcome(seen, move)
        elif isinstance(move, PlayCard | DrawCard) and (outcome := _outcome(seen, move)):
            (cards[move.card] if isinstance(move, PlayCard) else draw)["outcome"] = outcome
    return {"cards": cards, "attacks": attacks, "draw": draw}


def _outcome(seen: Match, move: Move) -> Json:
    """By the id of everyone now at the table whom the move would touch."""
    after = seen.copy()
    after.log = []
    options = None
    try:
        moves.make(after, move)
    except ChanceDecides as roll:
        options = [it.id for it in roll.options if isinstance(it, Creature | Side)]
    health = {side.id: side.health for side in seen.sides}
    health |= {it.id: it.health for side in seen.sides for it in side.board}
    outcome = {key: {"change": 0, "health": it, "poisoned": False} for key, it in health.items()}
    touched = {key for event in after.log if (key := _note(event, outcome))}
    if options is not None:
        # Whatever follows the roll may change anyone who is still there.
        living = {key for key in touched.union(options) if outcome.get(key, {}).get("health")}
        for key in living or {seen.own.id}:
            outcome[key]["chance"] = True
            touched.add(key)
    return {key: entry for key, entry in outcome.items() if key in touched}


def _note(event: GameEvent, outcome: dict[str, Json]) -> str | None:
    """Add the event to its creature's or hero's entry, and return that one's id."""
    news: Json
    match event:
        case events.Hurt(on=key):
            news = {"health": event.health, "change": -event.amount}
        case events.Healed(on=key):
            news = {"health": event.health}
        case events.Changed(id=key):
            news = {"health": event.health, "attack": event.attack}
        case events.Poisoned(id=key):
            news = {"poisoned": True}
        case events.Frozen(id=key):
            news = {"frozen": True}
        case events.Destroyed(id=key):
            news = {"health": 0}
        case events.Bounced(id=key):
            news = {"health": 0, "fate": "bounced"}
        case events.Stolen(id=key):
            news = {"fate": "stolen"}
        case events.Transformed(card=card):
            key, news = card.id, {"health": card.health, "fate": "transformed"}
        case _:
            return None
    if (entry := outcome.get(key)) is None:
        return None
    change = news.pop("change", news.get("health", entry["health"]) - entry["health"])
    entry |= news | {"change": entry["change"] + change}
    return key
