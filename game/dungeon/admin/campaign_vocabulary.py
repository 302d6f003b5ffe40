"""What the campaign maker is told about triggers, quests and a campaign's own content."""

from typing import Any, get_args, get_type_hints

import msgspec
from django.conf import settings

from game.core.contract import Json
from game.dungeon import loading, models
from game.dungeon.admin.editor_things import describe_field
from game.dungeon.admin.spec_choices import CLASS_MOVES, Choices
from game.dungeon.campaigns.reading import LONGEST_TRANSLATION
from game.dungeon.maps.placing import TYPES
from game.dungeon.rules.campaigns import document, references, triggers
from game.dungeon.rules.kinds import PRIZE
from game.dungeon.rules.spec_fields import fields_of
from game.dungeon.rules.specs import Spec
from game.languages.phrasebook import phrase


def vocabulary() -> Json:
    """`Vocabulary` in static/js/maker/story/vocabulary.js."""
    return language() | {
        "site": _site(),
        "class_moves": _class_moves(),
        "languages": [{"slug": code, "name": name} for code, name in settings.LANGUAGES],
    }


def language() -> Json:
    """The part that the rules' types fix, and that needs no database."""
    tables = get_type_hints(document.Campaign)
    return {
        "when": _words(triggers.When),
        "condition": _words(triggers.Condition),
        "action": _words(triggers.Action),
        "on_this_map": {
            word: [tag for tag, struct in TYPES.items() if issubclass(struct, kinds)]
            for word, (kinds, _mistake) in references.ON_THIS_MAP.items()
        },
        "answer": _fields(triggers.Answer, "conditions", "then"),
        "step": _fields(document.Step, "done"),
        "quest": _fields(document.Quest, "steps"),
        "quest_item": _fields(document.QuestItem),
        "tables": {it: _fields(get_args(tables[it])[1], "slug") for it in document.TABLES},
        "most": {
            "answers": triggers.MOST_ANSWERS,
            "conditions": triggers.MOST_CONDITIONS,
            "actions": triggers.MOST_ACTIONS,
            "depth": triggers.DEEPEST_QUESTION,
            "triggers": document.MOST_TRIGGERS,
            "quests": document.MOST_QUESTS,
            "steps": document.MOST_STEPS,
            "entries": document.MOST_ENTRIES,
            "translation": LONGEST_TRANSLATION,
        },
    }


def _words(struct: type[triggers.When | triggers.Condition | triggers.Action]) -> Json:
    fields = _fields(struct, "answers")
    return {
        "words": [it for it in fields if it["name"] not in struct.DETAILS],
        "details": [
            it | {"goes_with": struct.DETAILS[it["name"]]}
            for it in fields
            if it["name"] in struct.DETAILS
        ],
    }


def _fields(struct: type[msgspec.Struct], *left_out: str) -> list[Json]:
    """Answers hold actions, which hold answers, so fields that nest have to be left out."""
    kept: list[Any] = [
        (it.name, it.type) if it.required else (it.name, it.type, it.default)
        for it in msgspec.structs.fields(struct)
        if it.name not in left_out
    ]
    flat = msgspec.defstruct(struct.__name__, kept, kw_only=True)
    return [describe_field(it) for it in fields_of(flat)]


def _class_moves() -> list[Json]:
    return [{"slug": slug, "name": name} for slug, name in Choices().offered(CLASS_MOVES).items()]


def _site() -> Json:
    """By table and slug, each as a campaign would hold a copy of it."""
    content = loading.catalog()
    specs: dict[str, list[Spec]] = {
        table: list(getattr(content, table).values())
        for table in document.TABLES
        if table != "items"
    }
    items = models.ItemKind.objects.exclude(pk=PRIZE).values(*document.ITEM_COLUMNS)
    tables = msgspec.to_builtins(specs) | {"items": list(items)}
    return {
        table: {it.pop("slug"): it | {"name": phrase(it["name"])} for it in rows}
        for table, rows in tables.items()
    }
