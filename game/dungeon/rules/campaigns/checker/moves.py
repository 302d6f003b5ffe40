"""All that a hero can do in a campaign, as moves between places.

Every map is a new realm each time that it is entered, since a hero cannot count on an old one.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from game.dungeon.rules.adventure import things
from game.dungeon.rules.campaigns import script
from game.dungeon.rules.campaigns.checker.ordering import Ordering
from game.dungeon.rules.campaigns.checker.places import Floor, Place
from game.dungeon.rules.campaigns.checker.sets import Effect, Space, States, TooLarge
from game.dungeon.rules.campaigns.checker.variables import followed
from game.dungeon.rules.campaigns.findings import Deed
from game.dungeon.rules.campaigns.references import Site
from game.dungeon.rules.campaigns.script import Branch, Change, Occasion, Test, Variable
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.layout import Tile

MOST_MOVES = 100_000


@dataclass(frozen=True, eq=False, slots=True)
class Move:
    source: Place
    target: Place
    guard: States
    effect: Effect
    deed: Deed
    luck: bool
    """It can happen, but does not count as a way."""


class Model:
    def __init__(self, story: Story, site: Site, keep_realms: bool = False) -> None:
        """With `keep_realms`, a hero may also find a map as it left it."""
        self.story, self._site, self._keep_realms = story, site, keep_realms
        ordering, highest = Ordering(story), followed(story)
        self.space = Space({it: highest[it] for it in ordering.variables(highest)})
        self._items = [it for it in self.space.highest if it.kind == "item"]
        self.floors = {slug: Floor(story, slug) for slug in story.campaign.maps}
        self._followers = {
            slug: [it.id for it in the_map.things if getattr(it, "fights_as", "")]
            for slug, the_map in story.campaign.maps.items()
        }
        self.tours = ordering.tours()
        self.moves: list[Move] = []
        self._doorsteps: dict[Place, None] = {}
        self.start = self._arriving(story.campaign.start, None)
        self.new_hero = self.space.only({script.LEVEL: 1})
        for slug, floor in self.floors.items():
            self._walk(slug, floor)
            for thing in floor.map.things:
                for place, tile in floor.beside(thing).items():
                    self._use(thing, place, Deed("use", thing.id, slug, tile))
            for place in dict.fromkeys(floor.place_of.values()):
                self._anywhere(place)
        if self.start.during:  # A hero may have played elsewhere before the start's trigger runs.
            self._gains(self.start, luck=True)

    def passing(self, tests: Iterable[Test], gold: int = 10**15) -> States:
        space = self.space
        return space.every(
            (space.all if it.passes(gold) else space.none)
            if it.variable == script.GOLD
            else space.passing(it)
            for it in tests
        )

    def _add(
        self,
        source: Place,
        target: Place,
        deed: Deed,
        guard: States | None = None,
        changes: Iterable[Change] = (),
        luck: bool = False,
    ) -> None:
        effect, guard = self.space.effect(changes), self.space.all if guard is None else guard
        if guard.satisfiable() and (source != target or effect.changes):
            self.moves.append(Move(source, target, guard, effect, deed, luck))
        if len(self.moves) > MOST_MOVES:
            raise TooLarge

    def _fire(
        self,
        source: Place,
        target: Place,
        occasion: Occasion,
        deed: Deed,
        guard: States,
        first: Sequence[Change] = (),
    ) -> None:
        """A move for each way in which the occasion's triggers can go, and one for none of them.

        Each also makes the changes `first`, which no trigger may test.
        """
        rules = self.story.rules.get(occasion, ())
        paths = [(rule, list(rule.root.leaves())) for rule in rules]
        for gold in _sums_of_gold(path for _rule, own in paths for path in own):
            rest = guard
            for rule, own in paths:
                chosen = rest & self.passing(rule.root.tests, gold or 0)
                rest &= ~chosen
                begun = deed._replace(gold=gold, trigger=rule.number)
                for path in own:
                    done = begun._replace(answers=tuple(it.text for it in path[1:]))
                    tests = (test for branch in path[1:] for test in branch.tests)
                    able = chosen & self.passing(tests, gold or 0)
                    self._add(source, target, done, able, [*first, *path[-1].changes])
                if rule.root.question:  # It may get no answer.
                    self._add(source, target, begun, chosen, first)
            self._add(source, target, deed._replace(gold=gold), rest, first)

    def _then(self, place: Place, occasion: Occasion) -> Place:
        """Where a deed leads that sets off this occasion's triggers, and ends on `place`."""
        if occasion not in self.story.rules:
            return place
        if (moment := place._replace(during=occasion)) not in self._doorsteps:
            self._doorsteps[moment] = None
            deed = Deed("answer", occasion.subject, self.story.place_of(occasion))
            self._fire(moment, place, occasion, deed, self.space.all)
        return moment

    def _arriving(self, slug: str, tile: Tile | None) -> Place:
        floor = self.floors[slug]
        return self._then(floor.place_of[tile or floor.arrivals[0]], Occasion("arrive", slug))

    def _stepping_on(self, floor: Floor, tile: Tile) -> Place:
        place, thing = floor.place_of[tile], floor.thresholds.get(tile)
        return self._then(place, Occasion("enter", thing.id)) if thing else place

    def _walk(self, slug: str, floor: Floor) -> None:
        for here, there in floor.crossings():
            source, place, thing = floor.place_of[here], floor.place_of[there], None
            guard, target = self.space.all, self._stepping_on(floor, there)
            if thing := floor.thresholds.get(there):
                opened = Variable("open", thing.id)
                guard = self.passing([Test(opened)] if opened in self.space.highest else [])
            deed = Deed("walk", "", slug, here, there)
            if thing and target != place:
                deed = deed._replace(verb="enter", subject=thing.id)
                self._add(source, place, deed._replace(verb="leap"), guard, luck=True)
            self._add(source, target, deed, guard)

    def _use(self, thing: things.AnyThing, place: Place, deed: Deed) -> None:
        occasion, able = Occasion("use", thing.id), self.passing(self.story.needs(thing))
        changes = script.own_changes(thing)
        match thing:
            case things.PlacedMonster() | things.PlacedPack():
                self._fight(thing.id, place, deed._replace(verb="kill"), able)
            case things.Portal():
                self._go_through(thing, place, deed._replace(verb="travel"), able)
            case things.Door():
                opens = able if self.story.opens_by_hand(thing) else self.space.none
                self._fire(place, place, occasion, deed, opens, changes)
                self._fire(place, place, occasion, deed, ~opens)
            case _ if any(it.variable in self.story.highest_tested for it in changes):
                self._add(place, self._then(place, occasion), deed, able, changes)
            case _:
                self._fire(place, place, occasion, deed, able)
        if isinstance(thing, things.Person):
            for item in self._wares(thing.shop):
                bought = Change(Variable("item", item), "add")
                self._add(place, place, deed._replace(verb="buy", subject=item), able, [bought])

    def _wares(self, shop: str) -> list[str]:
        campaign, site = self.story.campaign, self._site
        if own := campaign.shops.get(shop):
            slugs = (it.item for it in own.wares)
            return [it for it in slugs if it in campaign.items or it not in site.retired]
        # The site's shop sells the site's item, even if the campaign has one of the same slug.
        slugs = (it for it in site.wares.get(shop, ()) if it not in campaign.items)
        return [it for it in slugs if it not in site.retired]

    def _fight(self, key: str, place: Place, deed: Deed, there: States) -> None:
        if (beaten := Variable("beaten", key)) not in self.space.highest:
            return
        alive = there & self.passing([Test(beaten, wanted=False)])
        self._fire(place, place, Occasion("kill", key), deed, alive, [Change(beaten)])
        if self.floors[place.map].map.packs_return_seconds:
            self._add(place, place, deed._replace(verb="wait"), None, [Change(beaten, "set", 0)])

    def _go_through(self, portal: things.Portal, place: Place, deed: Deed, able: States) -> None:
        occasion, floor = Occasion("use", portal.id), self.floors[place.map]
        if portal.to not in self.floors:  # The hero can come back to where it left off.
            self._fire(place, place, occasion, deed._replace(verb="use"), able)
            return
        if occasion in self.story.rules:
            self._fire(place, moment := place._replace(during=occasion), occasion, deed, able)
            place, able, deed = moment, self.space.all, Deed("answer", portal.id, place.map)
        if portal.to == place.map:
            self._add(place, self._stepping_on(floor, portal.at or floor.arrivals[0]), deed, able)
        else:
            self._leave(place, self._arriving(portal.to, portal.at), deed, able)

    def _leave(
        self, place: Place, target: Place, deed: Deed, guard: States, luck: bool = False
    ) -> None:
        ids = [it.id for it in self.floors[place.map].map.things]
        resets = (
            Change(Variable(kind, it), "set", 0) for it in ids for kind in script.OF_THE_REALM
        )
        self._add(place, target, deed, guard, resets, luck)
        if self._keep_realms:
            self._add(place, target, deed, guard, (), luck=True)

    def _anywhere(self, place: Place) -> None:
        """What can happen to a hero at any time, in this campaign or on a visit elsewhere."""
        self._leave(place, self.start, Deed("restart"), self.space.all, luck=True)
        for item in self._items:
            self._add(place, place, Deed("lose", item.name), None, [Change(item, "add", -1)])
        self._gains(place, luck=False)
        for it in self._followers[place.map]:
            fallen = Change(Variable("called", it), "set", 0)
            self._add(place, place, Deed("fall", it, place.map), None, [fallen], luck=True)

    def _gains(self, place: Place, luck: bool) -> None:
        """Finding items, which is always luck, and rising in level."""
        for item in self._items:
            self._add(place, place, Deed("gain", item.name), None, [Change(item, "add")], True)
        for level in self.story.levels_tested:
            below = self.passing([Test(script.LEVEL, level, wanted=False)])
            risen = Change(script.LEVEL, "set", level)
            self._add(place, place, Deed("level", str(level)), below, [risen], luck)


def _sums_of_gold(paths: Iterator[Sequence[Branch]]) -> Sequence[int | None]:
    tests = (test for path in paths for branch in path for test in branch.tests)
    sums = {test.at_least for test in tests if test.variable == script.GOLD}
    return [0, *sorted(sums)] if sums else [None]
