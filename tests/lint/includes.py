"""Holds the include directions between the folders of src/, as docs/architecture.md lists them."""

import re
import sys
from pathlib import Path

# A folder may include those in its row, and all that they may.
BUILDS_ON: dict[str, set[str]] = {
    "base": set(),
    "sim": {"base"},
    "text": {"base"},
    "input": {"base"},
    "layout": {"base"},
    "gfx": {"text"},
    "content": {"sim", "text"},
    "picture": {"gfx", "content"},
    "bake": {"picture"},
    "store": {"picture"},
    "stage": {"content"},
    "synth": {"base"},
    "sound": {"stage", "synth"},
    "play": {"stage"},
    "exhibit": {"play", "input", "layout"},
    "staff": {"exhibit", "picture"},
    "view": {"staff"},
    "app": {"view", "store", "sound"},
    "platform": {"gfx", "input", "synth"},
    "cli": {"app", "platform"},
    "web": {"cli"},
}


def may_include(folder: str) -> set[str]:
    return {folder}.union(*map(may_include, BUILDS_ON[folder]))


def faults(source: Path, file: Path) -> list[str]:
    folder = file.relative_to(source).parts[0]
    if folder not in BUILDS_ON:
        return [f"{file}:1: the folder {folder} has no entry in {Path(__file__).name}"]
    allowed = may_include(folder)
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
