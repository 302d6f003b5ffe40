"""Looking ahead within one turn, on copies and by the real rules."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.core.contract import Refusal
from game.duel.rules import effects, moves
from game.duel.rules.cards import HEALER
from game.duel.rules.commands import Attack, Move
from game.duel.rules.match import ChanceDecides, Creature, Match

_AT_ONCE = sum(effects.BITS[it] for it in ("played", "on_board", "spell_cast", "friend_arrives"))
_LONGEST_LINE = 30
"""A free card that returns to the hand could be played for ever."""


class Line(NamedTuple):
    """Some moves, and where they lead."""

    score: float
    match: Match
    moves: tuple[Move, ...]


def explore(
    match: Match,
    options: Callable[[Match], Sequence[Move]],
    score: Callable[[Match], float],
    width: int,
    positions: int,
) -> list[Line]:
    """Every position that a beam search meets, best first, the starting one among them.

    Past `positions` it follows a single line, so that it still gets to the end of the turn.
    """
    beam = [Line(score(match), match, ())]
    lines, met = beam[:], set[Hashable]()
    while beam and len(beam[0].moves) < _LONGEST_LINE:
        step: list[Line] = []
        for line in beam:
            for move in options(line.match):
                positions -= 1
                reached = after(line.match, move)
                if (key := _position(reached)) not in met:
                    met.add(key)
                    step.append(Line(score(reached), reached, (*line.moves, move)))
            if positions <= 0:
                break
        lines += step
        beam = _narrowed(step, width)
    return best_first(lines)


def best_first(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: -line.score)


def after(match: Match, move: Move) -> Match:
    reached = match.copy()
    moves.make(reached, move)
    return reached


def blows(match: Match) -> list[Move]:
    """Attacks on creatures. Of identical attackers, only one is tried."""
    ready = {
        (it.card.slug, it.card.attack, it.card.powers, it.health, it.attacks): it
        for it in match.own.board
        if it.attacks
    }
    return [
        Attack(attacker.id, target.id)
        for attacker in ready.values()
        for target in moves.attack_targets(match, attacker)
        if isinstance(target, Creature)
    ]


def casts(match: Match, healing: bool = True) -> list[Move]:
    """Spells, and creatures that matter at once, at every target. Of copies, one is tried."""
    cards = {
        held.card.slug: held
        for held in match.own.hand
        if held.card.triggers & _AT_ONCE
        or (held.card.type == "spell" and (healing or not held.card.powers & HEALER))
    }
    return [
        move
        for held in cards.values()
        if not moves.play_hindrance(match, held.card)
        for move in moves.plays(match, held)
    ]


def attempt(match: Match, line: Sequence[Move]) -> list[Move]:
    """Make those moves that the effects of the earlier ones leave legal, and return them."""
    made = []
    for move in line:
        if match.result is None:
            with suppress(Refusal):
                moves.make(match, move)
                made.append(move)
    return made


def certain(match: Match, line: Sequence[Move]) -> list[Move]:
    """The line as far as it can be foreseen: to a roll or a draw, or short of an illegal move."""
    seen, sure = match.as_seen(), list[Move]()
    side, deck = seen.own, len(seen.own.deck)
    for move in line:
        try:
            moves.make(seen, move)
        except Refusal:
            break
        except ChanceDecides:
            return [*sure, move]
        sure.append(move)
        if seen.result or len(side.deck) != deck:
            break
    return sure


def _narrowed(step: list[Line], width: int) -> list[Line]:
    """The best lines, plus one if a spell's many targets would push out every attack."""
    ranked = best_first(step)
    kinds = {type(line.moves[-1]) for line in ranked[:width]}
    return ranked[:width] + [it for it in ranked[width:] if type(it.moves[-1]) not in kinds][:1]


def _position(match: Match) -> Hashable:
    own, enemy = match.sides
    creatures = [
        (
            it.card.slug,
            it.card.attack,
            it.card.powers,
            it.health,
            it.attacks,
            it.poisoned,
            it.frozen,
        )
        for it in own.board + enemy.board
    ]
    heroes = own.health, own.mana + own.reserve, enemy.health, enemy.mana + enemy.reserve
    return (
        *heroes,
        len(own.hand),
        len(enemy.hand),
        len(own.deck),
        len(enemy.deck),
        len(own.board),
        *creatures,
    )
