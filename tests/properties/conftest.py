import textwrap

import pytest


@pytest.fixture
def write(tmp_path):
    def written(source, name="subject_module.py"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(textwrap.dedent(source), encoding="utf-8")
        return path

    return written
