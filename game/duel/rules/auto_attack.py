"""Attacking with every ready creature: a win if there is one, then good trades, then the hero."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.dice import Dice
from game.duel.rules import lethal, moves, search
from game.duel.rules.cards import REBIRTH, TAUNT
from game.duel.rules.commands import Move
from game.duel.rules.match import Creature, Match
from game.duel.rules.worth import worth

# This runs in the room's own task, so both searches are short. Only crowded boards use them up.
_POSITIONS_FOR_A_WIN = 600
_POSITIONS_FOR_TRADES = 150
_WIDTH = 4
_A_HERO_POINT = 0.1
"""Small, so that the hero gets only the attacks that no trade needs."""


def auto_attack(match: Match) -> None:
    """It plans with dice of its own, and plans again whenever an effect upsets the plan."""
    ready = match.own.board[:]
    # Each plan makes an attack, and a creature has two at most. Effects could ready one for ever.
    for _ in range(2 * len(ready)):
        if match.result or not any(it.attacks and it in match.own.board for it in ready):
            return
        seen = match.as_seen(Dice(""))
        line = lethal.winning_attacks(seen, _POSITIONS_FOR_A_WIN) or _trades(seen)
        for attack in search.certain(match, line):
            moves.make(match, attack)


def _trades(match: Match) -> Sequence[Move]:
    """The best of the lines that leave no creature facing a Taunt, and then the hero."""
    lines = search.explore(match, search.blows, _promise, _WIDTH, _POSITIONS_FOR_TRADES)
    health = {it.id: it.health for it in match.enemy.board}

    def gain(line: search.Line) -> tuple[bool, float]:
        # A wound that kills nobody is no trade, though the search passes through it to a kill.
        wounded = line.match.enemy.board
        unhurt = [
            it if it.card.powers & TAUNT else replace(it, health=health.get(it.id, it.health))
            for it in wounded
        ]
        wins = lethal.damage(lethal.unstopped(line.match)) >= match.enemy.health
        return wins, line.score + _strength(wounded) - _strength(unhurt)

    # If the search ends before any line is complete, a part will do: this is called again.
    whole = [line for line in lines if _none_stopped(line.match)]
    best = max(whole or [line for line in lines if line.moves], key=gain)
    return [*best.moves, *lethal.charge(best.match)]


def _none_stopped(match: Match) -> bool:
    return lethal.damage(lethal.unstopped(match)) == lethal.damage(match.own.board)


def _promise(match: Match) -> float:
    own = match.own.board
    return _strength(own) - _strength(match.enemy.board) + _A_HERO_POINT * lethal.damage(own)


def _strength(board: list[Creature]) -> float:
    # A creature that is reborn is not wholly lost.
    return worth(board) - worth([it for it in board if it.card.powers & REBIRTH]) / 4
