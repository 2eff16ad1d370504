"""All that one student handed in, as every kind of task is given it."""

from msgspec import Struct
from msgspec.structs import replace

from collaudo.base.files import source_text
from collaudo.exam.grading.file_kinds import PYTHON_FILE
from collaudo.exam.messages import Answer
from collaudo.exam.notebooks import Notebook, is_notebook, read_notebook


def is_python(name: str) -> bool:
    return bool(PYTHON_FILE.fullmatch(name)) or is_notebook(name)


def name_in(path: str) -> str:
    return path.rpartition("/")[2]


class HandIn(Struct, frozen=True):
    files: dict[str, bytes]  # by their paths, with `/`. A notebook has become Python source.
    answers: list[str]  # those that may be an answer. The rest are there to be imported or read.
    left_out: list[str] = []  # too large, too many or unreadable
    folder: bytes = b""  # on this PC, around a lone file that somebody chose
    text: str | None = None  # stands in for that file's content, as an editor has it
    notebooks: dict[str, Notebook] = {}
    is_reference: bool = False
    claimed: list[str] = []  # the answers in which another kind of task sees its work

    @property
    def name(self) -> str:
        """Of the answer, if there is just one."""
        return name_in(self.answers[0]) if len(self.answers) == 1 else ""

    def source(self, path: str) -> str:
        """Raises CollaudoError if the file is not Python source."""
        return source_text(self.files[path], name_in(path)) if self.text is None else self.text

    def answer(self, path: str) -> Answer:
        """For a process that runs this file among the others. Raises CollaudoError as `source` does."""
        files = {} if self.folder or self.text is not None else self.files
        subfolder, _, name = path.rpartition("/")
        return Answer(name, self.source(path), subfolder, files, self.folder, self.left_out)

    def with_sources(self, sources: dict[str, str]) -> "HandIn":
        """The same, with other text in these Python files."""
        files = self.files | {path: source.encode() for path, source in sources.items()}
        # The modules beside a lone file would be read from its folder on this PC, and not from `files`.
        folder = self.folder if set(sources) <= set(self.answers) else b""
        text = sources.get(self.answers[0], self.text) if folder and self.text is not None else None
        return replace(self, files=files, folder=folder, text=text)

    def with_notebook(self, path: str) -> "HandIn":
        """The same, with this notebook turned into Python. Raises CollaudoError if it cannot be read."""
        notebook = read_notebook(self.files[path], path)
        folder = path.removesuffix(name_in(path))
        written = {folder + name: text.encode() for name, text in notebook.written.items()}
        # Only files that can be marked as they are, since a lone file's folder on this PC lacks them.
        files = (self.files if self.folder else written | self.files) | {path: notebook.source.encode()}
        return replace(self, files=files, notebooks=self.notebooks | {path: notebook})
