"""What triggers and things do, as tests and changes of numbered variables.

The running game applies these to one hero, and the checker to sets of heroes. Neither has a rule
of its own about who may open what, or about what a trigger needs and leaves behind.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.dungeon.rules.adventure import things
from game.dungeon.rules.campaigns.triggers import HIGHEST_COUNT, Action, Condition, Trigger

Kind = Literal[
    "flag", "key", "quest_item", "opened", "paid", "heard", "ended",
    "item", "gold", "level",
    "open", "pulled", "beaten", "called",
]  # fmt: skip
OF_THE_CAMPAIGN = "flag", "key", "quest_item", "opened", "paid", "heard", "ended"
"""A hero's progress. A chest is `opened` for its loot, and `paid` by a trigger."""
OF_THE_REALM: tuple[Kind, ...] = "open", "pulled", "beaten", "called"
_TAKEN = "quest_item", "item", "gold"


class Variable(NamedTuple):
    kind: Kind
    name: str = ""

    def __str__(self) -> str:
        return f"{self.kind}:{self.name}"


GOLD, LEVEL, ENDED = Variable("gold"), Variable("level"), Variable("ended")
Read = Callable[[Variable], int]
ItemVariable = Callable[[str], Variable]
"""Says whether a slug is a quest item's or an item kind's."""


class Test(NamedTuple):
    variable: Variable
    at_least: int = 1
    wanted: bool = True

    def passes(self, value: int) -> bool:
        return (value >= self.at_least) == self.wanted


class Change(NamedTuple):
    variable: Variable
    how: Literal["set", "add", "toggle"] = "set"
    amount: int = 1

    def after(self, value: int, most: int = HIGHEST_COUNT) -> int:
        if self.how == "toggle":
            return int(not value)
        return max(0, min(most, self.amount + (value if self.how == "add" else 0)))


@dataclass(frozen=True)
class Branch:
    """A trigger, or one of its answers. One with no question is a leaf, and has the effects.

    So a trigger that asks does nothing until its last answer, and then all of it at once.
    """

    text: str
    """An answer's."""
    tests: tuple[Test, ...]
    lines: tuple[Action, ...]
    """What is said on coming to it."""
    question: Action | None
    answers: tuple["Branch", ...]
    changes: tuple[Change, ...]
    experience: int
    ending: str | None
    traps: tuple[str, ...] = ()

    def leaves(self) -> Iterator[tuple["Branch", ...]]:
        """Each path from this branch to a leaf."""
        if not self.question:
            yield (self,)
        for answer in self.answers:
            yield from ((self, *path) for path in answer.leaves())


@dataclass(frozen=True)
class Rule:
    number: int
    """Its trigger's, from 0."""
    root: Branch
    shared: bool
    """Whether it also runs for the rest of the party."""


class Occasion(NamedTuple):
    verb: Literal["use", "kill", "enter", "arrive"]
    """`use` is talking too, and `arrive` is entering a map."""
    subject: str


def hold(tests: Iterable[Test], read: Read) -> bool:
    return all(test.passes(read(test.variable)) for test in tests)


def first_rule(rules: Iterable[Rule], read: Read) -> Rule | None:
    return next((rule for rule in rules if hold(rule.root.tests, read)), None)


def needs(thing: things.AnyThing) -> tuple[Test, ...]:
    """All that its own fields ask before a hero can use it or fight it."""
    return *presence(thing), *locks(thing)


def presence(thing: things.AnyThing) -> tuple[Test, ...]:
    tests = list[Test]()
    if isinstance(thing, things.Flagged):
        flags = (thing.once, True), (thing.until, False)
        tests += (Test(Variable("flag", flag), wanted=wanted) for flag, wanted in flags if flag)
    if isinstance(thing, things.Person) and thing.fights_as:
        tests.append(Test(Variable("called", thing.id), wanted=False))
    return tuple(tests)


def locks(thing: things.AnyThing) -> tuple[Test, ...]:
    """In the order in which a hero is refused."""
    tests = []
    if isinstance(thing, things.Door | things.Chest | things.Portal | things.Foe) and thing.after:
        tests.append(Test(Variable("beaten", thing.after)))
    if isinstance(thing, things.Door) and thing.key:
        tests.append(Test(Variable("key", thing.key)))
    return tuple(tests)


def own_changes(thing: things.AnyThing) -> tuple[Change, ...]:
    """What using it does by itself, before any trigger is chosen."""
    match thing:
        case things.Door():
            return (Change(Variable("open", thing.id)),)
        case things.Lever():
            return (Change(Variable("pulled", thing.id), "toggle"),)
        case things.Chest() if thing.key:
            return (Change(Variable("key", thing.key)),)
    return ()


def test_of(condition: Condition, item: ItemVariable) -> Test:
    word, wanted = condition.word.removeprefix("not_"), not condition.word.startswith("not_")
    if word in ("gold", "level"):
        return Test(GOLD if word == "gold" else LEVEL, condition.value)
    kinds: dict[str, Kind] = {"flag": "flag", "key": "key", "pulled": "pulled", "called": "called"}
    variable = Variable(kinds[word], condition.value) if word in kinds else item(condition.value)
    return Test(variable, condition.at_least or 1, wanted)


def change_of(action: Action, item: ItemVariable) -> Change | None:
    count = action.count or 1
    match action.word:
        case "set" | "clear":
            return Change(Variable("flag", action.value), "set", int(action.word == "set"))
        case "add":
            return Change(Variable("flag", action.value), "add", count)
        case "give_key":
            return Change(Variable("key", action.value))
        case "give_item" | "take_item":
            return Change(item(action.value), "add", count if action.give_item else -count)
        case "gold":
            return Change(GOLD, "add", action.value)
        case "open":
            return Change(Variable("open", action.value))
        case "call" | "dismiss":
            return Change(Variable("called", action.value), "set", int(action.word == "call"))
        case "end":
            return Change(ENDED)
    return None


def rule_of(number: int, trigger: Trigger, item: ItemVariable, chest: str | None) -> Rule:
    """`chest` is the id of the trigger's thing, if that is a chest: it pays each hero once."""

    def branch(
        text: str,
        conditions: Iterable[Condition],
        own: tuple[Action, ...],
        before: tuple[Action, ...] = (),
        after: tuple[Action, ...] = (),
    ) -> Branch:
        whole = [*before, *own, *after]
        changes = [change for action in whole if (change := change_of(action, item))]
        experience = sum(action.experience or 0 for action in whole)
        tests = [*(test_of(it, item) for it in conditions), *_enough_for(changes)]
        if chest and (experience or any(it.how == "add" and it.amount > 0 for it in changes)):
            tests.append(Test(Variable("paid", chest), wanted=False))
            changes.append(Change(Variable("paid", chest)))
        at = next((n for n, action in enumerate(own) if action.ask), None)
        if at is None:
            lines = tuple(action for action in (*own, *after) if action.say)
            ending = next((action.end for action in whole if action.end), None)
            traps = tuple(action.spring for action in whole if action.spring)
            return Branch(text, (*tests,), lines, None, (), (*changes,), experience, ending, traps)
        around = (*before, *own[:at]), (*own[at + 1 :], *after)
        answers = (branch(it.text, it.conditions, it.then, *around) for it in own[at].answers or ())
        lines = tuple(action for action in own[:at] if action.say)
        return Branch(text, (*tests,), lines, own[at], (*answers,), (), 0, None)

    root = branch("", trigger.conditions, trigger.then)
    personal = root.question or any(it.how == "add" and it.amount < 0 for it in root.changes)
    return Rule(number, root, bool(trigger.when.kill or (trigger.when.use and not personal)))


def _enough_for(changes: Iterable[Change]) -> Iterator[Test]:
    """A hero must have all that is taken from it, or the trigger could not run whole."""
    balance: dict[Variable, int] = {}
    lowest: dict[Variable, int] = {}
    for variable, _how, amount in changes:
        if variable.kind in _TAKEN:
            balance[variable] = balance.get(variable, 0) + amount
            lowest[variable] = min(lowest.get(variable, 0), balance[variable])
    return (Test(variable, -amount) for variable, amount in lowest.items() if amount)
