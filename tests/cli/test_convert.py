"""`convert`, on made-up bodies in the layouts of the real downloads."""

import cmath
import math
import shutil
from pathlib import Path

import pytest

AU, DAY, SUN_PULL = 1.495978707e11, 86400, 1.32712440041e20
TABLES = Path(__file__).parents[1] / "samples/tables"
VECTORS = (TABLES / "vectors.txt").read_text()


@pytest.fixture
def convert(orrery, simulate, tmp_path):
    """Gives the scene's text, what was said, and its bodies at the start."""
    shutil.copytree(TABLES, tmp_path, dirs_exist_ok=True)

    def run(*arguments):
        said = orrery("convert", *arguments, "--out", "scene.ini").stderr
        assert "note" not in orrery("check", "scene.ini").stderr
        return (tmp_path / "scene.ini").read_text(), said, simulate(1, 1)[0]
    return run


def from_sun(bodies, name, axes=("x", "y", "z"), unit=AU):
    body = next(body for key, body in bodies.items() if name in key)
    return [(body[axis] - bodies["Sun"][axis]) / unit for axis in axes]


def test_vectors_come_back_as_they_were(convert):
    text, _, bodies = convert("vectors.txt")
    assert from_sun(bodies, "Pebble") == pytest.approx([1.5, -0.2, 0.3], abs=1e-6)
    assert from_sun(bodies, "Pebble", ("vx", "vy", "vz"), AU / DAY) == pytest.approx([0.001, 0.014, -0.002], abs=1e-8)
    assert "date = 2030-01-01" in text and "Horizons" in text and "drawn_radius" in text and text.count("\n") < 40


def test_equatorial_vectors_are_turned_into_the_ecliptic(convert, tmp_path):
    (tmp_path / "t.txt").write_text(VECTORS.replace("Ecliptic of J2000.0", "ICRF"))
    turned = complex(-0.2, 0.3) * cmath.rect(1, -math.radians(23.4392911))
    assert from_sun(convert("t.txt")[2], "Pebble") == pytest.approx([1.5, turned.real, turned.imag], abs=1e-6)


def test_several_tables_make_one_scene_of_one_date(convert):
    _, said, bodies = convert("vectors.txt", "elements.txt", "small-bodies.csv", "minor-planets.dat")
    earlier = cmath.rect(3e11 / AU, -100 * DAY * math.sqrt(SUN_PULL / 3e11 ** 3))
    assert from_sun(bodies, "Cobble") == pytest.approx([earlier.real, earlier.imag, 0], abs=1e-5)
    assert from_sun(bodies, "Gravel") == pytest.approx([0, 2.7, 0], abs=1e-6)
    assert from_sun(bodies, "Boulder") == pytest.approx([-3, 0, 0], abs=1e-6)
    assert from_sun(bodies, "Snowball") == pytest.approx([0, 0, 0.5], abs=1e-6)
    assert "elements.txt:9: note: 'Cobble (2030 XZ)' is of another date" in said


def test_one_star_is_chosen_and_its_planets_keep_their_years(convert, orrery, simulate):
    assert "--only" in orrery("convert", "exoplanets.csv", "--out", "scene.ini", status=1).stderr
    _, said, start = convert("exoplanets.csv", "--only", "Lamp-1")
    assert list(start) == ["Lamp-1", "Lamp-1 b", "Lamp-1 c"] and "'Lamp-1 c' has no mass" in said
    later = simulate(10 * DAY, 1)[-1]
    for name, turn in ("Lamp-1 b", 1), ("Lamp-1 c", -1):
        before, after = (moment[name]["place"] - moment["Lamp-1"]["place"] for moment in (start, later))
        assert after / before == pytest.approx(turn, abs=0.01)


def test_the_default_row_is_found_when_its_flag_has_a_point(convert, tmp_path):
    (tmp_path / "t.csv").write_text((TABLES / "exoplanets.csv").read_text().replace(",1,10.0,", ",1.0,10.0,"))
    assert convert("t.csv", "--only", "Lamp-1")[2] == convert("exoplanets.csv", "--only", "Lamp-1")[2]


@pytest.mark.parametrize("encoding, ending", [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"),
                                              ("cp1252", "\r")])
def test_a_spreadsheet_is_read_however_it_was_saved(convert, tmp_path, encoding, ending):
    text = (TABLES / "spreadsheet.csv").read_text(encoding="utf-8")
    (tmp_path / "t.csv").write_bytes(text.replace("\n", ending).encode(encoding))
    bodies = convert("t.csv")[2]
    assert bodies["Ève"]["mass"] == pytest.approx(2.5 * 5.9722e24, rel=1e-4)
    assert bodies["Mote"]["place"] == pytest.approx(250000500) and bodies["Mote"]["velocity"] == pytest.approx(1900j)


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_row_of_units_counts_and_one_of_totals_does_not(convert, tmp_path, separator):
    rows = [["Name", "Distance", "Mass"], ["", "(AU)", "earth"], ["A", "1", "2"], ["Total", "1", "2"]]
    (tmp_path / "t.csv").write_text("".join(separator.join(row) + "\n" for row in rows), encoding="utf-16")
    bodies = convert("t.csv")[2]
    assert sorted(bodies) == ["A", "Sun"] and math.hypot(*from_sun(bodies, "A")) == pytest.approx(1)


@pytest.mark.parametrize("text, message", [
    (VECTORS.replace("   X     Y     Z\n   VX    VY    VZ", " R.A. DEC"), "t.txt:11: this is an observer table"),
    (VECTORS.replace("VZ=-2.000000000000000E-03", ""), "t.txt:12: a row is cut short"),
    (VECTORS.replace("Output units", "Units"), "'Output units' is missing"),
    ("name,x,y\nA,1,2\n", "t.txt:2: x: the unit is missing"),
    ("name,a (AU),e\nA,1,0\nB,far,0\n", "t.txt:3: a (AU):"),
    ("name,a (AU),e\nA,1,5,0\n", "t.txt:2: 0: this row has more cells"),
    ("Dear colleague,\n", "this is no table")])
def test_what_cannot_be_known_is_refused_and_nothing_is_lost(orrery, tmp_path, text, message):
    (tmp_path / "t.txt").write_text(text)
    (tmp_path / "scene.ini").write_text("earlier")
    assert message in orrery("convert", "t.txt", "--out", "scene.ini", status=1).stderr
    assert (tmp_path / "scene.ini").read_text() == "earlier"


def test_a_table_is_never_overwritten(orrery, tmp_path):
    (tmp_path / "t.txt").write_text(VECTORS)
    assert "would replace" in orrery("convert", "t.txt", "--out", "./t.txt", status=1).stderr
    assert (tmp_path / "t.txt").read_text() == VECTORS


@pytest.mark.parametrize("table", sorted(TABLES.iterdir()), ids=lambda path: path.name)
def test_a_table_in_a_content_folder_is_told_what_to_do(orrery, tmp_path, table):
    shutil.copy(table, tmp_path)
    (tmp_path / "mine.ini").write_text("[body Sun]\n")
    done = orrery("check", ".")
    assert any(table.name in line and "orrery convert" in line for line in (done.stdout + done.stderr).splitlines())
