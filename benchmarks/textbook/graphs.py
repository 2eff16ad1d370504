# fmt: off
# ruff: noqa: E501
import heapq
from collections import deque


def distances(graph, start):
    found, queue = {start: 0}, deque([start])
    while queue:
        node = queue.popleft()  # bug: node = queue.pop()
        for other in graph[node]:
            if other not in found:
                found[other] = found[node] + 1
                queue.append(other)
    return found


def dijkstra(graph, source):
    best, heap = {}, [(0, source)]
    while heap:
        cost, node = heapq.heappop(heap)
        if node not in best:
            best[node] = cost
            for other, weight in graph[node].items():
                heapq.heappush(heap, (cost + weight, other))  # bug: heapq.heappush(heap, (weight, other))
    return best


def bellman_ford(n, edges, source):
    best = [float("inf")] * n
    best[source] = 0
    for _ in range(n - 1):  # bug: for _ in range(n - 2):
        for u, v, weight in edges:
            best[v] = min(best[v], best[u] + weight)
    return best


def floyd_warshall(weights):
    n = len(weights)
    best = [row[:] for row in weights]
    for k in range(n):
        for i in range(n):
            for j in range(n):
                through = best[i][k] + best[k][j]  # bug: through = best[i][k] + weights[k][j]
                best[i][j] = min(best[i][j], through)
    return best


def topological_order(graph):
    waiting = dict.fromkeys(graph, 0)
    for node in graph:
        for other in graph[node]:
            waiting[other] += 1
    order = [node for node in graph if waiting[node] == 0]
    for node in order:
        for other in graph[node]:
            waiting[other] -= 1  # bug: waiting[other] = min(0, waiting[other] - 1)
            if waiting[other] == 0:
                order.append(other)
    return order if len(order) == len(graph) else None


def has_cycle(neighbours):
    state = [0] * len(neighbours)

    def visit(node):
        state[node] = 1
        for other in neighbours[node]:
            if state[other] == 1 or (state[other] == 0 and visit(other)):
                return True
        state[node] = 2  # bug: state[node] = 1
        return False

    return any(state[node] == 0 and visit(node) for node in range(len(neighbours)))


def spanning_weight(n, edges):
    parent = list(range(n))

    def find(x):
        while parent[x] != x:
            x = parent[x]
        return x

    total = 0
    for weight, u, v in sorted(edges):
        if find(u) != find(v):
            parent[find(u)] = find(v)  # bug: parent[u] = find(v)
            total += weight
    return total


def count_islands(grid):
    seen = set()

    def flood(i, j):
        if 0 <= i < len(grid) and 0 <= j < len(grid[0]) and grid[i][j] == 1 and (i, j) not in seen:
            seen.add((i, j))
            for di, dj in (1, 0), (0, 1), (0, -1), (-1, 0):  # bug: for di, dj in (1, 0), (0, 1), (0, -1):
                flood(i + di, j + dj)
            return 1
        return 0

    return sum(flood(i, j) for i in range(len(grid)) for j in range(len(grid[0])))


def is_reachable(start, goal):
    seen, stack = [], [start]
    while stack:
        node = stack.pop()
        if node is goal:
            return True
        if all(node is not other for other in seen):
            seen.append(node)
            stack.extend(node.successors)  # bug: stack.extend(node.successors[:1])
    return False


def has_loop(node):
    slow = fast = node
    while fast is not None and fast.next is not None:  # bug: while fast.next is not None:
        slow, fast = slow.next, fast.next.next
        if slow is fast:
            return True
    return False
