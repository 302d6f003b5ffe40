"""What viewers see of an Adventure realm."""

from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict

from game.dungeon.rules import shapes as base
from game.dungeon.rules import views
from game.dungeon.rules.adventure import catalog, events, journal, shapes, things
from game.dungeon.rules.adventure.actors import HEROES, Actor, Adventurer, Monster
from game.dungeon.rules.adventure.world import Strike, World
from game.dungeon.rules.campaigns.script import Occasion
from game.dungeon.rules.items import HAND


def statuses(actor: Actor) -> list[shapes.Status]:
    return [
        shapes.Status(kind, round(it.until, 2), it.amount) for kind, it in actor.statuses.items()
    ]


def monster(it: Monster) -> base.Minion:
    kind, pack, summoner = it.kind, it.pack, it.summoner
    return base.Minion(
        id=it.id,
        name=it.name,
        picture=kind.picture,
        x=it.tile[0],
        y=it.tile[1],
        level=it.level,
        health=it.health,
        max_health=it.max_health,
        attack=round(it.attack),
        defence=round(it.defence),
        slug=kind.slug,
        role=kind.role,
        awake=pack is None or pack.awake,
        statuses=statuses(it),
        thing=it.person or (pack.key if pack and not summoner and "," not in pack.key else UNSET),
        trait=views.affix(*it.trait) if it.trait else UNSET,
        ally=summoner.hero.slot if isinstance(summoner, Adventurer) else UNSET,
        phase=it.phase if kind.phases else UNSET,
        phases=[phase.below for phase in kind.phases] or UNSET,
    )


def changed(world: World, actor: Actor, *fields: str) -> None:
    """Tell viewers of these fields of a monster. A hero's changes are found by comparing."""
    if isinstance(actor, Adventurer):
        world.realm.mark_dirty(actor.hero)
    elif isinstance(actor, Monster) and not actor.hidden:
        whole = monster(actor)
        changes = base.MinionChanges(**{name: getattr(whole, name) for name in fields})
        world.realm.emit(events.MinionChanged(actor.id, changes))


def card(it: Adventurer) -> base.Card:
    hero, shown = it.hero, views.card(it.hero)
    shown.target = it.target.ref if it.target else None
    shown.safe = False
    shown.hero_class = hero.progress.hero_class
    shown.wields = next((weapon.kind.picture for weapon in hero.held[HAND]), None)
    shown.plays_at, shown.fighting = it.plays_at, hero.engaged
    shown.statuses, shown.rises_at = statuses(it), it.rises_at
    return shown


def sheet(world: World, it: Adventurer) -> base.You:
    hero, realm = it.hero, world.realm
    shown, progress = views.sheet(hero, realm.tuning), hero.progress
    known = world.catalog.classes.get(progress.hero_class)
    timed = [*(known.first + known.second if known else ())]
    timed += [move.slug for move in world.catalog.spells.values()]
    shown.ready_at = {slug: round(it.ready_at[slug], 2) for slug in timed if slug in it.ready_at}
    shown.ready_at["potion"] = round(it.potion_at, 2)
    shown.variants, shown.waystone = dict(progress.variants), hero.clocks.waystone
    shown.step_seconds = round(realm.tuning.adventure_step_seconds * it.pace("stride"), 3)
    shown.thrift = round(100 - 100 * it.less("thrift"))
    shown.chests = list(progress.chests.get(realm.content.map.slug, ()))
    shown.swaps = {
        slug: shapes.Swap(**asdict(_power(world.move_of(it, slug))), source=source)
        for slug, source in it.swaps.items()
        if slug in world.catalog.moves and source in world.catalog.moves
    }
    shown.trade = None
    for trade in world.trades:
        if any(side.hero is hero for side in trade.sides):
            sides = [
                base.TradeSide(
                    side.hero.slot, [*map(views.item, side.items)], side.gold, side.agreed
                )
                for side in trade.sides
            ]
            shown.trade = base.Trade(trade.revision, sides)
    if world.story:
        journal.complete(world, world.story, it, shown)
    return shown


def thing(world: World, it: things.AnyThing) -> shapes.Thing:
    kind: Any = it.__struct_config__.tag
    shown = shapes.Thing(it.id, kind, it.x, it.y, it.tile not in world.grid.open)
    if isinstance(it, things.Door | things.Chest | things.Portal):
        shown.sealed = not world.is_beaten(it.after)
    if world.story and Occasion("use", it.id) in world.story.rules:
        shown.scripted = True
    if isinstance(it, things.Portal | things.Trap):
        shown.picture = it.picture or UNSET
    match it:
        case things.Person():
            shown.name, shown.picture = it.name, it.picture
            has: Any = {
                "shop": it.shop in world.catalog.shops,
                "stash": it.stash,
                "classes": it.trainer,
            }
            shown.offers = [service for service in has if has[service]]
        case things.Prop():
            shown.picture = it.picture
        case things.Door():
            shown.open, shown.key = it.id in world.record.doors, it.key or UNSET
            shown.secret = it.secret or UNSET
            if world.story and not world.story.opens_by_hand(it):
                shown.remote = True
        case things.Lever():
            shown.pulled = it.id in world.record.levers
        case things.Portal() if it.game:
            shown.game = it.game
        case things.Portal():
            way = world.realm.content.ways.get(it.to)
            shown.to = shapes.Destination(way.slug, way.name, way.levels) if way else None
    return shown


def visible_things(world: World) -> list[shapes.Thing]:
    secrets = world.secrets()
    return [thing(world, it) for key, it in sorted(world.things.items()) if key not in secrets]


def marked(strike: Strike) -> shapes.MarkedTiles:
    move = strike.move
    harms = any(effect.on == "foes" and effect.kind != "summon" for effect in move.effects)
    intent: shapes.Intent = "shared" if move.shared else "danger"
    if move.spares_still:
        intent = "still"
    if strike.by.side == HEROES or not harms:
        intent = "friendly"
    return shapes.MarkedTiles(
        id=strike.id,
        by=strike.by.ref,
        move=move.slug,
        name=move.name,
        look=move.look,
        intent=intent,
        tiles=strike.area.tiles,
        seconds=strike.seconds,
        ends_at=round(strike.ends_at, 2),
    )


def arena(world: World) -> shapes.Arena:
    it = world.arena
    contestants = [
        shapes.Contestant(who.hero.slot, side, it.scores.get(who, 0), who in it.in_round)
        for who, side in it.sides.items()
    ]
    return shapes.Arena(
        it.phase, it.round, world.realm.tuning.arena_rounds, it.ends_at, contestants
    )


def adventure(world: World) -> shapes.Adventure:
    content, moves = world.realm.content, world.catalog.moves
    classes = [
        shapes.HeroClass(
            it.slug,
            it.name,
            it.text,
            _power(moves[it.basic]),
            [[_power(moves[slug]) for slug in variants] for variants in (it.first, it.second)],
        )
        for it in world.catalog.classes.values()
    ]
    return shapes.Adventure(
        now=world.now,
        peaceful=world.peaceful,
        raise_seconds=content.tuning.raise_seconds,
        potion_seconds=content.tuning.potion_seconds,
        classes=classes,
        spells={slug: _power(move) for slug, move in world.catalog.spells.items()},
        keys=dict(content.map.keys),
        warnings=[*map(marked, world.warnings)],
        zones=[*map(marked, world.zones)],
        trodden=[f"{row:x}" for row in world.trodden],
        arena=arena(world) if content.map.arena else None,
    )


def _power(move: catalog.Move) -> shapes.Power:
    return shapes.Power(*(getattr(move, name) for name in shapes.Power.__struct_fields__))
