"""Staff make and update exhibits by touch, on a real kernel."""

import csv
import io
import re
import zipfile

import pytest

from archive import output
from panel import Panel
from staff import KEY_SWITCH, PIN, Staff
from sticks import exfat_stick, fat_stick, on_stick

ASTRONOMICAL_UNIT = 149597870700


@pytest.mark.long
def test_a_scene_edited_and_saved_by_touch_survives_a_power_cut(boot, new_card):
    card = new_card(pin=PIN, scenes="", mode="800x480")
    machine = boot(card=card)
    panel = Panel(machine)
    machine.wait_for_exhibit(touch=1)
    staff = Staff(machine, panel).enter().press("editor").on("editor").press("add").on("sprites")
    staff.press("mars").on("editor").tap((0.7, 0.45), (0.7, 0.45), (0.7, 0.45)).on("values")
    staff.press("x")
    machine.until(lambda: "button.AU" in staff.on("values").status, "the units of length")
    staff.press(*"1.25", "AU", "close").on("editor").begin_saving_as("red").on("editor")
    edited = machine.bodies()
    machine.power_cut()
    assert edited["Mars"]["x"] == 1.25 * ASTRONOMICAL_UNIT

    machine = boot(card=card)
    panel = Panel(machine, more_keys=[KEY_SWITCH])
    machine.wait_for(touch=1, notice="")
    staff = Staff(machine, panel).turn_key(True).press("editor").on("editor")
    staff.press("file").on("file").press("open").on("open")
    while "button.red" not in staff.status:
        before = staff.status
        staff.press("next")
        machine.until(lambda: staff.on("open").status.keys() != before.keys(), "the next page of scenes")
    staff.press("red").on("editor")
    assert machine.bodies() == edited


def test_a_stick_updates_the_exhibit_only_through_staff_mode_and_takes_the_report_away(boot, new_card, tmp_path):
    stick = fat_stick(tmp_path)
    with zipfile.ZipFile(tmp_path / "orrery.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("Pair.ini.txt", "[body Earth]\r\n[body Moon]\r\norbits = Earth\r\n")
        archive.writestr("scenes/J`rg.ini", "[body Sun]\r\n")
        archive.writestr("orrery.ini", "scene = pair\r\nscenes = pair, jörg\r\n")
    # As Windows names a file in a zip, which takes another of iconv's modules on the board.
    packed = (tmp_path / "orrery.zip").read_bytes()
    (tmp_path / "orrery.zip").write_bytes(packed.replace(b"J`rg.ini", "Jörg.ini".encode("cp850")))
    output("mcopy", "-i", on_stick(stick), tmp_path / "orrery.zip", "::")
    machine = boot(card=new_card(mode="800x480"))
    panel = Panel(machine, more_keys=[KEY_SWITCH])
    first = machine.wait_for(touch=1)
    machine.plug_stick(stick)
    staff = Staff(machine, panel).turn_key(True)
    machine.until(lambda: "/media/stick" in machine.run("cat /proc/mounts"), "the stick")
    staff.press("stick").on("stick")
    assert staff.status["scene"] == "sky" and not machine.run("find /var/lib/orrery -iname '*.ini*'").strip()

    assert staff.press("import").on("result").status["scene"] == "pair"
    staff.press("close").on("stick").press("export").on("result")
    machine.unplug_stick()
    staff.turn_key(False)
    assert machine.wait_for_exhibit(scene="pair")["pid"] == first["pid"]
    assert machine.bodies().keys() == {"Earth", "Moon"}
    report = output("mtype", "-i", on_stick(stick), "::orrery-export/usage.csv")
    assert sum(int(row["uptime_seconds"]) for row in csv.DictReader(io.StringIO(report))) >= 2
    assert "display" in output("mtype", "-i", on_stick(stick), "::orrery-export/log")


@pytest.mark.long
def test_an_update_from_exfat(boot, new_card, tmp_path):
    stick = exfat_stick(tmp_path)
    machine = boot(card=new_card(mode="800x480"))
    panel = Panel(machine, more_keys=[KEY_SWITCH])
    machine.wait_for(touch=1)

    def plug():
        machine.plug_stick(stick)
        machine.until(lambda: "/media/stick exfat" in machine.run("cat /proc/mounts"), "the stick")

    def unplug():
        machine.unplug_stick()
        machine.until(lambda: machine.attempt("test -e /media/stick")[0], "the stick to go")

    # Only the guest can write to exFAT.
    plug()
    machine.run("mkdir /media/stick/Scenes")
    machine.write("/media/stick/Scenes/Pair.INI", "[body Earth]\n[body Moon]\norbits = Earth\n")
    machine.write("/media/stick/Orrery.ini", "scene = pair\nscenes = pair\n")
    machine.run("sync")
    unplug()

    plug()
    staff = Staff(machine, panel).turn_key(True).press("stick").on("stick")
    assert staff.press("import").on("result").status["scene"] == "pair"
    staff.press("close").on("stick").press("export").on("result")
    unplug()
    plug()
    assert "uptime_seconds" in machine.run("cat /media/stick/orrery-export/usage.csv")
    assert "display: showing" in machine.run("cat /media/stick/orrery-export/log")


@pytest.mark.long
def test_the_status_page_has_a_pis_frame_rate_and_temperature(boot, new_card):
    machine = boot("raspi3b", new_card("raspi3b"))
    panel = Panel(machine, more_keys=[KEY_SWITCH])
    machine.wait_for(touch=1)
    panel.tap((0.36, 0.2), 0.08)
    machine.wait_for(frame_rate=lambda rate: 55 <= rate <= 60)
    status = Staff(machine, panel).turn_key(True).press("status").on("status").status
    # QEMU's sensor always reads 25 degrees.
    assert status["degrees"] in (24, 25)


@pytest.mark.long
def test_the_self_test_times_real_frames(boot, new_card):
    machine = boot(card=new_card(pin=PIN))
    staff = Staff(machine, Panel(machine))
    machine.wait_for_exhibit(touch=1)
    staff.enter().press("self_test").on("result")
    laps = re.findall(r"self-test at 800x480: .*: (\d+) frames a second at (\d+)% speed; (\S+) ms", machine.log())
    assert len(laps) == 5
    for frames, speed, work in laps:
        assert 0 < int(frames) <= 61 and 0 < int(speed) <= 101 and 0 < float(work) <= 1000 / (int(frames) - 0.5)
