"""What an entrant plays with, as it is stored in `Entrant.cards`: a deck or a draft, by slug."""

import secrets
from collections.abc import Sequence
from typing import Literal

import msgspec

from game.core.dice import Dice
from game.duel import dealing, loading, models
from game.duel.collection import Collection
from game.duel.rules.drafts import PICKS, Draft, new_draft


class _Stored(msgspec.Struct):
    chosen: list[str]
    """A deck's cards, or a draft's picks."""
    offers: list[list[str]] = []
    seed: str = ""
    """For the offers that stand in for deleted cards, so that every read gives the same."""
    version: Literal[1] = 1


def chosen(entrant: models.Entrant) -> list[str]:
    return _read(entrant).chosen


def equip(entrant: models.Entrant, player_id: int, deck: Sequence[str] | None) -> None:
    """For one who joins. Without a deck they keep the one they have, or get a default."""
    wanted = entrant.tournament.format
    if wanted == "draft" and not entrant.cards:
        dice = Dice(secrets.token_hex(16))
        _write_draft(entrant, new_draft(dealing.draft_pool(), dice), secrets.token_hex(16))
    elif wanted == "constructed" and deck is not None:
        if refusal := dealing.deck_refusal(player_id, deck):
            raise refusal
        _write(entrant, _Stored(list(deck)))
    elif wanted == "constructed" and not entrant.cards:
        _write(entrant, _Stored(_default_deck(player_id)))


def draft_of(entrant: models.Entrant) -> Draft:
    """A pick whose card has been deleted is made again, and so is an offer that has none left."""
    stored = _read(entrant)
    slugs = {*stored.chosen, *(slug for offer in stored.offers for slug in offer)}
    known = loading.with_made(models.Card.objects.filter(pk__in=slugs))
    picks, *offers = (
        [known[slug] for slug in group if slug in known]
        for group in (stored.chosen, *stored.offers)
    )
    draft = Draft([it for it in offers if it], picks)
    if missing := PICKS - len(picks) - len(draft.offers):
        draft.offers += new_draft(dealing.draft_pool(), Dice(stored.seed), picks).offers[:missing]
    return draft


def pick(entrant: models.Entrant, slug: str) -> None:
    draft = draft_of(entrant)
    draft.pick(slug)
    _write_draft(entrant, draft, _read(entrant).seed)


def bring(entrant: models.Entrant) -> dealing.Brought:
    """For their next match. A draft is stored as it is brought, for `take_back` to go on from."""
    if entrant.tournament.format != "draft":
        return chosen(entrant)
    _write_draft(entrant, draft := draft_of(entrant), _read(entrant).seed)
    return draft


def take_back(entrant: models.Entrant, picks: Sequence[str]) -> None:
    """Keep the picks that were made at the table."""
    stored = _read(entrant)
    if (made := len(picks) - len(stored.chosen)) > 0:
        _write(entrant, _Stored(list(picks), stored.offers[made:], stored.seed))


def _default_deck(player_id: int) -> list[str]:
    """The last that they brought to a match if it is still legal, or else a ready deck."""
    own = Collection(player_id)
    last = models.BroughtDeck.objects.filter(player=player_id).first()
    if last and not own.faults(last.cards):
        return list(last.cards)
    ready = models.ReadyDeck.objects.first()
    return own.mended(ready.cards if ready else [])


def _read(entrant: models.Entrant) -> _Stored:
    return msgspec.convert(entrant.cards, _Stored) if entrant.cards else _Stored([])


def _write(entrant: models.Entrant, stored: _Stored) -> None:
    entrant.cards = msgspec.to_builtins(stored)
    entrant.save(update_fields=["cards"])


def _write_draft(entrant: models.Entrant, draft: Draft, seed: str) -> None:
    offers = [[it.slug for it in offer] for offer in draft.offers]
    _write(entrant, _Stored([it.slug for it in draft.picks], offers, seed))
