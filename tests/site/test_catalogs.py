"""Every marked string is in every catalog, and is fit to be shown."""

from collections import defaultdict

import polib
import pytest

from game.languages import catalogs, sources, spoken, upkeep
from game.languages.sources import Message

CARDS = Message("", "%(count)s card", "%(count)s cards")
# Labels that may share a translation: they mean one thing, or the language has one word for both.
ALIKE = [
    {"Card", "Map", "The map"},
    {"Cards", "Maps"},
    {"Computer (easy)", "Easy computer"},
    {"Computer (hard)", "Hard computer"},
    {"Concede", "Give up"},
    {"None yet", "Not yet"},
    {"Paint", "What to paint"},
    {"Pause", "Paused"},
    {"Place", "Rank"},
    {"Points", "Score"},
    {"Rebirth", "Reborn"},
    {"Watching", "You are watching"},
]


@pytest.fixture(scope="module")
def found():
    return sources.messages()


@pytest.mark.parametrize("language", spoken.PLURAL_FORMS)
def test_no_string_is_missing(found, language):
    path = catalogs.path(language)
    if faults := list(upkeep.faults(language, found, polib.pofile(path))):
        advice = f"Run `make strings`, then mend these {len(faults)} in {path}:"
        pytest.fail("\n".join([advice, *faults]), pytrace=False)


@pytest.mark.parametrize("language", spoken.PLURAL_FORMS)
def test_different_labels_have_different_words(language):
    """Or a reader could not tell Join from Log in. A label is short, and starts with a capital."""
    labels = defaultdict(set)
    for entry in polib.pofile(catalogs.path(language)).translated_entries():
        on_pages = any(not file.endswith(".py") for file, _line in entry.occurrences)
        if on_pages and entry.msgid[0].isupper() and len(entry.msgid.split()) <= 3:
            labels[catalogs.forms(entry)[0]].add(entry.msgid)
    shared = {word: texts for word, texts in labels.items() if len(texts) > 1}
    assert {word: it for word, it in shared.items() if not any(it <= ok for ok in ALIKE)} == {}


def test_strings_are_found_in_python_templates_scripts_and_content(tmp_path):
    files = {
        "game/toy/views.py": 'gettext("One " "line"); pgettext_lazy("verb", "Draw"); gettext(name)',
        "game/toy/content/starting.py": 'gettext_noop("Sword")',
        "templates/toy.html": "{% translate '5% off' %}{% blocktranslate count count=n %}"
        "{{ count }} card{% plural %}{{ count }} cards{% endblocktranslate %}",
        "static/js/toy.js": '`${a ? `${gettext("Deep")}` : /"/}`;\n'
        'ngettext(\n  "%(count)s card",\n  "%(count)s cards",\n  n,\n)',
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert sources.messages(tmp_path) == {
        Message("", "One line", ""): ["game/toy/views.py"],
        Message("verb", "Draw", ""): ["game/toy/views.py"],
        Message("content", "Sword", ""): ["game/toy/content/starting.py"],
        Message("", "5%% off", ""): ["templates/toy.html"],
        CARDS: ["templates/toy.html", "static/js/toy.js"],
        Message("", "Deep", ""): ["static/js/toy.js"],
    }


@pytest.mark.parametrize("call", ["gettext(`Hello ${name}`)", 'gettext("Hello " + name)'])
def test_a_script_may_not_glue_its_text(tmp_path, call):
    (tmp_path / "static/js").mkdir(parents=True)
    (tmp_path / "static/js/toy.js").write_text(f"\n{call}")
    with pytest.raises(sources.Unreadable, match=r"toy\.js: line 2"):
        sources.messages(tmp_path)


@pytest.mark.parametrize(
    ("forms", "flags", "fault"),
    [
        (["%(count)s карта", "%(count)s карты", "%(count)s карт"], [], None),
        (["%(count)s карта", "%(count)s карты", "%(count)s карт"], ["fuzzy"], "Fuzzy"),
        (["%(count)s карта", "%(count)s карты", ""], [], "Not translated"),
        (["%(count)s карта", "%(count)s карты"], [], "Needs 3 plural forms"),
        (["одна карта", "%(count)s карты", "%(count)s карт"], [], "Placeholders differ"),
        (["%(count)s карта", "%(count)s карты", "%(count)s% карт"], [], "Has a stray %"),
    ],
)
def test_a_faulty_entry_is_named(forms, flags, fault):
    found = {CARDS: ["static/js/toy.js"]}
    file = upkeep.merged("ru", found, polib.POFile())
    file[0].msgstr_plural, file[0].flags = dict(enumerate(forms)), flags
    named = [f"{fault}: '%(count)s card' (static/js/toy.js)"] if fault else []
    assert list(upkeep.faults("ru", found, file)) == named


def test_merging_keeps_translations_adds_the_new_and_drops_the_rest():
    kept, gone, new = (Message("", text, "") for text in ("Kept", "Gone", "New"))
    old = upkeep.merged("bg", {kept: ["a.py"], gone: ["a.py"]}, polib.POFile())
    old[0].msgstr, old[1].msgstr = "Пази се", "Няма го"
    found = {kept: ["b.js"], new: ["a.py"]}
    assert list(upkeep.faults("bg", found, old)) == [
        "Not listed as a script's: 'Kept' (b.js)",
        "Not in the catalog: 'New' (a.py)",
    ]
    assert str(upkeep.merged("bg", found, old)).endswith(
        '#: b.js\nmsgid "Kept"\nmsgstr "Пази се"\n\n#: a.py\nmsgid "New"\nmsgstr ""\n'
    )
