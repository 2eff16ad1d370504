"""Tests of avl.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from avl import Tree


def test_new_tree_of_7_items():
    result = Tree([2, 8, 3, 8, 4, 7, 1])
    assert isinstance(result, Tree)
    assert len(result) == 6
    assert result.height() == 3
    assert result.shape() == "((1 2 .) 3 (4 7 8))"


def test_tree_contains_after_add_4_times_returns_false():
    tree = Tree([-1, 4, 6, 6, 7])
    tree.add(7)
    tree.add(2)
    tree.add(8)
    tree.remove(4)
    tree.add(0)
    result = 15 in tree
    assert result is False


def test_remove_after_remove_changes_contents():
    tree = Tree([7, 5, 9, 3, 1, 2])
    tree.remove(2)
    tree.remove(1)
    assert len(tree) == 4
    assert 1 not in tree
    assert tree.shape() == "((. 3 5) 7 9)"


def test_remove_when_node_is_none_raises_key_error():
    tree = Tree()
    with pytest.raises(KeyError, match="1"):
        tree.remove(1)


def test_between_when_key_in_range_returns_1_item():
    tree = Tree([1])
    assert tree.between(1, 2) == [1]


def test_between_of_1_and_2_returns_1_item():
    tree = Tree([2])
    assert tree.between(1, 2) == [2]


def test_between_when_low_more_than_high_raises_value_error():
    tree = Tree()
    with pytest.raises(ValueError, match="low is above high"):
        tree.between(1, 0)


def test_height_returns_zero():
    tree = Tree()
    assert tree.height() == 0
