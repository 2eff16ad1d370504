"""What passes between the functions for laws and their children."""

from msgspec import Struct

from collaudo.measure.messages import Patch, Suite
from collaudo.measure.results import Problem
from collaudo.properties.laws.claims import Finding
from collaudo.properties.results import Omission, Property, Verdict


class Check(Struct, frozen=True):
    suite: Suite
    start: int
    """How many laws an earlier child got through."""


class Listed(Struct, frozen=True):
    properties: list[Property]
    problem: Problem | None = None


class Alive(Struct, frozen=True, tag=True):
    """A verdict, or only a sign that examples are still being tried."""

    verdict: Verdict | None = None


class Propose(Struct, frozen=True):
    path: str
    seconds: float
    done: frozenset[str]
    """The functions and classes that an earlier child dealt with, or died of."""
    left_out: frozenset[str]


class Studying(Struct, frozen=True, tag=True):
    name: str
    left: int


class Studied(Struct, frozen=True, tag=True):
    findings: list[Finding]
    omission: Omission | None = None
    """Its reason is not yet translated."""


class WantsMutants(Struct, frozen=True, tag=True):
    """Answered with `Mutants`."""


class Mutants(Struct, frozen=True):
    mutants: list[Patch]


class Kills(Struct, frozen=True, tag=True):
    name: str
    count: int
