import random
from itertools import count

import pytest

from game.duel import deck_codes
from game.duel.deck_codes import BadCode, read, write

SLUGS = [f"card-{it}" for it in range(300)]
DECK = sorted(SLUGS[:14] * 2 + SLUGS[14:16])
CODE = "BS1G1B9XATQF32NJ7GQPTGN2VWTHE9TBMVVDWMG1CJGJZ59G3PTTFZ93"


def fault(text, known=SLUGS):
    with pytest.raises(BadCode) as caught:
        read(text, known)
    return caught.value.code


def twin_of(slug):
    """Another slug with the same mark."""
    others = (f"twin-{it}" for it in count())
    return next(it for it in others if deck_codes._mark(it) == deck_codes._mark(slug))


def test_the_format_stays_as_it_was_shared():
    assert write(DECK[::-1]) == CODE


def test_any_deck_comes_back_on_a_site_with_other_cards_besides():
    dice = random.Random(17)
    for _ in range(100):
        deck = sorted(dice.choices(dice.sample(SLUGS, dice.randint(1, 60)), k=dice.randint(1, 30)))
        assert read(write(deck), {*deck, *dice.sample(SLUGS, 100)}) == (deck, 0)


def test_an_empty_or_overfull_deck_has_no_code():
    assert write([]) is write(SLUGS[:31]) is None


@pytest.mark.parametrize(
    "text",
    [
        CODE.lower(),
        " ".join(CODE),
        f"\ufeff{CODE[:20]}\u200b{CODE[20:40]}\u00ad{CODE[40:]}\r\n",
        f"> {CODE[:30]}-\n> {CODE[30:]}",
        f"https://bs1.example/duel/decks/?code={CODE}&invite=bs1abc",
        f"[20:14] Аня: вот `{CODE}` try it",
        f"jobs1 BS1 {CODE} is better than {CODE[:20]}",
        CODE.replace("0", "O").replace("1", "l").replace("B", "В"),
    ],
)
def test_a_code_is_found_however_it_is_pasted(text):
    assert read(text, SLUGS) == (DECK, 0)


def test_every_wrong_character_and_every_swap_is_called_a_typo():
    for at in range(3, len(CODE)):
        typos = {CODE[:at] + it + CODE[at + 1 :] for it in "0123456789ABCDEFGHJKMNPQRSTUVWXYZ"}
        typos.add(CODE[:at] + CODE[at : at + 2][::-1] + CODE[at + 2 :])
        # A swap with the count may ask for a longer code.
        said = {"mistyped", "cut_short"} if at == 3 else {"mistyped"}
        assert {fault(it) for it in typos - {CODE}} <= said


def test_a_code_that_lacks_its_end_is_cut_short():
    assert {fault(CODE[:end]) for end in range(3, len(CODE))} == {"cut_short"}
    assert fault(f"try {CODE[:-7]} tonight, everybody") == "mistyped"
    assert fault(f"try {CODE[:30]}… tonight") == "cut_short"


def test_other_faults_are_named():
    assert fault("BS2" + CODE[3:]) == "newer"
    assert fault("") == fault("two jobs1 and BS 2 you\0") == "no_code"
    assert fault(CODE, known=["rat"]) == "unknown_cards"


def test_cards_that_the_site_lacks_are_counted_and_the_rest_kept():
    assert read(CODE, SLUGS[1:]) == ([it for it in DECK if it != SLUGS[0]], 2)


def test_two_slugs_with_one_mark_are_told_apart():
    twin = twin_of(SLUGS[0])
    for deck in DECK, sorted([twin, *DECK[2:]]), sorted([twin, *DECK[1:]]):
        assert read(write(deck), [twin, *SLUGS]) == (deck, 0)
    assert fault(CODE, [twin, *SLUGS[1:]]) == "unknown_cards"
