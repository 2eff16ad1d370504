from pathlib import Path


class Diary:
    """Keeps its entries in a file, one on each line."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def write(self, entry: str) -> None:
        with open(self.path, "a", encoding="utf-8") as file:
            file.write(entry + "\n")

    def entries(self) -> list[str]:
        if not self.path.exists():
            return []
        return self.path.read_text(encoding="utf-8").splitlines()
