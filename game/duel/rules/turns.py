"""What happens between one turn and the next."""

from game.duel.rules import chains, combat, events, piles
from game.duel.rules.cards import HEALER
from game.duel.rules.match import THAWING, Match


def end_turn(match: Match, timed_out: bool = False) -> None:
    side, match.resolved = match.own, 0
    for creature in side.board:
        if creature.card.powers & HEALER:
            for friend in side.board:
                if friend is not creature:
                    combat.heal(match, friend, 1, creature.id)
            combat.heal(match, side, 1, creature.id)
    match.set_off_board("turn_end", match.active)
    if match.waiting:
        chains.resolve(match)
        if match.result:
            return
    for creature in side.board:
        creature.swings, creature.attacks = None, 0
        if creature.frozen == THAWING:
            creature.frozen = 0
            match.tell(events.Thawed(creature.id))
    match.tell(events.TurnEnded(match.active, timed_out))
    start_turn(match)


def start_turn(match: Match) -> None:
    match.turn, match.resolved = match.turn + 1, 0
    side, settings = match.own, match.settings
    grown = settings.first_mana + settings.mana_growth * ((match.turn - 1) // 2)
    side.mana = side.max_mana = min(grown, settings.max_mana)
    match.tell(events.TurnStarted(match.active, match.turn, side.mana))
    for creature in side.board:
        creature.swings, creature.frozen = (None, THAWING) if creature.frozen else (0, 0)
        creature.count_attacks()
        if creature.poisoned:
            combat.hurt(match, creature, 1, "poison")
    match.set_off_board("turn_start", match.active)
    chains.resolve(match)
    for _ in range(settings.cards_a_turn):
        if match.result is None:
            piles.draw(match, match.active)
            chains.resolve(match)
