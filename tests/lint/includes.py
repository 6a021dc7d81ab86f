"""Holds the include directions between the folders of src/, as docs/architecture.md lists them."""

import re
import sys
from pathlib import Path

MAY_INCLUDE: dict[str, set[str]] = {
    "base": set(),
    "sim": set(),
    "gfx": set(),
    "input": set(),
    "layout": set(),
    "content": {"sim", "gfx"},
    "bake": {"gfx", "content"},
    "exhibit": {"sim", "input", "layout", "content"},
    "staff": {"sim", "input", "layout", "content", "exhibit"},
    "view": {"staff", "exhibit", "layout", "sim", "content", "gfx"},
    "platform": {"gfx", "input"},
    "cli": {"sim", "gfx", "input", "layout", "content", "exhibit", "staff", "view", "platform"},
}


def faults(source: Path, file: Path) -> list[str]:
    folder = file.relative_to(source).parts[0]
    if folder not in MAY_INCLUDE:
        return [f"{file}:1: the folder {folder} has no entry in {Path(__file__).name}"]
    allowed = MAY_INCLUDE[folder] | {folder, "base"}
    return [f"{file}:{number}: {folder} may not include {match[1]}"
            for number, line in enumerate(file.read_text().splitlines(), 1)
            if (match := re.match(r'\s*#\s*include "([^"]+)"', line)) and match[1].split("/")[0] not in allowed]


def main(source: Path) -> int:
    found = [fault for file in sorted(source.rglob("*")) if file.suffix in (".c", ".h", ".inc")
             for fault in faults(source, file)]
    print(*found, sep="\n", end="\n" if found else "", file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
