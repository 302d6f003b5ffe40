"""Setting up a new match from the site's cards and its players' decks."""

import secrets
from collections.abc import Mapping, Sequence

from django.conf import settings
from django.utils.module_loading import import_string

from accounts.models import Player
from game.core.contract import Refusal
from game.core.dice import Dice
from game.duel import ladder, loading, models
from game.duel.collection import Collection
from game.duel.rules import decks, opening
from game.duel.rules.cards import Card
from game.duel.rules.commands import AskForMatch, Level, PlayComputer
from game.duel.rules.drafts import Draft, new_draft
from game.duel.rules.pairing import Pairing
from game.duel.rules.record import Duellist, MatchRecord

Brought = Sequence[str] | Draft
"""A constructed deck's slugs, or a draft that was begun elsewhere."""


def admit(player_id: int, command: AskForMatch) -> Refusal | None:
    """Check a request for a constructed match, and keep its deck for when the match starts."""
    if isinstance(command, PlayComputer) and command.opponent:
        state = {it.slug: state for it, state in ladder.of(player_id).items()}.get(command.opponent)
        if state is None or command.format != "constructed":
            return Refusal("no_such_opponent", "The ladder has no such opponent in this format.")
        if state == "locked":
            return Refusal("locked", "Beat the opponents below this one first.")
    deck = command.deck or ()
    if refusal := deck_refusal(player_id, deck):
        return refusal
    models.BroughtDeck.objects.update_or_create(player_id=player_id, defaults={"cards": deck})
    return None


def deck_refusal(player_id: int, deck: Sequence[str]) -> Refusal | None:
    if not (faults := Collection(player_id, among=deck).faults(deck)):
        return None
    fault = faults[0]._replace(card=faults[0].card[:50])
    return Refusal("bad_deck", fault.message, fault=fault.code, card=fault.card)


def draft_pool() -> list[Card]:
    """With every card retired, a draft is of Classic's."""
    return list(loading.published().values()) or list(dict.fromkeys(loading.deck()))


def new_record(pairing: Pairing, brought: Mapping[int, Brought]) -> MatchRecord:
    dice, rules = Dice(secrets.token_hex(16)), loading.settings()
    opponent = models.Opponent.objects.filter(pk=pairing.opponent).first()
    duellists = _people(pairing)
    if pairing.computer:
        duellists.append(_computer(pairing.computer, opponent))
    match = opening.empty_table(rules, dice, logged=True)
    record = MatchRecord(pairing.match, match, dice.shuffled(duellists), pairing.rated, 0)
    record.wager, record.format = pairing.wager, pairing.format
    record.tournament = pairing.tournament
    record.opponent = opponent.slug if opponent else None
    begun = [brought.get(it.player or 0) for it in record.duellists]
    if pairing.format == "classic":
        opening.deal(match, [loading.deck()] * 2, swaps=False)
    elif pairing.format == "draft":
        pool = draft_pool()
        record.drafts = [it if isinstance(it, Draft) else new_draft(pool, dice) for it in begun]
    else:
        sides = zip(record.duellists, begun, strict=True)
        opening.deal(match, [_deck(it.player, own, opponent, dice) for it, own in sides])
    record.prepare()
    record.reset_clock()
    return record


def _people(pairing: Pairing) -> list[Duellist]:
    portrait_of = import_string(settings.PORTRAIT_OF)
    return [
        Duellist(
            *(it.username, portrait_of(it.pk), it.pk, loading.skills(it.pk)[pairing.format]),
            awaited=pairing.wager or bool(pairing.tournament),
        )
        for it in Player.objects.filter(pk__in=pairing.players)
    ]


def _computer(level: Level, opponent: models.Opponent | None) -> Duellist:
    if opponent:
        level = "easy" if opponent.level == "easy" else "hard"
    # No account's name has a space.
    duellist = Duellist(f"Computer ({level})", f"duel/computer-{level}", computer=level)
    if opponent:
        duellist.picture, duellist.title = opponent.picture, opponent.name
    return duellist


def _deck(
    player_id: int | None, brought: Brought | None, opponent: models.Opponent | None, dice: Dice
) -> list[Card]:
    """Cards that an edit has made illegal since the deck was checked are replaced."""
    if player_id is None:
        ready = list(models.ReadyDeck.objects.values_list("cards", flat=True))
        slugs = opponent.cards if opponent else dice.pick(ready or [[]])
        return decks.finish(slugs, loading.published(), dice)
    if not isinstance(brought, Sequence):
        last = models.BroughtDeck.objects.filter(player=player_id).first()
        brought = last.cards if last else []
    own = Collection(player_id, among=brought)
    if own.faults(brought):
        own = Collection(player_id)
    return decks.finish(brought, own.owned, dice)
