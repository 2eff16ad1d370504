from textwrap import dedent

import pytest

from collaudo.exam.taking import take_exam


def write_files(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return folder


@pytest.fixture
def write():
    return write_files


@pytest.fixture
def make_set(tmp_path):
    """A set of one task, from the lines inside that task. Keywords name its other files."""

    def make(lines, *, sml=False, config="", **modules):
        frame = 'saet "S" er\nopgave "1" "T"\n{}\nslut\nheltslut\n'
        if not sml and "afproev" not in lines:
            frame = 'exam "S" is\ntask "1" "T"\n{}\nend\nendexam\n'
        files = {f"{name}.py": source for name, source in modules.items()}
        files["test.sml" if sml else "test.dsl"] = frame.format(dedent(lines).strip("\n")).encode()
        return write_files(tmp_path / "set", files | {"config.toml": config})

    return make


@pytest.fixture
def take(tmp_path, make_set):
    def take(lines, answer, **options):
        write_files(tmp_path, {"svar.py": answer})
        return take_exam(make_set(lines, **options), tmp_path / "svar.py")

    return take


@pytest.fixture
def passes(take):
    """For each case of a set without problems, whether the answer passes it."""

    def passes(lines, answer, **options):
        result, report = take(lines, answer, **options)
        assert not result.set_problems and not result.error, report
        failed = {line for function in result.functions for line in function.failed_lines}
        assert all(function.passed or function.failed_lines for function in result.functions), report
        numbered = enumerate(dedent(lines).strip("\n").split("\n"), 3)
        return [number not in failed for number, line in numbered if line.lstrip().startswith("?")]

    return passes
