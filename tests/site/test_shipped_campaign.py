"""The campaign that comes with the game: its arrival, its updates, and the ways into it."""

import re
import shutil

import msgspec
import pytest

from game.dungeon import loading, models, saved
from game.dungeon.campaigns import checking, publishing, stories
from game.dungeon.content import shipped_campaign
from game.dungeon.files.campaigns import importing, layout
from game.dungeon.lobby import campaigns
from game.dungeon.rules.campaigns import standing
from game.dungeon.rules.campaigns.document import Campaign
from game.dungeon.rules.campaigns.script import Variable
from game.dungeon.rules.fighters import CampaignProgress, Progress
from game.workshop.models import Shipped
from tests.dungeon.campaigns.table import data, ferry, on
from tests.harness import past

LIST = "/admin/dungeon/campaign/"
INTO_IT = "/dungeon/?campaign=the-last-page"


def tale(name="Tale", flag="met", legend=None, tables="", row="A @ B"):
    greet = on('talk = "ann"', f'{{ set = "{flag}" }}', f'{{ not_flag = "{flag}" }}')
    end = on('talk = "bob"', '{ end = "Done." }', f'{{ flag = "{flag}" }}')
    return data(tables + greet + end, legend or {}, yard=row) | {"name": name}


@pytest.fixture
def release(tmp_path):
    """Starts the site as a release that ships this document would."""

    def start(document, **books):
        (tmp_path / "translations").mkdir(exist_ok=True)
        files = {f"translations/{language}": layout.pairs(it) for language, it in books.items()}
        for name, text in (files | {"campaign": layout.write(Campaign.of(document))}).items():
            (tmp_path / f"{name}.toml").write_text(text, encoding="utf-8")
        shipped_campaign.install(document["slug"], tmp_path)

    return start


def row(slug="tale"):
    return models.Campaign.objects.get(pk=slug)


def publish(document, author=None):
    publishing.publish(checking.check(Campaign.of(document)), author)


def act(keeper, action, slug="tale"):
    return keeper.post(LIST, {"action": action, "_selected_action": slug}, follow=True)


def offered(keeper):
    on_its_page = "Take it as a copy" in keeper.get(f"{LIST}tale/change/").text
    assert on_its_page == ("update available" in keeper.get(LIST).text)
    return on_its_page


def test_a_new_site_has_what_importing_the_files_would_give(tmp_path):
    packed = shutil.make_archive(tmp_path / "campaign", "zip", shipped_campaign.FOLDER)
    imported = importing.read_file((tmp_path / packed).read_bytes())

    assert [it.campaign for it in stories.listed()] == [imported.campaign]


def test_a_start_with_nothing_new_reads_no_campaign(django_assert_num_queries, monkeypatch):
    monkeypatch.delattr(shipped_campaign, "tomllib")
    with django_assert_num_queries(1):
        shipped_campaign.install()


def test_a_release_updates_an_untouched_campaign_and_progress_follows_renames(release, ann):
    release(tale())
    progress = Progress(campaigns={"tale": CampaignProgress({"flag:met": 1})})
    loading.hero_row(ann.pk)
    models.Hero.objects.update(progress=msgspec.to_builtins(saved.HeroProgress(progress)))
    models.Campaign.objects.update(hidden=True)

    release(tale("Second", flag="greeted"))

    assert (row().name, row().hidden, row().versions.first().number) == ("Second", True, 2)
    assert standing.value(stories.story("tale"), loading.hero(ann.pk), Variable("flag", "greeted"))


def test_new_translations_alone_are_an_update_and_so_is_going_back(release):
    for name in "Сказ", "Сказка", "Сказ":
        release(tale(), ru={"Tale": name})
        assert stories.story("tale").campaign.translations == {"ru": {"Tale": name}}


@pytest.mark.parametrize("work", ["draft", "version", "namesake"])
def test_an_admins_work_is_kept_and_the_release_is_offered_as_a_copy(release, keeper, work):
    if work != "namesake":
        release(tale())
        assert not offered(keeper)
    if work == "draft":
        publishing.save_draft("tale", "Mine", tale("Mine"), None, row().stamp)
    else:
        publish(tale("Mine"))
    before = row().edition, row().stamp, publishing.latest(row())

    release(tale("Second"), ru={"Done.": "Всё."})

    assert (row().edition, row().stamp, publishing.latest(row())) == before
    assert offered(keeper)
    act(keeper, "copy_shipped")
    copy = publishing.latest(row("tale-2"))
    assert (copy["slug"], copy["translations"]) == ("tale-2", {"ru": {"Done.": "Всё."}})
    assert not row("tale-2").edition


def test_an_admin_who_publishes_the_offered_version_gets_updates_again(release, keeper, ann):
    release(tale())
    publish(tale("Mine"), ann)
    release(tale("Second"))
    newest = keeper.get(f"{LIST}editor/versions/tale/list/").json()["versions"][0]
    assert (newest["number"], newest["by"]) == (None, "Came with the game")

    publish(keeper.get(f"{LIST}editor/versions/tale/{newest['id']}/").json()["campaign"], ann)

    assert not offered(keeper)
    release(tale("Third"))
    assert row().name == "Third"


def test_a_deleted_campaign_does_not_come_back(release):
    release(tale())
    publishing.remove(row())

    for name in "Tale", "Second", "Third":
        release(tale(name))
        assert not models.Campaign.objects.filter(pk="tale")


def test_one_that_needs_what_the_site_has_deleted_arrives_as_a_draft(release, caplog):
    release(tale(legend={"m": {"id": "it", "type": "monster", "kind": "gone"}}, row="A @ B m"))

    assert (stories.story("tale"), publishing.latest(row())["name"]) == (None, "Tale")
    assert "has deleted: gone" in caplog.text


def test_an_update_that_cannot_be_published_is_offered_and_the_site_starts(release, keeper, ann):
    hook = 'items.hook = {{ name = "Hook", kind = "{}", picture = "miners-pick" }}\n'
    release(tale(tables=hook.format("weapon")))
    past.find(ann, "tale.hook")

    release(tale("Second", tables=hook.format("charm")))

    assert (row().name, offered(keeper)) == ("Tale", True)


def test_its_road_leads_to_the_shipped_camp_and_not_to_an_admins_namesake(release):
    Shipped.objects.create(key="renamed-map:camp:camp-2")

    release(tale(legend={"p": {"id": "road", "type": "portal", "to": "camp"}}, row="A @ B p"))

    assert stories.story("tale").things["road"].to == "camp-2"


def test_a_copy_is_a_draft_with_its_translations_that_no_release_touches(release, keeper):
    release(tale(), ru={"Done.": "Всё."})
    act(keeper, "copy")
    release(tale("Second"))

    copy = publishing.latest(row("tale-2"))
    assert (copy["name"], copy["translations"]) == ("Copy of Tale", {"ru": {"Done.": "Всё."}})
    assert row().name == "Second"
    assert "has no version that came with the game" in act(keeper, "copy_shipped", "tale-2").text


def buttons(client):
    page = client.get("/").text
    return {label: to for to, label in re.findall(r'play" href="([^"]+)">(\w+)<', page)}


@pytest.mark.parametrize(
    ("where", "play", "classic"),
    [
        ("default", INTO_IT, "/dungeon/"),
        ("crypt", INTO_IT, "/dungeon/"),
        ("camp", "/dungeon/", "/dungeon/?map=default"),
        ("the-last-page.candlewick", "/dungeon/", "/dungeon/?map=default"),
    ],
)
def test_each_button_leads_in_or_back_to_where_the_hero_was(client, ann, where, play, classic):
    assert buttons(client) == {"Play": INTO_IT, "Classic": "/dungeon/"}
    client.force_login(ann)
    loading.hero_row(ann.pk)
    models.Hero.objects.update(map=where)

    assert buttons(client) == {"Play": play, "Classic": classic}
    assert ("?map=camp" in client.get("/").text) == (where != "camp")


def test_without_the_campaign_play_leads_to_the_camp_and_then_to_the_floors(keeper):
    act(keeper, "hide", shipped_campaign.SLUG)
    assert buttons(keeper) == {"Play": "/dungeon/?map=camp", "Classic": "/dungeon/"}
    assert "Candlewick" not in keeper.get("/dungeon/").text

    act(keeper, "unhide", shipped_campaign.SLUG)
    assert "under the village of Candlewick" in keeper.get("/dungeon/").text

    publishing.remove(row(shipped_campaign.SLUG))
    assert buttons(keeper)["Play"] == "/dungeon/?map=camp"
    models.Map.objects.filter(pk="camp").update(published=False)
    assert buttons(keeper) == {"Play": "/dungeon/"}


def test_only_its_tile_has_a_cover_and_the_village_does_not_count_towards_its_levels():
    publish(ferry())
    cards = {it.slug: it for it in campaigns.cards(None)}

    assert (cards["the-ferry"].cover, cards["the-last-page"].cover) == ("", shipped_campaign.COVER)
    assert cards["the-last-page"].high < 100


def test_the_list_counts_a_person_who_stands_in_two_places_once(client, release):
    twin = {"a": {"id": "ann-later", "type": "person", "name": "Ann", "picture": "child"}}
    release(tale(legend=twin, row="A @ B a"))

    listed = {it["slug"]: it for it in client.get("/api/v1/campaigns").json()}
    assert (sorted(listed), listed["tale"]["people"]) == (["tale", "the-last-page"], 2)
