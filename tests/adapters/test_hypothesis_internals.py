import re
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine

from collaudo.adapters import hypothesis_internals as adapter


def test_the_private_names_are_there(require):
    require(
        "hypothesis.internal.charmap:intervals_from_codec",
        "hypothesis.internal.intervalsets:IntervalSet",
        "hypothesis.internal.observability:ObservabilityConfig",
        "hypothesis.internal.observability:TestCaseObservation",
        "hypothesis.internal.conjecture.engine:MAX_SHRINKING_SECONDS",
        "hypothesis.internal.conjecture.providers:_get_local_constants",
        "hypothesis.internal.conjecture.providers:_local_constants",
        "hypothesis.internal.conjecture.providers:_seen_modules",
        "hypothesis.internal.conjecture.shrinker:sort_key",
    )


def test_the_private_attributes_of_tests_are_there(require):
    class Machine(RuleBasedStateMachine):
        pass

    test = settings(max_examples=7)(example(1)(given(st.integers())(lambda n: None)))
    require("_hypothesis_internal_use_settings", "hypothesis_explicit_examples", of=test)
    require("_hypothesis_state_machine_class", of=Machine.TestCase.runTest)
    assert adapter.settings_of(test).max_examples == 7 and adapter.has_explicit_examples(test)
    assert adapter.state_machine_of(Machine.TestCase.runTest) is Machine


def test_the_plugin_still_takes_its_patches_from_there():
    source = Path(find_spec("_hypothesis_pytestplugin").origin).read_text("utf-8")
    assert re.search(r"from hypothesis.extra._patching import .*\s+except ImportError:", source)


def test_every_example_is_reported():
    seen = []

    @settings(observability=adapter.reporting_to(seen.append), database=None, derandomize=True, deadline=None)
    @given(st.integers(0, 1000))
    def test(n):
        assume(n != 0)
        assert n < 100

    with pytest.raises(AssertionError):
        test()
    assert any(one.is_rejected for one in seen), "the wording of TestCaseObservation.status_reason changed"
    assert seen[-1].is_final, "the wording of TestCaseObservation.how_generated changed"
    assert "n=100," in seen[-1].text
    sizes = [one.complexity for one in seen if one.status == "failed" and not one.is_final]
    assert min(sizes) < sizes[0], "metadata.choice_nodes no longer orders failures"


def test_loading_the_adapter_does_not_import_hypothesis(run_script):
    script = "import sys, collaudo.adapters.hypothesis_internals; print('hypothesis' in sys.modules)"
    assert run_script(script) == "False\n"


def test_the_shortcut_for_utf8_has_the_shape_of_a_real_scan(run_script):
    run_script("""
        from hypothesis import find, settings, strategies as st
        from collaudo.adapters.hypothesis_internals import skip_scan_of_utf8

        skip_scan_of_utf8()
        beyond = st.characters(codec="utf-8", min_codepoint=0xD800)
        first = find(beyond, lambda _: True, settings=settings(database=None))
        assert first == chr(0xE000), "the result of charmap.intervals_from_codec changed"
    """)
