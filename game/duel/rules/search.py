"""Looking ahead within one turn, on copies and by the real rules."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from game.duel.rules import moves
from game.duel.rules.cards import HEALER
from game.duel.rules.commands import Attack, Move, PlayCard
from game.duel.rules.match import Creature, Match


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
    while beam:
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
    ready = {(it.card.slug, it.health, it.attacks): it for it in match.own.board if it.attacks}
    return [
        Attack(attacker.id, target.id)
        for attacker in ready.values()
        for target in moves.attack_targets(match, attacker)
        if isinstance(target, Creature)
    ]


def casts(match: Match, healing: bool = True) -> list[Move]:
    """Spells at every target. Of copies of a spell, only one is tried."""
    side = match.own
    spells = {held.card.slug: held for held in side.hand if held.card.type == "spell"}
    return [
        PlayCard(key, moves.name_of(target), reserve=card.cost > side.mana)
        for key, card in spells.values()
        if not moves.play_hindrance(match, card) and (healing or not card.powers & HEALER)
        for target in moves.spell_targets(match, card)
    ]


def _narrowed(step: list[Line], width: int) -> list[Line]:
    """The best lines, plus one if a spell's many targets would push out every attack."""
    ranked = best_first(step)
    kinds = {type(line.moves[-1]) for line in ranked[:width]}
    return ranked[:width] + [it for it in ranked[width:] if type(it.moves[-1]) not in kinds][:1]


def _position(match: Match) -> Hashable:
    own, enemy = match.sides
    creatures = [
        (it.card.slug, it.health, it.attacks, it.poisoned) for it in own.board + enemy.board
    ]
    heroes = own.health, own.mana + own.reserve, enemy.health, enemy.mana + enemy.reserve
    return *heroes, len(own.hand), len(enemy.hand), len(own.board), *creatures
