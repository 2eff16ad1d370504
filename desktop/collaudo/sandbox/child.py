"""The life of a worker process: warm up, wait for a job, confine itself, run the job, exit."""

import errno
import gc
import importlib
import inspect
import os
import random
import sys
import tempfile
import time
import traceback
from functools import partial
from types import ModuleType
from typing import BinaryIO, NoReturn

from collaudo.adapters.python_internals import make_fork_the_default_start_method
from collaudo.base.causes import Cause
from collaudo.base.errors import CollaudoError
from collaudo.base.language import phrase
from collaudo.sandbox import borrowing
from collaudo.sandbox.access import installation
from collaudo.sandbox.environments import use_python
from collaudo.sandbox.guard import Guard, install_guard
from collaudo.sandbox.interpreters import OUR_PYTHON
from collaudo.sandbox.link import Link
from collaudo.sandbox.messages import FOLDER_VARIABLES, Frame, Start, decoder, read_frame, write_frame

if sys.platform == "win32":
    from collaudo.sandbox import windows as system
else:
    from collaudo.sandbox import posix as system

_DISK_FULL = phrase("The disk that holds temporary files is full. Free some space and try again.")
_OLD_PYTEST = phrase("its pytest is older than version 8. Upgrade it with: python -m pip install -U pytest")


def serve(mode: str, module_name: str, folder: str) -> NoReturn:
    # The parent's pipes arrive as the standard streams, and move out of the way before anything can print.
    incoming, outgoing = os.dup(0), os.dup(1)
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)

    gc.disable()  # importing makes many objects and next to no garbage
    use_python(OUR_PYTHON)  # whichever this one is
    try:
        module = _warm_module(module_name, will_fork=mode == "fork")
    finally:
        if "pytest" in sys.modules and int(sys.modules["pytest"].__version__.partition(".")[0]) < 8:
            sys.exit(_OLD_PYTEST)
    system.prepare()
    installation()
    decoder(Start)
    sys.dont_write_bytecode = True
    # The collector would otherwise visit, and so copy, every page that a forked child shares.
    gc.freeze()
    gc.enable()

    if sys.platform != "win32" and mode == "fork":
        from collaudo.sandbox.forking import serve_forks

        os.close(outgoing)
        serve_forks(incoming, folder, partial(_run_job, module))
    _run_job(module, incoming, outgoing)


def _warm_module(name: str, *, will_fork: bool) -> ModuleType:
    module = importlib.import_module(name)
    if borrowing.current:
        for package in getattr(module, "PROJECT_LIBRARIES", ()):
            borrowing.current.prefer_theirs(package)
    if warm_up := getattr(module, "warm_up", None):
        warm_up()
    for extra in getattr(module, "OFTEN_NEEDED", ()) if will_fork else ():
        importlib.import_module(extra)
    return module


def _run_job(module: ModuleType, incoming_fd: int, outgoing_fd: int) -> NoReturn:
    incoming, outgoing = os.fdopen(incoming_fd, "rb"), os.fdopen(outgoing_fd, "wb")
    start = _wait_for_job(incoming, outgoing)
    link = Link(incoming, outgoing, start)
    try:
        job = getattr(module, start.job)
        request_type, *others = (
            each.annotation for each in inspect.signature(job, eval_str=True).parameters.values()
        )
        request = decoder(request_type).decode(start.request)
        _enter(start, link)
        if others:
            job(request, link)
        else:
            link.send(job(request))  # for `call_in_python`
    except CollaudoError as error:
        link.end(Frame.ERROR, str(error))
    except MemoryError:
        link.end(Frame.BREACH, (Cause.MEMORY, ""))
    except SystemExit as error:
        link.end(Frame.BREACH, (Cause.EXIT, str(error.code or 0)))
    except BaseException as error:
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            link.end(Frame.ERROR, _DISK_FULL)
        place = traceback.extract_tb(error.__traceback__)[-1]
        detail = f"{error!r:.500}, {os.path.basename(place.filename)}:{place.lineno}"
        link.end(Frame.BREACH, (Cause.CRASH, detail))
    link.end(Frame.DONE)


def _wait_for_job(incoming: BinaryIO, outgoing: BinaryIO) -> Start:
    try:
        write_frame(outgoing, Frame.READY)
        start: Start = decoder(Start).decode(read_frame(incoming)[1])
    except (EOFError, OSError):
        os._exit(0)
    return start


def _enter(start: Start, link: Link) -> None:
    """Moves into the job's folder, and puts the limits in place."""
    tempfile.tempdir = link.folder
    os.chdir(link.folder)
    os.environ.update(dict.fromkeys(FOLDER_VARIABLES, link.folder))
    random.seed(0)
    link.take_over_streams()
    if start.own_project:
        guard = _prepare_for_project(start, link)
    else:
        if sys.platform != "win32" and sys.version_info >= (3, 14):
            # With the default since then, even a `multiprocessing.Lock` starts a program, which is refused.
            make_fork_the_default_start_method()
        guard = _prepare_for_scripts(link) if start.starts_python else Guard(link.access, link.refuse)
    system.confine(start.limits, link.access)
    install_guard(guard, link.observers)


def _prepare_for_scripts(link: Link) -> Guard:
    from collaudo.sandbox.python_children import PythonChildren
    from collaudo.sandbox.script_guard import ScriptGuard, start_scripts_on_this_python

    link.run_in_children = PythonChildren(link.folder, link.access, is_confined=False).run_first
    start_scripts_on_this_python()
    return ScriptGuard(link.access, link.refuse)


def _prepare_for_project(start: Start, link: Link) -> Guard:
    from collaudo.sandbox.project_guard import ProjectGuard
    from collaudo.sandbox.python_children import PythonChildren

    variables = {os.fsdecode(name): os.fsdecode(value) for name, value in start.variables.items()}
    # The worker's own PYTHONPATH only says where Collaudo is.
    os.environ["PYTHONPATH"] = users_path = variables.pop("PYTHONPATH", "")
    sys.path[:0] = [entry for entry in users_path.split(os.pathsep) if entry and entry not in sys.path]
    os.environ.update({name: value for name, value in variables.items() if name not in os.environ})
    if sys.platform != "win32":
        time.tzset()
    is_confined = system.confines_children()
    link.run_in_children = PythonChildren(link.folder, link.access, is_confined=is_confined).run_first
    return ProjectGuard(link.access, link.refuse, os.getpid(), is_confined=is_confined)
