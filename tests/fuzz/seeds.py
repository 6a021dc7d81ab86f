"""seeds.py FOLDER: makes the starting inputs that the project has no sample files for."""

import sys
import zipfile
from pathlib import Path

from gestures import evemu, flick, tap
from PIL import Image
from profiles import ADOBE_RGB, LINEAR_GREY, ODD_PRESS

top = Path(sys.argv[1])
for target in ("bmp", "evemu", "photo", "zip"):
    (top / target).mkdir(parents=True, exist_ok=True)
for mode in ("1", "P", "RGB", "RGBA"):
    Image.linear_gradient("L").resize((7, 5)).convert(mode).save(top / "bmp" / f"{mode}.bmp")
exif = Image.Exif()
exif[0x112] = 6
(top / "photo/exif").write_bytes(exif.tobytes())
ramp = Image.linear_gradient("L").resize((19, 10))
for mode, profile, endings in [("RGB", ADOBE_RGB, "jpg png webp"), ("L", LINEAR_GREY, "jpg png"),
                               ("CMYK", ODD_PRESS, "jpg")]:
    for ending in endings.split():
        ramp.convert(mode).save(top / "photo" / f"{mode}.{ending}", icc_profile=profile, exif=exif)
ramp.save(top / "photo/moving.webp", save_all=True, append_images=[ramp.rotate(180)], lossless=True)
(top / "evemu/two.evemu").write_text(evemu(flick(0, 0.3, 0.3, 0.5, 0.3, 0.03), tap(0.01, 0.6, 0.6)))
for method in zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED:
    with zipfile.ZipFile(top / "zip" / f"{method}.zip", "w", method) as archive:
        for name in "orrery.ini", "scenes/", "scenes/é.ini", "a\\b/./c", "__MACOSX/._a", "a/../b":
            archive.writestr(name, "[scene]\n" * 3)
