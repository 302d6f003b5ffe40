def test_a_step_goes_ahead_of_a_spell_and_a_potion_that_wait_for_the_next_blow(stage):
    stage.draw("@ M .")
    stage.site.tune(blow_seconds=10, minion_health=1000)
    ann = stage.join(stage.hero("ann", ["spark", "health-potion", "oak-club"], health=50))
    spark, potion, club = (item["id"] for item in ann.state["you"]["backpack"])
    minion = ann.state["minions"][0]["id"]
    ann.do("use", item=spark)
    ann.walk("east")
    ann.do("attack", minion=minion)

    cast, drink = ann.send("cast", spell=spark, minion=minion), ann.send("use", item=potion)
    drop = ann.send("drop", item=club)
    ann.walk("east")

    assert ann.answer(drop) == "ok"
    assert ann.event("dropped")["treasure"]["x"] == 1
    assert (ann.answer(cast), ann.answer(drink)) == ("too_far", "ok")
    kinds = [event["kind"] for event in ann.events if event["kind"] in ("moved", "hit", "drank")]
    assert kinds == ["moved", "hit", "moved", "hit", "drank"]
