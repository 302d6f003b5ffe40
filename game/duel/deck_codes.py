"""A deck as a short code, and back. docs/decks.md gives the format."""

import re
import unicodedata
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from hashlib import sha256
from itertools import accumulate, islice, product
from math import comb
from typing import NamedTuple

from django.utils.translation import gettext as _

from game.duel.rules.decks import SIZE

_PREFIX = "BS1"
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which has no letters that look like digits."""
_LOOKALIKES = str.maketrans("OILАВСЕНКМОРТХ", "011ABCEHKM0PTX")
_MARK_BITS, _SEAL_BITS, _CHECK_BITS = 16, 15, 15
_ENTRIES = 2 << _MARK_BITS
"""An entry is a slug's mark, and one bit that says whether it stands for two copies."""
_CHECK = 32749
"""A prime above 32², so any change to one character or to two neighbours alters the remainder."""
_MOST_STARTS, _MOST_READINGS = 20, 1024

_CODE = re.compile(r"(?=B[\s>-]*S[\s>-]*([1-9])([0-9A-Z\s>-]{0,400}))")
"""Mail and chat programs break long lines, and may put a hyphen or a quote mark at the break."""


class BadCode(Exception):
    """Its message is for the player."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Reading(NamedTuple):
    cards: list[str]
    lacking: int
    """How many more cards the code holds, which are not among the known ones."""


def write(deck: Sequence[str]) -> str | None:
    """None for a deck that is empty or too large. The order of the cards is not kept."""
    if not 0 < len(deck) <= SIZE:
        return None
    entries = sorted(
        _mark(slug) * 2 + twice
        for slug, copies in Counter(deck).items()
        for twice in [1] * (copies // 2) + [0] * (copies % 2)
    )
    number = (_rank(entries) << _SEAL_BITS | _seal(deck)) << _CHECK_BITS
    number += (len(entries) - number) % _CHECK
    places = reversed(range(_length(len(entries)) - 1))
    return (
        _PREFIX + _DIGITS[len(entries)] + "".join(_DIGITS[number >> 5 * it & 31] for it in places)
    )


def read(text: str, known: Iterable[str]) -> Reading:
    """Reads the first sound code in `text`, as cards from among the `known` slugs."""
    entries, seal = _find(text)
    by_mark = defaultdict(list)
    for slug in sorted(known):
        by_mark[_mark(slug)].append(slug)
    options = [[[slug] * (1 + it % 2) for slug in by_mark[it // 2]] for it in entries]
    # Two slugs may share a mark. The seal tells which was meant.
    for choice in islice(product(*options), _MOST_READINGS):
        if _seal(deck := sorted(slug for copies in choice for slug in copies)) == seal:
            return Reading(deck, 0)
    sure = sorted(slug for it in options if len(it) == 1 for slug in it[0])
    if not (lacking := sum(1 + it % 2 for it in entries) - len(sure)):
        message = _("This code has a card that this site lacks, and it cannot tell which.")
        raise BadCode("unknown_cards", message)
    if not sure:
        raise BadCode("unknown_cards", _("This site has none of the cards in this code."))
    return Reading(sure, lacking)


def _find(text: str) -> tuple[list[int], int]:
    visible = (it for it in text if unicodedata.category(it) != "Cf")
    text = unicodedata.normalize("NFKC", "".join(visible)).upper().translate(_LOOKALIKES)
    failures = []
    for start in islice(_CODE.finditer(text), _MOST_STARTS):
        pieces = re.findall(r"[0-9A-Z]+", start[2]) or [""]
        current = start[1] == _PREFIX[-1]
        if current and (found := _unpack("".join(pieces))):
            return found
        # Words such as "jobs1" and "BS 2" are no attempt at a code.
        if not text[: start.start()][-1:].isalnum() and (current or len(pieces[0]) > 8):
            failures.append((len(pieces[0]), current, pieces))
    if not failures:
        message = _("There is no deck code in this text. A code starts with %(prefix)s.")
        raise BadCode("no_code", message % {"prefix": _PREFIX})
    _size, current, pieces = max(failures)
    if not current:
        message = _("This code is from a newer version of the game. This site needs an update.")
        raise BadCode("newer", message)
    if _is_cut(pieces):
        raise BadCode("cut_short", _("This code is cut short. Copy the whole of it again."))
    raise BadCode("mistyped", _("This code has a typing mistake. Check it, or copy it again."))


def _unpack(digits: str) -> tuple[list[int], int] | None:
    """The entries and the seal, if `digits` start with a sound code."""
    count = _DIGITS.find(digits[:1])
    if not 0 < count <= SIZE:
        return None
    body = digits[1 : _length(count)]
    if len(body) + 1 < _length(count) or not set(body) <= set(_DIGITS):
        return None
    number = sum(_DIGITS.index(it) << 5 * place for place, it in enumerate(reversed(body)))
    rank, seal = divmod(number >> _CHECK_BITS, 1 << _SEAL_BITS)
    if number % _CHECK != count or rank >= _lists(count):
        return None
    entries = _unrank(rank, count)
    return (entries, seal) if sum(1 + it % 2 for it in entries) <= SIZE else None


def _is_cut(pieces: list[str]) -> bool:
    """A code with a wrong character still ends where a word does. One that was cut seldom does."""
    digits = "".join(pieces)
    count = _DIGITS.find(digits[:1])
    if any(_unpack(it + digits[1:]) for it in _DIGITS):
        return False  # All but the count is sound.
    length = _length(max(count, 1))
    return len(pieces[0]) < length and length not in accumulate(map(len, pieces))


def _digest(text: str, bits: int) -> int:
    return int.from_bytes(sha256(text.encode()).digest()[:2], "big") >> (16 - bits)


def _mark(slug: str) -> int:
    return _digest(slug, _MARK_BITS)


def _seal(deck: Sequence[str]) -> int:
    return _digest(",".join(sorted(deck)) + ",", _SEAL_BITS)


def _lists(count: int) -> int:
    """How many sorted lists of that many entries there are."""
    return comb(_ENTRIES + count - 1, count)


def _length(count: int) -> int:
    """In characters, after the prefix."""
    return 1 + -(-((_lists(count) - 1).bit_length() + _SEAL_BITS + _CHECK_BITS) // 5)


def _rank(entries: list[int]) -> int:
    """A sorted list's place among all such lists. It spends no bits on order."""
    return sum(_weight(index, entry) for index, entry in enumerate(entries))


def _unrank(rank: int, count: int) -> list[int]:
    entries = []
    for index in reversed(range(count)):
        entry = bisect_right(range(_ENTRIES), rank, key=partial(_weight, index)) - 1
        rank -= _weight(index, entry)
        entries.append(entry)
    return entries[::-1]


def _weight(index: int, entry: int) -> int:
    return comb(entry + index, index + 1)
