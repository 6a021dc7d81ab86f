"""run_board.py show|time IMAGE: shows the virt image in QEMU, or measures how long it takes to start."""

import os
import statistics
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from emulator import MODELS, Emulator, boot_command

FIRST_FRAME = r"\[([\d.]+)\] display: showing"


@contextmanager
def started(image: Path, *options: str) -> Iterator[Emulator]:
    """Nothing that the guest writes reaches the image."""
    model = MODELS["virt"]
    with tempfile.TemporaryDirectory() as work:
        command = boot_command(model, image, Path(work), "console=ttyAMA0")
        emulator = Emulator([*command, *model.display.split(), "-device", "usb-tablet", "-snapshot", *options])
        try:
            yield emulator
        finally:
            emulator.stop()


def show(image: Path) -> None:
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        with started(image, "-display", "gtk,show-cursor=on") as emulator:
            while text := emulator.serial.recv(4096):
                print(text.decode(errors="replace"), end="", flush=True)
        return
    picture = image.with_suffix(".png").resolve()
    with started(image, "-display", "none") as emulator:
        emulator.hear(FIRST_FRAME)
        emulator.control("screendump", filename=str(picture), format="png")
    print(f"There is no desktop here, so the board's screen is in {picture}")


def time_boot(image: Path) -> None:
    times = []
    for _ in range(3):
        with started(image, "-display", "none", "-icount", "shift=0") as emulator:
            times.append(float(emulator.hear(FIRST_FRAME)[1][1]))
    print(f"Kernel start to the first exhibit frame on virt, under -icount shift=0: {statistics.median(times):.3f} s "
          f"of guest time (median of {', '.join(f'{time:.3f}' for time in times)}; the aim is at most 1.5 s)")


if __name__ == "__main__":
    {"show": show, "time": time_boot}[sys.argv[1]](Path(sys.argv[2]))
