EVERY_OPERATOR = """
def f(a, b="x", *c):
    d: int = dict(k=a.split(",", 1), m=a.lower()) if a is not None and not b else lambda: None
    for e in deepcopy(c):
        a -= ~e ** 2.5 % len(c[1:])
        if e in (True, b"y", f"{a < 1}"): continue
    return -1  # pragma: no mutate

LIMIT = 3
class Counter:
    def step(self, by=1):
        match by:
            case -2: self.n = 0
            case _: self.n += by
"""


def test_the_private_names_are_there(require):
    require(
        "mutmut.mutation.file_mutation:MutationVisitor.on_visit",
        "mutmut.mutation.mutators:mutation_operators",
        "mutmut.mutation.pragma_handling:IgnoredCode",
        "mutmut.mutation.pragma_handling:PragmaParseError",
        "mutmut.mutation.pragma_handling:get_ignored_lines",
    )


def test_the_shortcuts_give_the_mutations_of_plain_mutmut(tmp_path, monkeypatch, require):
    from mutmut.mutation.file_mutation import create_mutations

    from collaudo.adapters import mutmut_internals as adapter

    def listed(module, mutations, *_):
        require(
            "original_node", "mutated_node", "source_span", "contained_by_top_level_function", of=mutations[0]
        )
        return [(one.source_span, module.code_for_node(one.mutated_node)) for one in mutations]

    monkeypatch.chdir(tmp_path)
    ours = listed(*adapter.create_mutations(EVERY_OPERATOR))
    assert ours == listed(*create_mutations("module.py", EVERY_OPERATOR)), "mutmut's create_mutations changed"
    assert len(ours) >= 40


def test_mutations_come_as_plain_text_and_places(tmp_path, monkeypatch):
    from collaudo.adapters.mutmut_internals import DroppedCase, ReplacedCode, find_mutations

    monkeypatch.chdir(tmp_path)
    found = list(find_mutations(EVERY_OPERATOR))
    assert ReplacedCode(11, 22, "1", "2", is_fragment=True) in found
    assert DroppedCase(12, 1) in found
    assert not {7, 9} & {change.line for change in found}  # the pragma, and the top level
