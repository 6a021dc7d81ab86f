"""The devices of a compiled device tree, each with the modalias by which the kernel asks for its driver."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import libfdt  # type: ignore[import]


@dataclass(frozen=True)
class Node:
    path: str
    properties: dict[str, bytes]
    enabled: bool

    def strings(self, name: str) -> list[str]:
        return self.properties.get(name, b"").decode().split("\0")[:-1]

    @property
    def modalias(self) -> str:
        name = self.path.rpartition("/")[2].partition("@")[0]
        kind = (self.strings("device_type") or ["(null)"])[0]
        return f"of:N{name}T{kind}" + "".join(f"C{text}" for text in self.strings("compatible"))


def _walk(tree: libfdt.Fdt, offset: int, path: str, enabled: bool) -> Iterator[Node]:
    properties = {}
    at = tree.first_property_offset(offset, libfdt.QUIET_NOTFOUND)
    while at >= 0:
        value = tree.get_property_by_offset(at)
        properties[value.name] = bytes(value)
        at = tree.next_property_offset(at, libfdt.QUIET_NOTFOUND)
    enabled = enabled and properties.get("status", b"okay\0") in (b"okay\0", b"ok\0")
    yield Node(path, properties, enabled)
    child = tree.first_subnode(offset, libfdt.QUIET_NOTFOUND)
    while child >= 0:
        yield from _walk(tree, child, f"{path}/{tree.get_name(child)}", enabled)
        child = tree.next_subnode(child, libfdt.QUIET_NOTFOUND)


def read_nodes(file: Path) -> list[Node]:
    return list(_walk(libfdt.Fdt(file.read_bytes()), 0, "", True))
