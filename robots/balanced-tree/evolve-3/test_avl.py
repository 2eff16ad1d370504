"""Tests of avl.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from avl import Tree


def test_add_with_zero_key_returns_true():
    tree = Tree()
    tree.add(22)
    tree.add(2)
    tree.add(1)
    tree.add(100)
    tree.add(21)
    tree.add(20)
    tree.remove(100)
    assert tree.add(0) is True
    assert len(tree) == 6
    assert 0 in tree
    assert tree.floor(0) == 0
    assert tree.shape() == "((0 1 .) 2 (20 21 22))"


def test_add_with_key_143_returns_false():
    tree = Tree([6, -7, 2, -1, -2, 0])
    tree.add(-1)
    tree.add(143)
    tree.add(0)
    assert tree.add(143) is False
    assert len(tree) == 7


def test_remove_with_key_10_changes_contents():
    tree = Tree()
    tree.add(5)
    tree.add(100)
    tree.add(10)
    tree.add(57)
    tree.remove(10)
    assert len(tree) == 3
    assert 10 not in tree
    assert tree.floor(10) == 5
    assert tree.height() == 2
    assert tree.shape() == "(5 57 100)"


def test_remove_with_key_2_changes_contents():
    tree = Tree([2, 13, 3])
    tree.add(100)
    tree.add(10)
    tree.remove(2)
    assert len(tree) == 4
    assert 2 not in tree
    assert tree.shape() == "((. 3 10) 13 100)"


def test_remove_when_node_is_not_none_raises_key_error():
    tree = Tree()
    tree.add(0)
    with pytest.raises(KeyError, match="^1$"):
        tree.remove(1)


def test_between_with_low_minus_3_returns_2_items():
    tree = Tree([-6, -5, -3, 3, 6, 6])
    tree.remove(-6)
    assert tree.between(-3, 4) == [-3, 3]
    assert tree.shape() == "((. -5 -3) 3 6)"


def test_between_when_low_more_than_high_raises_value_error():
    tree = Tree()
    with pytest.raises(ValueError, match="^low is above high$"):
        tree.between(1, 0)
