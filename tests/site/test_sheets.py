"""Import and Export in the admin."""

import io

import openpyxl
import pytest
from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from reversion.models import Version

from accounts.models import Player
from game.dungeon import loading
from game.dungeon.files import items
from game.dungeon.models import Item, ItemKind
from game.languages.models import Phrase

LIST = "/admin/dungeon/itemkind/"
IMPORT, EXPORT = f"{LIST}import/", f"{LIST}export/"
HEADER = "slug;name;kind;level;attack\n"
NEW, CHANGED = "axe;<b>Брадва</b>;weapon;2;25,0\n", "oak-club;Oak Club;weapon;1;12\n"
SAME = "iron-mace;Iron Mace;weapon;4;26\n"


def upload(browser, data):
    data = (HEADER + data).encode("cp1251") if isinstance(data, str) else data
    return browser.post(IMPORT, {"file": SimpleUploadedFile("items", data)})


def confirm(browser, preview):
    return browser.post(IMPORT, {"previewed": preview.context["previewed"]}, follow=True)


def staff(client, *rights):
    player = Player.objects.create_user("-".join(["may", *rights]), is_staff=True)
    names = [f"{right}_itemkind" for right in rights]
    player.user_permissions.set(Permission.objects.filter(codename__in=names))
    client.force_login(player)
    return client


def test_the_preview_shows_the_encoding_and_another_can_be_named(keeper):
    assert "Read as Windows-1251" in upload(keeper, NEW).text
    file = SimpleUploadedFile("items", f"{HEADER}axe;Żelazo;weapon;2;25".encode("cp1250"))
    preview = keeper.post(IMPORT, {"file": file, "encoding": "cp1250"})
    assert "Read as Windows-1250" in preview.text
    confirm(keeper, preview)
    assert ItemKind.objects.get(pk="axe").name == "Żelazo"


def test_a_sheet_disarms_heroes_and_keeps_translations_as_the_form_does(keeper, ann):
    Item.objects.create(id="a", kind_id="oak-club", place="hand", hero=loading.hero_row(ann.pk))
    Phrase.objects.create(source="Oak Club", language="ru", text="Дубьё")
    confirm(keeper, upload(keeper, "oak-club;Oak club;weapon;9;11\n"))
    assert Item.objects.get(pk="a").place == "backpack"
    assert Phrase.objects.get(source="Oak club", language="ru").text == "Дубьё"


def test_a_preview_saves_nothing_and_confirming_is_logged(keeper):
    before = items.exported()
    preview = upload(keeper, NEW + CHANGED + SAME)
    assert "1 new, 1 changed, 1 unchanged" in preview.text
    assert "<del>11</del> → <ins>12</ins>" in preview.text
    assert "&lt;b&gt;Брадва" in preview.text
    assert items.exported() == before

    assert "Imported: 1 new, 1 changed" in confirm(keeper, preview).text
    assert ItemKind.objects.get(pk="axe").attack == 25
    assert "Imported: 0 new, 0 changed" in confirm(keeper, preview).text  # A double click.
    logged = LogEntry.objects.values_list("object_id", "action_flag", "user__username")
    assert sorted(logged) == [("axe", ADDITION, "keeper"), ("oak-club", CHANGE, "keeper")]
    assert str(Version.objects.get(object_id="axe").revision.user) == "keeper"
    history = keeper.get(f"{LIST}oak-club/history/").text
    assert "Imported from a sheet." in history
    assert "11 → 12" in history


def test_an_edit_made_since_the_preview_is_shown_and_not_overwritten(keeper):
    preview = upload(keeper, NEW + SAME)
    ItemKind.objects.filter(pk="iron-mace").update(attack=30)
    again = confirm(keeper, preview)
    assert "meanwhile" in again.text
    assert "<del>30</del>" in again.text
    assert not ItemKind.objects.filter(pk="axe").exists()
    assert "Imported: 1 new, 1 changed" in confirm(keeper, again).text


def test_faults_are_listed(keeper):
    page = upload(keeper, NEW + "a;A;<i>;1;1\nb;B;weapon;0;1\n").text
    assert "Row 3, column kind: “&lt;i&gt;”" in page
    assert "Row 4, column level" in page
    assert "previewed" not in page
    assert "Choose a file" in keeper.post(IMPORT).text
    assert "file is empty" in upload(keeper, b"").text
    assert "no longer valid" in keeper.post(IMPORT, {"previewed": "stale"}).text


@pytest.mark.parametrize(
    ("right", "allowed", "denied"),
    [("add", NEW, CHANGED), ("change", CHANGED, NEW)],
    ids=["add", "change"],
)
def test_adding_and_changing_each_need_their_permission(keeper, right, allowed, denied):
    before, of_another = items.exported(), upload(keeper, denied)
    browser = staff(keeper, right)
    assert "You may not" in upload(browser, allowed + denied).text
    assert "You may not" in confirm(browser, of_another).text
    assert items.exported() == before
    assert "Imported:" in confirm(browser, upload(browser, allowed + SAME)).text
    assert items.exported() != before


def test_who_sees_the_buttons(client):
    assert client.get(EXPORT, {"format": "csv"}).status_code == 302
    assert staff(client).get(EXPORT, {"format": "csv"}).status_code == 403
    page = staff(client, "view").get(LIST).text
    assert (EXPORT in page, IMPORT in page) == (True, False)
    assert upload(client, NEW).status_code == 403
    assert IMPORT in staff(client, "change").get(LIST).text


def test_each_export_opens_as_it_should_and_imports_as_unchanged(keeper):
    ItemKind.objects.filter(pk="spark").update(name="=Искра")
    formats = ["csv", "csv-semicolons", "xlsx"]
    assert all(f'?format={name}"' in keeper.get(EXPORT).text for name in formats)
    commas, semicolons, book = (keeper.get(EXPORT, {"format": it}).content for it in formats)
    assert commas.startswith("\ufeffslug,name,kind,level,attack,mana_cost,points,".encode())
    assert "\r\nspark;'=Искра;spell;1;15;20;0;spark;FALSE;0;FALSE;0;1\r\n" in semicolons.decode()
    rows = openpyxl.load_workbook(io.BytesIO(book), data_only=True).active.values
    assert ("spark", "=Искра", "spell", 1, 15, 20, 0, "spark", False, 0, False, 0, 1) in rows
    for data in commas, semicolons, book:
        assert "There is nothing to import" in upload(keeper, data).text
    assert keeper.get(EXPORT, {"format": "pdf"}).status_code == 404
