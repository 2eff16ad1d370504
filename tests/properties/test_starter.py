import subprocess
import sys

from collaudo.properties.starter import placed, starter_laws


def test_laws_saved_elsewhere_still_find_their_module(write):
    module = write("def half(n):\n    return n // 2\n", "code/halves.py")
    text = '"""Mine."""\nfrom __future__ import annotations\n' + starter_laws(module)
    assert placed(text, module, module.with_name("test_halves.py")) == text
    output = write("", "laws/test_halves.py")
    output.write_text(placed(text, module, output), encoding="utf-8")
    done = subprocess.run([sys.executable, "-B", output], capture_output=True, text=True, timeout=200)
    assert (done.returncode, done.stderr) == (0, "")
