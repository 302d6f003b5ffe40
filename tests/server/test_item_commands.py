"""`import_items` and `export_items`."""

import pytest

from tests.server.test_commands import refusal

HEADER = "slug,name,kind,level,attack,mana_cost,points"


@pytest.mark.slow
def test_both_work_on_a_fresh_folder_whatever_the_console(new_site, tmp_path):
    site, file = new_site({"PYTHONIOENCODING": "ascii"}, fresh=True), tmp_path / "items.csv"
    file.write_text(f"{HEADER}\naxe,Брадва,weapon,2,25.0,,\n", encoding="cp1251")
    done = site.manage("import_items", file)
    assert (done.returncode, done.stderr) == (0, "Encoding: Windows-1251\n")
    assert done.stdout.endswith("1 new, 0 changed, 0 unchanged. Saved.\n")
    exported = site.manage("export_items").stdout
    assert exported.startswith(HEADER)
    assert "\naxe,Брадва,weapon,2,25,0,0," in exported

    file.write_text(f"{HEADER}\naxe,Axe,weapon,2,many,,\n")
    assert "Row 2, column attack" in refusal(site.manage("import_items", file))


def test_an_import_reaches_a_hero_who_holds_the_item_and_a_dry_run_does_not(own_stage, tmp_path):
    site, file = own_stage.site, tmp_path / "items.csv"
    ann = own_stage.join(own_stage.hero("ann", ["oak-club"]))
    file.write_text("slug,name,attack\noak-club,Elm Club,40\n")
    said = site.shell("call_command('import_items', file, '--dry-run')", file=str(file))
    assert "changed oak-club: name Oak Club -> Elm Club, attack 11 -> 40" in said
    assert site.query("ItemKind.objects.get(pk='oak-club').attack") == 11

    site.shell("call_command('import_items', file)", file=str(file))
    ann.until(lambda: any("Elm Club" in str(frame) for frame in ann.frames))
    assert ann.look()["you"]["backpack"][0]["attack"] == 40
