"""The bots, through the real rules."""

import pytest
from msgspec.structs import replace

from game.forest import simulation
from game.forest.bot import THINKS_EVERY, Dodger
from game.forest.content.starting import CONTENT
from game.forest.rules.names import SCREEN, TICK
from game.forest.simulation import Series
from tests.forest.glade import MIDDLE, Glade

# Any change of the rules, or of how NumPy rounds, may turn a win. Then the next is tried.
LIKELY_WINS = 13, 31, 27, 58, 37, 1, 14, 23, 52, 60, 0, 3


def play(glade, seconds, index=0):
    bot, steers = Dodger(glade.run, index), []
    for _ in range(round(seconds / TICK)):
        bot.act()
        steers.append(glade.world.heroines[index].steer)
        glade.wait(TICK)
    return steers


def test_the_bot_wins_a_whole_run_with_the_shipped_numbers():
    runs = map(Series(CONTENT, "2000").play, LIKELY_WINS)
    won = next((it for it in runs if it.ending == "won"), None)
    assert won
    assert [(it.level, it.finished) for it in won.stages] == [(n, True) for n in range(1, 7)]
    [build] = won.builds
    assert (len(set(build.actives)), sum(build.passives.values())) == (5, 5)
    assert won.stages[-1].boss_seconds > 10


@pytest.mark.parametrize("number", range(2))
def test_standing_still_on_level_2_is_death_within_90_seconds(number):
    played = Series(CONTENT, level=2, standing=True).play(number)
    [stage] = played.stages
    assert (played.ending, stage.level, len(played.builds[0].actives)) == ("fallen", 2, 1)
    assert stage.seconds < 90


def test_bots_give_up_a_level_that_has_no_end(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_SECONDS", 2)
    content = replace(CONTENT, tuning=replace(CONTENT.tuning, health=10_000))
    played = Series(content, standing=True).play(0)
    assert (played.ending, played.stages[0][:3]) == ("gave_up", (1, 2, False))


def test_she_goes_round_a_wolf_in_her_way_and_decides_at_a_human_rate():
    glade = Glade()
    glade.wolf(-300j, runs=True)
    steers = play(glade, 5)
    assert (glade.lost, glade.at.imag < -700) == (0, True)
    turns = [tick for tick in range(1, len(steers)) if steers[tick] != steers[tick - 1]]
    assert turns
    assert all(tick % THINKS_EVERY == 0 for tick in turns)


def test_she_dashes_out_of_a_ring():
    glade = Glade("dash")
    for way in 1, 1j, -1, -1j:
        glade.wolf(45 * way, runs=True)
    play(glade, 0.5)
    assert (glade.lost, abs(glade.at) > 150) == (0, True)


@pytest.mark.parametrize(("health", "left"), [(50, 0), (100, 1)])
def test_she_turns_aside_for_berries_only_when_hurt(health, left):
    glade = Glade()
    glade.build.health = health
    glade.world.berries.add([MIDDLE + 180], ends_at=60)
    play(glade, 2)
    assert len(glade.world.berries) == left


@pytest.mark.parametrize(("away", "helps"), [(SCREEN - 100, True), (SCREEN + 100, False)])
def test_she_helps_up_a_fallen_friend_whom_she_can_see(away, helps):
    glade = Glade(players=2)
    friend = glade.world.heroines[1]
    friend.at, friend.build.health = MIDDLE + away, 0
    play(glade, 7)
    assert friend.standing == helps
