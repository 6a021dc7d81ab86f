"""drawing.py COUNT...: 200 moving sprites at 1920x1080, beside pixman and SDL2's software blitter.

COUNT is the command that counts an armel program's instructions.
"""

import sys

from frames import run

CONTENDERS = {"orrery": "Orrery", "pixman": "pixman", "sdl": "SDL2", "sdl-rle": "SDL2, run-length"}
COUNTED_FRAMES, TIMED_FRAMES, REPEATS = 20, 300, 5


def cells(count, contender, bits):
    marks = run([*count, "build/armel/bench/drawing", contender, bits, COUNTED_FRAMES]).stderr
    totals = [int(line.split()[2]) for line in marks.splitlines() if line.startswith("mark ")]
    instructions = (totals[-1] - totals[-1 - COUNTED_FRAMES]) / COUNTED_FRAMES
    time = min(int(run(["build/bench/drawing", contender, bits, TIMED_FRAMES]).stdout) for _ in range(REPEATS))
    return f"{instructions / 1e6:14.2f}{time:8d}"


def main(*count):
    print("200 sprites of 32 pixels over the sky at 1920x1080: millions of ARMv5TE instructions, and native\n"
          f"microseconds, for each frame.\n\n{'':<18}{'XRGB8888':>22}{'RGB565':>22}")
    for contender, name in CONTENDERS.items():
        print(f"{name:<18}" + "".join(cells(count, contender, bits) for bits in (32, 16)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
