"""The shipped pictures of people and quest items."""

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
