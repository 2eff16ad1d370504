"""An interpreter for a tiny stack language, whose words have spaces between.

7 -3            push a number
+ - * / < =     replace the top two numbers with a result; true is 1, false 0
dup drop swap   copy, remove or exchange what is on top
.               move the top number to the output
if A then       pop a number, and run A unless it is 0; "else B" may follow A
times A loop    pop a number, and run A that often
: name A ;      define a word
"""

MAX_STACK = 16
MAX_STEPS = 500
MAX_NESTING = 20


class MachineError(Exception):
    """The program cannot go on. What it did until then stays done."""


class Machine:
    """Keeps its stack and its words from one program to the next.

    Numbers wrap round at 16 bits.
    """

    def __init__(self) -> None:
        self.stack: list[int] = []
        self.words: dict[str, list[str]] = {}
        self._output: list[int] = []
        self._steps = 0

    def run(self, program: str) -> list[int]:
        """Run a program such as "2 3 + ." and return its output.

        Letter case does not matter.
        """
        self._output = []
        self._steps = 0
        self._execute(program.lower().split(), 0)
        return self._output

    def push(self, number: int) -> None:
        """Put a number on the stack, wrapped into -32768 to 32767."""
        if len(self.stack) == MAX_STACK:
            raise MachineError("stack overflow")
        self.stack.append((number + 32768) % 65536 - 32768)

    def pop(self) -> int:
        """Take the top number off the stack."""
        if not self.stack:
            raise MachineError("stack underflow")
        return self.stack.pop()

    def _execute(self, words: list[str], depth: int) -> None:
        if depth > MAX_NESTING:
            raise MachineError("nested too deeply")
        self._steps += len(words) + 1
        if self._steps > MAX_STEPS:
            raise MachineError("too many steps")
        while words:
            word, words = words[0], words[1:]
            if word == ":":
                body, words = _block(words, ":", ";")
                if not body or _is_number(body[0]):
                    raise MachineError("a definition needs a name")
                self.words[body[0]] = body[1:]
            elif word == "if":
                body, words = _block(words, "if", "then")
                middle = _find(body, "else", "if", "then")
                self._execute(
                    body[:middle] if self.pop() != 0 else body[middle + 1 :],
                    depth + 1,
                )
            elif word == "times":
                body, words = _block(words, "times", "loop")
                for _ in range(self.pop()):
                    self._execute(body, depth + 1)
            elif word in self.words:
                self._execute(self.words[word], depth + 1)
            else:
                self._primitive(word)

    def _primitive(self, word: str) -> None:
        match word:
            case "dup":
                top = self.pop()
                self.push(top)
                self.push(top)
            case "drop":
                self.pop()
            case "swap":
                top, below = self.pop(), self.pop()
                self.push(top)
                self.push(below)
            case ".":
                self._output.append(self.pop())
            case "+" | "-" | "*" | "/" | "<" | "=":
                right, left = self.pop(), self.pop()
                self.push(_calculate(word, left, right))
            case _ if _is_number(word):
                self.push(int(word))
            case _:
                raise MachineError(f"unknown word {word}")


def _calculate(sign: str, left: int, right: int) -> int:
    if sign == "+":
        return left + right
    if sign == "-":
        return left - right
    if sign == "*":
        return left * right
    if sign == "/":
        if right == 0:
            raise MachineError("division by zero")
        return left // right
    return int(left < right if sign == "<" else left == right)


def _is_number(word: str) -> bool:
    return word.removeprefix("-").isdecimal()


def _find(words: list[str], wanted: str, opening: str, closing: str) -> int:
    """Where `wanted` first stands outside any inner block, or the length of
    `words` if nowhere.
    """
    depth = 0
    for index, word in enumerate(words):
        if word == wanted and depth == 0:
            return index
        if word == opening:
            depth += 1
        elif word == closing:
            depth -= 1
    return len(words)


def _block(
    words: list[str], opening: str, closing: str
) -> tuple[list[str], list[str]]:
    """The words up to the end of the block that has just opened, and the words
    after it.
    """
    end = _find(words, closing, opening, closing)
    if end == len(words):
        raise MachineError(f"{opening} without {closing}")
    return words[:end], words[end + 1 :]
