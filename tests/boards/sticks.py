"""Images of empty USB sticks, for Machine.plug_stick."""

from archive import output
from disk import MEBIBYTE, SECTOR, partition_table

SIZE = 64 * MEBIBYTE


def on_stick(image):
    """How mtools is told of a FAT stick's partition."""
    return f"{image}@@{MEBIBYTE}"


def fat_stick(folder):
    image = folder / "fat.img"
    with open(image, "wb") as file:
        file.write(partition_table((0x0E, MEBIBYTE, SIZE)))
        file.truncate(SIZE)
    output("mformat", "-i", on_stick(image), "-T", str((SIZE - MEBIBYTE) // SECTOR), "-h", "64", "-s", "32", "::")
    return image


def exfat_stick(folder):
    """Without a partition table, as some sticks are sold."""
    image = folder / "exfat.img"
    with open(image, "wb") as file:
        file.truncate(SIZE)
    output("mkfs.exfat", image)
    return image
