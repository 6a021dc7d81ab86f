"""Writes gestures as an evemu recording of a ten-finger panel. Places run from 0 to 1, and times are in seconds."""

TOP = 4095
STEP = 0.01
AXES = {0x2f: 15, 0x35: TOP, 0x36: TOP, 0x39: 65535}


def stroke(start, *legs):
    """One finger's samples: it lands on the first leg's place, and reaches each (seconds, x, y) in turn."""
    _, x, y = legs[0]
    samples, time = [(start, x, y)], start
    for seconds, to_x, to_y in legs:
        steps = max(round(seconds / STEP), 1)
        moving = range(1, steps + 1) if (to_x, to_y) != (x, y) else [steps]
        samples += [(time + step * STEP, x + (to_x - x) * step / steps, y + (to_y - y) * step / steps)
                    for step in moving]
        time, x, y = time + steps * STEP, to_x, to_y
    return samples


def tap(start, x, y, seconds=0.09):
    return stroke(start, (seconds, x, y))


def flick(start, x, y, to_x, to_y, seconds=0.12):
    return stroke(start, (0, x, y), (seconds, to_x, to_y))


def aim(start, x, y, to_x, to_y, wait=0.5):
    return stroke(start, (0.35, x, y), (0.4, to_x, to_y), (wait, to_x, to_y))


def header():
    absolute = sum(1 << axis for axis in AXES).to_bytes(8, "little").hex(" ")
    return ["# EVEMU 1.3", "N: Scripted panel", "I: 0003 0000 0000 0000", "P: 02 00 00 00 00 00 00 00",
            "B: 00 09 00 00 00 00 00 00 00", f"B: 03 {absolute}",
            *(f"A: {axis:02x} 0 {top} 0 0 0" for axis, top in AXES.items())]


def evemu(*strokes):
    """An empty frame at time 0 keeps each gesture at the time that it was given."""
    frames = {0: []}
    for number, samples in enumerate(sorted(strokes)):
        slot = (0x2f, number % 16)
        frames.setdefault(round(samples[0][0] / STEP), []).extend([slot, (0x39, number)])
        for time, x, y in samples:
            frames.setdefault(round(time / STEP), []).extend([slot, (0x35, round(x * TOP)), (0x36, round(y * TOP))])
        frames.setdefault(round(samples[-1][0] / STEP) + 1, []).extend([slot, (0x39, -1)])
    lines = header()
    for step, events in sorted(frames.items()):
        lines += [f"E: {step * STEP:.6f} 0003 {code:04x} {value}" for code, value in events]
        lines.append(f"E: {step * STEP:.6f} 0000 0000 0")
    return "\n".join(lines) + "\n"
