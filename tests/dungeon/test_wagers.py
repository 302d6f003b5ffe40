"""Settling it at cards, and all else that effects bring a hero."""

import pytest

from game.core.contract import NotYet, Refusal
from game.dungeon.mirror import mirror
from game.dungeon.rules import effects
from game.dungeon.rules.commands import (
    AcceptDuel,
    Attack,
    Claim,
    DeclineDuel,
    Drop,
    Leave,
    Move,
    OfferDuel,
)
from tests.dungeon.stage import draw, potion, weapon


@pytest.fixture
def realm():
    """Heroes 1, 2 and 3 on one tile."""
    realm = draw("1 2 3 .")
    for slot, slug in enumerate(["sword", "axe", "mace"], 1):
        realm.hero(slot, tile=(0, 0), backpack=[weapon(slug), potion()])
    return realm


@pytest.fixture
def ann(realm):
    return realm.hero(1)


@pytest.fixture
def bob(realm):
    return realm.hero(2)


def offer_to(hero):
    return hero.stage.view(hero.slot)["offer"]


def send_effect(hero, effect):
    hero.stage.call(hero.stage.game.receive, hero.slot, effect.json)


def at_cards(ann, bob):
    ann.does(OfferDuel(bob.slot, ann.item("sword")))
    bob.does(AcceptDuel(offer_to(bob)["id"], bob.item("axe")))
    ann.does(AcceptDuel(offer_to(ann)["id"]))
    (wager,) = ann.stage.state.unsaved.wagers
    for hero in ann, bob:
        send_effect(hero, effects.Dealt(wager.match))
    return wager


def test_an_offer_with_nothing_to_lose_starts_when_it_is_accepted(realm, ann, bob):
    ann.does(OfferDuel(2))
    assert offer_to(realm.hero(3)) is None
    assert ann.tries(AcceptDuel(offer_to(ann)["id"])) == "not_your_answer"
    bob.does(AcceptDuel(offer_to(bob)["id"], bob.item("axe")))
    assert ann.duel == {"match": None, "rival": bob.name}
    assert (ann.carries, bob.carries) == (["sword", "potion"], ["potion"])


def test_nobody_risks_an_item_before_seeing_the_other_stake(realm, ann, bob):
    ann.does(OfferDuel(2, ann.item("sword")))
    offer = offer_to(bob)["id"]
    bob.does(AcceptDuel(offer))
    assert (ann.duel, ann.carries) == (None, ["sword", "potion"])
    assert (offer_to(ann)["answered"], offer_to(ann)["counter_stake"]) == (True, None)
    ann.does(DeclineDuel(offer))
    assert realm.heard("offer_closed", reason="withdrawn")
    assert realm.state.unsaved.wagers == []


def test_a_stake_cannot_be_switched(ann, bob):
    ann.does(OfferDuel(2, ann.item("sword")))
    seen = offer_to(bob)["id"]
    assert ann.tries(OfferDuel(2, ann.item("potion"))) == "offer_open"
    ann.does(DeclineDuel(seen))
    ann.does(OfferDuel(2, ann.item("potion")))
    assert bob.tries(AcceptDuel(seen, bob.item("axe"))) == "no_such_offer"

    offer = offer_to(bob)["id"]
    assert bob.tries(AcceptDuel(offer, ann.item("sword"))) == "no_such_item"
    bob.does(AcceptDuel(offer, bob.item("axe")))
    assert bob.tries(AcceptDuel(offer, bob.item("potion"))) == "not_your_answer"
    assert ann.tries(AcceptDuel(offer, ann.item("sword"))) == "stake_fixed"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda realm, ann, bob: realm.wait(60),
        lambda realm, ann, bob: ann.move("east"),
        lambda realm, ann, bob: ann.drop("sword"),
        lambda realm, ann, bob: bob.use("axe"),
        lambda realm, ann, bob: bob.does(Leave()),
        lambda realm, ann, bob: realm.hero(3).attacks(bob),
        lambda realm, ann, bob: realm.hero(2, away=True),
    ],
)
def test_an_offer_lapses_when_its_terms_no_longer_hold(realm, ann, bob, spoil):
    ann.does(OfferDuel(2, ann.item("sword")))
    offer = offer_to(bob)["id"]
    bob.does(AcceptDuel(offer, bob.item("axe")))
    spoil(realm, ann, bob)
    assert {"kind": "offer_closed", "offer": offer, "reason": "lapsed"} in realm.seen_by(1)
    assert ann.tries(AcceptDuel(offer)) == "no_such_offer"


def test_an_offer_needs_a_hero_on_the_tile_who_is_free_to_answer(realm, ann, bob):
    assert [ann.tries(OfferDuel(slot)) for slot in (1, 9)] == ["no_such_hero"] * 2
    eve = realm.hero(3, tile=(3, 0))
    assert ann.tries(OfferDuel(3)) == "too_far"
    ann.does(OfferDuel(2))
    realm.hero(3, tile=(0, 0))
    assert eve.tries(OfferDuel(2)) == "hero_busy"
    assert eve.tries(AcceptDuel(offer_to(bob)["id"])) == "no_such_offer"
    bob.does(DeclineDuel(offer_to(bob)["id"]))
    assert ann.tries(OfferDuel(2)) == "just_declined"
    realm.wait(30)
    assert ann.tries(OfferDuel(2)) == "done"


def test_cards_are_no_escape_from_a_fight(realm, ann, bob):
    realm.hero(3).attacks(ann)
    assert (ann.tries(OfferDuel(2)), bob.tries(OfferDuel(1))) == ("in_fight", "hero_busy")


def test_heroes_at_cards_are_safe_and_keep_their_slots(realm, ann, bob):
    wager = at_cards(ann, bob)
    assert realm.heard("duel_started") == [
        {"kind": "duel_started", "match": wager.match, "slots": [1, 2]}
    ]
    eve = realm.hero(3)
    assert (eve.tries(Attack(hero=1)), eve.tries(OfferDuel(1))) == ("hero_in_duel",) * 2
    for command in Move("east"), Leave(), Attack(hero=3), Drop(ann.item("potion")):
        assert ann.tries(command) == "in_duel"
    realm.wait(3600)
    for reason, answer in ("dropped", NotYet), ("idle", NotYet), ("moved", Refusal):
        with pytest.raises(answer):
            realm.game.leave(1, reason)
    realm.game.leave(2, "kicked")

    send_effect(ann, effects.Settled(wager.match, "won"))
    assert (ann.duel, ann.tile, eve.tries(Attack(hero=1))) == (None, (0, 0), "hero_safe")
    with pytest.raises(NotYet):
        realm.game.leave(1, "dropped")
    realm.wait(120)
    realm.game.leave(1, "dropped")


def test_what_does_not_fit_waits_to_be_claimed_and_every_view_follows(realm, ann, bob):
    realm.hero(1, backpack=[potion()] * 8)
    realm.events.clear()
    before = {slot: realm.view(slot) for slot in (None, 1, 2, 3)}
    wager = at_cards(ann, bob)
    sword, axe = wager.stakes.values()
    escrowed = [
        effects.EscrowedItem(sword, "sword", "returned"),
        effects.EscrowedItem(axe, "axe", "won"),
    ]
    send_effect(ann, effects.Settled(wager.match, "won", escrowed))
    assert (ann.carries[-1], [it["id"] for it in ann.waiting]) == ("sword", [axe])
    assert [it["waiting"] for it in realm.heard("received")] == [False, True]

    assert ann.tries(Claim(axe)) == "backpack_full"
    ann.drop("potion")
    ann.does(Claim(axe))
    assert (ann.carries[-1], ann.waiting, ann.tries(Claim(axe))) == ("axe", [], "no_such_item")
    for slot, view in before.items():
        assert mirror(view, realm.seen_by(slot)) == realm.view(slot)


def test_a_reward_is_seen_to_arrive_and_can_raise_the_level(realm, ann):
    send_effect(ann, effects.Reward("forest", 400))
    assert {"kind": "gained", "experience": 400, "reason": "forest"} in realm.seen_by(1)
    assert {"kind": "levelled_up", "slot": 1, "level": 3} in realm.seen_by(2)
    assert (ann.level, ann.health) == (3, 120)


@pytest.mark.parametrize(("potions", "place"), [(0, "backpack"), (8, "waiting")])
def test_a_hero_whose_level_is_lowered_puts_away_a_weapon_above_it(realm, potions, place):
    ann = realm.hero(1, level=5, backpack=[weapon("flail", level=4)])
    ann.use("flail")
    realm.hero(1, backpack=[potion()] * potions)
    ann.edit(level=4)
    assert ann.weapon
    ann.edit(level=3)
    assert (ann.weapon, getattr(ann, place)[-1]["slug"]) == (None, "flail")
