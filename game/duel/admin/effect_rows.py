"""A card's effects as rows of a form. Each part of each row is a field, such as `effect1_when`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from typing import Any, get_args

from django import forms
from django.utils.translation import gettext as _

from game.core.contract import Json
from game.duel import models
from game.duel.admin.effect_labels import ABILITIES, LISTS, PARTS
from game.duel.rules import effects
from game.duel.rules.cards import Card, CardType
from game.duel.rules.effects import FIELDS, Effect
from game.languages.phrasebook import phrase

NUMBERS = range(1, effects.MOST_EFFECTS + 1)
SOUND = Effect("played", "draw", "own_hero", 1)
"""An effect that any card may have."""
_CREATURE = Card("", "", "creature", 0, 1, 1)
_SAMPLES: Json = {"amount": 1, "attack": 1, "ability": "taunt", "card": _CREATURE}
_OPTIONAL: Json = {"only": "frozen", "per": "friend"}


def name(number: int, part: str) -> str:
    return f"effect{number}_{part}"


def title(number: int) -> str:
    return _("Effect %(number)s") % {"number": number}


def values(stored: Sequence[Json]) -> Json:
    """By the fields' names."""
    rows = zip(NUMBERS, stored, strict=False)
    return {name(number, part): value for number, it in rows for part, value in it.items()}


def fields(cards: Mapping[str, str]) -> Iterator[tuple[str, forms.Field]]:
    """`cards` has the names of those that an effect may name, by slug."""
    blanks = {"when": _("No effect"), "only": _("In any state"), "per": _("Just once")}
    lists: Json = LISTS | {"card": cards}
    for number, part in product(NUMBERS, PARTS):
        common: Json = {"label": f"{title(number)} · {PARTS[part]}", "required": False}
        if part in lists:
            choices = {"": blanks.get(part, "—")} | dict(lists[part])
            yield name(number, part), forms.ChoiceField(choices=choices, **common)
        else:
            bounds: Json = {"min_value": 0, "max_value": effects.LARGEST}
            yield name(number, part), forms.IntegerField(**bounds, **common)


def used_parts(number: int, cleaned: Json) -> list[str]:
    if not cleaned.get(name(number, "when")):
        return ["when"]
    return ["when", "do", "on", "only", *FIELDS.get(cleaned.get(name(number, "do"), ""), ())]


def in_words(stored: Json, made: Card | None = None) -> str:
    """For the list and the history. Without `made`, a card that it makes goes by its slug."""
    lists: Json = LISTS | {"card": {made.slug: phrase(made.name)} if made else {}}
    said = {part: lists.get(part, {}).get(it, it) for part, it in stored.items()}
    return ", ".join(f"{PARTS[part]}: {said[part]}" for part in PARTS if part in said)


def offers(cards: Mapping[str, Card]) -> Json:
    """What the form's script leaves in each list. It is all found by asking the rules."""
    grant = Effect("played", "grant", "itself")
    return {
        "aims": {kind: _aims(kind) for kind in get_args(CardType)},
        "fields": FIELDS,
        "abilities": [it for it in ABILITIES if not replace(grant, ability=it).fault],
        "cards": {
            do: [slug for slug, it in cards.items() if _can_make(do, it)]
            for do, parts in FIELDS.items()
            if "card" in parts
        },
    }


def _sample(when: effects.When, do: effects.Action, on: effects.Whom) -> Effect:
    return Effect(when, do, on, **{it: _SAMPLES[it] for it in FIELDS[do] if it in _SAMPLES})


def _can_make(do: effects.Action, card: Card) -> bool:
    on: effects.Whom = "own_hero" if do in effects.FOR_A_PLAYER else "itself"
    return not replace(_sample("played", do, on), card=card).fault


@cache
def _aims(kind: CardType) -> Json:
    """By moment, action and target: which of `only` and `per` the effect may have."""
    found: Json = {}
    for when, do, on in product(get_args(effects.When), FIELDS, get_args(effects.Whom)):
        effect = _sample(when, do, on)
        if not (effect.fault or Card("", "", kind, 0, 0, 1, effects=(effect,)).fault):
            more = [
                part for part, it in _OPTIONAL.items() if not replace(effect, **{part: it}).fault
            ]
            found.setdefault(when, {}).setdefault(do, {})[on] = more
    return found


def named_cards(rows: Mapping[str, models.Card], own: models.Card, sent: Any) -> dict[str, str]:
    """An old version, or a form that has long been open, may name a card that is gone."""
    names = {slug: str(row) for slug, row in rows.items()}
    named = own.makes | {sent.get(name(number, "card")) or "" for number in NUMBERS}
    lost = {it: _("%(slug)s (deleted)") % {"slug": it} for it in named - {"", *names}}
    return dict(sorted(names.items(), key=lambda it: it[1].casefold())) | lost
