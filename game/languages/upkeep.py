"""Keeping the catalogs in step with the source. `python -m game.languages.upkeep` does it."""

import re
import sys
from collections.abc import Iterator

import polib

from game.languages import catalogs, sources, spoken
from game.languages.sources import Message

Found = dict[Message, list[str]]

_PLACEHOLDER = re.compile(r"%\(\w+\)[-#0-9.]*[a-z]|%[sdr%]|\{\w*\}|</?\w+")


def merged(language: str, found: Found, old: polib.POFile) -> polib.POFile:
    """No dates, line numbers, wrapping, guesses or leftovers: they would only swell the diffs."""
    known = {_message(entry): entry for entry in old if not entry.obsolete}
    new = polib.POFile(wrapwidth=0)
    new.header = old.header
    new.metadata = {
        "Project-Id-Version": "Dungeons Online",
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": spoken.PLURAL_FORMS[language],
    }
    for message, files in found.items():
        entry = known.get(message)
        if entry is None:
            entry = polib.POEntry(msgctxt=message.context or None, msgid=message.text)
            if message.plural:
                entry.msgid_plural = message.plural
                entry.msgstr_plural = dict.fromkeys(range(_form_count(language)), "")
        entry.occurrences = [(file, "") for file in files]
        new.append(entry)
    return new


def faults(language: str, found: Found, file: polib.POFile) -> Iterator[str]:
    """All that would show a reader English, or a broken sentence."""
    known = {_message(entry): entry for entry in file if not entry.obsolete}
    plurals: dict[tuple[str, str], str] = {}
    for message, files in found.items():
        entry = known.get(message)
        if plurals.setdefault(message[:2], message.plural) != message.plural:
            fault = "Has two different plurals, or one and none"
        elif entry is None:
            fault = "Not in the catalog"
        elif _for_scripts(files) and not _for_scripts([it for it, _line in entry.occurrences]):
            fault = "Not listed as a script's"
        else:
            fault = _fault(language, entry)
        if fault:
            yield f"{fault}: {message.text!r} ({files[0]})"


def _fault(language: str, entry: polib.POEntry) -> str:
    forms = catalogs.forms(entry)
    if not all(forms):
        return "Not translated"
    if entry.fuzzy:
        return "Fuzzy"
    if entry.msgid_plural and len(forms) != _form_count(language):
        return f"Needs {_form_count(language)} plural forms"
    # English may leave the number out of its singular. Russian says 21 with that form.
    wanted = set(_PLACEHOLDER.findall(entry.msgid_plural or entry.msgid))
    if any(set(_PLACEHOLDER.findall(form)) != wanted for form in forms):
        return "Placeholders differ"
    if any(it.startswith("%") for it in wanted) and any(map(_has_stray_percent, forms)):
        return "" if _has_stray_percent(entry.msgid) else "Has a stray %"
    return ""


def _has_stray_percent(text: str) -> bool:
    return "%" in _PLACEHOLDER.sub("", text)


def _for_scripts(files: list[str]) -> bool:
    return any(file.endswith(".js") for file in files)


def _form_count(language: str) -> int:
    return int(spoken.PLURAL_FORMS[language].removeprefix("nplurals=").partition(";")[0])


def _message(entry: polib.POEntry) -> Message:
    return Message(entry.msgctxt or "", entry.msgid, entry.msgid_plural)


def main(languages: list[str]) -> None:
    if unknown := set(languages) - set(spoken.PLURAL_FORMS):
        sys.exit(f"Not in game/languages/spoken.py: {', '.join(sorted(unknown))}")
    try:
        found = sources.messages()
    except sources.Unreadable as error:
        sys.exit(str(error))
    for language in languages or spoken.PLURAL_FORMS:
        path = catalogs.path(language)
        file = merged(language, found, polib.pofile(path) if path.exists() else polib.POFile())
        file.save(str(path), newline="\n")
        left = sum(1 for _fault in faults(language, found, file))
        print(f"{path.relative_to(sources.ROOT)}: {len(file)} strings, {left} to do")


if __name__ == "__main__":
    main(sys.argv[1:])
