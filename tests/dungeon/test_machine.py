"""Random play by nine heroes, with what must always hold checked after every call."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from game.core.contract import NotYet, Refusal
from game.dungeon.mirror import mirror
from game.dungeon.rules.commands import Drop, Give, Leave, PickUp, Unequip, Use
from game.dungeon.rules.effects import Edit
from tests.dungeon import crowd
from tests.dungeon.stage import tile_of

GROUND, NOWHERE = "ground:realm", "nowhere"
SEATS = st.integers(0, 8)
# A few deeds to a step, or Hypothesis spends most of the time on its own bookkeeping.
DEEDS = st.lists(
    st.tuples(SEATS, st.sampled_from(crowd.DEEDS), st.integers(0, 59)), min_size=2, max_size=6
)


class Crowd(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 999))
    def open(self, seed):
        self.stage = crowd.crowd(seed)
        self.state, self.game = self.stage.state, self.stage.game
        self.outside = []
        self.chests_taken_at = []
        self.dropped_between = {}
        self.views, self.places = self.look(), self.census()

    @rule(deeds=DEEDS, pause=st.sampled_from([0.05, 0.13, 0.5]))
    def play(self, deeds, pause):
        for seat, deed, choice in deeds:
            slot = self.seated(seat)
            command = crowd.choose(deed, self.views[slot], lambda it, n=choice: it[n % len(it)])
            self.command(slot, command)
        self.wait(pause)

    @rule(seat=SEATS, deed=st.sampled_from(["attack", "cast"]), choice=st.integers(0, 59))
    def pick_a_fight(self, seat, deed, choice):
        self.play([(seat, deed, choice)], pause=0.9)

    # All shorter than a dropped item lies, so the census sees each item that reaches the ground.
    @rule(seconds=st.sampled_from([0.8, 2, 5, 11]))
    def wait(self, seconds):
        self.call(self.game.advance, self.state.now + seconds)

    @precondition(lambda self: len(self.outside) < 3)
    @rule(seat=SEATS, reason=st.sampled_from(["left", "moved", "idle"]))
    def leave(self, seat, reason):
        if reason == "left":
            self.command(self.seated(seat), Leave())
        else:
            self.call(self.game.leave, self.seated(seat), reason)

    @precondition(lambda self: self.outside)
    @rule()
    def rejoin(self):
        slot = min(set(crowd.SLOTS) - set(self.state.heroes))
        self.call(self.game.join, slot, crowd.reloaded(self.outside.pop(0)))

    @rule(seat=SEATS, away=st.booleans())
    def set_away(self, seat, away):
        self.call(self.game.set_away, self.seated(seat), away)

    @rule(seat=SEATS, fields=st.sampled_from(crowd.EDITS))
    def edit(self, seat, fields):
        self.call(self.game.receive, self.seated(seat), Edit(fields).json)

    def seated(self, seat):
        slots = sorted(self.state.heroes)
        return slots[seat % len(slots)]

    def command(self, slot, command):
        if when := self.call(self.game.apply, slot, command):
            self.call(self.game.advance, when)
            assert not self.call(self.game.apply, slot, command), "still early at its own time"

    def call(self, method, *arguments):
        """Make one call and check all that it did. Returns the time of a `NotYet`."""
        news, start, rolls = self.game.news, self.state.now, self.state.dice.rolls
        news.of_value = False
        self.stage.events.clear()
        self.state.unsaved.transfers.clear()
        try:
            self.stage.call(method, *arguments)
        except (Refusal, NotYet) as no:
            assert (self.look(), self.census()) == (self.views, self.places)
            assert (self.stage.events, news.of_value, self.state.dice.rolls) == ([], False, rolls)
            return getattr(no, "when", None)
        self.outside += self.state.unsaved.departed
        self.state.unsaved.departed.clear()

        views, places = self.look(), self.census()
        moves = {
            key: (self.places.get(key, NOWHERE), places.get(key, NOWHERE))
            for key in sorted(self.places | places)
            if self.places.get(key) != places.get(key)
        }
        self.check_events(views)
        self.check_moves(moves, views, start, arguments if method == self.game.apply else None)
        self.check_ledger(places)
        self.check_value(moves, views)
        self.views, self.places = views, places
        return None

    def look(self):
        return {slot: self.game.view(slot) for slot in (None, *self.state.heroes)}

    def census(self):
        """Where each item is, found by searching every place."""
        found = [(item, GROUND) for item in self.state.ground.values()]
        for hero in (*self.state.heroes.values(), *self.outside):
            for place, items in hero.held.items():
                found += [(item, f"{place}:{hero.id}") for item in items]
        places = {item.id: place for item, place in found}
        assert len(places) == len(found), "an item is in two places"
        assert all(str(item.place) == place for item, place in found)
        return places

    def check_events(self, views):
        for slot in views.keys() & self.views.keys():
            assert mirror(self.views[slot], self.stage.seen_by(slot)) == views[slot]

    def check_moves(self, moves, views, start, order):
        """Each item that came, went or moved needs a rule that lets it."""
        now, allowed = self.state.now, self.moves_ordered(*order) if order else {}
        old_chests, new_chests = chests(self.views[None]), chests(views[None])
        bereft = [self.state.heroes[it["slot"]].id for it in self.stage.heard("hero_died")]
        for key, (source, target) in moves.items():
            if source == NOWHERE:
                assert key in new_chests
                assert self.chests_taken_at.pop(0) + crowd.TREASURE_SECONDS <= now
            elif (source, target) == (GROUND, NOWHERE):
                assert self.dropped_between[key][0] + crowd.DROPPED_SECONDS <= now
            elif allowed.get(key) != (source, target):
                holder = int(source.removeprefix("backpack:"))
                assert (target, holder in bereft) == (GROUND, True)
                bereft.remove(holder)
            if key in old_chests:
                self.chests_taken_at.append(now)
            self.dropped_between.pop(key, None)
            if target == GROUND and source != NOWHERE:
                self.dropped_between[key] = start, now
        assert len(new_chests) + len(self.chests_taken_at) == crowd.CHESTS
        assert all(now < end + crowd.DROPPED_SECONDS for _, end in self.dropped_between.values())

    def moves_ordered(self, slot, command):
        if isinstance(command, Leave):
            return {}
        you, hero = self.views[slot]["you"], self.state.heroes[slot]
        pack, hand = f"backpack:{hero.id}", f"hand:{hero.id}"
        unequipped = {you["weapon"]["id"]: (hand, pack)} if you["weapon"] else {}
        match command:
            case PickUp():
                here = (it for it in self.views[slot]["treasures"] if tile_of(it) == hero.tile)
                return {it["id"]: (GROUND, pack) for it in here if command.item in (None, it["id"])}
            case Drop():
                return {command.item: (pack, GROUND)}
            case Give():
                return {command.item: (pack, f"backpack:{self.state.heroes[command.to].id}")}
            case Unequip():
                return unequipped
            case Use():
                kind = next(it["kind"] for it in you["backpack"] if it["id"] == command.item)
                target = {"weapon": hand, "spell": f"spell_book:{hero.id}"}.get(kind, NOWHERE)
                return {command.item: (pack, target)} | (unequipped if kind == "weapon" else {})
        return {}

    def check_ledger(self, places):
        replayed = dict(self.places)
        for line in self.state.unsaved.transfers:
            assert replayed.pop(line.item.id, NOWHERE) == str(line.source)
            if str(line.target) != NOWHERE:
                replayed[line.item.id] = str(line.target)
        assert replayed == places

    def check_value(self, moves, views):
        earned = any(
            views[slot]["you"]["experience"] != self.views[slot]["you"]["experience"]
            for slot in (views.keys() & self.views.keys()) - {None}
        )
        if moves or earned or self.stage.heard("hero_died") or self.stage.heard("minion_died"):
            assert self.game.news.of_value

    @invariant()
    def minions_are_owed_only_while_no_tile_is_free(self):
        view = self.views[None]
        owed = crowd.MINIONS - len(view["minions"])
        assert owed == self.state.minions_owed >= 0
        assert sum(it["level"] <= 2 for it in view["minions"]) + owed >= crowd.EASY_MINIONS
        if owed:
            taken = [*view["heroes"], *view["minions"], *chests(view).values()]
            assert set(map(tile_of, taken)) == set(self.state.layout.floor)

    @invariant()
    def heroes_stay_within_their_bounds(self):
        for hero in self.state.heroes.values():
            assert hero.tile in self.state.layout.floor
            assert len(hero.backpack) <= 10
            assert 0 <= hero.health <= hero.max_health
            assert 0 <= hero.mana <= hero.max_mana

    @invariant()
    def fights_are_mutual_and_between_the_living_on_one_tile(self):
        fighters = [*self.state.heroes.values(), *self.state.minions.values()]
        for fighter in fighters:
            for foe in fighter.foes:
                assert foe in fighters
                assert (foe.tile, foe.foes.count(fighter)) == (fighter.tile, 1)
                assert foe.health > 0


def chests(view):
    return {it["id"]: it for it in view["treasures"] if it["item"] is None}


TestCrowd = Crowd.TestCase
TestCrowd.settings = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    stateful_step_count=60,
    suppress_health_check=[HealthCheck.too_slow],
)
