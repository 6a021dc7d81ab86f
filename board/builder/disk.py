"""A card's image, with a FAT and an ext4 partition, made without mounting anything."""

import os
import struct
from pathlib import Path

from archive import EPOCH, output
from boards import TOP

SECTOR = 512
MEBIBYTE = 1 << 20

# Partitions start on the 4 MiB blocks that cards erase. QEMU takes only cards whose size is a power of two.
FAT_START, DATA_START, CARD_SIZE = 4 * MEBIBYTE, 384 * MEBIBYTE, 1024 * MEBIBYTE


def _identifiers() -> dict[str, str]:
    lines = (TOP / "rootfs-overlay/etc/card.conf").read_text().splitlines()
    return dict(line.split("=") for line in lines if not line.startswith("#"))


def partition_table(*partitions: tuple[int, int, int]) -> bytes:
    """A master boot record for partitions given as type, first byte and end."""
    beyond_cylinders = b"\xfe\xff\xff"
    entries = b"".join(struct.pack("<B3sB3sII", 0, beyond_cylinders, kind, beyond_cylinders, start // SECTOR,
                                   (end - start) // SECTOR) for kind, start, end in partitions)
    return bytes(440) + b"ORRY\0\0" + entries.ljust(64, b"\0") + b"\x55\xaa"


def fat_of(image: Path) -> str:
    """How mtools is told of the FAT partition."""
    return f"{image}@@{FAT_START}"


def _fill_fat(image: Path, files: Path) -> None:
    # One by one and sorted, since the order in which a folder lists its files differs between machines.
    for file in sorted(files.rglob("*")):
        target = f"::{file.relative_to(files)}"
        if file.is_dir():
            output("mmd", "-i", fat_of(image), target)
        else:
            os.utime(file, (EPOCH, EPOCH))
            output("mcopy", "-m", "-i", fat_of(image), file, target)


def write_card(image: Path, files: Path) -> None:
    identifiers = _identifiers()
    with open(image, "wb") as card:
        card.write(partition_table((0x0C, FAT_START, DATA_START), (0x83, DATA_START, CARD_SIZE)))
        card.truncate(CARD_SIZE)
    output("mformat", "-i", fat_of(image), "-F", "-c", "8", "-h", "64", "-s", "32", "-H", str(FAT_START // SECTOR),
           "-T", str((DATA_START - FAT_START) // SECTOR), "-v", "ORRERY",
           "-N", identifiers["CARD_UUID"].replace("-", ""), "::")
    _fill_fat(image, files)
    uuid = identifiers["DATA_UUID"]
    output("mke2fs", "-q", "-F", "-t", "ext4", "-b", "4096", "-m", "0", "-L", "orrery-data", "-U", uuid, "-E",
           f"offset={DATA_START},hash_seed={uuid},nodiscard,assume_storage_prezeroed=1,root_owner=0:0",
           image, f"{(CARD_SIZE - DATA_START) // MEBIBYTE}M")
