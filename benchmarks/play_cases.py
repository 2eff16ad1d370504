"""What `play.py` and `lab_leaderboard.py` are timed on: suites, a large class, a library and a history."""

import ipaddress
import random
import shutil
from pathlib import Path

from collaudo.base.files import write_file
from collaudo.base.folders import data_folder, shipped
from collaudo.game.library import load_library
from collaudo.store.records import Dump, EventKind, Match, MatchOutcome, ProgressEvent, Work
from collaudo.store.store import Store


def account_suite(count):
    tests = (
        f"def test_{n}():\n"
        f"    account = Account('Ada', {40 * n}, {n % 4 * 50})\n"
        f"    assert account.deposit({n + 1}) == {41 * n + 1}\n"
        f"    assert account.withdraw({n % 7 + 1}) == {41 * n - n % 7}\n"
        f"    assert account.close_month() >= 0\n"
        f"    with pytest.raises(InsufficientFunds):\n"
        f"        account.withdraw(10_000)\n"
        for n in range(1, count + 1)
    )
    return "\n\n".join(["import pytest\nfrom account import Account, InsufficientFunds\n", *tests])


def address_suite(count):
    """Tests of CPython's `ipaddress`, which has over 2,000 lines, under the name `addresses`."""
    draw, tests = random.Random(1), []
    for n in range(count):
        address = ipaddress.ip_address(draw.getrandbits(draw.choice([32, 128])))
        network = f"ip_network('{address}/{draw.randrange(8, 30)}', strict=False)"
        call = draw.choice(
            [
                f"ip_address('{address}').{draw.choice(['exploded', 'is_private', 'reverse_pointer'])}",
                f"str(ip_address('{address}') + {n})",
                f"str({network}.{draw.choice(['netmask', 'broadcast_address', 'supernet()'])})",
                f"[str(each) for each in {network}.subnets()]",
                f"ip_interface('{address}/24').with_hostmask",
            ]
        )
        tests.append(f"def test_{n}():\n    assert {call} == {eval(call, vars(ipaddress))!r}\n")
    return "\n\n".join(["from addresses import ip_address, ip_interface, ip_network\n", *tests])


def add_addresses():
    write_file(data_folder() / "classes/addresses/addresses.py", Path(ipaddress.__file__).read_bytes())
    write_file(data_folder() / "robots/addresses/test_small.py", address_suite(10))


def fill_library(count):
    """Copies of the shipped classes, until there are so many."""
    classes = load_library().classes
    for n in range(len(classes), count):
        name = classes[n % len(classes)].name
        for section in "classes", "robots":
            shutil.copytree(shipped(section) / name, data_folder() / section / f"{name}-{n}")


def fill_history(count):
    """So many won matches for Ada, and a killed mutant for each."""
    duels = [(each.name, robot.name) for each in load_library().classes for robot in each.robots]
    figures = {"outcome": MatchOutcome.WON, "xp": 1, "plays": 3, "total_instructions": 100}
    matches = [
        Match(class_name=name, robot=robot, opened=1e9 + n, ended=1e9 + n, instructions=n % 100, **figures)
        for n in range(count)
        for name, robot in [duels[n % len(duels)]]
    ]
    tests = account_suite(10)
    works = [Work(id=match.id, tests=tests, best_tests=tests) for match in matches]
    events = [ProgressEvent(EventKind.MUTANT_KILLED, f"class:{n}", 1e9) for n in range(count)]
    Store().merge(Dump(name="Ada", matches=matches, works=works, feats=events))
    Store().use_profile("Ada")
