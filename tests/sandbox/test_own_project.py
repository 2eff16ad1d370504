"""The looser sandbox in which the tests of one's own project run."""

import errno
import os
import signal
import subprocess
import sys

import psutil
import pytest

from collaudo.sandbox import Breach, Cause, Limits, Refusal, Workers
from collaudo.sandbox.access import Access
from collaudo.sandbox.project_guard import ProjectGuard
from tests.sandbox.jobs import Outcome

PATIENT = Limits(seconds=60)
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs fork, /proc or Landlock")
PYTHON = (
    "import subprocess, sys\n"
    "def python(code, **options):\n"
    "    done = subprocess.run([sys.executable, '-c', code], capture_output=True, text=True, **options)\n"
    "    return (done.stdout + done.stderr).strip().splitlines()[-1]\n"
)


@pytest.fixture(scope="module")
def pool():
    workers = Workers("tests.sandbox.jobs")
    yield workers
    workers.close()


@pytest.fixture
def run(pool):
    def run(source, own_project=True):
        with pool.start("run", source, limits=PATIENT, own_project=own_project) as child:
            return child.receive(Outcome).result

    return run


def test_a_python_child_runs_what_the_job_asks_first(run):
    ask = "link.run_in_children('os:mkdir', 'made')\n"
    code = "import os; print(os.path.isdir('made'))"
    assert run(f"{PYTHON}{ask}result = python({code!r}, env={{'PYTHONPATH': 'src'}})") == "True"


@linux_only
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_process_pool_works(run, method):
    source = (
        f"import multiprocessing as m\nwith m.get_context({method!r}).Pool(2) as p: result = p.map(abs, [-1])"
    )
    assert run(source) == "[1]"


def test_a_shared_value_works_in_the_strict_sandbox_too(run):
    assert run("import multiprocessing as m; result = m.Value('i', 7).value", own_project=False) == "7"


def test_a_server_on_loopback_answers(run):
    source = (
        "import http.server as h, threading, urllib.request as r\n"
        "open('a.txt', 'w').write('hello')\n"
        "server = h.HTTPServer(('127.0.0.1', 0), h.SimpleHTTPRequestHandler)\n"
        "threading.Thread(target=server.handle_request).start()\n"
        "opener = r.build_opener(r.ProxyHandler({}))\n"
        "result = opener.open(f'http://localhost:{server.server_port}/a.txt').read()"
    )
    assert run(source) == "b'hello'"


def test_a_refused_write_is_an_error_that_a_test_may_expect(run, tmp_path):
    source = (
        f"try: open({str(tmp_path / 'x')!r}, 'w')\n"
        "except OSError as error: result = (error.errno, link.take_offence())"
    )
    assert run(source) == f"({errno.EACCES}, None)"


def test_a_python_child_cannot_write_outside(run, tmp_path):
    code = f"open({str(tmp_path / 'x')!r}, 'w')"
    assert "outside its own folder" in run(f"{PYTHON}result = python({code!r})")
    assert not list(tmp_path.iterdir())


@linux_only
def test_no_other_program_writes_outside_either(run, tmp_path):
    run(f"import os; os.system('echo a > {tmp_path}/x')")
    assert not list(tmp_path.iterdir())


@linux_only
def test_a_link_to_outside_can_be_read_and_removed_but_not_written(run, tmp_path):
    (tmp_path / "data").write_text("kept")
    made = f"import os; os.symlink({str(tmp_path / 'data')!r}, 'link')\n"
    assert run(made + "result = open('link').read(); os.rename('link', 'b'); os.remove('b')") == "kept"
    assert run(made + "open('link', 'w')") == "PermissionError"


@linux_only
def test_children_end_with_the_job_even_in_a_session_of_their_own(run):
    start = "subprocess.Popen(['sleep', '60'], start_new_session=True)"
    assert not psutil.pid_exists(int(run(f"import subprocess, sys; result = {start}.pid")))


@linux_only
def test_a_fork_does_not_hide_the_death_of_its_job(pool):
    source = "import os, time\nif os.fork(): os._exit(3)\ntime.sleep(100)"
    with pool.start("run", source, limits=PATIENT, own_project=True) as child, pytest.raises(Breach) as died:
        child.receive(Outcome)
    assert died.value.cause is Cause.EXIT


@linux_only
def test_only_its_own_processes_can_be_signalled(run):
    sleeper = [sys.executable, "-S", "-c", "import time; time.sleep(60)"]
    own = f"import os, subprocess; p = subprocess.Popen({sleeper}, start_new_session=True)\n"
    assert run(own + "os.killpg(p.pid, 15); result = p.wait()") == str(-signal.SIGTERM)
    with subprocess.Popen(sleeper, start_new_session=True) as other:
        results = [run(f"import os; os.{call}({other.pid}, 15)") for call in ("kill", "killpg")]
        other.kill()
    assert results == ["PermissionError"] * 2


def test_it_gets_the_variables_of_the_user_and_the_strict_sandbox_does_not(run, monkeypatch):
    monkeypatch.setenv("SHOP_MODE", "test")
    source = "import os; result = os.environ.get('SHOP_MODE')"
    assert (run(source), run(source, own_project=False)) == ("test", "None")


@pytest.fixture
def rules(tmp_path):
    """Only asked, so nothing is started and no name is looked up."""

    def refuse(kind, target=""):
        raise Refusal(kind, target).as_system_error()

    return ProjectGuard(Access(str(tmp_path), None, ()), refuse, os.getpid(), is_confined=False).rules()


def test_other_computers_are_closed(rules):
    for host in "localhost", "127.0.0.9", "::1", "", b"localhost":
        rules["socket.connect"](None, (host, 80))
    for host in "shop.invalid", "192.0.2.1", "localhost.invalid":
        with pytest.raises(PermissionError, match="Only localhost"):
            rules["socket.connect"](None, (host, 80))


def test_without_the_help_of_the_kernel_only_python_may_be_started(rules):
    rules["subprocess.Popen"]("/a b/python3.13", ["/a b/python3.13", "m.py"], None, None)
    rules["subprocess.Popen"](None, '"C:/a b/python.exe" m.py', None, None)
    with pytest.raises(PermissionError, match="other than Python"):
        rules["subprocess.Popen"]("git", ["git", "clean"], None, None)
