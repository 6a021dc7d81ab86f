"""web_sources.py FOLDER LIBRARY...: links Debian's sources into FOLDER/sources, and gathers FOLDER/headers."""

import shutil
import sys
from pathlib import Path

from archive import FIRMWARE_SUITE, Archive, BuildError
from programs import copy

# What configuring would have made, from an architecture with the same sizes of integers and pointers.
HEADERS = {"libjpeg62-turbo-dev": ["arm-linux-gnueabi/jconfig.h"], "libfribidi-dev": ["fribidi/fribidi-config.h"],
           "libunistring-dev": ["uni*.h", "unistring/*.h"], "linux-libc-dev": ["linux/input-event-codes.h"]}
FOLDERS_KEPT = "unistring", "linux"

# Their contents are flags in libraries.mk.
EMPTY_HEADERS = ["config.h", "jconfigint.h", "jversion.h"]


def fetch_source(name: str) -> Path:
    """A mirror may list a source without having all of its files."""
    try:
        return Archive("source").source(name)
    except BuildError:
        print(f"Debian 12's source of {name} cannot be fetched; taking Debian 13's", file=sys.stderr)
        return Archive("source", FIRMWARE_SUITE).source(name)


def gather_headers(folder: Path) -> None:
    archive = Archive("armel")
    for name, patterns in HEADERS.items():
        root = archive.unpacked(*archive.fetch([name])) / "usr/include"
        for file in (file for pattern in patterns for file in root.glob(pattern)):
            copy(file, folder / (file.relative_to(root) if file.parent.name in FOLDERS_KEPT else file.name))
    copy(folder / "../sources/libpng1.6/scripts/pnglibconf.h.prebuilt", folder / "pnglibconf.h")
    copy(folder / "../sources/libunistring/lib/unicase/special-casing.in.h", folder / "unicase/special-casing.h")
    for name in EMPTY_HEADERS:
        (folder / name).touch()


def main(folder: Path, libraries: list[str]) -> None:
    for part in "sources", "headers":
        shutil.rmtree(folder / part, ignore_errors=True)
        (folder / part).mkdir(parents=True)
    for name in libraries:
        (folder / "sources" / name).symlink_to(fetch_source(name))
    gather_headers(folder / "headers")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
