"""Running a campaign's triggers for the heroes in a realm."""

from functools import partial

from game.core.contract import Refusal
from game.dungeon.rules import experience, views
from game.dungeon.rules.adventure import events, loot, shops, spawning, things, traps, variables
from game.dungeon.rules.adventure.actors import Adventurer, Question
from game.dungeon.rules.adventure.commands import Answer
from game.dungeon.rules.adventure.world import World
from game.dungeon.rules.campaigns import guide, script, standing
from game.dungeon.rules.campaigns.script import Branch, Change, Occasion, Rule
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.items import NOWHERE, Place

_MOST_WAITING = 200
"""Far above what loot may pile up, so that only a trigger that is run over and over meets it."""


def rule_for(world: World, it: Adventurer, occasion: Occasion) -> Rule | None:
    if not (world.story and (rules := world.story.rules.get(occasion))):
        return None
    thing = world.things.get(occasion.subject) if occasion.verb == "use" else None
    if thing and not variables.is_there(world, it.hero, thing):
        return None
    return script.first_rule(rules, partial(variables.read, world, it.hero))


def fire(world: World, it: Adventurer, occasion: Occasion) -> bool:
    """For this hero and, if the trigger is shared, its party. Returns whether one ran for it."""
    own = rule_for(world, it, occasion)
    runs = [(it, own)] if own else []
    if occasion.verb == "use" and (not own or own.shared):
        mates = (mate for mate in _with(world, [it]) if mate is not it)
        rules = ((mate, rule_for(world, mate, occasion)) for mate in mates)
        runs += [(mate, rule) for mate, rule in rules if rule and rule.shared]
    for hero, rule in runs:
        _start(world, hero, occasion, rule)
    return own is not None


def beaten(world: World, pack_key: str, fought: list[Adventurer]) -> None:
    occasion = Occasion("kill", pack_key)
    # All are chosen first, since one hero's may dismiss a follower that the next one's tests.
    for it, rule in [(it, rule_for(world, it, occasion)) for it in _with(world, fought)]:
        if rule:
            _start(world, it, occasion, rule)


def answer(world: World, it: Adventurer, command: Answer) -> None:
    asked = it.question
    if not asked or command.question not in (None, asked.id):
        raise Refusal("no_question", "Nobody is waiting for that answer.")
    if command.choice >= len(asked.offered):
        raise Refusal("no_such_answer", f"There are {len(asked.offered)} answers, from 0.")
    # A friend's deed, a sale or an admin's edit may have come between question and answer.
    path = (*asked.path, asked.offered[command.choice])
    read = partial(variables.read, world, it.hero)
    if rule_for(world, it, asked.occasion) != asked.rule or not all(
        script.hold(branch.tests, read) for branch in path
    ):
        raise Refusal("question_lapsed", "Things have changed since that was asked. Ask again.")
    it.question = None
    _follow(world, it, asked.occasion, asked.rule, path)
    asker = world.things.get(asked.occasion.subject)
    if isinstance(asker, things.Person) and asked.occasion.verb == "use" and not it.question:
        shops.show(world, it.hero, asker)


def walk_on(world: World, it: Adventurer) -> None:
    """To walk away from whoever asked is to give no answer."""
    if (asked := it.question) and asked.occasion.verb == "use":
        thing = world.things.get(asked.occasion.subject)
        if not thing or not world.grid.touches(it.tile, thing.tile):
            it.question = None
            world.realm.mark_dirty(it.hero)


def _with(world: World, heroes: list[Adventurer]) -> list[Adventurer]:
    return [it for it in world.heroes.values() if world.is_with(it, heroes)]


def _start(world: World, it: Adventurer, occasion: Occasion, rule: Rule) -> None:
    if rule.root.question or not rule.shared:  # A friend's deed does not cut a talk short.
        it.question = None
    if occasion.verb == "use" and not rule.shared and (speech := guide.heard(rule)):
        variables.change(world, it.hero, Change(speech))
    _follow(world, it, occasion, rule, (rule.root,))


def _follow(
    world: World, it: Adventurer, occasion: Occasion, rule: Rule, path: tuple[Branch, ...]
) -> None:
    realm, hero, branch, story = world.realm, it.hero, path[-1], world.story
    assert story
    tell = partial(realm.emit, only_to=hero.slot)
    speaker = "" if occasion.verb == "arrive" else occasion.subject
    realm.mark_dirty(hero)
    for line in branch.lines:
        tell(events.Said(line.by or speaker, line.value, []))
    if question := branch.question:
        read = partial(variables.read, world, hero)
        offered = tuple(each for each in branch.answers if script.hold(each.tests, read))
        said = events.Said(question.by or speaker, question.value, [each.text for each in offered])
        if offered:
            it.question = Question(next(world.serials), occasion, rule, path, offered, said.thing)
        tell(said)
        return
    for change in branch.changes:
        _change(world, story, it, change)
    for trap in branch.traps:
        traps.spring(world, world.things[trap], it)
    if branch.experience:
        experience.gain(realm, hero, branch.experience, "quest")
    if branch.ending:
        tell(events.CampaignEnded(story.slug, branch.ending))
    if realm.content.playtest:
        number, answers = story.rules[occasion].index(rule) + 1, [each.text for each in path[1:]]
        tell(events.TriggerRan(rule.number, number, occasion.subject, answers))


def _call_or_dismiss(world: World, it: Adventurer, person: things.Person, called: bool) -> None:
    follower = world.followers.get(person.id)
    if follower and not called:
        spawning.vanish(world, follower)
    elif called and not follower:
        spawning.add_follower(world, it if it.health else world.mate_of(it) or it, person)
        world.realm.news.of_value = True  # The dice are saved, so that its id is not used again.
        world.realm.mark_dirty(*world.heroes)


def _change(world: World, story: Story, it: Adventurer, change: Change) -> None:
    realm, hero, (variable, _how, amount) = world.realm, it.hero, change
    if variable == script.GOLD:
        realm.pay(hero, amount, "quest")
        realm.emit(events.Paid(amount, "quest"), only_to=hero.slot)
    elif variable.kind == "called" and isinstance(
        person := world.things[variable.name], things.Person
    ):
        _call_or_dismiss(world, it, person, bool(amount))
    elif variable.kind != "item":
        variables.change(world, hero, change)
    elif amount < 0:
        for item in standing.carried(story, hero, variable.name)[:-amount]:
            realm.transfer(item, Place(NOWHERE), "handed_in")
            realm.emit(events.HandedIn(views.item(item)), only_to=hero.slot)
    elif kind := realm.content.items.get(story.on_site("items", variable.name)):
        level = min(hero.level, realm.content.map.max_level)
        for _ in range(amount):
            loot.hand_over(world, hero, loot.make(realm.dice, kind, level, "common"), _MOST_WAITING)
