"""The audit hook: on every system, it refuses what a job may not do and records why."""

import os
import socket
import sys
from collections.abc import Callable
from functools import partial
from types import FrameType
from typing import Any, NoReturn
from urllib.parse import parse_qs, unquote, urlsplit

from collaudo.sandbox.access import Access
from collaudo.sandbox.link import Observer
from collaudo.sandbox.messages import Forbidden

WRITING_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND

# Audit events, with the positions of the arguments that name something to be changed.
CHANGING_EVENTS = {
    "os.chflags": (0,),
    "os.chmod": (0,),
    "os.chown": (0,),
    "os.link": (0, 1),
    "os.removexattr": (0,),
    "os.rename": (0, 1),
    "os.setxattr": (0,),
    "os.truncate": (0,),
    "os.utime": (0,),
    "shutil.rmtree": (0,),
    "_winapi.CreateFile": (0,),
    "_winapi.CreateJunction": (0, 1),
    "_winapi.CopyFile2": (1,),
}
_PROGRAMS = (
    "os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn", "os.startfile", "os.system",
    "subprocess.Popen", "webbrowser.open", "_posixsubprocess.fork_exec", "_winapi.CreateProcess",
)  # fmt: skip
_NETWORK = (
    "socket.__new__", "socket.bind", "socket.connect", "socket.getaddrinfo", "socket.gethostbyaddr",
    "socket.gethostbyname", "socket.getnameinfo", "socket.sendto",
)  # fmt: skip
_SYSTEM = (
    "ctypes.dlsym", "ctypes.dlsym/handle", "os.killpg", "resource.prlimit", "resource.setrlimit",
    "sqlite3.load_extension", "winreg.CreateKey", "winreg.DeleteKey", "winreg.DeleteValue", "winreg.SetValue",
    "_winapi.OpenProcess", "_winapi.TerminateProcess",
)  # fmt: skip

_SOCKET_PAIR = socket.socketpair.__code__


Refuse = Callable[..., NoReturn]
"""Is given a `Forbidden` and perhaps its target, and raises."""


def install_guard(guard: "Guard", observers: dict[str, list[Observer]]) -> None:
    """The process has only this one hook, since Python calls each hook for every event, however common."""
    rules = guard.rules()

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        __tracebackhide__ = True
        if event in rules:
            rules[event](*arguments)
        if event in observers:
            for observer in observers[event]:
                observer(event, arguments)

    sys.addaudithook(hook)


def database_file(database: Any) -> tuple[str, bool]:
    """The file that `sqlite3.connect` will open, and whether only to read. Empty for one in memory.

    For example, `file:shop.db?mode=ro` gives `("shop.db", True)`.
    """
    name, options = os.fsdecode(database), {}
    if name.startswith("file:"):
        uri = urlsplit(name)
        name, options = unquote(uri.path), parse_qs(uri.query)
        if sys.platform == "win32" and name[2:3] == ":":
            name = name.removeprefix("/")  # as in file:///C:/shop.db
    if name == ":memory:" or options.get("mode") == ["memory"]:
        return "", False
    return name, options.get("mode") == ["ro"] or options.get("immutable") == ["1"]


class Guard:
    """The strict rules, for matches, exams and code that is called with made-up inputs."""

    def __init__(self, access: Access, refuse: Refuse) -> None:
        self.access = access
        self.refuse = refuse
        self.pid = os.getpid()

    def rules(self) -> dict[str, Callable[..., None]]:
        return {
            "open": self.open,
            "os.listdir": self.read,
            "os.scandir": self.read,
            "os.mkdir": self.make_folder,
            "os.remove": self.remove,
            "os.rmdir": self.remove,
            "os.symlink": self.symlink,
            "os.kill": self.kill,
            "sqlite3.connect": self.database,
            **{event: partial(self.change, positions) for event, positions in CHANGING_EVENTS.items()},
            **dict.fromkeys(_NETWORK, self.network),
            **{event: partial(self.never, Forbidden.PROGRAM, "") for event in _PROGRAMS},
            **{event: partial(self.never, Forbidden.SYSTEM, event) for event in _SYSTEM},
        }

    def never(self, kind: Forbidden, target: str, *_: object) -> None:
        self.refuse(kind, target)

    def open(self, path: Any, mode: object, flags: int) -> None:
        (self.write if flags & WRITING_FLAGS else self.read)(path)

    def read(self, path: Any) -> None:
        if self.access.reads_everything or isinstance(path, int):
            return
        if not self.access.may_read(name := os.fsdecode(path or ".")):
            self.refuse(Forbidden.READ, name)

    def write(self, path: Any) -> None:
        if not isinstance(path, int) and not self.access.may_write(name := os.fsdecode(path)):
            # A `multiprocessing.Value` lives in such a file, which is unlinked as soon as it is open.
            is_shared_value = os.path.split(name)[0] == "/dev/shm" and f"/pym-{os.getpid()}-" in name
            if not is_shared_value:
                self.refuse(Forbidden.WRITE, name)

    def change(self, positions: tuple[int, ...], *arguments: Any) -> None:
        for position in positions:
            self.write(arguments[position])

    def make_folder(self, path: Any, *_: object) -> None:
        # `makedirs(exist_ok=True)` tries to make a folder that exists, which changes nothing.
        if not os.path.isdir(path):
            self.write(path)

    def remove(self, path: Any, dir_fd: int) -> None:
        # `rmtree`, which has been checked as a whole, names entries relative to an open folder.
        if dir_fd < 0 or os.path.isabs(path):
            self.write(path)

    def symlink(self, target: Any, path: Any, *_: object) -> None:
        self.write(path)
        if path not in self.access.links:
            self.write(os.path.join(os.path.dirname(os.fsdecode(path)), os.fsdecode(target)))

    def database(self, path: Any) -> None:
        name, is_read_only = database_file(path)
        if name:
            (self.read if is_read_only else self.write)(name)

    def kill(self, pid: int, signal: int) -> None:
        if pid != self.pid:
            self.refuse(Forbidden.SYSTEM, "os.kill")

    def network(self, *_: object) -> None:
        # asyncio wakes itself through a socket pair, which Windows builds from ordinary sockets.
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code is not _SOCKET_PAIR:
            frame = frame.f_back
        if not frame:
            self.refuse(Forbidden.SOCKET)
