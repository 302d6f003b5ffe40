"""`daphne` and `uvicorn` serve the whole site from asgi.py, with nothing of `serve`."""

import pytest

from tests.harness.stage import Stage, carried, tiles
from tests.server import duels, test_forest


@pytest.mark.parametrize("server", ["daphne", "uvicorn"])
def test_a_stock_server_runs_all_three_games_and_stops_without_a_loss(new_site, server):
    site = new_site(server=server).start_stock()
    with Stage(site) as stage:
        assert "/setup/" in site.log
        for path in "/", "/healthz", "/static/css/site.css":
            assert stage.http(path).status == 200
        stage.draw("@ . . .")
        accounts = stage.hero("ann", ["oak-club"]), stage.hero("bob")
        ann, bob = map(stage.join, accounts)
        ann.do("give", item=(club := carried(ann.state)[0]), to=bob.slot)
        runner = test_forest.connect(stage, accounts[0]).joined()
        runner.until(lambda: runner.streams)
        duels.set_rules(stage)
        duellists, (first, _) = duels.start(stage)
        first.do("end_turn")
        bob.walk("east")

        site.stop()
        site.start_stock()

        back = stage.join(accounts[1]).state
        assert (carried(back), tiles(back)[bob.slot]) == ([club], (1, 0))
        again = [duels.enters(duels.connect(stage, it)) for it in duellists]
        assert again[0].state["turn"] == 2
        assert duels.play_out(*again)["result"]
        stage.audit()
    assert "Traceback" not in site.log


@pytest.mark.parametrize("server", ["daphne", "uvicorn"])
def test_a_stock_server_does_not_join_another_without_redis(site, server):
    second = site.sibling(server=server).start_stock()
    assert second.process.poll()
    assert "REDIS_URL" in second.log
