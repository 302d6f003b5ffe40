"""Effects for a hero who is in no realm, and items on their way to a hero."""

import msgspec

from game.dungeon import loading, models, saved
from game.dungeon.rules import edits, effects, experience, wagers
from game.dungeon.rules.fighters import BACKPACK_SIZE, Hero
from game.dungeon.rules.items import BACKPACK, ESCROW, WAITING, Place


def deliver(player_id: int, effect: effects.AnyEffect) -> None:
    """What `Dungeon.receive` does in a realm, done to the rows."""
    hero, tuning = loading.hero(player_id), loading.tuning()
    match effect:
        case effects.Edit():
            edits.edit_hero(hero, effect.fields, tuning)
            if hero.weapon and (place := edits.place_for_weapon(hero)):
                move(hero.weapon.id, hero.weapon.place, place, "demoted", hero.next_rank)
        case effects.Reward():
            experience.add(hero, effect.experience, tuning)
            _unpack(hero, effect.items)
        case effects.Dealt() if hero.clocks.duel:
            hero.clocks.duel.dealt = True
        case effects.Settled():
            wagers.release(hero, effect.match)
            _unpack(hero, effect.items)
    models.Hero.objects.filter(pk=player_id).update(
        clocks=msgspec.to_builtins(saved.HeroClocks(hero.clocks)),
        **{name: getattr(hero, name) for name in edits.EDITABLE},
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


def _unpack(hero: Hero, escrowed: list[effects.EscrowedItem]) -> None:
    for number, it in enumerate(escrowed):
        fits = len(hero.backpack) + number < BACKPACK_SIZE
        target = Place(BACKPACK if fits else WAITING, hero.id)
        move(it.id, Place(ESCROW, hero.id), target, "delivered", hero.next_rank + number)
