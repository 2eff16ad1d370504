"""Tests of avl.py, generated from what it does now. Check that it should."""

import pytest

# isort: split
from avl import Tree


def test_new_tree_of_2_items():
    tree = Tree([0, 0])
    assert len(tree) == 1
    assert tree.height() == 1
    assert tree.shape() == "0"


def test_remove_when_node_is_none_raises_key_error():
    tree = Tree()
    with pytest.raises(KeyError, match="^1$"):
        tree.remove(1)


def test_shape_after_add_2_times_returns_text():
    tree = Tree()
    tree.add(2)
    tree.add(1)
    assert tree.shape() == "(1 2 .)"
