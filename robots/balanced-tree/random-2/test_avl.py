"""Tests of avl.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from avl import Tree


def test_new_tree_of_2_items():
    tree = Tree([0, 0])
    assert len(tree) == 1
    assert tree.height() == 1
    assert tree.shape() == "0"


def test_remove_when_node_is_none_raises_key_error():
    tree = Tree()
    with pytest.raises(KeyError, match="^1$"):
        tree.remove(1)


def test_between_with_zero_low_returns_empty_list():
    tree = Tree([4])
    assert tree.between(0, 0) == []


def test_between_with_low_1_returns_1_item():
    tree = Tree()
    tree.add(1)
    assert tree.between(1, 3) == [1]


def test_between_when_low_more_than_high_raises_value_error():
    tree = Tree()
    with pytest.raises(ValueError, match="^low is above high$"):
        tree.between(6, 0)


def test_shape_after_add_2_times_returns_text():
    tree = Tree()
    tree.add(2)
    tree.add(1)
    assert tree.shape() == "(1 2 .)"
