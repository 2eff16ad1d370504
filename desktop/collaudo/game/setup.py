"""What a game is played on: a module and, in some modes, a robot with its measured figures."""

import threading
from dataclasses import dataclass
from pathlib import Path

from collaudo.base.files import read_source
from collaudo.base.language import tr
from collaudo.game.library import GameClass, Robot, library_folders, load_library, parse_module
from collaudo.game.personas import persona
from collaudo.game.standings import robot_result
from collaudo.game.wording import MODES
from collaudo.measure.results import Measurement, UnsavedTests
from collaudo.store.records import Match, Mode


@dataclass(frozen=True)
class Setup:
    mode: Mode
    name: str
    module: Path
    source: str
    game_class: GameClass | None = None
    """None for a file of the player's own."""
    robot: Robot | None = None
    robot_result: Measurement | None = None

    def tests(self, text: str) -> UnsavedTests:
        """On a file of the player's own, they run as if saved beside it, and so with its `conftest.py`."""
        return UnsavedTests(text, beside_module=self.game_class is None)

    @property
    def heading(self) -> str:
        parts = [tr(self.game_class.title) if self.game_class else self.name]
        if self.mode is not Mode.MATCH:
            parts.insert(0, tr(MODES[self.mode].name))
        if self.robot:
            parts.append(tr("vs {robot}", robot=persona(self.robot.name).name))
        return " · ".join(parts)


def class_setup(
    mode: Mode, game_class: GameClass, robot: Robot | None, stop: threading.Event | None
) -> Setup:
    result = robot_result(game_class, robot, stop) if robot else None
    return Setup(
        mode, game_class.name, game_class.path, read_source(game_class.path), game_class, robot, result
    )


def file_setup(module: Path) -> Setup:
    parse_module(module)
    return Setup(Mode.TRAINING, module.name, module.absolute(), read_source(module))


def training_setup(match: Match) -> Setup:
    """Training on the class or the file that `match` was played on."""
    module = Path(match.module)
    if match.class_name == module.name:
        return file_setup(module)
    return class_setup(Mode.TRAINING, load_library().find(match.class_name), None, None)


def robot_folders() -> list[Path]:
    """Hidden from the player's tests, which could otherwise run a robot's as their own."""
    return [folder / "robots" for folder in library_folders()]
