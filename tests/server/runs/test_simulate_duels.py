"""`simulate_duels`."""

import pytest

from game.duel.balance import Balance
from game.duel.content import starting
from tests.server.test_commands import refusal

EASY = "--first", "easy", "--second", "easy"
IMPORT = "from game.duel import models\n"


def rows(done):
    assert done.returncode == 0, done.stderr
    return {line.split()[0]: line for line in done.stdout.splitlines() if "|" in line}


@pytest.mark.slow
def test_it_works_on_a_fresh_folder_and_two_jobs_give_the_same_figures(new_site):
    site = new_site({"PYTHONIOENCODING": "ascii"}, fresh=True)
    done = site.manage("simulate_duels", "--matches", 12, "--seed", 5)
    assert set(rows(done)) == {card.slug for card in starting.DECK}
    assert "12/12" in done.stderr
    assert "12/12" not in done.stdout
    assert (
        site.manage("simulate_duels", "--matches", 12, "--seed", 5, "--jobs", 2).stdout
        == done.stdout
    )

    title, stored = site.query("list(Simulation.objects.values_list('title', 'balance'))")[0]
    balance = Balance.read(stored)
    assert (title, balance.matches) == ("hard against hard, 12 matches, seed 5", 12)
    assert f"The first player wins {balance.first_wins:.1%}" in done.stdout
    assert f"{balance.cards['dragon'].win_rate:.1%}" in rows(done)["dragon"]


def test_a_saved_card_is_tried_and_flagged_and_the_deck_is_left_alone(new_site):
    site = new_site()
    site.shell(IMPORT + "models.Card(slug='titan', name='Titan', attack=40, health=40).save()")
    done = site.manage("simulate_duels", "--matches", 150, *EASY, "--with", "titan=2")
    assert "archer 4 -> 3, knight 4 -> 3, titan 0 -> 2" in done.stdout
    assert "OUT  ··········|██████████" in rows(done)["titan"]
    assert "titan" in done.stdout.split("points from 50%:")[1].splitlines()[0]
    assert "titan" not in site.query("Deck.objects.get().copies")
    assert site.query("Simulation.objects.get().title").endswith("with titan=2")


def test_it_plays_by_the_settings_of_the_site(new_site):
    site = new_site()
    site.shell(IMPORT + "models.DuelSettings.objects.update(health=5, extra_health=99)")
    assert "wins 0.0% ±8.1 OUT" in site.manage("simulate_duels", "--matches", 20, *EASY).stdout


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--matches", "0"], "from 1 to 200000"),
        (["--first", "cruel"], "invalid choice"),
        (["--with", "dragon"], "SLUG=COPIES"),
        (["--with", "dragoon=2"], "There is no card dragoon"),
        (["--with", "dragon=31"], "The deck holds 30 cards, not 31"),
        (["--with", "dragon=1", "--with", "dragon=2"], "twice"),
    ],
)
def test_bad_input_gets_one_line(new_site, arguments, said):
    assert said in refusal(new_site().manage("simulate_duels", *arguments))
