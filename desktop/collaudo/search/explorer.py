"""The search loop: decides which case to run next, so as to cover what is still missing.

It starts with the module's own examples and random cases. Then it mostly mutates the cases in the archive, or
those that came closest to taking a missing branch.
"""

from collections import Counter
from collections.abc import Callable, Sequence, Set
from typing import TypeVar

from collaudo.measure.plan import Branch
from collaudo.measure.probes import OutOfSteps
from collaudo.search.cases import CannotDraw, Case
from collaudo.search.catalog import Catalog
from collaudo.search.errors import Ending
from collaudo.search.execution import STEPS, Run, Runner
from collaudo.search.guidance import learning
from collaudo.search.guidance.archive import Archive, ArchivedCase
from collaudo.search.guidance.clues import ClueFollower
from collaudo.search.guidance.harvest import Harvest
from collaudo.search.guidance.repair import Repairer
from collaudo.search.guidance.steering import FAR, BranchDistances, NearMiss
from collaudo.search.guidance.variety import is_bulky, result_class
from collaudo.search.inputs.drawing import Drawer
from collaudo.search.inputs.free_mutation import FreeMutator
from collaudo.search.inputs.mutation import MAX_CALLS, Mutator, emptied
from collaudo.search.inputs.shown_cases import CaseReader
from collaudo.search.own_errors import SURVIVABLE
from collaudo.search.shapes import Name, Operation, Parameter
from collaudo.search.shrinking import shrink, without_parts
from collaudo.search.study.examples import scripts_in
from collaudo.search.targets import goals_by_function

T = TypeVar("T")

FIRST_STEPS = 1000
MAX_STEPS = 200_000
FREE_STEPS = 30_000  # what may be wasted on runs that never end, at the start
EPOCH = 200  # executions between two decisions on whether to watch weak mutants
OVERHEAD = 25  # what an execution costs, in steps, besides its own
BROAD_AFTER = 500  # executions after the warm-up
BROAD_BY, PRIVATE_BY = 0.4, 0.55  # shares of the time, at the latest
ADVENTURE = 0.3
BY_CLUE = 0.4  # the share of tries at a missing branch that follow its condition, once the search is broad
BY_RESCUE = 0.5  # the share that go on from a case which took the branch, and then failed
BY_FIRST_TRY = 0.8  # the share that go to branches which have just come within reach, while there are any
FIRST_TRIES = 5
GOING_ON = 0.4  # the share of new calls of a method that go on from an archived case
LOOKS = 6  # for a case that suits, among those that are kept
USES_BEFORE_SHRINKING = 12
SHRINKING = 30  # attempts
MAX_SHOWN = 400
CLIMBS = 8  # tries to bring the two sides of a comparison together


class Explorer:
    """Costs are counted in steps, not seconds, so that the same seed gives the same search.

    Without `guided`, it does feedback-directed random testing: it only extends sequences that worked.
    """

    def __init__(
        self, runner: Runner, catalog: Catalog, operations: list[Operation], seed: int, guided: bool
    ) -> None:
        self.runner = runner
        self.operations = list(operations)
        self.own_errors = catalog.own_errors
        self.archive = Archive(runner.probes)
        self.drawer = Drawer(catalog, seed)
        self.mutator = Mutator(self.drawer)
        self.failures: dict[str, Run | str] = {}
        """For each operation, its last run that made no test, or the class that could not be built."""
        self.gives_values: set[str] = set()
        """The operations that have returned something other than None."""
        self.last_progress = 0
        self.on_run: Callable[[Run], None] = lambda run: None
        """Sees every run while its result and arguments are still alive."""
        self._catalog = catalog
        self._guided = guided
        self._dice = self.drawer.dice
        self._distances = BranchDistances(runner.probes, self._dice)
        self._names = {operation.name for operation in operations}
        self._free_mutator = FreeMutator(self.drawer)
        self._repairer = Repairer(self.drawer, self.mutator)
        self._clues = ClueFollower(self.drawer)
        self._spent: Counter[object] = Counter()
        self._budgets: dict[str, int] = {}
        self._wasted = self._next_epoch = 0
        self._untried = 2 * operations[::-1]
        self._first_steps: dict[str, int] = {}
        self._second_tries: Counter[str] = Counter()
        self._returned: set[str] = set()
        self._frontier: list[tuple[int | None, int]] = []
        """For each missing branch that is within reach: its comparison, if any, and the block it is in."""
        self._unreached: list[tuple[int | None, int]] = []
        """Once the search is broad, those of the frontier that no case of any quality has taken."""
        self._met: set[tuple[int | None, int]] = set()
        self._newly_met: list[tuple[int | None, int]] = []
        """The unreached branches that have yet to get their first tries."""
        self._branches: dict[tuple[int | None, int], Branch] = {
            (one.site, one.region): one for one in runner.probes.plan.branches
        }
        self._frontier_entries = self._frontier_made_at = -1
        self._following: dict[Name | None, list[Operation]] = {None: []}
        # Listing the missing branches goes through the whole module, so a large one does it less often.
        self._frontier_interval = len(self.archive.code) // 25
        self._epoch = max(EPOCH, 10 * self._frontier_interval)
        # Examples and fresh cases come first: until the types are known, there is little to steer.
        guesses = sum(len(one.guesses) for operation in operations for one in operation.parameters)
        self._warm_up = min(10 * guesses, 1500) + 20
        self._next_revision = self._warm_up // 2
        self._with_new_evidence: set[Parameter] = set()
        self._harvest = Harvest(self.drawer)
        self._reserve: list[Operation] | None = None
        self._known: Set[int] = frozenset()
        self._broad_from = self._warm_up + BROAD_AFTER
        self._private_from = 2 * self._broad_from  # until the public operations have had as long again
        self._unfinished: list[Operation] = []
        """Once the search is broad, the operations that seem to run code which is still missing."""
        self._paths: set[int] = set()
        self._goals: dict[str, set[int]] = {}
        self.examples = {one.name: self._examples(one) for one in operations if one.examples}
        self._waiting = [case for cases in self.examples.values() for case in cases]

    def suggest(self, case: Case) -> None:
        """Queues a case to run next. It is mutated further if it covers anything new."""
        self._waiting.append(case)

    def start_from(self, texts: Sequence[str]) -> None:
        """Queues the calls that the module's docstrings show, and those of tests or pages of a manual."""
        reader = CaseReader(self.drawer, self.operations)
        own = self.runner.probes.program.source
        for text in own, *texts:
            with self.own_errors.contained():
                for script in scripts_in(text, examples_only=text is own):
                    reader.read(script)
        cases = list(
            {repr([(one.operation, one.items) for one in case]): case for case in reader.cases}.values()
        )
        self._waiting[:0] = self._dice.sample(cases, MAX_SHOWN) if len(cases) > MAX_SHOWN else cases
        self._harvest.shown = list(dict.fromkeys(reader.texts))

    def broaden_when_stuck(self, private: list[Operation], known: Set[int] = frozenset()) -> None:
        """If code is missing after a while, the search tries values of any sort, and calls `private`.

        If other tests reach the `known` goals, what is left is hard, and the search broadens sooner.
        That set may grow while the search runs.
        """
        self._reserve, self._known = private, known
        if known:
            self._broad_from, self._private_from = self._next_revision, 2 * self._next_revision

    def keep_pace(self, share: float) -> None:
        """Hears what share of its time is spent. On a large or slow module, each phase then begins sooner."""
        now = self.runner.executions
        if share > BROAD_BY and now < self._broad_from:
            self._warm_up = self._broad_from = self._next_revision = now
        if share > PRIVATE_BY and now < self._private_from:
            self._private_from = self._next_epoch = now

    def is_target(self, case: Case) -> bool:
        return case[-1].operation.name in self._names

    def steps_for(self, case: Case) -> int:
        """The budget of steps within which a case of this operation is expected to end."""
        return self._budgets.get(case[-1].operation.name, STEPS)

    def explore(self, going: Callable[[], bool]) -> None:
        """Searches for as long as `going()` is true. What it finds is in `archive`."""
        while self.operations and going():
            if self.runner.executions >= self._next_revision:
                self.revise_types()
            if self.runner.executions >= self._next_epoch:
                self._begin_epoch()
            try:
                self._try_next()
            except CannotDraw:
                continue
            except SURVIVABLE as error:
                self.own_errors.note(error)
                self.runner.executions += 1
        self.revise_types()
        self.drawer.adventure = 0  # what is drawn from here on has to be well typed
        self._distances.stop_listening()
        self._frontier_entries = self._frontier_made_at = -1
        self.archive.watch_mutants(False)

    def revise_types(self) -> None:
        """Revises the guessed types from the runs so far, and grades the archive again."""
        self._next_revision = 2 * self.runner.executions
        learning.revise_types(self._with_new_evidence)
        self._with_new_evidence.clear()
        self.archive.regrade()
        self._begin_epoch()
        if variables := {name.last for name in self.runner.state.changed}:
            self.drawer.stateful = [one for one in self.operations if self._catalog.mentions(one, variables)]

    def _begin_epoch(self) -> None:
        """Turns the watching of weak mutants on or off: it is slow, so mostly off while code is missing."""
        self._next_epoch = self.runner.executions + self._epoch
        missing = not self.archive.code <= self.archive.covered
        self.archive.watch_mutants(not missing or self.runner.executions // self._epoch % 3 == 2)
        if missing and self._reserve is not None and self.runner.executions >= self._broad_from:
            self._broaden(self._reserve)

    def _broaden(self, private: list[Operation]) -> None:
        self.drawer.adventure = ADVENTURE
        if not self._goals:
            self._harvest.broaden(self.runner.probes.program.source)
            self._goals = goals_by_function(self.runner.probes.plan)
        covered = self.archive.covered | self._known
        lacking = {name for name, goals in self._goals.items() if not goals <= covered}
        if self.runner.executions >= self._private_from:
            for operation in list(private):
                if not lacking.isdisjoint(self._catalog.functions_reached(operation)[:1]):
                    operation.last_resort = True
                    private.remove(operation)
                    self._adopt(operation)
        reached = self._catalog.functions_reached
        self._unfinished = [one for one in self.operations if not lacking.isdisjoint(reached(one))]

    def _adopt(self, operation: Operation) -> None:
        self.operations.append(operation)
        self._names.add(operation.name)
        self._untried += [operation] * 4
        self._spent[operation] = min(self._spent.values(), default=0)

    def _examples(self, operation: Operation) -> list[Case]:
        try:
            return self.drawer.examples(operation)
        except CannotDraw:
            return []
        except SURVIVABLE as error:
            self.own_errors.note(error, operation.name)
            return []

    def _try_next(self) -> None:
        roll, archive = self._dice.random(), self.archive
        if self._waiting:
            self._try(self._waiting.pop())
        elif mended := self._repairer.next_case():
            self._try(mended)
        elif roll < 0.25 or self.runner.executions < self._warm_up or not archive.entries:
            self._try_fresh()
        elif not self._guided:
            self._extend(self._dice.pick(archive.entries))
        elif roll < 0.5 or not self._update_frontier():
            entry = min((self._dice.pick(archive.entries) for _ in range(3)), key=lambda one: one.spent)
            entry.spent += self._try(self.changed(self._parent(entry)))
        else:
            self._steer()

    def _cheapest(self, options: Sequence[T]) -> T:
        """Of three options picked at random, the one on which the fewest steps were spent."""
        return min((self._dice.pick(options) for _ in range(3)), key=self._spent.__getitem__)

    def _try_fresh(self) -> None:
        is_focused = self._unfinished and self._dice.chance(0.75)
        options = self._unfinished if is_focused else self.operations
        operation = self._untried.pop() if self._untried else self._cheapest(options)
        realistic = self._dice.chance(0.35)
        self._spent[operation] += OVERHEAD
        if self.drawer.adventure and self._dice.chance(GOING_ON) and (case := self._going_on(operation)):
            self._spent[operation] += self._try(case)
            return
        try:
            case = self.drawer.case(operation, realistic)
        except CannotDraw as missing:
            self.runner.executions += 1
            self.failures.setdefault(operation.name, str(missing))
        else:
            self._spent[operation] += self._try(case, realistic)
            if len(case) > 1 and (cls := case[0].operation.owner):
                self.failures.setdefault(operation.name, cls.path)

    def _going_on(self, method: Operation) -> Case | None:
        """A call of the method on an object that an archived case has brought far. None if there is none."""
        for _ in range(LOOKS if method.has_receiver and self.archive.entries else 0):
            run = self._dice.pick(self.archive.entries).run
            if not run.error and len(run.case) < MAX_CALLS and method.owner in self._bases_made(run.case):
                self.mutator.reuse_values_of(run.case)
                self.drawer.scalars.constants = self._catalog.constants(method)
                return *run.case, self.drawer.step(method)
        return None

    def _bases_made(self, case: Case) -> list[Name | None]:
        made = case[0].operation.makes
        return [made, *(one.owner for one in self._followers(case))] if made else []

    def _extend(self, entry: ArchivedCase) -> None:
        """Feedback-directed random testing: a sequence that went well gets one more call."""
        case = entry.run.case
        followers = self._followers(case)
        if entry.run.error or not followers or len(case) >= MAX_CALLS:
            self._try_fresh()
        else:
            self.mutator.reuse_values_of(case)
            self._try((*case, self.drawer.step(self._dice.pick(followers))))

    def _update_frontier(self) -> bool:
        """Lists the missing branches whose condition is reached. Gives whether there are any."""
        archive, covered = self.archive, self.archive.well_covered
        since = self.runner.executions - self._frontier_made_at
        if since > self._frontier_interval and (
            self._frontier_entries != len(archive.entries) or since > 2 * self._epoch
        ):
            self._frontier_entries, self._frontier_made_at = len(archive.entries), self.runner.executions
            sites = self._distances.aim(covered)
            comparisons = [(site, 0) for site in sites if site in self._distances.near_misses]
            branches = {
                branch.goal: (branch.site, branch.region)
                for branch in self.runner.probes.plan.branches
                if branch.goal not in covered and branch.region in archive.reaching
            }
            # A branch is picked three times as often as a comparison.
            self._frontier = [*comparisons, *list(branches.values()) * 3]
            unreached = branches.keys() - archive.covered - self._known if self.drawer.adventure else ()
            self._unreached = [branches[goal] for goal in sorted(unreached)]
            self._newly_met += [one for one in self._unreached if one not in self._met] * FIRST_TRIES
            self._met.update(self._unreached)
        return bool(self._frontier)

    def _steer(self) -> None:
        """Picks a missing branch, and tries a variant of a case that came close to it."""
        dice = self._dice
        while self._newly_met and dice.chance(BY_FIRST_TRY):
            if case := self._first_try(self._newly_met.pop()):
                self._repairer.insist()
                self._try(case)
                return
        site, region = target = self._cheapest(
            self._unreached if self._unreached and dice.chance(0.7) else self._frontier
        )
        near_miss = self._distances.near_misses.get(site) if site is not None else None
        reaching = self.archive.reaching.get(region)
        if (failed := self._failed_beyond(target)) and dice.chance(BY_RESCUE):
            case = self._parent(dice.pick(failed))
            case = self.changed(case) if dice.chance(0.6) else case
            self._repairer.insist()
        elif self.drawer.adventure and dice.chance(0.1) and (swapped := self._substituted(site)):
            case = swapped
        elif reaching and self.drawer.adventure and dice.chance(BY_CLUE):
            self.mutator.reuse_values_of(parent := self._parent(dice.pick(reaching)))
            case = self._clues.changed(parent, self._branches[target]) if target in self._branches else parent
            case = self.changed(case) if case is parent else case
        elif near_miss and (not reaching or dice.chance(0.7)):
            case = (
                self.mutator.substitute(near_miss.case, *near_miss.seen_and_wanted(dice))
                if dice.chance(0.3)
                else near_miss.case
            )
            case = self.changed(case) if case is near_miss.case else case
        else:
            case = self.changed(self._parent(dice.pick(reaching or self.archive.entries)))
        self._spent[target] += self._try(case)

    def _first_try(self, target: tuple[int | None, int]) -> Case | None:
        """A case that is given just what the condition asks for. Most branches need no more than that."""
        site, region = target
        reaching = self.archive.reaching.get(region)
        if not reaching or target not in self._unreached:
            return None
        if self._dice.chance(0.6) and (case := self._substituted(site)):
            return case
        self.mutator.reuse_values_of(parent := self._parent(self._dice.pick(reaching)))
        case = self._clues.changed(parent, self._branches[target])
        return None if case is parent else case

    def _substituted(self, site: int | None) -> Case | None:
        """A case that reached the comparison, changed to suit it. None if no input holds what it saw."""
        if site is None or site not in self._distances.latest:
            return None
        for _ in range(LOOKS):
            miss = self._dice.pick((self._distances.latest, self._distances.near_misses))[site]
            seen, wanted = miss.seen_and_wanted(self._dice)
            if (case := self.mutator.substitute(miss.case, seen, wanted)) != miss.case:
                return case
        return None

    def _failed_beyond(self, target: tuple[int | None, int]) -> list[ArchivedCase]:
        """Once the search is broad, the cases that took a branch which no test can take yet."""
        branch = self._branches.get(target) if self.drawer.adventure else None
        if not branch or branch.goal in self.archive.covered:
            return []
        return self.archive.reaching.get(branch.goal, [])

    def _parent(self, entry: ArchivedCase) -> Case:
        """The case to mutate. One that is used often is shrunk, so that changes fall on what matters."""
        entry.uses += bool(self.drawer.adventure)
        if entry.uses == USES_BEFORE_SHRINKING:
            run, code = entry.run, entry.run.hits & self.archive.code

            def is_alike(case: Case) -> bool:
                other = self.runner.run(case, self.steps_for(case))
                return other.ending is run.ending and len(other.case) == len(case) and code <= other.hits

            entry.shrunk = shrink(run.case, is_alike, SHRINKING, gentle=True)
            self._distances.credit(None)
        return entry.shrunk or entry.run.case

    def changed(self, case: Case) -> Case:
        if self.drawer.adventure and self.drawer.rewards.pick((True, False, False), case[-1].operation):
            self.mutator.reuse_values_of(case)
            if (
                free := self._free_mutator.mutate(case, self._dice.pick(self.archive.entries).run.case)
            ) is not case:
                return free
        return self.mutator.mutate(case, self._followers(case))

    def on_boundary(self, case: Case, sites: list[int]) -> Case:
        """A variant that is likely to make both sides of one of these comparisons equal.

        Such a case tells `<` from `<=`.
        """

        def near_misses(case: Case, sites: list[int]) -> dict[int, NearMiss]:
            return self._distances.measure_once(sites, lambda: self.runner.run(case, self.steps_for(case)))

        apart = [
            (site, near_miss) for site, near_miss in near_misses(case, sites).items() if near_miss.distance
        ]
        if not apart:
            return self.changed(case)
        site, near_miss = self._dice.pick(apart)
        for _ in range(CLIMBS if near_miss.distance < FAR else 1):
            moved = self.mutator.substitute(case, *near_miss.seen_and_wanted(self._dice))
            if (new := near_misses(moved, [site]).get(site)) and (
                new.distance < near_miss.distance or near_miss.distance == FAR
            ):
                case, near_miss = moved, new
                if not near_miss.distance:
                    break
        return case

    def _followers(self, case: Case) -> list[Operation]:
        """The methods under test with which the case may go on."""
        owner = case[0].operation.makes
        if owner and owner not in self._following:
            self._following[owner] = [one for one in self._catalog.methods(owner) if one.name in self._names]
        return self._following[owner]

    def _try(self, case: Case, realistic: bool | None = None) -> int:
        """Runs and records a case, and gives its cost in steps. `realistic` is None unless it is new."""
        self._harvest.before_run()
        run = self._run(case)
        self._harvest.after_run(run.case, run.result)
        self._record(run, realistic)
        return run.steps + OVERHEAD * len(run.case)

    def _run(self, case: Case) -> Run:
        """Runs a case on a small budget of steps, and again on a larger one if it looks worth it.

        Most runs that use up their steps would never end, so only one that reached new code gets more.
        """
        name = case[-1].operation.name
        run = self.runner.run(case, self._first_steps.get(name, FIRST_STEPS))
        if run.ending is not Ending.RAN_AWAY or not isinstance(run.error, OutOfSteps):
            return run
        if self.archive.covered.issuperset(run.hits & self.archive.code):
            return run
        allowed = min(STEPS * 3 ** self._second_tries[name], MAX_STEPS)
        affordable = self._wasted + allowed < FREE_STEPS + 10 * self.runner.executions
        never_returned = name not in self._returned
        if not (affordable or (never_returned and allowed < FREE_STEPS)):
            return run
        again = self.runner.run(case, allowed)
        if again.ending in (Ending.RETURNED, Ending.REJECTED):
            self._budgets[name] = max(self.steps_for(case), 2 * again.steps)
            if never_returned:  # it may simply be heavy, whatever it is given
                self._first_steps[name] = again.steps + FIRST_STEPS
        else:
            self._second_tries[name] += 1
            self._wasted += again.steps
        again.steps += run.steps
        return again

    def _record(self, run: Run, realistic: bool | None) -> None:
        name, archive = run.case[-1].operation.name, self.archive
        ended_well = run.ending in (Ending.RETURNED, Ending.REJECTED)
        self._distances.credit(run.case if ended_well else None)
        if realistic is not None:
            self._with_new_evidence.update(learning.learn(run, archive.code))
        if run.ending is Ending.RETURNED:
            self._note_return(run, realistic)
        elif not ended_well:
            self.failures[name] = run
        if name in self._names and ended_well:
            self._offer_trimmed(run)
        is_new = not archive.covered >= run.hits & archive.code
        if name in self._names and archive.offer(run):
            self.last_progress = self.runner.executions
            if is_new and ended_well:
                self.drawer.lender.keep(run.case)
                if self.drawer.adventure:  # its variants must not run out of steps before they get as far
                    needed = min(2 * run.steps, self.steps_for(run.case))
                    self._first_steps[name] = max(self._first_steps.get(name, FIRST_STEPS), needed)
        if self.drawer.adventure:
            self._repairer.see(run)
            path = hash(run.hits & archive.code)
            self.drawer.rewards.settle(ended_well and path not in self._paths)
            self._paths.add(path)
        self.on_run(run)
        run.result, run.arguments = None, ()
        if run.error:
            run.error.__traceback__ = run.error.__context__ = None

    def _note_return(self, run: Run, realistic: bool | None) -> None:
        name = run.case[-1].operation.name
        if name not in self._returned and self._guided:
            self._waiting += emptied(run.case)
        self._returned.add(name)
        if run.result is not None:
            self.gives_values.add(name)
        if name in self._names and all(self.runner.returned is not one for one in run.arguments):
            for use in self._catalog.uses_of(run.case[-1].operation, self.runner.returned):
                self._adopt(use)
                self._waiting += [self.drawer.followed(run.case, use) for _ in range(4)]
        if run.case[0].operation.constructs and run.case[0].items and self._dice.chance(0.15):
            self.drawer.remember_working(run.case[0])
        if realistic is not None:
            run.answer = result_class(run.result)
            self.archive.sample(run, realistic and not is_bulky(run.result))

    def _offer_trimmed(self, run: Run) -> None:
        """If a long sequence reaches new code, archives it without the calls that play no part in that."""
        if len(run.case) < 4 or not (fresh := (run.hits - self.archive.covered) & self.archive.code):
            return
        serving = []

        def reaches(steps: Case) -> bool:
            other = self.runner.run(case := (*steps, run.case[-1]), self.steps_for(case))
            if serves := other.ending is run.ending and len(other.case) == len(case) and fresh <= other.hits:
                serving.append(other)
            return serves

        without_parts(run.case[:-1], reaches)
        self._distances.credit(None)
        if serving and self.archive.offer(serving[-1]):
            self.last_progress = self.runner.executions
