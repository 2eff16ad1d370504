"""Tests of avl.py, generated from what it does now. Check that it should."""

from avl import Tree


def test_new_tree_without_keys():
    tree = Tree()
    assert len(tree) == 0
    assert tree.height() == 0
    assert tree.shape() == "."


def test_add_with_key_1_returns_true():
    tree = Tree()
    assert tree.add(1) is True
    assert len(tree) == 1
    assert 1 in tree
    assert tree.floor(1) == 1
    assert tree.height() == 1
    assert tree.shape() == "1"


def test_remove_when_right_is_none_changes_contents():
    tree = Tree([1, 0])
    tree.remove(1)
    assert len(tree) == 1
    assert 1 not in tree
    assert tree.floor(1) == 0
    assert tree.height() == 1
    assert tree.shape() == "0"


def test_between_with_low_1_returns_1_item():
    tree = Tree([2])
    assert tree.between(1, 3) == [2]
