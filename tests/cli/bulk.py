"""Input of any size for each parser. A maker writes so many items in a folder, and gives the command to read them."""

import struct

from gestures import header


def write(path, lines):
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(path, "w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)
    return path


def bodies(folder, count):
    sections = (f"[body B{index}]\nmass = 1 earth\nx = {index % 64} AU\ny = {index // 64} AU" for index in range(count))
    return ["check", write(folder / "bulk.ini", ["[scene]\nview = 100 AU\npace = 1 d", *sections])]


def joints(folder, count):
    sections = (f"[joint J{index}]\nx = {index % 64} m\ny = {index // 64} m" for index in range(count))
    return ["check", write(folder / "bulk.ini", ["[scene]\nview = 100 m\npace = 1 s", *sections])]


def settings(folder, count):
    return ["check", write(folder / "orrery.ini", ["[exhibit]", *(f"; remark {index}" for index in range(count))])]


def captions(folder, count):
    """Each line is a fault, which is the dearer kind."""
    lines = (f"unknown_{index} = words" for index in range(count))
    return ["check", write(folder / "languages/it.ini", ["[captions]", *lines])]


def bmp(folder, count):
    """Rows of 256 pixels, each in two runs."""
    rows = b"\x80\x00\x80\x01\x00\x00" * count
    start = 14 + 40 + 8
    head = struct.pack("<IIIIiiHHIIiiII", start + len(rows), 0, start, 40, 256, count, 1, 8, 1, len(rows), 0, 0, 2, 0)
    (folder / "bulk.bmp").write_bytes(b"BM" + head + bytes(range(8)) + rows)
    return ["sprite", folder / "bulk.bmp", "--height", 16, "--out", folder / "bulk.png"]


def touches(folder, count):
    def lines():
        yield from [*header(), "E: 0.0 3 39 1"]
        for index in range(count):
            yield f"E: 0.0 3 35 {index % 2}\nE: 0.0 0 0 0"
    path = write(folder / "bulk.evemu", lines())
    return ["render", "first-orbit", "--size", "160x160", "--touch", path, *one_frame(folder)]


def recording(folder, count):
    def lines():
        yield "orrery-recording 1\nscene first-orbit\nstart play\npanel 0 160 160 0 0"
        for _ in range(count):
            yield "tick 9"
    return ["render", "--replay", write(folder / "bulk.orrery", lines()), *one_frame(folder)]


def one_frame(folder):
    return ["--for", "0s", "--out", folder / "bulk.png"]


def usage_row(boot):
    row = f"{boot}\t0\t0\tfirst-orbit\ten\t1\t20\t3\t0\t0\t1\t0\t0\t0\t0\t"
    checksum = 0x84222325
    for byte in row.encode():
        checksum = (checksum ^ byte) * 0x1b3 & 0xffffffff
    return f"{row}{checksum:08x}"


def usage(folder, count):
    write(folder / "usage.log", ["orrery-usage 1", *map(usage_row, range(1, count + 1))])
    return ["report", "--data", folder, "--out", folder / "bulk.html"]
