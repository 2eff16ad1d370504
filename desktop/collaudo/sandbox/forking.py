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
from subprocess import TimeoutExpired
from typing import NoReturn

from collaudo.sandbox.family import end_orphans
from collaudo.sandbox.launching import Launch, Process

# A request is FORK, with two pipes, or a child's pid; the answer is a new pid, or that child's exit status.
# A child is reaped only on request, so its pid cannot be reused while the parent may still kill it.
_NUMBER = struct.Struct("i")
_FORK = 0
_TIDYING_SECONDS = 2


class Forks:
    def __init__(self, launch: Launch) -> None:
        self._control, theirs = socket.socketpair()
        self._asking = threading.Lock()
        self._running: set[int] = set()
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
        self._running.add(pid)
        return Process(*pipes, partial(_kill, pid), partial(self._wait, pid))

    def close(self) -> None:
        self._control.close()
        with self._server:
            if self._running:
                # It ends its jobs, and what they have started, when it finds the other end closed.
                with suppress(TimeoutExpired):
                    self._server.wait(_TIDYING_SECONDS)
            self._server.kill()

    def _wait(self, pid: int) -> int:
        status = self._ask(pid)
        self._running.discard(pid)
        return status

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
    from collaudo.sandbox.posix import adopt_orphans, die_with_parent

    control = socket.socket(fileno=control_fd)
    children: set[int] = set()
    # What a job has started ends with it. A fork of it would otherwise hold its pipes open.
    adopt_orphans()
    signal.signal(signal.SIGCHLD, lambda *_: end_orphans(children))
    with suppress(OSError, struct.error):
        while True:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGCHLD])
            request, pipes, _, _ = socket.recv_fds(control, _NUMBER.size, 2)
            # Until it is among `children`, a new job would be taken for an orphan.
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCHLD])
            (pid,) = _NUMBER.unpack(request)
            if pid != _FORK:
                answer = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
                children.remove(pid)
                end_orphans(children)
            elif answer := os.fork():
                children.add(answer)
                for pipe in pipes:
                    os.close(pipe)
            else:
                try:
                    control.close()
                    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGCHLD])
                    die_with_parent()
                    os.setsid()
                    run_job(*pipes)
                finally:
                    os._exit(1)
            control.sendall(_NUMBER.pack(answer))
    # The parent is gone, perhaps killed, so what it would have cleared away is cleared here.
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    for pid in children:
        _kill(pid)
        os.waitpid(pid, 0)
    end_orphans(())
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(0)


def _kill(pid: int) -> None:
    for kill in os.kill, os.killpg:
        with suppress(ProcessLookupError, PermissionError):
            kill(pid, signal.SIGKILL)
