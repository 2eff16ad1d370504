from pizza import Order


def test_an_order():
    order = Order(2)
    assert order.slices() == 16
    assert order.price() == 21
    assert order.label() == "2 x pizza"
