"""What the search shows: causes first, and then what follows from them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from game.core.words import gettext_noop as _
from game.dungeon.rules.adventure import things
from game.dungeon.rules.campaigns import script
from game.dungeon.rules.campaigns.checker.moves import Move
from game.dungeon.rules.campaigns.checker.proof import Proof
from game.dungeon.rules.campaigns.checker.sets import States
from game.dungeon.rules.campaigns.checker.ways import deeds
from game.dungeon.rules.campaigns.findings import Deed, Finding
from game.dungeon.rules.campaigns.script import Occasion, Test, Variable
from game.dungeon.rules.campaigns.story import Story, begins

_MOST_LONG_WAYS = 3
"""Each takes about as long as a third of the proof."""
_KEPT = "flag", "key", "quest_item", "item"
_NO_END = {
    False: ("no_way_to_end", _("The ending at “%(id)s” cannot be reached.")),
    None: ("no_sure_way", _("No way to the ending at “%(id)s” is sure.")),
    True: (
        "ending_by_luck",
        _(
            "No way to the ending at “%(id)s” is sure. It takes an item that nothing here is "
            "sure to give, going back to the start, or a map that is still as the hero left it."
        ),
    ),
}
"""By whether any play at all reaches it."""


def find(proof: Proof) -> Iterator[Finding]:
    yield from _arrivals(proof)
    yield from _doors(proof)
    yield from _ending(proof)
    yield from _quests(proof)
    yield from _things(proof)
    yield from _dead_ends(proof)
    yield from _idle_triggers(proof)


def _arrivals(proof: Proof) -> Iterator[Finding]:
    for slug, floor in proof.model.floors.items():
        if len({floor.place_of[tile] for tile in floor.arrivals}) > 1:
            template = _("Walls, doors or plates part the arrival tiles of the map “%(map)s”.")
            yield Finding("parted_arrivals", template, {"map": slug}, map=slug)


def _is_reached(proof: Proof, thing: things.AnyThing) -> bool:
    floor = proof.model.floors[proof.story.map_of[thing.id]]
    return any(place in proof.sure for place in floor.beside(thing))


def _doors(proof: Proof) -> Iterator[Finding]:
    for door in proof.story.things.values():
        opened, slug = Variable("open", door.id), proof.story.map_of[door.id]
        if not isinstance(door, things.Door) or opened not in proof.model.space.highest:
            continue
        if _is_reached(proof, door) and not proof.can_be(proof.model.passing([Test(opened)])):
            lacking = [it.variable for it in script.needs(door) if not _can_pass(proof, it)]
            if not lacking:
                template = _("The door “%(id)s” never opens: no trigger that opens it can run.")
            elif lacking[0].kind == "key":
                template = _(
                    "The door “%(id)s” never opens: its key “%(name)s” cannot be had first."
                )
            else:
                template = _("The door “%(id)s” never opens: “%(name)s” cannot be beaten first.")
            params = {"id": door.id, "name": lacking[0].name if lacking else ""}
            yield Finding("shut_door", template, params, map=slug, thing=door.id)


def _can_pass(proof: Proof, test: Test) -> bool:
    return proof.can_be(proof.model.passing([test]))


def _ending(proof: Proof) -> Iterator[Finding]:
    story, endings = proof.story, proof.story.changers.get(script.ENDED)
    if not endings or proof.can_be(proof.ended):
        return
    occasion, rule, path = endings[0]
    tests = [test for branch in path for test in branch.tests]
    lacking = [it.variable.name for it in tests if not _can_pass(proof, it)]
    params = {"id": occasion.subject, "names": ", ".join(dict.fromkeys(lacking))}
    place, may_end = story.whereabouts(occasion), proof.may_end()
    found = Finding(*_NO_END[may_end], params, trigger=rule.number, **place)
    if may_end is not False:
        yield from _pits(proof, {story.place_of(it) for it, _rule, _path in endings})
    yield found
    if lacking:
        template = _("The ending needs what no hero is sure to get: %(names)s.")
        yield replace(found, code="ending_lacks", template=template)


def _pits(proof: Proof, with_endings: set[str]) -> Iterator[Finding]:
    sure = (it for it in proof.model.moves if not it.luck)
    with_exits = {it.source.map for it in sure if it.source.map != it.target.map}
    for slug in dict.fromkeys(place.map for place in proof.sure):
        if slug not in with_exits | with_endings:
            template = _("No portal leads from the map “%(map)s” to another of the campaign’s.")
            yield Finding("no_way_out", template, {"map": slug}, map=slug)


def _quests(proof: Proof) -> Iterator[Finding]:
    for slug, quest in proof.story.campaign.quests.items():
        if proof.can_be(proof.at_step(slug, len(quest.steps))):
            continue
        stop = next(n for n in count() if not proof.can_be(proof.at_step(slug, n)))
        if stop == 0:
            template = _("The quest “%(quest)s” never begins: its flag “%(name)s” is never set.")
            params: dict[str, object] = {"quest": slug, "name": quest.begins}
        else:
            template = _(
                "The quest “%(quest)s” cannot be finished: no hero gets past step %(step)s, "
                "which waits for “%(name)s”."
            )
            params = {"quest": slug, "step": stop, "name": quest.steps[stop - 1].done.value}
        yield Finding("endless_quest", template, params, quest=slug)


def _things(proof: Proof) -> Iterator[Finding]:
    story, visited = proof.story, {place.map for place in proof.sure}
    for slug in story.campaign.maps:
        if slug not in visited:
            template = _("No hero can come to the map “%(map)s”.")
            yield Finding("lost_map", template, {"map": slug}, map=slug)
    for slug, thing in story.campaign.placed():
        occasions = Occasion("use", thing.id), Occasion("enter", thing.id)
        scenery = isinstance(thing, things.Prop) and not any(it in story.rules for it in occasions)
        if not scenery and not _is_reached(proof, thing):
            template = _("No hero can reach “%(id)s” on the map “%(map)s”.")
            params = {"id": thing.id, "map": slug}
            yield Finding("out_of_reach", template, params, map=slug, thing=thing.id)
        elif not _is_ever_there(proof, thing):
            template = _("“%(id)s” on the map “%(map)s” is never there.")
            params = {"id": thing.id, "map": slug}
            yield Finding("never_there", template, params, map=slug, thing=thing.id)


def _is_ever_there(proof: Proof, thing: things.AnyThing) -> bool:
    tests = proof.story.needs(thing) if isinstance(thing, things.Foe) else script.presence(thing)
    return not tests or proof.can_be(proof.model.passing(tests))


def _dead_ends(proof: Proof) -> Iterator[Finding]:
    found: dict[object, tuple[Move, States, str]] = {}
    for quest, goal in _goals(proof):
        for move, states in proof.dead_ends(goal):
            deed = move.deed
            if not quest or deed.verb == "lose":
                key = deed.verb, _subject(proof, deed), deed.trigger, deed.answers
                found.setdefault(key, (move, states, quest))
    long_ways = 0
    for move, states, quest in found.values():
        done, shortest, subject = tuple[Deed, ...](), False, _subject(proof, move.deed)
        lost_item, thorough = move.deed.verb == "lose", long_ways < _MOST_LONG_WAYS
        if thorough:
            way, shortest = proof.way_to({move.source: states})
            done, long_ways = deeds([*way, move]), long_ways + (not shortest)
        thing = subject if subject in proof.story.things and move.deed.map else ""
        answer = move.deed.answers[-1] if move.deed.answers else ""
        yield Finding(
            "lost_item" if lost_item else "dead_end",
            _template(proof.story, move.deed, quest),
            {"id": subject, "quest": quest, "answer": answer},
            involved=() if lost_item else _involved(proof, move, states, thorough),
            map=proof.story.map_of[thing] if thing else move.deed.map,
            thing=thing,
            quest=quest,
            trigger=move.deed.trigger,
            way=done,
            shortest=shortest,
        )


def _subject(proof: Proof, deed: Deed) -> str:
    """A plain step matters only if it leaves a thing whose trigger the way back would run."""
    if deed.verb == "walk" and deed.at in (thresholds := proof.model.floors[deed.map].thresholds):
        return thresholds[deed.at].id
    return deed.subject


def _involved(proof: Proof, move: Move, states: States, thorough: bool) -> tuple[str, ...]:
    """What the move and its trigger change. Failing that, what the hero had better not have."""
    lost, changes = move.effect.after(states, move.guard), list(move.effect.changes)
    if move.target.during:
        following = (it for it in proof.model.moves if it.source == move.target and not it.luck)
        set_off = (it for it in following if (lost & it.guard).satisfiable())
        changes += (change for it in set_off for change in it.effect.changes)
    found = [it.variable for it in changes if it.variable.kind in _KEPT]
    if not found and thorough:
        found = [it for it in proof.in_the_way(move.target, lost) if it.kind in _KEPT]
    return tuple(dict.fromkeys(it.name for it in found))


def _goals(proof: Proof) -> Iterator[tuple[str, States]]:
    """The ending, and each quest that waits for an item which is not always to be had."""
    if proof.can_be(proof.ended):
        yield "", proof.ended
    story = proof.story
    for slug, quest in story.campaign.quests.items():
        own = [begins(quest), *story.steps[slug]]
        paths = (path for test in own for *_rest, path in story.changers.get(test.variable, ()))
        tests = [*own, *(test for path in paths for branch in path for test in branch.tests)]
        items = (it.variable for it in tests if it.variable.kind == "item" and it.wanted)
        finished = proof.at_step(slug, len(quest.steps))
        # One search for an item that a shop sells spares one for each quest that needs it.
        if not all(proof.always_can_have(it) for it in items) and proof.can_be(finished):
            yield slug, finished


def _template(story: Story, deed: Deed, quest: str) -> str:
    if deed.verb == "lose":
        if quest:
            return _(
                "The quest “%(quest)s” needs the item “%(id)s”, which can be sold, used or "
                "dropped, and not had again. Make it a quest item, or sell it in a shop."
            )
        return _(
            "The ending needs the item “%(id)s”, which can be sold, used or dropped, and not had "
            "again. Make it a quest item, or sell it in a shop."
        )
    if deed.verb == "restart":
        return _(
            "A hero who takes a break, or goes back to the start, can find the way shut for good. "
            "Doors and levers start afresh, so whatever opens one has to work again."
        )
    if deed.verb == "fall":
        return _("“%(id)s” can fall in a fight, and then nothing calls this follower again.")
    if deed.verb == "level":
        return _("A hero who reaches level %(id)s too early can no longer reach the ending.")
    if deed.answers:
        return _("After the answer “%(answer)s” at “%(id)s” the ending cannot be reached.")
    actions = () if deed.trigger is None else story.campaign.triggers[deed.trigger].then
    if any(it.ask for it in actions):
        return _(
            "A hero who leaves the question at “%(id)s” unanswered can no longer reach the ending. "
            "Let a person ask it too, or add a portal out and back."
        )
    if deed.verb == "travel":
        return _("After going through “%(id)s” a hero can be left with no way to the ending.")
    return _("After “%(id)s” the ending can be out of reach for good.")


def _idle_triggers(proof: Proof) -> Iterator[Finding]:
    """Those that an earlier one always comes before."""
    story, model = proof.story, proof.model
    for occasion, rules in story.rules.items():
        rest, place = model.space.all, story.whereabouts(occasion)
        for rule in rules:
            holds = model.passing(it for it in rule.root.tests if it.variable != script.GOLD)
            if not (rest & holds).satisfiable():
                template = _(
                    "Trigger %(number)s, of “%(id)s”, never runs: an earlier one comes first."
                )
                params = {"number": rule.number + 1, "id": occasion.subject}
                yield Finding("idle", template, params, fault=False, trigger=rule.number, **place)
            if all(it.variable != script.GOLD for it in rule.root.tests):
                rest &= ~holds
