"""Tests of avl.py, generated from what it does now. Check that it should."""

from avl import Tree


def test_remove_when_right_is_none_changes_contents():
    tree = Tree([1, 0])
    tree.remove(1)
    assert len(tree) == 1
    assert 1 not in tree
    assert tree.floor(1) == 0
    assert tree.height() == 1
    assert tree.shape() == "0"
