"""Bots that play a whole campaign."""

from dataclasses import replace

import pytest

from game.dungeon.rules.adventure.bots import pacing
from game.dungeon.rules.adventure.bots.journey import Journey
from game.dungeon.rules.adventure.bots.trials import Member
from tests.dungeon.campaigns.table import BASE, SITE, on, story

END = '{ end = "Done." }'
RAT = {"r": {"id": "rat", "type": "monster", "kind": "rat", "level": 1}}
KING = {"k": {"id": "king", "type": "monster", "kind": "king", "level": 1}}


def play(tale, heroes=1, **options):
    base = replace(BASE, items=dict(BASE.items))
    return Journey(tale, SITE, base, "seed", (Member("knight"),) * heroes, **options).play()


@pytest.mark.parametrize("heroes", [1, 3])
def test_each_of_a_party_answers_pulls_and_steps_its_way_to_the_ending(heroes):
    ring = {"O": {"id": "ring", "type": "portal", "to": "cellar", "at": [8, 0]}}
    ask = (
        '{ ask = "Well?", answers = [{ text = "No." }, { text = "Yes.", then = [{ set = "a" }] }] }'
    )
    tale = story(
        on('talk = "ann"', ask),
        on('use = "lever"', '{ open = "door" }', '{ flag = "a" }'),
        on('enter = "plate"', '{ set = "b" }'),
        on('talk = "bob"', END, '{ flag = "b" }'),
        legend=ring,
        yard="A . @ . # . / L . . . D >",
        cellar="< @ . . O # . . . _ . B / . . . . . # . . . . . .",
    )
    log = play(tale, heroes)
    assert log.stuck == ""
    assert log.chapters[0].words == len(["Well?", "No.", "Yes."])


def test_a_hasty_party_leaves_a_pack_that_is_out_of_its_way():
    tale = story(on('talk = "bob"', END), legend=RAT, yard="B . @" + " ." * 12 + " r")
    fights = [len(play(tale, thorough=it).chapters[0].pack_fights) for it in (True, False)]
    assert fights == [1, 0]


def test_a_chapter_ends_with_its_boss_and_is_a_row_of_the_table():
    tale = story(
        on('kill = "king"', '{ set = "won" }'),
        on('talk = "bob"', END, '{ flag = "won" }'),
        legend=KING,
        yard="B . @ . >",
        cellar="< @" + " ." * 8 + " k",
    )
    rows = list(pacing.table([play(tale)]))[1:]
    assert [it.split()[0] for it in rows] == ["King", "The"]


def test_it_says_where_it_is_stuck():
    tale = story(on('talk = "bob"', END), yard="@ . K . B")
    assert play(tale).stuck == "On “yard” it finds nothing more to do."
