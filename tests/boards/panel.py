"""A touch panel made in the guest's kernel through uinput. Positions run from 0 to 1."""

EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
BTN_TOUCH = 0x14A
ABS_X, ABS_Y, SLOT, MT_X, MT_Y, TRACK = 0x00, 0x01, 0x2F, 0x35, 0x36, 0x39
TOP = 4095

PROTOCOL_B = {SLOT: 19, MT_X: TOP, MT_Y: TOP, TRACK: 65535}
PROTOCOL_A = {MT_X: TOP, MT_Y: TOP}
SINGLE_TOUCH = {ABS_X: TOP, ABS_Y: TOP}


def description(axes, name="Test panel", more_keys=()):
    def mask(kind, codes, size):
        data = sum(1 << code for code in codes).to_bytes(size, "little")
        return [f"B: {kind:02x} {data[at:at + 8].hex(' ')}" for at in range(0, size, 8)]
    keys = [*more_keys] if SLOT in axes else [BTN_TOUCH, *more_keys]
    return "\n".join(["# EVEMU 1.3", f"N: {name}", "I: 0003 0001 0001 0001", "P: 02 00 00 00 00 00 00 00",
                      *mask(0, [EV_SYN, EV_KEY, EV_ABS], 8), *mask(EV_KEY, keys, 96), *mask(EV_ABS, axes, 8),
                      *(f"A: {code:02x} 0 {top} 0 0 0" for code, top in sorted(axes.items())), ""])


def events(frames):
    """Frames, each a time in seconds and its events, in evemu's format."""
    return "".join(f"E: {1 + time:.6f} {kind:04x} {code:04x} {value}\n"
                   for time, frame in frames for kind, code, value in [*frame, (EV_SYN, 0, 0)])


def move(slot, point):
    return [(EV_ABS, SLOT, slot), (EV_ABS, MT_X, round(point[0] * TOP)), (EV_ABS, MT_Y, round(point[1] * TOP))]


def press(slot, point):
    return [*move(slot, point), (EV_ABS, TRACK, slot)]


def lift(slot):
    return [(EV_ABS, SLOT, slot), (EV_ABS, TRACK, -1)]


def strokes(paths):
    """Fingers that move together, a point every 10 ms, and lift at the last."""
    frames = [(step / 100, [event for slot, point in enumerate(points)
                            for event in (move if step else press)(slot, point)])
              for step, points in enumerate(zip(*paths))]
    return [*frames, (frames[-1][0], [event for slot in range(len(paths)) for event in lift(slot)])]


def flick(start, step):
    return [(start[0] + step[0] * count, start[1] + step[1] * count) for count in range(10)]


class Panel:
    def __init__(self, machine, axes=PROTOCOL_B, name="Test panel", more_keys=()):
        self.machine = machine
        machine.write("/test/panel", description(axes, name, more_keys))
        nodes = "ls -d /sys/devices/virtual/input/input*/event* 2>/dev/null"
        before = set(machine.attempt(nodes)[1].split())
        self.holder = machine.run("until [ -e /run/orrery.pid -o -e /run/systemd ]; do usleep 50000; done; "
                                  "[ -d /sys/module/uinput ] || insmod /test/uinput.ko; "
                                  "evemu-device /test/panel >/dev/null 2>&1 & echo $!").strip()
        (node,) = machine.until(lambda: set(machine.attempt(nodes)[1].split()) - before, "the panel's node")
        self.node = f"/dev/input/{node.rpartition('/')[2]}"

    def play(self, frames):
        self.machine.write("/test/events", events(frames))
        self.machine.run(f"evemu-play {self.node} </test/events")

    def tap(self, point, seconds=0.05):
        self.play([(0, press(0, point)), (seconds, lift(0))])

    def unplug(self):
        self.machine.run(f"kill {self.holder}")
