"""What differs between boards, as board/NAME/board.ini gives it."""

import os
from configparser import ConfigParser
from dataclasses import dataclass
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]

# The browser page, for a card or a package. make passes its switch on in the environment.
PAGES = [] if os.environ.get("PAGE") == "no" else [TOP / "build/orrery.html"]


@dataclass(frozen=True)
class Board:
    folder: Path
    architecture: str
    kernel_architecture: str
    kernel_suite: str
    kernel_flavour: str
    device_trees: list[str]
    variant_trees: dict[str, str]
    firmware: list[str]
    devices: list[str]
    models: str
    imager_tags: list[str]


def load_board(name: str) -> Board:
    folder = TOP / "board" / name
    parser = ConfigParser()
    parser.read_string((folder / "board.ini").read_text())
    keys = parser["board"]
    variants = {name: tree for name, _, tree in (word.partition(":") for word in keys.get("variant_trees", "").split())}
    return Board(folder, keys["architecture"], keys["kernel_architecture"], keys["kernel_suite"],
                 keys["kernel_flavour"], keys.get("device_trees", "").split(), variants,
                 keys.get("firmware", "").split(), keys.get("devices", "").split(),
                 keys.get("models", ""), keys.get("imager_tags", "").split())
