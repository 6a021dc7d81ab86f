"""A folder as the kind of cpio archive that the kernel unpacks, the same for any builder, owner, umask or date."""

import os
import stat
from pathlib import Path

from archive import EPOCH


def _entry(number: int, name: str, mode: int, data: bytes) -> bytes:
    encoded = name.encode() + b"\0"
    fields = (number, mode, 0, 0, 1, EPOCH, len(data), 0, 0, 0, 0, len(encoded), 0)
    head = b"070701" + b"".join(b"%08x" % value for value in fields) + encoded
    return head + bytes(-len(head) % 4) + data + bytes(-len(data) % 4)


def cpio(root: Path) -> bytes:
    entries = []
    for number, file in enumerate(sorted(root.rglob("*")), 1):
        if file.is_symlink():
            mode, data = stat.S_IFLNK | 0o777, os.readlink(file).encode()
        elif file.is_dir():
            mode, data = stat.S_IFDIR | 0o755, b""
        else:
            mode, data = stat.S_IFREG | (0o755 if file.stat().st_mode & stat.S_IXUSR else 0o644), file.read_bytes()
        entries.append(_entry(number, str(file.relative_to(root)), mode, data))
    return b"".join([*entries, _entry(0, "TRAILER!!!", 0, b"")])
