<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
    <name>collaudo</name>
    <message>
        <source>{path} is larger than the limit of {limit} MB.</source>
        <extracomment>base/files.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not a text file. Save it as UTF-8.</source>
        <extracomment>base/files.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is a folder. Choose a file.</source>
        <extracomment>base/files.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be read: {cause}.</source>
        <extracomment>base/files.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not in the encoding that Python expects: UTF-8, or the one that its first lines declare. It may be UTF-16 or ANSI. Save it as UTF-8.</source>
        <extracomment>base/files.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be written: {cause}.</source>
        <extracomment>base/files.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be a folder, in single quotes.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be system, en, it or da, in quotes.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be a list of whole numbers from 1 to 1440.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be true or false, without quotes.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be a list of folders, each in single quotes.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must list one or more of play, exams, generator, properties and profile.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}, line {line}: {problem}</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid TOML ({cause}). Write each setting once, as name = value, and put Windows folders in single quotes.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no setting &apos;{key}&apos;. The settings are: {names}.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rule} For example: {key} = {example}</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable {name} is not set on this computer.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The administrator has switched off &apos;{name}&apos; in collaudo.toml.</source>
        <extracomment>cli/dispatch.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green light</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a test that checks something and passes.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First steps</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the guided first match.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First win</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win a match against a robot.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expect the worst</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test that an exception is raised.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the edge</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill a mutant that moves a boundary, such as &lt; turned into &lt;=.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less is more</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win a match with three tests or fewer.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hole in one</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win a match with a single GIOCA.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All green</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover every instruction and branch of a class.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One test, many cases</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a test with pytest.mark.parametrize.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the stage</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share the set-up of your tests through a fixture.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Law maker</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a property that holds for every input tried.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Myth buster</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a counterexample in the Properties tab.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exam ready</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass a practice exam, with 60% of the marks or more.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top of the class</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get full marks in three practice exams.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bug hunter</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catch 10 hidden bugs in the mutant hunt.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Climber</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Climb five rungs of the ladder.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All by myself</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat five robots without asking for a ready-made call.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win a match on six different classes.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scrapyard</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat 20 different robots.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collector</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earn 10 badges.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safety net</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write 100 tests that check something and pass.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Border guard</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill 25 mutants that move a boundary.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exterminator</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill 500 different mutants.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asserts nothing</source>
        <extracomment>game/coaching.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This test would pass even if the code gave wrong results. Check a result with assert, or an exception with pytest.raises.</source>
        <extracomment>game/coaching.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adds nothing</source>
        <extracomment>game/coaching.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tests above this one already reach all that it reaches. Try other values, such as one on a boundary.</source>
        <extracomment>game/coaching.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and {count} more, listed in Mutants</source>
        <extracomment>game/coaching.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>probably equivalent: {change}</source>
        <extracomment>game/coaching.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>survives: {change}</source>
        <extracomment>game/coaching.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`{code}` is not empty</source>
        <extracomment>game/conditions.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`{code}` is true</source>
        <extracomment>game/conditions.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`{code}` is false</source>
        <extracomment>game/conditions.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the loop over `{code}` runs to its end</source>
        <extracomment>game/conditions.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`{code}` matches `case {case}`, and no case above it</source>
        <extracomment>game/conditions.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the `try` block raises `{name}`</source>
        <extracomment>game/conditions.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the mutant hunt on a class that you know: only sharp assertions win there.</source>
        <extracomment>game/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press GIOCA early and often: it costs nothing, and the colours show what to test next.</source>
        <extracomment>game/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some tests did not pass, and so earned nothing. Put those right before writing more.</source>
        <extracomment>game/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give every test an assert: a test that checks nothing covers lines, but catches no bug.</source>
        <extracomment>game/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some functions were never called. One test for each is the quickest way to more coverage.</source>
        <extracomment>game/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim a test at line {line}: {gap}.</source>
        <extracomment>game/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot provoked more exceptions. Test each raise with pytest.raises.</source>
        <extracomment>game/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test on the boundaries: for age &lt; 18, try both 17 and 18. That raises weak mutation.</source>
        <extracomment>game/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a test</source>
        <extracomment>game/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the right is the code of a cinema&apos;s box office. On the left is a test: it calls `price(30)`, and `assert` checks that the answer is 10. Press GIOCA to run it.</source>
        <extracomment>game/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn a red line green</source>
        <extracomment>game/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green lines ran, yellow ones ran in part, and red ones never did. No test has reached `return 4` yet. Copy the test, give the copy a new name that starts with `test_`, check `price(8) == 4` in it, and press GIOCA.</source>
        <extracomment>game/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See a test fail</source>
        <extracomment>game/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test is only useful if it can fail. Add one that expects the wrong price, such as `price(70) == 10`, and press GIOCA.</source>
        <extracomment>game/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it right</source>
        <extracomment>game/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test that fails earns nothing. Results, below, shows what `price` really returned. Write that number in your test, and press GIOCA.</source>
        <extracomment>game/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expect an error</source>
        <extracomment>game/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good code refuses nonsense. Add a test with the line `with pytest.raises(ValueError):` and, indented under it, `price(-1)`. It passes only if the error is raised.</source>
        <extracomment>game/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catch up with the robot</source>
        <extracomment>game/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colours behind the line numbers show what the robot&apos;s tests reached. Match its Instructions bar to win: make an `office = BoxOffice(2)`, and check what `office.sell(30)` and `office.sign()` return.</source>
        <extracomment>game/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newcomer</source>
        <extracomment>game/history.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apprentice</source>
        <extracomment>game/history.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tester</source>
        <extracomment>game/history.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bug spotter</source>
        <extracomment>game/history.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branch walker</source>
        <extracomment>game/history.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boundary hunter</source>
        <extracomment>game/history.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot tamer</source>
        <extracomment>game/history.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mutant slayer</source>
        <extracomment>game/history.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test architect</source>
        <extracomment>game/history.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grand master</source>
        <extracomment>game/history.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each function whose name starts with test_ is a test. Only tests that pass earn anything.</source>
        <extracomment>game/library.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a result with:     assert result == expected</source>
        <extracomment>game/library.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check an exception with: with pytest.raises(ValueError):</source>
        <extracomment>game/library.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class {name} has no robot called {robot}. Choose one of: {robots}.</source>
        <extracomment>game/library.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{folder} does not say which Python file is to be tested. Name it in class.toml, like this: module = &quot;account.py&quot;</source>
        <extracomment>game/library.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} was written by a newer Collaudo. Update to use it.</source>
        <extracomment>game/library.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class {name} has no robots.</source>
        <extracomment>game/library.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no class called {name}. Choose one of: {names}.</source>
        <extracomment>game/library.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}, line {line}: {cause}.</source>
        <extracomment>game/library.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is nested too deeply for Python to read.</source>
        <extracomment>game/library.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>game/library.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>game/library.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>game/library.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have beaten the robot. Press TERMINA to collect your point.</source>
        <extracomment>game/objective.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No timer, no robot and no XP: turn every line green, then go after the mutants.</source>
        <extracomment>game/objective.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your best covers {covered} instructions and the robot {target}: {missing} to go.</source>
        <extracomment>game/objective.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have matched the robot! Press TERMINA to finish.</source>
        <extracomment>game/objective.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time is up, and you have matched the robot. Press TERMINA to collect your point.</source>
        <extracomment>game/objective.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have matched the robot! TERMINA gives you the point; one more instruction, a badge.</source>
        <extracomment>game/objective.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can win with TERMINA, or first beat the robot&apos;s weak mutation for the second badge.</source>
        <extracomment>game/objective.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a test that passes on the code shown, and fails on the code with the bug.</source>
        <extracomment>game/objective.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To win, cover as many instructions as the robot: {target}.</source>
        <extracomment>game/objective.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match on {name} is running. Finish it first: these tests are yours to write.</source>
        <extracomment>game/running.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is no robot: none of its tests passes. {cause}</source>
        <extracomment>game/standings.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partita Singola</source>
        <extracomment>game/wording.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First match</source>
        <extracomment>game/wording.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <extracomment>game/wording.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladder</source>
        <extracomment>game/wording.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mutant hunt</source>
        <extracomment>game/wording.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcovered</source>
        <extracomment>game/wording.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outmutated</source>
        <extracomment>game/wording.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You covered more instructions than the robot.</source>
        <extracomment>game/wording.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You matched the robot&apos;s coverage and infected more weak mutants.</source>
        <extracomment>game/wording.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover more instructions than the robot to earn this badge.</source>
        <extracomment>game/wording.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match the robot&apos;s coverage and beat its weak mutation to earn this badge.</source>
        <extracomment>game/wording.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>game/wording.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>game/wording.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>game/wording.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time ran out</source>
        <extracomment>game/wording.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open on another PC</source>
        <extracomment>game/wording.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level {number} · {rank}</source>
        <extracomment>game/wording.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>game/wording.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beaten</source>
        <extracomment>game/wording.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is longer than the limit of {limit} lines.</source>
        <extracomment>measure/instrument.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is nested too deeply to be measured.</source>
        <extracomment>measure/instrument.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the statements and expressions inside functions your passing tests ran.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many lines ran at least in part, as coverage.py counts them.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branches</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many ways the code went: each condition true and false, each loop entered and finished.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Methods</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many functions and methods were entered.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Methods that returned</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many public functions a test called itself and saw return without an exception.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct branches</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many branches of public functions were taken when a test called that very function.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many kinds of result came back: true and false, negative, zero and positive, empty or not.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exceptions</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many different exceptions reached your tests, counted for each public function.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak mutation</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many small changes to the code, such as &lt; to &lt;=, would alter a value in one of your tests.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong mutation</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many small bugs, put into the code one at a time, make one of your tests fail.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`{code}` never ran</source>
        <extracomment>measure/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`{code}` was never true</source>
        <extracomment>measure/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`{code}` was never false</source>
        <extracomment>measure/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the loop over `{code}` was never entered</source>
        <extracomment>measure/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the loop over `{code}` never ran to its end</source>
        <extracomment>measure/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`case {code}` never matched</source>
        <extracomment>measure/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`case {code}` never failed to match</source>
        <extracomment>measure/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was stopped after {seconds} s. Is there a loop that never ends?</source>
        <extracomment>sandbox/breach.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It used more than {memory} MB of memory.</source>
        <extracomment>sandbox/breach.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It printed more than {output} kB and was stopped.</source>
        <extracomment>sandbox/breach.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ended the whole Python process (exit status {detail}).</source>
        <extracomment>sandbox/breach.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It crashed Python ({detail}).</source>
        <extracomment>sandbox/breach.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It called input(), but nobody can type while it runs. Pass the value as an argument.</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It tried to write outside its own folder: {target}</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It tried to read a file that is closed to it: {target}</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It tried to open a socket, and the network is closed to it.</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It tried to start another program, which is not allowed.</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It tried to use a part of the system that is closed to it: {target}</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox could not start: {cause}</source>
        <extracomment>sandbox/pool.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is damaged, and has been left as it was. Put back a copy of it, or move it away to start afresh.</source>
        <extracomment>store/database.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} was written by a newer Collaudo, and has been left as it was. Update Collaudo to open it.</source>
        <extracomment>store/database.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is locked by another program. Close that program and try again.</source>
        <extracomment>store/database.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be saved: the disk is full or cannot be reached. Free some space and try again.</source>
        <extracomment>store/database.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be opened for saving. Check that you may write in its folder.</source>
        <extracomment>store/database.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A profile needs a name of 1 to {limit} letters.</source>
        <extracomment>store/names.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This profile was exported by a newer Collaudo. Update Collaudo first.</source>
        <extracomment>store/store.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error log</source>
        <extracomment>ui/faults.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>ui/faults.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong, and your work could not be saved. Copy it to a safe place.</source>
        <extracomment>ui/faults.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong. Your work is saved, and the details are under Help, Error log.</source>
        <extracomment>ui/faults.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No error has been logged.</source>
        <extracomment>ui/faults.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>ui/faults.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find next</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger text</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller text</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal size</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything on the line ran.</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>partly</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only part of the line ran.</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missed</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing on the line ran.</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line: {lines} · Number: {numbers}</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage, line by line</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been measured yet.</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what the colours say as a list</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <extracomment>ui/kit/dialogs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>ui/kit/dialogs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>ui/kit/dialogs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>ui/kit/dialogs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <extracomment>ui/kit/editor.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment out or in</source>
        <extracomment>ui/kit/editor.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete the word</source>
        <extracomment>ui/kit/editor.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one, or drop it here</source>
        <extracomment>ui/kit/files.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>ui/kit/files.py</extracomment>
        <translation>Apri…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <extracomment>ui/kit/files.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <extracomment>ui/kit/find_bar.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match capital letters</source>
        <extracomment>ui/kit/find_bar.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced: {count}</source>
        <extracomment>ui/kit/find_bar.py</extracomment>
        <translation>Sostituzioni: {count}</translation>
    </message>
    <message>
        <source>Find previous</source>
        <extracomment>ui/kit/find_bar.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <extracomment>ui/kit/find_bar.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace all</source>
        <extracomment>ui/kit/find_bar.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python cannot read this line: {cause}</source>
        <extracomment>ui/kit/syntax.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>ui/kit/task.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>ui/kit/task.py</extracomment>
        <translation>Ferma</translation>
    </message>
    <message>
        <source>Collaudo&apos;s manual</source>
        <extracomment>ui/manual.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the manual</source>
        <extracomment>ui/manual.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <extracomment>ui/manual.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <extracomment>ui/manual.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collaudo {version}
Learn to test Python code and practise for programming exams.

Free software under the MIT licence. It uses Qt and PySide under the LGPL, version 3.

Your work is kept in {folder}.</source>
        <extracomment>ui/menus.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>ui/menus.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <extracomment>ui/menus.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent files</source>
        <extracomment>ui/menus.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>ui/menus.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <extracomment>ui/menus.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <extracomment>ui/menus.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <extracomment>ui/menus.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>ui/menus.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lost match costs 1 XP</source>
        <extracomment>ui/menus.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>ui/menus.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Collaudo</source>
        <extracomment>ui/menus.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when you next open Collaudo.</source>
        <extracomment>ui/menus.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file</source>
        <extracomment>ui/menus.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>ui/menus.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>ui/menus.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>ui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exams</source>
        <extracomment>ui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generator</source>
        <extracomment>ui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <extracomment>ui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sections</source>
        <extracomment>ui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile in use</source>
        <extracomment>ui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your work could not be saved. {cause}</source>
        <extracomment>ui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is no longer there.</source>
        <extracomment>ui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collaudo has no use for {name}.</source>
        <extracomment>ui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close anyway</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balanced tree</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An AVL tree with four kinds of rotation and three kinds of removal. Draw it before you test it.</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bank account</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deposits, withdrawals, an overdraft and a fee. The bugs that cost money live on the boundaries.</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bowling</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strikes and spares borrow from later rolls, and the last frame has rules of its own.</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calculator</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tokenizer and a recursive-descent parser, with precedence, variables and an error for every slip.</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Car park</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cars come and go, and the fee depends on the minute. Off-by-one errors park here for free.</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four in a row</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop discs until a line forms across, upwards or on a slant. Can you arrange a draw?</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A state machine with doors, a weight limit and a fire alarm. It finishes one direction before it turns.</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forgetful cache</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It keeps what was used last and forgets what has grown old. Order and time both matter.</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metro map</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quickest route through a network where changing lines takes time and stations close.</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pocket dragon</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feed it, play with it, let it sleep. Reaching each of its moods takes the right calls in the right order.</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roman numerals</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 1994 to MCMXCIV and back, with a scribe who turns down every badly written numeral.</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack machine</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An interpreter for a tiny language in the style of Forth: your test inputs are programs.</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tennis umpire</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Love, fifteen, deuce, advantage. Call the score of a short match, point by point.</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text editor</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cursor, a selection, a clipboard and an undo history that groups what you type into words.</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cinema tickets</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who pays what at a small cinema. A few lines and no surprises: the place to write your first test.</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vending machine</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coins in, snack and change out, unless the machine cannot make the change.</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wildcards</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File patterns with stars, question marks, letter ranges and escapes, and an ignore list that uses them.</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess the word</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A letter at a time, with a few lives to lose. Strings, sets and a game that can end in two ways.</source>
        <extracomment>class.toml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this PC, a match lasts one of these numbers of minutes: {limits}.</source>
        <extracomment>game/choice.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match lasts more than 0 and at most {most} minutes.</source>
        <extracomment>game/choice.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time ran out in your match on {name}. Its tests are in your profile.</source>
        <extracomment>game/opening.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} or its robot has changed or gone, so that game was ended. Its tests are in your profile.</source>
        <extracomment>game/opening.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vs {robot}</source>
        <extracomment>game/setup.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} has changed since the match began. Undo that, or start a new match.</source>
        <extracomment>game/sitting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tests could be made for {path}. {cause}</source>
        <extracomment>generate/children.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{detail}</source>
        <extracomment>generate/children.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is the module itself. Choose another file for its tests.</source>
        <extracomment>generate/destination.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} exists already. Add --force to replace it, or choose another file with --output.</source>
        <extracomment>generate/destination.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not do the same from one run to the next</source>
        <extracomment>generate/generator.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not end.</source>
        <extracomment>generate/generator.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its top-level code does not end.</source>
        <extracomment>generate/search/execution.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be imported, because of its line {line}. {cause} Move code that should run only as a program under `if __name__ == &quot;__main__&quot;:`.</source>
        <extracomment>generate/search/execution.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be imported. {cause}</source>
        <extracomment>generate/search/execution.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} has no functions or classes to test.</source>
        <extracomment>generate/targets.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} has no function, class or method named {name}. It has: {names}.</source>
        <extracomment>generate/targets.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>returns a {detail}, which cannot be written down</source>
        <extracomment>generate/worker.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs a {detail}, and no way to build one was found</source>
        <extracomment>generate/worker.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there was no time left to try it</source>
        <extracomment>generate/worker.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it did not end on any input that was tried</source>
        <extracomment>generate/worker.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no input was found that it accepts ({detail})</source>
        <extracomment>generate/worker.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it sleeps for too long to be part of a test</source>
        <extracomment>generate/worker.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number: {numbers}</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time: {time}</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next robot</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another game</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the tests as a file…</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your coverage over time</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the robot reached and you did not</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is left to reach</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing!</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your tests</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not this time</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well practised</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you {player}, the robot {robot}</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{player} covered</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calls from hints: {count}</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry on</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You did not press GIOCA.</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In your tests</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to try next</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot&apos;s tests</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next rung</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a real match</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the robot</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type it for me</source>
        <extracomment>ui/play/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step {step} of {all}: {title}</source>
        <extracomment>ui/play/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You did it!</source>
        <extracomment>ui/play/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your tests cover as much as the robot&apos;s. Press TERMINA to finish, or play on and turn more lines green.</source>
        <extracomment>ui/play/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time left</source>
        <extracomment>ui/play/header.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run your tests, measure them and earn badges</source>
        <extracomment>ui/play/header.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run</source>
        <extracomment>ui/play/header.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finish</source>
        <extracomment>ui/play/header.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the match, and take the point if you have matched the robot</source>
        <extracomment>ui/play/header.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish, and see how it went</source>
        <extracomment>ui/play/header.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat a robot, earn XP</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover as many instructions as the robot&apos;s tests before the time runs out.</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New to tests? Start here</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five guided minutes, from your very first test to a win. Nothing can go wrong, and no clock runs.</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No timer, no robot</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practise on any class, or on a file of your own. Hints are free, and your tests wait for you next time.</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Harder at every rung</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match each rung&apos;s robot to reach the next. No clock runs, and your place is saved.</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catch hidden bugs</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One bug at a time is hidden in a copy of the class. Write a test that passes on the class and fails on the bug.</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train on a file of your own…</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source of the class</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose your profile, or type a name to make a new one.</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rungs climbed: {count} of {all}</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} min</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rung</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Python file to test</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bugs caught</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>climbed</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have not matched the robot yet. Ending the match now costs you 1 XP.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have not matched the robot yet, so ending the match now earns nothing.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the match</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep playing</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause}

The match is still open: press TERMINA again.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have matched the robot. Only TERMINA gives you the point.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New badge: {name}! {meaning}</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close without the point</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too slow</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a test, then press GIOCA (F5) to run it.</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About the selected test</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the file printed as it loaded</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It printed: {text}</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a test to see the lines that it runs.</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No test was found. A test is a function whose name starts with `test_`.</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It passed. Lines that it runs: {count}.</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it printed</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robots</source>
        <extracomment>ui/play/robots.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This class has no robots.</source>
        <extracomment>ui/play/robots.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot&apos;s figures</source>
        <extracomment>ui/play/robots.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot</source>
        <extracomment>ui/play/robots.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Covers</source>
        <extracomment>ui/play/robots.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>ui/play/robots.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring the robot…</source>
        <extracomment>ui/play/robots.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results and coaching</source>
        <extracomment>ui/play/screen.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics</source>
        <extracomment>ui/play/screen.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a line to see which tests reach it.</source>
        <extracomment>ui/play/screen.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results: {passed} of {all} passed</source>
        <extracomment>ui/play/screen.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marked lines are those that {test} runs.</source>
        <extracomment>ui/play/screen.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} (read-only)</source>
        <extracomment>ui/play/screen.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your latest work is not saved yet. {cause}</source>
        <extracomment>ui/play/screen.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} is reached by {tests}.</source>
        <extracomment>ui/play/screen.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No test reaches line {line}.</source>
        <extracomment>ui/play/screen.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} has nothing to cover.</source>
        <extracomment>ui/play/screen.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish this game first, with TERMINA.</source>
        <extracomment>ui/play/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Achievement earned: {titles}</source>
        <extracomment>ui/play/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level up! {level}</source>
        <extracomment>ui/play/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your saved games cannot be opened</source>
        <extracomment>ui/play/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game was cut short. Here it is, as you left it.</source>
        <extracomment>ui/play/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes and robots</source>
        <extracomment>ui/profile/grid.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not beaten yet</source>
        <extracomment>ui/profile/grid.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a class or a robot</source>
        <extracomment>ui/profile/past.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newer</source>
        <extracomment>ui/profile/past.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Older</source>
        <extracomment>ui/profile/past.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>ui/profile/past.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every game that you play is kept here, with your tests.</source>
        <extracomment>ui/profile/past.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As at the best GIOCA</source>
        <extracomment>ui/profile/past.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <extracomment>ui/profile/past.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen in Training</source>
        <extracomment>ui/profile/past.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <extracomment>ui/profile/past.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <extracomment>ui/profile/past.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XP</source>
        <extracomment>ui/profile/past.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>ui/profile/past.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{first}–{last} of {all}</source>
        <extracomment>ui/profile/past.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your tests</source>
        <extracomment>ui/profile/saving.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as {path}.</source>
        <extracomment>ui/profile/saving.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a game to see your progress here.</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins and badges</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Achievements</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress to the next level</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XP, match by match</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions covered in your latest games</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak mutation in your latest games</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{xp} XP · next level at {next} XP</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your profile cannot be shown</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robots beaten</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each robot of each class counts once.</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewards for good testing, in any mode.</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win a match to earn your first point.</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a robot to challenge it.</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earned</source>
        <extracomment>ui/profile/trophies.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
