"""Tests of avl.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from avl import Tree


def test_new_tree_without_keys():
    tree = Tree()
    assert len(tree) == 0
    assert tree.height() == 0
    assert tree.shape() == "."


def test_remove_when_right_is_none_changes_contents():
    tree = Tree([0, 2, 3])
    tree.remove(3)
    tree.remove(2)
    assert len(tree) == 1
    assert 2 not in tree
    assert tree.floor(2) == 0
    assert tree.height() == 1
    assert tree.shape() == "0"


def test_remove_when_node_is_not_none_raises_key_error():
    tree = Tree()
    tree.add(8)
    with pytest.raises(KeyError, match="^16$"):
        tree.remove(16)


def test_between_when_key_out_of_range_returns_empty_list():
    tree = Tree([4])
    assert tree.between(9, 14) == []


def test_between_with_low_1_returns_empty_list():
    tree = Tree([2])
    assert tree.between(1, 1) == []


def test_between_when_low_more_than_high_raises_value_error():
    tree = Tree()
    with pytest.raises(ValueError, match="^low is above high$"):
        tree.between(1, 0)


def test_height_when_node_is_none_returns_zero():
    tree = Tree()
    assert tree.height() == 0
