"""Triggers as an admin writes them. `script` turns them into what the game and the checker run."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar

from msgspec import Meta, field

from game.core.words import gettext_noop as _
from game.dungeon.rules.specs import BadField, Part, about, slug_of, words

LONGEST_SPEECH = 400
MOST_ANSWERS = 4
MOST_CONDITIONS = 200
MOST_ACTIONS = 50
DEEPEST_QUESTION = 6
HIGHEST_COUNT = 1000

_Flag = Annotated[str, slug_of("flags")]
_Key = Annotated[str, slug_of("keys")]
_Item = Annotated[str, slug_of("items")]
_Thing = Annotated[str, slug_of("things")]
_Speech = Annotated[str, Meta(min_length=1), words(LONGEST_SPEECH)]
_Count = Annotated[int, Meta(ge=1, le=HIGHEST_COUNT)]


class _OneWord(Part, frozen=True, kw_only=True, omit_defaults=True):
    """Exactly one of its fields says what it is."""

    DETAILS: ClassVar[dict[str, tuple[str, ...]]] = {}
    """The other fields, each with the words that it goes with."""

    @property
    def word(self) -> str:
        return next(name for name in self._given() if name not in self.DETAILS)

    @property
    def value(self) -> Any:
        return getattr(self, self.word)

    def _given(self) -> list[str]:
        return [name for name in self.__struct_fields__ if getattr(self, name) is not None]

    def __post_init__(self) -> None:
        given = self._given()
        if len(main := [name for name in given if name not in self.DETAILS]) != 1:
            raise BadField(main[1] if main else "", _("Give exactly one thing to test or do here."))
        for name in given:
            if main[0] not in self.DETAILS.get(name, main):
                raise BadField(name, _("This does not go with the word beside it."))


class When(_OneWord, frozen=True, kw_only=True):
    talk: Annotated[_Thing | None, about(_("A hero talks to"))] = None
    use: Annotated[_Thing | None, about(_("A hero uses"))] = None
    kill: Annotated[_Thing | None, about(_("A hero beats"))] = None
    enter: Annotated[_Thing | None, about(_("A hero enters"))] = None
    """A thing or a map."""


class Condition(_OneWord, frozen=True, kw_only=True):
    DETAILS = {"at_least": ("flag", "not_flag", "item", "not_item")}

    flag: Annotated[_Flag | None, about(_("The flag is set"))] = None
    not_flag: Annotated[_Flag | None, about(_("The flag is not set"))] = None
    key: Annotated[_Key | None, about(_("Has the key"))] = None
    not_key: Annotated[_Key | None, about(_("Lacks the key"))] = None
    item: Annotated[_Item | None, about(_("Has the item"))] = None
    not_item: Annotated[_Item | None, about(_("Lacks the item"))] = None
    gold: Annotated[Annotated[int, Meta(ge=1, le=1_000_000)] | None, about(_("Has gold"))] = None
    level: Annotated[Annotated[int, Meta(ge=1, le=100)] | None, about(_("Has the level"))] = None
    pulled: Annotated[_Thing | None, about(_("The lever is pulled"))] = None
    not_pulled: Annotated[_Thing | None, about(_("The lever is not pulled"))] = None
    called: Annotated[_Thing | None, about(_("Has been called, and has not gone"))] = None
    not_called: Annotated[_Thing | None, about(_("Has not been called, or has gone"))] = None
    at_least: _Count | None = None


Conditions = Annotated[tuple[Condition, ...], Meta(max_length=MOST_CONDITIONS)]
Actions = Annotated[tuple["Action", ...], Meta(max_length=MOST_ACTIONS)]


class Answer(Part, frozen=True, kw_only=True, omit_defaults=True):
    text: Annotated[str, Meta(min_length=1), words(120)]
    conditions: Conditions = field(default=(), name="if")
    then: Actions = ()

    def __post_init__(self) -> None:
        _check_questions(self.then)


class Action(_OneWord, frozen=True, kw_only=True):
    DETAILS = {
        "answers": ("ask",),
        "by": ("say", "ask"),
        "count": ("add", "give_item", "take_item"),
    }

    say: Annotated[_Speech | None, about(_("Say"))] = None
    ask: Annotated[_Speech | None, about(_("Ask"))] = None
    set: Annotated[_Flag | None, about(_("Set the flag"))] = None
    add: Annotated[_Flag | None, about(_("Add to the flag"))] = None
    clear: Annotated[_Flag | None, about(_("Clear the flag"))] = None
    give_key: Annotated[_Key | None, about(_("Give the key"))] = None
    give_item: Annotated[_Item | None, about(_("Give the item"))] = None
    take_item: Annotated[_Item | None, about(_("Take the item"))] = None
    gold: Annotated[
        Annotated[int, Meta(ge=-1_000_000, le=1_000_000)] | None, about(_("Give or take gold"))
    ] = None
    experience: Annotated[
        Annotated[int, Meta(ge=1, le=1_000_000)] | None, about(_("Give experience"))
    ] = None
    open: Annotated[_Thing | None, about(_("Open the door"))] = None
    call: Annotated[_Thing | None, about(_("Call a follower or a foe"))] = None
    dismiss: Annotated[_Thing | None, about(_("Dismiss a follower or a foe"))] = None
    spring: Annotated[_Thing | None, about(_("Spring the trap"))] = None
    end: Annotated[_Speech | None, about(_("End the campaign"))] = None
    answers: Annotated[tuple[Answer, ...], Meta(min_length=1, max_length=MOST_ANSWERS)] | None = (
        None
    )
    by: _Thing | None = None
    """The person who speaks, if it is not the trigger's own thing."""
    count: Annotated[int, Meta(ge=1, le=100)] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.ask and not self.answers:
            raise BadField("answers", _("A question needs at least one answer."))


class Trigger(Part, frozen=True, kw_only=True, omit_defaults=True):
    when: When
    conditions: Conditions = field(default=(), name="if")
    then: Actions

    def __post_init__(self) -> None:
        _check_questions(self.then)
        if _depth(self.then) > DEEPEST_QUESTION:
            raise BadField("then", _("Questions nest at most 6 deep."))

    def parts(self) -> Iterator[tuple[str, Condition | Action | Answer]]:
        """Each of them however deep, with its path from the trigger."""
        return _parts(self, "")


def _parts(block: Trigger | Answer, path: str) -> Iterator[tuple[str, Condition | Action | Answer]]:
    for number, condition in enumerate(block.conditions):
        yield f"{path}.if[{number}]", condition
    for number, action in enumerate(block.then):
        yield f"{path}.then[{number}]", action
        for choice, answer in enumerate(action.answers or ()):
            yield (inner := f"{path}.then[{number}].answers[{choice}]"), answer
            yield from _parts(answer, inner)


def _check_questions(actions: tuple[Action, ...]) -> None:
    if sum(it.ask is not None for it in actions) > 1:
        raise BadField(
            "then", _("A list of actions asks once. Put the next question in an answer.")
        )


def _depth(actions: tuple[Action, ...]) -> int:
    answers = (answer for it in actions for answer in it.answers or ())
    return max((1 + _depth(answer.then) for answer in answers), default=0)
