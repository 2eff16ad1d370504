"""The worker module of the sandbox's tests."""

import msgspec

from collaudo.sandbox import Link, Refusal


class Outcome(msgspec.Struct):
    result: str
    output: str
    refusals: list[Refusal]


def run(source: str, link: Link) -> None:
    names = {"link": link, "result": None}
    try:
        exec(source, names)
    except Exception as error:
        names["result"] = type(error).__name__
    link.send(Outcome(str(names["result"]), link.take_output(), link.take_refusals()))


def run_bare(source: str, link: Link) -> None:
    exec(source, {"link": link})


def echo(count: int, link: Link) -> None:
    for _ in range(count):
        link.send(link.receive(bytes))
