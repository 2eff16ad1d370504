"""Asks git which lines of Python have changed since a commit."""

import re
import subprocess
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.measure.instrument import MAX_LINES

_HUNK = re.compile(r"^@@ -\S+ \+(\d+)(?:,(\d+))? @@", re.MULTILINE)


def changed_since(reference: str, source: Path) -> dict[Path, set[int]]:
    """Since the work branched off from `reference`, with what is not committed. A new file counts whole."""
    folder = source if source.is_dir() else source.parent

    def git(*arguments: str) -> str:
        try:
            done = subprocess.run(["git", "--literal-pathspecs", *arguments], cwd=folder, capture_output=True)
        except OSError as error:
            raise CollaudoError(
                tr("git cannot compare with {name}: {cause}", name=reference, cause=error)
            ) from error
        if done.returncode:
            cause = done.stderr.decode(errors="replace").strip().partition("\n")[0]
            raise CollaudoError(tr("git cannot compare with {name}: {cause}", name=reference, cause=cause))
        return done.stdout.decode(errors="surrogateescape")

    base = git("merge-base", "--end-of-options", reference, "HEAD").strip()
    new = git("ls-files", "-z", "--others", "--exclude-standard").split("\0")
    whole = set(range(1, MAX_LINES + 2))
    changed = {folder / name: whole for name in new if name.endswith(".py")}
    for name in git("diff", "-z", "--name-only", "--relative", "--diff-filter=d", base).split("\0"):
        if name.endswith(".py"):
            hunks = _HUNK.findall(git("diff", "-U0", "--no-color", "--no-ext-diff", base, "--", name))
            changed[folder / name] = {
                int(start) + step for start, count in hunks for step in range(int(count or 1))
            }
    return changed
