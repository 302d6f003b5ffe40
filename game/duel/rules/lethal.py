"""Finding a way to kill the enemy's hero this turn.

Attackers are in two lanes: flyers and archers, whom flying Taunts stop, and the rest.
"""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import count

from game.duel.rules import moves, search
from game.duel.rules.cards import ARCHER, AREA, FLYING, HEALER, TAUNT
from game.duel.rules.commands import Attack, Move
from game.duel.rules.match import HERO, Creature, Match

_AIR = FLYING | ARCHER


def winning_attacks(match: Match, positions: int) -> list[Move] | None:
    """It finds a win if there is one, unless that takes more than `positions` to find."""
    return _Hunt(positions).attacks(match)


def winning_moves(match: Match, positions: int) -> list[Move] | None:
    """Spells, and then attacks."""
    return _Hunt(positions).spells(match)


def unstopped(match: Match) -> list[Creature]:
    """The ready creatures that no Taunt keeps from the hero."""
    ground, air = _taunts(match)
    return [
        it
        for it in match.own.board
        if it.attacks and not (air if it.card.powers & _AIR else ground)
    ]


def charge(match: Match) -> list[Move]:
    """Every blow that can reach the hero, until it falls."""
    line, health = list[Move](), match.enemy.health
    for creature in unstopped(match):
        for _ in range(creature.attacks):
            if health > 0:
                line.append(Attack(creature.id, HERO))
                health -= creature.card.attack
    return line


def damage(creatures: list[Creature]) -> int:
    return sum([it.attacks * it.card.attack for it in creatures])


class _Hunt:
    def __init__(self, positions: int) -> None:
        self.positions = positions
        self.met = set[Hashable]()

    def spells(self, match: Match) -> list[Move] | None:
        if match.result:
            return [] if match.result.winner == match.active else None
        if damage(match.own.board) + _most_spell_damage(match) < match.enemy.health:
            return None
        if (line := self.attacks(match)) is not None:
            return line
        # The hero is the last target of each spell, and the likeliest.
        for cast in reversed(search.casts(match, healing=False)):
            if self.positions <= 0:
                break
            self.positions -= 1
            if (rest := self.spells(search.after(match, cast))) is not None:
                return [cast, *rest]
        return None

    def attacks(self, start: Match) -> list[Move] | None:
        """It goes on from whichever position so far looks nearest to a win."""
        if damage(unstopped(start)) >= start.enemy.health:
            return charge(start)
        if _most_damage(start, frozenset()) < start.enemy.health:
            return None
        order = count()
        waiting = [(0.0, next(order), start, list[Move](), frozenset[str]())]
        while waiting:
            *_, match, line, passed = heappop(waiting)
            for blow, skipped in _blows(match, passed):
                if self.positions <= 0:
                    return None
                self.positions -= 1
                reached = search.after(match, blow)
                if not reached.own.health:
                    continue
                if damage(unstopped(reached)) >= reached.enemy.health:
                    return [*line, blow, *charge(reached)]
                if len(reached.enemy.board) < len(match.enemy.board) and _with_area(match):
                    skipped = frozenset()
                if _most_damage(reached, skipped) < reached.enemy.health:
                    continue
                if (position := _position(reached, skipped)) not in self.met:
                    self.met.add(position)
                    heappush(
                        waiting, (_distance(reached), next(order), reached, [*line, blow], skipped)
                    )
        return None


def _blows(match: Match, passed: frozenset[str]) -> Iterator[tuple[Attack, frozenset[str]]]:
    """Attacks on creatures, each with the attackers that were skipped to reach it.

    A blow at the hero can always wait. The order of other blows matters only through Area,
    so they are tried in one order, which starts again when a death closes the row for Area.
    """
    ready = [it for it in match.own.board if it.attacks and it.id not in passed]
    area = _with_area(match)
    for attacker in sorted(ready, key=lambda it: (not it.card.powers & AREA, -it.card.attack)):
        for target in moves.attack_targets(match, attacker):
            if isinstance(target, Creature) and (area or target.card.powers & TAUNT):
                yield Attack(attacker.id, target.id), passed
        if not attacker.card.powers & AREA:
            passed |= {attacker.id}


def _with_area(match: Match) -> list[Creature]:
    return [it for it in match.own.board if it.attacks and it.card.powers & AREA]


def _position(match: Match, passed: frozenset[str]) -> Hashable:
    ready = [it for it in match.own.board if it.attacks]
    return (
        match.enemy.health,
        *sorted([(it.card.slug, it.health, it.attacks, it.id in passed) for it in ready]),
        *[(it.id, it.health) for it in match.enemy.board],
    )


def _taunts(match: Match) -> tuple[list[int], list[int]]:
    """The health of each Taunt on the ground, and of each in the air."""
    taunts: tuple[list[int], list[int]] = [], []
    for it in match.enemy.board:
        if it.card.powers & TAUNT and not it.hidden:
            taunts[it.card.powers & FLYING > 0].append(it.health)
    return taunts


def _distance(match: Match) -> float:
    """A guess. A Taunt's health counts for more than attack, since some blows will be wasted."""
    ground, air = _taunts(match)
    taunts = ground + air
    return 1.3 * sum(taunts) + len(taunts) - damage(match.own.board)


def _most_damage(match: Match, passed: frozenset[str]) -> int:
    """To the hero, if no blow were wasted and Area always fell on the stoutest Taunts."""
    most, areas = 0, _with_area(match)
    for air, taunts in enumerate(_taunts(match)):
        lane = [it for it in match.own.board if (it.card.powers & _AIR > 0) == air]
        stoutest = sorted(taunts)[-2:]
        splash = sum(it.attacks * min(it.card.attack, top) for it in areas for top in stoutest)
        if areas or damage([it for it in lane if it.id not in passed]) >= sum(taunts):
            most += max(0, damage(lane) - max(0, sum(taunts) - splash))
    return most


def _most_spell_damage(match: Match) -> int:
    side = match.own
    return sum(
        card.attack
        for _, card in side.hand
        if card.type == "spell"
        and not card.powers & HEALER
        and card.cost <= side.mana + side.reserve
    )
