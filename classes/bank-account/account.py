"""A bank account that counts in whole euros."""


class InsufficientFunds(Exception):
    """The balance and the overdraft together do not cover a withdrawal."""


class Account:
    """An account that may go into the red, as far as its overdraft allows."""

    def __init__(
        self, owner: str, balance: int = 0, overdraft: int = 0
    ) -> None:
        if not owner:
            raise ValueError("an account needs an owner")
        if balance < 0 or overdraft < 0:
            raise ValueError("balance and overdraft cannot be negative")
        self.owner = owner
        self.balance = balance
        self.overdraft = overdraft
        self.frozen = False
        self.withdrawals = 0

    def deposit(self, amount: int) -> int:
        """Add money and return the new balance.

        Clearing a debt lifts a freeze.
        """
        if amount <= 0:
            raise ValueError("the amount must be positive")
        if self.balance < 0 <= self.balance + amount:
            self.frozen = False
        self.balance += amount
        return self.balance

    def withdraw(self, amount: int) -> int:
        """Take money out and return the new balance.

        After three withdrawals, each costs 2 more.
        """
        if self.frozen:
            raise PermissionError("the account is frozen")
        if amount <= 0:
            raise ValueError("the amount must be positive")
        fee = 2 if self.withdrawals >= 3 else 0
        if amount + fee > self.balance + self.overdraft:
            raise InsufficientFunds(f"cannot withdraw {amount}")
        self.balance -= amount + fee
        self.withdrawals += 1
        return self.balance

    def transfer(self, other: "Account", amount: int) -> None:
        """Move money to another account."""
        if other is self:
            raise ValueError("cannot transfer to the same account")
        self.withdraw(amount)
        other.deposit(amount)

    def close_month(self) -> int:
        """Settle the month and return the interest.

        Savings of 1000 or more earn 1%. A debt costs 10%, and freezes the
        account if that takes it past the overdraft.
        """
        interest = 0
        if self.balance >= 1000:
            interest = self.balance // 100
        elif self.balance < 0:
            interest = -(-self.balance // 10)
        self.balance += interest
        if self.balance < -self.overdraft:
            self.frozen = True
        self.withdrawals = 0
        return interest

    def status(self) -> str:
        """One word for the state of the account."""
        if self.frozen:
            return "frozen"
        if self.balance < 0:
            return "overdrawn"
        return "empty" if self.balance == 0 else "open"
