"""Tests of avl.py, generated from what it does now. Check that it should."""

from avl import Tree


def test_floor_with_zero_key_returns_none():
    tree = Tree()
    assert tree.floor(0) is None


def test_between_with_zero_low_returns_2_items():
    tree = Tree([3, 0])
    assert tree.between(0, 3) == [0, 3]


def test_between_when_key_out_of_range_returns_empty_list():
    tree = Tree([4])
    assert tree.between(9, 14) == []


def test_between_with_low_1_returns_empty_list():
    tree = Tree([2])
    assert tree.between(1, 1) == []


def test_between_with_low_zero_returns_4_items():
    tree = Tree([4, 8, 7, 8, 0, 3, 3, 1, 8])
    tree.remove(7)
    tree.remove(8)
    assert tree.between(0, 8) == [0, 1, 3, 4]
