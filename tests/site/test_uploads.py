from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image, ImageFile

from game.dungeon import models
from game.workshop import pictures, uploads
from game.workshop.files import FILE_BYTES, BadFile
from game.workshop.models import Upload
from tests.harness.forms import ITEMS, MINIONS, as_shown, game_master, open_form

RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture
def master(client):
    return game_master(client)


def saved(image, format="PNG", **options):
    image.save(file := BytesIO(), format, **options)
    return file.getvalue()


def flag(size=(600, 600)):
    """Red above blue."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] // 2))
    return image


def file(data):
    return SimpleUploadedFile("picture.png", data)


def redrawn(data):
    return Image.open(BytesIO(uploads.redraw(data)))


def near(colour):
    return pytest.approx((*colour, 255), abs=12)


@pytest.mark.parametrize(
    ("format", "mode"),
    [("PNG", "RGB"), ("PNG", "P"), ("JPEG", "RGB"), ("JPEG", "CMYK"), ("WEBP", "RGB")],
)
def test_any_of_the_formats_becomes_a_small_png_of_the_same_colours(format, mode):
    image = redrawn(saved(flag().convert(mode), format))
    assert (image.format, image.size) == ("PNG", (256, 256))
    assert (image.getpixel((128, 40)), image.getpixel((128, 216))) == (near(RED), near(BLUE))


@pytest.mark.parametrize("format", uploads.FORMATS)
def test_a_photo_is_turned_upright_and_tells_nothing_of_its_camera(format):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Ann of Varna"
    data = saved(flag((1200, 600)), format, exif=exif)
    image = redrawn(data)
    assert (image.getpixel((170, 10)), image.getpixel((86, 10))) == (near(RED), near(BLUE))
    assert image.getpixel((10, 128))[3] == 0
    assert b"Varna" in data
    assert b"Varna" not in uploads.redraw(data)


@pytest.mark.parametrize(
    ("mode", "format"), [("RGBA", "PNG"), ("LA", "PNG"), ("P", "PNG"), ("RGBA", "WEBP")]
)
def test_transparency_is_kept(mode, format):
    image = Image.new("RGBA", (16, 16))
    image.paste((*RED, 255), (4, 4, 12, 12))
    alpha = redrawn(saved(image.convert(mode), format)).getchannel("A")
    assert alpha.getbbox() == (64, 64, 192, 192)


def test_sixteen_bit_grey_stays_grey():
    assert redrawn(saved(Image.new("I;16", (8, 8), 2**15))).getpixel((9, 9)) == near((128,) * 3)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"", "is empty"),
        (lambda: b"a sword", "not a PNG, JPEG or WebP"),
        (lambda: saved(flag(), "GIF"), "not a PNG, JPEG or WebP"),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "Export it as PNG"),
        (lambda: saved(flag())[:300], "damaged"),
        (lambda: saved(Image.new("RGBA", (9, 9))), "wholly transparent"),
        (lambda: saved(Image.new("1", (1, 2049))), "can be 2048 pixels on each side"),
        (lambda: saved(flag()).ljust(FILE_BYTES + 1), "larger than 4 MB"),
    ],
)
def test_a_bad_file_is_refused_with_the_reason(master, make, reason):
    assert reason in master.post(f"{MINIONS}upload/", {"upload": file(make())}).json()["refusal"]
    assert reason in open_form(master, f"{MINIONS}rat/change/")(upload=file(make()), name="X").text
    assert models.MinionKind.objects.get(pk="rat").name == "Cellar Rat"
    assert not Upload.objects.exists()


@pytest.mark.parametrize(("format", "most"), [("PNG", 2048), ("WEBP", 2048), ("JPEG", 4096)])
def test_each_side_is_limited_before_the_picture_is_decoded(format, most, monkeypatch):
    assert redrawn(saved(flag((most, 2)), format)).size == (256, 256)
    long, tall = (saved(flag(size), format) for size in ((most + 1, 2), (2, most + 1)))
    monkeypatch.setattr(ImageFile.ImageFile, "load_prepare", lambda _: pytest.fail("decoded"))
    for data in long, tall:
        with pytest.raises(BadFile, match=f"too large.* {most}"):
            uploads.redraw(data)


def test_an_upload_outlasts_an_error_in_another_field(master):
    address, data = f"{ITEMS}oak-club/change/", saved(flag())
    refused = open_form(master, address)(upload=file(data), level=0)
    form = refused.context["adminform"].form
    assert f'value="{form["picture"].value()}" checked' in refused.text

    master.post(address, as_shown(form) | {"upload": "", "level": 2})

    master.logout()
    served = master.get(pictures.url("items", models.ItemKind.objects.get(pk="oak-club").picture))
    assert (served["Content-Type"], served.content) == ("image/png", uploads.redraw(data))


def test_the_same_picture_is_kept_once_and_offered_to_every_kind(master):
    one, two = (master.post(f"{ITEMS}upload/", {"upload": file(saved(flag()))}) for _ in "12")
    assert one.json() == two.json()
    assert master.get(f"{MINIONS}add/").text.count(f'src="{one.json()["address"]}"') == 1


def test_an_upload_can_be_deleted_unless_a_kind_shows_it(keeper):
    name = uploads.keep(saved(flag()))
    address = f"/admin/workshop/upload/{Upload.objects.get().pk}/delete/"
    models.MinionKind.objects.filter(pk="rat").update(picture=name)
    assert "Cellar Rat" in keeper.post(address, {"post": "yes"}).text
    assert Upload.objects.exists()

    models.MinionKind.objects.filter(pk="rat").update(picture="rat")
    keeper.post(address, {"post": "yes"})
    assert not Upload.objects.exists()
