from tests.harness.stage import carried, tiles
from tests.harness.waiting import until
from tests.server.crash import play_and_crash


def test_d17_all_that_was_acknowledged_is_there_after_sigkill(own_stage):
    play_and_crash(own_stage)
    assert "Traceback" not in own_stage.site.log


def test_d17_a_crash_amid_a_stream_of_gifts_keeps_each_one_that_was_acknowledged(own_stage):
    stage = own_stage
    stage.draw("@ .")
    ann, bob = stage.hero("ann", ["oak-club"] * 10), stage.hero("bob")
    giver, _ = stage.join(ann), stage.join(bob)
    gifts = carried(giver.state)
    for gift in gifts[:3]:
        giver.do("give", item=gift, to=2)
    for gift in gifts[3:]:
        giver.send("give", item=gift, to=2)
    stage.site.kill()
    giver.closed()
    acknowledged = sum(frame["type"] == "ok" for frame in giver.frames)

    stage.site.start()
    kept, given = carried(stage.join(ann).state), carried(stage.join(bob).state)
    assert given + kept == gifts
    assert len(given) >= acknowledged >= 3
    stage.audit()


def test_sigterm_saves_positions_and_the_seats_of_those_who_stay_away_are_freed(own_stage):
    stage, site = own_stage, own_stage.site
    stage.draw("@ . . .")
    client = stage.join(ann := stage.hero("ann"))
    client.walk("east", "east")
    assert site.stop() == 0
    client.closed()
    assert site.query("list(Hero.objects.values_list('x', 'y'))") == [[2, 0]]
    assert site.query("Seat.objects.count()") == 1

    site.tune(grace_seconds=1)
    site.start()
    until(lambda: site.query("Seat.objects.count()") == 0)
    assert tiles(stage.join(ann, client.realm).state) == {1: (0, 0)}
    assert "Traceback" not in site.log
