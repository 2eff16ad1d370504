# fmt: off
# ruff: noqa: E501
def insertion_sort(a):
    for i in range(1, len(a)):
        x, j = a[i], i - 1
        while j >= 0 and a[j] > x:  # bug: while j > 0 and a[j] > x:
            a[j + 1] = a[j]
            j -= 1
        a[j + 1] = x


def quick_sort(values):
    if not values:
        return []
    pivot = values[0]
    lower = [x for x in values[1:] if x < pivot]
    upper = [x for x in values[1:] if x >= pivot]  # bug: upper = [x for x in values[1:] if x > pivot]
    return quick_sort(lower) + [pivot] + quick_sort(upper)


def merge_sort(items):
    if len(items) <= 1:
        return items
    left, right = merge_sort(items[: len(items) // 2]), merge_sort(items[len(items) // 2 :])
    merged, i, j = [], 0, 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]  # bug: return merged + left[i : i + 2] + right[j:]


def heap_sort(a):
    def sift(root, end):
        while (child := 2 * root + 1) < end:
            if child + 1 < end and a[child] < a[child + 1]:  # bug: if child + 2 < end and a[child] < a[child + 1]:
                child += 1
            if a[root] >= a[child]:
                return
            a[root], a[child] = a[child], a[root]
            root = child

    for start in range(len(a) // 2 - 1, -1, -1):
        sift(start, len(a))
    for end in range(len(a) - 1, 0, -1):
        a[0], a[end] = a[end], a[0]
        sift(0, end)
    return a


def counting_sort(a, k):
    counts = [0] * k
    for x in a:
        counts[x] += 1  # bug: counts[x] = 1
    return [value for value, count in enumerate(counts) for _ in range(count)]


def radix_sort(numbers):
    place = 1
    while numbers and place <= max(numbers):  # bug: while numbers and place < max(numbers):
        buckets = [[] for _ in range(10)]
        for number in numbers:
            buckets[number // place % 10].append(number)
        numbers = [number for bucket in buckets for number in bucket]
        place *= 10
    return numbers


def merge_intervals(intervals):
    merged = []
    for start, end in sorted(intervals):
        if merged and start <= merged[-1][1]:
            merged[-1][1] = max(merged[-1][1], end)  # bug: merged[-1][1] = end
        else:
            merged.append([start, end])
    return merged


def next_permutation(p):
    for i in range(len(p) - 2, -1, -1):
        if p[i] < p[i + 1]:
            j = max(k for k in range(i + 1, len(p)) if p[k] > p[i])  # bug: j = i + 1
            result = list(p)
            result[i], result[j] = p[j], p[i]
            return result[: i + 1] + result[:i:-1]
    return None
