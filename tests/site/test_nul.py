import pytest


@pytest.mark.parametrize("address", ["/admin/dungeon/item/a%00/change/", "/dungeon/?map=a%00"])
def test_an_address_with_a_nul_is_refused(keeper, address):
    assert keeper.get(address).status_code == 400


def test_a_login_cookie_with_a_nul_is_no_login(client):
    client.cookies["sessionid"] = "abcdefgh\0"
    assert client.get("/profile/").url.startswith("/accounts/login/")
