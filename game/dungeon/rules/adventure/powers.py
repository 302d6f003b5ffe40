"""A hero's class: its basic attack, its powers, and its spells."""

from itertools import islice
from math import ceil

from game.core.contract import NotYet, Refusal
from game.dungeon.rules import belongings
from game.dungeon.rules.adventure import aiming, health, moves
from game.dungeon.rules.adventure.actors import Actor, Adventurer, Monster
from game.dungeon.rules.adventure.catalog import Effect, HeroClass, Move
from game.dungeon.rules.adventure.commands import ChooseClass, UsePower
from game.dungeon.rules.adventure.world import World
from game.dungeon.rules.commands import Aimed, Cast
from game.dungeon.rules.commands import Move as Step
from game.dungeon.rules.travel import STEPS

_EARLY_SECONDS = 0.25
"""A press this soon before a power is ready waits for it, since delay varies."""
_PLAIN_SPELL = Move(
    slug="spell",
    name="Spell",
    look="arcane",
    reach=4,
    cooldown=4,
    effects=(Effect(kind="damage", amount=150),),
)
"""For a spell that no move names."""


def take_up_look(world: World, it: Adventurer) -> None:
    """The look that was chosen in the profile becomes the class, where no monsters are."""
    hero = it.hero
    if hero.progress.hero_class != hero.look and (
        not hero.progress.hero_class or (world.peaceful and not hero.engaged)
    ):
        hero.progress.hero_class = hero.look
        world.realm.mark_dirty(hero)


def choose_class(world: World, it: Adventurer, command: ChooseClass) -> None:
    hero, slug = it.hero, command.hero_class
    if slug not in world.catalog.classes:
        raise Refusal("no_such_class", "There is no such class.")
    if hero.engaged or not world.peaceful:
        raise Refusal(
            "not_peaceful", "A class is changed out of a fight, on a map with no monsters."
        )
    hero.look = hero.progress.hero_class = slug
    if command.variants:
        hero.progress.variants[slug] = command.variants
    health.clear(world, it, followers_stay=True)
    world.realm.news.of_value = True


def attack(world: World, it: Adventurer, command: Aimed) -> None:
    target = _foe(world, it, command.minion, command.hero)
    _need_reach(world, it, target, world.move_of(it, _class_of(world, it).basic))
    it.target = target
    world.realm.mark_dirty(it.hero)
    repeat_attack(world, it)


def repeat_attack(world: World, it: Adventurer) -> None:
    """When its target falls, it turns on the nearest foe that is awake and in reach."""
    known, target = world.catalog.classes.get(it.hero.progress.hero_class), it.target
    if not (target and known):
        return
    if it.ready_at.get(known.basic, 0) > world.now and world.present(target):
        return
    basic = world.move_of(it, known.basic)
    if not _can_be_hit(world, it, target):
        target = it.target = aiming.nearest(world, it, aiming.foes(world, it), basic.reach)
        world.realm.mark_dirty(it.hero)
    if not target or it.ready_at.get(known.basic, 0) > world.now or "stun" in it.statuses:
        return
    if world.grid.reaches(it.tile, target.tile, basic.reach):
        it.ready_at[known.basic] = world.now + basic.cooldown * it.pace("speed")
        moves.use(world, it, basic, aiming.aims(world, it, basic, target))
    elif not it.hero.engaged:
        it.target = None
        world.realm.mark_dirty(it.hero)


def power(world: World, it: Adventurer, command: UsePower) -> None:
    known = _class_of(world, it)
    variant = it.hero.progress.variants.get(known.slug, (0, 0))[command.power]
    move = world.move_of(it, (known.first, known.second)[command.power][variant])
    _need_ready(world, it, move, move.cost)
    aims = _aims(world, it, move, command)
    _spend(world, it, move, move.cost)
    moves.use(world, it, move, aims)
    health.set_off(world, it, "power", it.target)


def cast(world: World, it: Adventurer, command: Cast) -> None:
    spell = belongings.in_spell_book(it.hero, command.spell)
    move = world.catalog.spells.get(spell.kind.slug, _PLAIN_SPELL)
    target = _foe(world, it, command.minion, command.hero)
    _need_reach(world, it, target, move)
    _need_ready(world, it, move, spell.kind.mana_cost)
    _spend(world, it, move, spell.kind.mana_cost)
    _turn_on(it, target)
    moves.use(world, it, move, aiming.aims(world, it, move, target), spell=spell)


def drink(world: World, it: Adventurer) -> None:
    need_unstunned(it)
    if (wait := it.potion_at - world.now) > 0:
        raise Refusal("not_ready", "Another potion has to wait.", wait=ceil(wait))
    it.potion_at = world.now + world.realm.tuning.potion_seconds
    health.set_off(world, it, "potion")


def need_unstunned(it: Adventurer) -> None:
    if "stun" in it.statuses:
        raise Refusal("stunned", "The hero is stunned.")


def _class_of(world: World, it: Adventurer) -> HeroClass:
    if not (known := world.catalog.classes.get(it.hero.progress.hero_class)):
        raise Refusal("no_such_class", "This hero's class does not exist here.")
    return known


def _aims(world: World, it: Adventurer, move: Move, command: UsePower) -> moves.Aims:
    """With nothing named: its target, or else the nearest foe, or the ally who needs it most."""
    if move.aim == "ally" and command.hero is not None:
        friend = _hero_in(world, command.hero)
        if friend.side != it.side:
            raise Refusal("no_such_hero", "That hero is not on your side.")
        _need_reach(world, it, friend, move)
        return [friend]
    target = None
    if move.aim == "foe":
        if command.direction:
            dx, dy = STEPS[command.direction]
            ahead = world.grid.ray(it.tile, (it.tile[0] + dx, it.tile[1] + dy))
            tiles = list(islice(ahead, move.reach))
            met = (foe for tile in tiles for foe in world.on({tile}) if _can_be_hit(world, it, foe))
            if not (target := next(met, None)):
                return [tiles[-1] if tiles else it.tile]
        elif command.minion is not None or command.hero is not None:
            target = _foe(world, it, command.minion, command.hero)
            _need_reach(world, it, target, move)
        else:
            target = _likeliest(world, it, move.reach)
    if not (aims := aiming.aims(world, it, move, target)):
        raise Refusal("no_target", "No foe is in reach.")
    if target:
        _turn_on(it, target)
    return aims


def _likeliest(world: World, it: Adventurer, reach: int) -> Actor | None:
    chosen = [it.target] if it.target and _can_be_hit(world, it, it.target) else []
    return (
        aiming.nearest(world, it, chosen, reach)
        or aiming.nearest(world, it, aiming.foes(world, it), reach)
        or aiming.nearest(world, it, aiming.foes(world, it, sleeping_too=True), reach)
    )


def _turn_on(it: Adventurer, target: Actor) -> None:
    """A power or a spell starts the basic attack too."""
    it.target = it.target or target


def _hero_in(world: World, slot: int) -> Adventurer:
    hero = world.realm.heroes.get(slot)
    if hero is None or hero.dead:
        raise Refusal("no_such_hero", "No living hero has that number.")
    return world.heroes[hero]


def _foe(world: World, it: Adventurer, minion: str | None, slot: int | None) -> Actor:
    if slot is None:
        monster = world.monsters.get(minion or "")
        if monster is None or monster.hidden:
            raise Refusal("no_such_minion", "There is no such minion.")
        if not _can_be_hit(world, it, monster):
            raise Refusal("no_target", "That one is a friend, or is on its way home.")
        return monster
    other = _hero_in(world, slot)
    if not it.is_foe_of(other):
        raise Refusal("peaceful_map", "Heroes fight each other only in an arena's round.")
    return other


def _can_be_hit(world: World, it: Adventurer, foe: Actor) -> bool:
    if isinstance(foe, Monster) and (foe.hidden or (foe.pack and foe.pack.home_by is not None)):
        return False
    return world.present(foe) and it.is_foe_of(foe)


def _need_reach(world: World, it: Adventurer, target: Actor, move: Move) -> None:
    if not world.grid.reaches(it.tile, target.tile, move.reach):
        raise Refusal("too_far", "That target is out of reach, or out of sight.")


def _need_ready(world: World, it: Adventurer, move: Move, cost: int) -> None:
    need_unstunned(it)
    ready_at = it.ready_at.get(move.slug, 0)
    if (wait := ready_at - world.now) > _EARLY_SECONDS:
        raise Refusal("not_ready", "That is not ready yet.", wait=ceil(wait))
    if it.hero.mana < (mana := round(cost * it.less("thrift"))):
        raise Refusal("not_enough_mana", f"Needs {mana} mana.", mana=mana)
    if wait > 0:
        raise NotYet(ready_at, gives_way_to=Step)


def _spend(world: World, it: Adventurer, move: Move, cost: int) -> None:
    it.hero.mana -= round(cost * it.less("thrift"))
    it.ready_at[move.slug] = world.now + move.cooldown * it.less("cooldown")
    world.realm.mark_dirty(it.hero)
