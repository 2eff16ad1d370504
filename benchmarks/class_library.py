"""How long `collaudo classes add` takes against its limit, and `classes list` with and without a cache."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

LIMIT = 15
MODULES = "colorsys", "graphlib", "shlex", "textwrap", "fractions"


def timed(home: Path, *arguments: str) -> tuple[float, dict]:
    command = [sys.executable, "-P", "-m", "collaudo", "classes", *arguments, "--json"]
    started = time.perf_counter()
    output = subprocess.check_output(command, env=os.environ | {"COLLAUDO_HOME": str(home)}, timeout=120)
    return time.perf_counter() - started, json.loads(output)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch, "home")
        cold, warm = (timed(home, "list")[0] for _ in range(2))
        print(f"list: {cold:.2f} s at first, {warm:.2f} s from the cache, {cold / warm:.0f}x\n")
        print(f"{'add':<12}{'lines':>6}{'seconds':>9}{'of limit':>10}  instruction coverage of each robot")
        for name in MODULES:
            module = Path(scratch, f"my_{name}.py")
            shutil.copyfile(Path(sysconfig.get_path("stdlib"), f"{name}.py"), module)
            seconds, document = timed(home, "add", str(module))
            figures = [robot["metrics"]["instruction"] for robot in document["classes"][0]["robots"]]
            levels = " ".join(f"{figure['covered'] / figure['total']:.0%}" for figure in figures)
            lines = module.read_bytes().count(b"\n")
            print(f"{name:<12}{lines:>6}{seconds:>9.1f}{seconds / LIMIT:>10.0%}  {levels}")


if __name__ == "__main__":
    main()
