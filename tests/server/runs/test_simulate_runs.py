"""`simulate_runs`."""

import pytest

from game.forest.rules.names import ABILITIES
from tests.server.test_commands import refusal

STANDING = "simulate_runs", "--runs", 2, "--level", 5, "--standing"
CHANGE = """
from game.forest import models
for row in models.{}.objects.all():
    row.numbers.update({})
    row.save()
"""


def rows(done):
    assert done.returncode == 0, done.stderr
    return {line.split()[0]: line.split()[1:] for line in done.stdout.splitlines() if line}


@pytest.mark.slow
def test_it_works_on_a_fresh_folder_and_two_jobs_give_the_same_figures(new_site):
    site = new_site({"PYTHONIOENCODING": "ascii"}, fresh=True)
    done = site.manage(*STANDING)
    table = rows(done)
    assert (table["Won:"][:2], table["5"][:2], table["6"][:2]) == (
        ["0,", "0%"],
        ["2", "2"],
        ["0", "0"],
    )
    assert sum(int(table[it][0]) for it in ABILITIES[1:10]) == 2 * 4
    assert ("2/2" in done.stderr, "2/2" in done.stdout) == (True, False)
    assert site.manage(*STANDING, "--jobs", 2).stdout == done.stdout


def test_a_party_plays_by_the_numbers_of_the_site(new_site):
    site = new_site()
    site.shell(CHANGE.format("Level", "length=20, waves=[]") + CHANGE.format("Enemy", "health=1"))
    table = rows(site.manage("simulate_runs", "--runs", 1, "--party", 2))
    assert (table["Won:"][:2], table["stone"][:3]) == (["1,", "100%"], ["2", "2", "100%"])
    assert all(int(table[str(level)][2]) < 15 for level in range(1, 7))

    site.shell(CHANGE.format("Level", "length=0"))
    assert "cannot be played" in refusal(site.manage("simulate_runs"))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--runs", "0"], "from 1 to 10000"),
        (["--party", "10"], "from 1 to 9"),
        (["--level", "six"], "from 1 to 6"),
    ],
)
def test_bad_input_gets_one_line(new_site, arguments, said):
    assert said in refusal(new_site().manage("simulate_runs", *arguments))
