"""Tests of avl.py, generated from what it does now. Check that it should."""

from avl import Tree


def test_between_when_low_less_than_key_returns_1_item():
    tree = Tree()
    tree.add(3)
    assert tree.between(2, 5) == [3]


def test_between_with_zero_low_returns_1_item():
    tree = Tree()
    tree.add(0)
    assert tree.between(0, 0) == [0]


def test_shape_after_add_5_times_returns_text():
    tree = Tree()
    tree.add(0)
    tree.add(1)
    tree.add(8)
    tree.add(1)
    tree.remove(1)
    tree.add(1)
    assert tree.shape() == "(0 1 8)"
