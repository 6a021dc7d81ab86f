"""Debian packages of any architecture, fetched by a private apt that leaves the machine's own untouched.

Downloads are kept in the user's cache folder, where several checkouts can share them.
"""

import fcntl
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

# Programs are built against Debian 12's libraries, on any host, so that one package serves Debian 12 and 13.
LIBRARY_SUITE = "bookworm"
FIRMWARE_SUITE = "trixie"
DEBIAN_RELEASES = ("bookworm", "trixie")
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
SECONDS_BETWEEN_UPDATES = 7 * 24 * 3600
MOST_KERNELS_TRIED = 5

# Every file that is built bears this date, so that the same packages give the same bytes.
EPOCH = int(os.environ.get("SOURCE_DATE_EPOCH", 1704067200))
TRIPLETS = {"armel": "arm-linux-gnueabi", "armhf": "arm-linux-gnueabihf", "arm64": "aarch64-linux-gnu",
            "amd64": "x86_64-linux-gnu"}


def output(*command: str | Path, folder: Path | None = None) -> str:
    """What a command prints. If it fails, so does the build, with the command's own words."""
    environment = {**os.environ, "LC_ALL": "C.UTF-8", "TZ": "UTC", "PATH": os.environ["PATH"] + ":/usr/sbin:/sbin",
                   "SOURCE_DATE_EPOCH": str(EPOCH), "E2FSPROGS_FAKE_TIME": str(EPOCH)}
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False, env=environment)
    if done.returncode:
        raise BuildError(f"{command[0]} failed:\n{done.stderr or done.stdout}")
    return done.stdout


class BuildError(SystemExit):
    """Ends the build with a message and no traceback, unless it is caught."""


def mirrors(suite: str) -> list[tuple[str, str]]:
    """Addresses and suites: $MIRROR, or else Debian's own among this machine's sources, of whichever release."""
    release = suite.partition("-")[0]
    addresses = {"": os.environ.get("MIRROR")}
    if not addresses[""]:
        listing = ("apt-get", "indextargets", "--format", "$(REPO_URI) $(RELEASE) $(ORIGIN)")
        rows = [line.split() for line in output(*listing).splitlines() if line.endswith(" Debian")]
        # A machine whose lists were never fetched cannot tell origins. Raspbian has Debian's suites, but not its key.
        rows = rows or [line.split() for line in output(*listing, "--no-release-info").splitlines()
                        if "raspb" not in line]
        addresses = {name.partition("-")[2]: address for address, name, *_ in reversed(rows)
                     if name.partition("-")[0] in (*DEBIAN_RELEASES, "stable", "oldstable")}
    if not (main := addresses.get("")):
        raise BuildError("No source of Debian 12 or 13 is set up here. Name one: make MIRROR=ADDRESS")
    found = [(main, name) for name in sorted({release, suite})]
    return [*found, (security, f"{release}-security")] if (security := addresses.get("security")) else found


def _is_recent(stamp: Path) -> bool:
    return stamp.exists() and time.time() - stamp.stat().st_mtime < SECONDS_BETWEEN_UPDATES


class Archive:
    """The architecture `source` stands for source packages."""

    def __init__(self, architecture: str, suite: str = LIBRARY_SUITE) -> None:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        self.architecture, self.suite = architecture, suite
        self.folder = cache / "orrery" / f"{suite}-{architecture}"
        for part in ("lists/partial", "archives/partial", "empty", "pool"):
            (self.folder / part).mkdir(parents=True, exist_ok=True)

    def _apt(self, *words: str, folder: str = "empty", program: str = "apt-get") -> str:
        here = self.folder
        options = {"Dir::State": here, "Dir::State::lists": here / "lists", "Dir::State::status": "/dev/null",
                   "Dir::Cache": here, "Dir::Cache::pkgcache": "pkgcache.bin",
                   "Dir::Etc::sourcelist": here / "sources.list", "Dir::Etc::sourceparts": here / "empty",
                   "Dir::Etc::preferences": "/dev/null", "Dir::Etc::preferencesparts": here / "empty",
                   "APT::Architecture": self.architecture, "APT::Architectures": self.architecture,
                   "APT::Install-Recommends": "false", "Acquire::Languages": "none", "Acquire::Retries": 3}
        return output(program, *(f"-o{key}={value}" for key, value in options.items()), *words, folder=here / folder)

    def _update(self) -> None:
        print(f"Reading Debian's package lists of {self.suite} for {self.architecture}", file=sys.stderr)
        kind = "deb-src" if self.architecture == "source" else "deb"
        (self.folder / "sources.list").write_text("".join(
            f"{kind} [arch={self.architecture} signed-by={KEYRING}] {address} {suite} main non-free-firmware\n"
            for address, suite in mirrors(self.suite)))
        self._apt("update")
        (self.folder / "updated").touch()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with open(self.folder / "lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    def _download(self, alone: Sequence[str], with_dependencies: Sequence[str]) -> list[Path]:
        names = set(alone)
        if with_dependencies:
            plan = self._apt("satisfy", "--simulate", *with_dependencies)
            names |= {line.split()[1] for line in plan.splitlines() if line.startswith("Inst ")}
        # Asked in an empty folder, apt names every file, and not only those that the pool lacks.
        rows = [line.split() for line in self._apt("download", "--print-uris", *sorted(names)).splitlines()]
        sizes = {self.folder / "pool" / name: int(size) for _, name, size, *_ in rows}
        missing = [file for file, size in sizes.items() if not file.exists() or file.stat().st_size != size]
        if missing:
            print(f"Downloading {len(missing)} Debian packages for {self.architecture}", file=sys.stderr)
            self._apt("download", *map(package_name, missing), folder="pool")
        return sorted(sizes)

    def _kernel_parts(self, name: str) -> list[Path]:
        """Later kernels are split into several packages."""
        packages = self.fetch([name])
        parts = re.findall(r"linux-(?:base|binary|modules)-\d[^ ,]*", field(packages[0], "Depends"))
        return self.fetch(parts) if parts else packages

    def kernel_packages(self, flavour: str) -> list[Path]:
        """The newest kernel that the mirror has. Its lists may name a kernel some time before its file is there."""
        choice = self.folder / f"kernel-{flavour}"
        if _is_recent(choice):
            with suppress(BuildError):
                return self._kernel_parts(choice.read_text())
        with self._locked():
            self._update()
            listing = self._apt("pkgnames", "linux-image-", program="apt-cache")
        names = re.findall(rf"^linux-image-[\d.]+\+deb[\d.+]+-{flavour}$", listing, re.MULTILINE)
        names.sort(key=lambda name: [int(number) for number in re.findall(r"\d+", name)], reverse=True)
        for name in names[:MOST_KERNELS_TRIED]:
            try:
                packages = self._kernel_parts(name)
            except BuildError as error:
                print(f"Passing over {name}: {str(error).splitlines()[-1]}", file=sys.stderr)
                continue
            choice.write_text(name)
            return packages
        raise BuildError(f"No kernel of the flavour {flavour} can be fetched from Debian {self.suite}")

    def unpacked(self, *packages: Path, prepare: Callable[[Path], object] = lambda root: None) -> Path:
        """These packages' files in one folder, unpacked and prepared once for all builds."""
        root, draft = self.folder / "unpacked" / packages[0].stem, self.folder / "unpacking"
        with self._locked():
            if not root.exists():
                shutil.rmtree(draft, ignore_errors=True)
                unpack(packages, draft)
                prepare(draft)
                root.parent.mkdir(exist_ok=True)
                draft.rename(root)
        return root

    def source(self, name: str) -> Path:
        """The newest source of a package, with Debian's patches, in a folder that is named for its version."""
        with self._locked():
            if not _is_recent(self.folder / "updated"):
                self._update()
            files = re.findall(r"^'\S+' (\S+\.dsc) ", self._apt("source", "--only-source", "--print-uris", name), re.M)
            root, draft = self.folder / "unpacked" / Path(files[0]).stem, self.folder / "unpacking"
            if not root.exists():
                self._apt("source", "--only-source", "--download-only", name, folder="pool")
                shutil.rmtree(draft, ignore_errors=True)
                output("dpkg-source", "--no-copy", "--extract", self.folder / "pool" / files[0], draft)
                root.parent.mkdir(exist_ok=True)
                draft.rename(root)
        return root

    def fetch(self, alone: Sequence[str] = (), with_dependencies: Sequence[str] = ()) -> list[Path]:
        """The .deb files of these packages."""
        with self._locked():
            if _is_recent(self.folder / "updated"):
                try:
                    return self._download(alone, with_dependencies)
                except BuildError:
                    pass  # Debian removes a file once it has a newer one.
            self._update()
            return self._download(alone, with_dependencies)


def package_name(file: Path) -> str:
    return file.name.split("_")[0]


def field(package: Path, name: str) -> str:
    return output("dpkg-deb", "--field", package, name).strip()


def unpack(packages: Sequence[Path], root: Path) -> None:
    """Unpacks packages into a folder, with links that stay inside it."""
    root.mkdir(parents=True, exist_ok=True)
    for package in packages:
        output("dpkg-deb", "--extract", package, root)
    for link in root.rglob("*"):
        if link.is_symlink() and (target := link.readlink()).is_absolute():
            link.unlink()
            link.symlink_to(os.path.relpath(root / target.relative_to("/"), link.parent))
