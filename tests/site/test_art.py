"""The shipped pictures of people, quest items and props."""

from pathlib import Path
from xml.etree import ElementTree

from django.conf import settings

ART = Path(settings.STATICFILES_DIRS[0], "art")


def names(folder):
    return {file.name for file in (ART / folder).glob("*.svg")}


def test_every_person_has_a_portrait():
    assert "pedlar.svg" in names("people")
    assert names("portraits") == names("people")


def test_the_pictures_are_square_and_state_their_size():
    # The canvas scales a sprite by its natural width and height.
    for folder in "people", "portraits", "keepsakes":
        roots = [ElementTree.parse(ART / folder / name).getroot() for name in names(folder)]
        assert {(it.get("width"), it.get("height")) for it in roots} == {("128", "128")}, folder


def test_a_prop_is_a_square_of_one_to_three_tiles():
    # The canvas takes its size on the map from its width, at 128 to a tile.
    for name in names("scenery"):
        root = ElementTree.parse(ART / "scenery" / name).getroot()
        assert root.get("width") == root.get("height"), name
        assert 128 <= int(root.get("width")) <= 384, name
