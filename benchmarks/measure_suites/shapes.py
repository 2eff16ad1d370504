import itertools


class Point:
    def __init__(self, x=0, y=0):
        self.x = x
        self.y = y

    def moved(self, dx=1, dy=0):
        return Point(self.x + dx, self.y + dy)

    def steps_to(self, other):
        steps, x = 0, self.x
        while x != other.x:
            x += 1 if x < other.x else -1
            steps += 1
        return steps + abs(self.y - other.y)


ORIGIN = Point()


class Shape:
    kinds = {}
    made = 0
    numbers = itertools.count(1)

    def __init_subclass__(cls, sides=0):
        cls.sides = sides
        Shape.kinds[cls.__name__.lower()] = cls

    def __init__(self, size, corner=ORIGIN):
        if size <= 0:
            raise ValueError("size")
        self.size, self.corner = size, corner
        self.number = next(self.numbers)
        Shape.made += 1

    def perimeter(self):
        return self.sides * self.size

    def angle(self):
        return 180 * (self.sides - 2) / self.sides


class Square(Shape, sides=4):
    def area(self):
        return self.size**2


class Triangle(Shape, sides=3):
    pass


def parse(command):
    match command.lower().split():
        case [kind, size] if kind in Shape.kinds:
            return Shape.kinds[kind](int(size))
        case ["origin"]:
            return ORIGIN
        case []:
            return None
        case _:
            raise SyntaxError(command)


def remember(shape, seen=[]):  # noqa: B006
    seen.append(shape.size)
    return seen[-1] == max(seen)
