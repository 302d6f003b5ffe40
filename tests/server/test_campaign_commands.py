"""`import_campaign`, `check_campaign` and `export_campaign`."""

import io
import tomllib
from pathlib import Path

import msgspec
import pytest
from django.core.management import CommandError, call_command
from django.db import transaction

from dungeons_site.management.base import SiteCommand
from game.dungeon import models
from game.dungeon.campaigns import publishing, stories
from game.dungeon.rules.campaigns.checker import report
from game.dungeon.rules.items import NOWHERE
from game.languages.models import Phrase
from game.workshop import uploads
from game.workshop.models import Upload
from tests.files.campaign_files import FERRY, WITH_PORTRAIT, picture, zipped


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


def file(content):
    Path("file").write_bytes(content.encode() if isinstance(content, str) else content)
    return "file"


def with_picture(text):
    return file(zipped({"campaign.toml": text, "pictures/old-marla.png": picture()}))


def stored():
    rows = models.Campaign, models.CampaignVersion, Upload
    return [it.objects.count() for it in rows], models.Map.everything.count()


def make(model, slug, **fields):
    model.of(msgspec.convert({"slug": slug, "name": slug.title(), **fields}, model.SPEC)).save()


def test_only_a_real_import_stores_anything_and_a_second_is_harmless(run):
    before, name = stored(), with_picture(WITH_PORTRAIT)
    assert run("check_campaign", name)[0].startswith("Proved: the-ferry")
    assert "It would publish the-ferry" in run("import_campaign", name, "--dry-run")[0]
    assert stored() == before
    assert run("import_campaign", name)[0].endswith("Published the-ferry as version 1.\n")
    assert "published already" in run("import_campaign", name)[0]
    assert stored()[0] == [count + 1 for count in before[0]]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('{ give_key = "boathouse-key" }', '{ say = "No key." }', "boathouse-key"),
        ('open = "sluice"', 'open = "sluce"', r"triggers\[9\].then\[0\]: .* “sluice”\?"),
        ('"old-marla"', '"old-mrla"', "no picture “old-mrla”. Did you mean “old-marla”"),
        ("give_item", "giv_item", "(?s)giv_item.*\n.*giv_item"),
    ],
)
def test_a_faulty_campaign_changes_nothing(run, old, new, said):
    before = stored()
    with pytest.raises(CommandError, match=said):
        run("import_campaign", with_picture(WITH_PORTRAIT.replace(old, new)))
    assert stored() == before


def test_not_proved_is_a_failure(run, monkeypatch):
    check = report.check
    monkeypatch.setattr(report, "check", lambda *given: check(*given, most_work=1))
    with pytest.raises(CommandError, match="Not proved"):
        run("check_campaign", file(FERRY))


def test_a_refused_publish_keeps_no_picture(run):
    run("import_campaign", file(FERRY))
    models.Item.objects.create(id="1", kind_id="the-ferry.boat-hook", place=NOWHERE)
    before = stored()
    with pytest.raises(CommandError, match="its kind cannot change"):
        run("import_campaign", with_picture(WITH_PORTRAIT.replace('"weapon"', '"charm"')))
    assert stored() == before


def test_an_import_tells_of_renames_and_of_the_draft_that_it_sets_aside(run):
    run("import_campaign", file(FERRY))
    publishing.save_draft("the-ferry", "Ferry", {"half": "made"}, author=None, stamp=None)
    out = run("import_campaign", file(FERRY.replace('"hired"', '"taken-on"')))[0]
    assert "“hired” is now “taken-on”" in out
    assert "draft was set aside" in out


def test_an_export_takes_the_sites_own_content_to_another_site(run):
    with transaction.atomic():
        face = uploads.keep(picture("green"))
        hit = {"effects": [{"kind": "damage", "amount": 50}]}
        for slug, kind in ("bell", "spell"), ("eel-oil", "charm"), ("old-oar", "weapon"):
            fields = {"name": slug.title(), "kind": kind, "retired": slug == "old-oar"}
            models.ItemKind.objects.create(slug=slug, picture="spark", adventure=True, **fields)
        make(models.Move, "tongue", **hit)
        make(models.Move, "peal", spell="bell", **hit)
        drops = [{"item": it} for it in ("bell", "health-potion", "old-oar")]
        make(models.LootTable, "silt", drops=drops)
        make(models.Monster, "eel", picture=face, moves=["tongue"], loot="silt")
        make(models.Monster, "unused", picture=face)
        make(models.Pack, "eels", members=["eel", "rat"])
        Phrase.objects.create(language="bg", source="Eel", text="Змиорка")
        text = FERRY.replace('"plate", x = 9', '"plate", hidden = true, x = 9')
        text = text.replace('"monster", x = 14', '"pack", x = 14').replace('"old-toad"', '"eels"')
        run("import_campaign", file(text.replace("gold = 30", 'give_item = "eel-oil"')))
        assert run("export_campaign", "the-ferry", "--output", "a.zip")[1] == "Wrote a.zip.\n"
        toml, notes = run("export_campaign", "the-ferry")
        assert "cannot hold the uploaded pictures (1)" in notes
        transaction.set_rollback(True)

    run("import_campaign", "a.zip")
    run("export_campaign", "the-ferry", "--output", "b.zip")
    assert Path("a.zip").read_bytes() == Path("b.zip").read_bytes()
    assert run("export_campaign", "the-ferry")[0] == toml

    campaign = stories.story("the-ferry").campaign
    assert set(campaign.monsters) == {"old-toad", "eel"}
    eel = campaign.monsters["eel"]
    # The campaign has a tongue and a bell of its own.
    assert (eel.picture, eel.moves, campaign.moves["peal"].spell) == (face, ("tongue-2",), "bell-2")
    assert [it.item for it in campaign.loot["silt"].drops] == ["bell-2", "health-potion"]
    assert set(campaign.items) == {"boat-hook", "bell-2", "eel-oil"}
    assert campaign.translations == {"bg": {"Eel": "Змиорка"}}
    assert not models.Monster.objects.filter(pk="eel").exists()
    assert not Phrase.objects.exists()


def test_an_export_warns_of_what_cannot_travel(run):
    Path("den.txt").write_text("@..")
    run("import_map", "den.txt")
    make(models.Monster, "rat", picture="rat", health=900)
    portals = '"portal", x = 1, y = 5, to = "den" }, { id = "p", type = "portal", x = 2, y = 5, '
    text = FERRY.replace('"prop", x = 1, y = 5, picture = "cart"', portals + 'to = "default"')
    run("import_campaign", file(text.replace('kind = "old-toad"', 'kind = "rat"')))
    maps, changed = run("export_campaign", "the-ferry")[1].splitlines()
    assert "does not hold: “den”." in maps
    assert "without this site’s changes: “rat”." in changed


def test_a_draft_is_exported_if_nothing_was_published(run):
    publishing.save_draft("the-ferry", "Ferry", tomllib.loads(FERRY), author=None, stamp=None)
    assert tomllib.loads(run("export_campaign", "the-ferry")[0]) == tomllib.loads(FERRY)
    publishing.save_draft("the-ferry", "Ferry", {"format": 1}, author=None, stamp=None)
    with pytest.raises(CommandError, match="only a draft"):
        run("export_campaign", "the-ferry")


def test_a_missing_file_campaign_or_folder_is_named(run):
    with pytest.raises(CommandError, match="Cannot read nothing"):
        run("check_campaign", "nothing.toml")
    with pytest.raises(CommandError, match="no campaign “ferry”"):
        run("export_campaign", "ferry")
    run("import_campaign", file(FERRY))
    with pytest.raises(CommandError, match="Cannot write nowhere"):
        run("export_campaign", "the-ferry", "--output", "nowhere/a.zip")
