"""Tests of avl.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from avl import Tree


def test_new_tree_without_keys():
    tree = Tree()
    assert len(tree) == 0
    assert tree.height() == 0
    assert tree.shape() == "."


def test_add_when_left_is_none_returns_true():
    tree = Tree([3, 13])
    assert tree.add(100) is True
    assert len(tree) == 3
    assert 100 in tree
    assert tree.floor(100) == 100
    assert tree.shape() == "(3 13 100)"


def test_remove_when_node_is_not_none_raises_key_error():
    tree = Tree()
    tree.add(0)
    with pytest.raises(KeyError, match="^1$"):
        tree.remove(1)


def test_between_when_low_less_than_key_returns_1_item():
    tree = Tree()
    tree.add(3)
    assert tree.between(2, 5) == [3]


def test_between_with_zero_low_returns_empty_list():
    tree = Tree([12])
    assert tree.between(0, 0) == []


def test_between_with_zero_low_returns_1_item():
    tree = Tree()
    tree.add(0)
    assert tree.between(0, 0) == [0]


def test_shape_of_2_items_returns_text():
    tree = Tree([2, 1])
    assert tree.shape() == "(1 2 .)"
