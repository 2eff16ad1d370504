"""Makes the README's pictures in the real window: `python tools/pictures.py`.

The animation is a match, played here. The others are the self-test's screenshots.
"""

import os
import shutil
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageQt

from collaudo.store.records import Mode
from collaudo.ui.driver import Driver
from collaudo.ui.play.selftest import gioca, start, termina
from collaudo.ui.selftest import run_selftests

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
PLAYER = "Ada"
SCREENSHOTS = {
    "play": "play-match",
    "exams": "exams-exception",
    "generator": "generator-tests",
    "properties": "laws",
    "project": "project-measured",
    "profile": "profile-wins",
}
IMPORTS = "import pytest\nfrom tickets import BoxOffice, price\n"
TESTS = [
    """
def test_an_adult_pays_10():
    assert price(30) == 10
""",
    """
def test_others_pay_less():
    assert price(11) == 4
    assert price(65) == 6
    assert price(20, student=True) == 7
""",
    """
def test_a_sale_takes_a_seat():
    office = BoxOffice(6)
    assert office.sign() == "welcome"
    assert office.sell(30) == 5
    with pytest.raises(ValueError):
        office.sell(-1)
""",
]
LETTERS_IN_A_FRAME = 4
TYPING_MS, READING_MS = 50, 2000


class Film:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._frames: list[Image.Image] = []
        self._durations: list[int] = []

    def shoot(self, milliseconds: int) -> None:
        """Lets as much time pass as the frame is shown for, so the clock and the stars move as they would."""
        end = time.monotonic() + milliseconds / 1000
        self._driver.wait_until(lambda: time.monotonic() > end, "the time passes")
        self._frames.append(ImageQt.fromqpixmap(self._driver.window.grab()).convert("RGB"))
        self._durations.append(milliseconds)

    def save(self, path: Path) -> None:
        # With one palette for all frames, each stores only what has changed.
        palette = self._palette()
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self._frames)
        first.save(path, save_all=True, append_images=rest, duration=self._durations, loop=0)

    def _palette(self) -> Image.Image:
        stills = [frame for frame, ms in zip(self._frames, self._durations, strict=True) if ms > TYPING_MS]
        width, height = stills[0].size
        together = Image.new("RGB", (width, height * len(stills)))
        for position, still in enumerate(stills):
            together.paste(still, (0, position * height))
        return together.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)


def record_a_match(driver: Driver) -> Film:
    film = Film(driver)
    driver.open("play")
    start(driver, Mode.MATCH)
    editor = driver.tab.referee.screen.editor
    editor.set_text(IMPORTS)
    driver.finish("the robot's figures")
    film.shoot(READING_MS // 2)
    for test in TESTS:
        for position in range(0, len(test), LETTERS_IN_A_FRAME):
            editor.append(test[position : position + LETTERS_IN_A_FRAME])
            film.shoot(TYPING_MS)
        gioca(driver)
        driver.finish("the bugs are counted")
        film.shoot(READING_MS)
    termina(driver)
    film.shoot(2 * READING_MS)
    return film


def main(scratch: Path) -> None:
    # The first profile is named after the user who is logged in.
    os.environ.update(COLLAUDO_HOME=str(scratch / "data"), LOGNAME=PLAYER, QT_QPA_PLATFORM="offscreen")
    PICTURES.mkdir(exist_ok=True)
    for result in run_selftests(scratch):
        if result.problem:
            sys.exit(result.problem)
    for name, screenshot in SCREENSHOTS.items():
        shutil.copyfile(scratch / f"{screenshot}.png", PICTURES / f"{name}.png")
    with closing(Driver(scratch)) as driver:
        record_a_match(driver).save(PICTURES / "match.gif")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
