class Order:
    """Some pizzas, at 9 euros each. Delivery costs 3 euros."""

    def __init__(self, pizzas: int) -> None:
        self.pizzas = pizzas

    def slices(self) -> int:
        return self.pizzas * 8

    def price(self) -> int:
        return self.pizzas * 9 + 3

    def label(self) -> str:
        return f"{self.pizzas} x pizza"
