"""What `simulate_duels` prints."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import hypot
from statistics import fmean

from game.duel.balance import BOUND, Balance, CardBalance, margin
from game.duel.simulation import MOST_TURNS, Played, Series

_BAR = 10
"""Points to either side of 50%, at a character each."""


def lines(series: Series, results: Sequence[Played], balance: Balance) -> Iterator[str]:
    first = f"The first player wins {balance.first_wins:.1%} ±{100 * balance.first_margin:.1f}"
    # Between unequal players this measures the players.
    first_out = series.levels[0] == series.levels[1] and not balance.first_fair
    yield first + (" OUT" if first_out else "")
    yield f"A match lasts {fmean(it.turns for it in results) / 2:.1f} turns each"
    if endless := sum(it.endless for it in results):
        yield f"Called a draw after {MOST_TURNS // 2} turns each: {endless:,}"
    yield ""
    yield from _table(series, results, balance)
    yield ""
    yield "Drawn: the share of sides that drew it. Played: the share of those that played it."
    yield "Gap: its win rate less that of sides that did not draw it. ± is a 95% interval."
    out = ["going first"] * first_out
    out += [slug for slug, card in balance.cards.items() if not card.fair]
    gaps = [slug for slug, card in balance.cards.items() if not card.fair_gap]
    yield f"More than {100 * BOUND:.0f} points from 50%: {', '.join(out) or 'nothing'}."
    yield f"A gap of more than {100 * BOUND:.0f} points: {', '.join(gaps) or 'nothing'}."


def _table(series: Series, results: Sequence[Played], balance: Balance) -> Iterator[str]:
    copies = Counter(card.slug for card in series.deck)
    played = Counter(slug for result in results for side in result.cards for slug in side)
    width, sides = max(map(len, ["Card", *copies])), 2 * balance.matches
    scale = f"{f'{50 - _BAR}%':<{_BAR - 1}}50%{f'{50 + _BAR}%':>{_BAR - 1}}"
    yield f"{'Card':<{width}}  Copies  Drawn  Played  Wins when drawn  {scale}     Gap"
    for slug, card in sorted(balance.cards.items(), key=lambda entry: -entry[1].win_rate):
        shares = f"{card.drawn / sides:5.0%}  {played[slug] / card.drawn:6.0%}"
        wins = f"{card.win_rate:6.1%} ±{100 * card.margin:<4.1f}{'' if card.fair else 'OUT':3}"
        row = f"{slug:<{width}}  {copies[slug]:6}  {shares}  {wins}  {_bar(card.win_rate)}"
        yield f"{row}  {_gap(card, sides)}".rstrip()
    for slug in sorted(copies.keys() - balance.cards.keys()):
        yield f"{slug:<{width}}  {copies[slug]:6}  never"


def _bar(rate: float) -> str:
    points = max(-_BAR, min(_BAR, round(100 * rate - 50)))
    return f"{'█' * -points:·>{_BAR}}|{'█' * points:·<{_BAR}}"


def _gap(card: CardBalance, sides: int) -> str:
    if card.without is None or card.gap is None:
        return "  none"
    doubt = hypot(card.margin, margin(card.without, sides - card.drawn))
    return f"{100 * card.gap:+6.1f} ±{100 * doubt:<4.1f} {'' if card.fair_gap else 'OUT'}"
