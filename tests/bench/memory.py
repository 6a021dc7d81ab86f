"""memory.py SECONDS: the peak memory of the armel program, of which qemu-arm's own is no part."""

import re
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

# QEMU is told to put the guest's 4 GiB here.
GUEST = range(1 << 32, 2 << 32)


def resident_bytes(pid):
    mappings = re.findall(r"^([0-9a-f]+)-.*?^Rss: +(\d+)", Path(f"/proc/{pid}/smaps").read_text(), re.M | re.S)
    return 1024 * sum(int(kilobytes) for start, kilobytes in mappings if int(start, 16) in GUEST)


def main(seconds):
    command = ["qemu-arm", "-B", hex(GUEST.start), "-L", "build/armel/sysroot", "build/armel/bench/memory", seconds]
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as guest:
        while guest.poll() is None:
            with suppress(OSError):
                peak = max(peak, resident_bytes(guest.pid))
            time.sleep(0.05)
    assert guest.returncode == 0 and peak
    print(f"The same on ARMv5TE, with {seconds} s in each scene, sampled every 50 ms: {peak / 1e6:.1f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
