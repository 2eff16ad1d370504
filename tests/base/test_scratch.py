import os
import subprocess
import sys
from pathlib import Path

HOLDER = """
import sys
from pathlib import Path
from collaudo.base.scratch import Scratch
with Scratch() as folder:
    Path(folder, "answer.py").touch(0o400)
    print(folder, flush=True)
    sys.stdin.read()
"""


def start(temporary):
    variables = os.environ | dict.fromkeys(["TMPDIR", "TEMP"], str(temporary))
    process = subprocess.Popen(
        [sys.executable, "-c", HOLDER],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=variables,
    )
    return process, Path(process.stdout.readline().strip())


def test_the_next_start_clears_away_only_what_a_killed_one_left(tmp_path):
    notes = tmp_path / "collaudo-notes"
    notes.mkdir()
    (notes / "mine.txt").touch()
    (living, kept), (killed, left) = start(tmp_path), start(tmp_path)
    with living, killed:
        killed.kill()
        killed.wait()
        assert left.is_dir()
        start(tmp_path)[0].communicate()
        assert not left.exists()
        assert (kept / "answer.py").exists()
    assert list(tmp_path.iterdir()) == [notes]
