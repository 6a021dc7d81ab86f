"""The system around the exhibit: its start, its user, its partitions and USB sticks."""

import pytest

from archive import output
from disk import DATA_START, FAT_START, MEBIBYTE
from machine import Card
from sticks import exfat_stick, fat_stick, on_stick


def as_exhibit(machine, command):
    return machine.attempt(f"start-stop-daemon -S -c orrery -p /none -x /bin/sh -- -c '{command}'")[0] == 0


def test_a_fresh_card_starts_the_tour_unprivileged_and_alone(boot, tmp_path):
    card = Card("virt", tmp_path)
    card.write("scenes/._first-orbit.ini", b"\0\5\26\7\0\2\0\0Mac OS X")
    machine = boot(card=card, options=["-device", "usb-tablet"])
    status = machine.wait_for_exhibit(touch=1, notice="")
    assert len(machine.screen().getcolors(256)) > 50

    process = dict(line.split(":", 1) for line in machine.run(f"cat /proc/{status['pid']}/status").splitlines())
    assert process["Uid"].split() == ["100"] * 4 and int(process["CapEff"], 16) == 0
    assert "vfp" not in machine.run("cat /proc/cpuinfo")
    assert machine.run("ls /sys/class/net").split() == ["lo"]
    assert "frame buffer" not in machine.run("cat /sys/class/vtconsole/*/name")
    assert "/media/card vfat ro," in machine.run("cat /proc/mounts")
    assert not as_exhibit(machine, "touch /etc/orrery.ini")

    machine.run("{ seq 1100; echo last; } >/run/log-pipe")
    machine.wait_for_log("last")
    assert 500 < int(machine.run("cat /run/orrery/log* | wc -l")) <= 1000


def test_a_damaged_data_partition_is_repaired_and_then_survives_a_power_cut(boot, new_card):
    card = new_card()
    card.overwrite(DATA_START + 4096, bytes(4096))
    machine = boot(card=card)
    machine.wait_for_exhibit()
    assert "FILE SYSTEM WAS MODIFIED" in machine.log()
    assert as_exhibit(machine, "echo kept >/var/lib/orrery/note && sync")
    machine.power_cut()
    machine = boot(card=machine.card)
    machine.wait_for_exhibit(notice=lambda notice: "card" not in notice)
    assert machine.run("cat /var/lib/orrery/note") == "kept\n"


def test_broken_settings_and_scenes_are_passed_over_with_a_notice(boot, new_card):
    card = new_card(rotation="sideways")
    card.write("scenes/broken.ini", "[body Sun]\nmass = heavy\n")
    machine = boot(card=card)
    machine.wait_for_exhibit(scene="sky", notice=lambda notice: notice.startswith("Skipped broken.ini:2: "))
    assert "/media/card/orrery.ini:6: " in machine.log()


@pytest.mark.parametrize("start, notice, scene", [(FAT_START, "cannot be read", "first-orbit"),
                                                  (DATA_START, "nothing can be saved", "sky")])
def test_it_runs_without_either_partition(boot, new_card, start, notice, scene):
    card = new_card()
    machine = boot(card=card, after_firmware=lambda: card.overwrite(start, bytes(MEBIBYTE)))
    machine.wait_for_exhibit(scene=scene, notice=lambda text: notice in text)


@pytest.mark.long
def test_fat_and_exfat_sticks_are_mounted_for_the_exhibit(boot, tmp_path):
    fat, exfat = fat_stick(tmp_path), exfat_stick(tmp_path)
    machine = boot()
    machine.wait_for_exhibit()
    for stick, kind in ((fat, "vfat"), (exfat, "exfat")):
        machine.plug_stick(stick)
        machine.until(lambda: f"/media/stick {kind} rw" in machine.run("cat /proc/mounts"), f"the {kind} stick")
        assert as_exhibit(machine, "echo usage >/media/stick/Zähler.csv && sync")
        machine.unplug_stick()
        machine.until(lambda: machine.attempt("test -e /media/stick")[0], "the stick to go")
    assert output("mtype", "-i", on_stick(fat), "::Zähler.csv") == "usage\n"
