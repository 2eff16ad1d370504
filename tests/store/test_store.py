import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.game.rules import experience
from collaudo.store import database
from collaudo.store.match_lock import lock_match
from collaudo.store.records import Badge, BadgeKind, Dump, EventKind, ExamReport, Match, MatchOutcome, Work
from collaudo.store.store import FILE_NAME, Store


def save(store, profile="Ada", tests="def test(): pass", badges=(), **fields):
    match = Match(**{"class_name": "stack", "robot": "random-1", "opened": 100.0, **fields})
    store.save_match(profile, match, Work(id=match.id, tests=tests, curve=((1.5, 3),)), badges)
    return match


def test_reading_creates_nothing(home):
    assert Store().matches("Ada") == []
    assert list(home.iterdir()) == []


def test_a_match_comes_back_as_it_was_saved():
    match = save(Store(), tests="# è\0'; DROP TABLE match\n", opened=1798884505.1234567)
    assert Store().matches("Ada") == [match]
    assert Store().work("Ada", match.id) == Work(
        id=match.id, tests="# è\0'; DROP TABLE match\n", curve=((1.5, 3),)
    )


def test_a_name_is_the_same_in_any_case_spacing_and_form_of_accents():
    store = Store()
    assert store.use_profile(" Niccolò  Rossi") == "Niccolò Rossi"
    assert store.use_profile("NICCOLO\u0300 ROSSI") == "Niccolò Rossi"
    assert store.profiles() == [store.last_profile()] == ["Niccolò Rossi"]


@pytest.mark.parametrize("name", ["", "  ", "a" * 61, "a\0b", "\udcff"])
def test_an_unusable_name_is_refused(name):
    with pytest.raises(CollaudoError, match="needs a name"):
        Store().use_profile(name)


def test_an_ended_match_never_changes():
    store = Store()
    match = save(store, outcome=MatchOutcome.WON, xp=1)
    save(store, id=match.id, outcome=MatchOutcome.CLOSED, xp=-1, revision=5)
    assert store.matches("Ada") == [match]


def test_a_late_save_of_an_older_revision_is_ignored():
    store = Store()
    match = save(store, tests="new", revision=2)
    save(store, id=match.id, tests="old", revision=1)
    assert store.work("Ada", match.id).tests == "new"


def test_a_badge_is_kept_once_for_each_class_and_robot():
    store = Store()
    first = Badge(BadgeKind.OUTCOVERED, "stack", "random-1", 1.0)
    save(store, badges=[first])
    save(store, badges=[replace(first, time=2.0)])
    assert store.badges("Ada") == [first]


def test_drafts_reports_and_events_belong_to_their_profile():
    store = Store()
    report = ExamReport(exam_set="lists", time=5.0, score=2.5, max_score=4, text="ok")
    store.add_report("Ada", report)
    store.save_draft("Ada", "answer", "z")
    store.save_draft("Ada", "answer", "a")
    for _ in range(2):
        store.record_event("Ada", EventKind.PROPERTY_WRITTEN, "codec")
    assert store.reports("Ada", "lists") == store.reports("Ada") == [report]
    assert store.draft("Ada", "answer") == "a"
    assert len(store.events("Ada")) == 1
    assert store.reports("Ada", "other") == store.reports("Bo") == store.events("Bo") == []
    assert store.draft("Bo", "answer") is None


def test_two_windows_on_one_draft_lose_neither_version(home):
    one, other, kept = Store(), Store(), []
    one.on_draft_conflict = other.on_draft_conflict = kept.append
    one.save_draft("Ada", "exam/lists", "stub")
    assert other.draft("Ada", "exam/lists") == "stub"
    other.save_draft("Ada", "exam/lists", "oth")
    other.save_draft("Ada", "exam/lists", "other's")
    one.save_draft("Ada", "exam/lists", "one's")
    assert [path.read_text() for path in kept] == ["other's"]
    assert kept == list((home / "older-drafts").iterdir())
    assert Store().draft("Ada", "exam/lists") == "one's"
    elsewhere = Store(home / "another PC")
    assert [path.read_text() for path in elsewhere.merge(exported(one)).older_drafts] == ["other's"]
    assert elsewhere.merge(exported(one)) == ("Ada", 0, [])


def test_a_match_with_a_clock_is_resumed_before_a_later_game_without():
    timed, later = save(Store(), deadline=900.0), save(Store(), opened=200.0)
    assert Store().open_matches("Ada") == [timed, later]


def test_writers_at_once_lose_nothing(monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 60)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: save(Store(), outcome=MatchOutcome.WON, xp=1), range(20)))
    assert experience(Store().matches("Ada")) == 20


def test_a_match_is_held_by_one_window_at_a_time(home):
    lock = lock_match(home, "m")
    assert lock_match(home, "m") is None
    lock.release()
    lock_match(home, "m").release(for_good=True)
    assert list((home / "claims").iterdir()) == []


def run_sql(path, statement):
    connection = sqlite3.connect(path, isolation_level=None)
    connection.execute(statement)
    connection.close()


def scribble(path):
    data = bytearray(path.read_bytes())
    data[-4096:] = b"\xff" * 4096
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (scribble, "is damaged"),
        (lambda path: run_sql(path, "DROP TABLE work"), "is damaged"),
        (lambda path: run_sql(path, "PRAGMA application_id = 7"), "is damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer Collaudo"),
    ],
)
def test_a_damaged_or_newer_file_gets_a_message_and_is_left_as_it_was(home, spoil, message):
    save(Store())
    spoil(home / FILE_NAME)
    before = (home / FILE_NAME).read_bytes()
    with pytest.raises(CollaudoError, match=message):
        save(Store())
    assert (home / FILE_NAME).read_bytes() == before


def test_a_locked_file_gets_a_message(home, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.01)
    save(Store())
    other = sqlite3.connect(home / FILE_NAME, isolation_level=None)
    other.execute("BEGIN EXCLUSIVE")
    with pytest.raises(CollaudoError, match="is locked"):
        save(Store())
    other.close()
    assert len(Store().matches("Ada")) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="fills the disk with a limit on file size")
def test_a_full_disk_gets_a_message_and_leaves_the_file_as_it_was(home):
    save(Store())
    before = (home / FILE_NAME).read_bytes()
    program = f"""
import resource
from collaudo.store.store import Store
resource.setrlimit(resource.RLIMIT_FSIZE, ({len(before)}, {len(before)}))
Store().save_draft("Ada", "answer", "x" * 100_000)
"""
    run = subprocess.run([sys.executable, "-B", "-c", program], capture_output=True, text=True, timeout=100)
    assert "the disk is full" in run.stderr
    assert Store().draft("Ada", "answer") is None
    assert (home / FILE_NAME).read_bytes() == before


def exported(store):
    return msgspec.json.decode(msgspec.json.encode(store.dump("Ada")), type=Dump)


histories = st.lists(st.tuples(st.sampled_from([-1, 0, 1]), st.integers(1, 5)), max_size=4)


@settings(max_examples=10)
@given(histories, histories)
def test_merging_twice_or_in_either_order_loses_and_doubles_nothing(tmp_path_factory, at_lab, at_home):
    lab, house, one, other = (Store(tmp_path_factory.mktemp("pc")) for _ in range(4))
    for store, played in (lab, at_lab), (house, at_home):
        for xp, moment in played:
            badge = Badge(BadgeKind.OUTCOVERED, "stack", "random-1", float(moment))
            save(store, outcome=MatchOutcome.CLOSED, xp=xp, ended=float(moment), badges=[badge])
            store.save_draft("Ada", "answer", str(moment))
    for source in lab, house, lab:
        one.merge(exported(source))
    for source in house, lab:
        other.merge(exported(source))
    assert replace(one.dump("Ada"), drafts=[]) == replace(other.dump("Ada"), drafts=[])
    assert one.draft("Ada", "answer") == other.draft("Ada", "answer")
    assert len(one.matches("Ada")) == len(at_lab) + len(at_home)
    assert one.merge(exported(lab)).news == one.merge(exported(house)).news == 0


def test_an_open_match_travels_as_a_copy_that_its_ending_replaces(tmp_path):
    lab, house = Store(tmp_path / "lab"), Store(tmp_path / "house")
    match = save(lab, tests="half")
    house.merge(exported(lab))
    lab.merge(exported(house))
    assert (lab.open_matches("Ada"), house.open_matches("Ada")) == ([match], [])
    assert house.work("Ada", match.id).tests == "half"
    save(lab, id=match.id, tests="whole", outcome=MatchOutcome.WON, xp=1, revision=1)
    house.merge(exported(lab))
    assert house.dump("Ada") == lab.dump("Ada")
