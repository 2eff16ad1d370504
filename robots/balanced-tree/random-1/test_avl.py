"""Tests of avl.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from avl import Tree


def test_new_tree_without_keys():
    result = Tree()
    assert isinstance(result, Tree)
    assert len(result) == 0
    assert result.height() == 0
    assert result.shape() == "."


def test_new_tree_when_key_in_self():
    result = Tree([0, 0])
    assert isinstance(result, Tree)
    assert len(result) == 1
    assert result.height() == 1
    assert result.shape() == "0"


def test_remove_when_node_is_not_none_raises_key_error():
    tree = Tree()
    tree.add(1)
    with pytest.raises(KeyError, match="2"):
        tree.remove(2)


def test_between_with_zero_low_returns_1_item():
    tree = Tree()
    tree.add(0)
    assert tree.between(0, 1) == [0]


def test_between_after_add_returns_empty_list():
    tree = Tree()
    tree.add(11)
    assert tree.between(59, 59) == []


def test_between_after_add_returns_1_item():
    tree = Tree()
    tree.add(2)
    assert tree.between(0, 2) == [2]


def test_between_when_low_more_than_high_raises_value_error():
    tree = Tree()
    with pytest.raises(ValueError, match="low is above high"):
        tree.between(1, 0)
