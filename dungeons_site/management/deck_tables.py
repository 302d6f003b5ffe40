"""What `simulate_decks` prints. OUT marks a figure that is past its bound."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean

from game.duel.balance import Balance, margin, tally, within_bound
from game.duel.deck_simulation import Deck
from game.duel.simulation import Played

OVERALL, A_PAIRING, IN_DRAFTS = 0.05, 0.15, 0.06
"""How far from a half each may be."""
STRONGEST = 0.7


def first_player(results: Sequence[Played]) -> Iterator[str]:
    share = tally(it.outcome for it in results).first_wins
    yield f"The first player wins {_figure(share, len(results), OVERALL)}".rstrip()
    yield f"A match lasts {fmean(it.turns for it in results) / 2:.1f} turns each"


def pairs(
    names: Sequence[str], shares: Mapping[tuple[str, str], float], matches: int
) -> Iterator[str]:
    """A row says how often its deck beats each other one."""
    width = max(map(len, names))
    yield (
        f"{'':<{width}}  " + "".join(f"{it:>6.14}".ljust(17) for it in [*names, "overall"]).rstrip()
    )
    for one in names:
        own = [shares[one, other] for other in names if other != one]
        cells = [_figure(it, matches, A_PAIRING) for it in own]
        cells.insert(names.index(one), "")
        cells.append(_figure(fmean(own), matches * len(own), OVERALL))
        yield f"{one:<{width}}  " + "".join(it.ljust(17) for it in cells).rstrip()


def cards(slugs: Iterable[str], results: Sequence[Played], balance: Balance) -> Iterator[str]:
    played = Counter(slug for result in results for side in result.cards for slug in side)
    width = max(map(len, ["Card", *balance.cards]))
    yield f"{'Card':<{width}}   Drawn  Played  Wins when drawn"
    for slug, it in sorted(balance.cards.items(), key=lambda entry: -entry[1].win_rate):
        wins = _figure(it.win_rate, it.drawn, IN_DRAFTS)
        yield f"{slug:<{width}}  {it.drawn:6}  {played[slug] / it.drawn:6.0%}  {wins}".rstrip()
    if never := sorted(set(slugs) - set(balance.cards)):
        yield f"Never drawn: {', '.join(never)}"
    out = [slug for slug, it in balance.cards.items() if _is_out(it.win_rate, IN_DRAFTS)]
    yield f"More than {100 * IN_DRAFTS:.0f} points from 50%: {', '.join(out) or 'nothing'}."


def strongest(deck: Deck, shares: Mapping[str, float], matches: int) -> Iterator[str]:
    copies = Counter(it.slug for it in sorted(deck, key=lambda it: (it.cost, it.slug)))
    yield ", ".join(f"{count} {slug}" for slug, count in copies.items())
    for name, share in shares.items():
        yield f"{_figure(share, matches, 1)} against {name}"
    verdict = "yes OUT" if min(shares.values()) > STRONGEST else "no"
    yield f"It beats every ready deck more than {STRONGEST:.0%} of the time: {verdict}"


def _figure(share: float, tries: int, bound: float) -> str:
    return f"{share:6.1%} ±{100 * margin(share, tries):<4.1f}{'OUT' * _is_out(share, bound)}"


def _is_out(share: float, bound: float) -> bool:
    return not within_bound(share - 0.5, bound)
