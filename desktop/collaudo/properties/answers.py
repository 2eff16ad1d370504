"""Keeps the user's answers to questions about a module's laws, for the window and the command line alike."""

from hashlib import sha256
from pathlib import Path

import msgspec

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, write_file
from collaudo.base.folders import data_folder
from collaudo.base.language import tr
from collaudo.properties.results import LawAnswer, LawQuestion


def answers_for(module: Path) -> dict[str, LawAnswer]:
    """By the key of the question."""
    file = _file(module)
    try:
        return msgspec.json.decode(read_bytes(file), type=dict[str, LawAnswer]) if file.exists() else {}
    except msgspec.DecodeError as error:
        raise CollaudoError(
            tr("The answers in {path} cannot be read. Delete that file to be asked again.", path=file)
        ) from error


def keep_answer(module: Path, question: LawQuestion, *, is_bug: bool) -> None:
    answer = LawAnswer(is_bug, "" if is_bug else question.condition)
    _write(module, answers_for(module) | {question.key: answer})


def forget_answers(module: Path) -> None:
    _write(module, {})


def _write(module: Path, answers: dict[str, LawAnswer]) -> None:
    write_file(_file(module), msgspec.json.format(msgspec.json.encode(answers)))


def _file(module: Path) -> Path:
    digest = sha256(bytes(module.resolve())).hexdigest()[:16]
    return data_folder() / "answers" / f"{module.stem}-{digest}.json"
