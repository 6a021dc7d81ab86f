"""seeds.py FOLDER: makes the starting inputs that the project has no sample files for."""

import sys
from pathlib import Path

from gestures import evemu, flick, tap
from PIL import Image

top = Path(sys.argv[1])
for target in ("bmp", "evemu"):
    (top / target).mkdir(parents=True, exist_ok=True)
for mode in ("1", "P", "RGB", "RGBA"):
    Image.linear_gradient("L").resize((7, 5)).convert(mode).save(top / "bmp" / f"{mode}.bmp")
(top / "evemu/two.evemu").write_text(evemu(flick(0, 0.3, 0.3, 0.5, 0.3, 0.03), tap(0.01, 0.6, 0.6)))
