import unittest

from shapes import ORIGIN, Point, Shape, Square, Triangle, parse, remember


class Points(unittest.TestCase):
    def test_defaults(self):
        self.assertEqual((Point().x, Point().y), (0, 0))

    def test_moved(self):
        self.assertEqual(Point(1, 2).moved().x, 2)

    def test_moved_up(self):
        self.assertEqual(Point(1, 2).moved(0, 3).y, 5)

    def test_steps_right(self):
        self.assertEqual(ORIGIN.steps_to(Point(3, 4)), 7)

    def test_steps_left(self):
        self.assertEqual(Point(2, 1).steps_to(Point(0, 1)), 2)


class Shapes(unittest.TestCase):
    def setUp(self):
        self.square = Square(3)

    def test_perimeter(self):
        self.assertEqual(self.square.perimeter(), 12)

    def test_area(self):
        self.assertEqual(self.square.area(), 9)

    def test_angles(self):
        for shape, angle in (self.square, 90), (Triangle(1), 60):
            with self.subTest(angle=angle):
                self.assertEqual(shape.angle(), angle)

    def test_size(self):
        self.assertRaises(ValueError, Square, 0)

    def test_counted(self):
        before = Shape.made
        self.assertEqual(Square(1).number, self.square.number + 1)
        self.assertEqual(Shape.made, before + 1)

    def test_new_kind(self):
        class Hexagon(Shape, sides=6):
            pass

        self.assertIs(Shape.kinds["hexagon"], Hexagon)
        self.assertEqual(Hexagon(1).perimeter(), 6)

    def test_remember(self):
        self.assertTrue(remember(Square(5)))
        self.assertFalse(remember(self.square))


class Parsing(unittest.TestCase):
    def test_shape(self):
        self.assertEqual(parse("Square 2").area(), 4)

    def test_origin(self):
        self.assertIs(parse("origin"), ORIGIN)

    def test_nonsense(self):
        with self.assertRaises(SyntaxError):
            parse("circle 1")
