"""Tests of avl.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from avl import Tree


def test_new_tree_without_keys():
    tree = Tree()
    assert len(tree) == 0
    assert tree.height() == 0
    assert tree.shape() == "."


def test_new_tree_when_right_is_not_none():
    tree = Tree([4, 0, 1])
    assert len(tree) == 3
    assert tree.height() == 2
    assert tree.shape() == "(0 1 4)"


def test_new_tree_when_lean_left_is_not_positive():
    tree = Tree([6, 7, 2, 3, 4, 1])
    assert len(tree) == 6
    assert tree.height() == 3
    assert tree.shape() == "((1 2 .) 3 (4 6 7))"


def test_tree_contains_with_zero_key_returns_false():
    tree = Tree()
    result = 0 in tree
    assert result is False


def test_add_when_lean_right_is_not_negative_returns_true():
    tree = Tree([4, 0, -1, 9, 1])
    assert tree.add(5) is True
    assert len(tree) == 6
    assert 5 in tree
    assert tree.floor(5) == 5
    assert tree.shape() == "((-1 0 1) 4 (5 9 .))"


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


def test_between_when_key_less_than_high_returns_empty_list():
    tree = Tree([1])
    assert tree.between(3, 4) == []
