"""What happens when code calls `input()` and nobody is there to type."""


class Asked(SystemExit):
    """Ends the code as `sys.exit` does, so that a menu's `except Exception` does not ask again."""


def ended_by_question(error: BaseException) -> bool:
    """Also true of code that catches `Asked` and exits in its own way."""
    return isinstance(error, SystemExit) and (
        isinstance(error, Asked) or isinstance(error.__context__, Asked)
    )
