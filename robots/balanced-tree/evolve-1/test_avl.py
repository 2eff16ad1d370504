"""Tests of avl.py, generated from what it does now. Check that it should."""

from avl import Tree


def test_remove_when_right_is_none_changes_contents():
    tree = Tree([2, 1, 3])
    tree.remove(2)
    tree.remove(3)
    assert len(tree) == 1
    assert 3 not in tree
    assert tree.floor(3) == 1
    assert tree.height() == 1
    assert tree.shape() == "1"


def test_floor_with_zero_key_returns_none():
    tree = Tree()
    assert tree.floor(0) is None


def test_between_with_low_2_returns_empty_list():
    tree = Tree()
    tree.add(10)
    tree.add(1)
    assert tree.between(2, 2) == []


def test_between_with_zero_low_returns_2_items():
    tree = Tree([1])
    tree.add(2)
    assert tree.between(0, 2) == [1, 2]


def test_shape_of_2_items_returns_text():
    tree = Tree([1, 2])
    assert tree.shape() == "(. 1 2)"
