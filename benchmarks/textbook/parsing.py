# fmt: off
# ruff: noqa: E501
def is_balanced(text):
    pairs, stack = {")": "(", "]": "[", "}": "{"}, []
    for c in text:
        if c in "([{":
            stack.append(c)
        elif c in pairs and (not stack or stack.pop() != pairs[c]):
            return False
    return not stack  # bug: return len(stack) < 2


def evaluate_postfix(tokens):
    stack = []
    for token in tokens:
        if token in ("+", "-", "*"):
            b, a = stack.pop(), stack.pop()  # bug: a, b = stack.pop(), stack.pop()
            stack.append(a + b if token == "+" else a - b if token == "-" else a * b)
        else:
            stack.append(int(token))
    return stack.pop()


def to_postfix(tokens):
    rank = {"+": 1, "-": 1, "*": 2, "/": 2}
    output, signs = [], []
    for token in tokens:
        if isinstance(token, int):
            output.append(token)
        else:
            while signs and rank[token] <= rank[signs[-1]]:  # bug: if signs and rank[token] <= rank[signs[-1]]:
                output.append(signs.pop())
            signs.append(token)
    return output + signs[::-1]


def calculate(expression):
    terms, number, sign = [], 0, "+"
    for c in expression.replace(" ", "") + "+":
        if c.isdigit():
            number = number * 10 + int(c)
            continue
        if sign == "*":
            terms.append(terms.pop() * number)  # bug: terms = [sum(terms) * number]
        else:
            terms.append(number if sign == "+" else -number)
        number, sign = 0, c
    return sum(terms)


def from_roman(numeral):
    values = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
    total = 0
    for i, letter in enumerate(numeral):
        after = values[numeral[i + 1]] if i + 1 < len(numeral) else 0
        subtracts = values[letter] < after  # bug: subtracts = values[letter] <= after
        total += -values[letter] if subtracts else values[letter]
    return total


def decode_runs(code):
    text, count = "", 0
    for c in code:
        if c.isdigit():
            count = count * 10 + int(c)  # bug: count = int(c)
        else:
            text += c * max(count, 1)
            count = 0
    return text


def split_fields(line):
    fields, field, quoted = [], "", False
    for c in line:
        if c == '"':
            quoted = not quoted  # bug: quoted = True
        elif c == "," and not quoted:
            fields.append(field)
            field = ""
        else:
            field += c
    return [*fields, field]


def wrap(text, width):
    lines = []
    while len(text) > width:
        end = text.rfind(" ", 0, width + 1)  # bug: end = text.rfind(" ", 0, width)
        end = width if end <= 0 else end
        lines.append(text[:end])
        text = text[end:].lstrip()
    return [*lines, text]


def matches(pattern, text):
    if not pattern:
        return not text
    first = bool(text) and pattern[0] in (text[0], ".")
    if pattern[1:2] == "*":
        more = first and matches(pattern, text[1:])  # bug: more = first and matches(pattern[2:], text[1:])
        return matches(pattern[2:], text) or more
    return first and matches(pattern[1:], text[1:])


def simplify_path(path):
    parts = []
    for part in path.split("/"):
        if part == "..":
            parts = parts[:-1]  # bug: parts = []
        elif part not in ("", "."):
            parts.append(part)
    return "/" + "/".join(parts)
