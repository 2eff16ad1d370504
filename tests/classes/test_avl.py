import pytest
from avl import Tree

SEVEN = [4, 2, 6, 1, 3, 5, 7]


def test_an_empty_tree():
    tree = Tree()
    assert (len(tree), tree.height(), tree.shape(), 1 in tree) == (0, 0, ".", False)


def test_a_key_is_kept_once():
    tree = Tree()
    assert [tree.add(5), tree.add(5)] == [True, False]
    assert len(tree) == 1


@pytest.mark.parametrize("keys", [[1, 2, 3], [3, 2, 1], [1, 3, 2], [3, 1, 2]])
def test_each_rotation_gives_the_same_small_tree(keys):
    assert Tree(keys).shape() == "(1 2 3)"


@pytest.mark.parametrize("keys", [range(1, 32), range(31, 0, -1)])
def test_sorted_input_does_not_make_a_list(keys):
    assert Tree(list(keys)).height() == 5


@pytest.mark.parametrize(
    ("keys", "key", "shape"),
    [
        ([2, 1], 2, "1"),
        ([1, 2], 1, "2"),
        (SEVEN, 4, "((1 2 3) 5 (. 6 7))"),
        (SEVEN, 7, "((1 2 3) 4 (5 6 .))"),
        ([2, 1, 4, 3, 5], 1, "((. 2 3) 4 5)"),
        ([4, 5, 2, 1, 3], 5, "(1 2 (3 4 .))"),
        ([5, 2, 8, 1, 3, 9, 4], 9, "((1 2 .) 3 (4 5 8))"),
    ],
)
def test_removal_keeps_the_balance(keys, key, shape):
    tree = Tree(keys)
    tree.remove(key)
    assert (tree.shape(), len(tree)) == (shape, len(keys) - 1)


def test_a_missing_key_cannot_be_removed():
    tree = Tree(SEVEN)
    with pytest.raises(KeyError):
        tree.remove(8)
    assert len(tree) == 7


@pytest.mark.parametrize(("key", "floor"), [(9, None), (10, 10), (25, 20), (99, 30)])
def test_the_floor_of_a_key(key, floor):
    assert Tree([10, 20, 30]).floor(key) == floor


@pytest.mark.parametrize(
    ("low", "high", "keys"), [(2, 5, [2, 3, 4, 5]), (6, 6, [6]), (8, 9, []), (-5, 1, [1])]
)
def test_a_range_includes_both_ends(low, high, keys):
    assert Tree(SEVEN).between(low, high) == keys


def test_a_range_cannot_run_backwards():
    with pytest.raises(ValueError):
        Tree().between(2, 1)
