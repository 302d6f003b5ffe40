"""The example bots, run as their readers would run them."""

import os
import subprocess
import sys

import pytest

from tests.harness.site import ROOT
from tests.harness.stage import Account
from tests.harness.waiting import PATIENCE, until
from tests.server import duels


class Bot:
    def __init__(self, script, site, account, *arguments, output):
        self._output = output
        url = f"ws://127.0.0.1:{site.port}"
        # Or `websockets` may wait five seconds and more between its tries to reconnect.
        hurry = {f"WEBSOCKETS_BACKOFF_{it}_DELAY": "0.2" for it in ("INITIAL", "MIN", "MAX")}
        with output.open("wb") as file:
            self.process = subprocess.Popen(
                [sys.executable, "-I", ROOT / "examples" / script, url, account.token, *arguments],
                env=os.environ | hurry | {"no_proxy": "*"},
                stdout=file,
                stderr=file,
            )

    @property
    def lines(self):
        return self._output.read_text(errors="replace").splitlines()

    def says(self, start, times=1):
        until(lambda: sum(it.startswith(start) for it in self.lines) >= times, repr(start))


@pytest.fixture
def run_bot(tmp_path):
    bots = []

    def run(*arguments):
        bots.append(Bot(*arguments, output=tmp_path / f"{len(bots)}.log"))
        return bots[-1]

    yield run
    for bot in bots:
        with bot.process:
            bot.process.kill()
        print(*bot.lines, sep="\n")


def test_the_bots_play_on_after_a_crash_to_loot_fight_and_finish_a_match(own_stage, run_bot):
    stage, site = own_stage, own_stage.site
    stage.draw("@ # T T\n. # . #\n. M . #", loot="oak-club")
    duels.set_rules(stage)
    ann, bob, robo = stage.heroes(3)
    # The match cannot end before the crash, since Bob has no bot until then.
    first = run_bot("duel_bot.py", site, ann, "queue")
    duels.connect(stage, bob).do("join_queue")
    first.says("Playing match")
    looter = run_bot("dungeon_bot.py", site, robo)
    looter.says("Entered")

    site.kill()
    site.start()
    second = run_bot("duel_bot.py", site, bob, "queue")
    looter.says("Entered", times=2)
    looter.says("Slew a minion")
    looter.says("Found Oak Club")
    until(lambda: stage.me(robo)["weapon"], "the club to be equipped")
    assert [bot.process.wait(2 * PATIENCE) for bot in (first, second)] == [0, 0]

    match = first.lines[0].split()[-1]
    end = stage.http(f"/duel/{match}/replay.json").json["steps"][-1]["state"]
    assert end["result"]["reason"] == "slain"
    verdict = f"{end['players'][end['result']['winner']]['name']} won"
    assert first.lines[-1] == second.lines[-1] == verdict

    stage.join(robo)
    assert looter.process.wait(PATIENCE) == 0, "it must not fight another tab for the hero"
    assert "Traceback" not in site.log


def test_the_duel_bot_takes_on_the_computer_by_default(stage, run_bot):
    duels.set_rules(stage)
    bot = run_bot("duel_bot.py", stage.site, robo := stage.hero("robo"))
    bot.says("Playing match")
    watcher = duels.connect(stage, stage.hero("eve"), bot.lines[0].split()[-1]).joined()
    players = watcher.state["players"]
    assert {it["computer"] or it["name"] for it in players} == {"easy", robo.name}


@pytest.mark.parametrize("format", ["constructed", "draft"])
def test_two_duel_bots_finish_a_match_that_moves_only_its_formats_rating(stage, run_bot, format):
    duels.set_rules(stage, health=4, extra_health=0)
    accounts = stage.heroes(2)
    bots = [run_bot("duel_bot.py", stage.site, it, "queue", format) for it in accounts]
    assert [bot.process.wait(2 * PATIENCE) for bot in bots] == [0, 0]
    duels.set_rules(stage, extra_health=3)
    assert [len(bot.lines) for bot in bots] == [2, 2], "no move was refused"
    ratings = duels.connect(stage, accounts[0]).joined().state["ratings"]
    assert [name for name, rating in ratings.items() if rating != 1000] == [format]


@pytest.mark.parametrize("script", ["dungeon_bot.py", "duel_bot.py"])
def test_a_wrong_token_gets_one_line(shared_site, run_bot, script):
    bot = run_bot(script, shared_site, Account(0, "nobody", "wrong"))
    assert bot.process.wait(PATIENCE) == 1
    assert [line.partition(":")[0] for line in bot.lines] == ["Check the address and the token"]
