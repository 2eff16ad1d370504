import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.game.history import load_history
from collaudo.game.rules import experience
from collaudo.lab.profile_file import export_profile, import_profile, read_profile
from collaudo.store.records import Badge, BadgeKind, EventKind, ExamReport, Match, MatchOutcome, Work
from collaudo.store.store import Store

NAME = "Åse Rossi"


def win(store, robot="r", tests="def test(): ...", time=1.0):
    match = Match(class_name="c", robot=robot, opened=time, ended=time, outcome=MatchOutcome.WON, xp=1)
    badge = Badge(BadgeKind.OUTCOVERED, "c", robot, time)
    store.save_match(NAME, match, Work(id=match.id, tests=tests, best_tests=tests), [badge])


def exported(store):
    return export_profile(store, NAME, store.folder / "out")


_DEEDS = st.lists(
    st.tuples(
        st.integers(0, 2),
        st.sampled_from(["win", "report", "feat", "draft", "carry"]),
        st.sampled_from("ab"),
        st.text(max_size=5),
        st.floats(0, 100),
    ),
    max_size=8,
)


@settings(max_examples=25)
@given(_DEEDS, st.permutations([0, 1, 2, 0, 1, 2]))
def test_any_order_and_any_repeats_lose_and_double_nothing(deeds, order):
    with TemporaryDirectory() as scratch:
        *pcs, once, repeatedly = (Store(Path(scratch, str(number))) for number in range(5))
        for pc, deed, subject, text, time in deeds:
            if deed == "win":
                win(pcs[pc], subject, text, time)
            elif deed == "report":
                pcs[pc].add_report(
                    NAME, ExamReport(exam_set=subject, time=time, score=1, max_score=2, text=text)
                )
            elif deed == "feat":
                pcs[pc].record_event(NAME, EventKind.BUG_CAUGHT, subject)
            elif deed == "draft":
                pcs[pc].save_draft(NAME, subject, text)
            else:
                import_profile(pcs[pc - 1], exported(pcs[pc]), NAME)
        files = [exported(pc) for pc in pcs]
        for file in files:
            import_profile(once, file, NAME)
        kept = [
            path for number in order for path in import_profile(repeatedly, files[number], NAME).older_drafts
        ]

        merged = repeatedly.dump(NAME)
        assert replace(merged, drafts=[]) == replace(once.dump(NAME), drafts=[])
        assert all(repeatedly.draft(NAME, name) == once.draft(NAME, name) for name in "ab")
        wins = [deed for deed in deeds if deed[1] == "win"]
        assert experience(merged.matches) == len(wins)
        assert sorted(work.best_tests for work in merged.works) == sorted(deed[3] for deed in wins)
        assert {badge.robot for badge in merged.badges} == {deed[2] for deed in wins}
        assert len(merged.reports) == sum(deed[1] == "report" for deed in deeds)
        assert {feat.subject for feat in merged.feats} == {deed[2] for deed in deeds if deed[1] == "feat"}
        written = {draft.text for pc in pcs for draft in pc.dump(NAME).drafts}
        assert {draft.text for draft in merged.drafts} == written
        in_use = {repeatedly.draft(NAME, name) for name in "ab"} - {None}
        assert in_use | {path.read_bytes().decode() for path in kept} == written


def test_a_match_that_ended_after_the_first_export_is_updated_in_either_order(tmp_path):
    lab = Store(tmp_path / "lab")
    match = Match(class_name="c", robot="r", opened=1)
    lab.save_match(NAME, match, Work(id=match.id, tests="early"))
    early = export_profile(lab, NAME, tmp_path / "early")
    lab.save_match(
        NAME, replace(match, outcome=MatchOutcome.WON, xp=1, revision=1), Work(id=match.id, tests="late")
    )
    late = export_profile(lab, NAME, tmp_path / "late")
    for number, files in enumerate([(early, late), (late, early)]):
        home = Store(tmp_path / str(number))
        for file in files:
            import_profile(home, file)
        assert (experience(home.matches(NAME)), home.work(NAME, match.id).tests) == (1, "late")


def test_the_commands_carry_a_profile_to_another_pc(collaudo, monkeypatch, tmp_path):
    win(Store())
    assert f"Choose one of: {NAME}" in collaudo("profile-export", "nobody").stderr
    assert collaudo("profile-export", NAME.upper()).returncode == 0
    monkeypatch.setenv("COLLAUDO_HOME", str(tmp_path / "another PC"))
    news = [
        json.loads(collaudo("profile-import", "åse-rossi.collaudo-profile", "--json").stdout)["new"]
        for _ in "12"
    ]
    assert news == [2, 0]
    assert json.loads(collaudo("profile", NAME, "--json").stdout)["xp"] == 1


def test_a_namesake_is_merged_only_when_asked(collaudo, tmp_path):
    win(Store())
    other = Store(tmp_path / "another PC")
    win(other, "theirs")
    file = str(exported(other))
    refused = collaudo("profile-import", file)
    assert (refused.returncode, "--into" in refused.stderr) == (2, True)
    assert collaudo("profile-import", file, "--into", f"{NAME} 2").returncode == 0
    win(other, "later")
    import_profile(Store(), exported(other))
    assert [len(Store().matches(name)) for name in (NAME, f"{NAME} 2")] == [1, 2]
    import_profile(Store(), exported(other), NAME)
    assert len(Store().matches(NAME)) == 3


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "not an exported profile"),
        (b'{"name": "Ada"}', "not an exported profile"),
        (b'{"x":' + b"[" * 100_000, "not an exported profile"),
        (b'{"kind": "collaudo-profile", "profile": {"version": 3, "name": ["new shape"]}}', "newer Collaudo"),
        (b'{"kind": "collaudo-profile", "profile": {"version": 3, "name": "Ada"}}', "newer Collaudo"),
        (b'{"kind": "collaudo-profile", "profile": {"version": 1, "name": " "}}', "needs a name"),
    ],
    ids=range(6),
)
def test_a_file_that_cannot_be_used_is_named_and_changes_nothing(tmp_path, home, content, words):
    (tmp_path / "bad").write_bytes(content)
    with pytest.raises(CollaudoError, match=f"bad.*{words}"):
        import_profile(Store(), tmp_path / "bad")
    assert not list(home.iterdir())


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    store = Store(tmp_path_factory.mktemp("sample"))
    win(store)
    store.save_draft(NAME, "answer", "text")
    store.record_event(NAME, EventKind.BUG_CAUGHT, "c")
    store.add_report(NAME, ExamReport(exam_set="s", time=1, score=1, max_score=2, text=""))
    return exported(store).read_bytes()


def slots(node):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(value, dict | list):
            yield from slots(value)


_ODD = st.sampled_from(
    ["../../outside", "/outside", "C:\\outside", "nul", "\0", "\ud800", 1e300, -1, 2**70, [], {}]
)


@settings(max_examples=120)
@given(st.data())
def test_a_damaged_file_is_refused_or_leaves_a_profile_that_opens(sample, data):
    if data.draw(st.integers(0, 3)):
        document = json.loads(sample)
        document["profile"]["drafts"][0]["text"] = "changed"
        node, key = data.draw(st.sampled_from(list(slots(document))))
        node[key] = data.draw(_ODD | st.none() | st.integers() | st.floats() | st.text())
        content = json.dumps(document).encode()
    else:
        start = data.draw(st.integers(0, len(sample)))
        content = (
            sample[:start] + data.draw(st.binary(max_size=3)) + sample[start + data.draw(st.integers(0, 9)) :]
        )
    with TemporaryDirectory() as scratch:
        store, file = Store(Path(scratch, "a", "data")), Path(scratch, "file")
        store.save_draft(NAME, "answer", "mine")
        file.write_bytes(content)
        try:
            name = import_profile(store, file, NAME).name
        except CollaudoError as error:
            assert str(file) in str(error)
            assert store.draft(NAME, "answer") == "mine"
        else:
            load_history(store, name)
            assert read_profile(export_profile(store, name, store.folder / "again")) == store.dump(name)
        assert all(
            p == file or p.is_relative_to(store.folder) for p in Path(scratch).rglob("*") if p.is_file()
        )
