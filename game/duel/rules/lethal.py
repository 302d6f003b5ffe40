"""Finding a way to kill the enemy's hero this turn.

Attackers are in two lanes: flyers and archers, whom flying Taunts stop, and the rest.
"""

from collections.abc import Hashable, Iterator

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
    ground, air = _walls(match)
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
        self.failed = set[Hashable]()

    def spells(self, match: Match) -> list[Move] | None:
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

    def attacks(self, match: Match, passed: frozenset[str] = frozenset()) -> list[Move] | None:
        """Those in `passed` keep their blows for the hero, or for after the next Area blow."""
        if damage(unstopped(match)) >= match.enemy.health:
            return charge(match)
        ready = [it for it in match.own.board if it.attacks]
        splash = 2 * damage([it for it in ready if it.card.powers & AREA])
        if _most_damage(match, ready, passed, splash) < match.enemy.health:
            return None
        position = (
            match.enemy.health,
            *sorted((it.card.slug, it.health, it.attacks, it.id in passed) for it in ready),
            *((it.id, it.health) for it in match.enemy.board),
        )
        if position in self.failed:
            return None
        for blow, skipped in _blows(match, ready, passed, splash > 0):
            if self.positions <= 0:
                return None
            self.positions -= 1
            reached = search.after(match, blow)
            if splash and len(reached.enemy.board) < len(match.enemy.board):
                skipped = frozenset()
            if (rest := self.attacks(reached, skipped)) is not None:
                return [blow, *rest]
        self.failed.add(position)
        return None


def _blows(
    match: Match, ready: list[Creature], passed: frozenset[str], area: bool
) -> Iterator[tuple[Attack, frozenset[str]]]:
    """Blows at creatures, each with those who let it go first.

    A blow at the hero can always wait. The order of other blows matters only through Area,
    so they are tried in one order. With Area, any death may bring two Taunts together.
    """
    for attacker in sorted(ready, key=lambda it: (not it.card.powers & AREA, -it.card.attack)):
        if attacker.id in passed:
            continue
        for target in moves.attack_targets(match, attacker):
            if isinstance(target, Creature) and (area or target.card.powers & TAUNT):
                yield Attack(attacker.id, target.id), passed
        if not attacker.card.powers & AREA:
            passed |= {attacker.id}


def _walls(match: Match) -> list[int]:
    """The health of the Taunts on the ground, and of those in the air."""
    walls = [0, 0]
    for it in match.enemy.board:
        if it.card.powers & TAUNT and not it.hidden:
            walls[it.card.powers & FLYING > 0] += it.health
    return walls


def _most_damage(match: Match, ready: list[Creature], passed: frozenset[str], splash: int) -> int:
    """To the hero, if no blow were wasted."""
    most = 0
    for air, wall in enumerate(_walls(match)):
        lane = [it for it in ready if (it.card.powers & _AIR > 0) == air]
        if splash or damage([it for it in lane if it.id not in passed]) >= wall:
            most += max(0, damage(lane) - max(0, wall - splash))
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
