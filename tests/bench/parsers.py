"""parsers.py COUNT...: how each parser's instructions and memory grow with ten times the input.

COUNT is the command that counts an armel program's instructions.
"""

import sys
import tempfile
from pathlib import Path
from subprocess import run

import bulk

SIZES = {bulk.bodies: 400, bulk.joints: 100, bulk.settings: 9000, bulk.captions: 9000, bulk.bmp: 1000,
         bulk.touches: 10000, bulk.recording: 10000, bulk.usage: 4000}


def last_number(*command):
    return int(run([str(word) for word in command], capture_output=True, text=True, check=False).stderr.split()[-1])


def cost(count, maker, items):
    """Instructions, and native peak bytes."""
    with tempfile.TemporaryDirectory() as folder:
        words = maker(Path(folder), items)
        return (last_number(*count, "build/armel/orrery", *words),
                last_number("/usr/bin/time", "-f", "%M", "build/orrery", *words) * 1024)


def main(*count):
    print("Reading input: millions of ARMv5TE instructions beyond those for 16 items, and native peak megabytes.\n"
          f"{'':<11}{'items':>7}{'cost':>9}{'10 times':>10}{'growth':>8}{'memory':>9}{'10 times':>10}")
    for maker, items in SIZES.items():
        (least, _), (usual, memory), (tenfold, more) = (cost(count, maker, size) for size in (16, items, 10 * items))
        print(f"{maker.__name__:<11}{items:7}{(usual - least) / 1e6:9.1f}{(tenfold - least) / 1e6:10.1f}"
              f"{(tenfold - least) / (usual - least):8.1f}{memory / 1e6:9.1f}{more / 1e6:10.1f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
