"""Pictures that admins bring. What is served is always drawn anew, and never the file itself."""

from hashlib import blake2b
from io import BytesIO

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from PIL import Image, ImageOps, UnidentifiedImageError

from game.workshop import models, pictures
from game.workshop.files import FILE_BYTES, BadFile

LONGEST_SIDES = {"PNG": 2048, "JPEG": 4096, "WEBP": 2048}
"""In pixels. They bound the memory that decoding takes. A JPEG is decoded at a reduced size."""
FORMATS = tuple(LONGEST_SIDES)
SIDE = 256
MEGABYTES = FILE_BYTES // 2**20


def keep(data: bytes) -> str:
    """Returns the picture's name, which is the same for the same picture."""
    return store(redraw(data))


def store(png: bytes) -> str:
    """Only for what `redraw` has made."""
    digest = (name := name_of(png)).removeprefix(pictures.UPLOAD)
    models.Upload.objects.get_or_create(digest=digest, defaults={"png": png})
    return name


def name_of(png: bytes) -> str:
    return pictures.UPLOAD + blake2b(png, digest_size=16).hexdigest()


@require_safe
def serve(request: HttpRequest, digest: str) -> HttpResponse:
    png = bytes(get_object_or_404(models.Upload, pk=digest).png)
    # The address is a digest of the content, so it can never go stale.
    lasting = {"Cache-Control": "public, max-age=31536000, immutable"}
    return HttpResponse(png, content_type="image/png", headers=lasting)


def too_heavy() -> str:
    return _("This file is larger than %(size)s MB.") % {"size": MEGABYTES}


def redraw(data: bytes) -> bytes:
    """A square PNG with no metadata. An oblong picture gets clear margins, and loses nothing."""
    if len(data) > FILE_BYTES:
        raise BadFile(too_heavy())
    image = _decode(data)
    if not image.getchannel("A").getbbox():
        raise BadFile(_("This picture is wholly transparent."))
    if (longest := max(image.size)) < SIDE:
        # Whole steps keep pixel art crisp, where a browser would blur it.
        times = SIDE // longest
        image = image.resize((image.width * times, image.height * times), Image.Resampling.NEAREST)
    image.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
    side = max(image.size)
    square = Image.new("RGBA", (side, side))
    square.paste(image, ((side - image.width) // 2, (side - image.height) // 2))
    square.save(png := BytesIO(), "PNG")
    return png.getvalue()


def side_limits() -> str:
    said = _("A PNG or WebP can be %(most)s pixels on each side, and a JPEG %(jpeg)s.")
    return said % {"most": LONGEST_SIDES["PNG"], "jpeg": LONGEST_SIDES["JPEG"]}


def _decode(data: bytes) -> Image.Image:
    try:
        image = Image.open(BytesIO(data), formats=FORMATS)  # This reads only the header.
        # Pillow calls a JPEG with several pictures, as phones make, an MPO.
        if max(image.size) <= LONGEST_SIDES.get(str(image.format), LONGEST_SIDES["JPEG"]):
            image.draft(None, (2 * SIDE, 2 * SIDE))
            ImageOps.exif_transpose(image, in_place=True)
            return _in_rgba(image)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        pass
    except UnidentifiedImageError:
        if b"<svg" in data[:4096].lower():
            raise BadFile(_("An SVG file can hold a program. Export it as PNG first.")) from None
        raise BadFile(_("This is not a PNG, JPEG or WebP picture.")) from None
    except Exception as error:  # Pillow's decoders raise errors of many types.
        raise BadFile(_("This picture is damaged, and cannot be read.")) from error
    raise BadFile(_("This picture is too large.") + f" {side_limits()}")


def _in_rgba(image: Image.Image) -> Image.Image:
    if not image.mode.startswith("I"):
        return image.convert("RGBA")
    # Pillow would clip 16-bit grey to 8 bits instead of scaling it, and leave it nearly all white.
    wide, levels = image.convert("I"), range(2**16)
    clear = image.info.get("transparency")
    grey = wide.point([level >> 8 for level in levels], "L")
    alpha = wide.point([0 if level == clear else 255 for level in levels], "L")
    return Image.merge("RGBA", (grey, grey, grey, alpha))
