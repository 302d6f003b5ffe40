"""A new version over a campaign in play."""

import tomllib

import pytest

from game.dungeon.rules.campaigns import renames
from game.dungeon.rules.campaigns.document import Campaign
from game.dungeon.rules.campaigns.story import Story
from tests.dungeon.campaigns.table import FERRY, Table, on, story

ANN = 'talk = "ann"'


def ferry(*changes):
    text = FERRY.read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return Story(Campaign.of(tomllib.loads(text)))


def halfway():
    hero = Table(ferry()).hero()
    hero.goes_to("ferrywoman")
    hero.answers(0)
    hero.goes_to("steps")
    hero.goes_to("first-bed")
    return hero


@pytest.mark.parametrize(
    ("kind", "changes"),
    [
        ("flag", [('"hired"', '"promised"')]),
        ("key", [("boathouse-key", "old-key")]),
        ("quest_item", [('"mussel"', '"clam"'), ("mussel =", "clam =")]),
        ("thing", [("first-bed", "north-bed")]),
        ("maps", [("maps.boathouse", "maps.below"), ('"boathouse"', '"below"')]),
        ("items", [("boat-hook", "gaff")]),
        (None, [("quests.bell", "quests.ringing"), ("No Bell, No Boat", "Ringing")]),
    ],
)
def test_progress_outlives_a_rename(kind, changes):
    hero, old = halfway(), ferry()
    new, found = renames.carry_over(old, ferry(*changes))
    assert [it.kind for it in found] == ([kind] if kind else [])
    assert new.own_maps.keys() == old.own_maps.keys()

    hero.table.story = new
    hero.stage.call(hero.stage.game.adopt, hero.table.content(new.own_maps[hero.hero.map]))
    assert (len(hero.keys), len(hero.chests), len(hero.quest_items)) == (1, 1, 1)
    assert [it["step"] for it in hero.quests] == [0]
    assert hero.goes_to(hero.chests[0]) == "already_opened"


def test_everything_renamed_at_once_and_back_again_is_stored_as_at_first():
    changes = ('"hired"', '"promised"'), ("ferrywoman", "marla"), ("boathouse-key", "old-key")
    renamed, found = renames.carry_over(ferry(), ferry(*changes))
    assert {it.new for it in found} == {"promised", "marla", "old-key"}
    assert renames.carry_over(renamed, ferry())[0].stored_as == {}


def test_a_flag_may_be_renamed_while_the_speech_beside_it_is_reworded():
    changes = (
        ('"supper-asked"', '"hungry"'),
        ("Two baskets of mussels, and you eat for nothing.", "Two baskets, please."),
    )
    assert renames.carry_over(ferry(), ferry(*changes))[1] == [("flag", "supper-asked", "hungry")]


def test_a_new_flag_does_not_inherit_from_one_that_has_gone_or_from_its_own_old_name():
    def version(*flags):
        return story(
            *(on(ANN, f'{{ say = "{words}" }}, {{ set = "{flag}" }}') for flag, words in flags),
            yard="@ A",
        )

    assert renames.carry_over(version(("rats", "Rats!")), version(("bats", "Bats!")))[1] == []
    second, _found = renames.carry_over(version(("a", "One.")), version(("b", "One.")))
    third, _found = renames.carry_over(second, version(("b", "One."), ("a", "Two.")))
    assert third.stored_as == {"flag:b": "a", "flag:a": "a~2"}


def test_new_words_disturb_nobody_and_a_redrawn_map_locks_nobody_in():
    lever = on('use = "lever"', '{ open = "door" }')
    hero = Table(story(lever, yard="L @ D . .")).hero()
    hero.uses("lever")
    hero.walks({(4, 0)})
    hero.table.publish(
        story(lever.replace("{ open", '{ say = "Clank." }, { open'), yard="L @ D . .")
    )
    assert (hero.tile, hero.stage.thing("door")["open"]) == ((4, 0), True)
    hero.table.publish(story(lever, yard="L @ D . . C"))
    assert (hero.tile, hero.stage.thing("door")["open"]) == ((1, 0), False)


def test_a_question_that_an_edit_has_changed_has_to_be_asked_again():
    def version(gold):
        ask = f'{{ ask = "Well?", answers = [{{ text = "Yes.", then = [{{ gold = {gold} }}] }}] }}'
        return story(on(ANN, ask), yard="@ A")

    hero = Table(version(500)).hero()
    hero.uses("ann")
    hero.table.publish(version(5))
    assert (hero.answers(0), hero.gold) == ("question_lapsed", 0)
