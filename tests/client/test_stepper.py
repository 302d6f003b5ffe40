"""Adventure's walking, with 150 ms of delay.

`?` is dark, `o` a prop, `^` a trap, `%` a secret door, `!` a warning, `=` one to stand still,
`p` a person who does not block, and `a` an absent one.
"""

from itertools import pairwise

import pytest

from tests.client import node


def play(drawing, *deeds, until=2000):
    return node.run("stepper.js", {"rows": drawing.split(), "deeds": deeds, "until": until})


def way(played):
    return "".join(direction[0] for _, direction in played["steps"])


def test_a_held_key_never_steps_early_and_a_dodge_is_the_very_next_step():
    deeds = (0, "press", "east"), (500, "press", "south"), (510, "releaseAll")
    played = play("@........ .........", *deeds)

    assert way(played) == "eees"
    assert all(200 <= b - a <= 220 for (a, _), (b, _) in pairwise(played["steps"]))


@pytest.mark.parametrize("obstacle", "?om^!p")
def test_a_tap_walks_round_what_is_dark_solid_or_harmful(obstacle):
    assert way(play(f"@{obstacle}. ...", (0, "walkTo", {"x": 2, "y": 0}))) == "seen"


@pytest.mark.parametrize("obstacle", "?o")
def test_a_tap_finds_no_way_through_the_dark_or_a_prop(obstacle):
    assert way(play(f"@.{obstacle}.", (0, "walkTo", {"x": 3, "y": 0}))) == ""


@pytest.mark.parametrize("drawing", ["@a. ...", "@p. ###", "@=. ..."])
def test_a_tap_walks_straight_through_what_is_absent_cannot_be_avoided_or_spares_the_still(drawing):
    assert way(play(drawing, (0, "walkTo", {"x": 2, "y": 0}))) == "ee"


@pytest.mark.parametrize("warning", "!=")
def test_a_pursuit_waits_at_the_edge_of_a_warning(warning):
    assert way(play(f"@.{warning}.", (0, "pursue", {"x": 3, "y": 0}))) == "e"


def test_a_halt_ends_a_tapped_walk_but_not_a_pursuit():
    goal = {"x": 3, "y": 0}
    assert way(play("@...", (0, "walkTo", goal), (100, "halt"))) == "e"
    assert way(play("@...", (0, "pursue", goal), (100, "halt"))) == "eee"


def test_a_held_key_does_not_give_a_secret_door_away():
    assert way(play("@.# ..%", (0, "press", "east"))) == "e"


def test_a_held_key_slides_into_a_doorway_and_bumps_a_monster_once():
    played = play("@.### ....m", (0, "press", "east"))

    assert (way(played), played["bumps"]) == ("esee", [[4, 1]])


def test_a_stunned_hero_sends_no_steps():
    assert way(play("@....", (0, "press", "east"), (200, "stun"))) == "e"
