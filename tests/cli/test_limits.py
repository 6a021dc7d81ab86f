"""Input past a stated limit is refused by name, without first taking the memory that it asks for."""

import os
import resource

import pytest

import bulk
from conftest import PROGRAM

MEGABYTE = 1 << 20


def capped(megabytes):
    """The sanitizers reserve terabytes, so their build goes without a cap."""
    def apply():
        if "sanitize" not in PROGRAM:
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes * MEGABYTE,) * 2)
    return apply


@pytest.mark.parametrize("maker, count, megabytes, cause", [
    (bulk.bodies, 24000, 32, "bulk.ini:16388: too many [body] sections: the limit is 4096"),
    (bulk.joints, 30000, 32, "bulk.ini:3076: too many [joint] sections: the limit is 1024"),
    (bulk.settings, 200000, 32, "orrery.ini:100000: the file is too long: the limit is 100000 lines"),
    (bulk.captions, 150000, 32, "it.ini:100000: the file is too long: the limit is 100000 lines"),
    (bulk.bmp, 500000, 32, "bulk.bmp: the picture is 256 by 500000 pixels; the most is 32 megapixels"),
    (bulk.touches, 4000001, 256, "the recording is too long: the limit is 4 million events"),
    (bulk.recording, 1 << 22, 256, "bulk.orrery:4194308: a recording holds at most 4194304 events"),
], ids=lambda value: getattr(value, "__name__", ""))
def test_too_many_items(orrery, tmp_path, maker, count, megabytes, cause):
    assert cause in orrery(*maker(tmp_path, count), status=1, preexec_fn=capped(megabytes)).stderr


@pytest.mark.parametrize("maker, cause", [
    (bulk.bodies, "bulk.ini: the file is too large"),
    (bulk.settings, "orrery.ini: the file is too large"),
    (bulk.captions, "languages/it.ini: the file is too large"),
    (bulk.touches, "bulk.evemu:18: this is not a line of an evemu recording"),
    (bulk.recording, "bulk.orrery:8: the line is too long, or is not text"),
    (bulk.usage, "usage.log: the file is too large"),
], ids=lambda value: getattr(value, "__name__", ""))
def test_a_file_of_eight_gigabytes(orrery, tmp_path, maker, cause):
    command = maker(tmp_path, 3)
    os.truncate(tmp_path / cause.partition(":")[0], 8 << 30)
    assert cause in orrery(*command, status=1, preexec_fn=capped(64)).stderr
