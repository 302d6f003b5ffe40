"""Campaign files to test with."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

from tests.harness.site import ROOT

FERRY = (ROOT / "examples/the-ferry.toml").read_text("utf-8")
WITH_PORTRAIT = FERRY.replace('picture = "captain"', 'picture = "old-marla"')


def picture(colour="red", format="PNG"):
    Image.new("RGB", (30, 20), colour).save(file := io.BytesIO(), format)
    return file.getvalue()


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()
