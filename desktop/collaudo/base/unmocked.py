"""A private copy of `os.path`, for code of ours that runs while a user's test is mocking `os`."""

import os
from importlib.util import find_spec, module_from_spec
from types import SimpleNamespace
from typing import Any


def _load_again(name: str) -> Any:
    spec = find_spec(name)
    assert spec and spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


path = _load_again(os.path.__name__)
path.os = SimpleNamespace(**vars(os))
