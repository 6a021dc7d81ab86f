"""Uses staff mode by touch, through `orrery render`. Each look at the screen replays all touches so far."""

import csv
import shutil

import gestures


class Session:
    def __init__(self, orrery, folder, *arguments, size=(800, 480)):
        self.orrery, self.folder, self.arguments, self.size = orrery, folder, arguments, size
        self.data = folder / "data"
        self.first_data = folder / "first-data"
        shutil.rmtree(self.first_data, ignore_errors=True)
        self.data.mkdir(exist_ok=True)
        shutil.copytree(self.data, self.first_data)
        self.strokes, self.time = [], 0.2

    def look(self, *more, picture="out.png"):
        """Gives the status, and leaves the data folder as these touches leave it."""
        shutil.rmtree(self.data)
        shutil.copytree(self.first_data, self.data)
        (self.folder / "touches.evemu").write_text(gestures.evemu(*self.strokes))
        self.messages = self.orrery(
            "render", *self.arguments, "--data", "data", "--touch", "touches.evemu", "--for", f"{self.time:.2f}s",
            "--size", "{}x{}".format(*self.size), "--draw-every", 10**6, "--out", picture, "--status", "status",
            "--state", "state.csv", *more).stderr
        return dict(line.rsplit("=", 1) for line in (self.folder / "status").read_text().splitlines())

    def page(self):
        return self.look()["staff"]

    def bodies(self):
        self.look()
        return {row["name"]: row for row in csv.DictReader((self.folder / "state.csv").read_text().splitlines())}

    def stroke(self, *legs):
        self.strokes.append(gestures.stroke(self.time, *legs))
        self.time = self.strokes[-1][-1][0] + 0.1
        return self

    def tap(self, x, y):
        return self.stroke((0.09, x, y))

    def wait(self, seconds):
        self.time += seconds
        return self

    def press_all(self, names):
        """Buttons that are all on the screen now."""
        status = self.look()
        for name in names:
            x, y = map(int, (status.get(f"button.staff_{name}") or status[f"button.{name}"]).split())
            self.tap(x / self.size[0], y / self.size[1])
        return self

    def press(self, *names):
        for name in names:
            self.press_all([name])
        return self

    def type(self, text):
        return self.press_all([*text, "ok"])
