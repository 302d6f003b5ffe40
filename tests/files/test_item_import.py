"""What a sheet does to the site's items."""

import pytest
from reversion.models import Version

from accounts.models import Player
from game.dungeon.files import item_rows, items, sheet_csv, sheet_xlsx
from game.dungeon.files.item_rows import BadRows
from game.dungeon.models import Hero, ItemKind, Revision
from game.workshop import pictures

pytestmark = pytest.mark.django_db
HEADER = "slug,name,kind,level,attack,mana_cost,points"


def bring(*lines):
    return items.save(item_rows.read("\n".join(lines).encode()))


def stored(slug, *fields):
    return ItemKind.objects.values_list(*fields).get(pk=slug)


def test_rows_are_added_changed_or_left_and_realms_are_told_once():
    before = Revision.objects.get().number
    plan = bring(
        HEADER,
        "broth,Broth,Health potion,,,,15",
        "OAK-CLUB,Oak Club,weapon,1,12,0,0",
        "spark,Spark,spell,1,15,20,",
    )
    assert plan.counts == "1 new, 1 changed, 1 unchanged"
    assert stored("broth", "kind", "level", "attack", "points") == ("health_potion", 1, 0, 15)
    assert stored("oak-club", "attack") == (12,)
    assert Revision.objects.get().number == before + 1
    bring("slug,attack", "oak-club,12")
    assert Revision.objects.get().number == before + 1


def test_adventures_gear_is_read_and_a_sheet_with_the_older_columns_leaves_it_whole():
    bring(
        "slug,name,kind,level,attack,defence,adventure,worth",
        "mail,Mail,Armor,1,,9,,14",
        "tooth,Tooth,charm,1,2,3,TRUE,12",
        "sabre,Sabre,weapon,1,11,,yes,",
    )
    new = "attack", "defence", "adventure", "worth"
    assert stored("mail", *new) == (0, 9, True, 14)
    assert stored("sabre", *new) == (11, 0, True, 0)
    bring(f"{HEADER},picture,retired,sheet_version", "tooth,Tooth,charm,1,4,0,0,,FALSE,1")
    assert stored("tooth", *new) == (4, 3, True, 12)
    for row, fault in ("mail,9,FALSE", "always for Adventure"), ("sabre,2,", "has no defence"):
        with pytest.raises(BadRows, match=fault):
            bring("slug,defence,adventure", row)


def test_columns_that_are_left_out_stay_as_they_are():
    ItemKind.objects.filter(pk="fireball").update(picture="starfall", retired=True)
    before = ItemKind.objects.values().get(pk="fireball")
    plan = bring("slug,mana cost,atack", "fireball,41,99")
    assert ItemKind.objects.values().get(pk="fireball") == before | {"mana_cost": 41}
    assert plan.notes == ["These columns are ignored: atack."]
    bring("slug,picture,retired", "fireball,,")
    assert stored("fireball", "picture", "retired") == ("starfall", False)


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("Good,Again,weapon,1,5,,", "slug: “Good” is there twice (Row 2)"),
        (",Axe,weapon,1,5,,", "slug: The cell has no value"),
        ("брадва,Axe,weapon,1,5,,", "slug: “брадва” may have only Latin"),
        ("axe,,weapon,1,5,,", "name: The cell has no value"),
        ("axe,Axe,weapon,,5,,", "level: The cell has no value"),
        ("axe,Axe,weapon,1", "attack: The cell has no value"),
        ("axe,Axe,weapon,1,5,7,", "mana_cost: A weapon has no mana_cost"),
        ("dew,Dew,mana_potion,1,,,0", "points: A potion has to restore something"),
        ("hunters-dagger,Hunter?s Dagger,weapon,2,15,,", "name: The letters of"),
    ],
)
def test_one_bad_row_stops_them_all(row, fault):
    before = items.exported()
    with pytest.raises(BadRows) as refusal:
        bring(HEADER, "good,Good,weapon,1,5,,", "spark,Sparkle,spell,1,1,1,", row)
    assert str(refusal.value).startswith(f"Row 4, column {fault}")
    assert items.exported() == before


def test_a_new_item_needs_the_columns_of_its_kind_and_a_real_picture():
    with pytest.raises(BadRows, match=r"\(1 more fault\)") as refusal:
        bring("slug,name,kind,attack,picture", "ice,Ice,spell,5,", "axe,Axe,weapon,5,../x")
    assert [fault.split(":")[0] for fault in refusal.value.faults] == [
        "Row 2, column mana_cost",
        "Row 3, column picture",
    ]


def test_a_kind_changes_only_while_no_such_item_exists():
    hero = Hero.objects.create(player=Player.objects.create_user("ann"), look="knight")
    hero.item_set.create(id="a", kind_id="oak-club", place="hand")
    with pytest.raises(BadRows, match="Row 2, column kind: Items of “oak-club” exist"):
        bring("slug,kind,points", "oak-club,mana_potion,5")
    bring("slug,kind,points", "iron-mace,mana_potion,5")
    assert stored("iron-mace", "kind", "attack", "points") == ("mana_potion", 0, 5)


@pytest.mark.parametrize(
    ("row", "picture"),
    [
        ("new,Great Battleaxe,weapon,15,9,,,", "woodsmans-axe"),
        ("new,Брадва,weapon,15,9,,,", "dragonfang"),
        ("new,Frost Nova,spell,9,9,9,,", "frost-shard"),
        ("new,Hammer of Health,mana_potion,7,,,9,", "greater-mana-potion"),
        ("new,Axe,weapon,1,9,,,War Hammer", "war-hammer"),
        ("new,Axe,weapon,1,9,,,upload-0123", "woodsmans-axe"),
    ],
)
def test_a_new_item_gets_a_fitting_picture(row, picture):
    plan = bring(f"{HEADER},picture", row)
    assert stored("new", "picture") == (picture,)
    assert bool(plan.notes) == ("upload-" in row)


def test_history_keeps_what_an_import_replaced():
    bring("slug,attack", "oak-club,12")
    bring("slug,attack", "oak-club,13")
    ItemKind.objects.filter(pk="oak-club").update(attack=14)
    bring("slug,attack", "oak-club,15")
    versions = Version.objects.get_for_object_reference(ItemKind, "oak-club")
    assert [version.field_dict["attack"] for version in versions] == [15, 14, 13, 12, 11]


@pytest.mark.parametrize(
    "write",
    [lambda it: sheet_csv.write(it, ",", "\n").encode(), lambda it: sheet_xlsx.write(it, "Items")],
    ids=["csv", "xlsx"],
)
def test_an_export_reads_back_as_it_was(write):
    odd = {"name": "\t=Two\nlines\x01", "retired": True, "points": 3}
    ItemKind.objects.create(slug="-1", kind="weapon", picture="gone", **odd)
    before = items.exported()
    sheet = item_rows.read(write(before))
    assert len(items.save(sheet).unchanged) == len(before) - 1

    ItemKind.objects.exclude(pk="-1").update(name="?", level=99, picture="spark", retired=True)
    items.save(sheet)
    assert items.exported() == before


def test_with_no_items_to_go_by_a_picture_is_still_found():
    ItemKind.objects.update(kind="weapon")
    bring(HEADER, "a,A,spell,1,1,1,", "b,B,health_potion,1,,,1", "c,C,mana_potion,1,,,1")
    chosen = {stored(slug, "picture")[0] for slug in "abc"}
    assert len(chosen & set(pictures.choices("items"))) == 3
