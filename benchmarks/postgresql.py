"""A throwaway PostgreSQL server on loopback, for checking what Collaudo says about its dialect."""

import csv
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

NULL = "<null>"
END = "<end>"


def programs():
    """The folder of Debian's PostgreSQL, or of the one on the PATH; None if there is none."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return Path(found[0]).resolve().parent if found[0] else None


@contextmanager
def server():
    """Yields `run(script, queries)`, which gives each query's rows as text, or raises ValueError."""
    folder, tools = Path(tempfile.mkdtemp(prefix="collaudo-postgres-")), programs()
    user = "postgres" if os.geteuid() == 0 else None  # The server refuses to run as root.
    if user:
        shutil.chown(folder, user)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]

    def call(program, *arguments, **options):
        command = [tools / program, *arguments]
        return subprocess.run(
            command, user=user, cwd=folder, capture_output=True, text=True, timeout=90, **options
        )

    def run(script, queries):
        asked = "".join(f"{query};\n\\echo {END}\n" for query in queries)
        options = ["-XqAt", "--csv", f"--pset=null={NULL}", "-v", "ON_ERROR_STOP=1"]
        address = ["-h", "127.0.0.1", "-p", str(port), "-U", "bench", "postgres"]
        done = call("psql", *options, *address, input=f"BEGIN;\n{script}\n{asked}ROLLBACK;")
        if done.returncode:
            raise ValueError(done.stderr.strip().splitlines()[0])
        parts = done.stdout.split(f"{END}\n")[:-1]
        return [[tuple(row or [""]) for row in csv.reader(part.splitlines())] for part in parts]

    settings = (
        f"-p {port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c fsync=off -c jit=off"
    )
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # The server must not outlive a time limit.
    try:
        call("initdb", "-D", "data", "-U", "bench", "-A", "trust", "-N", "--locale=C.UTF-8", check=True)
        call("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", settings, check=True)
        yield run
    finally:
        call("pg_ctl", "stop", "-D", "data", "-m", "immediate")
        shutil.rmtree(folder, ignore_errors=True)
