"""Tests of avl.py, generated from what it does now. Check that it should."""

from avl import Tree


def test_new_tree_without_keys():
    tree = Tree()
    assert len(tree) == 0
    assert tree.height() == 0
    assert tree.shape() == "."


def test_new_tree_of_2_items():
    tree = Tree([0, 0])
    assert len(tree) == 1
    assert tree.height() == 1
    assert tree.shape() == "0"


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


def test_between_when_key_at_least_high_returns_1_item():
    tree = Tree([4, 1])
    assert tree.between(1, 1) == [1]


def test_between_when_key_less_than_high_returns_empty_list():
    tree = Tree([1])
    assert tree.between(3, 4) == []
