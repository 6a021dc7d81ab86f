"""Power cuts, unplugs and nights, over and over, on the virt image. `make soak-boards` runs these; $ROUNDS says how
many."""

import os
import random

import pytest

from panel import Panel, move, press
from staff import PIN, Staff
from test_sound import plug_speaker

ROUNDS = int(os.environ.get("ROUNDS", 2))
SEED = int(os.environ.get("SOAK_SEED", 1))
ROUNDS_FOR_A_CARD = 25
NIGHTS = ROUNDS // 5
CONNECTOR = "/sys/class/drm/card*-Virtual-1/status"

# malloc grows and trims its heap in steps of 128 kB.
HEAP_SLACK_KILOBYTES = 256

# A few more than a save takes, so that some cuts come just after its confirmation.
MOST_WRITES_BEFORE_A_CUT = 12


def saved_scenes(machine):
    """Each file's text, by its path."""
    text = machine.run("find /var/lib/orrery -name '*.ini' -exec sh -c 'echo \"@@$1\"; cat \"$1\"' - {} ';'")
    return dict(part.partition("\n")[::2] for part in text.split("@@")[1:])


def writes(machine):
    (card,) = (disk for disk in machine.control("query-blockstats") if disk["device"] == "virtio0")
    return card["stats"]["wr_operations"]


def cut_during_a_save(machine, name, chance):
    """Gives whether the exhibit had confirmed the save."""
    staff = Staff(machine, Panel(machine))
    machine.wait_for(touch=1)
    staff.enter().press("editor").on("editor").press("file").on("file").press("save_as").on("keyboard")
    # A card this slow leaves time to cut between any two of its writes.
    machine.control("block_set_io_throttle", device="virtio0", bps=0, bps_rd=0, bps_wr=0, iops=0, iops_rd=0, iops_wr=3)
    staff.press(*name)
    last = writes(machine) + chance.randint(1, MOST_WRITES_BEFORE_A_CUT)
    staff.press("ok")
    moment = machine.until(lambda: writes(machine) >= last or (machine.peek()["staff"] == "editor" and "confirmed"),
                           "the moment to cut")
    machine.power_cut()
    return moment == "confirmed"


@pytest.mark.parametrize("first", range(0, ROUNDS, ROUNDS_FOR_A_CARD))
def test_power_cuts_while_it_writes(boot, new_card, first):
    chance, card = random.Random(SEED * 1000 + first), new_card(pin=PIN, mode="800x480")
    rounds = range(first, min(first + ROUNDS_FOR_A_CARD, ROUNDS))
    machine, known, confirmations = boot(card=card), {}, 0
    for number in rounds:
        confirmed = cut_during_a_save(machine, f"s{number}", chance)
        machine = boot(card=card)
        machine.wait_for_exhibit(notice="")
        assert "e2fsck" not in machine.log()
        found = saved_scenes(machine)
        new = [text for path, text in found.items() if path not in known]
        assert known.items() <= found.items()
        assert confirmed <= len(new) <= 1 and all("[body Sun]" in text and text.endswith("\n") for text in new)
        known, confirmations = found, confirmations + confirmed
    print(f"{len(rounds)} cuts: {confirmations} after the confirmation; {len(known)} saves were there afterwards")


def holdings(machine, pid):
    """Descriptors and threads together, and kilobytes of data."""
    return (int(machine.run(f"ls -d /proc/{pid}/fd/* /proc/{pid}/task/* | wc -l")),
            int(machine.run(f"grep VmData /proc/{pid}/status").split()[1]))


def assert_steady(what, held):
    handles, kilobytes = zip(*held)
    print(f"{len(held)} {what}: {set(handles)} descriptors and threads; {kilobytes[0]} to {kilobytes[-1]} kB of data")
    assert len(set(handles)) == 1 and kilobytes[-1] - kilobytes[0] <= HEAP_SLACK_KILOBYTES


@pytest.mark.skipif(not NIGHTS, reason="too few rounds")
def test_nights_with_a_speaker_that_comes_and_goes(boot, new_card):
    chance = random.Random(SEED)
    machine = boot(card=new_card(idle_sleep="10 s", mode="800x480"), options=["-audiodev", "none,id=ear"])
    panel = Panel(machine)
    pid, held = machine.wait_for_exhibit(touch=1)["pid"], []
    for _ in range(NIGHTS):
        panel.tap((0.3, 0.45), 0.08)
        machine.wait_for_exhibit(asleep=0, pid=pid)
        plug_speaker(machine)
        panel.tap((0.3, 0.45), 0.08)
        if chance.random() < 0.5:
            machine.wait_for(asleep=1, pid=pid)
        machine.control("device_del", id="speaker")
        machine.wait_for(asleep=1, sound="none", pid=pid, trouble="")
        held.append(holdings(machine, pid))
    assert_steady("nights", held)


def test_unplugs_of_display_and_touch(boot):
    chance, machine = random.Random(SEED), boot()
    pid, held = machine.wait_for_exhibit()["pid"], []
    for number in range(ROUNDS):
        panel = Panel(machine)
        machine.wait_for(touch=1)
        panel.play([(0, press(0, (0.3, 0.4))), (chance.uniform(0.01, 0.4), move(0, (0.35, 0.4)))])
        machine.wait_for(contacts=number + 1)
        steps = [(panel.unplug, {"touch": 0}),
                 (lambda: machine.run(f"echo off | tee {CONNECTOR}"), {"display": "none"})]
        for unplug, outcome in chance.sample(steps, 2):
            unplug()
            machine.wait_for(pid=pid, **outcome)
        machine.run(f"echo detect | tee {CONNECTOR}")
        machine.wait_for_exhibit(pid=pid, touch=0)
        assert list(machine.bodies()) == ["Sun"] and len(machine.screen().getcolors(256)) > 30
        held.append(holdings(machine, pid))
    assert_steady("unplugs", held)
