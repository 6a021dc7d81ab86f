"""dist.py VERSION ADDRESS BOARDS ARCHITECTURES: gathers the built images, packages and page in build/dist."""

import hashlib
import json
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

from boards import TOP, load_board

BUILD = TOP / "build"
DIST = BUILD / "dist"
ICON = TOP / "src/web/page/icon.svg"


def checksum(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def add_image(name: str, version: str, address: str) -> dict[str, object]:
    """Gives its entry in the list for Raspberry Pi Imager."""
    board = load_board(name)
    image, packed = BUILD / f"orrery-{name}.img", DIST / f"orrery-{name}.img.xz"
    with packed.open("wb") as stream:
        subprocess.run(["xz", "-3", "--threads=0", "--stdout", image], stdout=stream, check=True)
    return {"name": f"Orrery {version} for {board.models}", "description": "A gravity exhibit for a touchscreen",
            "icon": f"{address}/{ICON.name}", "url": f"{address}/{packed.name}", "release_date": str(date.today()),
            "extract_size": image.stat().st_size, "extract_sha256": checksum(image),
            "image_download_size": packed.stat().st_size, "devices": board.imager_tags}


def main(version: str, address: str, boards: list[str], architectures: list[str]) -> None:
    shutil.rmtree(DIST, ignore_errors=True)
    DIST.mkdir()
    for file in [ICON, BUILD / "orrery.html", *(BUILD / f"orrery_{version}_{name}.deb" for name in architectures)]:
        shutil.copy(file, DIST)
    models = [{"name": board.models, "description": board.models, "tags": board.imager_tags}
              for board in map(load_board, boards)]
    listing = {"imager": {"devices": models}, "os_list": [add_image(name, version, address) for name in boards]}
    (DIST / "imager.json").write_text(json.dumps(listing, indent=2) + "\n")
    (DIST / "SHA256SUMS").write_text("".join(f"{checksum(file)}  {file.name}\n" for file in sorted(DIST.iterdir())))
    print(f"Gathered {len(list(DIST.iterdir()))} files in {DIST.relative_to(TOP)}")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2].rstrip("/"), sys.argv[3].split(), sys.argv[4].split())
