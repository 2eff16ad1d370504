from collaudo.game.dependencies import files_needed_by


def needed(root, main, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return {path.relative_to(root).as_posix() for path in files_needed_by(root / main, root)}


def test_imports_are_followed_through_siblings_and_cycles(tmp_path):
    files = {
        "a.py": "import os, b",
        "b.py": "def f():\n    from c import x",
        "c.py": "import a",
        "marks.py": "",
    }
    assert needed(tmp_path, "a.py", files) == {"a.py", "b.py", "c.py"}


def test_a_module_in_a_package_brings_its_packages_and_relative_imports(tmp_path):
    files = {
        "shop/__init__.py": "",
        "shop/till/__init__.py": "",
        "shop/till/cart.py": "from . import tax\nfrom ..money import Euro",
        "shop/till/tax.py": "",
        "shop/money.py": "",
    }
    assert needed(tmp_path, "shop/till/cart.py", files | {"shop/other.py": ""}) == set(files)


def test_only_data_files_that_are_named_and_lie_below_the_module_come_along(tmp_path):
    source = (
        f"open('data/words.txt'); '../outside.txt'; {str(tmp_path / 'outside.txt')!r}; '{'x' * 5000}.txt'"
    )
    files = {"in/a.py": source, "in/data/words.txt": "", "in/marks.csv": "", "outside.txt": ""}
    assert needed(tmp_path, "in/a.py", files) == {"in/a.py", "in/data/words.txt"}
