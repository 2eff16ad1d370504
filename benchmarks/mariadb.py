"""A throwaway MariaDB server on a socket of its own, to check what Collaudo says about MySQL's dialect."""

import getpass
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

END = "<end>"


@contextmanager
def server():
    """Yields `run(script, queries)`, which gives each query's rows as text, or None where it is refused."""
    folder = Path(tempfile.mkdtemp(prefix="collaudo-mariadb-"))
    socket = folder / "socket"
    options = ["--no-defaults", f"--datadir={folder / 'data'}", f"--user={getpass.getuser()}"]
    (folder / "data").mkdir()
    settings = ["--skip-networking", "--skip-grant-tables", "--character-set-server=utf8mb4"]
    settings += [f"--socket={socket}", "--innodb-flush-log-at-trx-commit=0", "--innodb-log-file-size=4M"]

    def run(script, queries):
        asked = "".join(f"{query};\nSELECT '{END}';\n" for query in queries)
        fresh = "DROP DATABASE IF EXISTS bench; CREATE DATABASE bench; USE bench;"
        client = [
            "mariadb",
            "--no-defaults",
            f"--socket={socket}",
            "-NBrfn",
            "--default-character-set=utf8mb4",
        ]
        text = f"{fresh}\n{script}\nSELECT '{END}';\n{asked}"
        done = subprocess.run(
            client, input=text, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=90
        )
        setup, *parts, _ = done.stdout.split(f"{END}\n")
        if "ERROR " in setup:
            raise ValueError(setup)
        return [
            None if "ERROR " in part else [tuple(r.split("\t")) for r in part.splitlines()] for part in parts
        ]

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # The server must not outlive a time limit.
    program = shutil.which("mariadbd") or "/usr/sbin/mariadbd"
    process = subprocess.Popen([program, *options, *settings], stderr=subprocess.DEVNULL)
    try:
        while not socket.exists():
            if process.poll() is not None:
                raise RuntimeError("MariaDB did not start.")
            time.sleep(0.1)
        yield run
    finally:
        process.kill()
        process.wait()
        shutil.rmtree(folder, ignore_errors=True)
