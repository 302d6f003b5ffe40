"""A campaign as a file that another site can import, with notes on what the file cannot hold."""

from django.utils.translation import gettext as _
from msgspec.structs import replace

from game.dungeon.files.campaigns import archive, layout, names
from game.dungeon.files.campaigns.gathering import gathered
from game.dungeon.rules.campaigns.document import Campaign
from game.workshop.files import FILE_BYTES
from game.workshop.models import Upload
from game.workshop.pictures import UPLOAD


def as_toml(campaign: Campaign) -> tuple[str, list[str]]:
    campaign, notes = gathered(campaign)
    if digests := _uploads(campaign):
        message = _("TOML cannot hold the uploaded pictures (%(count)s). A zip keeps them.")
        notes.append(message % {"count": len(digests)})
    text = layout.write(campaign)
    return text, notes + _limits([text])


def as_zip(campaign: Campaign) -> tuple[bytes, list[str]]:
    campaign, notes = gathered(campaign)
    rows = Upload.objects.filter(pk__in=_uploads(campaign)).order_by("pk")
    pictures = {UPLOAD + row.pk: bytes(row.png) for row in rows}
    books = {language: layout.pairs(it) for language, it in campaign.translations.items()}
    text = layout.write(replace(campaign, translations={}))
    data = archive.pack(text, books, pictures)
    return data, notes + _limits([text, *books.values()], len(pictures), len(data))


def _uploads(campaign: Campaign) -> list[str]:
    return [it.removeprefix(UPLOAD) for it in names.pictures(campaign) if it.startswith(UPLOAD)]


def _limits(texts: list[str], pictures: int = 0, packed: int = 0) -> list[str]:
    longest = max(len(it.encode()) for it in texts)
    fits = longest <= FILE_BYTES and packed <= archive.ARCHIVE_BYTES
    if fits and pictures <= archive.MOST_PICTURES:
        return []
    message = _(
        "No site will import this file. The limits are %(size)s MB for a TOML file, and "
        "%(zip)s MB and %(pictures)s pictures for a zip."
    )
    sizes = {"size": FILE_BYTES >> 20, "zip": archive.ARCHIVE_BYTES >> 20}
    return [message % (sizes | {"pictures": archive.MOST_PICTURES})]
