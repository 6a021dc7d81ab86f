"""sysroot.py ARCHITECTURE FOLDER: the libraries and headers that a cross build links with, and runs on under QEMU."""

import shutil
import sys
from pathlib import Path

from archive import Archive, unpack

LIBRARIES = ["libdrm2", "libevdev2", "libpng16-16", "libjpeg62-turbo", "libgif7", "libcsv3", "libfreetype6",
             "libharfbuzz0b", "libasound2", "libwebp7", "libwebpdemux2", "liblcms2-2", "libfribidi0", "libthai0",
             "libminizip1"]

# Taken without their dependencies, which reach as far as Python. The last six satisfy pkg-config.
HEADERS = ["libc6-dev", "linux-libc-dev", "libdrm-dev", "libevdev-dev", "libpng-dev", "libjpeg62-turbo-dev",
           "libgif-dev", "libcsv-dev", "libfreetype-dev", "libharfbuzz-dev", "libasound2-dev",
           "libwebp-dev", "liblcms2-dev", "libfribidi-dev", "libunistring-dev", "libthai-dev", "libminizip-dev",
           "libdatrie-dev", "zlib1g-dev", "libbrotli-dev", "libglib2.0-dev", "libgraphite2-dev", "libpcre2-dev"]


def main(architecture: str, root: Path) -> None:
    packages = Archive(architecture).fetch(HEADERS, LIBRARIES)
    shutil.rmtree(root, ignore_errors=True)
    unpack(packages, root)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
