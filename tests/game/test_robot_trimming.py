from hypothesis import assume, given
from hypothesis import strategies as st

from collaudo.game.robot_trimming import Candidates, levels
from collaudo.game.rules import Score, badges_earned, score_of
from collaudo.measure.plan import Plan, Region, WeakMutant
from collaudo.measure.results import Measurement

PLAN = Plan(
    regions=[Region(goal, "f", "", size=goal + 1) for goal in range(6)],
    weak=[WeakMutant((goal, goal + 1), (1, 0, 1, 1), "", "", "f") for goal in range(6, 14, 2)],
)
pools = st.dictionaries(st.sampled_from("abcdefg"), st.frozensets(st.integers(0, 13), max_size=6))


@given(pools, st.builds(Score, st.integers(0, 21), st.integers(0, 4)), st.booleans())
def test_a_choice_stays_within_its_limit_by_the_engines_own_count(goals, limit, hunt_mutants):
    pool = Candidates(PLAN, goals)
    names = pool.closest_below(limit, hunt_mutants=hunt_mutants)
    hits = frozenset().union(*(goals[name] for name in names))
    score = score_of(Measurement((), PLAN.figures(hits), {}))
    assert score == pool.score(names)
    assert score.instructions <= limit.instructions and score.weak_mutants <= limit.weak_mutants


def test_only_a_hunter_takes_a_test_that_adds_mutants_alone():
    pool = Candidates(PLAN, {"covers": {0, 1}, "infects": {0, 6}})
    assert pool.closest_below(Score(9, 9), hunt_mutants=True) in (
        ["covers", "infects"],
        ["infects", "covers"],
    )
    pool = Candidates(PLAN, {"covers": {0, 1}, "infects": {6}})
    assert pool.closest_below(Score(9, 9), hunt_mutants=False) == ["covers"]


@given(pools, pools)
def test_levels_rise_strictly_and_stay_below_the_best(random_goals, evolve_goals):
    best = Candidates(
        PLAN, {"all": frozenset().union(*random_goals.values(), *evolve_goals.values())}
    ).score()
    assume(best.instructions and best.weak_mutants)
    families = {"random": Candidates(PLAN, random_goals), "evolve": Candidates(PLAN, evolve_goals)}
    scores = [families[level.family].score(level.tests) for level in levels(families, best)]
    covered = [score.instructions for score in scores]
    assert covered == sorted(set(covered))
    assert all(len(badges_earned(best, score)) == 2 for score in scores)
