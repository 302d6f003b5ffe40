import msgspec
import pytest

from accounts.models import Player
from game.dungeon import loading, models, saved
from game.dungeon.admin import uses
from game.dungeon.campaigns import checking, entry, publishing, stories, wording
from game.dungeon.maps import removal
from game.dungeon.rules.campaigns.document import Campaign
from game.dungeon.rules.fighters import CampaignProgress, Progress
from game.dungeon.stamps import NEW, Conflict
from game.workshop import pictures, uploads
from game.workshop.files import BadFile
from tests.dungeon.campaigns.table import data, ferry, on

pytestmark = pytest.mark.django_db
ANN, BOB = 'talk = "ann"', 'talk = "bob"'
GREET = on(ANN, '{ set = "met" }', '{ not_flag = "met" }')
END = on(BOB, '{ end = "Done." }', '{ flag = "met" }')


def checked(document):
    return checking.check(Campaign.of(document))


def hero_with(name, **variables):
    stored = {key.replace("_", ":"): value for key, value in variables.items()}
    progress = saved.HeroProgress(Progress(campaigns={"tale": CampaignProgress(stored)}))
    player = Player.objects.create(username=name)
    loading.hero_row(player.pk)
    models.Hero.objects.filter(pk=player.pk).update(progress=msgspec.to_builtins(progress))


def test_a_campaigns_own_content_neither_replaces_the_sites_nor_leaks_into_it():
    document = ferry()
    document["monsters"]["rat"] = {"name": "Water Rat", "picture": "rat"}
    document["maps"]["camp"] = document["maps"].pop("landing")
    document["start"] = document["maps"]["boathouse"]["things"][0]["to"] = "camp"
    before = loading.content("camp"), models.Map.objects.count(), models.ItemKind.objects.count()
    publishing.publish(checked(document))

    site, own = loading.content("camp"), loading.content("the-ferry.camp")
    assert (site.map, site.catalog, site.usual_items()) == (
        before[0].map,
        before[0].catalog,
        before[0].usual_items(),
    )
    assert (models.Map.objects.count(), models.ItemKind.objects.count()) == before[1:]
    assert [own.catalog.monsters[it].name for it in ("rat", "the-ferry.rat")] == [
        site.catalog.monsters["rat"].name,
        "Water Rat",
    ]
    assert own.map.name == "The Landing"


def test_maps_and_quests_keep_their_order_on_any_database():
    publishing.publish(
        checked(
            data(
                GREET + END,
                courtyard="A @ B / . > .",
                cellar="@ <",
                legend={"<": {"id": "up", "type": "portal", "to": "courtyard"}},
            )
        )
    )
    assert list(stories.story("tale").campaign.maps) == ["courtyard", "cellar"]


def test_what_a_campaign_names_of_the_sites_is_known_to_be_in_use():
    picture = uploads.store(b"a picture")
    legend = {
        "m": {"id": "beast", "type": "monster", "kind": "rat"},
        "A": {"id": "ann", "type": "person", "name": "Ann", "picture": picture},
        ">": {"id": "down", "type": "portal", "to": "arena"},
    }
    gift = GREET.replace("{ set", '{ give_item = "mana-potion" }, { set')
    publishing.publish(checked(data(gift + END, yard="A @ B / m . >", legend=legend)))

    row = models.Campaign.objects.get(pk="tale")
    for named in (
        models.Monster.objects.get(pk="rat"),
        models.ItemKind.objects.get(pk="mana-potion"),
    ):
        assert row in uses.users(named)
    assert row not in uses.users(models.Monster.objects.get(pk="rat-king"))
    assert [use for find in pictures.OTHER_USES for use in find(picture)] == ["Tale"]
    assert any("Tale" in it for it in removal.consequences([models.Map.objects.get(pk="arena")]))


def test_long_slugs_fit_their_rows_and_stay_apart():
    document = data(GREET + END, **{"y" * 49 + "a": "A @ B"}) | {"slug": "t" * 50}
    other = document | {"slug": "t" * 49 + "u"}
    for it in document, other:
        publishing.publish(checked(it))
    slugs = models.Map.everything.filter(campaign__startswith="tt").values_list("pk", flat=True)
    assert [len(it) for it in slugs] == [50, 50]


def test_a_faulty_campaign_can_be_a_draft_but_not_be_published():
    faulty = data(END, yard="A @ B")
    publishing.save_draft("tale", "Tale", faulty, None, NEW)
    with pytest.raises(ValueError, match="not been proved"):
        publishing.publish(checked(faulty))
    assert (stories.story("tale"), publishing.latest(models.Campaign.objects.get(pk="tale"))) == (
        None,
        faulty,
    )


def test_a_save_over_anothers_work_is_refused_and_kept_as_a_version():
    first = publishing.save_draft("tale", "Tale", {"name": "One"}, None, NEW)
    publishing.save_draft("tale", "Tale", {"name": "Two"}, None, first)
    with pytest.raises(Conflict):
        publishing.save_draft("tale", "Tale", {"name": "Late"}, None, first)
    row = models.Campaign.objects.get(pk="tale")
    assert (publishing.latest(row), row.versions.get().data) == ({"name": "Two"}, {"name": "Late"})


def test_a_check_is_stale_once_another_version_is_published():
    late = checked(data(GREET + END, yard="A @ B"))
    publishing.publish(checked(data(GREET + END, yard="B @ A")))
    with pytest.raises(BadFile):
        publishing.publish(late)


def test_a_version_that_would_strand_a_hero_is_refused_until_it_has_a_way_for_them():
    publishing.publish(checked(data(GREET + END, yard="A @ B")))
    hero_with("Newcomer")
    hero_with("Halfway", flag_met=1)
    hero_with("Finished", flag_met=1, ended_=1)
    greet = GREET.replace("{ set", '{ give_key = "iron" }, { set')
    [finding] = checked(data(greet + END, yard="A @ K . B")).report.findings
    assert "ending: Halfway. The first has: met." in wording.line(finding)

    catch_up = on(ANN, '{ give_key = "iron" }')
    assert checked(data(greet + catch_up + END, yard="A @ K . B")).report.verdict == "proved"


def test_a_hero_who_was_stuck_already_does_not_stop_a_new_version():
    end = on(BOB, '{ end = "Done." }', '{ flag = "met" }, { not_flag = "astray" }')
    publishing.publish(checked(data(GREET + end, yard="A @ B")))
    hero_with("Lost", flag_astray=1)
    assert checked(data(GREET + end, yard="B @ A")).report.verdict == "proved"


def test_removing_a_campaign_sends_its_heroes_home_and_retires_its_items():
    publishing.publish(checked(ferry()))
    hero_with("Ann")
    models.Hero.objects.update(map="the-ferry.boathouse")
    publishing.remove(models.Campaign.objects.get(pk="the-ferry"))
    assert models.Hero.objects.get().map_id == models.DEFAULT_MAP
    assert models.ItemKind.everything.get(pk="the-ferry.boat-hook").retired
    assert loading.content("the-ferry.boathouse").story is None


def test_an_admin_has_one_hero_start_over_and_it_leaves_the_campaign(admin_client):
    publishing.publish(checked(data(GREET + END, yard="A @ B")))
    for name in "Lost", "Other":
        hero_with(name, flag_met=1)
    models.Hero.objects.update(map="tale.yard")
    lost, other = (models.Hero.objects.get(player__username=it) for it in ("Lost", "Other"))

    address = f"/admin/dungeon/hero/{lost.pk}/change/"
    form = admin_client.get(address).context["adminform"].form
    fields = {it.name: it.value() for it in form if it.value() is not None}
    assert admin_client.post(address, fields | {"start_over": "tale"}).status_code == 302
    assert (entry.progress_of(lost.pk), loading.hero(lost.pk).map) == ({}, models.DEFAULT_MAP)
    assert entry.progress_of(other.pk)["tale"].variables == {"flag:met": 1}
