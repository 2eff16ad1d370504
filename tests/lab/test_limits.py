"""Files past the stated limits are refused with a message, in little memory and time."""

import subprocess
import sys
import zipfile

import pytest

resource = pytest.importorskip("resource")

HEADING = b'{"kind": "collaudo-profile", "profile": {"version": 1, "name": "Ada", '


def refusal(*arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (500 * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))

    command = [sys.executable, "-m", "collaudo", *arguments]
    done = subprocess.run(command, preexec_fn=cap, capture_output=True, text=True, timeout=200)
    assert done.returncode == 2
    return done.stderr


@pytest.mark.parametrize(
    ("start", "repeated", "times", "words"),
    [
        (b"", b" ", 65 * 2**20, "larger than the limit of 64 MB"),
        (b'"matches": [', b'{ "class_name": "", "opened": 0},', 1_900_000, "more than 1000000 entries"),
        (b'"works": [{"id": "\\"", "curve": [', b"[0,0],", 10_000_000, "more than 1000000 entries"),
        (b'"x": ', b"[", 900_000, "is damaged"),
        (b'"x": "', b"[{", 900_000, "is damaged"),
    ],
    ids=["size", "matches", "points", "depth", "brackets in a text are no entries"],
)
def test_a_profile(tmp_path, start, repeated, times, words):
    (tmp_path / "file").write_bytes(HEADING + start + repeated * times)
    assert words in refusal("profile-import", tmp_path / "file")


@pytest.mark.parametrize(
    ("name", "count", "content", "words"),
    [
        ("{}", 20, bytes(2**23), "at most"),
        ("{}", 5001, b"", "at most"),
        ("class.toml", 1, b"a." * 40_000 + b"a = 1", "longer than 8000"),
    ],
    ids=["size", "files", "card"],
)
def test_a_course(tmp_path, name, count, content, words):
    with zipfile.ZipFile(tmp_path / "file", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("course.json", '{"kind": "collaudo-course", "version": 1, "title": "T"}')
        for number in range(count):
            archive.writestr(f"classes/x/{name.format(number)}", content)
    assert words in refusal("course", "open", tmp_path / "file")
