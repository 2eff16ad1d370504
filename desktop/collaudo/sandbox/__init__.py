"""Child processes with limits, for other people's code: starting, guarding, talking to and restarting them.

A job is a function `job(request: SomeStruct, link: Link) -> None` at the top of a worker module. That module
may define `warm_up()`, which runs before any job is known and must leave no thread running. On a project's
own Python, it gets the project's version of each library that it names in `PROJECT_LIBRARIES`. The modules
in its `OFTEN_NEEDED` are imported in advance only where forks share them: without fork, every job would pay.

    with workers("collaudo.measure.running.worker").start("run_suite", request, stop=stop) as child:
        for result in child.stream(Result):
            ...
"""

from collaudo.base.causes import Cause
from collaudo.sandbox.breach import Breach
from collaudo.sandbox.environments import current_python, thread_pool
from collaudo.sandbox.heartbeat import Heartbeat
from collaudo.sandbox.link import Link
from collaudo.sandbox.messages import Forbidden, Limits, Refusal
from collaudo.sandbox.pool import Workers, call_in_python, workers
from collaudo.sandbox.running import Child
from collaudo.sandbox.supervisor import Supervisor
from collaudo.sandbox.watchdog import Step, Watchdog, patience

__all__ = [
    "Breach",
    "Cause",
    "Child",
    "Forbidden",
    "Heartbeat",
    "Limits",
    "Link",
    "Refusal",
    "Step",
    "Supervisor",
    "Watchdog",
    "Workers",
    "call_in_python",
    "current_python",
    "patience",
    "thread_pool",
    "workers",
]
