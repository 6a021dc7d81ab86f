"""frames.py SECONDS SCENES COUNT...: what a frame of each scene costs, by stage, in millions of ARMv5TE instructions.

SCENES is a list with commas, or "all". COUNT is the command that counts an armel program's instructions.
"""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path

BUDGET = 8.3e6
SOUND_BUDGET = 0.3e6  # in the worst frame
CHANGE_BUDGET = 50e6  # 100 ms at 1 GHz, if an instruction takes two cycles
FLOAT_SECONDS = 10  # its crowds cost many times as much to count
STAGES = {"i": "input", "p": "physics", "b": "physics", "a": "sound", "d": "drawing", "e": "expansion"}
CROWDS = (400, 700, 900, 1000)
HEAVIEST = ("earth-moon", "rings")
COLUMNS = ("input", "physics", "sound", "drawing", "expansion")


def run(command):
    return subprocess.run([str(word) for word in command], capture_output=True, text=True, check=True)


def frames_of(marks):
    """Each frame's instructions by stage, from the mark that starts the scene on."""
    frames, frame, before = [], None, 0
    for _, label, total in (line.split() for line in marks.splitlines() if line.startswith("mark ")):
        if frame is not None:
            frame[STAGES[label]] += int(total) - before
            frame["behind"] |= label == "b"
        if label == "s" or (label == "e" and frame is not None):
            frames += [frame] if frame else []
            frame = dict.fromkeys((*COLUMNS, "behind"), 0)
        before = int(total)
    return frames


def spread(values):
    ordered = sorted(values)
    return ordered[len(ordered) // 2], ordered[len(ordered) * 99 // 100]


def measure(count, seconds, scene, width, height, engine, *variant):
    """Gives a row of the table, and whether it is within the budget."""
    command = [*count, "build/armel/bench/frames", scene, width, height, engine, seconds, *variant]
    change, *frames = frames_of(run(command).stderr)
    cells = [spread(frame[stage] for frame in frames) for stage in COLUMNS]
    whole = spread(sum(frame[stage] for stage in COLUMNS) for frame in frames)
    behind = sum(frame["behind"] for frame in frames) / len(frames)
    first = sum(change[stage] for stage in COLUMNS)
    held = whole[1] if width < 1920 or scene == "first-orbit" else 0 if scene == "galaxies" else whole[0]
    fits = held <= BUDGET and behind <= 0.01 and first <= CHANGE_BUDGET
    fits &= max(frame["sound"] for frame in frames) <= SOUND_BUDGET
    return (f"{Path(scene).stem:<17}"
            + "".join(f"{median / 1e6:7.2f}{most / 1e6:6.2f}" for median, most in (*cells, whole))
            + f"{behind:8.1%}{first / 1e6:8.1f}" + ("" if fits or engine == "float" else "  over")), fits


def table(title, count, seconds, cases):
    """Gives, for each case, whether it is within the budget."""
    print(f"\n{title}\n{'':<17}" + "".join(f"{name:>13}" for name in (*COLUMNS, "frame")) + "  behind  change")
    verdicts = []
    with ThreadPoolExecutor(cpu_count()) as pool:
        for line, fits in pool.map(lambda case: measure(count, seconds, *case), cases):
            print(line, flush=True)
            verdicts.append(fits)
    return verdicts


def force_error(seconds, case):
    return max(map(float, run(["build/bench/frames", *case, seconds, "errors"]).stdout.split()))


def crowd(bodies):
    """A spinning disc of stars that all attract each other."""
    path = Path(f"build/bench/crowd-{bodies}.ini")
    path.write_text("[scene]\nview = 24000 AU\npace = 9000 yr\ncollisions = none\nsoftening = 700 AU\n"
                    f"[swarm Stars]\ncount = {bodies}\nsize = 22000 AU\nmass = {200 / bodies} sun\n"
                    "motion = orbit\n")
    return path


def crowds(count, seconds):
    cases = [(crowd(size), 800, 480, "fixed") for size in CROWDS]
    verdicts = table("Crowds, fixed engine, 800x480", count, seconds, cases)
    errors = [force_error(seconds, case) for case in cases]
    print("Median force error in the worst second: " + ", ".join(f"{error:.2%}" for error in errors))
    fitting = [size for size, fits, error in zip(CROWDS, verdicts, errors) if fits and error <= 0.01]
    print(f"The most of these that fit at an error of at most 1%: {max(fitting, default=0)} bodies")


def largest(count, seconds):
    box = "view = 1 m\npace = 1 s\nwalls = yes\ngravity = 9.81 m/s2\nrestitution = 0.3\ncollisions = bounce"
    scenes = {"high": ("view = 1 AU\naccuracy = high", "size = 1 AU\nmass = 1 earth"),
              "pit": (box, "size = 0.9 m\nshape = square\nradius = 0.01 m\nmass = 1 kg"),
              "overlapping": (box, "size = 0.1 m\nradius = 0.1 m\nmass = 1 kg")}
    for name, (rules, swarm) in scenes.items():
        Path(f"build/bench/{name}.ini").write_text(f"[scene]\n{rules}\n[swarm S]\ncount = 4096\n{swarm}\n")
    table("4,096 bodies, 800x480", count, seconds, [(f"build/bench/{name}.ini", 800, 480, "fixed") for name in scenes])


def main(seconds, chosen, *count):
    scenes = [line.split()[0] for line in run(["build/orrery", "scenes"]).stdout.splitlines()]
    scenes = scenes if chosen == "all" else chosen.split(",")
    print(f"Millions of ARMv5TE instructions in a frame (median, 99th percentile), ten fingers for {seconds} s.\n"
          f"The budget is {BUDGET / 1e6} a frame, of which {SOUND_BUDGET / 1e6} for sound, "
          f"and {CHANGE_BUDGET / 1e6:.0f} for a change of scene.")
    table("Fixed engine, 800x480", count, seconds, [(scene, 800, 480, "fixed") for scene in scenes])
    table("Crashes and then thrown stars, 800x480", count, seconds,
          [(scene, 800, 480, "fixed", "crashes") for scene in scenes])
    few = [(scene, 800, 480, "fixed", 3) for scene in HEAVIEST if scene in scenes]
    if few:
        table("Three fingers, for which effects keep nearly their full size, 800x480", count, seconds, few)
    table("Fixed engine, 1920x1080, held to the median; first-orbit to the 99th percentile, and galaxies to neither",
          count, seconds, [(scene, 1920, 1080, "fixed") for scene in scenes])
    if chosen != "all":
        return
    crowds(count, seconds)
    largest(count, seconds)
    table(f"Float engine, 800x480, at most {FLOAT_SECONDS} s", count, min(int(seconds), FLOAT_SECONDS),
          [(scene, 800, 480, "float") for scene in scenes])


if __name__ == "__main__":
    main(*sys.argv[1:])
