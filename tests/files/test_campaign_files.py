"""Campaigns as TOML and as zips."""

import tomllib
from zipfile import ZIP_BZIP2

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.dungeon.campaigns.reading import read
from game.dungeon.files.campaigns import layout
from game.dungeon.files.campaigns.importing import for_draft, read_file
from game.workshop.files import FILE_BYTES, BadFile
from game.workshop.models import Upload
from tests.files.campaign_files import FERRY, WITH_PORTRAIT, picture, zipped
from tests.files.map_files import seeded

CAMPAIGN = read(tomllib.loads(FERRY))
FILES = {
    "campaign.toml": WITH_PORTRAIT,
    "pictures/old-marla.png": picture(),
    "translations/bg.toml": '"Old Marla" = "Баба Марла"',
}
WHOLE = zipped(FILES)


def refusal(data):
    with pytest.raises(BadFile) as caught:
        read_file(data)
    return str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_from_notepad_reads_like_a_clean_one(encoding):
    assert read_file(FERRY.replace("\n", "\r\n").encode(encoding)).campaign == CAMPAIGN


def test_a_file_in_a_code_page_is_refused_and_not_guessed_at():
    assert "Save it as UTF-8" in refusal(FERRY.encode("cp1252"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("name = “Ferry”", "Curly quotes"),
        ('name = "Ferry”', "Curly quotes"),
        ('name = "The ferry’s bell', "lacks a quote"),
        ('name = "A “ferry”" x', "not valid TOML"),
        ("```toml", "code fence"),
        ("name = Ferry", "needs quotes"),
        ('name =\N{NO-BREAK SPACE}"Ferry"', "U+00A0"),
        ('name = "C:\\Maps"', "backslash"),
        ('slug = "again"', "given twice"),
        ("name = [1 2]", "A comma or a closing ]"),
        ("name = { a = 1", "A comma or a closing }"),
    ],
)
def test_a_mistake_in_toml_gets_its_line_and_its_cause(line, cause):
    said = refusal(FERRY.replace('name = "The Last Ferry"', line).encode())
    assert said.startswith("Line 3, column ")
    assert cause in said


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no campaign"),
        (b"a" + b'."a".b' * 100_000 + b" = 1", "40 deep"),
        (b"a = " + b"[" * 100_000, "40 deep"),
        (b"a = [" + b"0," * 500_001, "500,000 values"),
        (b"a = " + b"9" * 100_000, "too many digits"),
        (b"#" * (FILE_BYTES + 1), "larger than 4 MB"),
        (WHOLE[:-30], "damaged"),
        (WHOLE[:100] + bytes(50) + WHOLE[150:], "damaged"),
        (WHOLE.replace(b"PK\1\2\x14\3\x14\0\0", b"PK\1\2\x14\3\x14\0\1"), "password"),
        (zipped(FILES, ZIP_BZIP2), "unusual way"),
        (zipped({"notes.txt": ""}), "no campaign.toml"),
        (zipped(FILES | {"old/campaign.toml": FERRY}), "both “campaign.toml” and “old/"),
        (zipped(FILES | {"pictures/old-marla.jpg": ""}), "both “pictures/old-marla.png” and"),
        (zipped(FILES | {"..\\evil.png": ""}), "leads out of the zip"),
        (zipped(FILES | {"/evil.png": ""}), "leads out of the zip"),
        (zipped({"campaign.toml": bytes(FILE_BYTES + 1)}), "“campaign.toml” is larger than 4"),
        (zipped(dict.fromkeys(map(str, range(1001)), "")), "at most 1000 files"),
        (zipped(FILES | {f"pictures/{n}.png": "" for n in range(200)}), "at most 200 pictures"),
        (zipped(FILES | {"pictures/old-marla.png": "<svg>"}), "old-marla.png: An SVG file"),
        (zipped(FILES | {"translations/bg.toml": "\nToad = ж"}), "translations/bg.toml: Line 2"),
        (zipped(FILES | {"translations/fr.toml": ""}), "no language “fr”"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_bad_file_gets_a_message_with_the_cause(data, cause):
    assert cause in refusal(data)


def test_a_zip_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr("game.dungeon.files.campaigns.archive.UNPACKED_BYTES", 2**20)
    assert "larger than 1 MB" in refusal(zipped(FILES | {"padding": bytes(2**20)}))


def test_zips_by_finder_and_explorer_read_like_a_clean_one():
    finder = {f"Ferry/{name}": it for name, it in FILES.items()}
    finder |= {"Ferry/": "", "Ferry/.DS_Store": "", "__MACOSX/Ferry/._campaign.toml": "\0"}
    explorer = {
        "Паром\\Campaign.toml.txt": WITH_PORTRAIT.replace("\n", "\r\n").encode("utf-8-sig"),
        "Паром\\Pictures\\Old Marla.PNG": picture(),
        "Паром\\Pictures\\Thumbs.db": "",
        "Паром\\translations\\BG.toml.txt": FILES["translations/bg.toml"],
    }
    clean = read_file(WHOLE)
    assert read_file(zipped(finder)) == read_file(zipped(explorer)) == clean
    assert clean.campaign.translations == {"bg": {"Old Marla": "Баба Марла"}}
    assert [clean.campaign.maps["landing"].things[1].picture] == list(clean.pictures)
    assert clean.notes == []


def test_a_draft_stores_the_pictures_that_it_uses_and_notes_the_rest(db):
    extra = {"pictures/spare.webp": picture("blue", "WEBP"), "translations/ru.toml": 'Tod = "Жаба"'}
    data, notes = for_draft(zipped(FILES | extra))
    assert data["maps"]["landing"]["things"][1]["picture"] == f"upload-{Upload.objects.get().pk}"
    assert [note.split(": ")[1] for note in notes] == ["“Tod”.", "“pictures/spare.webp”."]


def test_an_export_is_laid_out_as_the_sample_was_by_hand():
    assert sorted(layout.write(CAMPAIGN).splitlines()) == sorted(FERRY.splitlines())


TEXTS = st.text(st.characters(categories="LNPS") | st.sampled_from("\n\t\"'\\ =#"), max_size=20)


@seeded
@given(TEXTS.filter(str.strip))
def test_any_text_stays_that_text(text):
    data = {"format": 1, "slug": "a", "name": text, "start": "a"}
    data["maps"] = {"a": {"name": text, "rows": ["@"]}}
    data["triggers"] = [{"when": {"enter": "a"}, "then": [{"say": text}]}]
    data["translations"] = {"ru": {text: text}}
    assert read_file(layout.write(read(data)).encode()).campaign == read(data)
