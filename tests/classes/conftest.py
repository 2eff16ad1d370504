"""The suites here import their class by its file name, as a player's tests do."""

import pytest

from collaudo.base.folders import shipped


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    with pytest.MonkeyPatch.context() as patch:
        if isinstance(collector, pytest.Module):
            for module in shipped("classes").glob("*/" + collector.path.name.removeprefix("test_")):
                patch.syspath_prepend(module.parent)
        return (yield)
