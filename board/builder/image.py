"""image.py BOARD VERSION IMAGE: builds a card's image from Debian's packages and the program in build/."""

import shutil
import sys
import tempfile
from pathlib import Path

from archive import FIRMWARE_SUITE, Archive, output
from boards import PAGES, TOP, Board, load_board
from credits import artwork_credits, credit_for, write_credits
from disk import write_card
from initramfs import cpio
from kernel import Kernel
from overlays import write_overlays
from programs import Supply, copy, copy_stripped
from sysroot import LIBRARIES

OVERLAY = TOP / "rootfs-overlay"
CONTENT_FOLDERS = ["scenes", "pictures", "languages", "fonts"]
MOUNT_POINTS = ["dev", "proc", "sys", "run", "media/card", "var/lib/orrery"]


def build_root(board: Board, kernel: Kernel, supply: Supply, root: Path) -> None:
    shutil.copytree(OVERLAY, root)
    shutil.copytree(TOP / "build/share/orrery", root / "usr/share/orrery", dirs_exist_ok=True)
    for folder in MOUNT_POINTS:
        (root / folder).mkdir(parents=True)
    copy_stripped(board.architecture, TOP / "build" / board.architecture / "orrery", root / "usr/bin/orrery")
    supply.install_libraries(root / "usr/bin/orrery", root)
    # The program loads alsa-lib only once there is a sound card, so it is not among those that it names.
    supply.install_library("libasound.so.2", root)
    # The same goes for what iconv needs to read a file or a zip from Windows.
    for name in "gconv-modules", "gconv-modules.d/gconv-modules-extra.conf", "CP1252.so", "UTF-16.so", "IBM850.so":
        supply.install_file(f"usr/lib/{supply.triplet}/gconv/{name}", root)
    supply.install_folder("usr/share/alsa", root)
    supply.install_folder("usr/share/zoneinfo", root, leave_out=["right", "posix", "localtime", "*.*"])
    supply.install_program("bin/busybox", root)
    supply.install_program("sbin/e2fsck", root)
    (root / "bin/sh").symlink_to("busybox")
    (root / "sbin/modprobe").symlink_to("../bin/busybox")
    kernel.install(kernel.exhibit_modules(), root)


def copy_for_notepad(source: Path, target: Path) -> None:
    target.write_text(source.read_text(), newline="\r\n")


def add_firmware(board: Board, card: Path) -> dict[Path, Path]:
    if not board.firmware:
        return {}
    archive = Archive(board.kernel_architecture, FIRMWARE_SUITE)
    (package,) = archive.fetch(["raspi-firmware"])
    root = archive.unpacked(package)
    for name in board.firmware:
        copy(root / "usr/lib/raspi-firmware" / name, card / name)
    return {package: root}


def main(name: str, version: str, image: Path) -> None:
    board = load_board(name)
    kernel = Kernel(board)
    supply = Supply(board.architecture, [*LIBRARIES, "busybox", "e2fsprogs", "tzdata"])
    with tempfile.TemporaryDirectory(dir=image.parent) as work:
        root, card = Path(work, "root"), Path(work, "card")
        build_root(board, kernel, supply, root)
        for folder in CONTENT_FOLDERS:
            (card / folder).mkdir(parents=True)
        Path(work, "root.cpio").write_bytes(cpio(root))
        # A small board reads the larger file sooner than it would unpack a tighter one. Linux knows the legacy format.
        output("lz4", "-q", "-9", "-l", Path(work, "root.cpio"), card / "initrd.img")
        copy(kernel.image, card / "vmlinuz")
        for file in [*kernel.all_device_trees(), board.folder / "config.txt", board.folder / "cmdline.txt", *PAGES]:
            copy(file, card / file.name)
        write_overlays(kernel, card / "overlays", Path(work))
        copy_for_notepad(OVERLAY / "etc/orrery.ini", card / "orrery.ini")
        copy_for_notepad(TOP / "board/card/README.txt", card / "README.txt")

        whole = {**dict.fromkeys(kernel.packages, kernel.root), **add_firmware(board, card)}
        credits = [credit_for(package, {**supply.roots, **whole}) for package in [*supply.used, *whole]]
        write_credits(credits + artwork_credits(), version, card)
        write_card(Path(work, "card.img"), card)
        Path(work, "card.img").replace(image)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
