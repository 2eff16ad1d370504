"""The worker module of the hosting tests."""

from pathlib import Path

from collaudo.hosting.host import InterruptingHost
from collaudo.sandbox import Link


def evaluate(folder: str, link: Link) -> None:
    """In a copy of the folder, evaluates each expression that it is sent and answers with the result."""
    host = InterruptingHost(link)
    host.open_folder(Path(folder))
    names = {"host": host, "copy": host.copy}
    exec("import glob, os, shutil, sqlite3, sys, time; from pathlib import Path", names)
    while True:
        report = host.call(eval, link.receive(str), names)
        link.send(str(report.refusal or type(report.error).__name__) if report.error else repr(report.result))
