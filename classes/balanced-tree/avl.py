"""A set of whole numbers, kept in an AVL tree: the two sides of a node never
differ in height by more than 1.
"""

from collections.abc import Iterator


class _Node:
    def __init__(self, key: int) -> None:
        self.key = key
        self.left: _Node | None = None
        self.right: _Node | None = None
        self.height = 1


class Tree:
    """Adding, removing and finding all take logarithmic time."""

    def __init__(self, keys: list[int] | None = None) -> None:
        self._root: _Node | None = None
        self._size = 0
        for key in keys or []:
            self.add(key)

    def __len__(self) -> int:
        return self._size

    def __contains__(self, key: int) -> bool:
        return self.floor(key) == key

    def add(self, key: int) -> bool:
        """Add a key, and return whether it was new."""
        if key in self:
            return False
        self._root = _insert(self._root, key)
        self._size += 1
        return True

    def remove(self, key: int) -> None:
        """Remove a key. Raises KeyError if it is not there."""
        self._root = _delete(self._root, key)
        self._size -= 1

    def floor(self, key: int) -> int | None:
        """The largest key that is not above `key`, if there is one."""
        best = None
        node = self._root
        while node is not None:
            if node.key > key:
                node = node.left
            else:
                best = node.key
                node = node.right
        return best

    def between(self, low: int, high: int) -> list[int]:
        """The keys from `low` to `high`, both included, in rising order."""
        if low > high:
            raise ValueError("low is above high")
        return list(_walk(self._root, low, high))

    def height(self) -> int:
        """The number of nodes on the longest path down from the root."""
        return _height(self._root)

    def shape(self) -> str:
        """The tree as text: "(1 2 3)" is a root 2 with two leaves, and a dot is
        a missing child.
        """
        return _draw(self._root)


def _height(node: _Node | None) -> int:
    return 0 if node is None else node.height


def _lean(node: _Node) -> int:
    """Positive when the right side is the taller."""
    return _height(node.right) - _height(node.left)


def _measured(node: _Node) -> _Node:
    node.height = 1 + max(_height(node.left), _height(node.right))
    return node


def _raise_child(node: _Node, child: _Node) -> _Node:
    """Rotate, so that `child` takes the place of its parent `node`."""
    if child is node.left:
        node.left, child.right = child.right, node
    else:
        node.right, child.left = child.left, node
    _measured(node)
    return _measured(child)


def _balanced(node: _Node) -> _Node:
    if node.left is not None and _lean(node) < -1:
        if node.left.right is not None and _lean(node.left) > 0:
            node.left = _raise_child(node.left, node.left.right)
        return _raise_child(node, node.left)
    if node.right is not None and _lean(node) > 1:
        if node.right.left is not None and _lean(node.right) < 0:
            node.right = _raise_child(node.right, node.right.left)
        return _raise_child(node, node.right)
    return _measured(node)


def _insert(node: _Node | None, key: int) -> _Node:
    if node is None:
        return _Node(key)
    if key < node.key:
        node.left = _insert(node.left, key)
    else:
        node.right = _insert(node.right, key)
    return _balanced(node)


def _delete(node: _Node | None, key: int) -> _Node | None:
    if node is None:
        raise KeyError(key)
    if key < node.key:
        node.left = _delete(node.left, key)
    elif key > node.key:
        node.right = _delete(node.right, key)
    elif node.left is None:
        return node.right
    elif node.right is None:
        return node.left
    else:
        successor = node.right
        while successor.left is not None:
            successor = successor.left
        node.key = successor.key
        node.right = _delete(node.right, successor.key)
    return _balanced(node)


def _walk(node: _Node | None, low: int, high: int) -> Iterator[int]:
    if node is None:
        return
    if low < node.key:
        yield from _walk(node.left, low, high)
    if low <= node.key <= high:
        yield node.key
    if node.key < high:
        yield from _walk(node.right, low, high)


def _draw(node: _Node | None) -> str:
    if node is None:
        return "."
    if node.height == 1:
        return str(node.key)
    return f"({_draw(node.left)} {node.key} {_draw(node.right)})"
