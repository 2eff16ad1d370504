"""The looser rules for one's own project: programs and loopback, but still no writing outside."""

import ipaddress
import os
import re
import socket
from collections.abc import Callable
from functools import partial
from typing import Any

from collaudo.sandbox.access import Access, real
from collaudo.sandbox.family import group_members, has_ended, is_descendant
from collaudo.sandbox.guard import Guard, Refuse
from collaudo.sandbox.messages import Forbidden

_ALWAYS_ALLOWED = (
    "ctypes.dlsym", "ctypes.dlsym/handle", "os.fork", "os.forkpty", "resource.prlimit", "resource.setrlimit",
    "socket.__new__", "sqlite3.load_extension", "_winapi.OpenProcess", "_winapi.TerminateProcess",
    # `subprocess` and `multiprocessing` start their children through these.
    "os.posix_spawn", "_posixsubprocess.fork_exec", "_winapi.CreateProcess",
)  # fmt: skip
_ANY_PROGRAM = "os.exec", "os.spawn", "os.system", "subprocess.Popen"
_OPEN_STREAM = re.compile(r"/dev/(stdout|stderr|fd/\d+)|\\\\\.\\pipe\\.*")
_PYTHON = re.compile(r"(python|collaudo)[\w.-]*", re.IGNORECASE)


class ProjectGuard(Guard):
    """`job` is the id of the job's process. `is_confined` says that the kernel holds children to `access`."""

    def __init__(self, access: Access, refuse: Refuse, job: int, *, is_confined: bool) -> None:
        super().__init__(access, refuse)
        self._job = job
        self._is_confined = is_confined
        self._own_names = {"", "localhost", socket.gethostname().lower()}

    def rules(self) -> dict[str, Callable[..., None]]:
        allowed = {*_ALWAYS_ALLOWED, *(_ANY_PROGRAM if self._is_confined else ())}
        rules: dict[str, Callable[..., None]] = super().rules() | {
            "os.killpg": self.kill_group,
            "os.rename": self.rename,
            "subprocess.Popen": self.program,
            "socket.bind": self.address,
            "socket.connect": self.address,
            "socket.sendmsg": self.address,
            "socket.sendto": self.address,
            "socket.getaddrinfo": self.host,
            "socket.gethostbyaddr": self.host,
            "socket.gethostbyname": self.host,
            "socket.getnameinfo": partial(self.address, None),
        }
        return {event: rule for event, rule in rules.items() if event not in allowed}

    def write(self, path: Any) -> None:
        if isinstance(path, int) or not _OPEN_STREAM.fullmatch(os.fsdecode(path)):
            super().write(path)

    def remove(self, path: Any, dir_fd: int) -> None:
        if not self._is_own_link(path):
            super().remove(path, dir_fd)

    def rename(self, source: Any, target: Any, *_: object) -> None:
        for path in source, target:
            if not self._is_own_link(path):
                self.write(path)

    def symlink(self, target: Any, path: Any, *_: object) -> None:
        """It may lead anywhere, since a write through it is judged by where it ends."""
        if not self._is_own_link(path):
            self.write(path)

    def kill(self, pid: int, signal: int) -> None:
        # 0 is the caller's own group, and a number below -1 is another group. Signal 0 only asks.
        if signal and pid:
            self._require_own(group_members(-pid) if pid < -1 else [abs(pid)])

    def kill_group(self, group: int, signal: int) -> None:
        self.kill(-group, signal)

    def _require_own(self, processes: list[int]) -> None:
        """A signal to a process that has ended is let through, to fail as it would outside the sandbox."""
        if any(not is_descendant(pid, self._job) and not has_ended(pid) for pid in processes):
            self.refuse(Forbidden.SYSTEM, "os.kill")

    def program(self, executable: Any, arguments: Any, *_: object) -> None:
        """Where the kernel does not confine a child, only Python may be started, which guards itself."""
        if isinstance(arguments, str):  # a command line, on Windows
            arguments = [arguments.split('"')[1] if arguments.startswith('"') else arguments.split(" ")[0]]
        if not _PYTHON.fullmatch(os.path.basename(os.fsdecode(executable or arguments[0]))):
            self.refuse(Forbidden.OTHER_PROGRAM)

    def address(self, connection: object, address: Any) -> None:
        if isinstance(address, tuple):
            self.host(address[0])
        elif address and not os.fsdecode(address).startswith("\0"):
            self.write(address)  # a socket that is a file

    def host(self, host: Any, *_: object) -> None:
        name = os.fsdecode(host).lower() if isinstance(host, str | bytes) else ""
        if name not in self._own_names and not name.endswith(".localhost") and not _is_loopback(name):
            self.refuse(Forbidden.OTHER_COMPUTER, name)

    def _is_own_link(self, path: Any) -> bool:
        """To remove or rename a link changes nothing of what it leads to."""
        return os.path.islink(path) and self.access.may_write(real(os.path.dirname(os.fsdecode(path)) or "."))


def _is_loopback(name: str) -> bool:
    try:
        address = ipaddress.ip_address(name.removeprefix("::ffff:"))
    except ValueError:
        return False
    return address.is_loopback or address.is_unspecified
