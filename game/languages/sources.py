"""Finding the text that is marked for translation in Python, templates and scripts."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from django.utils.translation.template import templatize

from game.languages.catalogs import CONTENT

ROOT = Path(__file__).resolve().parents[2]

_FUNCTION = r"(?:_|n?p?gettext(?:_lazy|_noop)?)"
_LITERAL = r"""u?(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_CALL = re.compile(rf"(?<![\w.])(?<!function )({_FUNCTION})\(((?:\s*{_LITERAL}\s*(?:,|(?=\))))*)")


class Message(NamedTuple):
    context: str
    text: str
    plural: str


class Unreadable(Exception):
    """A script gives gettext something other than plain strings."""


def messages(root: Path = ROOT) -> dict[Message, list[str]]:
    """Each message with the files that have it, in the order of the source."""
    found: dict[Message, list[str]] = {}
    for pattern, read in _READERS.items():
        for file in sorted(root.glob(pattern)):
            name = file.relative_to(root)
            if "migrations" in name.parts:
                continue
            try:
                for message in dict.fromkeys(read(file.read_text(encoding="utf-8"))):
                    if name.match("game/*/content/*.py"):
                        message = message._replace(context=CONTENT)
                    found.setdefault(message, []).append(name.as_posix())
            except Unreadable as error:
                raise Unreadable(f"{name}: {error}") from None
    return found


def _message(function: str, strings: list[str]) -> Message | None:
    has_context, has_plural = "pgettext" in function, function.startswith("n")
    if len(strings) < 1 + has_context + has_plural:
        return None
    context, *texts = strings if has_context else ["", *strings]
    return Message(context, texts[0], texts[1] if has_plural else "")


def _in_python(source: str) -> Iterator[Message]:
    """A call with a variable is passed over: its text is marked elsewhere, by `gettext_noop`."""
    if "gettext" not in source:
        return
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        function = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        if re.fullmatch(_FUNCTION, function):
            values = [it.value for it in call.args if isinstance(it, ast.Constant)]
            if message := _message(function, [it for it in values if isinstance(it, str)]):
                yield message


def _in_script(source: str) -> Iterator[Message]:
    for call in _CALL.finditer(source):
        strings = [ast.literal_eval(it) for it in re.findall(_LITERAL, call[2])]
        if not (message := _message(call[1], strings)):
            line = source.count("\n", 0, call.start()) + 1
            raise Unreadable(f"line {line}: {call[1]} needs its text as plain quoted strings.")
        yield message


def _in_template(source: str) -> Iterator[Message]:
    return _in_script(templatize(source))


_READERS = {
    "game/**/*.py": _in_python,
    "accounts/**/*.py": _in_python,
    "dungeons_site/**/*.py": _in_python,
    "templates/**/*.*": _in_template,
    "static/js/**/*.js": _in_script,
}
