"""What a party of bots does between the fights of a campaign's map."""

from dataclasses import dataclass, field

from game.dungeon.rules import shapes
from game.dungeon.rules.adventure import storytelling, things, variables
from game.dungeon.rules.adventure.bots.errands import UPGRADE, Errands, strength
from game.dungeon.rules.adventure.bots.planner import Gain, Plan, Planner
from game.dungeon.rules.adventure.bots.player import Player
from game.dungeon.rules.adventure.bots.routes import route
from game.dungeon.rules.adventure.bots.sight import Foe, Sight
from game.dungeon.rules.adventure.commands import Answer, Buy, Interact
from game.dungeon.rules.adventure.shapes import Thing
from game.dungeon.rules.adventure.world import World
from game.dungeon.rules.campaigns import script
from game.dungeon.rules.campaigns.findings import Deed
from game.dungeon.rules.campaigns.script import Occasion, Variable
from game.dungeon.rules.commands import Attack
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.gear import GEAR_KINDS
from game.dungeon.rules.kinds import HEALTH_POTION
from game.dungeon.rules.layout import Tile

_MOST_FAILURES = 12
_SECONDS_FOR_A_DEED = 60


@dataclass
class Memory:
    """What a party knows from one map to the next."""

    planner: Planner
    thorough: bool
    """Whether it goes out of its way for packs and chests."""
    had: dict[int, set[Gain]] = field(default_factory=dict)
    """By hero."""
    beaten: set[str] = field(default_factory=set)
    """It seeks out no pack twice."""
    answers: tuple[str, ...] = ()


class Questing(Errands):
    """It ends at a portal to another map, at the campaign's ending, or when it is stuck."""

    def __init__(self, sight: Sight, state: shapes.Realm, world: World, memory: Memory) -> None:
        super().__init__(sight, state)
        self._world, self._memory = world, memory
        keepers = [it for it in world.things.values() if isinstance(it, things.Person) and it.shop]
        here = [it for it in keepers if it.id not in ((state.you and state.you.absent) or ())]
        potions = {it.id for it in here if self._sells(it, HEALTH_POTION)}
        self._counters = {at: key for at, key in self._counters.items() if key in potions}
        self._shops = [it.id for it in here if self._sells(it, *GEAR_KINDS)]
        self._deed: Deed | None = None
        self._doers: set[int] = set()
        """Those who have yet to do it."""
        self._since = sight.now
        self._plan: Plan | None = None
        self._leader = next(iter(world.heroes))
        self._avoided: frozenset[Tile] = frozenset()
        self._failures = 0
        self.leaves_by: str | None = None
        self.stuck = ""
        self.wanted: dict[int, bool] = {}
        """For each who has seen a shop: whether it left an upgrade that it could not pay for."""

    def interrupt(self) -> None:
        super().interrupt()
        self._deed = self._plan = None

    def act(self, player: Player, danger: frozenset[Tile]) -> None:
        self._answer(player)
        if self.finished:
            return
        if self._sight.pursuers:
            self._busy.clear()
        elif self._is_busy(player, danger):
            self._since = self._sight.now
            return
        if not (self._deed or self._busy):
            self._decide()
        if self._deed:
            self._do(player, self._deed, danger)

    def _sells(self, keeper: things.Person, *kinds: str) -> bool:
        shop, items = self._world.catalog.shops.get(keeper.shop), self._world.realm.content.items
        return bool(
            shop and any(items[it.item].kind in kinds for it in shop.wares if it.item in items)
        )

    def _answer(self, player: Player) -> None:
        while question := player.you.question:
            planned = (n for n, it in enumerate(question.answers) if it in self._memory.answers)
            if not player.send(Answer(next(planned, 0))):
                break
            player.acts_at = self._sight.now + 1

    def _decide(self) -> None:
        world, sight, memory = self._world, self._sight, self._memory
        memory.beaten.update(filter(world.is_beaten, world.packs))
        leader = world.heroes[self._leader]
        self._avoided = frozenset(
            it.tile
            for it in world.things.values()
            if storytelling.rule_for(world, leader, Occasion("enter", it.id))
        )
        if all(variables.read(world, hero, script.ENDED) for hero in world.heroes):
            self.finished = True
        elif errand := self._nearest_errand():
            self._plan = None
            self._begin(errand)
        elif plan := self._plan or self._make_plan():
            self._plan, memory.answers = plan, plan.deeds[0].answers
            self._begin(plan.deeds[0])
        else:
            self._give_up("it finds nothing more to do")
        self._since = sight.now

    def _nearest_errand(self) -> Deed | None:
        """Doors that open by hand and shops, and for a thorough party packs and chests."""
        sight, memory = self._sight, self._memory
        absent = {it.id for it in self._world.things.values() if not self._is_there(it)}
        goals = {
            at: Deed("buy" if it.id in self._shops else "use", it.id)
            for it in sight.things.values()
            if it.id not in absent and (it.id in self._shops or self._is_worth_opening(it))
            for at in self._beside(it)
        }
        for foe in sight.foes.values() if memory.thorough and not sight.pursuers else ():
            if foe.role not in ("boss", "pursuer") and foe.thing not in memory.beaten:
                goals |= dict.fromkeys(self._beside(foe), Deed("kill", foe.thing))
        start = self._leader.tile
        path = route(sight.grid, start, goals.__contains__, self._avoided.union(sight.standing))
        return None if path is None else goals[path[0] if path else start]

    def _is_there(self, thing: things.AnyThing) -> bool:
        return variables.is_there(self._world, self._leader, thing)

    def _is_worth_opening(self, thing: Thing) -> bool:
        if thing.type == "chest":
            opened = variables.read(self._world, self._leader, Variable("opened", thing.id))
            wanted = self._memory.thorough and not (opened or self._sight.pursuers)
        else:
            wanted = not (thing.open or thing.remote or thing.scripted)
            wanted &= self._memory.thorough or not thing.secret
        return wanted and self._can_open(thing)

    def _make_plan(self) -> Plan | None:
        """That of whoever has the least far to go, so that nobody is left behind in the story."""
        plans: dict[object, tuple[Plan | None, Hero]] = {}
        for hero in self._world.heroes:
            values, had = self._values(hero), self._memory.had.setdefault(hero.id, set())
            had.update(values.items())
            if (key := frozenset(values.items())) not in plans and not values.get(script.ENDED):
                at = self._world.own_map, hero.tile
                plans[key] = self._memory.planner.plan(*at, values, hero.gold, had), hero
        found = [(plan, hero) for plan, hero in plans.values() if plan]
        if not found:
            return None
        plan, self._leader = min(found, key=lambda it: it[0].steps)
        return plan

    def _values(self, hero: Hero) -> dict[Variable, int]:
        """Other maps are taken to be new realms."""
        world, highest = self._world, self._memory.planner.model.space.highest
        known = (
            it for it in highest if it.kind not in script.OF_THE_REALM or it.name in world.things
        )
        return {it: min(highest[it], n) for it in known if (n := variables.read(world, hero, it))}

    def _begin(self, deed: Deed) -> None:
        """What runs for the whole party is left to the leader."""
        world, thing = self._world, self._world.things[deed.subject]
        self._deed, self._doers = deed, {self._leader.slot}
        occasion = Occasion("use", thing.id)
        own = storytelling.rule_for(world, world.heroes[self._leader], occasion)
        for hero, it in world.heroes.items():
            rule = storytelling.rule_for(world, it, occasion)
            alike = rule and rule is own and not rule.shared and not isinstance(thing, things.Lever)
            if alike or deed.verb in ("enter", "travel", "buy"):
                self._doers.add(hero.slot)

    def _do(self, player: Player, deed: Deed, danger: frozenset[Tile]) -> None:
        world, sight, tile = self._world, self._sight, player.me.tile
        thing, prey = world.things[deed.subject], self._prey(deed)
        if deed.verb == "kill" and world.is_beaten(thing.id):
            self._done()
        elif sight.now > self._since + _SECONDS_FOR_A_DEED:
            self._fail(deed)
        elif prey and sight.grid.reaches(tile, prey.tile, player.reach):
            player.send(Attack(minion=prey.id))
        elif deed.verb in ("enter", "travel") and player.slot not in self._doers:
            return
        elif tile not in (goal := self._tiles_for(deed, prey.tile if prey else thing.tile)):
            ways = danger | (self._avoided - goal), danger
            if any(player.walk(deed, goal.__contains__, it) for it in ways) or danger:
                return
            if path := route(sight.grid, tile, goal.__contains__):  # Sleepers fill the passage.
                player.step(path[-1])
            else:
                self._rejoin(player, deed)
        elif player.slot in self._doers and deed.verb != "kill":
            if not self._perform(player, deed, thing):
                self._fail(deed)
            elif not self._doers:
                self._done()

    def _prey(self, deed: Deed) -> Foe | None:
        foes = self._sight.foes.values() if deed.verb == "kill" else ()
        return next((it for it in foes if it.thing == deed.subject), None)

    def _tiles_for(self, deed: Deed, tile: Tile) -> set[Tile]:
        return {tile} if deed.verb == "enter" else set(self._sight.grid.touching(tile))

    def _rejoin(self, player: Player, deed: Deed) -> None:
        """It has no way there, as after a return to a far waystone. The party goes to it."""
        self._leader = self._world.realm.heroes[player.slot]
        self._fail(deed)

    def _perform(self, player: Player, deed: Deed, thing: things.AnyThing) -> bool:
        """False if the leader is refused."""
        if deed.verb == "enter" and self._sight.now == self._since:
            # It already stands there, and so has to step off first.
            player.step(self._sight.grid.exits(thing.tile)[0])
            return True
        self._doers.remove(player.slot)
        if isinstance(thing, things.Portal) and deed.verb == "travel":
            if thing.to != self._world.realm.content.map.slug:
                self.leaves_by, self.finished = thing.id, not self._doers
                return True
        elif deed.verb == "enter":
            return True
        done = player.send(Interact(thing.id))
        self._answer(player)
        if deed.verb == "buy":
            self._buy_gear(player, thing.id)
        return done or player.slot != self._leader.slot

    def _buy_gear(self, player: Player, keeper: str) -> None:
        you = player.you
        for kind in GEAR_KINDS:
            least = UPGRADE * strength(getattr(you, kind))
            better = [
                it for it in player.wares if it.item.kind == kind and strength(it.item) >= least
            ]
            best = max(
                (it for it in better if it.price <= you.gold),
                key=lambda it: strength(it.item),
                default=None,
            )
            if best:
                player.send(Buy(keeper, best.ware))
            dearer = any(it.price > you.gold for it in better if it is not best)
            self.wanted[player.slot] = self.wanted.get(player.slot, False) or dearer
            while self._tidy(player):
                pass

    def _done(self) -> None:
        deed, self._deed = self._deed, None
        assert deed
        if self._plan:
            del self._plan.deeds[0]
            if not self._plan.deeds:
                self._memory.had[self._leader.id].add(self._plan.gain)
                self._plan, self._failures = None, 0
        elif deed.verb == "buy":
            self._shops.remove(deed.subject)
        elif deed.verb == "use":
            self._opened.add(deed.subject)
        if deed.verb == "use":
            self._busy, self._shopped = set(self._sight.friends), set()

    def _fail(self, deed: Deed) -> None:
        if not self._plan:
            self._memory.beaten.add(deed.subject)
            self._done()
        self._deed = self._plan = None
        self._failures += 1
        if self._failures > _MOST_FAILURES:
            self._give_up(f"it cannot {deed.verb} “{deed.subject}”")

    def _give_up(self, why: str) -> None:
        self.stuck, self.finished, self.leaves_by = why, True, None
