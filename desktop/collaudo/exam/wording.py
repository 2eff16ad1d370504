"""A report's sentences. They follow the set's language, whatever the window's is."""

from collaudo.exam.outline import Language
from collaudo.exam.wording_it import ITALIAN

_SENTENCES = {
    "heading": ("=== Afprøvning '{set}' af '{answer}' ===", "=== Test '{set}' of '{answer}' ==="),
    "task": ("Opgave {name}", "Task {name}"),
    "function": ("Funktion '{name}': {status}", "Function '{name}': {status}"),
    "question": ("'{name}': {status}", "'{name}': {status}"),
    "ok": ("OK ({total}).", "OK ({total})."),
    "omitted": ("Udeladt.", "Omitted."),
    "wrong_type": ("Forkert type.", "Wrong type."),
    "one_failure": (
        "Viser {shown} af 1 modeksempel ({total}).",
        "Showing {shown} of 1 counterexample ({total}).",
    ),
    "failures": (
        "Viser {shown} af {failed} modeksempler ({total}).",
        "Showing {shown} of {failed} counterexamples ({total}).",
    ),
    "input": ("Inddata  :", "Input    :"),
    "result": ("Resultat :", "Result   :"),
    "expected": ("Forventet:", "Expected :"),
    "remark": ("Bemærk   :", "Note     :"),
    "or": ("eller", "or"),
    "more": ("... (yderligere {count} ikke vist)", "... ({count} more not shown)"),
    "score": ("Point: {score} af {max_score}.", "Score: {score} of {max_score}."),
    "problems": (
        "Fejl i sættet (tæller hverken for eller imod besvarelsen):",
        "Problems of the set (they count neither for nor against the answer):",
    ),
    "doubts": (
        "Fejl i sættet (tilfældene tæller stadig):",
        "Problems of the set (these cases still count):",
    ),
    "skipped_rest": ("{count} blev ikke kørt.", "{count} not run."),
    "all_or_nothing": (
        "Funktionen giver kun point, hvis alle tilfælde består.",
        "This function earns points only if every case passes.",
    ),
    # Why a mark needs a look.
    "look": ("Pointene skal ses efter:", "This mark needs a look:"),
    "lacks_attribute": (
        "'{name}' har fået point, men {attributes} kunne ikke sammenlignes: besvarelsen har det ikke, og "
        "stub.py kræver det ikke.",
        "'{name}' was given its points, but {attributes} could not be compared: the answer lacks it, and "
        "stub.py does not ask for it.",
    ),
    "unjudged": (
        "Sættet kunne ikke bedømme '{name}' i linje {lines}.",
        "The set could not judge '{name}' in line {lines}.",
    ),
    "doubtful": (
        "'{name}' fejler i sættets linje {lines}, og det gør referenceløsningen også.",
        "'{name}' fails line {lines} of the set, and so does the reference solution.",
    ),
    "doubtful_cases": (
        "'{name}' fejler i {cases}, og det gør referenceløsningen også.",
        "'{name}' fails {cases}, and so does the reference solution.",
    ),
    "no_library": (
        "{detail} er ikke installeret på denne pc og er ikke afleveret.",
        "{detail} is not installed on this PC, and was not handed in.",
    ),
    "no_fixture": (
        "En test kræver fixturen '{detail}', som sættet ikke har. Plugins til pytest indlæses ikke.",
        "A test needs the fixture '{detail}', which the set lacks. Plugins of pytest are not loaded.",
    ),
    "other_library": (
        "Et bibliotek på denne pc er måske en anden udgave end den studerendes: {detail}.",
        "A library on this PC may be another version than the student's: {detail}.",
    ),
    "no_data": (
        "Besvarelsen læser {detail}, og ingen fil med præcis det navn er afleveret.",
        "The answer reads {detail}, and no file of just that name was handed in.",
    ),
    "encoding": (
        "Besvarelsen læser en fil, der ikke er UTF-8. Det virker måske på den studerendes pc ({detail}).",
        "The answer reads a file that is not UTF-8, which may work on the student's PC ({detail}).",
    ),
    "machine": (
        "Denne pc kunne ikke køre besvarelsen ({detail}). Prøv igen.",
        "This PC could not run the answer ({detail}). Try again.",
    ),
    "refused": (
        "Sandkassen afviste noget, som Python ville tillade: {detail}",
        "The sandbox refused something that Python would allow. {detail}",
    ),
    "left_out": (
        "Besvarelsen blev kørt uden {files}: for store, for mange eller ulæselige filer.",
        "The answer ran without {files}: the files are too large, too many or unreadable.",
    ),
    "rivals": (
        "Det er tvetydigt, hvilken fil der besvarer '{name}': {files}. Fjern de andre, og bedøm igen.",
        "It is ambiguous which file answers '{name}': {files}. Remove the others and grade again.",
    ),
    "no_cases": ("Sættet har ingen brugbare tilfælde.", "The set has no usable case."),
    "place": ("{file}, linje {line}: {text}", "{file}, line {line}: {text}"),
    "in_cell": ("{file}, celle {cell}", "{file}, cell {cell}"),
    "broken_cell": (
        "Celle {cell} har en syntaksfejl i linje {line}, så den blev ikke kørt: {detail}",
        "Cell {cell} has a syntax error in line {line}, so it was not run: {detail}",
    ),
    "no_answer": ("Ingen fil besvarer dette.", "No file answers this."),
    "other_files": (
        "Ingen fil besvarer '{name}', men også {files} er afleveret.",
        "No file answers '{name}', but there is also {files}.",
    ),
    "by_hand": ("Bedømmes manuelt.", "Marked by hand."),
    "syntax": ("Syntaksfejl: {detail}", "Syntax error: {detail}"),
    # Suites of tests.
    "suite_caught": ("Testene fanger {count} af {total} fejl.", "The tests catch {count} of {total} bugs."),
    "suite_covered": (
        "De dækker {percent} % af det, der kan nås.",
        "They cover {percent}% of what can be reached.",
    ),
    "suite_wrong": (
        "{count} af {total} fejler på det rigtige modul, og den andel trækkes fra.",
        "{count} of {total} fail on the right module, and that share is taken off.",
    ),
    "suite_idle": ("{count} tjekker intet og tæller ikke.", "{count} check nothing, and do not count."),
    "suite_missed": ("ingen test fejler ({count} af den slags)", "no test fails ({count} of this kind)"),
    "suite_fails": ("en test, der fejler", "a test that fails"),
    "suite_passes": ("at testen består på det rigtige modul", "the test to pass on the right module"),
    "suite_none": (
        "Ingen fil har tests, der importerer {name}. En tests navn begynder med test.",
        "No file has tests that import {name}. A test's name begins with test.",
    ),
    "suite_too_many": (
        "Der er afleveret mere end {limit} testfiler.",
        "More than {limit} test files were handed in.",
    ),
    "suite_lacks": (
        "{name} mangler noget, som måske findes på den studerendes pc: {cause}",
        "{name} lacks something that the student's PC may have: {cause}",
    ),
    "bug_comparison": ("en fejl i en sammenligning i {name}", "a bug in a comparison in {name}"),
    "bug_condition": ("en fejl i en betingelse i {name}", "a bug in a condition in {name}"),
    "bug_calculation": ("en fejl i en udregning i {name}", "a bug in a calculation in {name}"),
    "bug_index": ("en fejl i et indeks i {name}", "a bug in an index in {name}"),
    "bug_call": ("en fejl i et kald i {name}", "a bug in a call in {name}"),
    "bug_loop": ("en fejl i en løkke i {name}", "a bug in a loop in {name}"),
    "bug_error": ("en fejl i en undtagelse i {name}", "a bug in an exception in {name}"),
    "bug_result": ("en fejl i et resultat i {name}", "a bug in a result in {name}"),
    "bug_variable": ("en fejl i en variabel i {name}", "a bug in a variable in {name}"),
    "bug_other": ("en fejl i {name}", "a bug in {name}"),
    # SQL queries.
    "query_missing": (
        "Skriv forespørgslen under en linje '-- {name}'.",
        "Write the query under a line '-- {name}'.",
    ),
    "query_unplaced": (
        "{files} har SQL, som ikke står under en linje som '-- {name}'.",
        "{files} holds SQL that stands under no line such as '-- {name}'.",
    ),
    "query_not_run": (
        "'{name}' kunne ikke køres her, men måske i den rigtige database: {cause}",
        "'{name}' could not be run here, though its own database might: {cause}",
    ),
    "query_triggers": (
        "'{name}' fejler på tabeller, som skemaets triggere måske ikke tillader: {triggers}.",
        "'{name}' fails on tables that the schema's triggers may not allow: {triggers}.",
    ),
    "query_untried": (
        "'{name}' er kun prøvet på tabeller, hvor referencen ingen rækker giver.",
        "'{name}' was tried only on tables on which the reference gives no rows.",
    ),
    "query_runs": ("en forespørgsel, der kan køres", "a query that runs"),
    "query_order": (
        "Rækkerne skal komme i denne rækkefølge, og det sikrer kun ORDER BY.",
        "The rows must come in this order, and only ORDER BY makes sure of that.",
    ),
    "query_no_rows": ("ingen rækker", "no rows"),
    # What was expected.
    "close": ("{value} modulo epsilon", "{value} within 0.00001"),
    "permutation": ("en permutation af {value}", "a permutation of {value}"),
    "sublist": ("en delliste af {value}", "a sublist of {value}"),
    "reference": ("{value} (referenceimplementering)", "{value} (reference solution)"),
    "any_exception": ("en undtagelse", "an exception"),
    "writes": ("en fil '{file}' indeholdende {value}", "a file '{file}' containing {value}"),
    "prints": ("udskriften {value}", "the output {value}"),
    "argument": ("argument {number} er bagefter {value}", "argument {number} is {value} afterwards"),
    # What happened.
    "untouched": ("filen '{file}' er ikke skrevet", "the file '{file}' is not written"),
    "no_file": ("ingen fil '{file}'", "no file '{file}'"),
    "stopped": ("Kørsel afbrudt efter {ms} ms", "Run interrupted after {ms} ms"),
    "skipped": ("Sprunget over på brugerens opfordring.", "Skipped at the user's request."),
    "time": ("Tidsgrænsen på {detail} s blev nået.", "It reached the time limit of {detail} s."),
    "not_run": (
        "Ikke kørt, da {detail} tilfælde allerede havde nået tidsgrænsen",
        "Not run, since {detail} case(s) had reached the time limit already",
    ),
    "endless": ("Løkken slutter aldrig.", "The loop never ends."),
    "slept": (
        "Pausen er længere end tidsgrænsen på {detail} s.",
        "The pause is longer than the time limit of {detail} s.",
    ),
    "memory": ("Brugte for meget hukommelse", "Used too much memory"),
    "output": ("Udskrev for meget", "Printed too much"),
    "exit": ("Afsluttede programmet", "Ended the program"),
    "crash": ("Fik Python til at gå ned ({detail})", "Crashed Python ({detail})"),
    "asked": ("Kaldte input(), men ingen kan svare", "Called input(), but nobody can answer"),
    "unbuilt": ("Inddata kunne ikke bygges: {detail}", "The input could not be built: {detail}"),
    "misfit": ("Kan ikke kaldes med {detail} argument(er)", "Cannot be called with {detail} argument(s)"),
    "printed_instead": (
        "Funktionen udskrev noget, men returnerede intet. Brug return.",
        "The function printed something but returned nothing. Use return.",
    ),
    "result_type": ("Resultatet skal have typen {type}.", "The result must be of type {type}."),
    "never_ends": ("Slutter aldrig", "Never ends"),
    # Dialogues.
    "typing": ("taster {value}", "typing {value}"),
    "no_output": ("(ingen udskrift)", "(no output)"),
    "prints_nothing": ("Der blev ikke udskrevet noget.", "Nothing was printed."),
    "differs_at": (
        "^ viser den første forskel, i linje {line} af den forventede udskrift.",
        "^ marks the first difference, in line {line} of the expected output.",
    ),
    "prints_more": ("Fra ^ udskrives mere end forventet.", "From ^ on, it prints more than is expected."),
    "asks_more": ("Bad om mere input, end der blev tastet", "Asked for more input than was typed"),
    "waits_at_end": (
        "'{name}' udskriver det forventede, men beder derefter om mere input. Det tæller som en fejl.",
        "'{name}' prints what is expected, but then asks for more input. That counts as a failure.",
    ),
    "other_prompts": (
        "'{name}' afviger måske kun i teksten i input(). Læg en solution.py i sættet, så afgøres det.",
        "'{name}' may differ only in the prompts of input(). Add solution.py to the set to settle that.",
    ),
    "unwritten": ("{file} er tom eller stadig kun skabelonen.", "{file} is empty, or is still the stub."),
    "shared_file": (
        "{file} fik point for '{name}', men besvarer måske kun en anden opgave.",
        "{file} earned points for '{name}', but may be meant only for another task.",
    ),
    # What a set forbids or requires.
    "breaks_rule": ("Bryder en regel.", "Breaks a rule."),
    "forbidden": ("'{construct}' er ikke tilladt her.", "'{construct}' is not allowed here."),
    "required": (
        "Opgaven kræver '{construct}', som ikke bruges.",
        "The task requires '{construct}', which is not used.",
    ),
    "required_unused": (
        "'{name}' skal bruge '{construct}'. Det står i koden, men ingen bestået test kører det. Se {place}.",
        "'{name}' must use '{construct}'. The code has it, but no case that passes runs it. See {place}.",
    ),
    "rule_unsure": (
        "Koden viser ikke med sikkerhed, om '{name}' bruger '{construct}'. Se {place}.",
        "The code does not show for certain whether '{name}' uses '{construct}'. See {place}.",
    ),
    "line_in": ("{file}, linje {line}", "{file}, line {line}"),
    # Test files.
    "test_skipped": (
        "Sprunget over, hvilket ikke giver point: {detail}",
        "Skipped, which earns nothing: {detail}",
    ),
    "test_absent": (
        "Testen blev ikke fundet med denne besvarelse.",
        "The test was not found with this answer.",
    ),
    "test_hidden": ("Testen fejler. Grunden er skjult.", "The test fails. Its reason is hidden."),
    "test_score": ("Testen giver {score:g} af {most:g}.", "The test gives {score:g} of {most:g}."),
    "tests_unloadable": (
        "Testene kunne ikke importeres med denne besvarelse, så ingen af dem blev kørt.",
        "The tests could not be imported with this answer, so none of them was run.",
    ),
    "not_handed_in": ("Ingen fil svarer til {files}.", "No file was found for {files}."),
    "skipped_itself": (
        "En test sprang sig selv over, og gav ingen point. Læg en solution.py i sættet, så afgøres det.",
        "A test skipped itself, and earned nothing. Add solution.py to the set to settle that.",
    ),
    "trick": (
        "{file}, linje {line}, kan få en test til at bestå, uanset om svaret er rigtigt.",
        "{file}, line {line}, can make a test pass whether or not the answer is right.",
    ),
    "set_has_own": (
        "Sættets {file} blev brugt i stedet for den afleverede. Skal de studerende skrive den, så nævn den "
        "under answer i config.toml.",
        "The set's {file} was used in place of the one handed in. If students write it, name it under answer "
        "in config.toml.",
    ),
    "other_module": (
        "{file} blev brugt som {wanted}, men har ingen af de navne, som testene bruger.",
        "{file} was taken for {wanted}, but has none of the names that the tests use.",
    ),
    "printed_label": ("Udskrift :", "Printed  :"),
    # Remarks on a whole function.
    "near_miss": (
        "Besvarelsen har '{found}'. Mente du '{name}'?",
        "The answer has '{found}'. Did you mean '{name}'?",
    ),
    "buried": (
        "'{name}' står i linje {found}, men bliver ikke defineret yderst i filen.",
        "'{name}' is written in line {found}, but is not defined at the top level of the file.",
    ),
    "symbolic": (
        'Et symbolsk navn defineres med globals()["{name}"] = funktionen.',
        'A symbolic name is defined with globals()["{name}"] = the_function.',
    ),
    "not_callable": ("'{name}' er ikke en funktion.", "'{name}' is not a function."),
    "parameters": (
        "'{name}' skal kunne kaldes med {found} argument(er).",
        "It must be possible to call '{name}' with {found} argument(s).",
    ),
    # Remarks on the rest of the answer.
    "outside": (
        "Kode uden for funktionerne (koster ingen point):",
        "Code outside the functions (it costs no marks):",
    ),
    "printed": ("print uden for en funktion blev ignoreret", "print outside a function was ignored"),
    "rebound": (
        "'{detail}' blev overskrevet, og det blev ignoreret",
        "'{detail}' was overwritten, which was ignored",
    ),
}


def say(language: Language, key: str, **fields: object) -> str:
    danish, english = _SENTENCES[key]
    return {"da": danish, "en": english, "it": ITALIAN.get(key, english)}[language].format(**fields)
