import os

import pytest

from collaudo.adapters.landlock_internals import close_ruleset

landlock = pytest.importorskip("landlock", reason="Landlock is part of Linux")


def test_a_ruleset_is_closed(require):
    try:
        ruleset = landlock.Ruleset()
    except OSError:
        pytest.skip("this kernel has no Landlock")
    require("_fd", of=ruleset)
    os.fstat(ruleset._fd)
    close_ruleset(ruleset)
    with pytest.raises(OSError):
        os.fstat(ruleset._fd)
