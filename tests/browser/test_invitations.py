import re

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus

from tests.browser.maps import draw
from tests.browser.player import PHONE
from tests.browser.test_pages import inspect
from tests.harness.client import Client


@pytest.mark.slow
def test_a_members_link_lets_a_friend_into_a_closed_site(site, person):
    draw(site, "@ . .")
    ann, bob = person(), person(PHONE)
    ann.page.goto(re.search(r"/setup/\S+", site.log)[0])
    ann.fill_in("Ann")
    ann.page.get_by_label("By invitation only").check()
    inspect(ann, "setup")
    ann.press(ann.button("Create the admin"))
    ann.press(ann.page.get_by_role("link", name="Play", exact=True))
    link = ann.playing().link

    assert bob.page.goto(ann.page.url).status == 403
    inspect(bob, "invitation-only")
    assert ["403" in error for error in bob.errors] == [True]
    bob.errors.clear()
    with pytest.raises(InvalidStatus):
        Client(site, path="/ws/dungeon/")

    bob.page.goto(link)
    bob.page.get_by_label("Your name").fill("Bob")
    inspect(bob, "invited")
    bob.press(bob.button("Quick start"))
    assert bob.playing().state["realm"] == ann.state["realm"]
    ann.page.close()

    bob.page.clock.install()
    bob.page.goto("/accounts/invite/")
    field = bob.page.get_by_label("Invitation link")
    expect(field).to_have_value(re.compile(r"/\?invite=."))
    inspect(bob, "invite")
    ended = bob.link
    site.shell("SiteSettings.end_invitations()")
    bob.page.clock.fast_forward(30_000)
    expect(field).not_to_have_value(ended)
    stranger = person(PHONE).context.request
    assert [stranger.get(it).status for it in (ended, bob.link)] == [403, 200]
