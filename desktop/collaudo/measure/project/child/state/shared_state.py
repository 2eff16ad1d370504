"""What the project's modules and the libraries hold, from before the project is imported to the last test."""

import dis
import gc
import importlib
import logging
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.machinery import ModuleSpec
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from collaudo.adapters.python_internals import as_part_of_importlib
from collaudo.adapters.python_state import KNOWN_CACHES, LoadModule, identity, wrap_module_loading
from collaudo.measure.project.child.project_site import ProjectSite
from collaudo.measure.project.child.state.footprint import footprint_of
from collaudo.measure.project.child.state.places import (
    Change,
    are_the_same,
    redoing,
    with_change,
    without,
    write,
)
from collaudo.measure.project.child.state.settings import (
    LiveSetting,
    process_settings,
    read_variables,
    registered_subclasses,
)
from collaudo.measure.project.child.state.watcher import Watcher, is_tool
from collaudo.measure.project.messages import UNKNOWN_FOOTPRINT


class _Import(NamedTuple):
    """What the import of a library did. It can be done again, since a compiled module loads only once."""

    steps: list[Callable[[], object]]
    variables: object
    """The environment variables that it may have read."""


class _Pending:
    """All changes since some moment, merged by place."""

    def __init__(self) -> None:
        self._by_place: dict[int, Change] = {}

    def note(self, changes: Iterable[Change]) -> None:
        for change in changes:
            key = identity(change.place)
            earlier = self._by_place.get(key)
            self._by_place[key] = change._replace(before=earlier.before) if earlier else change

    def overlook(self, changes: Iterable[Change]) -> None:
        """As if these had been made before that moment."""
        for change in changes:
            if earlier := self._by_place.get(key := identity(change.place)):
                before = with_change(earlier.before, change)
                self._by_place[key] = change._replace(before=before)

    def changes(self) -> list[Change]:
        self._by_place = {
            key: one for key, one in self._by_place.items() if not are_the_same(one.place, *one[1:3])
        }
        return list(self._by_place.values())


class SharedState:
    """Make it before the project is imported, and only once in a process.

    What a library imports for itself is no change. What the project imports is one, and can be undone.
    """

    def __init__(self, site: ProjectSite) -> None:
        self._site = site
        self._libraries = Watcher(is_lenient=True)
        self._pytest = Watcher([self._libraries], is_lenient=True, opens=("_pytest", "pluggy"))
        self._watchers = [self._libraries]
        """Then come one for the loaded project, and one for what its tests have added."""
        self._since_start, self._since_load = _Pending(), _Pending()
        self._modules: dict[str, object] = {}
        self._imports: dict[str, _Import] = {}
        self._undone: set[str] = set()
        self._is_busy = False
        self.imported: dict[str, bool] = {}
        """The libraries that have been imported, in order, each with whether the project asked for it."""
        self._ahead: dict[str, bool] = {}
        self._libraries.add([("settings", process_settings())])
        self._watch_new_libraries()
        wrap_module_loading(self._load_module)

    @property
    def is_visible(self) -> bool:
        """False if some changes cannot be seen, such as those to an open file."""
        return all(watcher.is_visible for watcher in self._watchers)

    def start_from_here(self, pytest_objects: list[object]) -> None:
        """From now on, `undo_project` goes back to this moment, also in these objects of pytest's."""
        self.look()
        self._since_start = _Pending()
        self._pytest.add([("pytest", pytest_objects)])

    def watch_project(self, items: Iterable[Any]) -> None:
        """Its modules are loaded, and `items` are its tests, whose parameters may be changed too."""
        self.look()
        project = Watcher([self._libraries])
        modules = sorted(self._site.own_modules().items())
        project.add(
            [("subclasses", [registered_subclasses()]), *((name, [vars(one)]) for name, one in modules)]
        )
        project.add([("parameters", [item.callspec.params for item in items if hasattr(item, "callspec")])])
        project.add([("in libraries", self._added_by(self._since_start.changes()))])
        self._watchers[1:] = project, Watcher([self._libraries, project])
        self._since_load = _Pending()

    def watch_fixture(self, name: str, value: object) -> None:
        self._watchers[-1].add([(name, [value])])

    def footprint(self) -> bytes:
        """A digest of all that has changed since the project was loaded. It is empty if nothing has."""
        self.look()
        if not self.is_visible:
            return UNKNOWN_FOOTPRINT
        changes = self._since_load.changes()
        return footprint_of(changes, self._label) if changes else b""

    def take_footprint(self) -> bytes:
        """The same, but since the last call."""
        if (footprint := self.footprint()) and self.is_visible:
            self._watchers[-1].add([(footprint, self._added_by(self._since_load.changes()))])
            self._since_load = _Pending()
        return footprint if self.is_visible else UNKNOWN_FOOTPRINT

    def undo_tests(self) -> bool:
        """Puts all back as it was when the project was loaded. False if that cannot be done."""
        if not self.is_visible:
            return False
        self._watchers[2] = Watcher(self._watchers[:2])
        return self._undo(self._since_load, lambda place: True)

    def undo_project(self) -> bool:
        """Puts the libraries back as they were before the project was imported, and so unloads that."""
        del self._watchers[1:]
        self._since_load = _Pending()
        for change in _in_order_of_undoing(self._pytest.changes()):
            write(change.place, change.before, change.owner)
        self._pytest.changes()
        is_undone = self._undo(self._since_start, self._libraries.label)
        self._since_start = _Pending() if is_undone else self._since_start
        return is_undone

    def import_ahead(self, libraries: dict[str, bool]) -> bool:
        """Takes another process's `imported`. The project's own import of one will then cost next to nothing.

        False if they import the project.
        """
        self.look()
        own, self._ahead, self._since_load = self._site.own_modules().keys(), libraries, _Pending()
        for name in libraries:
            with suppress(Exception):  # one that fails now is left to the project's own import
                importlib.import_module(name)
        self._ahead = {}
        return self._site.own_modules().keys() == own and self._undo(self._since_load, self._libraries.label)

    def _undo(self, pending: _Pending, is_wanted: Callable[[object], object]) -> bool:
        self.look()
        if not (changes := [one for one in pending.changes() if is_wanted(one.place)]):
            return True
        are_undone = [write(one.place, one.before, one.owner) for one in _in_order_of_undoing(changes)]
        logging.disable(logging.root.manager.disable)  # this makes each logger look up its level again
        self._undone = self._imports.keys() - sys.modules.keys()
        self.look()
        return all(are_undone)

    def look(self) -> None:
        """Notes what has changed since the last look."""
        self._note(self._new_changes())

    def overlook(self) -> None:
        """What has changed since the last look is not the tests' doing. A fork renews some locks, for one."""
        self._overlook(self._new_changes())

    def _new_changes(self) -> list[Change]:
        was_busy, self._is_busy = self._is_busy, True  # to read a compiled object may import something
        changes = [change for watcher in self._watchers for change in watcher.changes()]
        self._is_busy = was_busy
        return changes

    def _overlook(self, changes: list[Change]) -> None:
        self._since_start.overlook(changes)
        self._since_load.overlook(changes)

    def _note(self, changes: list[Change]) -> None:
        self._since_start.note(one for one in changes if self._libraries.label(one.place))
        self._since_load.note(changes)

    def _label(self, value: object) -> object | None:
        return next(filter(None, (watcher.label(value) for watcher in self._watchers)), None)

    def _added_by(self, changes: Iterable[Change]) -> list[object]:
        """The objects that have come into these places."""
        added: list[Any] = []
        for _, before, after, owner in changes:
            added += without(after, before)
            added += gc.get_referents(owner) if owner and not isinstance(owner, type) else ()
        modules = [one for one in added if issubclass(type(one), ModuleType) and _is_watched(one)]
        return [*added, *gc.get_referents(*modules)]

    def _watch_new_libraries(self) -> None:
        new = {
            name: module
            for name, module in list(sys.modules.items())
            if self._modules.get(name) is not module and not self._site.is_own_module(module)
        }
        self._modules |= new
        modules = {name: one for name, one in new.items() if issubclass(type(one), ModuleType)}
        for name in modules.keys() & KNOWN_CACHES.keys():
            self._libraries.ignore(map(vars(modules[name]).get, KNOWN_CACHES[name]))
        # What the collector finds in a module is its dictionary, and the tables that it keeps in C.
        self._libraries.add(
            (name, gc.get_referents(one)) for name, one in modules.items() if _is_watched(one)
        )

    @as_part_of_importlib
    def _load_module(self, load: LoadModule, spec: ModuleSpec) -> ModuleType:
        """A library is watched from the end of its import, so that what a test then does to it is seen."""
        __tracebackhide__ = True
        is_main_thread = threading.current_thread() is threading.main_thread()
        if self._is_busy or not is_main_thread or self._site.is_own_spec(spec):
            return load(spec)
        if spec.name in self._undone and self._imports[spec.name].variables == read_variables():
            return self._import_again(spec.name)
        self.look()
        present, self._is_busy = set(sys.modules), True
        try:
            module = load(spec)
            parent, _, name = spec.name.rpartition(".")
            if parent in present:
                setattr(sys.modules[parent], name, module)  # Python is about to, and it is part of the import
            return module
        finally:
            self.imported.setdefault(spec.name, is_asked := self._is_asked_by_project(spec))
            self._note_import(sys.modules.keys() - present, is_asked)
            self._is_busy = False

    def _note_import(self, names: set[str], is_asked_by_project: bool) -> None:
        changes = self._new_changes()
        has_loaded_project = any(self._site.is_own_module(sys.modules[name]) for name in names)
        is_first_time = self._modules.keys().isdisjoint(names - self._imports.keys())
        self._watch_new_libraries()
        if has_loaded_project or not is_first_time:
            self._note(changes)
            return
        self._libraries.add([(tuple(sorted(names)), self._added_by(changes))])
        undoable = [one for one in changes if is_asked_by_project and _can_be_written(one)]
        self._note(undoable)
        self._overlook(without(changes, undoable))
        if is_asked_by_project:
            self._imports = (
                dict.fromkeys(names, _Import(list(map(redoing, undoable)), read_variables())) | self._imports
            )

    def _import_again(self, name: str) -> ModuleType:
        for redo in self._imports[name].steps:
            redo()
        self._undone -= sys.modules.keys()
        return sys.modules[name]

    def _is_asked_by_project(self, spec: ModuleSpec) -> bool:
        if self._ahead:
            return self._ahead.get(spec.name, False)
        frame: FrameType | None = sys._getframe(1)
        while frame and "importlib" in frame.f_code.co_filename:
            frame = frame.f_back
        if not frame or not frame.f_code.co_filename.startswith(self._site.copy.top) or is_tool(spec.name):
            return False
        # A compiled function that the project has called, such as `strptime`, may import too.
        code = frame.f_code
        is_statement = dis.opname[code.co_code[frame.f_lasti]] == "IMPORT_NAME"
        return is_statement or not {"import_module", "__import__"}.isdisjoint(code.co_names)


def _in_order_of_undoing(changes: list[Change]) -> list[Change]:
    """A setting may need its library loaded. An object may seem changed only for its dictionary's sake."""
    return sorted(changes, key=lambda one: (type(one.place) is not LiveSetting, type(one.place) is not dict))


def _is_watched(module: ModuleType) -> bool:
    names = object.__getattribute__(module, "__dict__")  # a lazy module would load
    return not is_tool(str(names.get("__name__")))


def _can_be_written(change: Change) -> bool:
    if type(change.place) is LiveSetting:
        return change.place.write is not None
    return change.owner is None or isinstance(change.owner, type)
