"""What a player should do next: behind Continue in the lobby, the debrief's main button and the Profile."""

from typing import NamedTuple

from collaudo.base.language import tr
from collaudo.game.history import History
from collaudo.game.library import GameClass, Library, Robot
from collaudo.game.match_options import offers
from collaudo.game.personas import persona
from collaudo.game.stars import MOST_STARS
from collaudo.game.wording import MODES
from collaudo.store.records import Match, MatchOutcome, Mode


class NextGoal(NamedTuple):
    mode: Mode
    game_class: GameClass
    robot: Robot | None
    stars_held: int = 0

    @property
    def text(self) -> str:
        title, robot = tr(self.game_class.title), persona(self.robot.name).name if self.robot else ""
        if self.mode is Mode.FIRST:
            return tr("Write your first tests, step by step")
        if self.mode is Mode.LADDER:
            return tr("Climb the ladder: two stars against {robot} on {title}", robot=robot, title=title)
        if self.mode is not Mode.MATCH:
            return f"{tr(MODES[self.mode].name)} · {title}"
        if self.stars_held:
            return tr("Earn another star against {robot} on {title}", robot=robot, title=title)
        return tr("Beat {robot} on {title}", robot=robot, title=title)


def next_goal(library: Library, history: History) -> NextGoal | None:
    """Carries on from the latest game. None once every star is won."""
    classes = {each.name: each for each in library.classes}
    last = next((match for match in history.matches if match.class_name in classes), None)
    if last is None or (last.mode is Mode.FIRST and not history.stars):
        for game_class, robots, playable in offers(Mode.FIRST, library, history):
            if playable:
                return NextGoal(Mode.FIRST, game_class, robots[0])
    elif last.mode is Mode.TRAINING:
        return NextGoal(Mode.TRAINING, classes[last.class_name], None)
    elif last.mode is Mode.LADDER:
        for game_class, robots, playable in reversed(offers(Mode.LADDER, library, history)):
            if playable and game_class.name not in history.climbed:
                return NextGoal(Mode.LADDER, game_class, robots[0])
    return _next_match(library, history, last)


def next_robot(game_class: GameClass, history: History) -> Robot | None:
    """The weakest that is not beaten yet, or else the weakest with the fewest stars."""
    return min(game_class.robots, key=lambda r: history.stars.get((game_class.name, r.name), 0), default=None)


def _next_match(library: Library, history: History, last: Match | None) -> NextGoal | None:
    """Robots that are not beaten come first: the one just lost to, then those of its class and later ones."""
    names = [each.name for each in library.classes]
    start = names.index(last.class_name) if last else 0
    goals = [
        NextGoal(Mode.MATCH, game_class, robot, history.stars.get((game_class.name, robot.name), 0))
        for game_class in (*library.classes[start:], *library.classes[:start])
        for robot in game_class.robots
    ]
    lost_to = (last.class_name, last.robot) if last and last.outcome is not MatchOutcome.WON else None

    def order(goal: NextGoal) -> tuple[bool, bool]:
        assert goal.robot
        return goal.stars_held > 0, (goal.game_class.name, goal.robot.name) != lost_to

    return min((goal for goal in goals if goal.stars_held < MOST_STARS), key=order, default=None)
