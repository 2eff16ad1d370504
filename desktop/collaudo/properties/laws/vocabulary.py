"""The small functions in which laws are stated. A written file gets the source of those that it uses."""

import re

_SOURCE = '''
LETTERS = string.ascii_letters + string.digits + " .,-ąęłó"


def examples_from(inputs):
    """Like an `@example` for each of these."""

    def decorate(test):
        for each in inputs:
            test = example(**each)(test)
        return test

    return decorate


@contextmanager
def ending_soon():
    """Fails in place of waiting for ever."""
    lines, tracer = itertools.count(), sys.gettrace()

    def count(*_):
        if next(lines) > 1_000_000:
            pytest.fail("It never ends, or takes far too long.")
        return count

    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(tracer)


def printed_by(call):
    with redirect_stdout(io.StringIO()) as output:
        call()
    return output.getvalue().removesuffix("\\n")


def numbers_printed_by(call):
    found = re.findall(r"-?[0-9]+(?:[.][0-9]+)?(?:e[-+][0-9]+)?", printed_by(call))
    return [int(one) if one.lstrip("-").isdigit() else float(one) for one in found]


def last_number_printed_by(call):
    return [None, *numbers_printed_by(call)][-1]


def is_close(left, right):
    """Equal but for rounding."""
    if isinstance(left, float) or isinstance(right, float):
        return math.isclose(left, right, rel_tol=1e-6, abs_tol=1e-6)
    if isinstance(left, dict) and isinstance(right, dict):
        return left.keys() == right.keys() and all(
            is_close(left[key], right[key]) for key in left
        )
    if isinstance(left, (list, tuple)) and type(left) is type(right):
        return len(left) == len(right) and all(map(is_close, left, right))
    return left == right


def slices_of(items):
    """Every run of neighbours that is not empty."""
    ends = range(len(items) + 1)
    return [items[start:end] for start, end in itertools.combinations(ends, 2)]


def subsequences_of(items):
    """Every choice of items, in their order, from none to all."""
    found = [[]]
    for item in items:
        found += [[*chosen, item] for chosen in found]
    return found


def occurs_in_order(part, whole):
    rest = iter(whole)
    return all(item in rest for item in part)


def divisors_of(number):
    small = [one for one in range(1, math.isqrt(number) + 1) if number % one == 0]
    return sorted({*small, *(number // one for one in small)})


def digits_of(number):
    return [int(digit) for digit in str(abs(number))]


def leaves_of(value):
    """The single values in a nested one, from left to right."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, (list, tuple, set, frozenset)):
        return [leaf for item in value for leaf in leaves_of(item)]
    return [value]


def depths_in(text, opening="([{", closing=")]}"):
    """How many brackets are open at the start, and after each character."""
    changes = [(each in opening) - (each in closing) for each in text]
    return [0, *itertools.accumulate(changes)]


def edges_of(graph):
    """Each (from, to, length) of a graph, in any of the usual forms."""
    if isinstance(graph, list) and all(isinstance(edge, tuple) for edge in graph):
        return [(*edge, 1)[:3] for edge in graph]
    edges = []
    for node, ends in graph.items() if isinstance(graph, dict) else enumerate(graph):
        if isinstance(ends, (int, float)):
            edges.append((*node, ends))
            continue
        for end in ends.items() if isinstance(ends, dict) else ends:
            edges.append((node, *end) if isinstance(end, tuple) else (node, end, 1))
    return edges


def distances_from(graph, start):
    """The length of the shortest way to each node that can be reached."""
    best, edges = {start: 0}, edges_of(graph)
    for _ in {end for _, end, _ in edges}:
        for node, end, length in edges:
            if node in best:
                best[end] = min(best.get(end, math.inf), best[node] + length)
    return best


def has_no_negative_number(value):
    return not any(isinstance(one, (int, float)) and one < 0 for one in leaves_of(value))


def has_no_negative_length(graph):
    return all(length >= 0 for _, _, length in edges_of(graph))


def groups_in(edges, nodes=()):
    """The sets of nodes that edges connect, whichever way they point."""
    groups = [{node} for node in nodes]
    for node, end, *_ in edges:
        met = [group for group in groups if group & {node, end}]
        groups = [group for group in groups if group not in met]
        groups.append({node, end}.union(*met))
    return groups


def lightest_forest(edges):
    """Edges (from, to, length) that connect as much as all do, at the least cost."""
    chosen = []
    for edge in sorted(edges, key=lambda edge: edge[2]):
        if not any({*edge[:2]} <= group for group in groups_in(chosen, edge[:1])):
            chosen.append(edge)
    return chosen


def value_of_postfix(tokens):
    """None if the tokens are no expression with + - and *."""
    stack = []
    for token in tokens:
        if re.fullmatch("-?[0-9]+([.][0-9]+)?", str(token)):
            stack.append(float(token))
        elif token in ("+", "-", "*") and len(stack) > 1:
            *stack, a, b = stack
            stack.append({"+": a + b, "-": a - b, "*": a * b}[token])
        else:
            return None
    return stack[0] if len(stack) == 1 else None


def spares(function, *arguments):
    """Whether the call leaves its arguments as they were."""
    copies = deepcopy(arguments)
    with suppress(Exception):
        function(*copies)
    return copies == arguments


def after(subject, calls):
    """The object after these calls. One that it refuses is passed over."""
    for method, *arguments in deepcopy(calls):
        with suppress(Exception):
            getattr(subject, method)(*arguments)
    return subject


def fields_of(value):
    """The fields of an object, or its only one."""
    if not hasattr(value, "__dict__"):
        return value
    fields = tuple(vars(value).values())
    return fields[0] if len(fields) == 1 else fields


class StandIn:
    def __init__(self, **fields):
        vars(self).update(fields)


def chain_of(values, make, link, back=None):
    """The first node of a linked list of these values."""
    nodes = [make(value) for value in values]
    for node, following in itertools.pairwise(nodes):
        setattr(node, link, following)
        if back:
            setattr(following, back, node)
    return nodes[0] if nodes else None


def ring_of(targets, make, link):
    """The first of some nodes, each linked to the one at its target, or to none."""
    nodes = [make(number) for number in range(len(targets))]
    for node, target in zip(nodes, targets):
        setattr(node, link, None if target is None else nodes[target])
    return nodes[0] if nodes else None


def search_tree_of(values, make, left, right):
    """The root of the search tree into which these values were put in turn."""
    if not values:
        return None
    root = make(values[0])
    smaller = [value for value in values if value < values[0]]
    larger = [value for value in values if value > values[0]]
    setattr(root, left, search_tree_of(smaller, make, left, right))
    setattr(root, right, search_tree_of(larger, make, left, right))
    return root


def level_tree_of(values, make, left, right, at=0):
    """The root of the tree that has these values level by level."""
    if at >= len(values):
        return None
    root = make(values[at])
    setattr(root, left, level_tree_of(values, make, left, right, 2 * at + 1))
    setattr(root, right, level_tree_of(values, make, left, right, 2 * at + 2))
    return root


def subtree_of(values, at):
    """Of a tree that is given level by level, the part that starts at this place."""
    found, width = [], 1
    while at < len(values):
        found += values[at : at + width]
        at, width = 2 * at + 1, 2 * width
    return found


def graph_of(links, make, forward, back=()):
    """Nodes numbered from 0, each linked to those that `links` lists for it."""
    nodes = [make(number) for number in range(len(links))]
    for number, node in enumerate(nodes):
        for field in forward:
            setattr(node, field, [nodes[end] for end in dict.fromkeys(links[number])])
        for field in back:
            sources = [one for one, ends in zip(nodes, links) if number in ends]
            setattr(node, field, sources)
    return nodes


def numbers_in(value, nodes):
    """The value, with each node's number in place of the node."""
    if isinstance(value, dict):
        return dict(numbers_in(list(value.items()), nodes))
    if isinstance(value, (list, tuple, set)):
        return type(value)(numbers_in(item, nodes) for item in value)
    return next((at for at, node in enumerate(nodes) if node is value), value)


def values_in(node, links, above=()):
    """The values in a linked list or a tree, from left to right."""
    if not hasattr(node, links[0]):
        return node
    if any(node is one for one in above):
        return ["a loop"]
    *left, right = (
        values_in(getattr(node, link), links, (*above, node)) or [] for link in links
    )
    own = [one for one in vars(node).values() if isinstance(one, (int, float, str))]
    return [*itertools.chain(*left), *own[:1], *right]
'''

HELPERS = {
    re.findall(r"^(?:def |class )?(\w+)", source, re.MULTILINE)[0]: source
    for source in _SOURCE.strip().split("\n\n\n")
}
"""The source of each, by its name."""
