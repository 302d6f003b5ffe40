import pytest
from django.test import Client

from accounts.models import Player

pytestmark = pytest.mark.django_db


def belongs(response, status, heading):
    assert response.status_code == status
    page = response.content.decode()
    assert f"<h1>{heading}</h1>" in page
    assert '<a class="button" href="/">To the home page</a>' in page


@pytest.mark.parametrize(
    "path",
    [
        "/nowhere/",
        "/admin/nowhere/",
        "/dungeon/gone/",
        "/dungeon/?map=gone",
        "/duel/gone/",
        "/duel/gone/replay/",
        "/forest/gone/",
        "/players/Nobody/",
        "/leaderboards/gone/",
    ],
)
def test_a_dead_link_leads_home(client, path):
    client.force_login(Player.objects.create_user("Ann", is_staff=True))
    belongs(client.get(path), 404, "A dead end")


def test_refusals_lead_home(client):
    belongs(client.get("/", headers={"host": "not a host"}), 400, "The server cannot answer that")
    belongs(Client(enforce_csrf_checks=True).post("/accounts/login/"), 403, "That form went stale")
    client.force_login(Player.objects.create_user("Ann", is_staff=True))
    belongs(client.get("/admin/accounts/player/"), 403, "This door is locked")
