"""What keeps the source easy to find one's way in."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

SOURCE = Path(__file__).parent.parent / "desktop" / "collaudo"
TREES = {path: ast.parse(path.read_bytes()) for path in SOURCE.rglob("*.py")}


def test_no_file_imports_itself_through_others():
    graph = grimp.build_graph("collaudo", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_each_file_begins_by_saying_its_job():
    assert [path for path, tree in TREES.items() if not ast.get_docstring(tree)] == []


def test_a_class_name_has_one_meaning():
    names = Counter(
        node.name for tree in TREES.values() for node in tree.body if isinstance(node, ast.ClassDef)
    )
    # Sets import a `Value` from `collaudo.exam`, under the name that IPTest gives it.
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == ["Value"]
