"""The inputs that a function is meant for: their types, and conditions such as "sorted" or "at least 0".

    domain = infer_domain(evidence, run)      # from annotations, docstring, code and examples
    domain.describe()                         # ["xs[*] are in rising order", "k is at least 0"]
    domain = domain.with_conditions(lines)    # as a person has corrected those lines
    domain.allows({"xs": [1, 2], "k": 0})
    DomainDrawer(domain, seed=0).draw()

`infer_domain` settles every doubt by itself. A caller that can ask instead takes the steps one by one:
`stated_domain`, `with_shown` and `working_domain`.

This package never calls the function itself. The caller passes `run`, which tries one input.
"""

from collaudo.search.domains.domain import InputDomain, UnknownCondition
from collaudo.search.domains.drawing import DomainDrawer
from collaudo.search.domains.evidence import CallTrial, Evidence, shape_of
from collaudo.search.domains.inference import infer_domain, stated_domain, with_shown, working_domain
from collaudo.search.domains.places import Arguments
from collaudo.search.domains.ties import has_tie

__all__ = [
    "Arguments",
    "InputDomain",
    "DomainDrawer",
    "Evidence",
    "CallTrial",
    "UnknownCondition",
    "has_tie",
    "infer_domain",
    "shape_of",
    "stated_domain",
    "with_shown",
    "working_domain",
]
