"""Workers with fork: one warm process makes a copy of itself for each job. Both its ends are here."""

import sys

assert sys.platform != "win32"

import os
import shutil
import signal
import socket
import struct
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NoReturn

from collaudo.sandbox.launching import Launch, Process

# A request is FORK, with two pipes, or a child's pid; the answer is a new pid, or that child's exit status.
# A child is reaped only on request, so its pid cannot be reused while the parent may still kill it.
_NUMBER = struct.Struct("i")
_FORK = 0


class Forks:
    def __init__(self, launch: Launch) -> None:
        self._control, theirs = socket.socketpair()
        self._asking = threading.Lock()
        with theirs:
            self._server = launch.popen("fork", theirs.fileno())

    def is_alive(self) -> bool:
        return self._server.poll() is None

    def take(self) -> Process:
        their_incoming, outgoing = os.pipe()
        incoming, their_outgoing = os.pipe()
        pid = self._ask(_FORK, their_incoming, their_outgoing)
        os.close(their_incoming)
        os.close(their_outgoing)
        pipes = os.fdopen(incoming, "rb"), os.fdopen(outgoing, "wb")
        if pid < 0:
            # Its pipe is at its end, so the parent finds a worker that died while starting.
            return Process(*pipes, lambda: None, lambda: pid)
        return Process(*pipes, partial(_kill, pid), partial(self._ask, pid))

    def close(self) -> None:
        with self._server:
            self._server.kill()
        self._control.close()

    def _ask(self, request: int, *pipes: int) -> int:
        with self._asking:
            try:
                socket.send_fds(self._control, [_NUMBER.pack(request)], pipes)
                return int(_NUMBER.unpack(self._control.recv(_NUMBER.size))[0])
            except (OSError, struct.error):
                self.close()
                return -signal.SIGKILL
            except BaseException:
                # After a Ctrl-C, the answer that is on its way would be taken for the next one.
                self.close()
                raise


def serve_forks(control_fd: int, folder: str, run_job: Callable[[int, int], NoReturn]) -> NoReturn:
    from collaudo.sandbox.posix import die_with_parent

    control = socket.socket(fileno=control_fd)
    children: set[int] = set()
    with suppress(OSError, struct.error):
        while True:
            request, pipes, _, _ = socket.recv_fds(control, _NUMBER.size, 2)
            (pid,) = _NUMBER.unpack(request)
            if pid != _FORK:
                children.remove(pid)
                answer = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
            elif answer := os.fork():
                children.add(answer)
                for pipe in pipes:
                    os.close(pipe)
            else:
                try:
                    control.close()
                    die_with_parent()
                    os.setsid()
                    run_job(*pipes)
                finally:
                    os._exit(1)
            control.sendall(_NUMBER.pack(answer))
    # The parent is gone, perhaps killed, so what it would have cleared away is cleared here.
    for pid in children:
        _kill(pid)
        os.waitpid(pid, 0)
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(0)


def _kill(pid: int) -> None:
    for kill in os.kill, os.killpg:
        with suppress(ProcessLookupError, PermissionError):
            kill(pid, signal.SIGKILL)
