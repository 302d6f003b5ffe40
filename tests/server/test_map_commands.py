"""`import_map` and `export_map`."""

import io

import pytest
from django.core.management import CommandError, call_command

from dungeons_site.management.base import SiteCommand
from game.dungeon.files.maps import write_map
from game.dungeon.maps import publishing
from game.dungeon.maps.blueprint import Blueprint
from game.dungeon.models import Map, MapVersion
from tests.files.map_files import layer, properties, tag, tileset, tmx
from tests.harness.site import ROOT
from tests.harness.stage import Stage
from tests.harness.waiting import until

VAULT = Blueprint("Vault", ("@...",), rules="adventure", shared=False).but(
    things=[
        {"type": "chest", "id": "box", "x": 1, "y": 0, "key": "iron"},
        {"type": "door", "id": "gate", "x": 2, "y": 0, "key": "iron"},
    ],
    keys={"iron": "Iron key"},
)


@pytest.fixture
def run(db, monkeypatch, tmp_path):
    """Runs a command in this process and in an empty folder. Gives its output and its remarks."""
    monkeypatch.setattr(SiteCommand, "prepare_database", lambda self: None)
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        out, err = io.StringIO(), io.StringIO()
        call_command(*arguments, stdout=out, stderr=err)
        return out.getvalue(), err.getvalue()

    return run


@pytest.mark.slow
def test_on_a_fresh_folder_and_a_console_without_cyrillic(new_site, tmp_path):
    site = new_site({"PYTHONIOENCODING": "ascii"}, fresh=True)
    (file := tmp_path / "Тъмна пещера.txt").write_bytes("м . т\r\nм - враг".encode("cp1251"))
    done = site.manage("import_map", file)
    assert done.stdout == "Published tamna-peshtera, 3×1, as version 1.\n"
    assert "“м - враг”" in done.stderr
    assert "Тъмна пещера" in site.manage("export_map", "tamna-peshtera", "--format", "tmj").stdout

    file.write_text(". x .")
    done = site.manage("import_map", file)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)


def test_a_connected_player_gets_the_new_map(stage, tmp_path):
    ann = stage.join(stage.hero("ann"))
    (file := tmp_path / "new.txt").write_text("# @ .\n# . T\n")
    assert stage.site.manage("import_map", file, "--slug", stage.map).returncode == 0
    ann.until(lambda: ann.state["map"]["rows"] == ["#..", "#.."])
    assert [(hero["x"], hero["y"]) for hero in ann.state["heroes"]] == [(1, 0)]
    assert [(item["x"], item["y"]) for item in ann.state["treasures"]] == [(2, 1)]
    ann.walk("south")


def test_the_default_map_turns_to_adventure_and_back_under_a_hero(new_site, tmp_path):
    (file := tmp_path / "hall.txt").write_text("@ . . M\n. . . .\n")
    with Stage(new_site().start()) as stage:
        stage.site.shell("Map.objects.filter(pk='default').update(text='@ .', max_level=1)")
        stage.site.tune(monster_attack=1)  # She does not dodge, and may be slow to strike back.
        ann = stage.join(stage.hero("ann"))
        site, realm = stage.site, ann.realm

        def publish(source, *options):
            assert site.manage("import_map", source, "--slug=default", *options).returncode == 0

        publish(file, "--rules", "adventure")
        ann.until(lambda: ann.state["map"]["rules"] == "adventure")
        [monster] = ann.state["minions"]
        ann.walk("east")
        ann.event("minion_moved", id=monster["id"])
        until(lambda: ann.tries("attack", minion=monster["id"]) == "ok", "the monster to come")
        ann.event("minion_died", id=monster["id"])

        publish(file, "--rules", "classic")
        ann.until(lambda: ann.state["map"]["rules"] == "classic")
        assert [(it["x"], "role" in it) for it in ann.state["minions"]] == [(3, False)]
        assert ann.realm == realm
        stage.audit()


def test_rules_come_from_the_option_or_the_file_or_the_replaced_map(run, tmp_path):
    (tmp_path / "a.txt").write_text("@ . M")
    (tmp_path / "a.tmx").write_text(tmx(properties(rules="classic"), layer("Walls", "1.. ...")))
    steps = [
        (["a.txt"], "classic"),
        (["a.txt", "--rules=adventure"], "adventure"),
        (["a.txt"], "adventure"),
        (["a.tmx", "--rules=adventure"], "adventure"),
        (["a.tmx"], "classic"),
    ]
    for arguments, rules in steps:
        out = run("import_map", *arguments)[0]
        assert (Map.objects.get(pk="a").rules, "Adventure" in out) == (rules, rules == "adventure")


def test_a_map_that_goes_back_to_classic_keeps_all_that_adventure_needs(run, tmp_path):
    publishing.publish("a", VAULT)
    (tmp_path / "a.txt").write_text(run("export_map", "a")[0])
    run("import_map", "a.txt", "--rules=classic")
    assert Map.objects.get(pk="a").shared
    run("import_map", "a.txt", "--rules=adventure")
    assert publishing.published(Map.objects.get(pk="a")) == VAULT


def test_a_text_export_and_a_grid_over_things_say_what_they_leave_out(run, tmp_path):
    publishing.publish("a", VAULT)
    assert "its things (2)" in run("export_map", "a")[1]
    assert run("export_map", "a", "--format=tmj")[1] == ""
    (tmp_path / "a.txt").write_text("@ . # .")
    assert "are removed: “gate”." in run("import_map", "a.txt")[1]
    assert publishing.published(Map.objects.get(pk="a")).things == VAULT.things[:1]


def test_an_import_warns_of_its_things_and_a_bad_one_changes_nothing(run, tmp_path):
    pack = {"type": "pack", "id": "mob", "x": 3, "y": 0, "kind": "nobody"}
    file = write_map(VAULT.but(things=[VAULT.things[1], pack]), "tmj")
    (tmp_path / "a.tmj").write_text(file)
    err = run("import_map", "a.tmj")[1]
    assert "does not have: mob (nobody). (3, 0)" in err
    assert "No chest holds the key of these doors: gate (iron). (2, 0)" in err

    before = list(Map.objects.values()), MapVersion.objects.count()
    (tmp_path / "a.tmj").write_text(file.replace('"kind"', '"kin"'))
    with pytest.raises(CommandError, match="“mob”: There is no field “kin”"):
        run("import_map", "a.tmj")
    assert (list(Map.objects.values()), MapVersion.objects.count()) == before


def test_the_default_map_is_exported_as_it_is_shipped(run):
    shipped = (ROOT / "game/dungeon/content/default.txt").read_text()
    assert run("export_map", "default") == (shipped, "")


def test_every_shipped_map_survives_export_and_import(run, tmp_path):
    assert Map.objects.exists()
    for row in Map.objects.all():
        (tmp_path / "copy.tmj").write_text(run("export_map", row.slug, "--format=tmj")[0], "utf-8")
        remarks = run("import_map", "copy.tmj")[1]
        assert remarks.splitlines()[-1].startswith("Encoding: "), "A shipped map has a problem."
        assert publishing.published(Map.objects.get(pk="copy")) == publishing.published(row)
        Map.objects.filter(pk="copy").delete()


@pytest.mark.parametrize("side", [1, 2, 128])
def test_a_dry_run_prints_only_the_grid_and_saves_nothing(run, tmp_path, side):
    (tmp_path / "default.txt").write_text("Title\n" + ("m" * side + "\n") * side)
    before = list(Map.objects.values()), MapVersion.objects.count()
    out, err = run("import_map", "default.txt", "--dry-run")
    assert out == (" ".join("M" * side) + "\n") * side
    assert "“Title”" in err
    assert "No room to arrive" in err
    assert ("cannot be published" in err) == (side == 128)
    assert (list(Map.objects.values()), MapVersion.objects.count()) == before


def test_obstacles_are_asked_for_and_chosen(run, tmp_path):
    (tmp_path / "a.tmx").write_text(tmx(tileset(), layer("a", "12. ..."), layer("b", "..3 333")))
    with pytest.raises(CommandError, match=r"“a”, “b”.*--obstacles.*“set:2”"):
        run("import_map", "a.tmx")
    chosen = "import_map", "a.tmx", "--obstacles=b"
    assert run(*chosen, "--obstacle-tile=set:0", "--dry-run")[0] == "# . #\n# # #\n"
    out, err = run(*chosen, "--obstacles=a", "--dry-run")
    assert (out, "no floor" in err) == ("# # #\n# # #\n", True)
    with pytest.raises(CommandError, match="no floor"):
        run(*chosen, "--obstacles=a")


def test_the_map_is_drawn_and_reported_and_a_doubt_can_be_answered(run, tmp_path):
    file = tmx(tileset(), layer("Walls", "1.. ..."), layer("Wall shadows", ".2. ..3"))
    (tmp_path / "a.tmx").write_text(file)
    with pytest.raises(CommandError, match=r"not clear.*“Wall shadows”.*--layer LAYER=floor"):
        run("import_map", "a.tmx")
    with pytest.raises(SystemExit, match="NAME=MEANING"):
        run("import_map", "a.tmx", "--layer=Walls=lava")
    out, err = run("import_map", "a.tmx", "--layer=wall shadows=floor", "--tile=set:2=arrival")
    assert out == "Published a, 3×2, as version 1.\n"
    assert err.startswith("# . .\n. . @\nFloor: 4\nObstacle: 1 — “Walls”, name “Walls”: 1\n")


def test_an_encoding_can_be_named(run, tmp_path):
    (tmp_path / "a.txt").write_bytes("М . Т".encode("koi8-r"))
    out, err = run("import_map", "a.txt", "--encoding=koi8-r", "--dry-run")
    assert (out, "Encoding: KOI8-R" in err) == ("M . T\n", True)


@pytest.mark.parametrize("source", ["sets/a.tsx", "sets\\a.tsx", "C:/Users/ann/b.tsx", "x/b.tsx"])
def test_a_tileset_is_found_by_its_path_or_beside_the_map(run, tmp_path, source):
    (tmp_path / "sets").mkdir()
    (tmp_path / ("sets/a.tsx" if "sets" in source else "b.tsx")).write_text(tileset("wall"))
    file = tmx(tag("tileset", firstgid=1, source=source), layer("a", "12. ..."))
    (tmp_path / "a.tmx").write_text(file)
    assert run("import_map", "a.tmx", "--dry-run")[0] == "# . .\n. . .\n"


def test_what_the_site_lacks_and_a_displaced_draft_are_told(run, tmp_path):
    publishing.save_draft("a", Blueprint("Draft", ("...",)), None, None)
    assert run("export_map", "a")[0] == ". . .\n"
    (tmp_path / "a.tmx").write_text(
        tmx(properties(minions="orc, yeti9"), layer("Walls", "1.. ..."))
    )
    err = run("import_map", "a.tmx")[1]
    assert "left out: “yeti9”." in err
    assert "draft was set aside" in err
    assert MapVersion.objects.get(map="a", number=None).blueprint["rows"] == ["..."]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["import_map", "none.txt"], "Cannot read none.txt"),
        (["import_map", "."], "Cannot read"),
        (["import_map", "crowd.txt", "--slug", "a b", "--dry-run"], "A slug is"),
        (["import_map", "crowd.txt"], "at most 4000 minions"),
        (["import_map", "crowd.txt", "--encoding=runes"], "no encoding “runes”"),
        (["export_map", "none"], "There is no map “none”. There are: .*default"),
    ],
)
def test_bad_input_gets_a_message(run, tmp_path, arguments, message):
    (tmp_path / "crowd.txt").write_text(("M" * 100 + "\n") * 100)
    with pytest.raises(CommandError, match=message):
        run(*arguments)
    assert not Map.objects.filter(pk="crowd").exists()
