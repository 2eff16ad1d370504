from diary import Diary


def test_entries_are_kept(tmp_path):
    Diary(tmp_path / "diary.txt").write("Rain again")
    Diary(tmp_path / "diary.txt").write("Sun")
    assert Diary(tmp_path / "diary.txt").entries() == ["Rain again", "Sun"]
