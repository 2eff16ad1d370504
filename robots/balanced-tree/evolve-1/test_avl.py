"""Tests of avl.py, generated from what it does now. Check that it should."""

from avl import Tree


def test_new_tree_without_keys():
    result = Tree()
    assert isinstance(result, Tree)
    assert len(result) == 0
    assert result.height() == 0
    assert result.shape() == "."


def test_new_tree_when_key_in_self():
    result = Tree([1, 1])
    assert isinstance(result, Tree)
    assert len(result) == 1
    assert result.height() == 1
    assert result.shape() == "1"


def test_new_tree_when_lean_node_less_than_minus_1():
    result = Tree([7, 5, 9, 3, 1, 2])
    assert isinstance(result, Tree)
    assert len(result) == 6
    assert result.height() == 3
    assert result.shape() == "((. 1 2) 3 (5 7 9))"


def test_new_tree_when_lean_right_is_not_negative():
    result = Tree([1, 2, 14, 18, 20, 100])
    assert isinstance(result, Tree)
    assert len(result) == 6
    assert result.height() == 3
    assert result.shape() == "((1 2 14) 18 (. 20 100))"


def test_add_with_zero_key_returns_true():
    tree = Tree([-1])
    assert tree.add(0) is True
    assert len(tree) == 2
    assert 0 in tree
    assert tree.floor(0) == 0
    assert tree.height() == 2
    assert tree.shape() == "(. -1 0)"


def test_between_with_zero_low_returns_empty_list():
    tree = Tree([10])
    assert tree.between(0, 5) == []


def test_between_of_1_and_2_returns_1_item():
    tree = Tree([2])
    assert tree.between(1, 2) == [2]


def test_between_of_59_and_59_returns_empty_list():
    tree = Tree()
    assert tree.between(59, 59) == []
