"""A zip on a stick imports as its folder would, and can do nothing that a folder could not."""

import io
import os
import struct
import zipfile

import pytest

from test_data import files_in
from test_store import Kiosk, titled


@pytest.fixture
def kiosk(orrery, tmp_path):
    return Kiosk(orrery, tmp_path)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def inside(folder, files):
    return {f"{folder}{name}": content for name, content in files.items()}


def patched(packed, offset, layout, value):
    """With a field of the last entry changed, in both of its headers."""
    changed = bytearray(packed)
    struct.pack_into(layout, changed, packed.rindex(b"PK\1\2") + offset + 2, value)
    struct.pack_into(layout, changed, packed.rindex(b"PK\3\4") + offset, value)
    return bytes(changed)


NEW, OLD = titled("new"), titled("old")
LINK = zipfile.ZipInfo("scenes/link.ini")
LINK.external_attr = 0o120777 << 16


@pytest.mark.parametrize("stick", [
    {"orrery.zip": zipped(NEW)},
    {"Orrery (2).ZIP": zipped(NEW, zipfile.ZIP_STORED), "holiday.zip": zipped(OLD)},
    {"moons.zip": zipped(inside("My moons/", NEW) | {"__MACOSX/My moons/._new.ini": "\0"})},
    {"orrery.zip": zipped(inside("orrery/", NEW)), **inside("orrery-export/", OLD)},
    {"orrery.zip": zipped({".\\scenes\\new.ini": NEW["scenes/new.ini"], "./": ""})},
    {"orrery (1).zip": zipped(OLD), **inside("orrery (1)/", NEW)},
    {"orrery.zip": zipped(OLD), **inside("orrery/", NEW)},
])
def test_the_content_is_found_however_it_was_zipped_or_unpacked(kiosk, stick):
    kiosk.take(stick)
    assert [line.split()[0] for line in kiosk.titles()] == ["new"]
    assert not (kiosk.data / ".unpacked").exists()


def test_names_in_the_code_page_of_windows_keep_their_letters(kiosk):
    kiosk.take({"orrery.zip": zipped(titled("S~o-J`rg")).replace(b"S~o-J`rg.ini", "São-Jörg.ini".encode("cp850"))})
    assert (kiosk.data / "content/scenes/São-Jörg.ini").exists()


@pytest.mark.parametrize("packed, cause", [
    (zipped(NEW | {"../../escaped.ini": ""}), "orrery.zip/../../escaped.ini: this name leads outside"),
    (zipped(NEW | {"scenes\\..\\..\\escaped.ini": ""}), "leads outside"),
    (zipped(NEW | {"/escaped.ini": ""}), "leads outside"),
    (zipped(NEW | {"C:escaped.ini": ""}), "leads outside"),
    (zipped(NEW | {LINK: "../../escaped.ini"}), "link.ini: this is a link"),
    (zipped(NEW | {"scenes//new.ini": ""}), "two entries of this name"),
    (zipped(NEW | {"a\nb": ""}), "unreadable"),
    (zipped(NEW | {"pictures/" + "a/" * 9 + "b.png": ""}), "nested too deeply"),
    (zipped({f"scenes/{number}": "" for number in range(4097)}), "too many files: the limit is 4096"),
    (patched(zipped(NEW), 22, "<I", 257 << 20), "too large: the limit is 256 MB"),
    (patched(zipped({"scenes/bomb.ini": b"\n" * (1 << 20)}), 22, "<I", 10), "bomb.ini: the zip is damaged"),
    (patched(zipped(NEW), 22, "<I", 1000), "new.ini: the zip is damaged"),
    (patched(zipped(NEW), 6, "<H", 1), "has a password"),
    (zipped(NEW, zipfile.ZIP_LZMA), "unusual way"),
    (zipped(NEW)[:-30], "orrery.zip: the zip is damaged"),
    (zipped({"scenes/new.ini": "[scene]\nveiw = 1 AU\n"}), "stick/orrery.zip/scenes/new.ini:2: unknown key"),
    (zipped({"letter.docx": ""}), "stick/orrery.zip: there are no scenes"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_a_bad_zip_is_named_and_changes_nothing(kiosk, orrery, tmp_path, packed, cause):
    kiosk.take(OLD)
    before = files_in(kiosk.data)
    assert cause in kiosk.take({"orrery.zip": packed}, status=1)
    (tmp_path / "temporary").mkdir()
    assert cause in orrery("check", "stick/orrery.zip", status=1, env={**os.environ, "TMPDIR": "temporary"}).stderr
    assert files_in(kiosk.data) == before
    assert not [*tmp_path.rglob("escaped.ini"), *tmp_path.glob("temporary/*")]


def test_two_downloads_are_not_guessed_between(kiosk):
    said = kiosk.take({"orrery.zip": zipped(OLD), "orrery (1).zip": zipped(NEW)}, status=1)
    assert "orrery.zip: both this and 'orrery (1).zip' could be meant" in said


def test_what_a_zip_has_besides_content_is_named(kiosk):
    said = kiosk.take({"orrery.zip": zipped(NEW | {"notes.docx": ""}), "other.txt": ""})
    assert "stick/orrery.zip/notes.docx: note: passed over" in said
    assert "stick/other.txt: note: passed over: the content is taken from orrery.zip" in said
