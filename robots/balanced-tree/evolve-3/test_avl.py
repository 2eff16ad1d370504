"""Tests of avl.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from avl import Tree


def test_new_tree_with_keys():
    tree = Tree([1, 7, 3])
    assert len(tree) == 3
    assert tree.height() == 2
    assert tree.shape() == "(1 3 7)"


def test_remove_with_negative_key_changes_contents():
    tree = Tree([4, -1, 0, 9, 1])
    tree.remove(-1)
    assert len(tree) == 4
    assert -1 not in tree
    assert tree.shape() == "((. 0 1) 4 9)"


def test_remove_when_node_is_not_none_raises_key_error():
    tree = Tree([0, 18])
    with pytest.raises(KeyError, match="^5$"):
        tree.remove(5)


def test_floor_with_key_1_returns_none():
    tree = Tree()
    assert tree.floor(1) is None


def test_between_with_low_minus_5_returns_3_items():
    tree = Tree([-6, -6, 6, 7, -5, 3, -1, 6, -9, -1])
    tree.add(-5)
    tree.add(9)
    tree.add(-11)
    tree.add(-5)
    tree.remove(-5)
    assert tree.between(-5, 6) == [-1, 3, 6]
    assert tree.shape() == "((-11 -9 (-6 -1 .)) 3 (6 7 9))"


def test_between_when_low_more_than_high_raises_value_error():
    tree = Tree()
    with pytest.raises(ValueError, match="^low is above high$"):
        tree.between(3, 0)


def test_shape_after_remove_2_times_returns_text():
    tree = Tree([2, 9, 3, 1, 3, 1, 1, 1, 5])
    tree.add(1)
    tree.add(7)
    tree.remove(7)
    tree.add(7)
    tree.remove(2)
    assert tree.shape() == "(1 3 (5 7 9))"
