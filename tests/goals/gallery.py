"""gallery.py PROGRAM DOCS: writes gallery.md from the shipped scenes and their plays, and the manual's pictures."""

import configparser
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from gestures import aim, evemu, flick, tap
from PIL import Image

PICTURE = (640, 360)
USUAL_MOMENT = 6
MOMENTS = {"first-orbit": 4, "earth-moon": 3.4, "earth-moon-comet": 3.4, "solar-system": 4, "comet": 4.2,
           "slingshot": 5.5, "butterfly": 11.5, "cluster": 2.8, "negative-mass": 2.2, "build-a-planet": 6, "rings": 5,
           "beads": 2.1, "figure-eight": 2.2, "newtons-cannon": 2.1, "two-suns": 4, "galaxies": 3.6,
           "today": 0.9, "kepler": 5, "gravity-well": 4, "trojans": 2.6, "satellites": 4, "moon-flight": 14.8,
           "trappist-1": 4, "black-hole": 4.4}

# The scene, the strokes, and the moments of each row. The first tap of two chooses Jupiter, or the star.
AIMING = ("solar-system", [tap(0.3, 0.60, 0.56), tap(1.4, 0.33, 0.30), aim(2.6, 0.37, 0.68, 0.44, 0.79, wait=2)], [4])
SPECTACLES = [
    ("first-orbit", [tap(0.2, 0.375, 0.9), flick(0.5, 0.40, 0.17, 0.34, 0.25), flick(0.6, 0.295, 0.55, 0.295, 0.43)],
     [1.15, 1.5, 2.4]),
    ("first-orbit", [tap(0.2, 0.445, 0.9), *(aim(0.6 + 1.1 * count, x, 0.4, x, 0.401, wait=0.1)
                                             for count, x in enumerate([0.63, 0.37] * 7))], [12.2, 18.9, 22])]

# The README's film: a fling, a crash and the galaxies. A part has its scene, strokes, start and end.
FILM = [aim(0.2, 0.62, 0.50, 0.66, 0.39), tap(2.4, 0.375, 0.9), flick(2.9, 0.40, 0.17, 0.34, 0.25),
        flick(3.0, 0.295, 0.55, 0.295, 0.43)]
FILM_PARTS = [("first-orbit", FILM, 0, 5.5), ("galaxies", [], 1.5, 6.5)]
FILM_SIZE, FILM_EVERY = "720x405", 4
HEAD = """# Gallery

The shipped scenes, each part way through a play that wins its goals. `make gallery` writes this
page from the scene files. `orrery run NAME` starts one, and [scenes.md](scenes.md) describes their keys.
"""


def render(program, name, touches, seconds, *flags):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "t.evemu").write_text(touches)
        subprocess.run([program.resolve(), "render", name, "--for", f"{seconds}s", "--draw-every", "20",
                        "--out", "f.png", "--touch", "t.evemu", "--today", "2027-03-20", *flags], check=True,
                       cwd=folder)
        return Image.open(Path(folder, "f.png")).copy()


def shrunk(frame):
    return frame.convert("RGB").resize(PICTURE, Image.LANCZOS)


def shoot(program, name, path):
    play = Path(__file__).with_name(f"{name}.evemu").read_text()
    shrunk(render(program, name, play, MOMENTS.get(name, USUAL_MOMENT))).save(path, quality=80, optimize=True)


def illustrate(program, pictures):
    name, strokes, (moment,) = AIMING
    render(program, name, evemu(*strokes), moment).save(pictures / "play.png", optimize=True)
    render(program, "galaxies", evemu(), 7.5, "--power", "10").save(pictures / "galaxies.png", optimize=True)
    sheet = Image.new("RGB", (3 * PICTURE[0], len(SPECTACLES) * PICTURE[1]))
    for row, (name, strokes, moments) in enumerate(SPECTACLES):
        for column, moment in enumerate(moments):
            sheet.paste(shrunk(render(program, name, evemu(*strokes), moment)), (column * PICTURE[0], row * PICTURE[1]))
    sheet.save(pictures / "crashes.jpg", quality=85, optimize=True)


def film(program, path):
    """The program draws each frame, laid out as on a 24-inch screen; this only joins the parts."""
    parts = []
    with tempfile.TemporaryDirectory() as folder:
        for name, strokes, start, end in FILM_PARTS:
            Path(folder, "t.evemu").write_text(evemu(*strokes))
            subprocess.run([program.resolve(), "render", name, "--for", f"{end}s", "--touch", "t.evemu", "--power", "3",
                            "--size", FILM_SIZE, "--mm", "527x296", "--draw-every", str(FILM_EVERY),
                            "--out", f"{name}.gif"], check=True, cwd=folder)
            parts += [f"{name}.gif", f"#{round(start * 60 / FILM_EVERY)}-"]
        subprocess.run(["gifsicle", "--unoptimize", *parts, "-O3", "-o", path.resolve()], check=True, cwd=folder)


def describe(path):
    file = configparser.ConfigParser(interpolation=None, strict=False)
    file.read(path, encoding="utf-8")
    scene = file["scene"]
    goals = re.findall(r"^text = (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    facts = {"Name": f"`{path.stem}`", **{f"Goal {rung}": text for rung, text in enumerate(goals, 1)},
             "Note": scene.get("note")}
    return "\n".join(["", f"## {scene['title']}", "", f"![{scene['title']}](gallery/{path.stem}.jpg)", "",
                      scene["explanation"], "", *(f"- {key}: {fact}" for key, fact in facts.items() if fact), ""])


def main(program, docs):
    listing = subprocess.run([program, "scenes"], check=True, capture_output=True, text=True).stdout
    page = HEAD
    (docs / "gallery").mkdir(exist_ok=True)
    for name in (line.split()[0] for line in listing.splitlines()):
        shoot(program, name, docs / f"gallery/{name}.jpg")
        page += describe(program.parent / f"share/orrery/scenes/{name}.ini")
    (docs / "gallery.md").write_text(page, encoding="utf-8")
    illustrate(program, docs / "pictures")
    film(program, docs / "pictures/film.gif")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
