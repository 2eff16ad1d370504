"""The names and faces of robots. They are only shown: files, commands and profiles keep a robot's id."""

from typing import NamedTuple


class Persona(NamedTuple):
    name: str
    face: str
    """The name of a file in `resources/badges/faces`."""


_BUILT = {
    "random-1": Persona("Pip", "pip"),
    "random-2": Persona("Dado", "dado"),
    "random-3": Persona("Dado II", "dado"),
    "evolve-1": Persona("Scout", "scout"),
    "evolve-2": Persona("Vega", "vega"),
    "evolve-3": Persona("Titan", "titan"),
    "evolve-4": Persona("Titan II", "titan"),
    "evolve-5": Persona("Titan III", "titan"),
}
USUAL_ROBOTS = ("random-1", "random-2", "evolve-1", "evolve-2", "evolve-3")


def persona(robot_id: str) -> Persona:
    """A robot that a person wrote goes by the name that they gave it."""
    return _BUILT.get(robot_id, Persona(robot_id, "guest"))


def full_name(robot_id: str) -> str:
    """Such as "Pip (random-1)"."""
    return f"{_BUILT[robot_id].name} ({robot_id})" if robot_id in _BUILT else robot_id
