"""Tests of avl.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from avl import Tree


def test_new_tree_of_6_items():
    tree = Tree([1, 2, 10, 100, 67, 97])
    assert len(tree) == 6
    assert tree.height() == 3
    assert tree.shape() == "((1 2 10) 67 (97 100 .))"


def test_new_tree_of_10_items():
    tree = Tree([0, 0, 0, -9, -7, 1, 8, -2, 8, 3])
    assert len(tree) == 7
    assert tree.height() == 3
    assert tree.shape() == "((-9 -7 -2) 0 (1 3 8))"


def test_tree_len_after_remove_2_times_returns_2():
    tree = Tree([6, 6, -2, -7, 5])
    tree.remove(-7)
    tree.remove(5)
    assert len(tree) == 2


def test_remove_with_key_7_changes_contents():
    tree = Tree([6, 2, 7, 0])
    tree.add(1)
    tree.remove(7)
    assert len(tree) == 4
    assert 7 not in tree
    assert tree.floor(7) == 6
    assert tree.shape() == "(0 1 (2 6 .))"


def test_remove_when_node_is_not_none_raises_key_error():
    tree = Tree()
    tree.add(8)
    with pytest.raises(KeyError, match="^16$"):
        tree.remove(16)


def test_between_with_low_1_returns_empty_list():
    tree = Tree([2])
    assert tree.between(1, 1) == []


def test_between_with_low_zero_returns_4_items():
    tree = Tree([4, 8, 7, 8, 0, 3, 3, 1, 8])
    tree.remove(7)
    tree.remove(8)
    assert tree.between(0, 8) == [0, 1, 3, 4]


def test_between_when_low_more_than_high_raises_value_error():
    tree = Tree()
    with pytest.raises(ValueError, match="^low is above high$"):
        tree.between(1, 0)
