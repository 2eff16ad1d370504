"""A pytest plugin for `projects.py`, which writes each test's outcome to `outcomes.json`."""

import json
from pathlib import Path

REPORT = Path("outcomes.json").absolute()
outcomes = {}


def pytest_collectreport(report):
    if not report.passed:
        outcomes[report.nodeid] = "error" if report.failed else "skipped"


def pytest_runtest_logreport(report):
    if outcomes.get(report.nodeid) in ("failed", "error"):
        return
    if report.failed:
        outcomes[report.nodeid] = "failed" if report.when == "call" else "error"
    elif report.skipped and not hasattr(report, "context"):
        outcomes[report.nodeid] = "skipped"
    else:
        outcomes.setdefault(report.nodeid, "passed")


def pytest_sessionfinish(session):
    if session.config.invocation_params.dir == REPORT.parent:  # and not in a session that a test started
        REPORT.write_text(json.dumps(outcomes))
