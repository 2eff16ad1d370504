"""Tests of avl.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from avl import Tree


def test_tree_len_returns_zero():
    tree = Tree()
    assert len(tree) == 0


def test_remove_when_node_is_not_none_raises_key_error():
    tree = Tree()
    tree.add(0)
    with pytest.raises(KeyError, match="^1$"):
        tree.remove(1)


def test_shape_of_2_items_returns_text():
    tree = Tree([2, 1])
    assert tree.shape() == "(1 2 .)"
