"""package.py ARCHITECTURE VERSION PROGRAM: builds build/orrery_VERSION_ARCHITECTURE.deb."""

import gzip
import hashlib
import os
import re
import shutil
import sys
import tempfile
from email.utils import formatdate
from pathlib import Path
from string import Template

from archive import EPOCH, BuildError, output
from boards import PAGES, TOP
from credits import artwork_credits
from programs import copy, copy_stripped, needed_libraries

MAINTAINER = os.environ.get("MAINTAINER", "Orrery project <orrery@example.org>")

PLACES = {
    "board/debian/orrery.service": "lib/systemd/system/orrery.service",
    "board/debian/orrery-touch.service": "lib/systemd/system/orrery-touch.service",
    "board/debian/orrery-clock.socket": "lib/systemd/system/orrery-clock.socket",
    "board/debian/orrery-clock.service": "lib/systemd/system/orrery-clock.service",
    "board/debian/orrery-report.service": "lib/systemd/system/orrery-report.service",
    "board/debian/watchdog.conf": "usr/lib/systemd/system.conf.d/orrery.conf",
    "board/debian/sysusers.conf": "usr/lib/sysusers.d/orrery.conf",
    "board/debian/stick.rules": "lib/udev/rules.d/90-orrery.rules",
    "board/debian/mount-stick": "usr/lib/orrery/mount-stick",
    "board/debian/after-stop": "usr/lib/orrery/after-stop",
    "rootfs-overlay/usr/lib/orrery/recover-touch": "usr/lib/orrery/recover-touch",
    "rootfs-overlay/usr/lib/orrery/set-clock": "usr/lib/orrery/set-clock",
    "rootfs-overlay/usr/lib/orrery/diagnose": "usr/lib/orrery/diagnose",
    "rootfs-overlay/etc/orrery.ini": "etc/orrery.ini",
}

# By the start of the library's name. Debian 13 renamed some, and Ubuntu has another JPEG library.
LIBRARY_PACKAGES = {
    "libc.": "libc6 (>= {glibc})", "libm.": "libc6 (>= {glibc})", "ld-linux": "libc6 (>= {glibc})",
    "libgcc_s.": "libgcc-s1", "libdrm.": "libdrm2 (>= 2.4.114)", "libevdev.": "libevdev2 (>= 1.13)",
    "libpng16.": "libpng16-16t64 | libpng16-16", "libjpeg.so.62": "libjpeg62-turbo", "libjpeg.so.8": "libjpeg8",
    "libcsv.": "libcsv3", "libwebp.": "libwebp7", "liblcms2.": "liblcms2-2", "libfribidi.": "libfribidi0",
    "libthai.": "libthai0", "libwebpdemux.": "libwebpdemux2", "libminizip.": "libminizip1t64 | libminizip1",
    "libgif.": "libgif7 (>= 5.1)", "libfreetype.": "libfreetype6 (>= 2.12)", "libharfbuzz.": "libharfbuzz0b (>= 6.0)",
    "libSDL2-": "libsdl2-2.0-0 (>= 2.26)", "libz.": "zlib1g",
}


def glibc_needed(program: Path) -> str:
    """A program built without ARCH needs what this machine's C library offered it."""
    minors = re.findall(r"Name: GLIBC_2\.(\d+)", output("readelf", "--version-info", program))
    return f"2.{max(map(int, minors))}"


def library_packages(program: Path) -> str:
    packages = set()
    for library in needed_libraries(program):
        found = [package for start, package in LIBRARY_PACKAGES.items() if library.startswith(start)]
        if not found:
            raise BuildError(f"{program} needs {library}; add its package to LIBRARY_PACKAGES in {__file__}")
        packages.add(found[0])
    return ", ".join(sorted(packages)).format(glibc=glibc_needed(program))


def write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(gzip.compress(text.encode(), 9, mtime=0) if file.suffix == ".gz" else text.encode())


def write_documents(root: Path, version: str) -> None:
    documents = root / "usr/share/doc/orrery"
    credits = artwork_credits()
    write(documents / "copyright", "Orrery's own code and content are copyright of their owner, who has not yet\n"
          "chosen a licence for them.\n\nThis package carries material from these Debian packages, under the terms in\n"
          "the files beside this one:\n\n" + "".join(
              f"  {credit.name} {credit.version}: {credit.name}.copyright\n" for credit in credits)
          + "\n/usr/share/orrery/CREDITS.txt credits the font and each planet map. The page\n"
          "orrery.html beside it shows the terms of the libraries that it contains.\n")
    for credit in credits:
        write(documents / f"{credit.name}.copyright", credit.terms)
    write(documents / "changelog.gz", f"orrery ({version}) unstable; urgency=medium\n\n  * Version {version}.\n\n"
          f" -- {MAINTAINER}  {re.sub('-0000$', '+0000', formatdate(EPOCH))}\n")
    write(root / "usr/share/man/man1/orrery.1.gz", (TOP / "board/debian/orrery.1").read_text())


def write_control(root: Path, architecture: str, version: str) -> None:
    files = sorted(file for file in root.rglob("*") if file.is_file())
    write(root / "DEBIAN/control", Template((TOP / "board/debian/control").read_text()).substitute(
        version=version, architecture=architecture, maintainer=MAINTAINER,
        size=sum(file.stat().st_size // 1024 + 1 for file in files),
        libraries=library_packages(root / "usr/bin/orrery")))
    write(root / "DEBIAN/conffiles", "/etc/orrery.ini\n")
    write(root / "DEBIAN/md5sums", "".join(f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(root)}\n"
                                           for file in files if not file.is_relative_to(root / "etc")))
    for script in ("postinst", "prerm", "postrm"):
        copy(TOP / "board/debian" / script, root / "DEBIAN" / script)


def main(architecture: str, version: str, program: Path) -> None:
    package = Path(f"build/orrery_{version}_{architecture}.deb")
    with tempfile.TemporaryDirectory() as work:
        root = Path(work, "root")
        shutil.copytree(TOP / "build/share/orrery", root / "usr/share/orrery")
        copy_stripped(architecture, program, root / "usr/bin/orrery")
        for source, place in PLACES.items():
            copy(TOP / source, root / place)
        for page in PAGES:
            copy(page, root / "usr/share/orrery" / page.name)
        write_documents(root, version)
        write_control(root, architecture, version)
        for file in [root, *root.rglob("*")]:
            file.chmod(0o755 if file.is_dir() or file.stat().st_mode & 0o100 else 0o644)
        output("dpkg-deb", "--root-owner-group", "-Zxz", "-z2", "--build", root, package)
    print(f"Built {package}")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
