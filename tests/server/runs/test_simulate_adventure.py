"""`simulate_adventure` and `simulate_campaign`."""

import pytest

from tests.dungeon.campaigns.table import FERRY
from tests.server.test_commands import refusal

DRAFT = """
from game.dungeon.maps import publishing
from game.dungeon.maps.blueprint import Blueprint
rat = {"type": "monster", "id": "rat", "kind": "rat", "x": 7, "y": 0}
drawn = {"name": "Den", "rows": ["@......."] * 3, "rules": "adventure", "things": [rat]}
publishing.save_draft("den", Blueprint.read(drawn), None, None)
"""


@pytest.mark.slow
def test_it_works_on_a_fresh_folder_and_plays_a_draft_alike_with_two_jobs(new_site):
    site = new_site({"PYTHONIOENCODING": "ascii"}, fresh=True)
    done = site.manage("simulate_adventure", "--boss", "rat-king", "--runs", 1)
    assert done.returncode == 0, done.stderr
    assert (done.stdout.count("The Rat King"), "6/6" in done.stderr) == (9, True)
    assert "of 9 bounds hold." in done.stdout

    site.shell(DRAFT)
    den = "simulate_adventure", "--map", "den", "--draft", "--runs", 1
    table = site.manage(*den).stdout
    one_rat = next(line for line in table.splitlines() if line.startswith("  Den"))
    assert one_rat.split()[-5:] == ["6", "to", "15", "s", "MISSED"]
    assert site.manage(*den, "--jobs", 2).stdout == table


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--boss", "rat"], "There are: bell-abbot, glowcap-mother, rat-king"),
        (["--map", "default"], "Classic"),
        (["--map", "granary", "--draft"], "has no draft"),
    ],
)
def test_bad_input_gets_one_line(new_site, arguments, said):
    assert said in refusal(new_site().manage("simulate_adventure", *arguments))


def test_bots_play_a_campaign_in_two_processes(new_site):
    site = new_site()
    assert "There are: the-last-page." in refusal(site.manage("simulate_campaign", "the-ferry"))
    site.manage("import_campaign", FERRY)
    table = site.manage("simulate_campaign", "the-ferry", "--jobs", 2).stdout
    assert (table.count("The rest"), table.count(" minutes.\n")) == (4, 20)
