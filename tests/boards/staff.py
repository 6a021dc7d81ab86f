"""Uses a board's staff mode by touch. The card's settings need `pin=PIN`."""

from panel import EV_KEY, lift, press

PIN = "2468"
KEY_SWITCH = 148


class Staff:
    def __init__(self, machine, panel):
        self.machine, self.panel = machine, panel
        self.status = {}

    def on(self, page):
        """Waits for that page, and learns where its buttons are."""
        self.status = self.machine.wait_for(staff=page)
        return self

    def place_of(self, name):
        place = self.status.get(f"button.staff_{name}") or self.status[f"button.{name}"]
        return [int(at) / int(side) for at, side in zip(place.split(), self.status["size"].split("x"))]

    def tap(self, *points):
        self.panel.play([frame for number, point in enumerate(points)
                         for frame in ((0.15 * number, press(0, point)), (0.15 * number + 0.09, lift(0)))])
        return self

    def press(self, *names):
        """Buttons of the page that `on` last saw."""
        return self.tap(*map(self.place_of, names))

    def enter(self):
        self.panel.play([(0, press(0, (0.01, 0.01)))])
        self.on("pin").panel.play([(0, lift(0))])
        return self.press(*PIN, "ok").on("menu")

    def turn_key(self, on):
        """The panel needs `more_keys=[KEY_SWITCH]`."""
        self.panel.play([(0, [(EV_KEY, KEY_SWITCH, int(on))])])
        return self.on("menu" if on else "closed")

    def begin_saving_as(self, name):
        """From the editor, under a new name of small letters and digits. `on("editor")` is the confirmation."""
        return self.press("file").on("file").press("save_as").on("keyboard").press(*name, "ok")
