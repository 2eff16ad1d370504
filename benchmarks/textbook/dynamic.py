# fmt: off
# ruff: noqa: E501
def knapsack(capacity, items):
    best = [0] * (capacity + 1)
    for weight, value in items:
        for room in range(capacity, weight - 1, -1):  # bug: for room in range(weight, capacity + 1):
            best[room] = max(best[room], best[room - weight] + value)
    return best[capacity]


def edit_distance(a, b):
    row = list(range(len(b) + 1))
    for i, x in enumerate(a, 1):
        previous, row = row, [i]
        for j, y in enumerate(b, 1):
            change = previous[j - 1] + (x != y)  # bug: change = previous[j - 1] + 2 * (x != y)
            row.append(min(previous[j] + 1, row[j - 1] + 1, change))
    return row[-1]


def common_subsequence(s, t):
    table = [[0] * (len(t) + 1) for _ in range(len(s) + 1)]
    for i in range(len(s)):
        for j in range(len(t)):
            if s[i] == t[j]:
                table[i + 1][j + 1] = table[i][j] + 1  # bug: table[i + 1][j + 1] = table[i][j + 1] + 1
            else:
                table[i + 1][j + 1] = max(table[i][j + 1], table[i + 1][j])
    return table[-1][-1]


def longest_increasing(a):
    lengths = [1] * len(a)
    for i in range(len(a)):
        for j in range(i):
            if a[j] < a[i]:
                lengths[i] = max(lengths[i], lengths[j] + 1)  # bug: lengths[i] = lengths[j] + 1
    return max(lengths, default=0)


def fewest_coins(coins, amount):
    best = [0] + [amount + 1] * amount
    for total in range(1, amount + 1):
        for coin in coins:
            if coin <= total:
                best[total] = min(best[total], best[total - coin] + 1)  # bug: best[total] = best[total - coin] + 1
    return best[amount] if best[amount] <= amount else -1


def largest_sum(numbers):
    best = here = 0
    for number in numbers:
        here = max(0, here + number)  # bug: here = here + number
        best = max(best, here)
    return best


def cheapest_path(grid):
    cost = [row[:] for row in grid]
    for i in range(len(grid)):
        for j in range(len(grid[0])):
            if i and j:
                cost[i][j] += min(cost[i - 1][j], cost[i][j - 1])  # bug: cost[i][j] += cost[i - 1][j]
            elif i or j:
                cost[i][j] += cost[i - 1][j] if i else cost[i][j - 1]
    return cost[-1][-1]


def matrix_chain(sizes):
    def cost(i, j):
        if j - i < 2:
            return 0
        cuts = range(i + 1, j)  # bug: cuts = (i + 1, j - 1)
        return min(cost(i, k) + cost(k, j) + sizes[i] * sizes[k] * sizes[j] for k in cuts)

    return cost(0, len(sizes) - 1)


def can_split(text, words):
    reachable = [True] + [False] * len(text)
    for end in range(1, len(text) + 1):
        for start in range(end):
            if reachable[start] and text[start:end] in words:  # bug: if text[start:end] in words:
                reachable[end] = True
    return reachable[-1]
