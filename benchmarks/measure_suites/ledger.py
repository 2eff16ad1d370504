class Ledger:
    def __init__(self, owner: str, limit: int = 0) -> None:
        if not owner:
            raise ValueError("an owner is needed")
        self.owner, self.limit = owner, limit
        self.entries: list[int] = []

    def balance(self) -> int:
        return sum(self.entries)

    def deposit(self, amount: int) -> int:
        if amount <= 0:
            raise ValueError("not positive")
        self.entries.append(amount)
        return self.balance()

    def withdraw(self, amount: int) -> int:
        if amount <= 0 or amount > self.balance() + self.limit:
            raise ValueError("refused")
        self.entries.append(-amount)
        return self.balance()

    def interest(self, years: int, percent: int) -> int:
        total = self.balance()
        while years > 0:
            total += total * percent // 100
            years -= 1
        return total - self.balance()

    def status(self) -> str:
        balance = self.balance()
        if balance < 0:
            return "overdrawn"
        return "rich" if balance >= 1000 else "fine"

    def largest(self, count: int) -> list[int]:
        return sorted((entry for entry in self.entries if entry > 0), reverse=True)[:count]

    def statement(self) -> str:
        lines = [self.owner.upper()]
        for number, entry in enumerate(self.entries, 1):
            lines.append(f"{number}: {entry:+d}")
        return "\n".join(lines)
