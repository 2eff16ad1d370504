import ctypes
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.sandbox import Breach, Cause, Forbidden, Limits, Workers
from tests.sandbox.jobs import Outcome

JOBS = "tests.sandbox.jobs"
PATIENT = Limits(seconds=60, memory_mb=200)
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="enforced by Linux")
not_under_wine = pytest.mark.skipif(
    sys.platform == "win32" and hasattr(ctypes.CDLL("ntdll"), "wine_get_version"),
    reason="Wine accepts a Job Object's limits without enforcing them",
)


@pytest.fixture(scope="module", params=["spawn"] if sys.platform == "win32" else ["fork", "spawn"])
def pool(request):
    workers = Workers(JOBS, fork=request.param == "fork")
    yield workers
    workers.close()


@pytest.fixture
def run(pool):
    def run(source, limits=PATIENT, **options):
        with pool.start("run", source, limits=limits, **options) as child:
            return child.receive(Outcome)

    return run


def kinds(outcome):
    return [refusal.kind for refusal in outcome.refusals]


def test_a_job_has_a_process_and_a_folder_that_go_with_it(run):
    outcome = run("import os; open('x', 'w').close(); result = f'{os.getpid()} {os.getcwd()}'")
    pid, folder = outcome.result.split(" ", 1)
    assert not psutil.pid_exists(int(pid))
    assert not Path(folder).exists()


def test_one_job_leaves_nothing_for_the_next(run):
    run("import math; math.pi = 3; open('x', 'w').close()")
    assert run("import math, os; result = (math.pi > 3, os.path.exists('x'))").result == "(True, False)"


def test_output_is_collected_from_python_and_from_below_it(run):
    source = (
        "import os, sys; sys.stdout.close(); print('è'); os.write(1, b'raw'); print('!', file=sys.stderr)"
    )
    assert run(source).output == "è\nraw!\n"


def test_a_lone_surrogate_crosses_the_pipe(run):
    assert run("result = 'a\\ud800'").result == "a\\ud800"


def test_hashes_and_random_numbers_repeat(run):
    source = "import random; result = (hash('a'), random.random())"
    assert run(source) == run(source)


def test_the_environment_is_filtered(monkeypatch):
    monkeypatch.setenv("SECRET_TOKEN", "x")
    pool = Workers(JOBS)
    with pool.start("run", "import os; result = 'SECRET_TOKEN' in os.environ", limits=PATIENT) as child:
        assert child.receive(Outcome).result == "False"
    pool.close()


@pytest.mark.parametrize(
    "loop",
    [
        "while True: pass",
        "sum(range(10**15))",
        "while True:\n try:\n  while True: pass\n except BaseException: pass",
    ],
)
def test_a_loop_is_stopped(run, loop):
    with pytest.raises(Breach, match="stopped after 0.2 s") as breach:
        run(loop, Limits(seconds=0.2))
    assert breach.value.cause is Cause.TIME


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import os; os._exit(3)", Cause.EXIT),
        ("raise SystemExit(3)", Cause.EXIT),
        ("import faulthandler; faulthandler._read_null()", Cause.CRASH),
        ("while True:\n try: print('x' * 999)\n except BaseException: pass", Cause.OUTPUT),
        ("import os; os.write(1, b'x' * 2**21); link.take_output()", Cause.OUTPUT),
        pytest.param("x = [bytearray(2**20) for _ in range(400)]", Cause.MEMORY, marks=not_under_wine),
        ("link.send('not a number')", Cause.CRASH),
        ("link._outgoing.write(b'rubbish' * 9); link._outgoing.flush()", Cause.CRASH),
    ],
)
def test_a_breach_is_reported_as_what_it_was(pool, source, cause):
    with pool.start("run_bare", source, limits=PATIENT) as child, pytest.raises(Breach) as breach:
        child.receive(int)
    assert breach.value.cause is cause


WATCHED = """
import time
from collaudo.sandbox import Watchdog
dog = Watchdog(lambda step: link.send(dog.frame().f_lineno))
dog.begin(60); dog.end(); dog.begin(0.05)
"""


@pytest.mark.parametrize("hang", ["while True: pass", "time.sleep(600)"])
def test_a_watchdog_says_where_the_time_ran_out(pool, hang):
    with pool.start("run_bare", WATCHED + hang, limits=PATIENT) as child:
        assert child.receive(int) == WATCHED.count("\n") + 1


@linux_only
def test_the_kernel_ends_one_long_operation_for_the_watchdog(pool):
    with pool.start("run_bare", WATCHED + "sum(range(10**15))") as child, pytest.raises(Breach) as raised:
        child.receive(int, 3600)
    assert raised.value.cause is Cause.TIME


def test_a_jobs_own_error_keeps_its_message(pool):
    source = "from collaudo.base.errors import CollaudoError; raise CollaudoError('No such class.')"
    with (
        pool.start("run_bare", source, limits=PATIENT) as child,
        pytest.raises(CollaudoError, match="^No such"),
    ):
        child.receive(int)


def test_a_full_disk_is_not_blamed_on_the_job(pool):
    child = pool.start("run_bare", "import errno; raise OSError(errno.ENOSPC, '')", limits=PATIENT)
    with child, pytest.raises(CollaudoError, match="^The disk .* is full"):
        child.receive(int)


def test_stop_ends_a_running_job(pool):
    stop = threading.Event()
    with pool.start("run_bare", "link.send(1)\nwhile True: pass", limits=PATIENT, stop=stop) as child:
        child.receive(int)
        threading.Timer(0.05, stop.set).start()
        with pytest.raises(Stopped):
            child.receive(int)


def test_messages_go_both_ways_from_several_threads(pool):
    def exchange(number):
        payload = bytes([number]) * 300_000
        with pool.start("echo", 1, limits=PATIENT) as child:
            child.send(payload)
            return list(child.stream(bytes)) == [payload]

    with ThreadPoolExecutor(3) as threads:
        assert all(threads.map(exchange, range(4)))


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        ("input('Name? ')", Forbidden.INPUT),
        ("import sys; sys.stdin.read()", Forbidden.INPUT),
        ("import socket; socket.socket()", Forbidden.SOCKET),
        ("import subprocess, sys; subprocess.run([sys.executable, '-V'])", Forbidden.PROGRAM),
        ("import os; os.system('echo')", Forbidden.PROGRAM),
        ("import os; os.kill(os.getppid(), 0)", Forbidden.SYSTEM),
    ],
)
def test_a_refusal_is_recorded_even_when_caught(run, source, kind):
    assert kinds(run(source)) == [kind]


def test_nothing_outside_the_folder_can_be_changed(run, tmp_path):
    kept = tmp_path / "kept.txt"
    kept.write_text("kept")
    attempts = [
        "open(kept, 'w')", "open(kept + '2', 'a')", "os.remove(kept)", "os.rename(kept, 'mine')",
        "os.mkdir(kept + '2')", "shutil.rmtree(os.path.dirname(kept))", "os.truncate(kept, 0)",
        "os.symlink(kept, 'mine')", "sqlite3.connect(kept + '2')", "open('../sibling', 'w')",
    ]  # fmt: skip
    source = f"""
import os, shutil, sqlite3
kept, result = {str(kept)!r}, []
for attempt in {attempts!r}:
    try: eval(attempt)
    except PermissionError: pass
    if [refusal.kind for refusal in link.take_refusals()] != ['write']: result.append(attempt)
"""
    assert run(source).result == "[]"
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("kept.txt", "kept")]


def test_ordinary_work_is_not_refused(run):
    source = """
import asyncio, decimal, os, shutil, sqlite3, tempfile, threading, uuid, zoneinfo
asyncio.run(asyncio.sleep(0))
threads = [threading.Thread(target=uuid.uuid4) for _ in range(50)]
[thread.start() for thread in threads]
with tempfile.TemporaryDirectory() as folder:
    os.makedirs('a/b')
    sqlite3.connect('a/b/db').close()
    shutil.move('a', folder)
print(file=open(os.devnull, 'w'))
result = 'done'
"""
    assert run(source, readable=[]) == Outcome("done", "", [])


def test_the_innermost_path_decides_what_can_be_read(run, tmp_path):
    names = ["open/a", "open/set/b", "open/set/stub/c", "other/d"]
    for name in names:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name[-1])
    source = f"""
result = ''
for name in {[str(tmp_path / name) for name in names]!r}:
    try: result += open(name).read()
    except PermissionError: pass
"""
    hidden = [tmp_path / "open/set"]
    assert run(source).result == "abcd"
    assert run(source, hidden=hidden).result == "ad"
    assert run(source, hidden=hidden, readable=[tmp_path / "open", tmp_path / "open/set/stub"]).result == "ac"


@linux_only
def test_the_kernel_refuses_what_the_audit_hook_cannot_see(run, tmp_path):
    from collaudo.sandbox.posix import _has_landlock

    if not _has_landlock():
        pytest.skip("this kernel has no Landlock")
    source = f"import os; os.open('new', os.O_CREAT, dir_fd=os.open({str(tmp_path)!r}, os.O_RDONLY))"
    assert run(source).result == "PermissionError"
    assert not list(tmp_path.iterdir())


@linux_only
def test_a_folder_whose_name_is_not_unicode_can_be_hidden(run, tmp_path):
    (folder := tmp_path / os.fsdecode(b"Quiz \xe8")).mkdir()
    assert kinds(run(f"import os; os.listdir({bytes(folder)})", hidden=[folder])) == [Forbidden.READ]


@linux_only
def test_a_file_cannot_grow_past_its_limit(run):
    assert run("open('x', 'wb').write(b'x' * 2**22)", Limits(seconds=60, file_mb=1)).result == "OSError"


def test_workers_come_back_after_being_killed():
    before = set(psutil.Process().children())
    pool = Workers(JOBS)
    pool.warm()
    for process in set(psutil.Process().children()) - before:
        process.kill()
        process.wait()
    with pool.start("run", "result = 1", limits=PATIENT) as child:
        assert child.receive(Outcome).result == "1"
    pool.close()


def test_a_worker_that_cannot_start_says_why():
    pool = Workers("collaudo.no_such_worker")
    with pytest.raises(CollaudoError, match="could not start.*no_such_worker"):
        pool.start("run", "")
    pool.close()


def test_children_die_with_a_killed_parent():
    script = f"""
from collaudo.sandbox import workers
child = workers({JOBS!r}).start('run_bare', 'link.send(1)\\nwhile True: pass')
print(child.receive(int, 60), flush=True)
child.receive(int, 60)
"""
    root = Path(__file__).parents[2]
    environment = {name: value for name, value in os.environ.items() if name != "COLLAUDO_NO_FORK"}
    with subprocess.Popen([sys.executable, "-c", script], cwd=root, env=environment, stdout=-1) as parent:
        parent.stdout.readline()
        family = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
    assert family

    def is_gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    for _ in range(600):
        if not (family := [process for process in family if not is_gone(process)]):
            break
        psutil.wait_procs(family, timeout=0.05)
    assert not family
