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
    tree = Tree([2, 1, 3])
    tree.remove(2)
    tree.remove(3)
    assert len(tree) == 1
    assert 3 not in tree
    assert tree.floor(3) == 1
    assert tree.height() == 1
    assert tree.shape() == "1"


def test_between_when_low_more_than_high_raises_value_error():
    tree = Tree()
    with pytest.raises(ValueError, match="^low is above high$"):
        tree.between(2, 1)
