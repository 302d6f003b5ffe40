"""The duel's rules and its computer on one core, by CPU time, with the starting cards."""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Callable
from statistics import median
from time import process_time

from game.core.dice import Dice
from game.duel.content.catalog import PUBLISHED
from game.duel.content.decks import READY
from game.duel.content.starting import DECK
from game.duel.deck_simulation import Deck, dealt
from game.duel.rules import computer, lethal, moves, opening
from game.duel.rules.auto_attack import auto_attack
from game.duel.rules.cards import SURCHARGES, Card
from game.duel.rules.commands import DrawCard, EndTurn, Level, PlayCard
from game.duel.rules.match import Creature, Match
from game.duel.rules.settings import Settings

TARGET_A_SECOND = 200
TARGET_HARD_WINS = 0.7
TARGET_AGAINST_RANDOM = 0.9

Player = Callable[[Match, random.Random], None]
"""Makes one move or more."""


def at_random(match: Match, chance: random.Random) -> None:
    moves.make(match, chance.choice(moves.legal(match)))


def newcomer(match: Match, chance: random.Random) -> None:
    """Plays whatever lights up, draws with what is left, and presses auto-attack."""
    legal = moves.legal(match)
    if plays := [it for it in legal if isinstance(it, PlayCard)]:
        moves.make(match, chance.choice(plays))
    elif DrawCard() in legal and match.own.deck and len(match.own.hand) < 2:
        moves.make(match, DrawCard())
    else:
        newcomer_ends(match)


def newcomer_who_never_draws(match: Match, chance: random.Random) -> None:
    if plays := [it for it in moves.legal(match) if isinstance(it, PlayCard)]:
        moves.make(match, chance.choice(plays))
    else:
        newcomer_ends(match)


def newcomer_ends(match: Match) -> None:
    auto_attack(match)
    if match.result is None:
        moves.make(match, EndTurn())


class Computer:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.times: list[float] = []

    def __call__(self, match: Match, chance: random.Random) -> None:
        start = process_time()
        plan = computer.think(match.as_seen(), self.level, str(chance.random()))
        self.times.append(process_time() - start)
        for move in plan:
            moves.make(match, move)


def share(one: Player, other: Player, matches: int, seed: int, deck: Deck | None = None) -> float:
    """Of the matches that `one` wins, going first in every other. Both play `deck`, or Classic."""
    wins = Counter[bool | None]()
    for number in range(matches):
        chance, side = random.Random(f"{seed}:{number}"), number % 2
        dice = Dice(f"{seed}:{number}")
        if deck:
            match = dealt((deck, deck), Settings(), dice)
        else:
            match = opening.classic(DECK, Settings(), dice, logged=True)
        while match.result is None:
            (one if match.active == side else other)(match, chance)
        wins[None if match.result.winner is None else match.result.winner == side] += 1
    return (wins[True] + wins[None] / 2) / matches


def crowded(chance: random.Random) -> Match:
    """Seven attackers face mostly Taunts, and a win is about just within their reach."""
    match = opening.classic(DECK, Settings(), Dice("crowded"))
    for side in match.sides:
        for number in range(match.settings.board_size):
            abilities = [it for it in SURCHARGES if it != "stealth" and chance.random() < 0.2]
            abilities += ["taunt"] * (chance.random() < 0.5)
            slug, attack, health = f"{side.id}:{number}", chance.randint(1, 5), chance.randint(1, 6)
            card = Card(slug, slug, "creature", 1, attack, health, tuple(abilities))
            attacks = (side is match.own) * (1 + ("breakthrough" in abilities))
            side.board.append(Creature(slug, card, health, attacks))
    taunts = sum(it.health for it in match.enemy.board if "taunt" in it.card.abilities)
    match.enemy.health = max(1, lethal.damage(match.own.board) - taunts + chance.randint(-4, 4))
    return match


def time_auto_attack(boards: int, seed: int) -> None:
    times, wins, missed = [], 0, 0
    for number in range(boards):
        match = crowded(random.Random(f"{seed}:{number}"))
        can_win = lethal.winning_attacks(match, positions=sys.maxsize) is not None
        start = process_time()
        auto_attack(match)
        times.append(process_time() - start)
        wins += can_win
        missed += can_win and match.result is None
    print(
        f"auto-attack on {boards} crowded boards: {spread(times)}; missed {missed} of {wins} wins"
    )


def against_random(matches: int, seed: int) -> float:
    """Returns the hard computer's worst share with a ready deck."""
    hard, shares = Computer("hard"), {}
    for name, ready in READY.items():
        shares[name] = share(hard, at_random, matches, seed, [PUBLISHED[it] for it in ready.cards])
        print(f"hard beats random moves with {name}: {shares[name]:.1%} of {matches}")
    print(f"a plan of hard's with a ready deck: {spread(hard.times)}")
    return min(shares.values())


def spread(times: list[float]) -> str:
    return f"median {1000 * median(times):.1f} ms, worst {1000 * max(times):.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.matches < 1:
        parser.error("--matches must be at least 1")

    start = process_time()
    share(at_random, at_random, args.matches, args.seed)
    a_second = args.matches / (process_time() - start)
    print(f"random matches a second: {a_second:.0f}")

    hard, easy = Computer("hard"), Computer("easy")
    hard_wins = share(hard, easy, args.matches, args.seed)
    print(f"hard beats easy: {hard_wins:.1%}")
    pairs: list[tuple[Player, Player, str]] = [
        (easy, at_random, "easy beats random moves"),
        (newcomer, easy, "a newcomer beats easy"),
        (newcomer_who_never_draws, easy, "a newcomer who never pays for a card beats easy"),
        (hard, newcomer, "hard beats a newcomer"),
    ]
    for one, other, said in pairs:
        print(f"{said}: {share(one, other, args.matches, args.seed):.1%}")
    print(f"a plan of hard's: {spread(hard.times)}")
    time_auto_attack(args.matches, args.seed)
    worst = against_random(max(1, args.matches // len(READY)), args.seed)

    if worst < TARGET_AGAINST_RANDOM:
        sys.exit(f"The target of {TARGET_AGAINST_RANDOM:.0%} for hard against random is missed.")
    if a_second < TARGET_A_SECOND:
        sys.exit(f"The target of {TARGET_A_SECOND} matches a second is missed.")
    if hard_wins < TARGET_HARD_WINS:
        sys.exit(f"The target of {TARGET_HARD_WINS:.0%} for hard against easy is missed.")


if __name__ == "__main__":
    main()
