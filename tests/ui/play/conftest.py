import shutil

import pytest


@pytest.fixture(autouse=True)
def shared_cache(home, tmp_path_factory):
    """Robots are measured, and mutants made, once for all these tests."""
    kept = tmp_path_factory.getbasetemp() / "play-cache"
    kept.mkdir(exist_ok=True)
    shutil.copytree(kept, home / "cache")
    yield
    shutil.copytree(home / "cache", kept, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*"))
