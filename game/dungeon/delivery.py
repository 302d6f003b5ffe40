"""Effects for a hero who is in no realm, and items on their way to a hero."""

import msgspec

from game.dungeon import loading, models, saved
from game.dungeon.rules import effects, hero_changes
from game.dungeon.rules.fighters import Payment
from game.dungeon.rules.items import Place


def deliver(player_id: int, effect: effects.AnyEffect) -> None:
    """Apply an effect to the rows. `hero_changes.apply_in` does the same for a seated hero."""
    brought = [it.kind for it in getattr(effect, "items", ())]
    rows, affixes = (
        models.ItemKind.everything.filter(pk__in=brought),
        loading.affixes() if brought else {},
    )
    kinds = {row.pk: loading.item_kind(row, affixes) for row in rows}
    result = hero_changes.apply(loading.hero(player_id), effect, kinds, loading.tuning())
    for item, source, target, reason in result.transfers:
        move(item.id, source, target, reason, item.rank)
    record_payments(result.payments)
    hero = result.hero
    models.Hero.objects.filter(pk=player_id).update(
        clocks=msgspec.to_builtins(saved.HeroClocks(hero.clocks)),
        progress=msgspec.to_builtins(saved.HeroProgress(hero.progress)),
        **{name: getattr(hero, name) for name in effects.EDITABLE},
    )


def record_payments(payments: list[Payment]) -> None:
    models.GoldEntry.objects.bulk_create(
        models.GoldEntry(hero_id=hero, amount=amount, balance=balance, reason=reason)
        for hero, amount, balance, reason in payments
    )


def move(item_id: str, source: Place, target: Place, reason: str, rank: int = 0) -> None:
    """Only for an item that no room has in memory: one in escrow, or an unseated hero's."""
    assert not isinstance(source.holder, str), "the ground is its room's"
    items = models.Item.objects.filter(pk=item_id, place=source.name, hero=source.holder)
    if not items.update(place=target.name, hero=target.holder, rank=rank):
        raise models.Item.DoesNotExist(f"item {item_id} is not at {source}")
    models.LedgerEntry.objects.create(
        item_id=item_id, source=str(source), target=str(target), reason=reason
    )
