"""orrery touch on recordings."""

import pytest

HEAD = "# EVEMU 1.3\nN: Panel #1\nA: 2f 0 9 0 0\nA: 35 0 1000 0 0\nA: 36 -500 500 0 0 0\nA: 39 0 65535 0 0\n"
TAP = """E: 1374138013.999990 0003 0039 0000\t# a comment
E: 1374138013.999990 0003 0035 0250
E: 1374138013.999990 0003 0036 -500
E: 1374138014.000000 0000 0000 0000
E: 1374138014.5 0003 0035 1000
E: 1374138014.5 0000 0000 0000
E: 1374138000.000000 0003 0039 -001
E: 1374138000.000000 0000 0000 0001"""


@pytest.mark.parametrize("encoding, newline", [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_times_start_at_the_first_event_and_never_run_back(orrery, tmp_path, encoding, newline):
    (tmp_path / "tap.evemu").write_text(HEAD + TAP, encoding=encoding, newline=newline)
    assert orrery("touch", "tap.evemu").stdout.splitlines() == [
        "0.000010 down 0 0.25000 0.00000", "0.500010 move 0 1.00000 0.00000", "0.500010 up 0 1.00000 0.00000"]


@pytest.mark.parametrize("text, message", [
    (HEAD + "E: 1.0 0003 0035\n", "bad.evemu:7: expected 'E: "),
    (HEAD + "E: 1.0 0003 0035 99999999999\n", "bad.evemu:7: expected 'E: "),
    (HEAD + "E: 99999999999999999999.0 0 0 0\n", "bad.evemu:7: expected 'E: "),
    (HEAD + "E: 1.0 0 0 0\nA: 00 0 1\n", "bad.evemu:8: the device must be described before"),
    ("A: 7f 0 1\n", "bad.evemu:1: expected 'A: "),
    ("B: 01 zz\n", "bad.evemu:1: expected 'B: "),
    ("\n[scene]\n", "bad.evemu:2: this is not a line of an evemu recording"),
    ("N: \0", "bad.evemu:1: this is not a line"),
    (TAP, "bad.evemu:1: the lines before this event describe no touch panel"),
    ("", "bad.evemu: it describes no touch panel"),
])
def test_a_bad_recording_is_refused_with_its_line(orrery, tmp_path, text, message):
    (tmp_path / "bad.evemu").write_text(text)
    done = orrery("touch", "bad.evemu", status=1)
    assert done.stderr.startswith(message) and not done.stdout


@pytest.mark.parametrize("path, message", [("absent", "cannot open it"), (".", "cannot read it"),
                                           ("/dev/null", "cannot use it as an input device")])
def test_what_is_no_recording_or_device_is_named(orrery, path, message):
    assert orrery("touch", path, status=1).stderr.startswith(f"{path}: {message}")
