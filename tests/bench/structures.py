"""structures.py COUNT...: the cost of the rover scene's physics, beside Chipmunk2D at its cheapest faithful setting.

COUNT is the command that counts an armel program's instructions.
"""

import subprocess
import sys
from itertools import product

TOLERANCE = 0.1
SETTINGS = list(product((1, 2, 3, 4, 5, 6, 8, 12, 16), (1, 2, 3, 4, 6, 10)))
CANDIDATES = 3


def run(*command):
    return subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False)


def native(model, steps=0, iterations=0, repeats=0):
    """The way, the sag and the seconds. A model that has blown up may have ended its program."""
    lines = run("build/bench/structures", model, steps, iterations, repeats).stdout.splitlines()
    return [float(word) for word in lines[-1].split()] if lines and lines[-1][0] in "-0123456789" else [0, 0, 0]


def instructions(count, model, steps=0, iterations=0):
    marks = run(*count, "build/armel/bench/structures", model, steps, iterations, 0).stderr.splitlines()
    totals = [int(line.split()[2]) for line in marks if line.startswith("mark ")]
    return (sum(totals[1::2]) - sum(totals[::2])) / len(totals[::2])


def is_near(values, reference):
    return all(abs(value / wanted - 1) <= TOLERANCE for value, wanted in zip(values, reference))


def cheapest(count, model, reference):
    """Of the settings whose way and sag are near the reference's, the one with the fewest instructions."""
    faithful = [setting for setting in SETTINGS if is_near(native(model, *setting), reference)]
    faithful.sort(key=lambda setting: native(model, *setting, 3)[2])
    return min((instructions(count, model, *setting), setting) for setting in faithful[:CANDIDATES])


def show(title, cost, own_cost, model, *setting):
    way, sag, seconds = native(model, *setting, repeats=15)
    print(f"{title:<58}{way:7.2f}{sag:7.3f}{seconds * 1e6:10.1f}{cost:12,.0f}{cost / own_cost:7.1f}", flush=True)


def main(*count):
    print(f"The rover crosses its bridge on Mars for 6 s; the mean cost of a tick. Chipmunk2D gets the fewest steps\n"
          f"and iterations that keep the rover's way and the bridge's sag within {TOLERANCE:.0%} of Orrery's.\n\n"
          f"{'':<58}{'way m':>7}{'sag m':>7}{'native us':>10}{'ARMv5TE':>12}{'ratio':>7}")
    own_cost = instructions(count, "fixed")
    show("Orrery, fixed", own_cost, own_cost, "fixed")
    show("Orrery, float", instructions(count, "float"), own_cost, "float")
    for model, title in ("springs", "every bar elastic"), ("rigid", "a rigid rover body"):
        cost, setting = cheapest(count, model, native("float")[:2])
        show("Chipmunk2D, {}, {} steps, {} iterations".format(title, *setting), cost, own_cost, model, *setting)


if __name__ == "__main__":
    main(*sys.argv[1:])
