"""Win rates, laid out for admin/duel/chart.html. A place on the axis is a percentage."""

from django.utils.translation import gettext as _

from game.core.contract import Json
from game.duel import models
from game.duel.admin.titles import card_title
from game.duel.balance import BOUND, Balance, CardBalance

FEWEST = 30
"""A rate from fewer games than this is too uncertain to judge."""
_LONG, _ENDS = 30, 8
_REACHES = 0.1, 0.2, 0.3, 0.5
"""How far the axis may run to each side of a half."""


def chart(balance: Balance, family: str = "") -> Json:
    """In a long one, the cards that are neither at an end nor surely off the band are `folded`."""
    rows = models.Card.objects.in_bulk(balance.cards)
    first = CardBalance(balance.matches, balance.first_wins, None, balance.first_margin)
    cards = sorted(balance.cards.items(), key=lambda it: (it[1].drawn < FEWEST, -it[1].win_rate))
    if family:
        cards = [(slug, it) for slug, it in cards if slug in rows and rows[slug].family == family]
    drawn = [it for it in (first, *balance.cards.values()) if it.drawn >= FEWEST]
    widest = max((abs(it.win_rate - 0.5) + it.margin for it in drawn), default=0)
    reach = next((it for it in _REACHES if it >= widest), _REACHES[-1])

    def place(rate: float) -> str:
        return f"{min(max(50 + 50 * (rate - 0.5) / reach, 0), 100):.2f}%"

    def row(title: str, it: CardBalance) -> Json:
        return {
            "title": title,
            "tries": it.drawn,
            "enough": it.drawn >= FEWEST,
            "rate": 100 * it.win_rate,
            "margin": 100 * it.margin,
            "without": None if it.without is None else 100 * it.without,
            "low": place(it.win_rate - it.margin),
            "middle": place(it.win_rate),
            "high": place(it.win_rate + it.margin),
        } | verdict(it)

    shown = [row(card_title(rows[slug]) if slug in rows else slug, it) for slug, it in cards]
    folded = []
    if len(shown) > _LONG:
        middle = range(_ENDS, sum(it["enough"] for it in shown) - _ENDS)
        folded = [
            it
            for at, it in enumerate(shown)
            if not it["enough"] or (at in middle and it["tone"] != "off")
        ]
    return {
        "matches": balance.matches,
        "fewest": FEWEST,
        "band": {"start": place(0.5 - BOUND), "width": f"{100 * BOUND / reach:.2f}%"},
        "ticks": [round(100 * (0.5 + step * reach / 2)) for step in range(-2, 3)],
        "rows": [row(_("Going first"), first), *(it for it in shown if it not in folded)],
        "folded": folded,
    }


def verdict(it: CardBalance) -> Json:
    """A card is surely outside the band only if its whole confidence interval is."""
    strong = it.win_rate > 0.5
    if it.fair:
        return {"tone": "fair", "verdict": _("In the band")}
    if abs(it.win_rate - 0.5) - it.margin > BOUND:
        return {"tone": "off", "verdict": _("Too strong") if strong else _("Too weak")}
    return {"tone": "unsure", "verdict": _("Perhaps strong") if strong else _("Perhaps weak")}
