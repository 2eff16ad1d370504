"""Brings the translations up to date: `python tools/translate.py`.

It collects every literal given to `tr` or `phrase`, merges them into resources/translations/*.ts with Qt's
lupdate, and compiles those with lrelease. Fill in what is missing (`pyside6-linguist`), and run it again.
"""

import ast
import subprocess
import sysconfig
import tomllib
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from collaudo.ui.translation import CONTEXT, LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "desktop" / "collaudo"
CATALOGUES = {
    language: ROOT / "resources" / "translations" / f"collaudo_{language}.ts"
    for language in LANGUAGES
    if language != "en"
}


def marked_texts() -> Iterator[tuple[Path, ast.expr]]:
    """The first argument of every call of `tr`, `phrase` and the exams' `Mistake`."""
    for path in sorted(PACKAGE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(func=ast.Name(id="tr" | "phrase" | "Mistake"), args=[text, *_]):
                    yield path, text


def sentences() -> dict[str, str]:
    """Everything to translate, each with a file that uses it."""
    found: dict[str, str] = {}
    for path, text in marked_texts():
        if isinstance(text, ast.Constant) and isinstance(text.value, str):
            found.setdefault(text.value, path.relative_to(PACKAGE).as_posix())
    for path in sorted([*ROOT.glob("classes/*/class.toml"), *ROOT.glob("robots/*/*/robot.toml")]):
        details = tomllib.loads(path.read_text(encoding="utf-8"))
        for text in filter(None, (details.get("title"), details.get("description"))):
            found.setdefault(text, path.name)
    return found


def translations(catalogue: Path) -> dict[str, str]:
    """The finished translations in a .ts file."""
    return {
        message.findtext("source", ""): message.findtext("translation", "")
        for message in ElementTree.parse(catalogue).iter("message")
        if message.findtext("translation") and message.find("translation[@type]") is None
    }


def write_template(path: Path, texts: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text, place in texts.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        ElementTree.SubElement(message, "extracomment").text = place
        ElementTree.SubElement(message, "translation", type="unfinished")
    ElementTree.ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)


def qt_tool(name: str, *arguments: object) -> None:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{name}")
    subprocess.run([program, "-silent", *map(str, arguments)], check=True)


def main() -> None:
    texts = sentences()
    with TemporaryDirectory() as scratch:
        template = Path(scratch, "template.ts")
        write_template(template, texts)
        for language, catalogue in CATALOGUES.items():
            options = "-no-obsolete", "-locations", "none", "-target-language", language
            qt_tool("lupdate", template, *options, "-ts", catalogue)
            qt_tool("lrelease", "-nounfinished", catalogue)
            print(f"{catalogue.name}: {len(translations(catalogue))} of {len(texts)} translated")


if __name__ == "__main__":
    main()
