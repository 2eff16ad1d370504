"""Tests of avl.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from avl import Tree


def test_new_tree_when_lean_left_is_not_positive():
    tree = Tree([7, 5, 9, 3, 1, 2])
    assert len(tree) == 6
    assert tree.height() == 3
    assert tree.shape() == "((. 1 2) 3 (5 7 9))"


def test_tree_len_returns_zero():
    tree = Tree()
    assert len(tree) == 0


def test_add_with_key_3_returns_false():
    tree = Tree([6, 0, 3, 1, 5, 0, 2])
    tree.add(1)
    assert tree.add(3) is False
    assert len(tree) == 6


def test_remove_when_node_is_not_none_raises_key_error():
    tree = Tree([10])
    tree.add(1)
    with pytest.raises(KeyError, match="^2$"):
        tree.remove(2)


def test_between_with_low_2_returns_empty_list():
    tree = Tree()
    tree.add(10)
    tree.add(1)
    assert tree.between(2, 2) == []


def test_between_with_low_zero_returns_2_items():
    tree = Tree([3, 3, 1, 0, 1])
    tree.add(33)
    tree.add(11)
    tree.remove(1)
    assert tree.between(0, 4) == [0, 3]


def test_between_when_low_more_than_high_raises_value_error():
    tree = Tree()
    with pytest.raises(ValueError, match="^low is above high$"):
        tree.between(2, 1)
