"""The module's source, by function and class."""

import ast
import re

_EFFECT = re.compile(
    r"(?<![\w.])(?<!def )(open|input|exec|eval)\("
    r"|\b(shutil|subprocess|socket|tempfile|webbrowser|signal|ctypes)\.\w+\("
    r"|\bos\.(?!path\.|fs|sep\b)\w+\(|\.(unlink|rmdir|mkdir|touch|write_text|write_bytes)\("
)


class Sources:
    def __init__(self, source: str) -> None:
        self._nodes: dict[str, ast.AST] = {}
        self._texts: dict[str, tuple[str, set[str]]] = {}
        self.tree = tree = ast.parse(source)
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef):
                self._nodes[node.name] = node
                for member in node.body:
                    if isinstance(member, ast.FunctionDef):
                        self._nodes[f"{node.name}.{member.name}"] = member
        self._nodes |= {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}

    def reached_from(self, name: str) -> str:
        """The code of a function or a class, and of all that it names, without comments or docstrings."""
        return "\n".join(self._read(one)[0] for one in self.names_reached(name))

    def names_reached(self, name: str) -> list[str]:
        reached = [name]
        for current in reached:
            names = self._read(current)[1]
            owner = current.partition(".")[0]
            reached += sorted(
                (self._nodes.keys() & {*names, *(f"{owner}.{one}" for one in names)}) - set(reached)
            )
        return reached

    def functions_reached(self, name: str) -> list[ast.FunctionDef]:
        """The function's own tree, and then those of the functions that it names."""
        nodes = map(self._nodes.get, self.names_reached(name))
        return [node for node in nodes if isinstance(node, ast.FunctionDef)]

    def has_effect(self, name: str) -> bool:
        """The written tests run outside the sandbox, where a random name may be that of a real file."""
        return bool(_EFFECT.search(self.reached_from(name)))

    def _read(self, name: str) -> tuple[str, set[str]]:
        if name not in self._texts:
            node = self._nodes.get(name, ast.Pass())
            names = {str(getattr(one, "id", None) or getattr(one, "attr", "")) for one in ast.walk(node)}
            self._texts[name] = re.sub(r'(?s)""".*?"""', "", ast.unparse(node)), names
        return self._texts[name]
