from pizza import Order


def test_an_order():
    order = Order(2)
    order.slices()
    order.price()
    order.label()
