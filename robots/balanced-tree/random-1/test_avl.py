"""Tests of avl.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from avl import Tree


def test_new_tree_without_keys():
    tree = Tree()
    assert len(tree) == 0
    assert tree.height() == 0
    assert tree.shape() == "."


def test_remove_when_node_is_not_none_raises_key_error():
    tree = Tree([10])
    tree.add(1)
    with pytest.raises(KeyError, match="^2$"):
        tree.remove(2)


def test_between_when_low_more_than_high_raises_value_error():
    tree = Tree()
    with pytest.raises(ValueError, match="^low is above high$"):
        tree.between(2, 1)
