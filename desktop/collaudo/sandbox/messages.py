"""Everything that the sandbox itself sends between parent and child, and the framing of all messages."""

import enum
import errno
import struct
from functools import cache
from typing import Any, BinaryIO

import msgspec

from collaudo.base.language import phrase, tr

MAX_MESSAGE_BYTES = 128 * 2**20
# These name a worker's scratch folder while it warms up, and then its job's.
FOLDER_VARIABLES = ("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP")


class Limits(msgspec.Struct, frozen=True):
    seconds: float = 5  # for each message that the parent waits for
    memory_mb: int = 512  # on top of what the warm worker holds
    output_kb: int = 1024  # between two calls of `Link.take_output`
    file_mb: int = 32


class Start(msgspec.Struct, frozen=True):
    job: str
    request: msgspec.Raw
    limits: Limits
    # A path need not be valid Unicode.
    folder: bytes
    readable: list[bytes] | None
    hidden: list[bytes]
    own_project: bool = False
    variables: dict[bytes, bytes] = {}
    """The user's environment variables, for the tests of their own project."""
    starts_python: bool = False


class Forbidden(enum.StrEnum):
    INPUT = "input"
    WRITE = "write"
    READ = "read"
    SOCKET = "socket"
    PROGRAM = "program"
    OTHER_PROGRAM = "other program"
    OTHER_COMPUTER = "other computer"
    SYSTEM = "system"
    REAL_FILE = "real file"


_REFUSALS = {
    Forbidden.INPUT: phrase(
        "It called input(), but nobody can type while it runs. Pass the value as an argument."
    ),
    Forbidden.WRITE: phrase("It tried to write outside its own folder: {target}"),
    Forbidden.REAL_FILE: phrase("A test of it could change a file of yours: {target}"),
    Forbidden.READ: phrase("It tried to read a file that is closed to it: {target}"),
    Forbidden.SOCKET: phrase("It tried to open a socket, and the network is closed to it."),
    Forbidden.PROGRAM: phrase("It tried to start another program, which is not allowed."),
    Forbidden.OTHER_PROGRAM: phrase(
        "It tried to start a program other than Python, which this system could not keep from your files."
    ),
    Forbidden.OTHER_COMPUTER: phrase("It tried to reach {target}. Only localhost is open to it."),
    Forbidden.SYSTEM: phrase("It tried to use a part of the system that is closed to it: {target}"),
}


class Refusal(msgspec.Struct, frozen=True):
    """Something that the guard did not let the code do. It is recorded even if the code catches the error."""

    kind: Forbidden
    target: str = ""

    def __str__(self) -> str:
        return tr(_REFUSALS[self.kind], target=self.target)

    def as_system_error(self) -> PermissionError:
        """With the number that a test which expects to be refused may look at."""
        return PermissionError(errno.EACCES, str(self))


class Frame(enum.IntEnum):
    READY = 1
    MESSAGE = 2
    DONE = 3  # the job returned
    ERROR = 4  # the job raised a CollaudoError
    BREACH = 5  # the child ends itself: a cause and a detail
    ALIVE = 6  # the job is still working, so the parent's wait starts again


_HEADER = struct.Struct("<BI")


def encode(message: object) -> bytes:
    try:
        return msgspec.msgpack.encode(message)
    except UnicodeEncodeError:
        return msgspec.msgpack.encode(
            _without_surrogates(msgspec.to_builtins(message, builtin_types=[bytes]))
        )


def _without_surrogates(data: object) -> object:
    """Python's strings may hold lone surrogates, as in a test's failure message, but UTF-8 cannot."""
    if isinstance(data, str):
        return data.encode(errors="backslashreplace").decode()
    if isinstance(data, dict):
        return {_without_surrogates(key): _without_surrogates(item) for key, item in data.items()}
    if isinstance(data, list | tuple):
        return [_without_surrogates(item) for item in data]
    return data


@cache
def decoder(kind: Any) -> "msgspec.msgpack.Decoder[Any]":
    return msgspec.msgpack.Decoder(kind)


def write_frame(pipe: BinaryIO, frame: Frame, payload: bytes = b"") -> None:
    pipe.write(_HEADER.pack(frame, len(payload)) + payload)
    pipe.flush()


def read_frame(pipe: BinaryIO) -> tuple[Frame, bytes]:
    """Raises EOFError when the other side is gone, and ValueError when what it sent is no frame."""
    header = pipe.read(_HEADER.size)
    if len(header) < _HEADER.size:
        raise EOFError
    number, size = _HEADER.unpack(header)
    frame = Frame(number)
    if size > MAX_MESSAGE_BYTES:
        raise ValueError(f"a message of {size} bytes")
    payload = pipe.read(size)
    if len(payload) < size:
        raise EOFError
    return frame, payload
