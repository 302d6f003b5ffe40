"""The Forest's numbers, its list of runs, and its part of the dashboard."""

from random import Random

import msgspec
import numpy as np
import pytest
from django.contrib.auth.models import Group
from django.forms import modelform_factory
from msgspec.structs import replace
from reversion.models import Version

from accounts.models import GAME_MASTER, Player
from game.forest import loading, models, runs, titles
from game.forest.admin import checks, forms, labels
from game.forest.admin.fields import as_stored
from game.forest.content.starting import CONTENT
from game.forest.rules import abilities, flow, names, terrain, views, walking, waves
from game.forest.rules.content import Ability, Enemy, Level, Tuning, Wave
from game.forest.rules.run import tick as advance
from game.forest.rules.stream import ENEMY, HEADER, Stream
from game.rooms.models import Room, Seat
from tests.forest.glade import PLAIN, SIDE, Glade, new_run
from tests.harness.forms import as_shown, game_master, words

ADMIN = "/admin/forest/"
FORMS = {
    models.Enemy: forms.EnemyForm,
    models.Ability: forms.AbilityForm,
    models.Level: forms.LevelForm,
    models.ForestSettings: forms.SettingsForm,
}


@pytest.fixture
def master(client):
    return game_master(client)


@pytest.fixture
def plain():
    """Round numbers, whatever is shipped."""
    for model, parts in (models.Enemy, PLAIN.enemies), (models.Ability, PLAIN.abilities):
        for slug, part in parts.items():
            model.objects.filter(pk=slug).update(numbers=as_stored(part))
    models.Ability.objects.filter(pk="quick_channel").update(numbers={"gain": 0.1})
    level = Level(100, 20, 0, 0, 0, 1, 10, (Wave("dog", 2, 4),))
    models.Level.objects.update(numbers=as_stored(level))
    tuning = replace(PLAIN.tuning, boss_warning=1, chop_radius=100)
    models.ForestSettings.objects.update(numbers=as_stored(tuning))


def address(row, view="change"):
    if row == "settings":
        row = f"forestsettings/{models.ForestSettings.objects.get().pk}"
    return f"{ADMIN}{row}/{view}/"


def shown(browser, url):
    form = browser.get(url).context["adminform"].form
    table = [form.waves.management_form, *form.waves] if hasattr(form, "waves") else []
    return {name: it for each in [form, *table] for name, it in as_shown(each).items()}


def save(browser, url, **changes):
    return browser.post(url, shown(browser, url) | changes)


def preview(browser, row, **changes):
    return browser.get(address(row, "preview"), shown(browser, address(row)) | changes).json()


def table(*rows):
    whole = [as_stored(Wave("dog", 2, 4)) | row for row in rows]
    cells = {f"waves-{n}-{name}": it for n, row in enumerate(whole) for name, it in row.items()}
    return cells | {"waves-TOTAL_FORMS": len(rows), "waves-INITIAL_FORMS": 1}


def test_every_field_and_row_has_its_label():
    for struct, known in [
        (Enemy, labels.ENEMY),
        (Ability, labels.ABILITY),
        (Wave, labels.WAVE),
        (Level, [*labels.LEVEL, "waves"]),
        (Tuning, labels.TUNING),
    ]:
        assert set(struct.__struct_fields__) == set(known)
    assert (tuple(titles.ENEMIES), tuple(titles.ABILITIES)) == (names.ENEMIES, names.ABILITIES)


def test_every_shipped_row_is_accepted_as_it_is_and_shows_only_its_fields(master):
    for model in FORMS:
        name = model._meta.model_name
        for key in model.objects.values_list("pk", flat=True):
            data = shown(master, url := address(f"{name}/{key}"))
            assert master.post(url, data).status_code == 302, url
            if model is models.Ability:
                assert list(data) == [*abilities.NUMBERS[key].split(), "as_opened"]
        assert master.get(f"{ADMIN}{name}/").status_code == 200
    assert loading.content() == CONTENT
    assert "edited" not in words(master.get(f"{ADMIN}level/"))


def test_rows_are_listed_in_the_games_order_and_are_neither_added_nor_deleted(keeper, plain):
    listing = keeper.get(f"{ADMIN}enemy/")
    assert "Young wolf 100 1000 10 16 5 edited Grey wolf" in words(listing)
    assert "figures/young-wolf-1.svg" in listing.text
    assert "Stone Active Damage 10 Reach 300" in words(keeper.get(f"{ADMIN}ability/"))
    assert keeper.get(f"{ADMIN}enemy/add/").status_code == 403
    assert keeper.post(address("level/1", "delete"), {"post": "yes"}).status_code == 403


def test_a_save_holds_for_new_runs_only(master, plain, ann):
    old = runs.open_run(ann.pk, party=True)
    assert save(master, address("enemy/dog"), bite=12.5).status_code == 302
    new = runs.open_run(ann.pk, party=True)
    saved_runs = [models.Run.objects.get(pk=it).saved for it in (old, new)]
    assert [it["content"]["enemies"]["dog"]["bite"] for it in saved_runs] == [10, 12.5]


@pytest.mark.parametrize(
    ("row", "changes", "reason"),
    [
        ("enemy/dog", {"speed": "nan"}, "Enter a number"),
        ("enemy/dog", {"health": "inf"}, "Enter a number"),
        ("enemy/dog", {"bite": "1e-320"}, "at most 4 decimals"),
        ("enemy/dog", {"radius": 33}, "less than or equal to 32"),
        ("enemy/dog", {"score": ""}, "required"),
        ("ability/stone", {"damage": 0}, "her only attack"),
        ("ability/stone", {"cooldown": 0.04}, "shorter than a tick"),
        ("ability/sacrifice", {"speed": 0}, "hardly leave the spot"),
        ("ability/ice_wind", {"reach": 0}, "out of reach"),
        ("ability/blight", {"radius": 0}, "hit nothing"),
        ("ability/dark_totem", {"seconds": 0.2}, "could end before"),
        ("ability/dark_totem", {"seconds": 120, "cooldown": 1}, "times at once"),
        ("ability/dash", {"seconds": 0}, "shorter than a tick"),
        ("ability/dash", {"seconds": 3}, "nothing could ever hit her"),
        ("ability/bark_skin", {"gain": 1}, "immune"),
        ("ability/quick_channel", {"gain": 1}, "do away with cooldowns"),
        ("ability/quick_channel", {"gain": 0.5}, "One dash would run into the next"),
        ("settings", {"bite_seconds": 0}, "shorter than a tick"),
        ("settings", {"speed": 100}, "never dodge the chop"),
        ("level/2", table({}, {"start": 0.6, "end": 0.5}), "Wave 2. Start: It has to start before"),
        ("level/2", table({"enemy": names.BOSS}), "one Witch Hunter"),
        ("level/2", table({"escort": names.BOSS, "escorts": 1}), "one Witch Hunter"),
        ("level/2", table({"enemy": "bear"}), "not one of the available"),
        ("level/2", table({"escorts": 3}), "who the escorts are"),
        ("level/2", table({"escort": "dog"}), "Say how many"),
        ("level/2", table({"every": 0.1}), "at most every 0.25 s"),
        ("level/2", table({"escort": "dog", "escorts": 10}), "needs a limit of 11"),
        ("level/6", table({"escort": "dog", "escorts": 9}), "Witch Hunter counts as one"),
        ("level/2", table({"count": 99, "every": 0, "escort": "dog", "escorts": 20}), "holds 1000"),
        ("level/2", table(*[{}] * 13), "at most 12 waves"),
        ("level/2", {"waves-TOTAL_FORMS": "many"}, "ManagementForm"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(master, plain, row, changes, reason):
    before, data = loading.content(), shown(master, address(row)) | changes
    assert reason in " ".join(master.get(address(row, "preview"), data).json()["refusals"])
    page = master.post(address(row), data)
    assert reason in words(page).split("In play")[0]
    assert loading.content() == before


def test_a_ground_that_is_too_large_or_shut_is_refused(monkeypatch):
    # The bounds of `Level` keep both out of the form's reach, until someone widens them.
    long = Level(500, 8, 0, 0, 0, 1, 10, ())
    assert "would pass 32767" in dict(checks.of_level(6, long))["length"]
    dense = replace(long, length=40, thickets=1)
    assert not list(checks.of_level(6, dense))
    monkeypatch.setattr(terrain, "_TRAIL", 0)
    assert "no path" in dict(checks.of_level(6, replace(dense, length=41)))[None]


def test_the_preview_says_what_typed_numbers_mean(master, plain):
    wolf = dict(preview(master, "enemy/dog", health=25, bite=30, speed=250)["lines"])
    assert [wolf["Stones to kill"], wolf["Bites to fell her"]] == ["3", "4"]
    assert wolf["Beside her speed"] == "25% faster"
    assert ["Bites to fell her", "∞"] in preview(master, "enemy/dog", bite=0)["lines"]
    fire = dict(preview(master, "ability/pyrokinesis", cooldown=4)["lines"])
    assert fire["Damage a second, to one enemy"] == "14"
    assert ["Picks: 2", "takes 25%, speed 162"] in preview(master, "ability/bark_skin")["lines"]
    level = dict(preview(master, "level/1", length=300)["lines"])
    assert level["Minutes at her speed"] == "1.6"
    assert level["Enemies a minute, if the limit has room"] == "30"
    assert master.get(address("enemy/bear", "preview")).status_code == 404


def test_waves_are_added_and_removed_and_history_names_the_change(master, plain):
    url, ring = address("level/3"), {"enemy": "black-alpha", "escort": "dog", "escorts": 3}
    save(master, url, **table({}, ring, {"enemy": "young-wolf", "count": 1, "every": 10}))
    assert [wave.count for wave in loading.content().levels[2].waves] == [2, 2, 1]
    save(master, url, width=30, **table(ring))
    assert loading.content().levels[2].waves == (
        Wave("black-alpha", 2, 4, escort="dog", escorts=3),
    )
    history = words(master.get(address("level/3", "history")))
    assert "Width: 20 → 30 Waves: 2 × Dog, every 4 s, all sides → none" in history
    assert "Waves: none → 2 × Black alpha, every 4 s, all sides, ringed by 3 × Dog;" in history
    save(master, url, **table())
    assert loading.content().levels[2].waves == ()


def test_a_version_is_restored_only_if_it_still_works(master, plain):
    save(master, address("ability/dash"), cooldown=30)
    history = master.get(address("ability/dash", "history"))
    assert "Cooldown: 3 → 30" in words(history)
    first = history.context["versions"][-1]["address"]
    save(master, address("ability/quick_channel"), gain=0.4)
    assert "nothing could ever hit her" in words(save(master, first))
    assert loading.content().abilities["dash"].cooldown == 30
    save(master, address("ability/quick_channel"), gain=0.1)
    save(master, first)
    assert loading.content().abilities["dash"] == PLAIN.abilities["dash"]


def test_the_shipped_numbers_come_back_only_when_saved(master, plain):
    url = address("level/4") + "?shipped"
    assert "came with the game" in words(master.get(url))
    assert loading.content().levels[3] != CONTENT.levels[3]
    save(master, url)
    assert loading.content().levels[3] == CONTENT.levels[3]
    assert Version.objects.get_for_model(models.Level).count() == 2


def test_settings_that_are_older_than_a_field_show_its_default(master):
    models.ForestSettings.objects.update(numbers={"health": 77})
    assert save(master, f"{ADMIN}forestsettings/", level_score=7).status_code == 302
    assert loading.content().tuning == Tuning(health=77, level_score=7)
    assert "Level score" in words(master.get(address("settings", "history")))


def test_looking_takes_its_permission_and_changes_nothing(master, plain):
    permissions = Group.objects.get(name=GAME_MASTER).permissions
    permissions.remove(*permissions.filter(codename="change_level"))
    page = master.get(url := address("level/1"))
    assert 'name="length" value="100"' in page.text
    assert "Add a wave" not in page.text
    assert save(master, url, length=50).status_code == 403
    permissions.remove(*permissions.filter(codename="view_level"))
    assert master.get(address("level/1", "preview")).status_code == 403


def test_runs_are_listed_to_watch_and_their_players_count_once(master, ann):
    bob = Player.objects.create_user("Bob")
    live, saved = runs.open_run(ann.pk), runs.open_run(bob.pk)
    Seat.objects.create(game="forest", room_id=live, slot=1, player=ann)
    assert "1 player now" in words(master.get("/admin/live/"))
    Seat.objects.create(game="duel", room=Room.objects.create(game="duel"), slot=1, player=ann)
    for url in "/admin/", "/admin/live/", f"{ADMIN}run/?state=playing":
        page = master.get(url)
        assert f'href="/forest/{live}/?watch=1"' in page.text
        assert saved not in page.text
    dashboard = words(master.get("/admin/live/"))
    assert "1 player now" in dashboard
    assert "level 1 Watch Анна Mute Kick" in dashboard
    assert "Watch Bob Saved 1 0 0:00" in words(master.get(f"{ADMIN}run/", {"q": "bob"}))
    detail = master.get(address(f"run/{live}"))
    assert "Being played" in words(detail)
    assert models.Run.objects.get(pk=live).saved["seed"] not in detail.text
    assert master.post(address(f"run/{live}"), {"score": 9}).status_code == 403


def test_a_fractional_health_fills_its_bar():
    health = next(it for it in np.arange(1, 999) / 7 if 65_535 * it / it > 65_535)
    glade = Glade(level=6)
    pack = glade.world.pack
    glade.boss(100)
    glade.world.boss.awake, pack.health[:], pack.max_health[:] = True, health, health
    assert HEADER.unpack_from(Stream(glade.run, 1).frame(glade.she))[11] == 65_535
    pack.health[:] = pack.max_health[:] = next(
        it for it in np.arange(1, 999) / 7 if 15 * it / it > 15
    )
    frame = Stream(glade.run, 1).frame(glade.she)
    assert np.frombuffer(frame[-ENEMY.itemsize :], ENEMY)["kind_health"] >> 4 == 15


def test_escorts_on_a_narrow_level_are_not_put_in_the_trees():
    narrow = Level(40, 8, 0, 1, 1, 1, 1000, ())
    world = new_run(content=replace(PLAIN, levels=(narrow,) * 6)).world
    assert waves.enter(world, Wave("dog", 20, 0, escort="dog", escorts=20))
    cells = [flow.cell_of(at) for at in world.pack.at[20:]]
    assert not any(world.terrain.blocked[row, column] for column, row in cells)


def test_enemies_deep_in_solid_forest_stay_on_the_grid():
    glade = Glade()
    glade.world.terrain.blocked[:] = True
    for n in range(60):
        glade.wolf(3000 + n * 7 + 3000j - n * 11j)
    glade.wait(10)
    assert glade.world.pack.at.view(float).min() > 0
    assert glade.world.pack.at.view(float).max() < SIDE * terrain.CELL


def drawn(dice, field):
    """Mostly extremes."""
    if hasattr(field, "choices"):
        return dice.choice(field.choices)[0]
    low, high = field.min_value, field.max_value
    between = low + (high - low) * dice.random() ** dice.choice([1, 4])
    number = dice.choice([low, high, low + 0.0001, between, between])
    return round(number, None if field.widget.attrs.get("step") is None else 4)


def drawn_wave(dice, blank):
    while True:
        row = {name: drawn(dice, field) for name, field in blank.fields.items()}
        row |= dice.choice([{}, {"start": 0, "end": 1}, {"start": 0, "end": 1, "every": 0.25}])
        row |= dice.choice([{}, {"escort": "", "escorts": 0}])
        if type(blank)(row).is_valid():
            return row


def fill_in_at_random(dice, row):
    make = modelform_factory(type(row), FORMS[type(row)], fields=[])
    blank = make(instance=row)
    for _ in range(200):
        data = {name: drawn(dice, field) for name, field in blank.fields.items()}
        if isinstance(row, models.Level):
            count = dice.choice([1, 4, checks.MOST_WAVES])
            data |= table(*(drawn_wave(dice, blank.waves.empty_form) for _ in range(count)))
        if (form := make(data, instance=row)).is_valid():
            return form.save()
    raise AssertionError(f"Nothing was accepted for {row}")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(6))
def test_whatever_the_forms_accept_can_be_played(seed):
    dice, level = Random(seed), [6, 1][seed % 2]
    rows = [*models.Enemy.objects.all(), *models.Ability.objects.all()]
    rows += [models.ForestSettings.objects.get(), models.Level.objects.get(pk=level)]
    for row in dice.sample(rows, len(rows)):
        fill_in_at_random(dice, row)
    run = new_run(seed, loading.content(), dice.choice([1, 1, 2, names.PARTY]), level)
    world = run.world
    for heroine in world.heroines:
        heroine.build.actives = list(names.ACTIVES)
        heroine.build.passives = {it: dice.choice([1, checks.MOST_PICKS]) for it in names.PASSIVES}
        heroine.at = world.terrain.trail[-3] if world.boss else heroine.at
    # Waves may be due too late to meet her.
    for slug in set(names.ENEMIES) - {names.BOSS}:
        waves.place(world, slug, np.array([world.heroines[0].at + names.ENEMIES.index(slug)]))
    for tick in range(300):
        for heroine in world.heroines:
            heroine.build.health = min(heroine.build.health or 1e9, heroine.max_health)
            if tick % 20 == 0:
                walking.steer(heroine, dice.uniform(-1, 1), dice.uniform(-1, 1))
            if tick % 7 == 0 and heroine.ready_at.get("dash", 0) <= world.now:
                abilities.cast_by_key(world, heroine, "dash")
        # Not `run.tick`, so that no ending or totem cuts it short.
        advance(world)
        assert Stream(run, 1).frame(world.heroines[0])
        world.moments.clear()
    assert np.isfinite([*world.pack.at, *(it.at for it in world.heroines)]).all()
    assert world.heroines[0].build.damage
    msgspec.json.encode(views.state(run, world.heroines[0]))


def test_the_admin_lists_the_games_first_on_every_page(master):
    for url in "/admin/", f"{ADMIN}run/":
        listed = [app["app_label"] for app in master.get(url).context["available_apps"]]
        assert listed[:3] == ["dungeon", "duel", "forest"]


def test_the_preview_finds_a_row_whose_name_the_admin_escapes(admin_client):
    address = admin_client.get("/admin/forest/ability/bark_5Fskin/change/").context[
        "preview_address"
    ]
    assert admin_client.get(address).status_code == 200
