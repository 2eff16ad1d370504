"""pytest's private parts, with which a session is started by hand and its tests are run one at a time."""

import ast
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest
from _pytest import assertion
from _pytest.assertion import rewrite
from _pytest.config import get_config
from _pytest.config.findpaths import locate_config
from _pytest.python import get_direct_param_fixture_func


def find_settings(test_file: Path) -> Path | None:
    """The folder whose pytest settings apply to the file, or None if there are no settings."""
    current_folder = [test_file.parent] if pytest.version_tuple >= (8, 1) else []
    folder, _, settings, *_ = locate_config(*current_folder, [test_file])  # type: ignore[arg-type, call-arg]
    return folder if settings else None


def start_session(options: Sequence[str], plugins: Iterable[object] = ()) -> pytest.Session:
    """A session with these command-line options, which has collected nothing yet and prints nothing."""
    config = get_config(list(options))
    for plugin in plugins:
        config.pluginmanager.register(plugin)
    config.parse(list(options))
    session = pytest.Session.from_config(config)
    config._do_configure()
    # Assertions ask the reporter how to highlight, so it has to exist; it must not print.
    reporter = config.pluginmanager.unregister(name="terminalreporter")
    config.get_terminal_writer = lambda: reporter._tw  # type: ignore[method-assign, union-attr]
    config.hook.pytest_sessionstart(session=session)
    return session


def clear_collection_cache(session: pytest.Session) -> None:
    """Makes the next collection look at the files again."""
    session._collection_cache.clear()


def save_fixtures(session: pytest.Session) -> Callable[[], None]:
    """Gives a function that makes the session forget every fixture that it has collected since."""
    tables = vars(session._fixturemanager)
    saved = _copied(tables)
    return lambda: tables.update(_copied(saved))


def _copied(table: Any) -> Any:
    """New dictionaries, lists and sets, around the same fixtures."""
    if type(table) is dict:
        return {key: _copied(value) for key, value in table.items()}
    return table.copy() if type(table) in (list, set) else table


def set_importer(module: pytest.Module, load: Callable[[], ModuleType]) -> None:
    """Makes pytest call `load` for this test file, instead of importing it."""
    module._getobj = load  # type: ignore[method-assign]


def rewrite_asserts(tree: ast.Module, source: str, path: str) -> None:
    """Changes each `assert` in the tree, so that it shows its values when it fails."""
    rewrite.rewrite_asserts(tree, source.encode(), path)


def has_rewritten_asserts(function: Callable[..., object]) -> bool:
    return "@pytest_ar" in function.__globals__


def rewriting_loader() -> type:
    """The class of the loader through which pytest imports a `conftest.py`. It has an `exec_module`."""
    return rewrite.AssertionRewritingHook


def remove_import_hooks() -> None:
    """Takes out the hooks with which earlier sessions rewrite the asserts of whatever is imported."""
    sys.meta_path[:] = [
        hook for hook in sys.meta_path if not isinstance(hook, rewrite.AssertionRewritingHook)
    ]


def explain_comparisons(any_test: pytest.Item) -> object:
    """Makes a failing `assert a == b` say how the two differ, in every test, while the result is kept."""
    hook_wrapper = assertion.pytest_runtest_protocol(any_test)
    next(hook_wrapper)
    return hook_wrapper


def skip_failure_reports(test: Any) -> None:
    """Turns off pytest's own text for a failure, which parses every file in the traceback."""
    test.repr_failure = test._repr_failure_py = lambda *_, **__: ""


def argument_names(test: pytest.Function) -> Sequence[str]:
    """The fixtures and parameters that the test function takes as arguments."""
    return test._fixtureinfo.argnames


def first_fixture_names(test: pytest.Function) -> Sequence[str]:
    """The fixtures that pytest sets up for the test, in order, without those that they ask for in turn."""
    return test._fixtureinfo.initialnames


def fixture_definitions(test: pytest.Function) -> Mapping[str, Sequence[Any]]:
    """By name, the one that overrides the others last. Each has a `func`, `argnames` and a `scope`."""
    return test._fixtureinfo.name2fixturedefs


def kept_value(definition: Any) -> tuple[object] | None:
    """The value of a fixture that is set up now. None if it is not, or if it failed."""
    kept = definition.cached_result
    return (kept[0],) if kept and not kept[2] else None


def needs_only_parameters(test: pytest.Function) -> bool:
    """Whether it uses no fixture, apart from the values of `parametrize`, which pytest treats as fixtures."""
    definitions = test._fixtureinfo.name2fixturedefs
    return all(
        name in definitions and definitions[name][-1].func is get_direct_param_fixture_func
        for name in test.fixturenames
    )


def shares_fixtures(test: pytest.Function) -> bool:
    """Whether it uses a fixture that outlives it. The one that every `TestCase` has does not count."""
    return any(
        definitions[-1].scope != "function" and not name.startswith("_unittest_setUpClass")
        for name, definitions in test._fixtureinfo.name2fixturedefs.items()
    )


def set_up(test: pytest.Function) -> None:
    """Sets up the test's fixtures, without pytest's hooks and reports."""
    if not test._request:
        test._initrequest()
    test.session._setupstate.setup(test)


def needs_tear_down(session: pytest.Session) -> bool:
    return bool(session._setupstate.stack)


def tear_down(session: pytest.Session, next_test: pytest.Item | None) -> None:
    """Tears down every fixture that `next_test` does not need."""
    session._setupstate.teardown_exact(next_test)


def forget_fixture_values(test: Any) -> None:
    """Does what pytest does after a test, so that its next run asks for its fixtures again."""
    test._request, test.funcargs = False, None


def forget_instance(test: Any) -> None:
    """Gives a test method a new `self` for its next run, without the attributes that the last run set."""
    if getattr(test, "cls", None):
        vars(test).pop("_instance", None)  # before pytest 8.2, only the bound method holds it
        test._obj = None


def take_unittest_errors(test: pytest.Item) -> list[BaseException]:
    """A `TestCase` does not raise its errors, but hands them to pytest. Returns and forgets them."""
    return [excinfo.value for excinfo in vars(test).pop("_excinfo", None) or ()]
