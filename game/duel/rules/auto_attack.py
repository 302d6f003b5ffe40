"""Attacking with every ready creature: a win if there is one, then good trades, then the hero."""

from collections.abc import Hashable

from game.duel.rules import moves
from game.duel.rules.cards import AREA, REBIRTH, SURCHARGES, TAUNT
from game.duel.rules.commands import Attack
from game.duel.rules.match import HERO, Creature, Match, Side

# This runs in the room's own task. Only boards crowded with Taunts come near the limit.
_POSITIONS = 1500


def auto_attack(match: Match) -> None:
    while match.result is None and any(creature.attacks for creature in match.own.board):
        for attack in winning_attacks(match) or [_best_attack(match)]:
            moves.make(match, attack)


def winning_attacks(match: Match) -> list[Attack] | None:
    """Attacks that kill the enemy's hero this turn."""
    return _search(match, set())


def worth(creature: Creature) -> float:
    card = creature.card
    body = card.attack + sum(SURCHARGES[ability] for ability in card.abilities) + 1
    return body + creature.health * (0.6 if creature.poisoned else 1)


def _search(match: Match, tried: set[Hashable]) -> list[Attack] | None:
    ready = [creature for creature in match.own.board if creature.attacks]
    if sum(it.attacks * it.card.attack for it in ready) < match.enemy.health:
        return None
    free = [it for it in ready if match.enemy in moves.attack_targets(match, it)]
    line, health = [], match.enemy.health
    for creature in free:
        for _ in range(creature.attacks):
            line.append(Attack(creature.id, HERO))
            if (health := health - creature.card.attack) <= 0:
                return line
    if (position := _position(match)) in tried or len(tried) >= _POSITIONS:
        return None
    tried.add(position)
    # A blow at the hero can always wait, so only blows that wear down a Taunt need trying.
    for creature in ready:
        for target in moves.attack_targets(match, creature):
            if isinstance(target, Creature) and (
                target.card.powers & TAUNT or creature.card.powers & AREA
            ):
                attack, after = Attack(creature.id, target.id), match.copy()
                moves.make(after, attack)
                if rest := _search(after, tried):
                    return [attack, *rest]
    return None


def _position(match: Match) -> Hashable:
    ready = sorted((it.card.slug, it.health, it.attacks) for it in match.own.board if it.attacks)
    return tuple(ready), tuple((it.id, it.health) for it in match.enemy.board)


def _best_attack(match: Match) -> Attack:
    """The best trade that kills and gains, else the hero, else the least bad blow at a Taunt."""
    ranked: list[tuple[int, float, Attack]] = []
    before = _lead(match)
    for attack in moves.legal(match):
        if not isinstance(attack, Attack):
            continue
        after = match.copy()
        moves.make(after, attack)
        gain, kills = _lead(after) - before, len(after.enemy.board) < len(match.enemy.board)
        if attack.target == HERO:
            # Last of all, since a Taunt that falls may open a trade for this creature.
            ranked.append((0, 0, attack))
        elif kills and gain > 0:
            ranked.append((2, gain, attack))
        elif _bound(match, attack):
            ranked.append((1, gain, attack))
    return max(ranked, key=lambda option: option[:2])[2]


def _bound(match: Match, attack: Attack) -> bool:
    return any(it.id == attack.target and it.card.powers & TAUNT for it in match.enemy.board)


def _lead(match: Match) -> float:
    def strength(side: Side) -> float:
        # A creature that is reborn is not wholly lost.
        return sum(worth(it) / (2 if it.card.powers & REBIRTH else 1) for it in side.board)

    return strength(match.own) - strength(match.enemy)
