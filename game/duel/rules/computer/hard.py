"""Searches its turn, then tries the best few turns against the enemy's creatures.

A plain creature does nothing on the turn that it is played, and a blow at the hero can wait. So
only the other cards and blows at creatures are searched, in any order, and the rest is added.
"""

from collections.abc import Hashable

from game.duel.rules import lethal, moves, search, turns
from game.duel.rules.cards import BREAKTHROUGH
from game.duel.rules.commands import Attack, DrawCard, EndTurn, Move, PlayCard
from game.duel.rules.computer import judging, summoning
from game.duel.rules.computer.summoning import Summons
from game.duel.rules.match import Creature, Match
from game.duel.rules.search import Line

_WIDTH = 4
_POSITIONS = 400
_POSITIONS_FOR_A_WIN = 1000
_POSITIONS_FOR_A_LOSS = 50
_LINES = 7
_LINES_IN_DANGER = 30
_SUMMONS = 2
_A_TAUNT_IN_DANGER = 20
_REPLY = 0.8
"""How much the enemy's reply counts. It is a guess, since their hand is hidden."""


def plan(seen: Match) -> list[Move]:
    if win := lethal.winning_moves(seen, _POSITIONS_FOR_A_WIN):
        return win
    turn = _Turn()
    lines = search.explore(seen, _options, turn.promise, _WIDTH, _POSITIONS)
    best = lines[0]
    if best.score >= judging.WIN:
        return [*best.moves, *lethal.charge(best.match)]
    # With mana to spare, draw first: the card may change the plan.
    spare = turn.summons(best.match)[0].draws and not moves.draw_hindrance(seen)
    if spare and not _in_danger(best.match):
        return [DrawCard()]

    endings = [
        _ending(line, summons)
        for line in lines[:_LINES]
        for summons in turn.summons(line.match)[: _SUMMONS if line is best else 1]
    ]
    if all(map(_loses, endings)):
        endings += [
            _ending(line, summoning.choices(line.match, for_taunt=_A_TAUNT_IN_DANGER)[0])
            for line in lines[:_LINES_IN_DANGER]
        ]
    ending = search.best_first(endings)[0]
    if spare and _loses(ending):
        return [DrawCard()]
    draws = turn.summons(ending.match)[0].draws and not moves.draw_hindrance(ending.match)
    return [*ending.moves, DrawCard() if draws else EndTurn()]


class _Turn:
    """Caches the choices of creatures to play, which most of a turn's positions share."""

    def __init__(self) -> None:
        self._summons: dict[Hashable, list[Summons]] = {}

    def summons(self, match: Match) -> list[Summons]:
        side = match.own
        key = side.mana, side.reserve, side.health, len(side.board), *[it.id for it in side.hand]
        if key not in self._summons:
            self._summons[key] = summoning.choices(match)
        return self._summons[key]

    def promise(self, match: Match) -> float:
        blows = lethal.damage(lethal.unstopped(match))
        return judging.standing(match.own, match.enemy, blows) + self.summons(match)[0].gain


def _options(match: Match) -> list[Move]:
    return [] if match.result else search.blows(match) + search.casts(match)


def _in_danger(match: Match) -> bool:
    """Whether the enemy's creatures would kill the hero if nothing stood in their way."""
    cards = [it.card for it in match.enemy.board if not it.frozen]
    damage = sum(it.attack * (2 if it.powers & BREAKTHROUGH else 1) for it in cards)
    return damage >= match.own.health


def _ending(line: Line, summons: Summons) -> Line:
    """The line with its blows at the hero and its creatures, scored after the enemy's reply."""
    match = line.match.copy()
    rest = search.attempt(match, lethal.charge(match))
    own = match.own
    for key, card in summons.cards:
        position = summoning.place(own.board, card)
        play = PlayCard(key, position=position, reserve=card.cost > own.mana)
        rest += search.attempt(match, [play])
    now = judging.standing(own, match.enemy)
    if match.result:
        return Line(now, match, (*line.moves, *rest))
    score = now + _REPLY * (_after_reply(match) - now) + judging.CARD * summons.draws
    return Line(score, match, (*line.moves, *rest))


def _after_reply(ended: Match) -> float:
    """The standing once each of the enemy's creatures, in turn, has made its best attack."""
    match = ended.copy()
    turns.end_turn(match)
    if match.result:
        return judging.WIN if match.result.winner == ended.active else -judging.WIN
    if lethal.winning_attacks(match, _POSITIONS_FOR_A_LOSS):
        return -judging.WIN
    standing = _threatened(match)
    for key in [it.id for it in match.own.board for _ in range(it.attacks)]:
        attacker = next((it for it in match.own.board if it.id == key), None)
        start = match
        for target in (
            moves.attack_targets(start, attacker) if attacker and attacker.attacks else ()
        ):
            if isinstance(target, Creature):
                reached = search.after(start, Attack(key, target.id))
                if (worse := _threatened(reached)) < standing:
                    match, standing = reached, worse
    return standing


def _threatened(match: Match) -> float:
    """The standing of the side that waits, if every free attacker goes for its hero."""
    return judging.standing(match.enemy, match.own, taken=lethal.damage(lethal.unstopped(match)))


def _loses(ending: Line) -> bool:
    return ending.score < -judging.WIN * _REPLY / 2
