"""Writes NAME.evemu beside this file: for each shipped scene, a way to win its goal that its hint would suggest."""

from pathlib import Path

from gestures import aim, evemu, flick, tap

WIDTH, HEIGHT = 1920, 1080
MIDDLE = (960, 466)
PEDAL = (0.235, 0.9)


def at(x, y):
    """From pixels right of and below the middle of the sky."""
    return (MIDDLE[0] + x) / WIDTH, (MIDDLE[1] + y) / HEIGHT


def taps(start, gap, *places):
    return [tap(start + gap * index, *at(*place)) for index, place in enumerate(places)]


PLAYS = {
    "first-orbit": [flick(1, *at(-220, -150), *at(-220, 0))],
    "earth-moon": taps(1, 0, (-220, 0)),
    "earth-moon-comet": [aim(1, *at(-292, 182), *at(-90, 212)), *taps(5, 1.5, (340, 0), (0, -340), (-340, 0))],
    "solar-system": taps(1, 0, (165, 0)),
    "newtons-cannon": [aim(1, *at(380, -200), *at(565, -200))],
    "comet": [aim(1, *at(230, 150), *at(265, 45)), aim(6, *at(200, -200), *at(152, -292))],
    "slingshot": [aim(1, *at(111, 308), *at(-51, 252))],
    "two-suns": taps(1, 0, (-270, 0)),
    "figure-eight": taps(1, 2, (-260, 10), (260, 10)),
    "butterfly": taps(12, 5.2, (500, -100), (520, 0), (500, 100)),
    "cluster": [aim(1, *at(-480, 60), *at(-130, 15))],
    "negative-mass": taps(1, 0, (-170, 60)),
    "build-a-planet": taps(1, 0.8, (-230, 0), (0, -260), (290, 0), (0, 320), (-350, 0), (0, -300), (240, 0), (0, 280)),
    "rings": taps(1, 0.3, (-250, 0), (0, -250), (250, 0), (0, 250)),
    "beads": [aim(1, *at(-320, 109), *at(-170, 109))],
    "rover": [tap(0.5, *PEDAL, seconds=21), flick(22, *at(-300, 230), *at(300, 230), 0.6), tap(23, *PEDAL, seconds=10)],
    "station": taps(1, 0, (-370, 0)),
}

if __name__ == "__main__":
    for name, strokes in PLAYS.items():
        Path(__file__).with_name(f"{name}.evemu").write_text(evemu(*strokes))
