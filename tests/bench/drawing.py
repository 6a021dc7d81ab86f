"""drawing.py COUNT...: 200 moving sprites at 1920x1080, beside pixman and SDL2's software blitter.

COUNT is the command that counts an armel program's instructions.
"""

import sys

from frames import run

CONTENDERS = {"orrery": "Orrery", "pixman": "pixman", "sdl": "SDL2", "sdl-rle": "SDL2, run-length"}
WAYS = {"write-only": "Into a write-only buffer", "direct": "Into one that may be read"}
COUNTED_FRAMES, TIMED_FRAMES, REPEATS = 20, 300, 5


def cells(count, contender, bits, way):
    marks = run([*count, "build/armel/bench/drawing", contender, bits, way, COUNTED_FRAMES]).stderr
    totals = [int(line.split()[2]) for line in marks.splitlines() if line.startswith("mark ")]
    instructions = (totals[-1] - totals[-1 - COUNTED_FRAMES]) / COUNTED_FRAMES
    time = min(int(run(["build/bench/drawing", contender, bits, way, TIMED_FRAMES]).stdout) for _ in range(REPEATS))
    return f"{instructions / 1e6:14.2f}{time:8d}"


def main(*count):
    print("200 sprites of 32 pixels over the sky at 1920x1080: millions of ARMv5TE instructions, and native\n"
          "microseconds, for each frame.")
    for way, title in WAYS.items():
        print(f"\n{title:<32}{'XRGB8888':>22}{'RGB565':>22}")
        for contender, name in CONTENDERS.items():
            print(f"{name:<32}" + "".join(cells(count, contender, bits, way) for bits in (32, 16)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
