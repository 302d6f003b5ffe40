"""Resolving the effects that a move sets off: one at a time, first come, first served."""

from game.duel.rules import combat, events, forms, piles, targets
from game.duel.rules.cards import BITS, Card
from game.duel.rules.effects import Effect
from game.duel.rules.match import FROZEN, NO_AURA, Creature, Held, Match, Side, Waiting

LONGEST = 60
"""The most effects that one move resolves. This is what makes every chain end."""


def resolve(match: Match) -> None:
    """Clear away the dead, and empty the line. Each effect may add to its end."""
    combat.settle(match)
    line = match.waiting
    while line and match.result is None:
        waiting = line.pop(0)
        if not _still_acts(match, waiting):
            continue
        match.resolved += 1
        if match.resolved <= LONGEST:
            _resolve_one(match, waiting)
        elif match.resolved == LONGEST + 1:
            match.tell(events.ChainCut())
    line.clear()


def _still_acts(match: Match, waiting: Waiting) -> bool:
    """A creature that has left, or has lost its effects, does no more than its first and last."""
    source, card = waiting.source, waiting.card
    return card.effects[waiting.number].when in ("played", "dies") or (
        source in match.sides[waiting.player].board and source.card.effects is card.effects
    )


def _resolve_one(match: Match, waiting: Waiting) -> None:
    effect, player = waiting.card.effects[waiting.number], waiting.player
    times = _count(match, waiting, effect)
    if not (times and (found := targets.reached(match, waiting, effect))):
        return
    if match.log is not None:
        card = Held(waiting.source.id, waiting.card).shown
        match.tell(events.Triggered(player, card, waiting.number, [it.id for it in found]))
    for target in found:
        if effect.do == "damage":
            combat.hurt(match, target, effect.amount * times, "effect")
        elif effect.do == "heal":
            combat.heal(match, target, effect.amount * times)
        elif isinstance(target, Creature):
            _on_creature(match, effect, target, player, times)
        else:
            _on_player(match, effect, match.player_of(target), effect.amount * times)
    combat.settle(match)
    forms.renew_auras(match)


def _count(match: Match, waiting: Waiting, effect: Effect) -> int:
    side = match.sides[waiting.player]
    match effect.per:
        case "friend":
            return sum(it is not waiting.source for it in side.board)
        case "enemy_creature":
            return len(match.sides[1 - waiting.player].board)
        case "death":
            return side.deaths
        case "spell":
            return side.spells
    return 1


def _on_creature(match: Match, effect: Effect, it: Creature, player: int, times: int) -> None:
    match effect.do:
        case "boost":
            forms.boost(match, it, effect.attack * times, effect.health * times)
        case "weaken":
            forms.boost(match, it, -effect.amount * times, 0)
        case "grant" if effect.ability:
            forms.boost(match, it, 0, 0, BITS[effect.ability])
        case "silence":
            forms.silence(match, it)
        case "poison":
            combat.poison(match, it)
        case "freeze":
            it.frozen, it.swings, it.attacks = FROZEN, None, 0
            match.tell(events.Frozen(it.id))
        case "ready" if it.swings is None and not it.frozen and it in match.own.board:
            it.swings = 0
            it.count_attacks()
            match.tell(events.Readied(it.id))
        case "destroy":
            it.health = 0
            match.tell(events.Destroyed(it.id))
        case "bounce":
            piles.bounce(match, it)
        case "copy":
            piles.summon(match, player, forms.own_form(it))
        case "transform" if effect.card:
            _transform(match, it, effect.card)
        case "steal" if match.player_of(it) != player and piles.has_room(match, player):
            match.sides[1 - player].board.remove(it)
            match.sides[player].board.append(it)
            it.swings, it.attacks = None, 0
            match.tell(events.Stolen(player, it.id))


def _transform(match: Match, it: Creature, card: Card) -> None:
    it.card, it.health, it.aura = card, card.health, NO_AURA
    it.hidden, it.poisoned, it.frozen = Creature.fresh(it.id, card).hidden, False, 0
    it.swings, it.attacks = None, 0
    if match.log is not None:
        match.tell(events.Transformed(Held(it.id, card).shown))


def _on_player(match: Match, effect: Effect, player: int, amount: int) -> None:
    side, settings = match.sides[player], match.settings
    match effect.do:
        case "summon" if effect.card:
            for _ in range(min(amount, settings.board_size)):
                piles.summon(match, player, effect.card)
        case "give" if effect.card:
            for _ in range(min(amount, settings.hand_size)):
                piles.give(match, player, effect.card)
        case "raise":
            for _ in range(min(amount, len(side.fallen), settings.board_size - len(side.board))):
                at = match.choose(range(len(side.fallen)))
                piles.summon(match, player, side.fallen[at])
                side.fallen = side.fallen[:at] + side.fallen[at + 1 :]
        case "draw":
            for _ in range(amount):
                if side.health:
                    piles.draw(match, player)
        case "bury":
            piles.bury(match, player, amount)
        case "reserve":
            side.reserve += amount
            match.tell(events.ReserveGained(player, amount, side.reserve))
        case "peek":
            _peek(match, 1 - player, side, amount)


def _peek(match: Match, player: int, other: Side, amount: int) -> None:
    """Nothing depends on which cards are seen, so a preview needs no dice for it."""
    seen = (match.dice.shuffled(other.hand) if match.dice else other.hand)[:amount]
    if seen and match.log is not None:
        match.tell(events.Peeked(player, len(seen)))
        match.tell(events.Shown(player, [it.shown for it in seen]))
