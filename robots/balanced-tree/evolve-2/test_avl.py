"""Tests of avl.py, generated from what it does now. Check that it should."""

from avl import Tree


def test_tree_len_after_add_2_times_returns_3():
    tree = Tree([8, 9, 3])
    tree.remove(8)
    tree.add(1)
    tree.add(3)
    assert len(tree) == 3


def test_tree_contains_with_key_8_returns_true():
    tree = Tree([8, 7, 2, 8, 6, 8, 5, 1])
    tree.remove(5)
    tree.remove(1)
    result = 8 in tree
    assert result is True


def test_between_with_low_2_returns_empty_list():
    tree = Tree()
    tree.add(10)
    tree.add(1)
    assert tree.between(2, 2) == []


def test_between_with_zero_low_returns_2_items():
    tree = Tree([1])
    tree.add(2)
    assert tree.between(0, 2) == [1, 2]


def test_between_with_low_zero_returns_2_items():
    tree = Tree([3, 3, 1, 0, 1])
    tree.add(33)
    tree.add(11)
    tree.remove(1)
    assert tree.between(0, 4) == [0, 3]


def test_height_when_node_is_none_returns_zero():
    tree = Tree()
    assert tree.height() == 0
