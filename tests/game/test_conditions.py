import pytest

from collaudo.game.conditions import conditions_for, function_at

SOURCE = """\
class Shop:
    def cost(self, items, member):
        if not items:
            raise ValueError
        for item in items:
            if item.free or item.gift:
                continue
            elif item.price > 9 and member:
                total = 5 if item.old else 6
        try:
            return [n for n in items if n.ok]
        except KeyError:
            match member:
                case "gold" if items[0]:
                    return member and items.pop()
"""
ITEMS = "`items` is true"
PAID = [ITEMS, "`items` is not empty", "`item.free` is false or empty", "`item.gift` is false or empty"]
DEAR = [*PAID, "`item.price > 9` is true", "`member` is true"]


@pytest.mark.parametrize(
    ("line", "code", "expected"),
    [
        (3, "", []),
        (4, "", ["`items` is false or empty"]),
        (7, "", [ITEMS, "`items` is not empty", "`item.free or item.gift` is true"]),
        (8, "member", [*PAID, "`item.price > 9` is true"]),
        (9, "", DEAR),
        (9, "6", [*DEAR, "`item.old` is false or empty"]),
        (11, "n", [ITEMS, "`items` is not empty", "`n.ok` is true"]),
        (
            15,
            "items.pop()",
            [
                ITEMS,
                "the `try` block raises `KeyError`",
                "`member` matches `case 'gold'`, and no case above it",
                "`items[0]` is true",
                "`member` is true",
            ],
        ),
    ],
)
def test_what_has_to_hold(line, code, expected):
    assert conditions_for(SOURCE, line, code) == expected


def test_the_function_that_holds_a_line():
    assert function_at(SOURCE, 9)[0] == "Shop.cost"
