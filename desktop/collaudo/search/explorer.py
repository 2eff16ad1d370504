"""The search loop: fresh cases at first, then changes to the cases that came nearest to what is missing."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from collaudo.measure.probes import OutOfSteps
from collaudo.search.cases import CannotDraw, Case
from collaudo.search.catalog import Catalog
from collaudo.search.errors import Ending
from collaudo.search.execution import STEPS, Run, Runner
from collaudo.search.guidance import learning
from collaudo.search.guidance.archive import Archive, ArchivedCase
from collaudo.search.guidance.steering import FAR, Lead, Steering
from collaudo.search.guidance.variety import is_bulky, sort_of
from collaudo.search.inputs.drawing import Drawer
from collaudo.search.inputs.mutation import MAX_CALLS, Mutator
from collaudo.search.shapes import Name, Operation, Parameter
from collaudo.search.shrinking import without_parts

T = TypeVar("T")

FIRST_STEPS = 1000
MAX_STEPS = 200_000
FREE_STEPS = 30_000
EPOCH = 200
OVERHEAD = 25  # what an execution costs, in steps, besides its own
CLIMBS = 8


class Explorer:
    """Costs are counted in steps, not seconds, so that the same seed gives the same search."""

    def __init__(
        self, runner: Runner, catalog: Catalog, operations: list[Operation], seed: int, guided: bool
    ) -> None:
        self.runner = runner
        self.operations = operations
        self.archive = Archive(runner.probes)
        self.drawer = Drawer(catalog, seed)
        self.mutator = Mutator(self.drawer)
        self.failures: dict[str, Run | str] = {}
        """For each operation, its last run that made no test, or the class that could not be built."""
        self.gives_values: set[str] = set()
        self.last_progress = 0
        self.on_run: Callable[[Run], None] = lambda run: None
        """Sees every run while its result and arguments are still alive."""
        self._catalog = catalog
        self._guided = guided
        self._dice = self.drawer.dice
        self._steering = Steering(runner.probes, self._dice)
        self._names = {operation.name for operation in operations}
        self._spent: Counter[object] = Counter()
        self._budgets: dict[str, int] = {}
        self._wasted = self._next_epoch = 0
        self._untried = 2 * operations[::-1]
        self._usual: dict[str, int] = {}
        self._second_tries: Counter[str] = Counter()
        self._returned: set[str] = set()
        self._frontier: list[tuple[int | None, int]] = []
        self._aimed = self._aimed_at = -1
        self._following: dict[Name | None, list[Operation]] = {None: []}
        # What has to go through the whole module is done less often in a large one.
        self._lull = len(self.archive.code) // 25
        self._epoch = max(EPOCH, 10 * self._lull)
        # Examples and fresh cases come first: until the types are known, there is little to steer.
        guesses = sum(len(one.guesses) for operation in operations for one in operation.parameters)
        self._warm_up = min(10 * guesses, 1500) + 20
        self._next_settling = self._warm_up // 2
        self._unsettled: set[Parameter] = set()
        self.examples = {operation.name: self._examples(operation) for operation in operations}
        self._waiting = [case for cases in self.examples.values() for case in cases]

    def suggest(self, case: Case) -> None:
        """The case is tried next, and changed further if it covers anything new."""
        self._waiting.append(case)

    def is_target(self, case: Case) -> bool:
        return case[-1].operation.name in self._names

    def steps_for(self, case: Case) -> int:
        return self._budgets.get(case[-1].operation.name, STEPS)

    def explore(self, going: Callable[[], bool]) -> None:
        while self.operations and going():
            if self.runner.executions >= self._next_settling:
                self.settle()
            if self.runner.executions >= self._next_epoch:
                self._begin_epoch()
            with suppress(CannotDraw):
                self._advance()
        self.settle()
        self._steering.rest()
        self._aimed = self._aimed_at = -1
        self.archive.watch_mutants(False)

    def settle(self) -> None:
        self._next_settling = 2 * self.runner.executions
        learning.settle(self._unsettled)
        self._unsettled.clear()
        self.archive.regrade()
        self._begin_epoch()
        if variables := {name.last for name in self.runner.state.changed}:
            self.drawer.stateful = [one for one in self.operations if self._catalog.mentions(one, variables)]

    def _begin_epoch(self) -> None:
        """Working out weak mutants slows loops severalfold, so it is mostly off while code is missing."""
        self._next_epoch = self.runner.executions + self._epoch
        missing = not self.archive.code <= self.archive.covered
        self.archive.watch_mutants(not missing or self.runner.executions // self._epoch % 3 == 2)

    def _examples(self, operation: Operation) -> list[Case]:
        try:
            return self.drawer.examples(operation)
        except CannotDraw:
            return []

    def _advance(self) -> None:
        roll, archive = self._dice.random(), self.archive
        if self._waiting:
            self._try(self._waiting.pop())
        elif roll < 0.25 or self.runner.executions < self._warm_up or not archive.entries:
            self._fresh()
        elif not self._guided:
            self._extend(self._dice.pick(archive.entries))
        elif roll < 0.5 or not self._aim():
            entry = min((self._dice.pick(archive.entries) for _ in range(3)), key=lambda one: one.spent)
            entry.spent += self._try(self.changed(entry.run.case))
        else:
            self._steer()

    def _cheapest(self, options: Sequence[T]) -> T:
        return min((self._dice.pick(options) for _ in range(3)), key=self._spent.__getitem__)

    def _fresh(self) -> None:
        operation = self._untried.pop() if self._untried else self._cheapest(self.operations)
        realistic = self._dice.chance(0.35)
        self._spent[operation] += OVERHEAD
        try:
            case = self.drawer.case(operation, realistic)
        except CannotDraw as missing:
            self.runner.executions += 1
            self.failures.setdefault(operation.name, str(missing))
        else:
            self._spent[operation] += self._try(case, realistic)
            if len(case) > 1 and (cls := case[0].operation.owner):
                self.failures.setdefault(operation.name, cls.path)

    def _extend(self, entry: ArchivedCase) -> None:
        """Feedback-directed random testing: a sequence that went well gets one more call."""
        case = entry.run.case
        followers = self._followers(case)
        if entry.run.error or not followers or len(case) >= MAX_CALLS:
            self._fresh()
        else:
            self.mutator.recall(case)
            self._try((*case, self.drawer.step(self._dice.pick(followers))))

    def _aim(self) -> bool:
        """Lists the missing outcomes whose condition is reached, each with its comparison if it has one."""
        archive, covered = self.archive, self.archive.well_covered
        since = self.runner.executions - self._aimed_at
        if since > self._lull and (self._aimed != len(archive.entries) or since > 2 * self._epoch):
            self._aimed, self._aimed_at = len(archive.entries), self.runner.executions
            sites = self._steering.aim(covered)
            self._frontier = [(site, 0) for site in sites if site in self._steering.leads] + 3 * [
                (branch.site, branch.region)
                for branch in self.runner.probes.plan.branches
                if branch.goal not in covered and branch.region in archive.reaching
            ]
        return bool(self._frontier)

    def _steer(self) -> None:
        dice = self._dice
        site, region = target = self._cheapest(self._frontier)
        lead = self._steering.leads.get(site) if site is not None else None
        reaching = self.archive.reaching.get(region)
        if lead and (not reaching or dice.chance(0.7)):
            case = self.mutator.substitute(lead.case, *lead.exchange(dice)) if dice.chance(0.3) else lead.case
            case = self.changed(case) if case is lead.case else case
        else:
            case = self.changed(dice.pick(reaching or self.archive.entries).run.case)
        self._spent[target] += self._try(case)

    def changed(self, case: Case) -> Case:
        return self.mutator.mutate(case, self._followers(case))

    def on_boundary(self, case: Case, sites: list[int]) -> Case:
        """The case changed so that one of these comparisons is likely to meet equal values."""

        def leads(case: Case, sites: list[int]) -> dict[int, Lead]:
            return self._steering.overhear(sites, lambda: self.runner.run(case, self.steps_for(case)))

        apart = [(site, lead) for site, lead in leads(case, sites).items() if lead.distance]
        if not apart:
            return self.changed(case)
        site, lead = self._dice.pick(apart)
        for _ in range(CLIMBS if lead.distance < FAR else 1):
            moved = self.mutator.substitute(case, *lead.exchange(self._dice))
            if (new := leads(moved, [site]).get(site)) and (
                new.distance < lead.distance or lead.distance == FAR
            ):
                case, lead = moved, new
                if not lead.distance:
                    break
        return case

    def _followers(self, case: Case) -> list[Operation]:
        """The methods under test with which the case may go on."""
        owner = case[0].operation.owner
        if owner and owner not in self._following:
            self._following[owner] = [one for one in self._catalog.methods(owner) if one.name in self._names]
        return self._following[owner]

    def _try(self, case: Case, realistic: bool | None = None) -> int:
        """`realistic` is None for a case that is not fresh. Gives the cost."""
        run = self._run(case)
        self._consider(run, realistic)
        return run.steps + OVERHEAD * len(run.case)

    def _run(self, case: Case) -> Run:
        """Most runs that go on for long would go on for ever, so only a promising one is given more steps."""
        name = case[-1].operation.name
        steps = self._usual.get(name, FIRST_STEPS)
        run = self.runner.run(case, steps)
        if run.ending is not Ending.RAN_AWAY or not isinstance(run.error, OutOfSteps):
            return run
        promising = not self.archive.covered.issuperset(run.hits & self.archive.code)
        allowed = min(STEPS * 3 ** self._second_tries[name], MAX_STEPS)
        affordable = self._wasted + allowed < FREE_STEPS + 10 * self.runner.executions
        if promising and (affordable or (name not in self._returned and allowed < FREE_STEPS)):
            again = self.runner.run(case, allowed)
            if again.ending not in (Ending.RETURNED, Ending.REJECTED):
                self._second_tries[name] += 1
                self._wasted += again.steps
            else:
                self._budgets[name] = max(self.steps_for(case), 2 * again.steps)
                if name not in self._returned:  # it may simply be heavy, whatever it is given
                    self._usual[name] = again.steps + FIRST_STEPS
            again.steps += run.steps
            return again
        return run

    def _consider(self, run: Run, realistic: bool | None) -> None:
        name, archive = run.case[-1].operation.name, self.archive
        ended_well = run.ending in (Ending.RETURNED, Ending.REJECTED)
        self._steering.note(run.case if ended_well else None)
        if realistic is not None:
            self._unsettled.update(learning.learn(run, archive.code))
        if run.ending is Ending.RETURNED:
            self._returned.add(name)
            if run.result is not None:
                self.gives_values.add(name)
            if run.case[0].operation.constructs and run.case[0].items and self._dice.chance(0.15):
                self.drawer.approve(run.case[0])
            if realistic is not None:
                run.answer = sort_of(run.result)
                archive.sample(run, realistic and not is_bulky(run.result))
        elif not ended_well:
            self.failures[name] = run
        if name in self._names and ended_well:
            self._offer_trimmed(run)
        if name in self._names and archive.offer(run):
            self.last_progress = self.runner.executions
        self.on_run(run)
        run.result, run.arguments = None, ()
        if run.error:
            run.error.__traceback__ = run.error.__context__ = None

    def _offer_trimmed(self, run: Run) -> None:
        """A sequence that reaches new code loses its idle calls, so that changes go where they matter."""
        if len(run.case) < 4 or not (fresh := (run.hits - self.archive.covered) & self.archive.code):
            return
        serving = []

        def reaches(steps: Case) -> bool:
            other = self.runner.run(case := (*steps, run.case[-1]), self.steps_for(case))
            if serves := other.ending is run.ending and len(other.case) == len(case) and fresh <= other.hits:
                serving.append(other)
            return serves

        without_parts(run.case[:-1], reaches)
        self._steering.note(None)
        if serving and self.archive.offer(serving[-1]):
            self.last_progress = self.runner.executions
