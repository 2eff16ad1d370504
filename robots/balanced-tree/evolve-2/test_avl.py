"""Tests of avl.py, generated from what it does now. Check that it should."""

from avl import Tree


def test_new_tree_when_lean_left_is_positive():
    result = Tree([6, 0, 4])
    assert isinstance(result, Tree)
    assert len(result) == 3
    assert result.height() == 2
    assert result.shape() == "(0 4 6)"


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


def test_remove_of_100_changes_contents():
    tree = Tree([27, 1, 100, 16, 17])
    tree.remove(100)
    assert len(tree) == 4
    assert 100 not in tree
    assert tree.floor(100) == 27
    assert tree.shape() == "(1 16 (17 27 .))"


def test_remove_after_remove_changes_contents():
    tree = Tree([7, 5, 9, 3, 1, 2])
    tree.remove(2)
    tree.remove(1)
    assert len(tree) == 4
    assert 1 not in tree
    assert tree.shape() == "((. 3 5) 7 9)"


def test_between_with_zero_low_returns_empty_list():
    tree = Tree([10])
    assert tree.between(0, 5) == []


def test_between_of_1_and_2_returns_1_item():
    tree = Tree([2])
    assert tree.between(1, 2) == [2]
