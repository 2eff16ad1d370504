"""Workers without fork: a spare warms up while the one before it does its job."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from functools import partial
from typing import BinaryIO, cast

from collaudo.sandbox.launching import Launch, Process


class Spares:
    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        self._spare = self._spawn()

    def is_alive(self) -> bool:
        return self._spare.poll() is None

    def take(self) -> Process:
        worker, self._spare = self._spare, self._spawn()
        return Process(
            cast(BinaryIO, worker.stdout), cast(BinaryIO, worker.stdin), partial(_kill, worker), worker.wait
        )

    def close(self) -> None:
        with self._spare:
            self._spare.kill()

    def _spawn(self) -> "subprocess.Popen[bytes]":
        worker = self._launch.popen("spawn", subprocess.PIPE)
        if sys.platform == "win32":
            from collaudo.sandbox.windows import tie_to_this_process

            tie_to_this_process(worker.pid)
        return worker


def _kill(worker: "subprocess.Popen[bytes]") -> None:
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(worker.pid, signal.SIGKILL)  # with what it has started
    worker.kill()
