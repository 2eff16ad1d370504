# fmt: off
# ruff: noqa: E501
def binary_search(a, target):
    low, high = 0, len(a) - 1
    while low <= high:  # bug: while low < high:
        middle = (low + high) // 2
        if a[middle] == target:
            return middle
        if a[middle] < target:
            low = middle + 1
        else:
            high = middle - 1
    return -1


def first_occurrence(a, x):
    low, high = 0, len(a)
    while low < high:
        middle = (low + high) // 2
        if a[middle] == x and (middle == 0 or a[middle - 1] != x):  # bug: if a[middle] == x:
            return middle
        if x <= a[middle]:
            high = middle
        else:
            low = middle + 1
    return -1


def search_rotated(a, target):
    low, high = 0, len(a) - 1
    while low <= high:
        middle = (low + high) // 2
        if a[middle] == target:
            return middle
        left_is_sorted = a[low] <= a[middle]  # bug: left_is_sorted = a[low] < a[middle]
        if a[low] <= target < a[middle] if left_is_sorted else not a[middle] < target <= a[high]:
            high = middle - 1
        else:
            low = middle + 1
    return -1


def kth_smallest(a, k):
    below = [x for x in a if x < a[0]]
    above = [x for x in a if x > a[0]]
    if k < len(below):
        return kth_smallest(below, k)
    if k >= len(a) - len(above):
        return kth_smallest(above, k - len(a) + len(above))  # bug: return kth_smallest(above, k - len(below) - 1)
    return a[0]


def find_substring(text, pattern):
    border, k = [0] * len(pattern), 0
    for i in range(1, len(pattern)):
        while k and pattern[i] != pattern[k]:
            k = border[k - 1]
        k += pattern[i] == pattern[k]
        border[i] = k
    k = 0
    for i, letter in enumerate(text):
        while k and letter != pattern[k]:
            k = border[k - 1]  # bug: k = 0
        k += letter == pattern[k]
        if k == len(pattern):
            return i - k + 1
    return -1


def two_sum(numbers, total):
    seen = {}
    for i, number in enumerate(numbers):
        if total - number in seen:
            return seen[total - number], i
        seen.setdefault(number, i)  # bug: seen[number] = i
    return None


def longest_unique(s):
    last, start, best = {}, 0, 0
    for i, c in enumerate(s):
        if c in last:
            start = max(start, last[c] + 1)  # bug: start = last[c] + 1
        last[c] = i
        best = max(best, i - start + 1)
    return best


def is_prime(n):
    divisor = 2
    while divisor * divisor <= n:  # bug: while divisor * divisor < n:
        if n % divisor == 0:
            return False
        divisor += 1
    return n > 1


def is_search_tree(node, low=None, high=None):
    if node is None:
        return True
    if (low is not None and node.key <= low) or (high is not None and node.key >= high):
        return False
    left = is_search_tree(node.left, low, node.key)  # bug: left = is_search_tree(node.left, None, node.key)
    return left and is_search_tree(node.right, node.key, high)
