"""The role of each file of a class and its robots, which decides whether it goes into a course file."""

import ast
from pathlib import Path

from collaudo.base.folders import shipped
from collaudo.game.imported_files import with_imports
from collaudo.game.library import CLASS_CARD, ROBOT_CARD, GameClass, Robot, import_name
from collaudo.lab.data_files import data_files, named_files
from collaudo.lab.file_roles import FileRole, ListedFile, handout_roles, list_folder


def is_shipped(path: Path) -> bool:
    """Whether every student has `path` already, because it comes with the program."""
    return any(path.is_relative_to(shipped(name)) for name in ("classes", "robots", "resources"))


def has_own_files(game_class: GameClass) -> bool:
    """Whether the teacher has added the class, or one of its robots."""
    return not is_shipped(game_class.folder) or bool(_own_robots(game_class))


def list_class(game_class: GameClass) -> list[ListedFile]:
    """The class with its robots. Of a class that ships with the program, only the teacher's own robots."""
    robots = _own_robots(game_class)
    roles = _roles(game_class, robots)
    listed = []
    if not is_shipped(game_class.folder):
        listed += list_folder(game_class.folder, ("classes", game_class.name), roles)
    for folder in dict.fromkeys(_robots_folder(robot, game_class) for robot in robots):
        listed += list_folder(folder, ("robots", game_class.name), roles)
    return listed


def _own_robots(game_class: GameClass) -> list[Robot]:
    return [robot for robot in game_class.robots if not is_shipped(robot.path)]


def _robots_folder(robot: Robot, game_class: GameClass) -> Path:
    """The `robots/CLASS` folder that holds the robot, as a loose file or in a folder of its own."""
    parent = robot.path.parent
    is_loose = parent.parent.name == "robots" and parent.name == game_class.name
    return parent if is_loose else parent.parent


def _roles(game_class: GameClass, robots: list[Robot]) -> dict[Path, FileRole]:
    """The module and the robots' tests, their settings, helpers and data, and the class's handouts."""
    own = {game_class.path: FileRole.CLASS, game_class.folder / CLASS_CARD: FileRole.CLASS}
    class_folders = {game_class.folder, game_class.path.parent}
    code: dict[Path, ast.Module] = {}
    for root in class_folders:
        code |= with_imports([game_class.path], root)
    for robot in robots:
        folder = robot.path.parent
        conftests = {folder / "conftest.py", _robots_folder(robot, game_class) / "conftest.py"}
        tests = [robot.path, *filter(Path.is_file, conftests)]
        own |= dict.fromkeys([*tests, folder / ROBOT_CARD], FileRole.ROBOT)
        # A robot always gets the library's class, never a copy that lies beside it.
        for root in [folder, *class_folders]:
            code |= with_imports(tests, root, ignored=[import_name(game_class.path)])
    folders = class_folders | {robot.path.parent for robot in robots}
    roles = dict.fromkeys(named_files(code, folders), FileRole.ONLY_NAMED) | handout_roles(game_class.folder)
    roles |= dict.fromkeys(data_files(code, folders), FileRole.DATA)
    return roles | dict.fromkeys(code, FileRole.HELPER) | own
