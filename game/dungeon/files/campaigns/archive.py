"""The zip that holds a campaign. It is read in memory, and nothing of it reaches the disk."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import PurePosixPath, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from django.utils.translation import gettext as _

from game.dungeon.files.reading import excerpt
from game.workshop.files import FILE_BYTES, BadFile

ARCHIVE_BYTES = 32 * 2**20
UNPACKED_BYTES = 64 * 2**20
MOST_ENTRIES = 1000
MOST_PICTURES = 200
DOCUMENT = "campaign.toml"
_PICTURE = re.compile(r"pictures/([^/]+?)(?:\.(?:png|jpe?g|webp))+")
_TRANSLATION = re.compile(r"translations/([^/]+?)(?:\.toml)+(?:\.txt)?")
_TOML = re.compile(r"(.+?)(?:\.toml)+(?:\.txt)?")
"""Notepad adds .txt, and Explorer hides the ending that is there already."""
_CLUTTER = frozenset(("__macosx", "thumbs.db", "desktop.ini"))


@dataclass(frozen=True)
class Entry:
    path: str
    """As the archive spells it."""
    data: bytes


@dataclass(frozen=True)
class Contents:
    document: Entry
    pictures: dict[str, Entry] = field(default_factory=dict)
    """By name."""
    translations: dict[str, Entry] = field(default_factory=dict)
    """By language."""
    ignored: list[str] = field(default_factory=list)


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def unpack(data: bytes) -> Contents:
    if len(data) > ARCHIVE_BYTES:
        raise BadFile(_("The file is larger than %(size)s MB.") % {"size": ARCHIVE_BYTES >> 20})
    # Counted by their signature, because ZipFile would first read them all.
    if data.count(b"PK\x01\x02") > MOST_ENTRIES:
        raise BadFile(_("A zip holds at most %(most)s files.") % {"most": MOST_ENTRIES})
    try:
        return _unpack(ZipFile(BytesIO(data)))
    except BadFile:
        raise
    except Exception as error:  # zipfile and zlib raise errors of many types.
        raise BadFile(_("This zip is damaged. Make it or download it again.")) from error


def pack(document: str, translations: Mapping[str, str], pictures: Mapping[str, bytes]) -> bytes:
    """With no dates in it, so that the same campaign gives the same bytes."""
    files = {DOCUMENT: document.encode()}
    files |= {f"translations/{it}.toml": text.encode() for it, text in translations.items()}
    files |= {f"pictures/{name}.png": png for name, png in pictures.items()}
    with ZipFile(packed := BytesIO(), "w") as archive:
        for path, data in files.items():
            info = ZipInfo(path)
            info.external_attr, info.create_system = 0o100644 << 16, 3
            archive.writestr(info, data, ZIP_DEFLATED)
    return packed.getvalue()


def _unpack(archive: ZipFile) -> Contents:
    if sum(it.file_size for it in archive.infolist()) > UNPACKED_BYTES:
        message = _("Unpacked, the zip is larger than %(size)s MB.")
        raise BadFile(message % {"size": UNPACKED_BYTES >> 20})
    files = [(path, it) for it in archive.infolist() if (path := _path(it))]
    home, document = _document(files)
    contents = Contents(_read(archive, document))
    for path, info in files:
        inside = str(path.relative_to(home.parent)) if path.is_relative_to(home.parent) else ""
        if found := _PICTURE.fullmatch(inside):
            _add(contents.pictures, re.sub(r"[\s_]+", "-", found[1]), _read(archive, info))
        elif found := _TRANSLATION.fullmatch(inside):
            _add(contents.translations, found[1], _read(archive, info))
        elif info is not document:
            contents.ignored.append(info.filename)
    if len(contents.pictures) > MOST_PICTURES:
        raise BadFile(_("A zip holds at most %(most)s pictures.") % {"most": MOST_PICTURES})
    return contents


def _path(info: ZipInfo) -> PurePosixPath | None:
    """In small letters. None for a folder, and for what Finder and Explorer leave in one."""
    path = PureWindowsPath(info.filename.lower())  # Which takes either kind of slash.
    if info.filename.endswith(("/", "\\")):
        return None
    if path.anchor or ".." in path.parts:
        message = _("The path “%(name)s” leads out of the zip.")
        raise BadFile(message % {"name": excerpt(info.filename)})
    if not path.parts or any(it.startswith(".") or it in _CLUTTER for it in path.parts):
        return None
    return PurePosixPath(*path.parts)


def _document(files: list[tuple[PurePosixPath, ZipInfo]]) -> tuple[PurePosixPath, ZipInfo]:
    """`campaign.toml`, in whichever folder. Failing that, the only other TOML file."""
    named = [
        (found[1], (path, info))
        for path, info in files
        if (found := _TOML.fullmatch(path.name)) and path.parent.name != "translations"
    ]
    candidates = [it for name, it in named if name == "campaign"] or [it for _name, it in named]
    if not candidates:
        raise BadFile(_("The zip has no campaign.toml."))
    if len(candidates) > 1:
        message = _("The zip has both “%(one)s” and “%(other)s”. Keep one, as campaign.toml.")
        one, other = (excerpt(info.filename) for _path, info in candidates[:2])
        raise BadFile(message % {"one": one, "other": other})
    return candidates[0]


def _add(entries: dict[str, Entry], name: str, entry: Entry) -> None:
    if (first := entries.setdefault(name, entry)) is not entry:
        message = _("The zip has both “%(one)s” and “%(other)s”. Keep one.")
        raise BadFile(message % {"one": excerpt(first.path), "other": excerpt(entry.path)})


def _read(archive: ZipFile, info: ZipInfo) -> Entry:
    if info.flag_bits & 1:
        raise BadFile(_("This zip has a password. Make one without."))
    # With the other methods, zipfile does not bound what one read unpacks.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadFile(_("This zip is packed in an unusual way. Make it again, with Deflate."))
    if info.file_size > FILE_BYTES:
        message = _("“%(name)s” is larger than %(size)s MB.")
        raise BadFile(message % {"name": excerpt(info.filename), "size": FILE_BYTES >> 20})
    with archive.open(info) as file:
        return Entry(info.filename, file.read(info.file_size + 1))
