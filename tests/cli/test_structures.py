"""Structures against closed forms, through `orrery simulate`, with the default view and pace, in both engines."""

import csv
import io
import math

import pytest

G = 9.81
FIELD = f"[scene]\ngravity = {G} m/s2\n"
UNITS = {"x": "m", "y": "m", "vx": "m/s", "vy": "m/s", "mass": "kg", "radius": "m", "stiffness": "N", "length": "m",
         "bending": "N*m", "bending_damping": "N*m*s", "density": "kg/m", "stall_force": "N", "top_speed": "m/s",
         "inertia": "kg*m2", "contact_stiffness": "N/m", "rim_speed": "m/s"}
DAMPING_UNITS = {"material": "N*s", "joint": "kg/s", "wheel": "N*m*s"}


def section(kind, name, **keys):
    units = {**UNITS, "damping": DAMPING_UNITS.get(kind)}
    return f"[{kind} {name}]\n" + "".join(f"{key.rstrip('_')} = {value} {units.get(key, '')}\n"
                                          for key, value in keys.items())


def bar(first, second, material="m", **keys):
    return section("bar", f"{first}-{second}", from_=first, to=second, material=material, **keys)


def chain(places, fixed=1, name="j", material="m", **keys):
    """Joints NAME0, NAME1, ... in a row, of which the first few are fixed."""
    joints = "".join(section("joint", f"{name}{n}", x=x, y=y, fixed="yes" if n < fixed else "no", **keys)
                     for n, (x, y) in enumerate(places))
    return joints + "".join(bar(f"{name}{n}", f"{name}{n + 1}", material) for n in range(len(places) - 1))


def floor(start=(-100, 0), end=(100, 0), **keys):
    return section("material", "floor", **keys) + chain([start, end], fixed=2, name="f", material="floor")


@pytest.fixture(params=["fixed", "float"])
def simulate(request, orrery, tmp_path):
    """Gives each name's rows."""
    def run(text, seconds, every=None):
        (tmp_path / "s.ini").write_text(text)
        output = orrery("simulate", "s.ini", "--for", f"{seconds}s", "--every", f"{every or seconds}s",
                        "--engine", request.param).stdout
        rows = {}
        for row in csv.DictReader(io.StringIO(output)):
            rows.setdefault(row.pop("name"), []).append({key: float(value) for key, value in row.items()})
        return rows
    return run


def close(expected, share=0.005):
    return pytest.approx(expected, rel=share, abs=0)


def period_of(rows, key, middle=0):
    rises = [a["t"] + (b["t"] - a["t"]) * (middle - a[key]) / (b[key] - a[key])
             for a, b in zip(rows, rows[1:]) if a[key] < middle <= b[key]]
    return (rises[-1] - rises[0]) / (len(rises) - 1)


@pytest.mark.parametrize("links, length, stiffness, damping, density", [
    (1, 1, 2e4, 100, 2), (10, 10, 2e4, 500, 2), (4, 0.004, 1e-3, 2e-6, 1e-4), (3, 3000, 1e10, 6e9, 1e3),
    (2, 1, 2e7, 2e3, 0.8), (2, 1, 2, 3, 2)])
def test_a_hanging_chain_stretches(simulate, links, length, stiffness, damping, density):
    text = FIELD + section("material", "m", stiffness=stiffness, damping=damping, density=density)
    settled = 20 * max(density * length ** 2 / damping, damping / stiffness)
    rows = simulate(text + chain([(0, -length * n / links) for n in range(links + 1)]), settled)
    assert -rows[f"j{links}"][-1]["y"] - length == close(density * G * length ** 2 / (2 * stiffness))


@pytest.mark.parametrize("links, bending", [(1, 2e3), (5, 1e5)])
def test_a_cantilever_sags(simulate, links, bending):
    text = FIELD + section("material", "m", stiffness=1e6, damping=100, bending=bending, bending_damping=bending / 100,
                           density=2)
    rows = simulate(text + chain([(n - 1, 0) for n in range(links + 2)], fixed=2), 3)
    sag = sum(2 * G * arm ** 2 / 2 / bending * arm for arm in range(1, links + 1))
    assert -rows[f"j{links + 1}"][-1]["y"] == close(sag)


def test_a_hinge_carries_no_moment(simulate):
    text = FIELD + section("material", "m", stiffness=1e5, damping=100, bending=1e4)
    text += chain([(-1, 0), (0, 0)], fixed=2) + section("joint", "end", x=1, damping=2)
    text += bar("j1", "end", hinged="from")
    assert simulate(text, 8)["end"][-1]["y"] == close(-1)


@pytest.mark.parametrize("length, degrees, slowing", [(1, 5, 1.000476), (0.1, 90, 1.180341), (30, 20, 1.007669)])
def test_a_pendulum_has_its_period_and_keeps_its_swing(simulate, length, degrees, slowing):
    x, y = length * math.sin(math.radians(degrees)), -length * math.cos(math.radians(degrees))
    period = 2 * math.pi * math.sqrt(length / G) * slowing
    text = FIELD + section("material", "m", stiffness=2e4 * length, damping=10 * length) + chain([(0, 0), (x, y)])
    rows = simulate(text, 10 * period, period / 100)["j1"]
    assert period_of(rows, "x") == close(period, 0.001)
    assert max(row["x"] for row in rows[-100:]) == close(x)


@pytest.mark.parametrize("stiffness, damping", [(100, 1), (2e4, 10), (2e4, 0)])
def test_a_damped_swing_decays(simulate, stiffness, damping):
    text = section("material", "m", stiffness=stiffness, damping=damping, density=2)
    text += section("joint", "a", fixed="yes") + section("joint", "b", x=1, vx=0.1) + bar("a", "b")
    rate = damping / 2
    turning = math.sqrt(stiffness - rate ** 2)
    for row in simulate(text, 1, 0.05)["b"]:
        envelope = 0.1 / turning * math.exp(-rate * row["t"])
        assert row["x"] - 1 == pytest.approx(envelope * math.sin(turning * row["t"]), abs=0.015 * envelope)


def test_a_bending_swing_decays(simulate):
    text = section("material", "m", stiffness=1e5, bending=400, bending_damping=2, density=2)
    text += chain([(-1, 0), (0, 0)], fixed=2) + section("joint", "b", x=1, vy=0.1) + bar("j1", "b")
    for row in simulate(text, 2, 0.1)["b"]:
        envelope = 0.1 / math.sqrt(399) * math.exp(-row["t"])
        assert row["y"] == pytest.approx(envelope * math.sin(math.sqrt(399) * row["t"]), abs=0.01 * envelope)


@pytest.mark.parametrize("inertia, friction, share", [(0, 1, 2 / 3), (0.5, 1, 1 / 2), (0, 0, 1),
                                                      (0, 0.1, 1 - 0.1 * 0.8 / 0.6)])
def test_a_wheel_rolls_or_slides_down_a_slope(simulate, inertia, friction, share):
    text = FIELD + floor((-8, 6), (80, -60), friction=friction)
    wheel = simulate(text + section("wheel", "w", x=0.3, y=0.4, radius=0.5, mass=2, inertia=inertia), 3)["w"][-1]
    assert math.hypot(wheel["vx"], wheel["vy"]) == close(G * 0.6 * share * 3)
    assert math.hypot(wheel["x"] - 0.3, wheel["y"] - 0.4) == close(G * 0.6 * share * 4.5)


def cart(stall_force, throttle=1):
    text = section("material", "m", stiffness=1e5, damping=200, density=10) + chain([(-1, 0.3), (1, 0.3)], fixed=0)
    for name, along in ("rear", 0), ("front", 1):
        text += section("wheel", name, bar="j0-j1", along=along, radius=0.3, mass=4)
    return text + section("motor", "engine", wheel="rear", stall_force=stall_force, top_speed=3, throttle=throttle)


@pytest.mark.parametrize("throttle", [1, -0.5])
def test_a_motor_nears_its_top_speed(simulate, throttle):
    for row in simulate(FIELD + floor() + cart(48, throttle), 16, 2)["front"][1:]:
        assert row["vx"] == close(3 * throttle * (1 - math.exp(-row["t"] / 2)))


def test_a_motor_in_space_turns_its_bar_the_other_way(simulate):
    rows = simulate(cart(48), 2)
    swing = math.hypot(rows["j1"][-1]["vx"], rows["j1"][-1]["vy"])
    assert rows["j1"][-1]["y"] > 0.3 and swing == close(10 * 0.18 / (28 + 0.18))


def test_a_soft_floor_yields_to_a_wheel(simulate):
    text = FIELD + floor(contact_stiffness=5000) + section("wheel", "w", y=0.5, radius=0.5, mass=3)
    assert 0.5 - simulate(text, 3)["w"][-1]["y"] == close(3 * G / 5000)


def test_a_free_structure_keeps_its_momentum_through_a_collision(simulate):
    text = section("material", "m", stiffness=5000, damping=5, bending=300, bending_damping=1, density=3)
    text += chain([(0, 0), (1, 0.2), (2, 0), (3, 0.5)], fixed=0, vx=0.5) + bar("j0", "j2")
    text += section("wheel", "w", x=2.9, y=2, vy=-3, radius=0.2, mass=5, rim_speed=2)
    rows = simulate(text, 10)
    assert rows["j3"][-1]["vy"] != 0
    for key in "vx", "vy":
        before, after = (sum(row[when]["mass"] * row[when][key] for row in rows.values()) for when in (0, -1))
        assert after == close(before, 1e-6)


def test_a_long_fall_stays_in_range(simulate):
    rows = simulate(FIELD + section("material", "m") + chain([(0, 0), (1, 0)], fixed=0) + "[joint a]\nfixed = yes", 100)
    assert rows["j1"][-1]["y"] == close(-G * 100 ** 2 / 2, 1e-6) and rows["j1"][-1]["x"] == close(1, 1e-6)


def test_a_bar_breaks_past_its_strain_and_not_before(simulate):
    def hang(limit):
        text = FIELD + section("material", "m", stiffness=981, damping=100, density=2, breaking_strain=limit)
        return simulate(text + chain([(0, 0), (0, -1)]), 2)
    assert hang(0.0105)["j1"][-1]["y"] == close(-1.01)
    assert min(rows[-1]["y"] for rows in hang(0.0095).values()) < -5


def test_tides_swing_and_stretch_a_dumbbell_in_orbit(simulate):
    distance, mass, half = 7e6, 5.9722e24, 500
    rate = math.sqrt(6.6743e-11 * mass / distance ** 3)
    text = section("body", "Earth", mass=mass, radius=6.371e6) + section("material", "m", stiffness=1e3, damping=2e4)
    for name, side in ("a", -1), ("b", 1):
        x, y = distance + side * half * math.cos(0.05), side * half * math.sin(0.05)
        text += section("joint", name, x=x, y=y, vx=-rate * y, vy=rate * x)
    rows = simulate(text + bar("a", "b"), 12000, 50)
    swings = [{"t": a["t"], "angle": (a["x"] * b["y"] - a["y"] * b["x"])} for a, b in zip(rows["a"], rows["b"])]
    assert period_of(swings, "angle") == close(2 * math.pi / rate / math.sqrt(3))
    lengths = [math.hypot(a["x"] - b["x"], a["y"] - b["y"]) for a, b in zip(rows["a"], rows["b"])][20:]
    assert sum(lengths) / len(lengths) / (2 * half) - 1 == close(3 * rate ** 2 * half * half / 1e3, 0.02)


def test_a_wheel_comes_to_rest_on_a_moving_body(simulate):
    text = "[scene]\nG = 1\npace = 1 s\n" + section("body", "rock", mass=1000, radius=10, vx=2)
    wheel = simulate(text + section("wheel", "w", y=14, vx=2, radius=1, mass=1), 5)["w"][-1]
    assert (wheel["x"], wheel["y"]) == (close(10), close(11))


def test_compare_sees_the_engines_part_a_little(orrery, tmp_path):
    (tmp_path / "s.ini").write_text(FIELD + section("material", "m") + chain([(0, 0), (1, 0)]))
    rows = [line.split() for line in orrery("compare", "s.ini", "--for", "2s").stdout.splitlines()]
    assert 0 < next(float(row[-1]) for row in rows if row[:1] == ["2"]) < 1e-6


def test_check_notes_a_softened_material_without_failing(orrery, tmp_path):
    for stiffness, expected in (2e4, False), (2e12, True):
        (tmp_path / "s.ini").write_text(section("material", "m", stiffness=stiffness) + chain([(0, 0), (1, 0)]))
        note = orrery("check", "s.ini").stderr
        assert (note.startswith("s.ini:1: note: the material 'm'") and "softens" in note) == expected


@pytest.mark.parametrize("text, line, words", [
    ("[joint a]\n[bar b]\nfrom = a\n", 2, "needs the key 'to'"),
    ("[joint a]\n[bar b]\nfrom = a\nto = a\n", 4, "two different joints"),
    ("[joint a]\n[joint c]\n[bar b]\nfrom = a\nto = c\n", 5, "at the same place"),
    ("[joint a]\n[bar b]\nfrom = a\nto = aa\n", 4, "there is no [joint aa]"),
    ("[material m]\ndensity = 0\n" + chain([(0, 0), (1, 0)]), 13, "has no mass"),
    ("[wheel w]\nmass = 1 kg\n", 1, "needs the key 'radius'"),
    ("[wheel w]\nmass = 1 kg\nradius = 1 m\nalong = 1\n", 4, "needs a 'bar'"),
    ("[joint a]\n[joint b]\n[triangle t]\nfirst = a\nsecond = b\nthird = a\n", 6, "three different corners"),
    ("[joint a]\n[triangle t]\nfirst = a\n", 2, "the joint 'second' or the bar 'second_bar'"),
    ("[body a]\nmass = 1 kg\n[joint A]\n", 3, "duplicate name"),
])
def test_a_faulty_structure_gets_its_line(orrery, tmp_path, text, line, words):
    (tmp_path / "s.ini").write_text(text)
    message = orrery("simulate", "s.ini", "--for", "1s", status=1).stderr
    assert f"s.ini:{line}: " in message and words in message
