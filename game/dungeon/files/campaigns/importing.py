"""Reading a campaign's file. Nothing is stored until the caller says so."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from django.db import transaction
from django.utils.translation import gettext as _

from game.core.contract import Json
from game.dungeon.campaigns import reading, stories
from game.dungeon.files.campaigns import archive, names
from game.dungeon.files.campaigns.archive import Contents, Entry
from game.dungeon.files.campaigns.parsing import parse
from game.dungeon.files.reading import excerpt
from game.dungeon.files.sketch import listed
from game.dungeon.rules.campaigns.document import Campaign
from game.dungeon.rules.campaigns.references import Site
from game.workshop import uploads
from game.workshop.files import BadFile

T = TypeVar("T")


@dataclass(frozen=True)
class Imported:
    campaign: Campaign
    """It names the file's pictures as uploads."""
    pictures: dict[str, bytes]
    """Redrawn, by their names as uploads."""
    unused_pictures: list[str]
    notes: list[str]

    def site(self) -> Site:
        """As it would be with the pictures stored. The unused ones can explain a misspelt name."""
        site, own = stories.site(), [*self.pictures, *self.unused_pictures]
        return replace(site, pictures={key: [*it, *own] for key, it in site.pictures.items()})

    @transaction.atomic
    def store_pictures(self) -> None:
        for png in self.pictures.values():
            uploads.store(png)


def read_file(data: bytes) -> Imported:
    """TOML or a zip, whatever the file is called."""
    if not archive.is_zip(data):
        campaign = reading.read(parse(data))
        return Imported(campaign, {}, [], _stray_translations(campaign))
    contents = archive.unpack(data)
    campaign = reading.read(_document(contents))
    used = names.pictures(campaign)
    pngs = {
        it: _within(file, uploads.redraw) for it, file in contents.pictures.items() if it in used
    }
    as_upload = {name: uploads.name_of(png) for name, png in pngs.items()}
    campaign = names.rewritten(
        campaign, lambda field, it: as_upload.get(it, it) if field.kind == "picture" else it
    )
    unused = [name for name in contents.pictures if name not in used]
    notes = _stray_translations(campaign)
    if ignored := [*(contents.pictures[name].path for name in unused), *contents.ignored]:
        message = _("Files that the campaign does not use were left out: %(names)s.")
        notes.append(message % {"names": listed(ignored)})
    return Imported(campaign, {as_upload[name]: png for name, png in pngs.items()}, unused, notes)


def for_draft(data: bytes) -> tuple[Json, list[str]]:
    """The draft's data and the notes. It stores the pictures, and does not run the checker."""
    imported = read_file(data)
    imported.store_pictures()
    return imported.campaign.data, imported.notes


def _document(contents: Contents) -> dict[str, Any]:
    data = _within(contents.document, parse)
    if not contents.translations or not isinstance(books := data.get("translations", {}), dict):
        return data
    # Before any is parsed, which bounds the work by the number of languages.
    reading.check_languages(contents.translations)
    for language, file in contents.translations.items():
        if isinstance(book := books.get(language, {}), dict):
            books[language] = book | _within(file, parse)
    return data | {"translations": books}


def _within(file: Entry, read: Callable[[bytes], T]) -> T:
    try:
        return read(file.data)
    except BadFile as bad:
        raise BadFile(f"{excerpt(file.path, 100)}: {bad}") from None


def _stray_translations(campaign: Campaign) -> list[str]:
    texts = set(campaign.texts())
    message = _("The campaign lacks these texts, which “%(language)s” translates: %(texts)s.")
    return [
        message % {"language": language, "texts": listed(stray)}
        for language, book in campaign.translations.items()
        if (stray := [source for source in book if source not in texts])
    ]
