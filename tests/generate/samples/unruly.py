import datetime
import os
import random
import socket
import sys
import time
import zlib

_issued = 0
LEVEL = int(os.getenv("LEVEL", "1"))


def ticket():
    global _issued
    _issued += 1
    return _issued


def roll(sides: int):
    return random.randint(1, max(sides, 2))


def rarely():
    return random.random() < 0.05


def seldom():
    return random.Random().random() < 0.1


def is_december():
    return datetime.date.today().month == 12


def duration():
    started = time.perf_counter()
    return round(time.perf_counter() - started, 2)


def bucket(key: str):
    return hash(key) % 2


def either():
    return next(iter(frozenset(["heads", "tails"])))


def user():
    return os.environ.get("USER", "nobody")


def level():
    return LEVEL


def uptime():
    return int(time.monotonic() // 3600)


def hour():
    return time.localtime(0).tm_hour if hasattr(time, "tzset") else time.localtime().tm_hour


def beside():
    return os.path.join(os.path.dirname(__file__), "data.csv")


def processors():
    return os.cpu_count()


def arguments():
    return sys.argv[1:]


def today():
    return datetime.date.today().isoformat()


def stamp():
    return int(time.time() / 86400)


def unique(words: list[str]):
    return list(set(words))


def address():
    return repr(object())


def collatz(n: int):
    steps = 0
    while n != 1:
        n = n // 2 if n % 2 == 0 else 3 * n + 1
        steps += 1
    return steps


def last(values: list[int]):
    return values[-1]


def packer():
    return zlib.compressobj()


def connect():
    return socket.socket()


def ask():
    return input("Name? ")


def vanish():
    os._exit(3)


def note(name: str):
    with open("notes.txt", "w", encoding="utf-8") as file:
        return file.write(name)
