<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="da">
<context>
    <name>collaudo</name>
    <message>
        <source>{path} holds more than {limit} files. Split it.</source>
        <extracomment>base/archives.py</extracomment>
        <translation>{path} indeholder mere end {limit} filer. Del den op.</translation>
    </message>
    <message>
        <source>{path} is larger than the limit of {limit} MB.</source>
        <extracomment>base/archives.py</extracomment>
        <translation>{path} er større end grænsen på {limit} MB.</translation>
    </message>
    <message>
        <source>{path} is not a zip that can be read. Download it again.</source>
        <extracomment>base/archives.py</extracomment>
        <translation>{path} er ikke en zip-fil, der kan læses. Hent den igen.</translation>
    </message>
    <message>
        <source>it is packed by an unusual method</source>
        <extracomment>base/archives.py</extracomment>
        <translation>den er pakket med en usædvanlig metode</translation>
    </message>
    <message>
        <source>it has a password</source>
        <extracomment>base/archives.py</extracomment>
        <translation>den har en adgangskode</translation>
    </message>
    <message>
        <source>{path} cannot be read: {cause}.</source>
        <extracomment>base/archives.py</extracomment>
        <translation>{path} kan ikke læses: {cause}.</translation>
    </message>
    <message>
        <source>{path} is not a text file. Save it as UTF-8.</source>
        <extracomment>base/files.py</extracomment>
        <translation>{path} er ikke en tekstfil. Gem den som UTF-8.</translation>
    </message>
    <message>
        <source>{path} is a folder. Choose a file.</source>
        <extracomment>base/files.py</extracomment>
        <translation>{path} er en mappe. Vælg en fil.</translation>
    </message>
    <message>
        <source>{path} is not in the encoding that Python expects: UTF-8, or the one that its first lines declare. It may be UTF-16 or ANSI, or no Python file at all. Save it as UTF-8.</source>
        <extracomment>base/files.py</extracomment>
        <translation>{path} har ikke den tegnkodning, Python forventer: UTF-8 eller den, de første linjer angiver. Den er måske i UTF-16 eller ANSI eller slet ikke en Python-fil. Gem den som UTF-8.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {cause}.</source>
        <extracomment>base/files.py</extracomment>
        <translation>{path} kan ikke skrives: {cause}.</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be a folder, in single quotes.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>&apos;{key}&apos; skal være en mappe i enkelte anførselstegn.</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be system, en, it or da, in quotes.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>&apos;{key}&apos; skal være system, en, it eller da i anførselstegn.</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be a list of whole numbers from 1 to 1440.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>&apos;{key}&apos; skal være en liste af heltal fra 1 til 1440.</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be true or false, without quotes.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>&apos;{key}&apos; skal være true eller false uden anførselstegn.</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be a list of folders, each in single quotes.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>&apos;{key}&apos; skal være en liste af mapper, hver i enkelte anførselstegn.</translation>
    </message>
    <message>
        <source>{path}, line {line}: {problem}</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>{path}, linje {line}: {problem}</translation>
    </message>
    <message>
        <source>This is not valid TOML ({cause}). Write each setting once, as name = value, and put Windows folders in single quotes.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>Dette er ikke gyldig TOML ({cause}). Skriv hver indstilling én gang som navn = værdi, og sæt Windows-mapper i enkelte anførselstegn.</translation>
    </message>
    <message>
        <source>There is no setting &apos;{key}&apos;. The settings are: {names}.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>Indstillingen &apos;{key}&apos; findes ikke. Indstillingerne er: {names}.</translation>
    </message>
    <message>
        <source>{rule} For example: {key} = {example}</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>{rule} For eksempel: {key} = {example}</translation>
    </message>
    <message>
        <source>The variable {name} is not set on this computer.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>Variablen {name} er ikke sat på denne computer.</translation>
    </message>
    <message>
        <source>{path} is empty. Leave out --schema to have one inferred.</source>
        <extracomment>cli/commands/sql.py</extracomment>
        <translation>{path} er tom. Udelad --schema, så udledes skemaet.</translation>
    </message>
    <message>
        <source>The administrator has switched off &apos;{name}&apos; in collaudo.toml.</source>
        <extracomment>cli/dispatch.py</extracomment>
        <translation>Administratoren har slået &apos;{name}&apos; fra i collaudo.toml.</translation>
    </message>
    <message>
        <source>The answer cannot be saved in the encoding that it declares. Remove that line.</source>
        <extracomment>exam/answers.py</extracomment>
        <translation>Besvarelsen kan ikke gemmes i den tegnkodning, den angiver. Fjern den linje.</translation>
    </message>
    <message>
        <source>{folder} is a set already. Choose a new folder.</source>
        <extracomment>exam/drafting/draft.py</extracomment>
        <translation>{folder} er allerede et sæt. Vælg en ny mappe.</translation>
    </message>
    <message>
        <source>{path} exists already. Choose a new folder.</source>
        <extracomment>exam/drafting/draft.py</extracomment>
        <translation>{path} findes allerede. Vælg en ny mappe.</translation>
    </message>
    <message>
        <source>The answer disturbed its own marking: {cause}.</source>
        <extracomment>exam/grading/batch.py</extracomment>
        <translation>Besvarelsen forstyrrede sin egen bedømmelse: {cause}.</translation>
    </message>
    <message>
        <source>{path} holds no answers. Choose a folder or a zip of them.</source>
        <extracomment>exam/grading/batch.py</extracomment>
        <translation>{path} indeholder ingen besvarelser. Vælg en mappe eller zip-fil med besvarelser.</translation>
    </message>
    <message>
        <source>{path} is a link, not a file. Ask for the file itself.</source>
        <extracomment>exam/grading/download.py</extracomment>
        <translation>{path} er et link, ikke en fil. Bed om selve filen.</translation>
    </message>
    <message>
        <source>{path} does not exist. Choose a folder or a zip of answers.</source>
        <extracomment>exam/grading/download.py</extracomment>
        <translation>{path} findes ikke. Vælg en mappe eller zip-fil med besvarelser.</translation>
    </message>
    <message>
        <source>Nothing was handed in.</source>
        <extracomment>exam/grading/choosing.py</extracomment>
        <translation>Der er ikke afleveret noget.</translation>
    </message>
    <message>
        <source>No Python file was handed in, only: {files}.</source>
        <extracomment>exam/grading/choosing.py</extracomment>
        <translation>Der er ikke afleveret nogen Python-fil, kun: {files}.</translation>
    </message>
    <message>
        <source>More than {limit} Python files were handed in.</source>
        <extracomment>exam/grading/choosing.py</extracomment>
        <translation>Der er afleveret mere end {limit} Python-filer.</translation>
    </message>
    <message>
        <source>It is ambiguous which file is the answer: {files}. Remove the others and grade again.</source>
        <extracomment>exam/kinds/function_files.py</extracomment>
        <translation>Det er uklart, hvilken fil der er besvarelsen: {files}. Fjern de andre, og bedøm igen.</translation>
    </message>
    <message>
        <source>{folder} is not an exam set. Choose a set&apos;s folder, or one of these: {names}.</source>
        <extracomment>exam/library.py</extracomment>
        <translation>{folder} er ikke et eksamenssæt. Vælg et sæts mappe eller et af disse: {names}.</translation>
    </message>
    <message>
        <source>The set&apos;s own code does not finish this case. {cause}</source>
        <extracomment>exam/marking/teacher_process.py</extracomment>
        <translation>Sættets egen kode bliver ikke færdig med dette tilfælde. {cause}</translation>
    </message>
    <message>
        <source>The Python files of {folder} cannot be loaded. {cause}</source>
        <extracomment>exam/marking/teacher_process.py</extracomment>
        <translation>Python-filerne i {folder} kan ikke indlæses. {cause}</translation>
    </message>
    <message>
        <source>The brackets or quotes of this case do not match. Close each one that is opened.</source>
        <extracomment>exam/reading/dsl.py</extracomment>
        <translation>Parenteserne eller anførselstegnene i dette tilfælde passer ikke sammen. Luk alle, der er åbnet.</translation>
    </message>
    <message>
        <source>A predicate&apos;s name must follow :::. For a plain value, write ==&gt; instead.</source>
        <extracomment>exam/reading/dsl.py</extracomment>
        <translation>Efter ::: skal der stå navnet på et prædikat. Skriv ==&gt; ved en almindelig værdi.</translation>
    </message>
    <message>
        <source>A value is missing here. Write one, or remove the sign before the gap.</source>
        <extracomment>exam/reading/dsl.py</extracomment>
        <translation>Her mangler en værdi. Skriv en, eller fjern tegnet før hullet.</translation>
    </message>
    <message>
        <source>This value is too large. Build it in ekstra.py.</source>
        <extracomment>exam/reading/dsl.py</extracomment>
        <translation>Denne værdi er for stor. Byg den i ekstra.py.</translation>
    </message>
    <message>
        <source>{text} is not a Python expression: {cause}. Correct it, and check the spelling of the next keyword.</source>
        <extracomment>exam/reading/dsl.py</extracomment>
        <translation>{text} er ikke et Python-udtryk: {cause}. Ret det, og tjek stavningen af det næste nøgleord.</translation>
    </message>
    <message>
        <source>{path} is a file. Choose a folder.</source>
        <extracomment>exam/reading/folder.py</extracomment>
        <translation>{path} er en fil. Vælg en mappe.</translation>
    </message>
    <message>
        <source>{first} and {second} have the same job. Keep one of them.</source>
        <extracomment>exam/reading/folder.py</extracomment>
        <translation>{first} og {second} har samme rolle. Behold den ene.</translation>
    </message>
    <message>
        <source>This is not valid Python: {cause}. Correct it.</source>
        <extracomment>exam/reading/folder.py</extracomment>
        <translation>Dette er ikke gyldig Python: {cause}. Ret det.</translation>
    </message>
    <message>
        <source>{path}: {cause}. Its lines look like &apos;seconds = 5&apos;, with these names: {names}.</source>
        <extracomment>exam/reading/folder.py</extracomment>
        <translation>{path}: {cause}. Linjerne har formen &apos;seconds = 5&apos; med disse navne: {names}.</translation>
    </message>
    <message>
        <source>This cannot be translated: {cause}. Simplify it.</source>
        <extracomment>exam/reading/sml.py</extracomment>
        <translation>Dette kan ikke oversættes: {cause}. Gør det enklere.</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; cannot be translated here. Correct it, or write a plain value.</source>
        <extracomment>exam/reading/sml_expressions.py</extracomment>
        <translation>&apos;{text}&apos; kan ikke oversættes her. Ret det, eller skriv en almindelig værdi.</translation>
    </message>
    <message>
        <source>This ends too early. Check its brackets, and that no value is missing.</source>
        <extracomment>exam/reading/sml_expressions.py</extracomment>
        <translation>Dette slutter for tidligt. Tjek parenteserne, og at der ikke mangler en værdi.</translation>
    </message>
    <message>
        <source>{name} cannot be translated. Define a helper in ekstra.py.</source>
        <extracomment>exam/reading/sml_expressions.py</extracomment>
        <translation>{name} kan ikke oversættes. Definer en hjælpefunktion i ekstra.py.</translation>
    </message>
    <message>
        <source>&apos;handle&apos; cannot be translated. Move this function to ekstra.py.</source>
        <extracomment>exam/reading/sml_expressions.py</extracomment>
        <translation>&apos;handle&apos; kan ikke oversættes. Flyt denne funktion til ekstra.py.</translation>
    </message>
    <message>
        <source>&apos;{sign}&apos; separates arguments, and cannot stand inside a value.</source>
        <extracomment>exam/reading/sml_expressions.py</extracomment>
        <translation>&apos;{sign}&apos; adskiller argumenter og kan ikke stå inde i en værdi.</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; has no meaning in Standard ML. Remove it.</source>
        <extracomment>exam/reading/sml_tokens.py</extracomment>
        <translation>&apos;{text}&apos; betyder intet i Standard ML. Fjern det.</translation>
    </message>
    <message>
        <source>This text lacks its closing quote. Add it.</source>
        <extracomment>exam/reading/sml_tokens.py</extracomment>
        <translation>Denne tekst mangler det afsluttende anførselstegn. Tilføj det.</translation>
    </message>
    <message>
        <source>{text} must hold exactly one character.</source>
        <extracomment>exam/reading/sml_tokens.py</extracomment>
        <translation>{text} skal indeholde præcis ét tegn.</translation>
    </message>
    <message>
        <source>{text} is no escape of Standard ML. Double the backslash.</source>
        <extracomment>exam/reading/sml_tokens.py</extracomment>
        <translation>{text} er ikke en escape-sekvens i Standard ML. Skriv to omvendte skråstreger.</translation>
    </message>
    <message>
        <source>This comment is never closed. End it with *).</source>
        <extracomment>exam/reading/sml_tokens.py</extracomment>
        <translation>Denne kommentar lukkes aldrig. Afslut den med *).</translation>
    </message>
    <message>
        <source>A number can have at most {limit} digits.</source>
        <extracomment>exam/reading/sml_tokens.py</extracomment>
        <translation>Et tal kan højst have {limit} cifre.</translation>
    </message>
    <message>
        <source>A set begins with: exam &quot;name&quot; is. In Danish: saet &quot;navn&quot; er.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Et sæt begynder med: saet &quot;navn&quot; er. På engelsk: exam &quot;name&quot; is.</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; must be followed by text in straight quotes. Check the quotes, and the spelling of the next keyword.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Efter &apos;{word}&apos; skal der stå en tekst i lige anførselstegn. Tjek anførselstegnene og stavningen af det næste nøgleord.</translation>
    </message>
    <message>
        <source>Write a file as: where &quot;name&quot; contains &quot;text&quot;. In Danish: hvor … indeholder ….</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Skriv en fil som: hvor &quot;navn&quot; indeholder &quot;tekst&quot;. På engelsk: where … contains ….</translation>
    </message>
    <message>
        <source>This case expects nothing. Add ==&gt;, ~~&gt;, !!! or ::: and what the call should give.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Dette tilfælde forventer intet. Tilføj ==&gt;, ~~&gt;, !!! eller ::: og det, kaldet skal give.</translation>
    </message>
    <message>
        <source>Write generated cases as: random 100 solution.f STRATEGY. In Danish: automagisk 100 vejl.f ….</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Skriv genererede tilfælde som: automagisk 100 vejl.f STRATEGI. På engelsk: random 100 solution.f ….</translation>
    </message>
    <message>
        <source>This case has two arrows. Begin each case with ? on a line of its own.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Dette tilfælde har to pile. Begynd hvert tilfælde med ? på en linje for sig.</translation>
    </message>
    <message>
        <source>This is nested deeper than the limit of {limit} levels.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Dette er indlejret dybere end grænsen på {limit} niveauer.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {message}</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>{file}, linje {line}: {message}</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; must be followed by a number, such as 2 or 0.5.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Efter &apos;{word}&apos; skal der stå et tal, fx 2 eller 0.5.</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; stands after the end of the set. Move it up.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>&apos;{word}&apos; står efter sættets slutning. Flyt det op.</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; cannot follow &apos;{word}&apos;. Check its spelling.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>&apos;{text}&apos; kan ikke stå efter &apos;{word}&apos;. Tjek stavningen.</translation>
    </message>
    <message>
        <source>The file ends too early. Add &apos;{word}&apos;.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Filen slutter for tidligt. Tilføj &apos;{word}&apos;.</translation>
    </message>
    <message>
        <source>A file holds one set. Remove this &apos;{word}&apos;.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>En fil rummer ét sæt. Fjern dette &apos;{word}&apos;.</translation>
    </message>
    <message>
        <source>&apos;{end}&apos; is missing before this &apos;{word}&apos;. Close task &quot;{task}&quot; first.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Der mangler &apos;{end}&apos; før dette &apos;{word}&apos;. Afslut først opgave &quot;{task}&quot;.</translation>
    </message>
    <message>
        <source>A set can hold at most {limit} cases.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Et sæt kan højst rumme {limit} tilfælde.</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; belongs to no function. Put &apos;{test} NAME&apos; above it.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>&apos;{word}&apos; hører ikke til nogen funktion. Skriv &apos;{test} NAVN&apos; ovenover.</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; must be followed by a function&apos;s name and nothing else, so these cases are left out. To test an expression, give it a name in the set&apos;s wrappers.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Efter &apos;{word}&apos; må der kun stå navnet på en funktion, så disse tilfælde udelades. Vil du teste et udtryk, så giv det et navn i sættets wrappere.</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; stands outside any task. Begin one with &apos;{task}&apos;.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>&apos;{word}&apos; står uden for en opgave. Begynd en med &apos;{task}&apos;.</translation>
    </message>
    <message>
        <source>{path} does not exist. To begin an answer, copy {stub}.</source>
        <extracomment>exam/taking.py</extracomment>
        <translation>{path} findes ikke. Kopiér {stub} for at begynde på en besvarelse.</translation>
    </message>
    <message>
        <source>An argument would show the reference solution to the answer. Define it in ekstra.py instead.</source>
        <extracomment>exam/teacher/arguments.py</extracomment>
        <translation>Et argument ville vise referenceløsningen til besvarelsen. Definer det i ekstra.py i stedet.</translation>
    </message>
    <message>
        <source>Python has no name like {name}. Define it in stub.py, through globals().</source>
        <extracomment>exam/teacher/arguments.py</extracomment>
        <translation>Python har ikke navne som {name}. Definer det i stub.py via globals().</translation>
    </message>
    <message>
        <source>The wrapper &apos;{name}&apos; uses &apos;{private}&apos;, which the answer&apos;s process may not see. Move what it needs to the wrappers&apos; file.</source>
        <extracomment>exam/teacher/function_spec.py</extracomment>
        <translation>Wrapperen &apos;{name}&apos; bruger &apos;{private}&apos;, som besvarelsens proces ikke må se. Flyt det, den skal bruge, til filen med wrappere.</translation>
    </message>
    <message>
        <source>&apos;{name}&apos; is no name for a case&apos;s file. Use a plain one.</source>
        <extracomment>exam/teacher/function_spec.py</extracomment>
        <translation>&apos;{name}&apos; duer ikke som navn på en fil i et tilfælde. Brug et enkelt navn.</translation>
    </message>
    <message>
        <source>A file or an output is text. Put it in quotes.</source>
        <extracomment>exam/teacher/function_spec.py</extracomment>
        <translation>En fil eller en udskrift er tekst. Sæt den i anførselstegn.</translation>
    </message>
    <message>
        <source>The set has no folder &apos;{name}&apos;. Add it, or correct its name.</source>
        <extracomment>exam/teacher/function_spec.py</extracomment>
        <translation>Sættet har ingen mappe &apos;{name}&apos;. Tilføj den, eller ret navnet.</translation>
    </message>
    <message>
        <source>stub.py has no &apos;{name}&apos;. Did you mean &apos;{close}&apos;?</source>
        <extracomment>exam/teacher/function_spec.py</extracomment>
        <translation>stub.py har ikke &apos;{name}&apos;. Mente du &apos;{close}&apos;?</translation>
    </message>
    <message>
        <source>This task has no file &apos;{name}&apos;. Add it, or correct its name.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Denne opgave har ingen fil &apos;{name}&apos;. Tilføj den, eller ret navnet.</translation>
    </message>
    <message>
        <source>This is no predicate. Give it its argument, or make it with predicate() or equivalence().</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Dette er ikke et prædikat. Giv det dets argument, eller lav det med predicate() eller equivalence().</translation>
    </message>
    <message>
        <source>A predicate&apos;s expectations must each be a Value or a Description.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Hver af et prædikats forventninger skal være en Value eller en Description.</translation>
    </message>
    <message>
        <source>No result can equal {value}: it is too large, or not plain data. Use a predicate.</source>
        <extracomment>exam/teacher/expecting.py</extracomment>
        <translation>Intet resultat kan være lig med {value}: det er for stort eller ikke simple data. Brug et prædikat.</translation>
    </message>
    <message>
        <source>This is no exception. Name its class, such as ValueError.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Dette er ikke en undtagelse. Angiv dens klasse, fx ValueError.</translation>
    </message>
    <message>
        <source>This case has {count} argument(s), but stub.py has {wanted}. Write &amp; between arguments.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Dette tilfælde har {count} argument(er), men stub.py har {wanted}. Skriv &amp; mellem argumenterne.</translation>
    </message>
    <message>
        <source>The reference cannot take {count} argument(s). Correct the case.</source>
        <extracomment>exam/teacher/reference.py</extracomment>
        <translation>Referencen kan ikke tage {count} argument(er). Ret tilfældet.</translation>
    </message>
    <message>
        <source>{value} is no list. Give this predicate a list.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>{value} er ikke en liste. Giv dette prædikat en liste.</translation>
    </message>
    <message>
        <source>A reference is a function of the set, such as solution.f.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>En reference er en funktion i sættet, fx solution.f.</translation>
    </message>
    <message>
        <source>The reference fails with {error}. Correct it.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Referencen fejler med {error}. Ret den.</translation>
    </message>
    <message>
        <source>Write only the arguments after ?, without &apos;{name}&apos;, and &amp; between them.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Skriv kun argumenterne efter ?, uden &apos;{name}&apos; og med &amp; imellem.</translation>
    </message>
    <message>
        <source>There is no strategy here. Give one, or annotate every parameter in stub.py.</source>
        <extracomment>exam/teacher/strategies.py</extracomment>
        <translation>Her er ingen strategi. Angiv en, eller giv hver parameter en type i stub.py.</translation>
    </message>
    <message>
        <source>This is no strategy. Write one such as integers(1, 9), and &amp; between two.</source>
        <extracomment>exam/teacher/generated.py</extracomment>
        <translation>Dette er ikke en strategi. Skriv fx integers(1, 9), med &amp; mellem to strategier.</translation>
    </message>
    <message>
        <source>A generated argument must be plain data or a type of stub.py, not {value}.</source>
        <extracomment>exam/teacher/generated.py</extracomment>
        <translation>Et genereret argument skal være simple data eller en type fra stub.py, ikke {value}.</translation>
    </message>
    <message>
        <source>&apos;{name}&apos; is not defined. Define it in ekstra.py, or in stub.py if it is a type.</source>
        <extracomment>exam/teacher/scope.py</extracomment>
        <translation>&apos;{name}&apos; er ikke defineret. Definer det i ekstra.py, eller i stub.py hvis det er en type.</translation>
    </message>
    <message>
        <source>This fails with {error}. Correct it.</source>
        <extracomment>exam/teacher/scope.py</extracomment>
        <translation>Dette fejler med {error}. Ret det.</translation>
    </message>
    <message>
        <source>This needs the reference solutions. Add {name}.py to the set.</source>
        <extracomment>exam/teacher/scope.py</extracomment>
        <translation>Dette kræver referenceløsningerne. Føj {name}.py til sættet.</translation>
    </message>
    <message>
        <source>&apos;{name}&apos; is not defined. Did you mean &apos;{close}&apos;?</source>
        <extracomment>exam/teacher/scope.py</extracomment>
        <translation>&apos;{name}&apos; er ikke defineret. Mente du &apos;{close}&apos;?</translation>
    </message>
    <message>
        <source>Green light</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Grønt lys</translation>
    </message>
    <message>
        <source>Write a test that checks something and passes.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Skriv en test, der tjekker noget og består.</translation>
    </message>
    <message>
        <source>First steps</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>De første skridt</translation>
    </message>
    <message>
        <source>Finish the guided first match.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Gennemfør den guidede første kamp.</translation>
    </message>
    <message>
        <source>First win</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Første sejr</translation>
    </message>
    <message>
        <source>Win a match against a robot.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Vind en kamp mod en robot.</translation>
    </message>
    <message>
        <source>Expect the worst</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Forvent det værste</translation>
    </message>
    <message>
        <source>Test that an exception is raised.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Test, at der kastes en undtagelse.</translation>
    </message>
    <message>
        <source>On the edge</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>På kanten</translation>
    </message>
    <message>
        <source>Kill a mutant that moves a boundary, such as &lt; turned into &lt;=.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Dræb en mutant, der flytter en grænse, fx &lt; ændret til &lt;=.</translation>
    </message>
    <message>
        <source>Less is more</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Lidt men godt</translation>
    </message>
    <message>
        <source>Hole in one</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Hole in one</translation>
    </message>
    <message>
        <source>All green</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Grønt over det hele</translation>
    </message>
    <message>
        <source>Cover every instruction and branch of a class.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Dæk alle instruktioner og grene i en klasse.</translation>
    </message>
    <message>
        <source>One test, many cases</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Én test, mange tilfælde</translation>
    </message>
    <message>
        <source>Write a test with pytest.mark.parametrize.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Skriv en test med pytest.mark.parametrize.</translation>
    </message>
    <message>
        <source>Set the stage</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Sæt scenen</translation>
    </message>
    <message>
        <source>Share the set-up of your tests through a fixture.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Lad dine tests dele opsætning gennem en fixture.</translation>
    </message>
    <message>
        <source>Law maker</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Lovgiver</translation>
    </message>
    <message>
        <source>Write a property that holds for every input tried.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Skriv en egenskab, der holder for alle afprøvede input.</translation>
    </message>
    <message>
        <source>Myth buster</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Mytedræber</translation>
    </message>
    <message>
        <source>Find a counterexample in the Properties tab.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Find et modeksempel på fanen Egenskaber.</translation>
    </message>
    <message>
        <source>Exam ready</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Klar til eksamen</translation>
    </message>
    <message>
        <source>Pass a practice exam, with 60% of the marks or more.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Bestå en prøveeksamen med mindst 60 % af pointene.</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Klassens duks</translation>
    </message>
    <message>
        <source>Get full marks in three practice exams.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Få fuldt point i tre prøveeksamener.</translation>
    </message>
    <message>
        <source>Bug hunter</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Fejljæger</translation>
    </message>
    <message>
        <source>Catch 10 hidden bugs in the mutant hunt.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Fang 10 skjulte fejl i mutantjagten.</translation>
    </message>
    <message>
        <source>Climber</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Klatrer</translation>
    </message>
    <message>
        <source>Climb five rungs of the ladder.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Kom fem trin op ad stigen.</translation>
    </message>
    <message>
        <source>All by myself</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Kan selv</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Opdagelsesrejsende</translation>
    </message>
    <message>
        <source>Giant killer</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Kæmpedræber</translation>
    </message>
    <message>
        <source>Scrapyard</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Skrotplads</translation>
    </message>
    <message>
        <source>Collector</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Samler</translation>
    </message>
    <message>
        <source>Earn 10 badges.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Optjen 10 mærker.</translation>
    </message>
    <message>
        <source>Safety net</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Sikkerhedsnet</translation>
    </message>
    <message>
        <source>Write 100 tests that check something and pass.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Skriv 100 tests, der tjekker noget og består.</translation>
    </message>
    <message>
        <source>Border guard</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Grænsevagt</translation>
    </message>
    <message>
        <source>Kill 25 mutants that move a boundary.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Dræb 25 mutanter, der flytter en grænse.</translation>
    </message>
    <message>
        <source>Exterminator</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Udrydder</translation>
    </message>
    <message>
        <source>Kill 500 different mutants.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Dræb 500 forskellige mutanter.</translation>
    </message>
    <message>
        <source>{path} is not a Python file: its name must end in .py.</source>
        <extracomment>game/adding.py</extracomment>
        <translation>{path} er ikke en Python-fil: navnet skal ende på .py.</translation>
    </message>
    <message>
        <source>{name} is not a class that you added, so it cannot be removed.</source>
        <extracomment>game/adding.py</extracomment>
        <translation>{name} er ikke en klasse, du har tilføjet, så den kan ikke fjernes.</translation>
    </message>
    <message>
        <source>{name} cannot name a class. Use letters and digits.</source>
        <extracomment>game/adding.py</extracomment>
        <translation>{name} kan ikke være navn på en klasse. Brug bogstaver og cifre.</translation>
    </message>
    <message>
        <source>There is already a class called {name}. Choose another name.</source>
        <extracomment>game/adding.py</extracomment>
        <translation>Der er allerede en klasse, der hedder {name}. Vælg et andet navn.</translation>
    </message>
    <message>
        <source>You have already added a class called {name}.</source>
        <extracomment>game/adding.py</extracomment>
        <translation>Du har allerede tilføjet en klasse, der hedder {name}.</translation>
    </message>
    <message>
        <source>{path} cannot be removed: {cause}.</source>
        <extracomment>game/adding.py</extracomment>
        <translation>{path} kan ikke fjernes: {cause}.</translation>
    </message>
    <message>
        <source>{path} needs more than the limit of {limit} other files.</source>
        <extracomment>game/dependencies.py</extracomment>
        <translation>{path} kræver flere andre filer end grænsen på {limit}.</translation>
    </message>
    <message>
        <source>On this PC, a match lasts one of these numbers of minutes: {limits}.</source>
        <extracomment>game/match_options.py</extracomment>
        <translation>På denne pc varer en kamp et af disse antal minutter: {limits}.</translation>
    </message>
    <message>
        <source>A match lasts more than 0 and at most {most} minutes.</source>
        <extracomment>game/match_options.py</extracomment>
        <translation>En kamp varer mere end 0 og højst {most} minutter.</translation>
    </message>
    <message>
        <source>reached by {tests} and {count} more</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>nås af {tests} og {count} mere</translation>
    </message>
    <message>
        <source>reached by {tests}</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>nås af {tests}</translation>
    </message>
    <message>
        <source>no test reaches this line</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>ingen test når denne linje</translation>
    </message>
    <message>
        <source>asserts nothing</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>tjekker intet</translation>
    </message>
    <message>
        <source>This test would pass even if the code gave wrong results. Check a result with assert, or an exception with pytest.raises.</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>Denne test ville bestå, selv hvis koden gav forkerte resultater. Tjek et resultat med assert eller en undtagelse med pytest.raises.</translation>
    </message>
    <message>
        <source>adds nothing</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>tilføjer intet</translation>
    </message>
    <message>
        <source>The tests above this one already reach all that it reaches. Try other values, such as one on a boundary.</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>Testene ovenover når allerede alt det, denne når. Prøv andre værdier, fx en grænseværdi.</translation>
    </message>
    <message>
        <source>(removed)</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>(fjernet)</translation>
    </message>
    <message>
        <source>It printed: {text}</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>Den udskrev: {text}</translation>
    </message>
    <message>
        <source>`{code}` is not empty</source>
        <extracomment>game/conditions.py</extracomment>
        <translation>`{code}` er ikke tom</translation>
    </message>
    <message>
        <source>`{code}` is false or empty</source>
        <extracomment>game/conditions.py</extracomment>
        <translation>`{code}` er falsk eller tom</translation>
    </message>
    <message>
        <source>`{code}` is true</source>
        <extracomment>game/conditions.py</extracomment>
        <translation>`{code}` er sand</translation>
    </message>
    <message>
        <source>`{code}` is false</source>
        <extracomment>game/conditions.py</extracomment>
        <translation>`{code}` er falsk</translation>
    </message>
    <message>
        <source>the loop over `{code}` runs to its end</source>
        <extracomment>game/conditions.py</extracomment>
        <translation>løkken over `{code}` kører til ende</translation>
    </message>
    <message>
        <source>`{code}` matches `case {case}`, and no case above it</source>
        <extracomment>game/conditions.py</extracomment>
        <translation>`{code}` matcher `case {case}` og ingen case ovenover</translation>
    </message>
    <message>
        <source>the `try` block raises `{name}`</source>
        <extracomment>game/conditions.py</extracomment>
        <translation>`try`-blokken kaster `{name}`</translation>
    </message>
    <message>
        <source>Bugs caught: {count}</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Fangede fejl: {count}</translation>
    </message>
    <message>
        <source>time: {time}</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>tid: {time}</translation>
    </message>
    <message>
        <source>Next rung</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Næste trin</translation>
    </message>
    <message>
        <source>Next robot</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Næste robot</translation>
    </message>
    <message>
        <source>Not this time</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Ikke denne gang</translation>
    </message>
    <message>
        <source>Well practised</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Godt trænet</translation>
    </message>
    <message>
        <source>you {player}, the robot {robot}</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>dig {player}, robotten {robot}</translation>
    </message>
    <message>
        <source>{player} covered</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>{player} dækket</translation>
    </message>
    <message>
        <source>calls from hints: {count}</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>kald fra tips: {count}</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Prøv igen</translation>
    </message>
    <message>
        <source>Carry on</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Fortsæt</translation>
    </message>
    <message>
        <source>Press GIOCA early and often: it costs nothing, and the colours show what to test next.</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Tryk på GIOCA tidligt og tit: det er gratis, og farverne viser, hvad du skal teste bagefter.</translation>
    </message>
    <message>
        <source>Aim a test at line {line}: {gap}.</source>
        <extracomment>game/advice.py</extracomment>
        <translation>Sigt efter linje {line} med en test: {gap}.</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Du vandt!</translation>
    </message>
    <message>
        <source>Time ran out</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Tiden løb ud</translation>
    </message>
    <message>
        <source>Run a test</source>
        <extracomment>game/guide.py</extracomment>
        <translation>Kør en test</translation>
    </message>
    <message>
        <source>On the right is the code of a cinema&apos;s box office. On the left is a test: it calls `price(30)`, and `assert` checks that the answer is 10. Press GIOCA to run it.</source>
        <extracomment>game/guide.py</extracomment>
        <translation>Til højre står koden til en biografs billetsalg. Til venstre står en test: den kalder `price(30)`, og `assert` tjekker, at svaret er 10. Tryk på GIOCA for at køre den.</translation>
    </message>
    <message>
        <source>Turn a red line green</source>
        <extracomment>game/guide.py</extracomment>
        <translation>Gør en rød linje grøn</translation>
    </message>
    <message>
        <source>Green lines ran, yellow ones ran in part, and red ones never did. No test has reached `return 4` yet. Write a second test like the first, with a new name that starts with `test_`, check `price(8) == 4` in it, and press GIOCA.</source>
        <extracomment>game/guide.py</extracomment>
        <translation>Grønne linjer blev kørt, gule delvist og røde aldrig. Ingen test har nået `return 4` endnu. Skriv en test mere som den første, med et nyt navn, der begynder med `test_`, tjek `price(8) == 4` i den, og tryk på GIOCA.</translation>
    </message>
    <message>
        <source>See a test fail</source>
        <extracomment>game/guide.py</extracomment>
        <translation>Se en test fejle</translation>
    </message>
    <message>
        <source>A test is only useful if it can fail. Add one that expects the wrong price, such as `price(70) == 10`, and press GIOCA.</source>
        <extracomment>game/guide.py</extracomment>
        <translation>En test er kun nyttig, hvis den kan fejle. Tilføj en, der forventer den forkerte pris, fx `price(70) == 10`, og tryk på GIOCA.</translation>
    </message>
    <message>
        <source>Put it right</source>
        <extracomment>game/guide.py</extracomment>
        <translation>Ret den</translation>
    </message>
    <message>
        <source>A test that fails earns nothing. The red note under it says why, such as the number that `price` really returned. Put the test right, and press GIOCA.</source>
        <extracomment>game/guide.py</extracomment>
        <translation>En test, der fejler, giver ingenting. Den røde note under den siger hvorfor, fx det tal, som `price` faktisk returnerede. Ret testen, og tryk på GIOCA.</translation>
    </message>
    <message>
        <source>Expect an error</source>
        <extracomment>game/guide.py</extracomment>
        <translation>Forvent en fejl</translation>
    </message>
    <message>
        <source>Good code refuses nonsense. Add a test with the line `with pytest.raises(ValueError):` and, indented under it, `price(-1)`. It passes only if the error is raised.</source>
        <extracomment>game/guide.py</extracomment>
        <translation>God kode afviser vrøvl. Tilføj en test med linjen `with pytest.raises(ValueError):` og, rykket ind under den, `price(-1)`. Den består kun, hvis fejlen kastes.</translation>
    </message>
    <message>
        <source>Catch up with the robot</source>
        <extracomment>game/guide.py</extracomment>
        <translation>Indhent robotten</translation>
    </message>
    <message>
        <source>nothing leaves the loop over `{code}` before its end</source>
        <extracomment>game/hints.py</extracomment>
        <translation>intet forlader løkken over `{code}` før tid</translation>
    </message>
    <message>
        <source>the value matches `case {code}`</source>
        <extracomment>game/hints.py</extracomment>
        <translation>værdien matcher `case {code}`</translation>
    </message>
    <message>
        <source>the value does not match `case {code}`</source>
        <extracomment>game/hints.py</extracomment>
        <translation>værdien matcher ikke `case {code}`</translation>
    </message>
    <message>
        <source>With this change, all your tests still pass: `{change}`</source>
        <extracomment>game/hints.py</extracomment>
        <translation>Med denne ændring består alle dine tests stadig: `{change}`</translation>
    </message>
    <message>
        <source>In `{function}`, line {line}: {gap}.</source>
        <extracomment>game/hints.py</extracomment>
        <translation>I `{function}`, linje {line}: {gap}.</translation>
    </message>
    <message>
        <source>No passing test reaches line {line}, so none can notice a bug there.</source>
        <extracomment>game/hints.py</extracomment>
        <translation>Ingen bestået test når linje {line}, så ingen kan opdage en fejl der.</translation>
    </message>
    <message>
        <source>The bug is on line {line}. Your tests run that line, and do not notice.</source>
        <extracomment>game/hints.py</extracomment>
        <translation>Fejlen er på linje {line}. Dine tests kører linjen, men opdager den ikke.</translation>
    </message>
    <message>
        <source>Any call of `{function}` gets there.</source>
        <extracomment>game/hints.py</extracomment>
        <translation>Ethvert kald af `{function}` når derhen.</translation>
    </message>
    <message>
        <source>A test has to run `{function}` so that:</source>
        <extracomment>game/hints.py</extracomment>
        <translation>En test skal køre `{function}`, så følgende gælder:</translation>
    </message>
    <message>
        <source>`{code}`, the boundary itself</source>
        <extracomment>game/hints.py</extracomment>
        <translation>`{code}`, selve grænsen</translation>
    </message>
    <message>
        <source>the change makes a difference: `{change}`</source>
        <extracomment>game/hints.py</extracomment>
        <translation>ændringen gør en forskel: `{change}`</translation>
    </message>
    <message>
        <source>an assert checks the result, the state or the exception that this changes</source>
        <extracomment>game/hints.py</extracomment>
        <translation>en assert tjekker det resultat, den tilstand eller den undtagelse, som dette ændrer</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <extracomment>game/history.py</extracomment>
        <translation>Nybegynder</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <extracomment>game/history.py</extracomment>
        <translation>Lærling</translation>
    </message>
    <message>
        <source>Tester</source>
        <extracomment>game/history.py</extracomment>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Bug spotter</source>
        <extracomment>game/history.py</extracomment>
        <translation>Fejlfinder</translation>
    </message>
    <message>
        <source>Branch walker</source>
        <extracomment>game/history.py</extracomment>
        <translation>Grenklatrer</translation>
    </message>
    <message>
        <source>Boundary hunter</source>
        <extracomment>game/history.py</extracomment>
        <translation>Grænsejæger</translation>
    </message>
    <message>
        <source>Robot tamer</source>
        <extracomment>game/history.py</extracomment>
        <translation>Robottæmmer</translation>
    </message>
    <message>
        <source>Mutant slayer</source>
        <extracomment>game/history.py</extracomment>
        <translation>Mutantdræber</translation>
    </message>
    <message>
        <source>Test architect</source>
        <extracomment>game/history.py</extracomment>
        <translation>Testarkitekt</translation>
    </message>
    <message>
        <source>Grand master</source>
        <extracomment>game/history.py</extracomment>
        <translation>Stormester</translation>
    </message>
    <message>
        <source>The robots of {name} catch no bug, so there is none to hide. Choose another class.</source>
        <extracomment>game/hunt.py</extracomment>
        <translation>Robotterne til {name} fanger ingen fejl, så der er ingen at skjule. Vælg en anden klasse.</translation>
    </message>
    <message>
        <source>Each function whose name starts with test_ is a test.</source>
        <extracomment>game/library.py</extracomment>
        <translation>Hver funktion, hvis navn begynder med test_, er en test.</translation>
    </message>
    <message>
        <source>Only tests that pass earn anything.</source>
        <extracomment>game/library.py</extracomment>
        <translation>Kun tests, der består, tæller.</translation>
    </message>
    <message>
        <source>Check a result with:     assert result == expected</source>
        <extracomment>game/library.py</extracomment>
        <translation>Tjek et resultat:   assert resultat == forventet</translation>
    </message>
    <message>
        <source>Check an exception with: with pytest.raises(ValueError):</source>
        <extracomment>game/library.py</extracomment>
        <translation>Tjek en undtagelse: with pytest.raises(ValueError):</translation>
    </message>
    <message>
        <source>The class {name} has no robot called {robot}. Choose one of: {robots}.</source>
        <extracomment>game/library.py</extracomment>
        <translation>Klassen {name} har ingen robot, der hedder {robot}. Vælg en af: {robots}.</translation>
    </message>
    <message>
        <source>{folder} does not say which Python file is to be tested. Name it in class.toml, like this: module = &quot;account.py&quot;</source>
        <extracomment>game/library.py</extracomment>
        <translation>{folder} angiver ikke, hvilken Python-fil der skal testes. Skriv det i class.toml sådan her: module = &quot;account.py&quot;</translation>
    </message>
    <message>
        <source>{path} was written by a newer Collaudo. Update to use it.</source>
        <extracomment>game/library.py</extracomment>
        <translation>{path} er skrevet af en nyere Collaudo. Opdater for at bruge den.</translation>
    </message>
    <message>
        <source>it is longer than {limit} letters</source>
        <extracomment>game/library.py</extracomment>
        <translation>det er længere end {limit} tegn</translation>
    </message>
    <message>
        <source>The class {name} has no robots.</source>
        <extracomment>game/library.py</extracomment>
        <translation>Klassen {name} har ingen robotter.</translation>
    </message>
    <message>
        <source>There is no class called {name}. Choose one of: {names}.</source>
        <extracomment>game/library.py</extracomment>
        <translation>Der er ingen klasse, der hedder {name}. Vælg en af: {names}.</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>game/library.py</extracomment>
        <translation>Let</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>game/library.py</extracomment>
        <translation>Middel</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>game/library.py</extracomment>
        <translation>Svær</translation>
    </message>
    <message>
        <source>Time ran out in your match on {name}. Its tests are in your profile.</source>
        <extracomment>game/opening.py</extracomment>
        <translation>Tiden løb ud i din kamp om {name}. Testene ligger i din profil.</translation>
    </message>
    <message>
        <source>{name} or its robot has changed or gone, so that game was ended. Its tests are in your profile.</source>
        <extracomment>game/opening.py</extracomment>
        <translation>{name} eller dens robot er ændret eller væk, så spillet blev afsluttet. Testene ligger i din profil.</translation>
    </message>
    <message>
        <source>Calls methods at random, and keeps the calls that reach something new.</source>
        <extracomment>game/robot_building.py</extracomment>
        <translation>Kalder metoder tilfældigt og beholder de kald, der når noget nyt.</translation>
    </message>
    <message>
        <source>Steers its inputs towards the branches and boundaries that it has not reached.</source>
        <extracomment>game/robot_building.py</extracomment>
        <translation>Styrer sine input mod de grene og grænser, den ikke har nået.</translation>
    </message>
    <message>
        <source>No test could be written for {path}, so it can have no robots.</source>
        <extracomment>game/robot_building.py</extracomment>
        <translation>Der kunne ikke skrives nogen test til {path}, så den kan ikke få robotter.</translation>
    </message>
    <message>
        <source>{path} has no function or method, so there is nothing to test.</source>
        <extracomment>game/adding.py</extracomment>
        <translation>{path} har ingen funktioner eller metoder, så der er intet at teste.</translation>
    </message>
    <message>
        <source>A match on {name} is running. Finish it first: these tests are yours to write.</source>
        <extracomment>game/generator_lock.py</extracomment>
        <translation>En kamp om {name} er i gang. Afslut den først: de tests skal du selv skrive.</translation>
    </message>
    <message>
        <source>vs {robot}</source>
        <extracomment>game/setup.py</extracomment>
        <translation>mod {robot}</translation>
    </message>
    <message>
        <source>{path} has changed since the match began. Undo that, or start a new match.</source>
        <extracomment>game/match_session.py</extracomment>
        <translation>{path} er ændret, siden kampen begyndte. Fortryd det, eller start en ny kamp.</translation>
    </message>
    <message>
        <source>`{call}` gave `{got}`, but your test expects `{wanted}`.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>`{call}` gav `{got}`, men din test forventer `{wanted}`.</translation>
    </message>
    <message>
        <source>A test begins like this, with no space in its name: `def test_a_child_pays_4():` Lines with `with`, `if` or `for` also end in a colon.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>En test begynder sådan her, uden mellemrum i navnet: `def test_a_child_pays_4():` Linjer med `with`, `if` eller `for` slutter også med kolon.</translation>
    </message>
    <message>
        <source>What belongs under a colon is indented. Put the cursor in front of this line and press Tab.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Det, der hører under et kolon, skal rykkes ind. Sæt markøren foran denne linje, og tryk på Tab.</translation>
    </message>
    <message>
        <source>Line this up with the line above. Tab moves it to the right, and Shift+Tab to the left.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Få denne linje til at flugte med linjen ovenover. Tab flytter den til højre, og Skift+Tab til venstre.</translation>
    </message>
    <message>
        <source>Type the quotes again: curly ones are not Python&apos;s.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Skriv anførselstegnene igen: de krøllede gælder ikke i Python.</translation>
    </message>
    <message>
        <source>Check that brackets and quotes come in pairs. To compare, write `==`, not `=`.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Tjek, at parenteser og anførselstegn står parvis. Skriv `==`, ikke `=`, for at sammenligne.</translation>
    </message>
    <message>
        <source>The file starts to run as soon as it is imported. In your own editor, indent the lines that are in no function under `if __name__ == &quot;__main__&quot;:`, save, and press GIOCA again.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Filen begynder at køre, så snart den importeres. Ryk i din egen editor de linjer, der ikke står i en funktion, ind under `if __name__ == &quot;__main__&quot;:`, gem, og tryk på GIOCA igen.</translation>
    </message>
    <message>
        <source>A plain test takes no parameters: remove `{name}` from the brackets after its name.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>En almindelig test har ingen parametre: fjern `{name}` fra parentesen efter dens navn.</translation>
    </message>
    <message>
        <source>Check how `{name}` is spelt, and that it is imported or made in this test. Text needs quotes.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Tjek stavningen af `{name}`, og at det er importeret eller oprettet i denne test. Tekst skal stå i anførselstegn.</translation>
    </message>
    <message>
        <source>Look in the code on the right for how `{name}` is spelt.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Se i koden til højre, hvordan `{name}` staves.</translation>
    </message>
    <message>
        <source>Compare the call with its `def`. To make an object, put brackets after the name of its class.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Sammenlign kaldet med dets `def`. Sæt parenteser efter klassens navn for at lave et objekt.</translation>
    </message>
    <message>
        <source>A number is written without quotes: `8`, not `&apos;8&apos;`.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Et tal skrives uden anførselstegn: `8`, ikke `&apos;8&apos;`.</translation>
    </message>
    <message>
        <source>Nothing in the `with` block raised that exception. Look at the `if` above the `raise`.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Intet i `with`-blokken kastede den undtagelse. Se på den `if`, der står over `raise`.</translation>
    </message>
    <message>
        <source>Decimal numbers are rarely exact. Compare them like this: `x == pytest.approx(0.33, abs=0.01)`</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Decimaltal er sjældent eksakte. Sammenlign dem sådan her: `x == pytest.approx(0.33, abs=0.01)`</translation>
    </message>
    <message>
        <source>This names `{name}` without calling it. Put brackets after it: `{name}()`</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Her nævnes `{name}` uden at blive kaldt. Sæt parenteser efter: `{name}()`</translation>
    </message>
    <message>
        <source>The disk is full, which is no fault of your tests. Free some space.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Disken er fuld, og det er ikke dine tests&apos; skyld. Frigør noget plads.</translation>
    </message>
    <message>
        <source>If the code is right to refuse this, put the call under `with pytest.raises({name}):`</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Hvis koden gør ret i at afvise dette, så sæt kaldet under `with pytest.raises({name}):`</translation>
    </message>
    <message>
        <source>This test never runs: the one on line {line} has the same name. Rename one of them.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Denne test køres aldrig: den på linje {line} har samme navn. Omdøb den ene.</translation>
    </message>
    <message>
        <source>This test never runs: it is inside another. Select it and press Shift+Tab.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Denne test køres aldrig: den står inde i en anden. Markér den, og tryk på Shift+Tab.</translation>
    </message>
    <message>
        <source>This is skipped if a line above it raises. Move it out of the with block: Shift+Tab.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Dette springes over, hvis en linje ovenover kaster en undtagelse. Flyt det ud af with-blokken: Skift+Tab.</translation>
    </message>
    <message>
        <source>This never runs: to be a test, its name must start with test_.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Dette køres aldrig: navnet på en test skal begynde med test_.</translation>
    </message>
    <message>
        <source>This check is in no test. Indent it under a line like def test_it():</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Dette tjek står ikke i nogen test. Ryk det ind under en linje som def test_it():</translation>
    </message>
    <message>
        <source>This checks nothing. Write assert in place of return.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Dette tjekker ingenting. Skriv assert i stedet for return.</translation>
    </message>
    <message>
        <source>This compares, but checks nothing. Put assert in front of it.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Dette sammenligner, men tjekker intet. Sæt assert foran.</translation>
    </message>
    <message>
        <source>This is always true. Remove the brackets: assert result == expected</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Dette er altid sandt. Fjern parenteserne: assert resultat == forventet</translation>
    </message>
    <message>
        <source>What follows the comma is only a message. To compare, write ==</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Det efter kommaet er kun en besked. Skriv == for at sammenligne</translation>
    </message>
    <message>
        <source>{path} is no robot: none of its tests passes. {cause}</source>
        <extracomment>game/standings.py</extracomment>
        <translation>{path} er ikke en robot: ingen af dens tests består. {cause}</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>game/wording.py</extracomment>
        <translation>I gang</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Vundet</translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Lukket</translation>
    </message>
    <message>
        <source>Open on another PC</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Åben på en anden pc</translation>
    </message>
    <message>
        <source>Level {number} · {rank}</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Niveau {number} · {rank}</translation>
    </message>
    <message>
        <source>Partita Singola</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Partita Singola</translation>
    </message>
    <message>
        <source>Beat a robot, earn XP</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Slå en robot, optjen XP</translation>
    </message>
    <message>
        <source>First match</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Første kamp</translation>
    </message>
    <message>
        <source>New to tests? Start here</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Ny i test? Start her</translation>
    </message>
    <message>
        <source>Five guided minutes, from your very first test to a win. Nothing can go wrong, and no clock runs.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Fem guidede minutter fra din allerførste test til en sejr. Intet kan gå galt, og der er intet ur.</translation>
    </message>
    <message>
        <source>Training</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Træning</translation>
    </message>
    <message>
        <source>No timer, no robot</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Intet ur, ingen robot</translation>
    </message>
    <message>
        <source>Practise on any class, or on a file of your own. Hints are free, and your tests wait for you next time.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Øv dig på en hvilken som helst klasse eller på din egen fil. Tips er gratis, og dine tests venter på dig næste gang.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Stigen</translation>
    </message>
    <message>
        <source>Harder at every rung</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Sværere for hvert trin</translation>
    </message>
    <message>
        <source>Mutant hunt</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Mutantjagt</translation>
    </message>
    <message>
        <source>Catch hidden bugs</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Fang skjulte fejl</translation>
    </message>
    <message>
        <source>Outcovered</source>
        <extracomment>store/badges.py</extracomment>
        <translation>Mest dækning</translation>
    </message>
    <message>
        <source>You covered more instructions than the robot.</source>
        <extracomment>store/badges.py</extracomment>
        <translation>Du dækkede flere instruktioner end robotten.</translation>
    </message>
    <message>
        <source>Cover more instructions than the robot to earn this badge.</source>
        <extracomment>store/badges.py</extracomment>
        <translation>Dæk flere instruktioner end robotten for at få dette mærke.</translation>
    </message>
    <message>
        <source>Outmutated</source>
        <extracomment>store/badges.py</extracomment>
        <translation>Flest mutanter</translation>
    </message>
    <message>
        <source>You matched the robot&apos;s coverage and infected more weak mutants.</source>
        <extracomment>store/badges.py</extracomment>
        <translation>Du nåede robottens dækning og inficerede flere svage mutanter.</translation>
    </message>
    <message>
        <source>Match the robot&apos;s coverage and beat its weak mutation to earn this badge.</source>
        <extracomment>store/badges.py</extracomment>
        <translation>Nå robottens dækning, og slå den i svag mutation for at få dette mærke.</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Afsluttet</translation>
    </message>
    <message>
        <source>Time is up, and you have matched the robot. Press TERMINA to collect your point.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Tiden er gået, og du har indhentet robotten. Tryk på TERMINA for at få dit point.</translation>
    </message>
    <message>
        <source>Beaten</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Slået</translation>
    </message>
    <message>
        <source>To win, cover as many instructions as the robot: {target}.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Dæk lige så mange instruktioner som robotten for at vinde: {target}.</translation>
    </message>
    <message>
        <source>No tests could be made for {path}. {cause}</source>
        <extracomment>generate/children.py</extracomment>
        <translation>Der kunne ikke laves tests til {path}. {cause}</translation>
    </message>
    <message>
        <source>{detail}</source>
        <extracomment>generate/children.py</extracomment>
        <translation>{detail}</translation>
    </message>
    <message>
        <source>{path} is the module itself. Choose another file for its tests.</source>
        <extracomment>generate/destination.py</extracomment>
        <translation>{path} er selve modulet. Vælg en anden fil til dets tests.</translation>
    </message>
    <message>
        <source>{path} exists already. Add --force to replace it, or choose another file with --output.</source>
        <extracomment>generate/destination.py</extracomment>
        <translation>{path} findes allerede. Tilføj --force for at erstatte den, eller vælg en anden fil med --output.</translation>
    </message>
    <message>
        <source>it does not do the same from one run to the next</source>
        <extracomment>exam/drafting/classes.py</extracomment>
        <translation>den gør ikke det samme fra den ene kørsel til den næste</translation>
    </message>
    <message>
        <source>It does not end.</source>
        <extracomment>generate/generator.py</extracomment>
        <translation>Den slutter ikke.</translation>
    </message>
    <message>
        <source>Its top-level code does not end.</source>
        <extracomment>search/loading.py</extracomment>
        <translation>Koden på yderste niveau slutter ikke.</translation>
    </message>
    <message>
        <source>{path} cannot be imported, because of its line {line}. {cause} Move code that should run only as a program under `if __name__ == &quot;__main__&quot;:`.</source>
        <extracomment>search/loading.py</extracomment>
        <translation>{path} kan ikke importeres på grund af linje {line}. {cause} Flyt kode, der kun skal køre som program, ind under `if __name__ == &quot;__main__&quot;:`.</translation>
    </message>
    <message>
        <source>{path} cannot be imported. {cause}</source>
        <extracomment>properties/proposing.py</extracomment>
        <translation>{path} kan ikke importeres. {cause}</translation>
    </message>
    <message>
        <source>{path} has no functions or classes to test.</source>
        <extracomment>properties/proposing.py</extracomment>
        <translation>{path} har ingen funktioner eller klasser at teste.</translation>
    </message>
    <message>
        <source>{path} has no function, class or method named {name}. It has: {names}.</source>
        <extracomment>search/targets.py</extracomment>
        <translation>{path} har ingen funktion, klasse eller metode ved navn {name}. Den har: {names}.</translation>
    </message>
    <message>
        <source>it is defined only after the program has asked for input</source>
        <extracomment>exam/drafting/worker.py</extracomment>
        <translation>den defineres først, efter at programmet har bedt om input</translation>
    </message>
    <message>
        <source>returns a {detail}, which cannot be written down</source>
        <extracomment>generate/worker.py</extracomment>
        <translation>returnerer en {detail}, som ikke kan skrives ned</translation>
    </message>
    <message>
        <source>needs a {detail}, and no way to prepare one was found</source>
        <extracomment>exam/drafting/worker.py</extracomment>
        <translation>kræver en {detail}, og der blev ikke fundet en måde at lave en på</translation>
    </message>
    <message>
        <source>there was no time left to try it</source>
        <extracomment>generate/worker.py</extracomment>
        <translation>der var ikke tid til at prøve den</translation>
    </message>
    <message>
        <source>it did not end on any input that was tried</source>
        <extracomment>generate/worker.py</extracomment>
        <translation>den sluttede ikke på noget af det afprøvede input</translation>
    </message>
    <message>
        <source>no input was found that it accepts ({detail})</source>
        <extracomment>exam/drafting/classes.py</extracomment>
        <translation>der blev ikke fundet input, som den godtager ({detail})</translation>
    </message>
    <message>
        <source>no way was found to build its arguments</source>
        <extracomment>generate/worker.py</extracomment>
        <translation>der blev ikke fundet en måde at bygge dens argumenter på</translation>
    </message>
    <message>
        <source>Students will be able to read the reference solutions of {names}, because the tests need them.</source>
        <extracomment>lab/course_contents.py</extracomment>
        <translation>De studerende vil kunne læse referenceløsningerne til {names}, fordi testene skal bruge dem.</translation>
    </message>
    <message>
        <source>There is nothing to hand out. Choose a class, robot or exam set of your own.</source>
        <extracomment>lab/course_contents.py</extracomment>
        <translation>Der er intet at dele ud. Vælg en af dine egne klasser, robotter eller eksamenssæt.</translation>
    </message>
    <message>
        <source>A course needs a title of 1 to {limit} letters.</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>Et kursus skal have en titel på 1 til {limit} bogstaver.</translation>
    </message>
    <message>
        <source>A course holds at most {files} files and {size} MB.</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>Et kursus rummer højst {files} filer og {size} MB.</translation>
    </message>
    <message>
        <source>The course is empty.</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>Kurset er tomt.</translation>
    </message>
    <message>
        <source>Classes and robots: {names}</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>Klasser og robotter: {names}</translation>
    </message>
    <message>
        <source>Exam sets: {names}</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>Eksamenssæt: {names}</translation>
    </message>
    <message>
        <source>A course cannot hold a file called {name}.</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>Et kursus kan ikke indeholde en fil, der hedder {name}.</translation>
    </message>
    <message>
        <source>Two exam sets are called {name}. Rename one folder.</source>
        <extracomment>lab/course_contents.py</extracomment>
        <translation>To eksamenssæt hedder {name}. Omdøb den ene mappe.</translation>
    </message>
    <message>
        <source>{path} is not a course file.</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>{path} er ikke en kursusfil.</translation>
    </message>
    <message>
        <source>{path} cannot be used. {cause}</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>{path} kan ikke bruges. {cause}</translation>
    </message>
    <message>
        <source>Two files or folders in the course are both called {name}.</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>To filer eller mapper i kurset hedder begge {name}.</translation>
    </message>
    <message>
        <source>There are two classes called {name}. The one in use is {path}.</source>
        <extracomment>lab/courses.py</extracomment>
        <translation>Der er to klasser, der hedder {name}. Den, der bruges, er {path}.</translation>
    </message>
    <message>
        <source>There is no course called {title} on this PC.</source>
        <extracomment>lab/courses.py</extracomment>
        <translation>Der er intet kursus, der hedder {title}, på denne pc.</translation>
    </message>
    <message>
        <source>Choose one of: {names}.</source>
        <extracomment>lab/courses.py</extracomment>
        <translation>Vælg en af: {names}.</translation>
    </message>
    <message>
        <source>The course {title} was not added. {cause}</source>
        <extracomment>lab/courses.py</extracomment>
        <translation>Kurset {title} blev ikke tilføjet. {cause}</translation>
    </message>
    <message>
        <source>The class {name} names a file outside its folder.</source>
        <extracomment>lab/courses.py</extracomment>
        <translation>Klassen {name} nævner en fil uden for sin mappe.</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Plads</translation>
    </message>
    <message>
        <source>Student</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Studerende</translation>
    </message>
    <message>
        <source>Robots beaten</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Robotter slået</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Ikke bekræftet</translation>
    </message>
    <message>
        <source>{path} is not a folder. Choose the folder of exported profiles.</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>{path} er ikke en mappe. Vælg mappen med eksporterede profiler.</translation>
    </message>
    <message>
        <source>{path} holds no file that ends in {suffix}.</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>{path} indeholder ingen fil, der ender på {suffix}.</translation>
    </message>
    <message>
        <source>Several copies of one profile are counted together: {files}.</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Flere kopier af samme profil tælles sammen: {files}.</translation>
    </message>
    <message>
        <source>Another profile has the same name. This one is from {files}.</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>En anden profil har samme navn. Denne er fra {files}.</translation>
    </message>
    <message>
        <source>Has the same matches as {names}.</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Har de samme kampe som {names}.</translation>
    </message>
    <message>
        <source>Robots</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Robotter</translation>
    </message>
    <message>
        <source>Files</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Filer</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Noter</translation>
    </message>
    <message>
        <source>{path} holds more than {limit} profiles.</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>{path} indeholder mere end {limit} profiler.</translation>
    </message>
    <message>
        <source>This PC has a profile called {name} that has nothing in common with the file.</source>
        <extracomment>lab/profile_file.py</extracomment>
        <translation>Denne pc har en profil, der hedder {name}, men som intet har til fælles med filen.</translation>
    </message>
    <message>
        <source>The profile {name} already had everything in this file.</source>
        <extracomment>lab/profile_file.py</extracomment>
        <translation>Profilen {name} havde allerede alt i denne fil.</translation>
    </message>
    <message>
        <source>The profile {name} is imported. New entries: {count}.</source>
        <extracomment>lab/profile_file.py</extracomment>
        <translation>Profilen {name} er importeret. Nye poster: {count}.</translation>
    </message>
    <message>
        <source>Older versions of your drafts are kept in {folder}.</source>
        <extracomment>lab/profile_file.py</extracomment>
        <translation>Ældre udgaver af dine kladder er gemt i {folder}.</translation>
    </message>
    <message>
        <source>{path} holds more than {limit} entries.</source>
        <extracomment>lab/profile_file.py</extracomment>
        <translation>{path} indeholder mere end {limit} poster.</translation>
    </message>
    <message>
        <source>{path} is not an exported profile, or is damaged: {cause}</source>
        <extracomment>lab/profile_file.py</extracomment>
        <translation>{path} er ikke en eksporteret profil eller er beskadiget: {cause}</translation>
    </message>
    <message>
        <source>The tests cover {covered} instructions, and the robot {target}.</source>
        <extracomment>lab/wins.py</extracomment>
        <translation>Testene dækker {covered} instruktioner og robotten {target}.</translation>
    </message>
    <message>
        <source>This PC does not have that robot.</source>
        <extracomment>lab/wins.py</extracomment>
        <translation>Denne pc har ikke den robot.</translation>
    </message>
    <message>
        <source>The tests are a copy of a robot&apos;s.</source>
        <extracomment>lab/wins.py</extracomment>
        <translation>Testene er en kopi af en robots.</translation>
    </message>
    <message>
        <source>The tests took more than {seconds} s.</source>
        <extracomment>lab/wins.py</extracomment>
        <translation>Testene tog mere end {seconds} s.</translation>
    </message>
    <message>
        <source>{path} is longer than the limit of {limit} lines.</source>
        <extracomment>measure/instrument.py</extracomment>
        <translation>{path} er længere end grænsen på {limit} linjer.</translation>
    </message>
    <message>
        <source>{path}, line {line}: {cause}.</source>
        <extracomment>measure/instrument.py</extracomment>
        <translation>{path}, linje {line}: {cause}.</translation>
    </message>
    <message>
        <source>{path} is nested too deeply to be measured.</source>
        <extracomment>measure/instrument.py</extracomment>
        <translation>{path} er indlejret for dybt til at kunne måles.</translation>
    </message>
    <message>
        <source>A test cannot use `yield`.</source>
        <extracomment>measure/messages.py</extracomment>
        <translation>En test kan ikke bruge `yield`.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Instruktioner</translation>
    </message>
    <message>
        <source>How many of the statements and expressions inside functions your passing tests ran.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Hvor mange af sætningerne og udtrykkene i funktionerne dine beståede tests kørte.</translation>
    </message>
    <message>
        <source>Lines</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Linjer</translation>
    </message>
    <message>
        <source>How many lines ran at least in part, as coverage.py counts them.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Hvor mange linjer der blev kørt helt eller delvist, talt som i coverage.py.</translation>
    </message>
    <message>
        <source>Branches</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Grene</translation>
    </message>
    <message>
        <source>How many ways the code went: each condition true and false, each loop entered and finished.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Hvor mange veje koden gik: hver betingelse sand og falsk, hver løkke påbegyndt og afsluttet.</translation>
    </message>
    <message>
        <source>Methods</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Metoder</translation>
    </message>
    <message>
        <source>How many functions and methods were entered.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Hvor mange funktioner og metoder der blev kaldt.</translation>
    </message>
    <message>
        <source>Methods that returned</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Fuldførte metoder</translation>
    </message>
    <message>
        <source>How many public functions a test called itself and saw return without an exception.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Hvor mange offentlige funktioner en test selv kaldte og så returnere uden en undtagelse.</translation>
    </message>
    <message>
        <source>Direct branches</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Direkte grene</translation>
    </message>
    <message>
        <source>How many branches of public functions were taken when a test called that very function.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Hvor mange grene i offentlige funktioner der blev taget, når en test kaldte netop den funktion.</translation>
    </message>
    <message>
        <source>Outputs</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Output</translation>
    </message>
    <message>
        <source>How many kinds of result came back: true and false, negative, zero and positive, empty or not.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Hvor mange slags resultater der kom tilbage: sand og falsk, negativ, nul og positiv, tom eller ej.</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Undtagelser</translation>
    </message>
    <message>
        <source>How many different exceptions reached your tests, counted for each public function.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Hvor mange forskellige undtagelser der nåede dine tests, talt for hver offentlig funktion.</translation>
    </message>
    <message>
        <source>Weak mutation</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Svag mutation</translation>
    </message>
    <message>
        <source>How many small changes to the code, such as &lt; to &lt;=, would alter a value in one of your tests.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Hvor mange små ændringer i koden, fx &lt; til &lt;=, der ville ændre en værdi i en af dine tests.</translation>
    </message>
    <message>
        <source>Strong mutation</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Stærk mutation</translation>
    </message>
    <message>
        <source>How many small bugs, put into the code one at a time, make one of your tests fail.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Hvor mange små fejl, lagt ind i koden én ad gangen, der får en af dine tests til at fejle.</translation>
    </message>
    <message>
        <source>The mutants cannot be judged, because the files fail when they are imported a second time.</source>
        <extracomment>measure/mutation/judging.py</extracomment>
        <translation>Mutanterne kan ikke bedømmes, fordi filerne fejler, når de importeres anden gang.</translation>
    </message>
    <message>
        <source>No mutants could be made of {path}. {cause}</source>
        <extracomment>measure/mutants.py</extracomment>
        <translation>Der kunne ikke laves mutanter af {path}. {cause}</translation>
    </message>
    <message>
        <source>A function has over 1,000 lines. Put `# pragma: no mutate block` at the end of its `def` line.</source>
        <extracomment>measure/mutation/patches.py</extracomment>
        <translation>En funktion er på over 1.000 linjer. Skriv `# pragma: no mutate block` sidst på dens `def`-linje.</translation>
    </message>
    <message>
        <source>`{code}` never ran</source>
        <extracomment>measure/results.py</extracomment>
        <translation>`{code}` blev aldrig kørt</translation>
    </message>
    <message>
        <source>`{code}` was never true</source>
        <extracomment>measure/results.py</extracomment>
        <translation>`{code}` var aldrig sand</translation>
    </message>
    <message>
        <source>`{code}` was never false</source>
        <extracomment>measure/results.py</extracomment>
        <translation>`{code}` var aldrig falsk</translation>
    </message>
    <message>
        <source>the loop over `{code}` was never entered</source>
        <extracomment>measure/results.py</extracomment>
        <translation>løkken over `{code}` blev aldrig påbegyndt</translation>
    </message>
    <message>
        <source>the loop over `{code}` never ran to its end</source>
        <extracomment>measure/results.py</extracomment>
        <translation>løkken over `{code}` kørte aldrig til ende</translation>
    </message>
    <message>
        <source>`case {code}` never matched</source>
        <extracomment>measure/results.py</extracomment>
        <translation>`case {code}` matchede aldrig</translation>
    </message>
    <message>
        <source>`case {code}` never failed to match</source>
        <extracomment>measure/results.py</extracomment>
        <translation>`case {code}` matchede hver gang</translation>
    </message>
    <message>
        <source>Your file of laws</source>
        <extracomment>properties/checking.py</extracomment>
        <translation>Din fil med love</translation>
    </message>
    <message>
        <source>Its name must start with test_.</source>
        <extracomment>properties/checking.py</extracomment>
        <translation>Navnet skal begynde med test_.</translation>
    </message>
    <message>
        <source>{name}, line {line}: {cause}</source>
        <extracomment>properties/checking.py</extracomment>
        <translation>{name}, linje {line}: {cause}</translation>
    </message>
    <message>
        <source>{name} could not be loaded: {cause}</source>
        <extracomment>properties/checking.py</extracomment>
        <translation>{name} kunne ikke indlæses: {cause}</translation>
    </message>
    <message>
        <source>{name} has no laws. A law is a function whose name starts with test_.</source>
        <extracomment>properties/checking.py</extracomment>
        <translation>{name} har ingen love. En lov er en funktion, hvis navn begynder med test_.</translation>
    </message>
    <message>
        <source>A later law has the same name. Rename one of them.</source>
        <extracomment>properties/checking.py</extracomment>
        <translation>En senere lov har samme navn. Omdøb den ene.</translation>
    </message>
    <message>
        <source>The two files could not be loaded. {cause}</source>
        <extracomment>properties/comparing.py</extracomment>
        <translation>De to filer kunne ikke indlæses. {cause}</translation>
    </message>
    <message>
        <source>{name} could not be run. {cause}</source>
        <extracomment>properties/comparing.py</extracomment>
        <translation>{name} kunne ikke køres. {cause}</translation>
    </message>
    <message>
        <source>Sorting: in order, with the same elements</source>
        <extracomment>properties/demos.py</extracomment>
        <translation>Sortering: i orden, med samme elementer</translation>
    </message>
    <message>
        <source>Sorted and without duplicates</source>
        <extracomment>properties/demos.py</extracomment>
        <translation>Sorteret og uden dubletter</translation>
    </message>
    <message>
        <source>Decoding what was encoded</source>
        <extracomment>properties/demos.py</extracomment>
        <translation>Afkodning af det indkodede</translation>
    </message>
    <message>
        <source>Shrinking: a sort with a bug</source>
        <extracomment>properties/demos.py</extracomment>
        <translation>Reduktion: en sortering med en fejl</translation>
    </message>
    <message>
        <source>A round trip with a bug</source>
        <extracomment>properties/demos.py</extracomment>
        <translation>Tur-retur med en fejl</translation>
    </message>
    <message>
        <source>A class: pop undoes push</source>
        <extracomment>properties/demos.py</extracomment>
        <translation>En klasse: pop ophæver push</translation>
    </message>
    <message>
        <source>{value}, and leaves its arguments as {detail}</source>
        <extracomment>properties/differences/outcomes.py</extracomment>
        <translation>{value} og efterlader sine argumenter som {detail}</translation>
    </message>
    <message>
        <source>raises {value}</source>
        <extracomment>properties/differences/outcomes.py</extracomment>
        <translation>kaster {value}</translation>
    </message>
    <message>
        <source>{value}, and prints {detail}</source>
        <extracomment>properties/differences/outcomes.py</extracomment>
        <translation>{value} og udskriver {detail}</translation>
    </message>
    <message>
        <source>{value} and so on</source>
        <extracomment>properties/differences/outcomes.py</extracomment>
        <translation>{value} og så videre</translation>
    </message>
    <message>
        <source>{path} defines no function named {name}. It has: {names}.</source>
        <extracomment>properties/differences/sides.py</extracomment>
        <translation>{path} definerer ingen funktion ved navn {name}. Den har: {names}.</translation>
    </message>
    <message>
        <source>{name} is not a function.</source>
        <extracomment>properties/differences/sides.py</extracomment>
        <translation>{name} er ikke en funktion.</translation>
    </message>
    <message>
        <source>{right} cannot be called as {left} is: {cause}.</source>
        <extracomment>properties/differences/sides.py</extracomment>
        <translation>{right} kan ikke kaldes på samme måde som {left}: {cause}.</translation>
    </message>
    <message>
        <source>A method can be compared only with a method of the same name.</source>
        <extracomment>properties/differences/sides.py</extracomment>
        <translation>En metode kan kun sammenlignes med en metode af samme navn.</translation>
    </message>
    <message>
        <source>it waits, or takes too long</source>
        <extracomment>properties/laws/caller.py</extracomment>
        <translation>den venter eller tager for lang tid</translation>
    </message>
    <message>
        <source>The result of {f} is in ascending order.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Resultatet af {f} er i stigende orden.</translation>
    </message>
    <message>
        <source>The result of {f} is in descending order.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Resultatet af {f} er i faldende orden.</translation>
    </message>
    <message>
        <source>{f} gives the elements that it was given, each as many times.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} giver de elementer, den fik, hvert lige så mange gange.</translation>
    </message>
    <message>
        <source>The result of {f} has no duplicates.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Resultatet af {f} har ingen dubletter.</translation>
    </message>
    <message>
        <source>{f} loses no value, and adds none.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} mister ingen værdier og tilføjer ingen.</translation>
    </message>
    <message>
        <source>Applying {f} twice gives the same as applying it once.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>At anvende {f} to gange giver det samme som én gang.</translation>
    </message>
    <message>
        <source>Applying {f} twice gives the original back.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>At anvende {f} to gange giver originalen tilbage.</translation>
    </message>
    <message>
        <source>It does not matter how calls of {f} are grouped.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Det er ligegyldigt, hvordan kald af {f} grupperes.</translation>
    </message>
    <message>
        <source>{f} does not change its arguments.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} ændrer ikke sine argumenter.</translation>
    </message>
    <message>
        <source>{g} gives back what {f} was given.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{g} giver det tilbage, som {f} fik.</translation>
    </message>
    <message>
        <source>{f} and {g} always give the same.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} og {g} giver altid det samme.</translation>
    </message>
    <message>
        <source>no input was found that it accepts</source>
        <extracomment>properties/laws/study.py</extracomment>
        <translation>der blev ikke fundet input, som den godtager</translation>
    </message>
    <message>
        <source>it uses files, programs, the keyboard or the clock, so random input is not safe</source>
        <extracomment>properties/laws/study.py</extracomment>
        <translation>den bruger filer, programmer, tastaturet eller uret, så tilfældigt input er ikke sikkert</translation>
    </message>
    <message>
        <source>It never ends, or takes far too long.</source>
        <extracomment>properties/results.py</extracomment>
        <translation>Den slutter aldrig eller tager alt for lang tid.</translation>
    </message>
    <message>
        <source>does not finish</source>
        <extracomment>properties/results.py</extracomment>
        <translation>bliver ikke færdig</translation>
    </message>
    <message>
        <source>holds</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>holder</translation>
    </message>
    <message>
        <source>fails</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>fejler</translation>
    </message>
    <message>
        <source>skipped</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>sprunget over</translation>
    </message>
    <message>
        <source>Laws that hold: {holding}. Laws that fail: {failing}.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Love, der holder: {holding}. Love, der fejler: {failing}.</translation>
    </message>
    <message>
        <source>No difference in {count} trials. That is evidence, not proof.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Ingen forskel i {count} forsøg. Det er et indicium, ikke et bevis.</translation>
    </message>
    <message>
        <source>It fails for {input}</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Den fejler for {input}</translation>
    </message>
    <message>
        <source>It could not be checked to the end.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Den kunne ikke tjekkes til ende.</translation>
    </message>
    <message>
        <source>It passed, as a plain test without @given.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Den bestod som en almindelig test uden @given.</translation>
    </message>
    <message>
        <source>No counterexample in {count} examples.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Intet modeksempel i {count} eksempler.</translation>
    </message>
    <message>
        <source>The two functions differ. This is the smallest input found in {count} trials.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>De to funktioner er forskellige. Dette er det mindste input, der blev fundet i {count} forsøg.</translation>
    </message>
    <message>
        <source>No difference in {count} trials, but the reference returned in none of them. Type annotations or an example in its docstring would show what it takes.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Ingen forskel i {count} forsøg, men referencen returnerede ikke i nogen af dem. Typeangivelser eller et eksempel i dens docstring ville vise, hvad den tager imod.</translation>
    </message>
    <message>
        <source>Probable bug: a name or a docstring promises this, but it fails for {input}</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Sandsynlig fejl: et navn eller en docstring lover dette, men det fejler for {input}</translation>
    </message>
    <message>
        <source>Inputs outside its domain: {count}.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Input uden for dens domæne: {count}.</translation>
    </message>
    <message>
        <source>Mutants killed: {count}.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Dræbte mutanter: {count}.</translation>
    </message>
    <message>
        <source>No law was found. You can still write your own.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Der blev ikke fundet nogen lov. Du kan stadig skrive dine egne.</translation>
    </message>
    <message>
        <source>Functions and classes that there was no time for: {count}.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Funktioner og klasser, der ikke var tid til: {count}.</translation>
    </message>
    <message>
        <source>It was stopped after {seconds} s. Is there a loop that never ends?</source>
        <extracomment>sandbox/breach.py</extracomment>
        <translation>Den blev stoppet efter {seconds} s. Er der en løkke, som aldrig slutter?</translation>
    </message>
    <message>
        <source>It used more than {memory} MB of memory.</source>
        <extracomment>sandbox/breach.py</extracomment>
        <translation>Den brugte mere end {memory} MB hukommelse.</translation>
    </message>
    <message>
        <source>It printed more than {output} kB and was stopped.</source>
        <extracomment>sandbox/breach.py</extracomment>
        <translation>Den udskrev mere end {output} kB og blev stoppet.</translation>
    </message>
    <message>
        <source>It ended the whole Python process (exit status {detail}).</source>
        <extracomment>sandbox/breach.py</extracomment>
        <translation>Den afsluttede hele Python-processen (afslutningskode {detail}).</translation>
    </message>
    <message>
        <source>It crashed Python ({detail}).</source>
        <extracomment>sandbox/breach.py</extracomment>
        <translation>Den fik Python til at gå ned ({detail}).</translation>
    </message>
    <message>
        <source>The disk that holds temporary files is full. Free some space and try again.</source>
        <extracomment>sandbox/child.py</extracomment>
        <translation>Disken med midlertidige filer er fuld. Frigør plads, og prøv igen.</translation>
    </message>
    <message>
        <source>It called input(), but nobody can type while it runs. Pass the value as an argument.</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation>Den kaldte input(), men ingen kan taste, mens den kører. Giv værdien som argument.</translation>
    </message>
    <message>
        <source>It tried to write outside its own folder: {target}</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation>Den prøvede at skrive uden for sin egen mappe: {target}</translation>
    </message>
    <message>
        <source>It tried to read a file that is closed to it: {target}</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation>Den prøvede at læse en fil, den ikke har adgang til: {target}</translation>
    </message>
    <message>
        <source>It tried to open a socket, and the network is closed to it.</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation>Den prøvede at åbne en socket, men har ikke adgang til netværket.</translation>
    </message>
    <message>
        <source>It tried to start another program, which is not allowed.</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation>Den prøvede at starte et andet program, hvilket ikke er tilladt.</translation>
    </message>
    <message>
        <source>It tried to use a part of the system that is closed to it: {target}</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation>Den prøvede at bruge en del af systemet, den ikke har adgang til: {target}</translation>
    </message>
    <message>
        <source>The sandbox could not start: {cause}</source>
        <extracomment>sandbox/pool.py</extracomment>
        <translation>Sandkassen kunne ikke starte: {cause}</translation>
    </message>
    <message>
        <source>It is longer than the limit of {limit} characters.</source>
        <extracomment>sql/compare.py</extracomment>
        <translation>Teksten er længere end grænsen på {limit} tegn.</translation>
    </message>
    <message>
        <source>IN and ANY: the same condition?</source>
        <extracomment>sql/demos.py</extracomment>
        <translation>IN og ANY: samme betingelse?</translation>
    </message>
    <message>
        <source>NOT IN and NOT EXISTS</source>
        <extracomment>sql/demos.py</extracomment>
        <translation>NOT IN og NOT EXISTS</translation>
    </message>
    <message>
        <source>Counting after a LEFT JOIN</source>
        <extracomment>sql/demos.py</extracomment>
        <translation>Optælling efter et LEFT JOIN</translation>
    </message>
    <message>
        <source>Who earns most?</source>
        <extracomment>sql/demos.py</extracomment>
        <translation>Hvem tjener mest?</translation>
    </message>
    <message>
        <source>It gave more than the limit of {limit} rows.</source>
        <extracomment>sql/engines.py</extracomment>
        <translation>Den gav mere end grænsen på {limit} rækker.</translation>
    </message>
    <message>
        <source>It gave no result in 1 s.</source>
        <extracomment>sql/engines.py</extracomment>
        <translation>Den gav intet resultat på 1 s.</translation>
    </message>
    <message>
        <source>This is unknown here, or cannot be run exactly as PostgreSQL would: {cause}</source>
        <extracomment>sql/postgres/supported.py</extracomment>
        <translation>Dette er ukendt her eller kan ikke køres præcis som i PostgreSQL: {cause}</translation>
    </message>
    <message>
        <source>{name} is a table, not a column. Name one of its columns.</source>
        <extracomment>sql/postgres/supported.py</extracomment>
        <translation>{name} er en tabel, ikke en kolonne. Angiv en af dens kolonner.</translation>
    </message>
    <message>
        <source>The column {column} has the type {type}, so it can only be selected or counted.</source>
        <extracomment>sql/postgres/supported.py</extracomment>
        <translation>Kolonnen {column} har typen {type}, så den kan kun vælges eller tælles.</translation>
    </message>
    <message>
        <source>The column {column} holds numbers, so PostgreSQL cannot compare it with {word}. Make it TEXT in the schema, or choose SQLite&apos;s dialect.</source>
        <extracomment>sql/postgres/supported.py</extracomment>
        <translation>Kolonnen {column} indeholder tal, så PostgreSQL kan ikke sammenligne den med {word}. Gør den til TEXT i skemaet, eller vælg SQLites dialekt.</translation>
    </message>
    <message>
        <source>Two schemas have a table called {table}. Rename one of them.</source>
        <extracomment>sql/reading/catalogue.py</extracomment>
        <translation>To skemaer har en tabel, der hedder {table}. Omdøb den ene.</translation>
    </message>
    <message>
        <source>Tables cannot be generated for “{sql}”.</source>
        <extracomment>sql/reading/catalogue.py</extracomment>
        <translation>Der kan ikke genereres tabeller til “{sql}”.</translation>
    </message>
    <message>
        <source>The schema has no table {table}. Its tables are: {tables}.</source>
        <extracomment>sql/reading/catalogue.py</extracomment>
        <translation>Skemaet har ingen tabel {table}. Tabellerne er: {tables}.</translation>
    </message>
    <message>
        <source>There is no CREATE TABLE statement.</source>
        <extracomment>exam/kinds/queries/plan.py</extracomment>
        <translation>Der er ingen CREATE TABLE-sætning.</translation>
    </message>
    <message>
        <source>A foreign key of {table} does not match a key of {parent}.</source>
        <extracomment>sql/reading/catalogue.py</extracomment>
        <translation>En fremmednøgle i {table} passer ikke til en nøgle i {parent}.</translation>
    </message>
    <message>
        <source>There are several statements. Keep one query.</source>
        <extracomment>sql/reading/queries.py</extracomment>
        <translation>Der er flere sætninger. Behold én forespørgsel.</translation>
    </message>
    <message>
        <source>It is empty. Write a SELECT query or a WHERE condition.</source>
        <extracomment>sql/reading/queries.py</extracomment>
        <translation>Den er tom. Skriv en SELECT-forespørgsel eller en WHERE-betingelse.</translation>
    </message>
    <message>
        <source>It is not clear which table the condition is about. Write a whole SELECT query.</source>
        <extracomment>sql/reading/queries.py</extracomment>
        <translation>Det er uklart, hvilken tabel betingelsen handler om. Skriv en hel SELECT-forespørgsel.</translation>
    </message>
    <message>
        <source>WITH hides the table {table}, which a view reads. Choose another name.</source>
        <extracomment>sql/reading/queries.py</extracomment>
        <translation>WITH skjuler tabellen {table}, som et view læser. Vælg et andet navn.</translation>
    </message>
    <message>
        <source>It cannot be inferred: {cause}</source>
        <extracomment>sql/changes/reading.py</extracomment>
        <translation>Det kan ikke udledes: {cause}</translation>
    </message>
    <message>
        <source>The SQL cannot be understood near “{word}”.</source>
        <extracomment>sql/reading/statements.py</extracomment>
        <translation>SQL-koden kan ikke forstås ved “{word}”.</translation>
    </message>
    <message>
        <source>Its brackets are nested more than {limit} deep.</source>
        <extracomment>sql/reading/statements.py</extracomment>
        <translation>Parenteserne er indlejret i mere end {limit} niveauer.</translation>
    </message>
    <message>
        <source>It chains more than {limit} operations.</source>
        <extracomment>sql/reading/statements.py</extracomment>
        <translation>Den kæder mere end {limit} operationer sammen.</translation>
    </message>
    <message>
        <source>A quotation mark or a comment is opened and never closed.</source>
        <extracomment>sql/reading/statements.py</extracomment>
        <translation>Et anførselstegn eller en kommentar åbnes, men lukkes aldrig.</translation>
    </message>
    <message>
        <source>The character {character} is not SQL. Type it again with a plain one.</source>
        <extracomment>sql/reading/statements.py</extracomment>
        <translation>Tegnet {character} er ikke SQL. Skriv et almindeligt tegn i stedet.</translation>
    </message>
    <message>
        <source>Table {table} has no column {column}.</source>
        <extracomment>sql/changes/reading.py</extracomment>
        <translation>Tabellen {table} har ingen kolonne {column}.</translation>
    </message>
    <message>
        <source>Query A</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Forespørgsel A</translation>
    </message>
    <message>
        <source>Query B</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Forespørgsel B</translation>
    </message>
    <message>
        <source>Schema</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Skema</translation>
    </message>
    <message>
        <source>The queries differ. {rows} rows are enough to show it.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Forespørgslerne er forskellige. {rows} rækker er nok til at vise det.</translation>
    </message>
    <message>
        <source>{name}: {cause}</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>{name}: {cause}</translation>
    </message>
    <message>
        <source>No difference in {trials} trials.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Ingen forskel i {trials} forsøg.</translation>
    </message>
    <message>
        <source>The queries give the same rows in a different order.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Forespørgslerne giver de samme rækker i forskellig rækkefølge.</translation>
    </message>
    <message>
        <source>The queries differ even with no rows at all.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Forespørgslerne er forskellige, selv helt uden rækker.</translation>
    </message>
    <message>
        <source>The queries differ. One row is enough to show it.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Forespørgslerne er forskellige. Én række er nok til at vise det.</translation>
    </message>
    <message>
        <source>That is evidence, not proof: other data could still tell them apart.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Det er et indicium, ikke et bevis: andre data kan stadig vise en forskel.</translation>
    </message>
    <message>
        <source>No difference in 1 trial.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Ingen forskel i 1 forsøg.</translation>
    </message>
    <message>
        <source>Neither query ever returned a row. Check that their conditions can be met.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Ingen af forespørgslerne gav nogensinde en række. Tjek, at deres betingelser kan opfyldes.</translation>
    </message>
    <message>
        <source>Only one query has ORDER BY, so the order of the rows was not compared.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Kun den ene forespørgsel har ORDER BY, så rækkefølgen blev ikke sammenlignet.</translation>
    </message>
    <message>
        <source>Some results depended on how the database breaks ties. They were not counted.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Nogle resultater afhang af, hvordan databasen ordner rækker, der står lige. De blev ikke talt med.</translation>
    </message>
    <message>
        <source>Trials that ended in an error were left out. {cause}</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Forsøg, der endte med en fejl, er udeladt. {cause}</translation>
    </message>
    <message>
        <source>The SQL is nested too deeply.</source>
        <extracomment>sql/worker.py</extracomment>
        <translation>SQL-koden er indlejret for dybt.</translation>
    </message>
    <message>
        <source>{path} is damaged, and has been left as it was. Put back a copy of it, or move it away to start afresh.</source>
        <extracomment>store/faults.py</extracomment>
        <translation>{path} er beskadiget og er ikke blevet rørt. Læg en kopi tilbage, eller flyt den væk for at begynde forfra.</translation>
    </message>
    <message>
        <source>{path} was written by a newer Collaudo, and has been left as it was. Update Collaudo to open it.</source>
        <extracomment>store/faults.py</extracomment>
        <translation>{path} er skrevet af en nyere Collaudo og er ikke blevet rørt. Opdater Collaudo for at åbne den.</translation>
    </message>
    <message>
        <source>{path} is locked by another program. Close that program and try again.</source>
        <extracomment>store/faults.py</extracomment>
        <translation>{path} er låst af et andet program. Luk det program, og prøv igen.</translation>
    </message>
    <message>
        <source>{path} cannot be saved: the disk is full or cannot be reached. Free some space and try again.</source>
        <extracomment>store/faults.py</extracomment>
        <translation>{path} kan ikke gemmes: disken er fuld eller kan ikke nås. Frigør plads, og prøv igen.</translation>
    </message>
    <message>
        <source>{path} cannot be opened for saving. Check that you may write in its folder.</source>
        <extracomment>store/faults.py</extracomment>
        <translation>{path} kan ikke åbnes til skrivning. Tjek, at du må skrive i mappen.</translation>
    </message>
    <message>
        <source>A name or a text that is not valid Unicode cannot be saved in {path}.</source>
        <extracomment>store/faults.py</extracomment>
        <translation>Et navn eller en tekst, der ikke er gyldig Unicode, kan ikke gemmes i {path}.</translation>
    </message>
    <message>
        <source>A profile needs a name of 1 to {limit} letters.</source>
        <extracomment>store/names.py</extracomment>
        <translation>En profil skal have et navn på 1 til {limit} bogstaver.</translation>
    </message>
    <message>
        <source>There is no profile called {name} in {folder}.</source>
        <extracomment>store/store.py</extracomment>
        <translation>Der er ingen profil, der hedder {name}, i {folder}.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. Start Collaudo from a desktop session, or log in with &apos;ssh -X&apos;. The commands need no display: see &apos;collaudo --help&apos;.</source>
        <extracomment>ui/display.py</extracomment>
        <translation>Der er ingen skærm at åbne vinduet på. Start Collaudo fra et skrivebord, eller log ind med &apos;ssh -X&apos;. Kommandoerne kræver ingen skærm: se &apos;collaudo --help&apos;.</translation>
    </message>
    <message>
        <source>The window needs a system library that is missing: {cause}{packages}The commands work without it: see &apos;collaudo --help&apos;.</source>
        <extracomment>ui/display.py</extracomment>
        <translation>Vinduet kræver et systembibliotek, som mangler: {cause}{packages}Kommandoerne virker uden: se &apos;collaudo --help&apos;.</translation>
    </message>
    <message>
        <source>The window&apos;s library, Qt, cannot be loaded: {cause}. Install Collaudo again.</source>
        <extracomment>ui/display.py</extracomment>
        <translation>Vinduets bibliotek, Qt, kan ikke indlæses: {cause}. Installér Collaudo igen.</translation>
    </message>
    <message>
        <source>Your latest work is not saved yet. {cause}</source>
        <extracomment>ui/drafts.py</extracomment>
        <translation>Dit seneste arbejde er ikke gemt endnu. {cause}</translation>
    </message>
    <message>
        <source>{file} has changes that are not saved.</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>{file} har ændringer, der ikke er gemt.</translation>
    </message>
    <message>
        <source>Replace your draft with the stub? What you have written is lost.</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Vil du erstatte din kladde med skabelonen? Det, du har skrevet, går tabt.</translation>
    </message>
    <message>
        <source>Your answer</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Din besvarelse</translation>
    </message>
    <message>
        <source>Open an answer…</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Åbn en besvarelse…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Gem som…</translation>
    </message>
    <message>
        <source>Start from the stub</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Start fra skabelonen</translation>
    </message>
    <message>
        <source>{file} has changes that were never saved. Bring them back?</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>{file} har ændringer, der aldrig blev gemt. Vil du have dem tilbage?</translation>
    </message>
    <message>
        <source>{file} was saved by another editor too. Which version counts?</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>{file} er også gemt af en anden editor. Hvilken udgave gælder?</translation>
    </message>
    <message>
        <source>It is run each time another editor saves it.</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Den køres, hver gang en anden editor gemmer den.</translation>
    </message>
    <message>
        <source>It is saved as you type.</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Den gemmes, mens du skriver.</translation>
    </message>
    <message>
        <source>Save the answer</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Gem besvarelsen</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Gem</translation>
    </message>
    <message>
        <source>Discard</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Kassér</translation>
    </message>
    <message>
        <source>Open an answer</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Åbn en besvarelse</translation>
    </message>
    <message>
        <source>Back to the draft</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Tilbage til kladden</translation>
    </message>
    <message>
        <source>Your draft</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Din kladde</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Hent dem tilbage</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Ikke nu</translation>
    </message>
    <message>
        <source>The one here</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Den her</translation>
    </message>
    <message>
        <source>The other editor&apos;s</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Den anden editors</translation>
    </message>
    <message>
        <source>Replace</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Erstat</translation>
    </message>
    <message>
        <source>{file} was saved by another editor too.</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>{file} er også gemt af en anden editor.</translation>
    </message>
    <message>
        <source>Each run adds a point here.</source>
        <extracomment>ui/exams/attempts.py</extracomment>
        <translation>Hver kørsel føjer et punkt til her.</translation>
    </message>
    <message>
        <source>Score at each attempt</source>
        <extracomment>ui/exams/attempts.py</extracomment>
        <translation>Point ved hvert forsøg</translation>
    </message>
    <message>
        <source>Attempts</source>
        <extracomment>ui/exams/attempts.py</extracomment>
        <translation>Forsøg</translation>
    </message>
    <message>
        <source>No attempts yet.</source>
        <extracomment>ui/exams/attempts.py</extracomment>
        <translation>Ingen forsøg endnu.</translation>
    </message>
    <message>
        <source>Double-click an attempt to read its report.</source>
        <extracomment>ui/exams/attempts.py</extracomment>
        <translation>Dobbeltklik på et forsøg for at læse rapporten.</translation>
    </message>
    <message>
        <source>When</source>
        <extracomment>ui/exams/attempts.py</extracomment>
        <translation>Hvornår</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>ui/exams/attempts.py</extracomment>
        <translation>Point</translation>
    </message>
    <message>
        <source>Line {line} of your answer</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>Linje {line} i din besvarelse</translation>
    </message>
    <message>
        <source>Counterexamples</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>Modeksempler</translation>
    </message>
    <message>
        <source>{name} passes every case.</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>{name} består alle tilfælde.</translation>
    </message>
    <message>
        <source>{name} is missing, or is still its stub.</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>{name} mangler eller er stadig kun skabelonen.</translation>
    </message>
    <message>
        <source>{name} does not have the type that the exam asks for.</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>{name} har ikke den type, opgaven beder om.</translation>
    </message>
    <message>
        <source>{name} fails {failed} of {total} cases.</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>{name} fejler i {failed} af {total} tilfælde.</translation>
    </message>
    <message>
        <source>Input</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>Input</translation>
    </message>
    <message>
        <source>Your result</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>Dit resultat</translation>
    </message>
    <message>
        <source>Expected</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>Forventet</translation>
    </message>
    <message>
        <source>Line {line}: {text}. This costs no marks.</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>Linje {line}: {text}. Det koster ingen point.</translation>
    </message>
    <message>
        <source>A mistake in the set, not in your answer: {text}</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>En fejl i sættet, ikke i din besvarelse: {text}</translation>
    </message>
    <message>
        <source>or</source>
        <extracomment>exam/watching.py</extracomment>
        <translation>eller</translation>
    </message>
    <message>
        <source>Generated cases</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Genererede tilfælde</translation>
    </message>
    <message>
        <source>The class&apos;s answers</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Holdets besvarelser</translation>
    </message>
    <message>
        <source>Where the marks go</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Hvor pointene gemmes</translation>
    </message>
    <message>
        <source>Semicolons in grades.csv</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Semikolon i grades.csv</translation>
    </message>
    <message>
        <source>Grade</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Bedøm</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Vis mappen</translation>
    </message>
    <message>
        <source>Marks</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Point</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Pointfordeling</translation>
    </message>
    <message>
        <source>How many students reach each share of the marks.</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Hvor mange studerende der når hver andel af pointene.</translation>
    </message>
    <message>
        <source>Most often failed</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Hyppigste fejl</translation>
    </message>
    <message>
        <source>The cases that most students fail.</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>De tilfælde, flest studerende fejler.</translation>
    </message>
    <message>
        <source>The student&apos;s report</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Den studerendes rapport</translation>
    </message>
    <message>
        <source>Spread of scores, in percent</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Pointfordeling i procent</translation>
    </message>
    <message>
        <source>{done} of {total} students</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>{done} af {total} studerende</translation>
    </message>
    <message>
        <source>Late</source>
        <extracomment>ui/exams/book/students.py</extracomment>
        <translation>For sent</translation>
    </message>
    <message>
        <source>Remark</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Bemærkning</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Fil</translation>
    </message>
    <message>
        <source>Students</source>
        <extracomment>ui/exams/book/alike.py</extracomment>
        <translation>Studerende</translation>
    </message>
    <message>
        <source>Function</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Preparing the cases…</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Forbereder tilfældene…</translation>
    </message>
    <message>
        <source>Students: {count}. Mean score: {mean}</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Studerende: {count}. Gennemsnit: {mean}</translation>
    </message>
    <message>
        <source>Grading is not finished. Stop it?</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Bedømmelsen er ikke færdig. Vil du stoppe den?</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Answers</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Besvarelser</translation>
    </message>
    <message>
        <source>Report</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Run</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Kør</translation>
    </message>
    <message>
        <source>Try the answer</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Afprøv besvarelsen</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Spring over</translation>
    </message>
    <message>
        <source>Details, report or progress</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Detaljer, rapport eller fremskridt</translation>
    </message>
    <message>
        <source>Score: {score} of {max}</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Point: {score} af {max}</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Ikke kørt endnu</translation>
    </message>
    <message>
        <source>The exam&apos;s time is up. Your answer is tried as it stands.</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Eksamenstiden er gået. Din besvarelse afprøves, som den er.</translation>
    </message>
    <message>
        <source>Give up the running case</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Opgiv det tilfælde, der kører</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Detaljer</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Fremskridt</translation>
    </message>
    <message>
        <source>Stuck in a loop? Skip gives up one case, and Stop ends the run.</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Fast i en løkke? Spring over opgiver ét tilfælde, og Stop afslutter kørslen.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Stoppet</translation>
    </message>
    <message>
        <source>Task {name}</source>
        <extracomment>ui/exams/paper.py</extracomment>
        <translation>Opgave {name}</translation>
    </message>
    <message>
        <source>Every case passes.</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Alle tilfælde består.</translation>
    </message>
    <message>
        <source>Exam set</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Eksamenssæt</translation>
    </message>
    <message>
        <source>Choose a set</source>
        <extracomment>ui/exams/tab.py</extracomment>
        <translation>Vælg et sæt</translation>
    </message>
    <message>
        <source>Practise</source>
        <extracomment>ui/exams/tab.py</extracomment>
        <translation>Øv dig</translation>
    </message>
    <message>
        <source>Grade a class</source>
        <extracomment>ui/exams/tab.py</extracomment>
        <translation>Bedøm et hold</translation>
    </message>
    <message>
        <source>Another set…</source>
        <extracomment>ui/exams/tab.py</extracomment>
        <translation>Et andet sæt…</translation>
    </message>
    <message>
        <source>A folder with test.dsl or test.sml</source>
        <extracomment>ui/exams/tab.py</extracomment>
        <translation>En mappe med test.dsl eller test.sml</translation>
    </message>
    <message>
        <source>Exam timer</source>
        <extracomment>ui/exams/timer.py</extracomment>
        <translation>Eksamensur</translation>
    </message>
    <message>
        <source>No timer</source>
        <extracomment>ui/exams/timer.py</extracomment>
        <translation>Intet ur</translation>
    </message>
    <message>
        <source>Time is up</source>
        <extracomment>ui/exams/timer.py</extracomment>
        <translation>Tiden er gået</translation>
    </message>
    <message>
        <source>{minutes} minutes</source>
        <extracomment>ui/exams/timer.py</extracomment>
        <translation>{minutes} minutter</translation>
    </message>
    <message>
        <source>Tasks and functions</source>
        <extracomment>ui/exams/tree.py</extracomment>
        <translation>Opgaver og funktioner</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>ui/exams/book/fields.py</extracomment>
        <translation>Point</translation>
    </message>
    <message>
        <source>✗ {passed} of {total} pass</source>
        <extracomment>ui/exams/tree.py</extracomment>
        <translation>✗ {passed} af {total} består</translation>
    </message>
    <message>
        <source>Running…</source>
        <extracomment>ui/exams/tree.py</extracomment>
        <translation>Kører…</translation>
    </message>
    <message>
        <source>✓ {passed} of {total} pass</source>
        <extracomment>ui/exams/tree.py</extracomment>
        <translation>✓ {passed} af {total} består</translation>
    </message>
    <message>
        <source>✗ Wrong type</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>✗ Forkert type</translation>
    </message>
    <message>
        <source>Not found</source>
        <extracomment>ui/exams/tree.py</extracomment>
        <translation>Ikke fundet</translation>
    </message>
    <message>
        <source>Not written</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>Ikke skrevet</translation>
    </message>
    <message>
        <source>Error log</source>
        <extracomment>ui/faults.py</extracomment>
        <translation>Fejllog</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>ui/faults.py</extracomment>
        <translation>Kopiér</translation>
    </message>
    <message>
        <source>Something went wrong, and your work could not be saved. Copy it to a safe place.</source>
        <extracomment>ui/faults.py</extracomment>
        <translation>Noget gik galt, og dit arbejde kunne ikke gemmes. Kopiér det til et sikkert sted.</translation>
    </message>
    <message>
        <source>Something went wrong. Your work is saved, and the details are under Help, Error log.</source>
        <extracomment>ui/faults.py</extracomment>
        <translation>Noget gik galt. Dit arbejde er gemt, og detaljerne står under Hjælp, Fejllog.</translation>
    </message>
    <message>
        <source>No error has been logged.</source>
        <extracomment>ui/faults.py</extracomment>
        <translation>Der er ikke logget nogen fejl.</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>ui/faults.py</extracomment>
        <translation>Luk</translation>
    </message>
    <message>
        <source>Collaudo keeps a copy of the file and of the files that it imports, and writes tests for it that become its robots. This takes about ten seconds.</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Collaudo gemmer en kopi af filen og af de filer, den importerer, og skriver tests, som bliver dens robotter. Det tager cirka ti sekunder.</translation>
    </message>
    <message>
        <source>Add a class</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Tilføj en klasse</translation>
    </message>
    <message>
        <source>Python file</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Python-fil</translation>
    </message>
    <message>
        <source>Let Collaudo judge</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Lad Collaudo vurdere</translation>
    </message>
    <message>
        <source>Add and build robots</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Tilføj og byg robotter</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Sværhed</translation>
    </message>
    <message>
        <source>Description</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Beskrivelse</translation>
    </message>
    <message>
        <source>Taken from its docstring</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Tages fra dens docstring</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Annuller</translation>
    </message>
    <message>
        <source>Building robots…</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Bygger robotter…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Erstat den</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Vælg et andet navn</translation>
    </message>
    <message>
        <source>Generate</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Generér</translation>
    </message>
    <message>
        <source>Coverage over time</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Dækning over tid</translation>
    </message>
    <message>
        <source>The module</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Modulet</translation>
    </message>
    <message>
        <source>Let Collaudo write tests</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Lad Collaudo skrive tests</translation>
    </message>
    <message>
        <source>Collaudo tries the functions of a Python file on many inputs, and keeps the best as tests.</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Collaudo prøver funktionerne i en Python-fil med mange input og beholder de bedste som tests.</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>What to test</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Udvalg</translation>
    </message>
    <message>
        <source>Coverage</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Dækning</translation>
    </message>
    <message>
        <source>The Generator cannot use this file now</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Generatoren kan ikke bruge denne fil nu</translation>
    </message>
    <message>
        <source>No tests yet</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Ingen tests endnu</translation>
    </message>
    <message>
        <source>Tick what to test, and press Generate.</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Markér, hvad der skal testes, og tryk på Generér.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Søger…</translation>
    </message>
    <message>
        <source>Stop keeps the tests found so far.</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Stop beholder de tests, der er fundet indtil nu.</translation>
    </message>
    <message>
        <source>No test could be written</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Der kunne ikke skrives nogen test</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Intet endnu</translation>
    </message>
    <message>
        <source>Open a Python file…</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Åbn en Python-fil…</translation>
    </message>
    <message>
        <source>Module</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Tick all that is public</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Markér alt, der er offentligt</translation>
    </message>
    <message>
        <source>Untick everything</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Fjern alle markeringer</translation>
    </message>
    <message>
        <source>Tick other functions, or search for longer.</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Markér andre funktioner, eller søg i længere tid.</translation>
    </message>
    <message>
        <source>Inputs tried: {count}</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Afprøvede input: {count}</translation>
    </message>
    <message>
        <source>Writing the tests…</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Skriver testene…</translation>
    </message>
    <message>
        <source>{path} already exists. Replace it with these tests?</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>{path} findes allerede. Vil du erstatte den med disse tests?</translation>
    </message>
    <message>
        <source>Generated tests</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Genererede tests</translation>
    </message>
    <message>
        <source>Tests: {count}</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Tests: {count}</translation>
    </message>
    <message>
        <source>The tests are on the clipboard.</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Testene ligger i udklipsholderen.</translation>
    </message>
    <message>
        <source>Possible bugs, and what was skipped</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Mulige fejl, og hvad der blev sprunget over</translation>
    </message>
    <message>
        <source>Copy all the tests</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Kopiér alle testene</translation>
    </message>
    <message>
        <source>Save as {path} (Ctrl+S)</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Gem som {path} (Ctrl+S)</translation>
    </message>
    <message>
        <source>Save the tests</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Gem testene</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Værd at se på</translation>
    </message>
    <message>
        <source>What</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Hvad</translation>
    </message>
    <message>
        <source>Why</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Hvorfor</translation>
    </message>
    <message>
        <source>Possible bug</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Mulig fejl</translation>
    </message>
    <message>
        <source>Skipped</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Sprunget over</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Gemt som {path}</translation>
    </message>
    <message>
        <source>Find</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation>Søg</translation>
    </message>
    <message>
        <source>Find next</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation>Find næste</translation>
    </message>
    <message>
        <source>Larger text</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation>Større tekst</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation>Mindre tekst</translation>
    </message>
    <message>
        <source>Normal size</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation>Normal størrelse</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Fortryd</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation>Gentag</translation>
    </message>
    <message>
        <source>Cut</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation>Klip</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation>Sæt ind</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>dækket</translation>
    </message>
    <message>
        <source>Everything on the line ran.</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Alt på linjen blev kørt.</translation>
    </message>
    <message>
        <source>partly</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>delvist</translation>
    </message>
    <message>
        <source>Only part of the line ran.</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Kun en del af linjen blev kørt.</translation>
    </message>
    <message>
        <source>missed</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>mangler</translation>
    </message>
    <message>
        <source>Nothing on the line ran.</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Intet på linjen blev kørt.</translation>
    </message>
    <message>
        <source>Line</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Linje</translation>
    </message>
    <message>
        <source>Code</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Kode</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Note</translation>
    </message>
    <message>
        <source>Coverage, line by line</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Dækning linje for linje</translation>
    </message>
    <message>
        <source>Nothing has been measured yet.</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Der er ikke målt noget endnu.</translation>
    </message>
    <message>
        <source>List</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Show what the colours say as a list</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Vis det, farverne siger, som en liste</translation>
    </message>
    <message>
        <source>Python files (*.py)</source>
        <extracomment>ui/kit/dialogs.py</extracomment>
        <translation>Python-filer (*.py)</translation>
    </message>
    <message>
        <source>OK</source>
        <extracomment>ui/kit/dialogs.py</extracomment>
        <translation>OK</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>ui/kit/dialogs.py</extracomment>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>ui/kit/dialogs.py</extracomment>
        <translation>Nej</translation>
    </message>
    <message>
        <source>Comment out or in</source>
        <extracomment>ui/kit/editor.py</extracomment>
        <translation>Kommentér ud eller ind</translation>
    </message>
    <message>
        <source>Complete the word</source>
        <extracomment>ui/kit/editor.py</extracomment>
        <translation>Fuldfør ordet</translation>
    </message>
    <message>
        <source>Choose one, or drop it here</source>
        <extracomment>ui/kit/files.py</extracomment>
        <translation>Vælg, eller træk hertil</translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>ui/kit/files.py</extracomment>
        <translation>Åbn…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <extracomment>ui/kit/files.py</extracomment>
        <translation>Mappe…</translation>
    </message>
    <message>
        <source>Replace with</source>
        <extracomment>ui/kit/find_bar.py</extracomment>
        <translation>Erstat med</translation>
    </message>
    <message>
        <source>Match capital letters</source>
        <extracomment>ui/kit/find_bar.py</extracomment>
        <translation>Forskel på store og små bogstaver</translation>
    </message>
    <message>
        <source>Replaced: {count}</source>
        <extracomment>ui/kit/find_bar.py</extracomment>
        <translation>Erstattet: {count}</translation>
    </message>
    <message>
        <source>Find previous</source>
        <extracomment>ui/kit/find_bar.py</extracomment>
        <translation>Find forrige</translation>
    </message>
    <message>
        <source>Replace all</source>
        <extracomment>ui/kit/find_bar.py</extracomment>
        <translation>Erstat alle</translation>
    </message>
    <message>
        <source>Python cannot read this line: {cause}</source>
        <extracomment>ui/kit/syntax.py</extracomment>
        <translation>Python kan ikke læse denne linje: {cause}</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <extracomment>ui/kit/task.py</extracomment>
        <translation>Stopper…</translation>
    </message>
    <message>
        <source>Time to search</source>
        <extracomment>ui/kit/task.py</extracomment>
        <translation>Søgetid</translation>
    </message>
    <message>
        <source>Tick what your students should get. They open the file, or drop it on their window. They have the classes and sets that come with Collaudo already.</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Markér det, dine studerende skal have. De åbner filen eller trækker den ind i vinduet. De har allerede de klasser og sæt, der følger med Collaudo.</translation>
    </message>
    <message>
        <source>Make a course file</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Lav en kursusfil</translation>
    </message>
    <message>
        <source>Title</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Titel</translation>
    </message>
    <message>
        <source>A later file with the same title replaces this one</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>En senere fil med samme titel erstatter denne</translation>
    </message>
    <message>
        <source>Your classes and robots</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Dine klasser og robotter</translation>
    </message>
    <message>
        <source>Your exam sets</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Dine eksamenssæt</translation>
    </message>
    <message>
        <source>Save…</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Gem…</translation>
    </message>
    <message>
        <source>You have added none yet. Add a class in the Play tab.</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Du har ikke tilføjet nogen endnu. Tilføj en klasse på fanen Spil.</translation>
    </message>
    <message>
        <source>The course file is saved as {path}</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Kursusfilen er gemt som {path}</translation>
    </message>
    <message>
        <source>{name} (only your robots)</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>{name} (kun dine robotter)</translation>
    </message>
    <message>
        <source>Save the course file</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Gem kursusfilen</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Tilføj en mappe…</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Gem alligevel</translation>
    </message>
    <message>
        <source>Ask your students for File, Export my profile, and put their files in one folder.</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Bed dine studerende vælge Filer, Eksportér min profil, og læg deres filer i én mappe.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Folder of exported profiles</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Mappe med eksporterede profiler</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Sejre</translation>
    </message>
    <message>
        <source>No wins to show.</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Ingen sejre at vise.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Gem som CSV…</translation>
    </message>
    <message>
        <source>Files left out: {count}.</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Udeladte filer: {count}.</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Robot</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Measured again</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Målt igen</translation>
    </message>
    <message>
        <source>Measuring the wins…</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Måler sejrene…</translation>
    </message>
    <message>
        <source>From {files}.</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Fra {files}.</translation>
    </message>
    <message>
        <source>Save the leaderboard</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Gem ranglisten</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Course files ({pattern})</source>
        <extracomment>ui/lab/file_filters.py</extracomment>
        <translation>Kursusfiler ({pattern})</translation>
    </message>
    <message>
        <source>Exported profiles ({pattern})</source>
        <extracomment>ui/lab/file_filters.py</extracomment>
        <translation>Eksporterede profiler ({pattern})</translation>
    </message>
    <message>
        <source>Which course is to be removed? Games played on its classes stay in the profiles.</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Hvilket kursus skal fjernes? Spil på dets klasser bliver i profilerne.</translation>
    </message>
    <message>
        <source>Export my profile…</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Eksportér min profil…</translation>
    </message>
    <message>
        <source>Import a profile…</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Importér en profil…</translation>
    </message>
    <message>
        <source>Open a course file…</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Åbn en kursusfil…</translation>
    </message>
    <message>
        <source>Remove a course…</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Fjern et kursus…</translation>
    </message>
    <message>
        <source>Make a course file…</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Lav en kursusfil…</translation>
    </message>
    <message>
        <source>Leaderboard…</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Rangliste…</translation>
    </message>
    <message>
        <source>The course {title} is removed.</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Kurset {title} er fjernet.</translation>
    </message>
    <message>
        <source>The course {title} is ready to use.</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Kurset {title} er klar til brug.</translation>
    </message>
    <message>
        <source>Keep them apart</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Hold dem adskilt</translation>
    </message>
    <message>
        <source>Both are mine: merge</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Begge er mine: flet dem</translation>
    </message>
    <message>
        <source>No course file has been opened on this PC.</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Der er ikke åbnet nogen kursusfil på denne pc.</translation>
    </message>
    <message>
        <source>Export my profile</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Eksportér min profil</translation>
    </message>
    <message>
        <source>Update the course {title}?</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Vil du opdatere kurset {title}?</translation>
    </message>
    <message>
        <source>Update</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Opdater</translation>
    </message>
    <message>
        <source>Add the course {title}?</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Vil du tilføje kurset {title}?</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Tilføj</translation>
    </message>
    <message>
        <source>Import a profile</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Importér en profil</translation>
    </message>
    <message>
        <source>Open a course file</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Åbn en kursusfil</translation>
    </message>
    <message>
        <source>Your profile is saved as {path}</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Din profil er gemt som {path}</translation>
    </message>
    <message>
        <source>Is it yours too?</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Er den også din?</translation>
    </message>
    <message>
        <source>Collaudo&apos;s manual</source>
        <extracomment>ui/manual.py</extracomment>
        <translation>Vejledning til Collaudo</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <extracomment>ui/manual.py</extracomment>
        <translation>Søg i vejledningen</translation>
    </message>
    <message>
        <source>Contents</source>
        <extracomment>ui/manual.py</extracomment>
        <translation>Indhold</translation>
    </message>
    <message>
        <source>Manual</source>
        <extracomment>ui/manual.py</extracomment>
        <translation>Vejledning</translation>
    </message>
    <message>
        <source>Collaudo {version}
Learn to test Python code and practise for programming exams.

Free software under the MIT licence. It uses Qt and PySide under the LGPL, version 3.

Your work is kept in {folder}.</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Collaudo {version}
Lær at teste Python-kode, og øv dig til eksamen i programmering.

Fri software under MIT-licensen. Programmet bruger Qt og PySide under LGPL, version 3.

Dit arbejde gemmes i {folder}.</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Menu</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>&amp;Filer</translation>
    </message>
    <message>
        <source>Recent files</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Seneste filer</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Afslut</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>&amp;Indstillinger</translation>
    </message>
    <message>
        <source>As the system</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Som systemet</translation>
    </message>
    <message>
        <source>Theme</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Sprog</translation>
    </message>
    <message>
        <source>A lost match costs 1 XP</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>En tabt kamp koster 1 XP</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>&amp;Hjælp</translation>
    </message>
    <message>
        <source>About Collaudo</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Om Collaudo</translation>
    </message>
    <message>
        <source>The language changes when you next open Collaudo.</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Sproget skifter, næste gang du åbner Collaudo.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Åbn en fil</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Lyst</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Mørkt</translation>
    </message>
    <message>
        <source>Lines to reach</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Manglende linjer</translation>
    </message>
    <message>
        <source>After GIOCA, the red and yellow lines are listed here.</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Efter GIOCA vises de røde og gule linjer her.</translation>
    </message>
    <message>
        <source>Each row is something that none of your passing tests did.</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Hver række er noget, ingen af dine beståede tests gjorde.</translation>
    </message>
    <message>
        <source>Lines to reach: {count}</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Manglende linjer: {count}</translation>
    </message>
    <message>
        <source>The mutants could not be judged. {cause}</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Mutanterne kunne ikke vurderes. {cause}</translation>
    </message>
    <message>
        <source>What is missing</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Hvad mangler</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Ændring</translation>
    </message>
    <message>
        <source>Choose another game</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Vælg et andet spil</translation>
    </message>
    <message>
        <source>Save the tests as a file…</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Gem testene som fil…</translation>
    </message>
    <message>
        <source>Your coverage over time</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Din dækning over tid</translation>
    </message>
    <message>
        <source>What the robot reached and you did not</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Det, kun robotten nåede</translation>
    </message>
    <message>
        <source>What is left to reach</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Det, der mangler at blive nået</translation>
    </message>
    <message>
        <source>Nothing!</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Intet!</translation>
    </message>
    <message>
        <source>What to try next</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Prøv dette næste gang</translation>
    </message>
    <message>
        <source>Your tests</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Dine tests</translation>
    </message>
    <message>
        <source>You did not press GIOCA.</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Du trykkede ikke på GIOCA.</translation>
    </message>
    <message>
        <source>you</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>dig</translation>
    </message>
    <message>
        <source>In your tests</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>I dine tests</translation>
    </message>
    <message>
        <source>The robot&apos;s tests</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Robottens tests</translation>
    </message>
    <message>
        <source>the robot</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>robotten</translation>
    </message>
    <message>
        <source>It decides the match and the first badge.</source>
        <extracomment>ui/play/race.py</extracomment>
        <translation>Det afgør kampen og det første mærke.</translation>
    </message>
    <message>
        <source>It decides the second badge.</source>
        <extracomment>ui/play/race.py</extracomment>
        <translation>Det afgør det andet mærke.</translation>
    </message>
    <message>
        <source>Type it for me</source>
        <extracomment>ui/play/guide.py</extracomment>
        <translation>Skriv det for mig</translation>
    </message>
    <message>
        <source>Step {step} of {all}: {title}</source>
        <extracomment>ui/play/guide.py</extracomment>
        <translation>Trin {step} af {all}: {title}</translation>
    </message>
    <message>
        <source>You did it!</source>
        <extracomment>ui/play/guide.py</extracomment>
        <translation>Du klarede det!</translation>
    </message>
    <message>
        <source>Time left</source>
        <extracomment>ui/play/header.py</extracomment>
        <translation>Tid tilbage</translation>
    </message>
    <message>
        <source>Run your tests, measure them and earn badges</source>
        <extracomment>ui/play/header.py</extracomment>
        <translation>Kør dine tests, mål dem og optjen mærker</translation>
    </message>
    <message>
        <source>run</source>
        <extracomment>ui/play/header.py</extracomment>
        <translation>kør</translation>
    </message>
    <message>
        <source>finish</source>
        <extracomment>ui/play/header.py</extracomment>
        <translation>afslut</translation>
    </message>
    <message>
        <source>End the match, and take the point if you have matched the robot</source>
        <extracomment>ui/play/header.py</extracomment>
        <translation>Afslut kampen, og få pointet, hvis du har indhentet robotten</translation>
    </message>
    <message>
        <source>Finish, and see how it went</source>
        <extracomment>ui/play/header.py</extracomment>
        <translation>Afslut, og se, hvordan det gik</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>ui/play/hint_ladder.py</extracomment>
        <translation>Tips</translation>
    </message>
    <message>
        <source>What has to hold</source>
        <extracomment>ui/play/hint_ladder.py</extracomment>
        <translation>Hvad skal gælde</translation>
    </message>
    <message>
        <source>A call that gets there</source>
        <extracomment>ui/play/hint_ladder.py</extracomment>
        <translation>Et kald, der når derhen</translation>
    </message>
    <message>
        <source>Hint 1: what is missing</source>
        <extracomment>ui/play/hint_ladder.py</extracomment>
        <translation>Tip 1: hvad mangler</translation>
    </message>
    <message>
        <source>Hint 2: what has to hold</source>
        <extracomment>ui/play/hint_ladder.py</extracomment>
        <translation>Tip 2: hvad skal gælde</translation>
    </message>
    <message>
        <source>Add it to my tests</source>
        <extracomment>ui/play/hint_ladder.py</extracomment>
        <translation>Føj det til mine tests</translation>
    </message>
    <message>
        <source>Give me the next hint</source>
        <extracomment>ui/play/hints.py</extracomment>
        <translation>Giv mig det næste tip</translation>
    </message>
    <message>
        <source>Hint 3: a call that gets there</source>
        <extracomment>ui/play/hint_ladder.py</extracomment>
        <translation>Tip 3: et kald, der når derhen</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>ui/play/hints.py</extracomment>
        <translation>Tip</translation>
    </message>
    <message>
        <source>The generator found no call that gets there. There may be none.</source>
        <extracomment>ui/play/hint_ladder.py</extracomment>
        <translation>Generatoren fandt intet kald, der når derhen. Måske findes der ikke noget.</translation>
    </message>
    <message>
        <source>A bug is hiding in {function} (bugs at large: {left})</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>En fejl gemmer sig i {function} (fejl på fri fod: {left})</translation>
    </message>
    <message>
        <source>Next bug</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Næste fejl</translation>
    </message>
    <message>
        <source>Stuck? The first hint tells you the line.</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Sidder du fast? Det første tip giver dig linjen.</translation>
    </message>
    <message>
        <source>Hiding a bug…</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Skjuler en fejl…</translation>
    </message>
    <message>
        <source>It will be one that your tests do not catch yet.</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Det bliver en, som dine tests ikke fanger endnu.</translation>
    </message>
    <message>
        <source>Skip this bug</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Spring fejlen over</translation>
    </message>
    <message>
        <source>The code on the right is correct: the bug is in a hidden copy. Test that function, and press GIOCA.</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Koden til højre er korrekt: fejlen er i en skjult kopi. Test den funktion, og tryk på GIOCA.</translation>
    </message>
    <message>
        <source>Caught! That makes {count}.</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Fanget! Nu er du oppe på {count}.</translation>
    </message>
    <message>
        <source>`{test}` fails on the bug, on line {line}: `{change}`</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>`{test}` fanger fejlen på linje {line}: `{change}`</translation>
    </message>
    <message>
        <source>The hunt cannot go on</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Jagten kan ikke fortsætte</translation>
    </message>
    <message>
        <source>The bug</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Fejlen</translation>
    </message>
    <message>
        <source>Nowhere left to hide!</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Ikke flere gemmesteder!</translation>
    </message>
    <message>
        <source>Your tests catch every bug that this class can offer. Press TERMINA.</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Dine tests fanger alle de fejl, denne klasse kan byde på. Tryk på TERMINA.</translation>
    </message>
    <message>
        <source>It got away: your tests pass on the bug too. Try other values, or check more of what happens.</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Den slap væk: dine tests består også med fejlen. Prøv andre værdier, eller tjek mere af det, der sker.</translation>
    </message>
    <message>
        <source>It got away. Only a test that passes on the correct code can catch it: see Results.</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Den slap væk. Kun en test, der består på den korrekte kode, kan fange den: se Resultater.</translation>
    </message>
    <message>
        <source>the bug: {change}</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>fejlen: {change}</translation>
    </message>
    <message>
        <source>Remove the class {name} and its robots? Games played on it stay in the profiles.</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Vil du fjerne klassen {name} og dens robotter? Spil på den bliver i profilerne.</translation>
    </message>
    <message>
        <source>Classes</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Klasser</translation>
    </message>
    <message>
        <source>Add a class…</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Tilføj en klasse…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Fjern…</translation>
    </message>
    <message>
        <source>Train on a file of your own…</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Træn på din egen fil…</translation>
    </message>
    <message>
        <source>You can also drop a Python file on this window.</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Du kan også trække en Python-fil ind i dette vindue.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Tidsgrænse</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Source of the class</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Klassens kildekode</translation>
    </message>
    <message>
        <source>Bugs caught</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Fejl fanget</translation>
    </message>
    <message>
        <source>Rungs climbed: {count} of {all}</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Trin klaret: {count} af {all}</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Fjern</translation>
    </message>
    <message>
        <source>{count} min</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>{count} min.</translation>
    </message>
    <message>
        <source>Rung</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Trin</translation>
    </message>
    <message>
        <source>Choose a Python file to test</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Vælg en Python-fil at teste</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>ui/profile/player.py</extracomment>
        <translation>Spiller</translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>låst</translation>
    </message>
    <message>
        <source>climbed</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>klaret</translation>
    </message>
    <message>
        <source>next</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>næste</translation>
    </message>
    <message>
        <source>You have matched the robot. Only TERMINA gives you the point.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Du har indhentet robotten. Kun TERMINA giver dig pointet.</translation>
    </message>
    <message>
        <source>You have not matched the robot yet. Ending the match now costs you 1 XP.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Du har ikke indhentet robotten endnu. Det koster dig 1 XP at afslutte kampen nu.</translation>
    </message>
    <message>
        <source>You have not matched the robot yet, so ending the match now earns nothing.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Du har ikke indhentet robotten endnu, så du får intet ved at afslutte kampen nu.</translation>
    </message>
    <message>
        <source>Close without the point</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Luk uden pointet</translation>
    </message>
    <message>
        <source>New badge: {name}! {meaning}</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Nyt mærke: {name}! {meaning}</translation>
    </message>
    <message>
        <source>End the match</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Afslut kampen</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Spil videre</translation>
    </message>
    <message>
        <source>One minute left. A GIOCA pressed before the end still counts.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Ét minut tilbage. Et tryk på GIOCA, inden tiden er gået, tæller stadig.</translation>
    </message>
    <message>
        <source>{cause}

The match is still open: press TERMINA again.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>{cause}

Kampen er stadig åben: tryk på TERMINA igen.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Luk alligevel</translation>
    </message>
    <message>
        <source>passed</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>bestået</translation>
    </message>
    <message>
        <source>failed</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>fejlet</translation>
    </message>
    <message>
        <source>error</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>fejl</translation>
    </message>
    <message>
        <source>too slow</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>for langsom</translation>
    </message>
    <message>
        <source>Results</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>Resultater</translation>
    </message>
    <message>
        <source>Write a test, then press GIOCA (F5) to run it.</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>Skriv en test, og tryk så på GIOCA (F5) for at køre den.</translation>
    </message>
    <message>
        <source>About the selected test</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>Om den valgte test</translation>
    </message>
    <message>
        <source>When a test fails, this pane tells you why.</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>Når en test fejler, kan du læse hvorfor her.</translation>
    </message>
    <message>
        <source>It passed. Lines that it runs: {count}.</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>Den bestod. Linjer, som den kører: {count}.</translation>
    </message>
    <message>
        <source>Test</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>Test</translation>
    </message>
    <message>
        <source>What the file printed as it loaded</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>Det, filen udskrev under indlæsningen</translation>
    </message>
    <message>
        <source>Select a test to see the lines that it runs, or click a line of the class to see the tests that reach it.</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>Vælg en test for at se de linjer, den kører, eller klik på en linje i klassen for at se de tests, der når den.</translation>
    </message>
    <message>
        <source>Line {line}: {note}</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Linje {line}: {note}</translation>
    </message>
    <message>
        <source>No test was found. A test is a function whose name starts with `test_`.</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>Der blev ikke fundet nogen test. En test er en funktion, hvis navn begynder med `test_`.</translation>
    </message>
    <message>
        <source>What it printed</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>Det, den udskrev</translation>
    </message>
    <message>
        <source>This class has no robots.</source>
        <extracomment>ui/play/robots.py</extracomment>
        <translation>Denne klasse har ingen robotter.</translation>
    </message>
    <message>
        <source>Covers</source>
        <extracomment>ui/play/robots.py</extracomment>
        <translation>Dækker</translation>
    </message>
    <message>
        <source>Not beaten yet</source>
        <extracomment>ui/play/robots.py</extracomment>
        <translation>Ikke slået endnu</translation>
    </message>
    <message>
        <source>Results and coaching</source>
        <extracomment>ui/play/screen.py</extracomment>
        <translation>Resultater og gode råd</translation>
    </message>
    <message>
        <source>Metrics</source>
        <extracomment>ui/play/race.py</extracomment>
        <translation>Målinger</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>ui/play/race.py</extracomment>
        <translation>Dig</translation>
    </message>
    <message>
        <source>Results: no test could run</source>
        <extracomment>ui/play/screen.py</extracomment>
        <translation>Resultater: ingen test kunne køre</translation>
    </message>
    <message>
        <source>Finish this game first, with TERMINA.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Afslut først dette spil med TERMINA.</translation>
    </message>
    <message>
        <source>Your game was cut short. Here it is, as you left it.</source>
        <extracomment>ui/play/tab.py</extracomment>
        <translation>Dit spil blev afbrudt. Her er det, som du forlod det.</translation>
    </message>
    <message>
        <source>Opening the game…</source>
        <extracomment>ui/play/tab.py</extracomment>
        <translation>Åbner spillet…</translation>
    </message>
    <message>
        <source>Achievements</source>
        <extracomment>ui/profile/achievements.py</extracomment>
        <translation>Bedrifter</translation>
    </message>
    <message>
        <source>Earned</source>
        <extracomment>ui/profile/achievements.py</extracomment>
        <translation>Opnået</translation>
    </message>
    <message>
        <source>Find a class or a robot</source>
        <extracomment>ui/profile/games.py</extracomment>
        <translation>Find en klasse eller robot</translation>
    </message>
    <message>
        <source>Against</source>
        <extracomment>ui/profile/games.py</extracomment>
        <translation>Mod</translation>
    </message>
    <message>
        <source>XP</source>
        <extracomment>ui/profile/games.py</extracomment>
        <translation>XP</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>ui/profile/games.py</extracomment>
        <translation>Historik</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, with your tests.</source>
        <extracomment>ui/profile/games.py</extracomment>
        <translation>Alle dine spil gemmes her sammen med dine tests.</translation>
    </message>
    <message>
        <source>As at the best GIOCA</source>
        <extracomment>ui/profile/games.py</extracomment>
        <translation>Som ved det bedste GIOCA</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <extracomment>ui/profile/games.py</extracomment>
        <translation>Gem som fil…</translation>
    </message>
    <message>
        <source>Reopen in Training</source>
        <extracomment>ui/profile/games.py</extracomment>
        <translation>Åbn igen i Træning</translation>
    </message>
    <message>
        <source>Your saved games cannot be opened</source>
        <extracomment>ui/profile/history_tab.py</extracomment>
        <translation>Dine gemte spil kan ikke åbnes</translation>
    </message>
    <message>
        <source>This draft was changed elsewhere too. The other version is kept in {path}.</source>
        <extracomment>ui/profile/news.py</extracomment>
        <translation>Denne kladde er også ændret et andet sted. Den anden udgave er gemt i {path}.</translation>
    </message>
    <message>
        <source>Achievement earned: {titles}</source>
        <extracomment>ui/profile/news.py</extracomment>
        <translation>Bedrift opnået: {titles}</translation>
    </message>
    <message>
        <source>Level up! {level}</source>
        <extracomment>ui/profile/news.py</extracomment>
        <translation>Du er rykket op! {level}</translation>
    </message>
    <message>
        <source>Choose your profile, or type a name to make a new one.</source>
        <extracomment>ui/profile/player.py</extracomment>
        <translation>Vælg din profil, eller skriv et navn for at oprette en ny.</translation>
    </message>
    <message>
        <source>This computer is mine alone: do not ask again</source>
        <extracomment>ui/profile/player.py</extracomment>
        <translation>Denne computer er kun min: spørg ikke igen</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>ui/profile/goal_banner.py</extracomment>
        <translation>Fortsæt</translation>
    </message>
    <message>
        <source>Your points, tests and exam answers are saved under this name.</source>
        <extracomment>ui/profile/player.py</extracomment>
        <translation>Dine point, test og eksamensbesvarelser gemmes under dette navn.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <extracomment>ui/profile/player.py</extracomment>
        <translation>Hvem spiller?</translation>
    </message>
    <message>
        <source>Save your tests</source>
        <extracomment>ui/profile/saving.py</extracomment>
        <translation>Gem dine tests</translation>
    </message>
    <message>
        <source>Saved as {path}.</source>
        <extracomment>ui/profile/saving.py</extracomment>
        <translation>Gemt som {path}.</translation>
    </message>
    <message>
        <source>Play a game to see your progress here.</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation>Spil et spil for at se dine fremskridt her.</translation>
    </message>
    <message>
        <source>Profile</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation>Profil</translation>
    </message>
    <message>
        <source>{xp} XP · next level at {next} XP</source>
        <extracomment>ui/profile/meter.py</extracomment>
        <translation>{xp} XP · næste niveau ved {next} XP</translation>
    </message>
    <message>
        <source>XP, match by match</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation>XP kamp for kamp</translation>
    </message>
    <message>
        <source>Instructions covered in your latest games</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation>Dækkede instruktioner i seneste spil</translation>
    </message>
    <message>
        <source>Weak mutation in your latest games</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation>Svag mutation i seneste spil</translation>
    </message>
    <message>
        <source>Win a match to earn your first point.</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation>Vind en kamp for at få dit første point.</translation>
    </message>
    <message>
        <source>Reference: the function that is right</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>Reference: den rigtige funktion</translation>
    </message>
    <message>
        <source>Candidate: the function to check</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>Kandidat: funktionen, der skal tjekkes</translation>
    </message>
    <message>
        <source>Demo</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>Demo</translation>
    </message>
    <message>
        <source>Compare</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>Sammenlign</translation>
    </message>
    <message>
        <source>Look for an input that differs</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>Led efter et input, der giver en forskel</translation>
    </message>
    <message>
        <source>The difference, as code</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>Forskellen som kode</translation>
    </message>
    <message>
        <source>Looking for a difference…</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>Leder efter en forskel…</translation>
    </message>
    <message>
        <source>The laws that you wrote will be replaced. Use Save as… first to keep them.</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>De love, du har skrevet, bliver erstattet. Brug først Gem som… for at beholde dem.</translation>
    </message>
    <message>
        <source>Demos</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Demoer</translation>
    </message>
    <message>
        <source>Propose laws</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Foreslå love</translation>
    </message>
    <message>
        <source>Try to break the laws in the editor</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Prøv at bryde lovene i editoren</translation>
    </message>
    <message>
        <source>Load…</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Indlæs…</translation>
    </message>
    <message>
        <source>Laws</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Love</translation>
    </message>
    <message>
        <source>Trying to break the laws…</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Prøver at bryde lovene…</translation>
    </message>
    <message>
        <source>Look for laws that the module obeys</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Led efter love, som modulet overholder</translation>
    </message>
    <message>
        <source>Watch a demo</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Se en demo</translation>
    </message>
    <message>
        <source>Press Propose laws, or write a law of your own and press Run.</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Tryk på Foreslå love, eller skriv din egen lov, og tryk på Kør.</translation>
    </message>
    <message>
        <source>Looking for laws…</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Leder efter love…</translation>
    </message>
    <message>
        <source>Load laws</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Indlæs love</translation>
    </message>
    <message>
        <source>Save laws</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Gem love</translation>
    </message>
    <message>
        <source>A law is a rule that must be true for every input.</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>En lov er en regel, der skal gælde for alle input.</translation>
    </message>
    <message>
        <source>Shrinking</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Reduktion</translation>
    </message>
    <message>
        <source>Sample of the examples</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Udvalg af eksemplerne</translation>
    </message>
    <message>
        <source>No example was tried.</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Der blev ikke prøvet noget eksempel.</translation>
    </message>
    <message>
        <source>Examples</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Eksempler</translation>
    </message>
    <message>
        <source>Open a module or a demo to begin.</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Åbn et modul eller en demo for at begynde.</translation>
    </message>
    <message>
        <source>First</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Første</translation>
    </message>
    <message>
        <source>Smallest</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Mindste</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Trin</translation>
    </message>
    <message>
        <source>Input that fails</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Input, der fejler</translation>
    </message>
    <message>
        <source>Law</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Lov</translation>
    </message>
    <message>
        <source>Schema (leave empty to infer it)</source>
        <extracomment>ui/properties/sql_page.py</extracomment>
        <translation>Skema (udledes, hvis det er tomt)</translation>
    </message>
    <message>
        <source>Dialect</source>
        <extracomment>ui/properties/sql_page.py</extracomment>
        <translation>Dialekt</translation>
    </message>
    <message>
        <source>Look for data on which they differ</source>
        <extracomment>ui/properties/sql_page.py</extracomment>
        <translation>Led efter data, hvor de er forskellige</translation>
    </message>
    <message>
        <source>Both queries run on many made-up tables.</source>
        <extracomment>ui/properties/sql_page.py</extracomment>
        <translation>Begge forespørgsler køres på mange opdigtede tabeller.</translation>
    </message>
    <message>
        <source>The queries could not be compared</source>
        <extracomment>ui/properties/sql_page.py</extracomment>
        <translation>Forespørgslerne kunne ikke sammenlignes</translation>
    </message>
    <message>
        <source>{trials} trials</source>
        <extracomment>ui/properties/sql_page.py</extracomment>
        <translation>{trials} forsøg</translation>
    </message>
    <message>
        <source>This replaces SQL that you have written.</source>
        <extracomment>ui/properties/sql_page.py</extracomment>
        <translation>Dette erstatter SQL, som du har skrevet.</translation>
    </message>
    <message>
        <source>Write two queries, or just two WHERE conditions, and press Compare (F5).</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Skriv to forespørgsler eller blot to WHERE-betingelser, og tryk på Sammenlign (F5).</translation>
    </message>
    <message>
        <source>The rows marked {mark} are the difference.</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Rækkerne markeret med {mark} er forskellen.</translation>
    </message>
    <message>
        <source>No rows</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Ingen rækker</translation>
    </message>
    <message>
        <source>Script</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Script</translation>
    </message>
    <message>
        <source>Copy script</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Kopiér script</translation>
    </message>
    <message>
        <source>Edit the inferred schema</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Rediger det udledte skema</translation>
    </message>
    <message>
        <source>Tables</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Tabeller</translation>
    </message>
    <message>
        <source>Do they give the same result on any data?</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Giver de samme resultat på alle data?</translation>
    </message>
    <message>
        <source>Add keys or NOT NULL, or change a type</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Tilføj nøgler eller NOT NULL, eller skift en type</translation>
    </message>
    <message>
        <source>Data and results</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Data og resultater</translation>
    </message>
    <message>
        <source>What was compared</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Det, der blev sammenlignet</translation>
    </message>
    <message>
        <source>Table {name}</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Tabel {name}</translation>
    </message>
    <message>
        <source>Result of A</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Resultat af A</translation>
    </message>
    <message>
        <source>Result of B</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Resultat af B</translation>
    </message>
    <message>
        <source>Two functions</source>
        <extracomment>ui/properties/tab.py</extracomment>
        <translation>To funktioner</translation>
    </message>
    <message>
        <source>Two SQL queries</source>
        <extracomment>ui/properties/tab.py</extracomment>
        <translation>To SQL-forespørgsler</translation>
    </message>
    <message>
        <source>Sections</source>
        <extracomment>ui/tab.py</extracomment>
        <translation>Sektioner</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Spil</translation>
    </message>
    <message>
        <source>Exams</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Eksamen</translation>
    </message>
    <message>
        <source>Generator</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Generator</translation>
    </message>
    <message>
        <source>Properties</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Egenskaber</translation>
    </message>
    <message>
        <source>Your work could not be saved. {cause}</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Dit arbejde kunne ikke gemmes. {cause}</translation>
    </message>
    <message>
        <source>{path} is no longer there.</source>
        <extracomment>ui/window.py</extracomment>
        <translation>{path} findes ikke længere.</translation>
    </message>
    <message>
        <source>The profile in use</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Den aktive profil</translation>
    </message>
    <message>
        <source>Collaudo has no use for {name}.</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Collaudo kan ikke bruge {name}.</translation>
    </message>
    <message>
        <source>Balanced tree</source>
        <extracomment>class.toml</extracomment>
        <translation>Balanceret træ</translation>
    </message>
    <message>
        <source>An AVL tree with four kinds of rotation and three kinds of removal. Draw it before you test it.</source>
        <extracomment>class.toml</extracomment>
        <translation>Et AVL-træ med fire slags rotation og tre slags sletning. Tegn det, før du tester det.</translation>
    </message>
    <message>
        <source>Bank account</source>
        <extracomment>class.toml</extracomment>
        <translation>Bankkonto</translation>
    </message>
    <message>
        <source>Deposits, withdrawals, an overdraft and a fee. The bugs that cost money live on the boundaries.</source>
        <extracomment>class.toml</extracomment>
        <translation>Indbetalinger, hævninger, et overtræk og et gebyr. De fejl, der koster penge, bor på grænserne.</translation>
    </message>
    <message>
        <source>Bowling</source>
        <extracomment>class.toml</extracomment>
        <translation>Bowling</translation>
    </message>
    <message>
        <source>Strikes and spares borrow from later rolls, and the last frame has rules of its own.</source>
        <extracomment>class.toml</extracomment>
        <translation>Strikes og spares låner fra senere kast, og den sidste runde har sine egne regler.</translation>
    </message>
    <message>
        <source>Calculator</source>
        <extracomment>class.toml</extracomment>
        <translation>Lommeregner</translation>
    </message>
    <message>
        <source>A tokenizer and a recursive-descent parser, with precedence, variables and an error for every slip.</source>
        <extracomment>class.toml</extracomment>
        <translation>En tokenizer og en rekursiv parser med præcedens, variabler og en fejlbesked til hver smutter.</translation>
    </message>
    <message>
        <source>Car park</source>
        <extracomment>class.toml</extracomment>
        <translation>Parkeringsplads</translation>
    </message>
    <message>
        <source>Cars come and go, and the fee depends on the minute. Off-by-one errors park here for free.</source>
        <extracomment>class.toml</extracomment>
        <translation>Biler kommer og går, og prisen afhænger af minuttet. Off-by-one-fejl parkerer gratis her.</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <extracomment>class.toml</extracomment>
        <translation>Fire på stribe</translation>
    </message>
    <message>
        <source>Drop discs until a line forms across, upwards or on a slant. Can you arrange a draw?</source>
        <extracomment>class.toml</extracomment>
        <translation>Slip brikker, til der er en række på tværs, på højkant eller på skrå. Kan du få det til at ende uafgjort?</translation>
    </message>
    <message>
        <source>Lift</source>
        <extracomment>class.toml</extracomment>
        <translation>Elevator</translation>
    </message>
    <message>
        <source>A state machine with doors, a weight limit and a fire alarm. It finishes one direction before it turns.</source>
        <extracomment>class.toml</extracomment>
        <translation>En tilstandsmaskine med døre, vægtgrænse og brandalarm. Den gør én retning færdig, før den vender.</translation>
    </message>
    <message>
        <source>Forgetful cache</source>
        <extracomment>class.toml</extracomment>
        <translation>Glemsom cache</translation>
    </message>
    <message>
        <source>It keeps what was used last and forgets what has grown old. Order and time both matter.</source>
        <extracomment>class.toml</extracomment>
        <translation>Den beholder det senest brugte og glemmer det, der er blevet gammelt. Både rækkefølge og tid betyder noget.</translation>
    </message>
    <message>
        <source>Metro map</source>
        <extracomment>class.toml</extracomment>
        <translation>Metrokort</translation>
    </message>
    <message>
        <source>The quickest route through a network where changing lines takes time and stations close.</source>
        <extracomment>class.toml</extracomment>
        <translation>Den hurtigste rute gennem et net, hvor det tager tid at skifte linje, og stationer lukker.</translation>
    </message>
    <message>
        <source>Pocket dragon</source>
        <extracomment>class.toml</extracomment>
        <translation>Lommedrage</translation>
    </message>
    <message>
        <source>Feed it, play with it, let it sleep. Reaching each of its moods takes the right calls in the right order.</source>
        <extracomment>class.toml</extracomment>
        <translation>Giv den mad, leg med den, lad den sove. Hvert af dens humører kræver de rette kald i den rette rækkefølge.</translation>
    </message>
    <message>
        <source>Roman numerals</source>
        <extracomment>class.toml</extracomment>
        <translation>Romertal</translation>
    </message>
    <message>
        <source>From 1994 to MCMXCIV and back, with a scribe who turns down every badly written numeral.</source>
        <extracomment>class.toml</extracomment>
        <translation>Fra 1994 til MCMXCIV og tilbage igen, med en skriver, der afviser alle forkert skrevne tal.</translation>
    </message>
    <message>
        <source>Stack machine</source>
        <extracomment>class.toml</extracomment>
        <translation>Stakmaskine</translation>
    </message>
    <message>
        <source>An interpreter for a tiny language in the style of Forth: your test inputs are programs.</source>
        <extracomment>class.toml</extracomment>
        <translation>En fortolker til et lillebitte sprog i stil med Forth: dine testinput er programmer.</translation>
    </message>
    <message>
        <source>Tennis umpire</source>
        <extracomment>class.toml</extracomment>
        <translation>Tennisdommer</translation>
    </message>
    <message>
        <source>Love, fifteen, deuce, advantage. Call the score of a short match, point by point.</source>
        <extracomment>class.toml</extracomment>
        <translation>Nul, femten, lige, fordel. Meld stillingen i en kort kamp, point for point.</translation>
    </message>
    <message>
        <source>Text editor</source>
        <extracomment>class.toml</extracomment>
        <translation>Teksteditor</translation>
    </message>
    <message>
        <source>A cursor, a selection, a clipboard and an undo history that groups what you type into words.</source>
        <extracomment>class.toml</extracomment>
        <translation>En markør, en markering, en udklipsholder og en fortryd-historik, der samler det, du skriver, i ord.</translation>
    </message>
    <message>
        <source>Cinema tickets</source>
        <extracomment>class.toml</extracomment>
        <translation>Biografbilletter</translation>
    </message>
    <message>
        <source>Who pays what at a small cinema. A few lines and no surprises: the place to write your first test.</source>
        <extracomment>class.toml</extracomment>
        <translation>Hvem betaler hvad i en lille biograf. Få linjer og ingen overraskelser: stedet at skrive din første test.</translation>
    </message>
    <message>
        <source>Vending machine</source>
        <extracomment>class.toml</extracomment>
        <translation>Slikautomat</translation>
    </message>
    <message>
        <source>Coins in, snack and change out, unless the machine cannot make the change.</source>
        <extracomment>class.toml</extracomment>
        <translation>Mønter ind, snack og byttepenge ud, medmindre automaten ikke kan give tilbage.</translation>
    </message>
    <message>
        <source>Wildcards</source>
        <extracomment>class.toml</extracomment>
        <translation>Jokertegn</translation>
    </message>
    <message>
        <source>File patterns with stars, question marks, letter ranges and escapes, and an ignore list that uses them.</source>
        <extracomment>class.toml</extracomment>
        <translation>Filmønstre med stjerner, spørgsmålstegn, bogstavintervaller og escapes, og en ignoreringsliste, der bruger dem.</translation>
    </message>
    <message>
        <source>Guess the word</source>
        <extracomment>class.toml</extracomment>
        <translation>Gæt ordet</translation>
    </message>
    <message>
        <source>A letter at a time, with a few lives to lose. Strings, sets and a game that can end in two ways.</source>
        <extracomment>class.toml</extracomment>
        <translation>Et bogstav ad gangen med nogle få liv at miste. Strenge, mængder og et spil, der kan ende på to måder.</translation>
    </message>
    <message>
        <source>{path} is Standard ML. Answers are written in Python, also for a set in test.sml.</source>
        <extracomment>exam/answers.py</extracomment>
        <translation>{path} er Standard ML. Besvarelser skrives i Python, også til et sæt i test.sml.</translation>
    </message>
    <message>
        <source>This PC could not run the answer: {cause}. Grade again.</source>
        <extracomment>exam/grading/batch.py</extracomment>
        <translation>Denne pc kunne ikke køre besvarelsen: {cause}. Bedøm igen.</translation>
    </message>
    <message>
        <source>This PC does not allow {path} to be read.</source>
        <extracomment>exam/grading/download.py</extracomment>
        <translation>Denne pc tillader ikke, at {path} læses.</translation>
    </message>
    <message>
        <source>A file each</source>
        <extracomment>exam/grading/layout_names.py</extracomment>
        <translation>En fil hver</translation>
    </message>
    <message>
        <source>A folder or zip each</source>
        <extracomment>exam/grading/layout_names.py</extracomment>
        <translation>En mappe eller zip hver</translation>
    </message>
    <message>
        <source>Students in folders of groups</source>
        <extracomment>exam/grading/layout_names.py</extracomment>
        <translation>Studerende i gruppemapper</translation>
    </message>
    <message>
        <source>This may be a group&apos;s folder, like others here. If so, choose the layout `groups`.</source>
        <extracomment>exam/grading/plain_layouts.py</extracomment>
        <translation>Dette kan være en gruppes mappe ligesom andre her. Vælg i så fald strukturen `groups`.</translation>
    </message>
    <message>
        <source>{folder} may be one student&apos;s folder or the whole class&apos;s. Choose the layout: `folders` for one student, `files` for a class.</source>
        <extracomment>exam/grading/plain_layouts.py</extracomment>
        <translation>{folder} kan være én studerendes mappe eller hele holdets. Vælg struktur: `folders` for én studerende, `files` for et hold.</translation>
    </message>
    <message>
        <source>It is ambiguous whose work this is: {first} and {second} are both answers. If they are different students&apos;, unpack any zip of a group and choose the layout `groups`.</source>
        <extracomment>exam/grading/plain_layouts.py</extracomment>
        <translation>Det er uklart, hvis arbejde dette er: {first} og {second} er begge besvarelser. Hvis de er fra forskellige studerende, så pak gruppernes zip-filer ud, og vælg strukturen `groups`.</translation>
    </message>
    <message>
        <source>These files were read as one student&apos;s. If they are several students&apos;, choose the layout `files`.</source>
        <extracomment>exam/grading/platforms.py</extracomment>
        <translation>Disse filer blev læst som én studerendes. Hvis de er fra flere, så vælg strukturen `files`.</translation>
    </message>
    <message>
        <source>This is not named as {layout} names things. Check whose it is.</source>
        <extracomment>exam/grading/submissions.py</extracomment>
        <translation>Dette er ikke navngivet, som {layout} gør det. Tjek, hvis det er.</translation>
    </message>
    <message>
        <source>It is no student&apos;s.</source>
        <extracomment>exam/grading/submissions.py</extracomment>
        <translation>Den tilhører ingen studerende.</translation>
    </message>
    <message>
        <source>Nothing in {path} is named as {layout} names things. Choose another layout.</source>
        <extracomment>exam/grading/submissions.py</extracomment>
        <translation>Intet i {path} er navngivet, som {layout} gør det. Vælg en anden struktur.</translation>
    </message>
    <message>
        <source>No Python file was handed in, but online text or a link. Read it on the platform.</source>
        <extracomment>exam/grading/submissions.py</extracomment>
        <translation>Der er ikke afleveret en Python-fil, men onlinetekst eller et link. Læs det på platformen.</translation>
    </message>
    <message>
        <source>The attempt of {date} was graded, but it is not known to be the latest.</source>
        <extracomment>exam/grading/submissions.py</extracomment>
        <translation>Forsøget fra {date} blev bedømt, men det vides ikke, om det er det seneste.</translation>
    </message>
    <message>
        <source>The latest attempt was graded. Only an earlier one has {names}.</source>
        <extracomment>exam/grading/submissions.py</extracomment>
        <translation>Det seneste forsøg blev bedømt. Kun et tidligere har {names}.</translation>
    </message>
    <message>
        <source>It is feedback to {student}.</source>
        <extracomment>exam/grading/submissions.py</extracomment>
        <translation>Det er feedback til {student}.</translation>
    </message>
    <message>
        <source>It is an earlier attempt by {student}.</source>
        <extracomment>exam/grading/book/recording.py</extracomment>
        <translation>Det er et tidligere forsøg af {student}.</translation>
    </message>
    <message>
        <source>This student has several rows: the download holds several assignments.</source>
        <extracomment>exam/grading/submissions.py</extracomment>
        <translation>Denne studerende har flere rækker: det hentede rummer flere afleveringsopgaver.</translation>
    </message>
    <message>
        <source>Several files are called {path}. Remove all but one and grade again.</source>
        <extracomment>exam/grading/submissions.py</extracomment>
        <translation>Flere filer hedder {path}. Fjern alle undtagen én, og bedøm igen.</translation>
    </message>
    <message>
        <source>{path} cannot be opened: only zips can. Unpack it and grade again.</source>
        <extracomment>exam/grading/unpacking.py</extracomment>
        <translation>{path} kan ikke åbnes: det kan kun zip-filer. Pak den ud, og bedøm igen.</translation>
    </message>
    <message>
        <source>The zips are too many or too large. Unpack them and grade again.</source>
        <extracomment>exam/grading/unpacking.py</extracomment>
        <translation>Zip-filerne er for mange eller for store. Pak dem ud, og bedøm igen.</translation>
    </message>
    <message>
        <source>{file} cannot be run as an answer: {cause}</source>
        <extracomment>exam/set_plan.py</extracomment>
        <translation>{file} kan ikke køres som besvarelse: {cause}</translation>
    </message>
    <message>
        <source>&apos;{name}&apos; in {file} does not fit stub.py. Correct one of them.</source>
        <extracomment>exam/set_plan.py</extracomment>
        <translation>&apos;{name}&apos; i {file} passer ikke til stub.py. Ret en af dem.</translation>
    </message>
    <message>
        <source>{file} has no &apos;{name}&apos;, so its cases are unchecked. Add it.</source>
        <extracomment>exam/set_plan.py</extracomment>
        <translation>{file} har ingen &apos;{name}&apos;, så dens tilfælde er ikke kontrolleret. Tilføj den.</translation>
    </message>
    <message>
        <source>{file} itself fails this case. Correct the case or the solution.</source>
        <extracomment>exam/set_plan.py</extracomment>
        <translation>{file} fejler selv dette tilfælde. Ret tilfældet eller løsningen.</translation>
    </message>
    <message>
        <source>This set has no usable case, so it cannot mark anyone. Add cases, or correct them.</source>
        <extracomment>exam/set_plan.py</extracomment>
        <translation>Sættet har ingen brugbare tilfælde, så det kan ikke bedømme nogen. Tilføj tilfælde, eller ret dem.</translation>
    </message>
    <message>
        <source>&apos;{name}&apos; has no cases, so it is left out. Add some.</source>
        <extracomment>exam/kinds/test_files/plan.py</extracomment>
        <translation>&apos;{name}&apos; har ingen tilfælde, så den udelades. Tilføj nogle.</translation>
    </message>
    <message>
        <source>A function that does nothing passes every case of &apos;{name}&apos;, so it is left out. Add a case in which it returns, prints, writes or changes something.</source>
        <extracomment>exam/marking/weak_cases.py</extracomment>
        <translation>En funktion, der intet gør, består alle tilfælde for &apos;{name}&apos;, så den udelades. Tilføj et tilfælde, hvor den returnerer, udskriver, skriver eller ændrer noget.</translation>
    </message>
    <message>
        <source>A {name} has no public attribute to compare, so any {name} passes here. Try its methods through a wrapper.</source>
        <extracomment>exam/marking/weak_cases.py</extracomment>
        <translation>Et {name}-objekt har ingen offentlige attributter at sammenligne, så ethvert {name}-objekt består her. Afprøv dets metoder gennem en wrapper.</translation>
    </message>
    <message>
        <source>The cases of &apos;{name}&apos; have {own} points of their own, which does not fit its {points}. Correct one of them.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Tilfældene for &apos;{name}&apos; har {own} egne point, hvilket ikke passer med dens {points}. Ret en af delene.</translation>
    </message>
    <message>
        <source>Nothing could fail this case: a {name} has no public attribute to compare. Try its methods through a wrapper.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Intet kan fejle dette tilfælde: et {name}-objekt har ingen offentlige attributter at sammenligne. Afprøv dets metoder gennem en wrapper.</translation>
    </message>
    <message>
        <source>Nothing could fail this case: its predicate holds for any result.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Intet kan fejle dette tilfælde: dets prædikat gælder for ethvert resultat.</translation>
    </message>
    <message>
        <source>{path} is not in the list of this course&apos;s files.</source>
        <extracomment>lab/course_contents.py</extracomment>
        <translation>{path} står ikke på listen over kursets filer.</translation>
    </message>
    <message>
        <source>{path} cannot be left out: its class or set needs it.</source>
        <extracomment>lab/course_contents.py</extracomment>
        <translation>{path} kan ikke udelades: klassen eller sættet skal bruge den.</translation>
    </message>
    <message>
        <source>part of the set</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>en del af sættet</translation>
    </message>
    <message>
        <source>part of the class</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>en del af klassen</translation>
    </message>
    <message>
        <source>part of a robot</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>en del af en robot</translation>
    </message>
    <message>
        <source>a module that the code imports</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>et modul, som koden importerer</translation>
    </message>
    <message>
        <source>data that the code or the cases read</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>data, som koden eller testtilfældene læser</translation>
    </message>
    <message>
        <source>solutions that the cases need</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>løsninger, som testtilfældene skal bruge</translation>
    </message>
    <message>
        <source>a handout</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>materiale</translation>
    </message>
    <message>
        <source>a handout: check that it holds no marks or solutions</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>materiale: tjek, at det ikke indeholder karakterer eller løsninger</translation>
    </message>
    <message>
        <source>named like marks or solutions</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>navnet tyder på karakterer eller løsninger</translation>
    </message>
    <message>
        <source>too large, or its name is not valid on Windows</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>for stor, eller navnet er ugyldigt i Windows</translation>
    </message>
    <message>
        <source>solutions that the cases do not need</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>løsninger, som testtilfældene ikke skal bruge</translation>
    </message>
    <message>
        <source>the code names it: put it in if students need it</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>koden nævner den: tag den med, hvis de studerende skal bruge den</translation>
    </message>
    <message>
        <source>no use for it was found</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>ser ikke ud til at blive brugt</translation>
    </message>
    <message>
        <source>your choice</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>dit valg</translation>
    </message>
    <message>
        <source>{path} exists already, and what it holds would be lost.</source>
        <extracomment>lab/replacing.py</extracomment>
        <translation>{path} findes allerede, og indholdet ville gå tabt.</translation>
    </message>
    <message>
        <source>{name} fails {failed} of {total} cases, and {count} more were not run.</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>{name} fejler {failed} af {total} tilfælde, og yderligere {count} blev ikke kørt.</translation>
    </message>
    <message>
        <source>Layout: {layout}.</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Struktur: {layout}.</translation>
    </message>
    <message>
        <source>Layout</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>Recognise it</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Genkend den</translation>
    </message>
    <message>
        <source>Who handed in what, if it was not recognised rightly</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Hvem der afleverede hvad, hvis det ikke blev genkendt rigtigt</translation>
    </message>
    <message>
        <source>Choose a folder or a zip of answers, also from a learning platform, and press Grade.</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Vælg en mappe eller en zip med besvarelser, også fra en læringsplatform, og tryk på Bedøm.</translation>
    </message>
    <message>
        <source>Left over</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Tilovers</translation>
    </message>
    <message>
        <source>The files that belong to no student&apos;s row.</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>De filer, der ikke hører til nogen studerendes række.</translation>
    </message>
    <message>
        <source>The set has problems. Mend them before you trust any mark:</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Sættet har problemer. Ret dem, før du stoler på nogen point:</translation>
    </message>
    <message>
        <source>Rows that need a look: {count}.</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Rækker, der skal ses efter: {count}.</translation>
    </message>
    <message>
        <source>Files left over, in nobody&apos;s row: {count}.</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Filer tilovers, ikke i nogens række: {count}.</translation>
    </message>
    <message>
        <source>Reports kept, since they may hold your notes: {count}. The new ones are named &quot;(regraded)&quot;.</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Rapporter bevaret, da de kan rumme dine noter: {count}. De nye hedder &quot;(regraded)&quot;.</translation>
    </message>
    <message>
        <source>{file} is not an answer of yours to this set, so this run is not recorded.</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>{file} er ikke din besvarelse af dette sæt, så kørslen gemmes ikke.</translation>
    </message>
    <message>
        <source>To grade a class, open its folder or zip. To try one answer, go to Practise.</source>
        <extracomment>ui/exams/tab.py</extracomment>
        <translation>Åbn holdets mappe eller zip-fil for at bedømme det. Gå til Øv dig for at prøve én besvarelse.</translation>
    </message>
    <message>
        <source>Files in the course</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Filer i kurset</translation>
    </message>
    <message>
        <source>Goes in</source>
        <extracomment>ui/lab/course_files_view.py</extracomment>
        <translation>Kommer med</translation>
    </message>
    <message>
        <source>Handouts</source>
        <extracomment>ui/lab/handouts.py</extracomment>
        <translation>Materialer</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>ui/lab/handouts.py</extracomment>
        <translation>Åbn</translation>
    </message>
    <message>
        <source>Course</source>
        <extracomment>ui/lab/handouts.py</extracomment>
        <translation>Kursus</translation>
    </message>
    <message>
        <source>Set or class</source>
        <extracomment>ui/lab/handouts.py</extracomment>
        <translation>Sæt eller klasse</translation>
    </message>
    <message>
        <source>No program on this PC opens PDF files. The handout is {path}</source>
        <extracomment>ui/lab/handouts.py</extracomment>
        <translation>Intet program på denne pc åbner PDF-filer. Materialet er {path}</translation>
    </message>
    <message>
        <source>Course handouts…</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Kursusmaterialer…</translation>
    </message>
    <message>
        <source>No course on this PC has handouts.</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Intet kursus på denne pc har materialer.</translation>
    </message>
    <message>
        <source>{name} has no tests. To train on it, first finish this game with TERMINA.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>{name} har ingen test. Hvis du vil træne på filen, skal du først afslutte spillet med TERMINA.</translation>
    </message>
    <message>
        <source>Replace your tests with those in {name}?</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Vil du erstatte dine test med dem i {name}?</translation>
    </message>
    <message>
        <source>{name} holds tests. Start a game on the code that they test, then open it again.</source>
        <extracomment>ui/play/tab.py</extracomment>
        <translation>{name} indeholder test. Start et spil på den kode, de tester, og åbn så filen igen.</translation>
    </message>
    <message>
        <source>Choose a player…</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Vælg en spiller…</translation>
    </message>
    <message>
        <source>Choose your profile to see your work.</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Vælg din profil for at se dit arbejde.</translation>
    </message>
    <message>
        <source>Go to the tab in which you want to use {name}, and open it there.</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Gå til den fane, hvor du vil bruge {name}, og åbn filen dér.</translation>
    </message>
    <message>
        <source>it has no public method, operator or attribute that shows what an object holds</source>
        <extracomment>exam/drafting/classes.py</extracomment>
        <translation>den har ingen offentlig metode, operator eller attribut, der viser, hvad et objekt indeholder</translation>
    </message>
    <message>
        <source>It has no public function or class.</source>
        <extracomment>exam/drafting/draft.py</extracomment>
        <translation>Den har ingen offentlig funktion eller klasse.</translation>
    </message>
    <message>
        <source>No cases could be drafted from {path}. {cause}</source>
        <extracomment>exam/drafting/draft.py</extracomment>
        <translation>Der kunne ikke laves nogen tilfælde ud fra {path}. {cause}</translation>
    </message>
    <message>
        <source>{folder} has no drawn cases. Draft a new set with --from.</source>
        <extracomment>exam/drafting/draft.py</extracomment>
        <translation>{folder} har ingen trukne tilfælde. Lav et nyt udkast med --from.</translation>
    </message>
    <message>
        <source>{path} has no task {name}. Correct that name in the conditions, or delete them.</source>
        <extracomment>exam/drafting/draft.py</extracomment>
        <translation>{path} har ingen opgave {name}. Ret navnet i betingelserne, eller slet dem.</translation>
    </message>
    <message>
        <source>no input meets its conditions</source>
        <extracomment>exam/drafting/functions.py</extracomment>
        <translation>intet input opfylder dens betingelser</translation>
    </message>
    <message>
        <source>its results are too large, or are not plain data</source>
        <extracomment>exam/drafting/functions.py</extracomment>
        <translation>dens resultater er for store eller er ikke almindelige data</translation>
    </message>
    <message>
        <source>it returns nothing, prints nothing and changes nothing that a caller can see</source>
        <extracomment>exam/drafting/functions.py</extracomment>
        <translation>den returnerer, udskriver og ændrer intet, som en kalder kan se</translation>
    </message>
    <message>
        <source>The condition &apos;{line}&apos; of {name} is not understood. Word it like &apos;{nearest}&apos;, or as a Python expression about the parameters.</source>
        <extracomment>exam/drafting/inputs.py</extracomment>
        <translation>Betingelsen &apos;{line}&apos; for {name} kan ikke forstås. Skriv den som &apos;{nearest}&apos; eller som et Python-udtryk om parametrene.</translation>
    </message>
    <message>
        <source>A test of it could change a file of yours: {target}</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation>En test af den kunne ændre en af dine filer: {target}</translation>
    </message>
    <message>
        <source>{first} and {second} may be different students&apos; answers. Choose the layout: `groups` if they are, `folders` if they are one student&apos;s.</source>
        <extracomment>exam/grading/plain_layouts.py</extracomment>
        <translation>{first} og {second} kan være forskellige studerendes besvarelser. Vælg opbygningen: `groups`, hvis de er, og `folders`, hvis de er én studerendes.</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be a Python or the folder of an environment, in single quotes.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>&apos;{key}&apos; skal være en Python eller mappen med et miljø, i enkelte anførselstegn.</translation>
    </message>
    <message>
        <source>{path} is a workbook or a zip. Save it as CSV.</source>
        <extracomment>base/spreadsheets.py</extracomment>
        <translation>{path} er en projektmappe eller en zip. Gem den som CSV.</translation>
    </message>
    <message>
        <source>{name} may mean {choices}. Give one of these.</source>
        <extracomment>exam/grading/book/contents.py</extracomment>
        <translation>{name} kan betyde {choices}. Angiv en af dem.</translation>
    </message>
    <message>
        <source>The mark book has no student {name}. Give a name or an id.</source>
        <extracomment>exam/grading/book/contents.py</extracomment>
        <translation>Pointbogen har ingen studerende {name}. Angiv et navn eller et id.</translation>
    </message>
    <message>
        <source>To be marked by hand: {names}.</source>
        <extracomment>exam/grading/book/contents.py</extracomment>
        <translation>Skal bedømmes i hånden: {names}.</translation>
    </message>
    <message>
        <source>The answer has changed since it was given a mark or a comment by hand.</source>
        <extracomment>exam/grading/book/contents.py</extracomment>
        <translation>Besvarelsen er ændret, siden den fik point eller en kommentar i hånden.</translation>
    </message>
    <message>
        <source>This was graded by an earlier version of the set. Grade it again.</source>
        <extracomment>exam/grading/book/contents.py</extracomment>
        <translation>Dette blev bedømt med en tidligere udgave af sættet. Bedøm det igen.</translation>
    </message>
    <message>
        <source>{name} was marked by hand, but is no longer in the set.</source>
        <extracomment>exam/grading/book/contents.py</extracomment>
        <translation>{name} blev bedømt i hånden, men er ikke længere i sættet.</translation>
    </message>
    <message>
        <source>The mark by hand for {name} was out of {before}, and the set now gives {now}.</source>
        <extracomment>exam/grading/book/contents.py</extracomment>
        <translation>Pointene i hånden for {name} var ud af {before}, og sættet giver nu {now}.</translation>
    </message>
    <message>
        <source>&apos;{name}&apos; is not one task of the set. Choose among: {names}.</source>
        <extracomment>exam/grading/book/deciding.py</extracomment>
        <translation>&apos;{name}&apos; er ikke én opgave i sættet. Vælg blandt: {names}.</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a number from 0 to {most}.</source>
        <extracomment>exam/grading/book/deciding.py</extracomment>
        <translation>&apos;{text}&apos; er ikke et tal fra 0 til {most}.</translation>
    </message>
    <message>
        <source>A comment may have at most {limit} characters.</source>
        <extracomment>exam/grading/book/deciding.py</extracomment>
        <translation>En kommentar må højst have {limit} tegn.</translation>
    </message>
    <message>
        <source>The set has no case {line}.</source>
        <extracomment>exam/grading/book/deciding.py</extracomment>
        <translation>Sættet har intet tilfælde {line}.</translation>
    </message>
    <message>
        <source>Several tasks have a case {line}. Name the task.</source>
        <extracomment>exam/grading/book/deciding.py</extracomment>
        <translation>Flere opgaver har et tilfælde {line}. Angiv opgaven.</translation>
    </message>
    <message>
        <source>This is the last case of {name}. Correct it in the set instead.</source>
        <extracomment>exam/grading/book/deciding.py</extracomment>
        <translation>Dette er det sidste tilfælde for {name}. Ret det i sættet i stedet.</translation>
    </message>
    <message>
        <source>The mark by hand for {name} is above its new maximum. Give it again.</source>
        <extracomment>exam/grading/book/deciding.py</extracomment>
        <translation>Pointene i hånden for {name} er over det nye maksimum. Giv dem igen.</translation>
    </message>
    <message>
        <source>The score in grades.csv was &apos;{text}&apos;, which is not a number.</source>
        <extracomment>exam/grading/book/importing.py</extracomment>
        <translation>Pointene i grades.csv var &apos;{text}&apos;, som ikke er et tal.</translation>
    </message>
    <message>
        <source>{path} holds no marks. Grade a class into it first.</source>
        <extracomment>exam/grading/book/importing.py</extracomment>
        <translation>{path} indeholder ingen point. Bedøm først et hold til mappen.</translation>
    </message>
    <message>
        <source>The mark book has no copy of {path}. Grade the download again.</source>
        <extracomment>exam/grading/book/kept_files.py</extracomment>
        <translation>Pointbogen har ingen kopi af {path}. Bedøm det hentede igen.</translation>
    </message>
    <message>
        <source>This answer has replaced that of {name}. Check that it is the same student.</source>
        <extracomment>exam/grading/book/pairing.py</extracomment>
        <translation>Denne besvarelse har erstattet den fra {name}. Tjek, at det er samme studerende.</translation>
    </message>
    <message>
        <source>The mark book has another row of this name. If it is the same student, remove one.</source>
        <extracomment>exam/grading/book/pairing.py</extracomment>
        <translation>Pointbogen har en anden række med dette navn. Er det samme studerende, så fjern den ene.</translation>
    </message>
    <message>
        <source>These files now belong to other rows. Move what you gave by hand there, and remove this row.</source>
        <extracomment>exam/grading/book/recording.py</extracomment>
        <translation>Disse filer hører nu til andre rækker. Flyt det, du gav i hånden, derhen, og fjern denne række.</translation>
    </message>
    <message>
        <source>{path} holds the marks of another set, &apos;{title}&apos;. Choose that set, or another folder.</source>
        <extracomment>exam/grading/book/recording.py</extracomment>
        <translation>{path} indeholder point for et andet sæt, &apos;{title}&apos;. Vælg det sæt eller en anden mappe.</translation>
    </message>
    <message>
        <source>No answer to this set was handed in, only: {files}.</source>
        <extracomment>exam/grading/choosing.py</extracomment>
        <translation>Der er ikke afleveret en besvarelse af dette sæt, kun: {files}.</translation>
    </message>
    <message>
        <source>All of it is one student&apos;s</source>
        <extracomment>exam/grading/layout_names.py</extracomment>
        <translation>Det hele er én studerendes</translation>
    </message>
    <message>
        <source>grades.csv had been edited, and is kept as {name}. Only the marks in the book count: give yours there.</source>
        <extracomment>exam/grading/output_folder.py</extracomment>
        <translation>grades.csv var redigeret og er gemt som {name}. Kun pointene i bogen tæller: giv dine der.</translation>
    </message>
    <message>
        <source>If it is open in another program, close that. The marks are safe in the book, and the file is written when you next open the book.</source>
        <extracomment>exam/grading/output_folder.py</extracomment>
        <translation>Er den åben i et andet program, så luk det. Pointene er sikre i bogen, og filen skrives, næste gang du åbner bogen.</translation>
    </message>
    <message>
        <source>The answer no longer fails this case. Grade the class again.</source>
        <extracomment>exam/grading/replaying.py</extracomment>
        <translation>Besvarelsen fejler ikke længere dette tilfælde. Bedøm holdet igen.</translation>
    </message>
    <message>
        <source>Which assignment of {path} is it? Choose among: {names}.</source>
        <extracomment>exam/grading/returning/canvas.py</extracomment>
        <translation>Hvilken opgave i {path} er det? Vælg blandt: {names}.</translation>
    </message>
    <message>
        <source>{path} is not a gradebook from Canvas. In Grades, choose Export, and keep its headings.</source>
        <extracomment>exam/grading/returning/canvas.py</extracomment>
        <translation>{path} er ikke en karakterbog fra Canvas. Vælg Eksportér under Karakterer, og behold overskrifterne.</translation>
    </message>
    <message>
        <source>{name} has no points in Canvas. Give it some, and export the gradebook again.</source>
        <extracomment>exam/grading/returning/canvas.py</extracomment>
        <translation>{name} har ingen point i Canvas. Giv den nogle, og eksportér karakterbogen igen.</translation>
    </message>
    <message>
        <source>No student of the mark book is in {path}. Is it from another course, or was the download anonymous?</source>
        <extracomment>exam/grading/returning/canvas.py</extracomment>
        <translation>Ingen studerende fra pointbogen er i {path}. Er den fra et andet kursus, eller var besvarelserne anonyme?</translation>
    </message>
    <message>
        <source>Canvas&apos;s gradebook takes no comments. They are in the feedback zip.</source>
        <extracomment>exam/grading/returning/canvas.py</extracomment>
        <translation>Canvas&apos; karakterbog tager ikke kommentarer. De er i zip-filen med feedback.</translation>
    </message>
    <message>
        <source>{path} has no assignment. Publish it, and export the gradebook again.</source>
        <extracomment>exam/grading/returning/canvas.py</extracomment>
        <translation>{path} har ingen opgave. Offentliggør den, og eksportér karakterbogen igen.</translation>
    </message>
    <message>
        <source>{name} is excused in Canvas, and stays so.</source>
        <extracomment>exam/grading/returning/canvas.py</extracomment>
        <translation>{name} er fritaget i Canvas og forbliver det.</translation>
    </message>
    <message>
        <source>What you wrote into these report files is not in the zip. Give it as a comment:</source>
        <extracomment>exam/grading/returning/feedback.py</extracomment>
        <translation>Det, du skrev i disse rapportfiler, er ikke med i zip-filen. Giv det som kommentar:</translation>
    </message>
    <message>
        <source>The platform takes feedback only for files that were handed in there.</source>
        <extracomment>exam/grading/returning/feedback.py</extracomment>
        <translation>Platformen tager kun feedback til filer, der er afleveret der.</translation>
    </message>
    <message>
        <source>The reports are named after the students, and not for Moodle or Canvas.</source>
        <extracomment>exam/grading/returning/feedback.py</extracomment>
        <translation>Rapporterne er navngivet efter de studerende og ikke til Moodle eller Canvas.</translation>
    </message>
    <message>
        <source>The last grading was not finished. Grade again.</source>
        <extracomment>exam/grading/returning/matching.py</extracomment>
        <translation>Den seneste bedømmelse blev ikke færdig. Bedøm igen.</translation>
    </message>
    <message>
        <source>Left out, since they need a look:</source>
        <extracomment>exam/grading/returning/matching.py</extracomment>
        <translation>Udeladt, da de skal ses efter:</translation>
    </message>
    <message>
        <source>In the mark book, but not found on the platform:</source>
        <extracomment>exam/grading/returning/matching.py</extracomment>
        <translation>I pointbogen, men ikke fundet på platformen:</translation>
    </message>
    <message>
        <source>On the platform, but not in the mark book:</source>
        <extracomment>exam/grading/returning/matching.py</extracomment>
        <translation>På platformen, men ikke i pointbogen:</translation>
    </message>
    <message>
        <source>Their earlier mark or comment on the platform is replaced:</source>
        <extracomment>exam/grading/returning/matching.py</extracomment>
        <translation>Deres tidligere point eller kommentar på platformen erstattes:</translation>
    </message>
    <message>
        <source>{path} has no grades beside a maximum grade. Let the assignment be graded by points, not by a scale, and download the worksheet again.</source>
        <extracomment>exam/grading/returning/moodle.py</extracomment>
        <translation>{path} har ingen karakterer ved siden af en højeste karakter. Lad opgaven bedømme med point, ikke en skala, og hent arket igen.</translation>
    </message>
    <message>
        <source>{path} is not a grading worksheet from Moodle. On the assignment&apos;s page of submissions, choose Download grading worksheet.</source>
        <extracomment>exam/grading/returning/moodle.py</extracomment>
        <translation>{path} er ikke et bedømmelsesark fra Moodle. Hent det fra opgavens side med afleveringer.</translation>
    </message>
    <message>
        <source>No student of the mark book is in {path}. Is it from another assignment?</source>
        <extracomment>exam/grading/returning/moodle.py</extracomment>
        <translation>Ingen studerende fra pointbogen er i {path}. Er den fra en anden opgave?</translation>
    </message>
    <message>
        <source>The worksheet has no column for comments. Switch on Feedback comments in Moodle.</source>
        <extracomment>exam/grading/returning/moodle.py</extracomment>
        <translation>Arket har ingen kolonne til kommentarer. Slå feedbackkommentarer til i Moodle.</translation>
    </message>
    <message>
        <source>{path} belongs to the mark book. Choose another name.</source>
        <extracomment>exam/grading/returning/saving.py</extracomment>
        <translation>{path} hører til pointbogen. Vælg et andet navn.</translation>
    </message>
    <message>
        <source>Write the share of the points that coverage earns, as in: coverage 30%</source>
        <extracomment>exam/kinds/suites/question.py</extracomment>
        <translation>Skriv den andel af pointene, som dækningen giver, fx: daekning 30%</translation>
    </message>
    <message>
        <source>&apos;{name}&apos; has no bug that a test can catch. Put faulty versions in bugs/.</source>
        <extracomment>exam/kinds/suites/question.py</extracomment>
        <translation>&apos;{name}&apos; har ingen fejl, som en test kan fange. Læg fejlbehæftede udgaver i bugs/.</translation>
    </message>
    <message>
        <source>The set has no module &apos;{name}&apos;. Put it beside test.dsl.</source>
        <extracomment>exam/kinds/suites/subject.py</extracomment>
        <translation>Sættet har intet modul &apos;{name}&apos;. Læg det ved siden af test.dsl.</translation>
    </message>
    <message>
        <source>With several suites, each needs its own folder of bugs, such as bugs/{name}.</source>
        <extracomment>exam/kinds/suites/subject.py</extracomment>
        <translation>Med flere testsamlinger skal hver have sin egen mappe med fejl, fx bugs/{name}.</translation>
    </message>
    <message>
        <source>A suite may have up to {limit} faulty versions. Remove some.</source>
        <extracomment>exam/kinds/suites/subject.py</extracomment>
        <translation>En testsamling kan højst have {limit} fejlbehæftede udgaver. Fjern nogle.</translation>
    </message>
    <message>
        <source>{name} does the same as the right module. Put a bug in it.</source>
        <extracomment>exam/kinds/suites/subject.py</extracomment>
        <translation>{name} gør det samme som det rigtige modul. Læg en fejl i den.</translation>
    </message>
    <message>
        <source>{name} is not valid Python: {cause}.</source>
        <extracomment>exam/kinds/suites/subject.py</extracomment>
        <translation>{name} er ikke gyldig Python: {cause}.</translation>
    </message>
    <message>
        <source>{path} exists already. Edit it here instead.</source>
        <extracomment>exam/new_sets.py</extracomment>
        <translation>{path} findes allerede. Redigér den her i stedet.</translation>
    </message>
    <message>
        <source>{path} holds no test files. Their names are like test_sums.py or 1.in and 1.out.</source>
        <extracomment>exam/new_sets.py</extracomment>
        <translation>{path} indeholder ingen testfiler. De har navne som test_sums.py eller 1.in og 1.out.</translation>
    </message>
    <message>
        <source>{path} holds more than {count} files or {limit} MB. Choose a folder with only the tests.</source>
        <extracomment>exam/new_sets.py</extracomment>
        <translation>{path} indeholder mere end {count} filer eller {limit} MB. Vælg en mappe med kun testene.</translation>
    </message>
    <message>
        <source>{path} is not a notebook that can be read. Save it again from Jupyter.</source>
        <extracomment>exam/notebooks.py</extracomment>
        <translation>{path} er ikke en notebook, der kan læses. Gem den igen fra Jupyter.</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; has no meaning under &apos;{kind}&apos;. Remove it.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>&apos;{word}&apos; giver ikke mening under &apos;{kind}&apos;. Fjern det.</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; must be followed by a name and nothing else.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Efter &apos;{word}&apos; skal der stå et navn og intet andet.</translation>
    </message>
    <message>
        <source>{file} itself fails {case}. Correct the case or the solution.</source>
        <extracomment>exam/set_plan.py</extracomment>
        <translation>{file} fejler selv i {case}. Ret tilfældet eller løsningen.</translation>
    </message>
    <message>
        <source>{file} itself fails &apos;{name}&apos;. {cause}</source>
        <extracomment>exam/set_plan.py</extracomment>
        <translation>{file} fejler selv i &apos;{name}&apos;. {cause}</translation>
    </message>
    <message>
        <source>{path} is the set itself. Choose the folder of an answer.</source>
        <extracomment>exam/taking.py</extracomment>
        <translation>{path} er selve sættet. Vælg mappen med en besvarelse.</translation>
    </message>
    <message>
        <source>Expected: {value}</source>
        <extracomment>exam/watching.py</extracomment>
        <translation>Forventet: {value}</translation>
    </message>
    <message>
        <source>Your result: {value}</source>
        <extracomment>exam/watching.py</extracomment>
        <translation>Dit resultat: {value}</translation>
    </message>
    <message>
        <source>This case is no longer in the set. Run the answer again.</source>
        <extracomment>exam/watching.py</extracomment>
        <translation>Dette tilfælde er ikke længere i sættet. Kør besvarelsen igen.</translation>
    </message>
    <message>
        <source>Earn two stars with three tests or fewer.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Få to stjerner med højst tre tests.</translation>
    </message>
    <message>
        <source>Earn two stars with a single GIOCA.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Få to stjerner med ét GIOCA.</translation>
    </message>
    <message>
        <source>Earn three stars against five robots.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Få tre stjerner mod fem robotter.</translation>
    </message>
    <message>
        <source>Earn two stars on six different classes.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Få to stjerner på seks forskellige klasser.</translation>
    </message>
    <message>
        <source>Earn two stars against a robot that covers 90% of its class or more.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Få to stjerner mod en robot, der dækker mindst 90% af sin klasse.</translation>
    </message>
    <message>
        <source>Hold two stars against 20 different robots.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Opnå to stjerner mod 20 forskellige robotter.</translation>
    </message>
    <message>
        <source>Constellation</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Stjernebillede</translation>
    </message>
    <message>
        <source>Collect 100 stars.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Saml 100 stjerner.</translation>
    </message>
    <message>
        <source>A match is played on one module, and what it imports from {path} comes with it. Choose one of: {names}.</source>
        <extracomment>game/adding.py</extracomment>
        <translation>En kamp spilles på ét modul, og det, som modulet importerer fra {path}, følger med. Vælg et af: {names}.</translation>
    </message>
    <message>
        <source>{names} and {count} more</source>
        <extracomment>game/advice.py</extracomment>
        <translation>{names} og {count} mere</translation>
    </message>
    <message>
        <source>Put right what did not pass, since it earned nothing: {names}.</source>
        <extracomment>game/advice.py</extracomment>
        <translation>Ret det, der ikke bestod, for det talte ikke: {names}.</translation>
    </message>
    <message>
        <source>Check a result in {names}: without that, a test catches no bug.</source>
        <extracomment>game/advice.py</extracomment>
        <translation>Tjek et resultat i {names}: ellers fanger en test ingen fejl.</translation>
    </message>
    <message>
        <source>No passing test called {names}. Begin with one test for each.</source>
        <extracomment>game/advice.py</extracomment>
        <translation>Ingen bestået test kaldte {names}. Begynd med én test til hver.</translation>
    </message>
    <message>
        <source>Test on the boundary of line {line}, where `{boundary}`.</source>
        <extracomment>game/advice.py</extracomment>
        <translation>Test på grænsen i linje {line}, hvor `{boundary}`.</translation>
    </message>
    <message>
        <source>Check more of what `{function}` does: your tests run line {line}, and miss a bug there.</source>
        <extracomment>game/advice.py</extracomment>
        <translation>Tjek mere af det, `{function}` gør: dine tests kører linje {line}, men overser en fejl dér.</translation>
    </message>
    <message>
        <source>Your tests still pass with these bugs:</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>Dine tests består stadig med disse fejl:</translation>
    </message>
    <message>
        <source>No test with a check reaches these bugs:</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>Ingen test med et tjek når disse fejl:</translation>
    </message>
    <message>
        <source>Probably equivalent, so leave them be:</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>Sandsynligvis ækvivalente, så lad dem være:</translation>
    </message>
    <message>
        <source>Next robot: {robot}</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Næste robot: {robot}</translation>
    </message>
    <message>
        <source>Next class: {title}</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Næste klasse: {title}</translation>
    </message>
    <message>
        <source>Go for the second star</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Gå efter den anden stjerne</translation>
    </message>
    <message>
        <source>The colours behind the line numbers show what the robot&apos;s tests reached. Reach its face in the Coverage race to win: make an `office = BoxOffice(2)`, and check what `office.sell(30)` and `office.sign()` return.</source>
        <extracomment>game/guide.py</extracomment>
        <translation>Farverne bag linjenumrene viser, hvad robottens tests nåede. Indhent den i kapløbet om Dækning for at vinde: lav `office = BoxOffice(2)`, og tjek, hvad `office.sell(30)` og `office.sign()` returnerer.</translation>
    </message>
    <message>
        <source>{path} needs its words, and from 1 to {limit} bugs.</source>
        <extracomment>game/lessons/lesson.py</extracomment>
        <translation>{path} skal have sin tekst og fra 1 til {limit} fejl.</translation>
    </message>
    <message>
        <source>{path} needs a model.py, to judge the mended module.</source>
        <extracomment>game/lessons/lesson.py</extracomment>
        <translation>{path} skal have en model.py til at bedømme det rettede modul.</translation>
    </message>
    <message>
        <source>In {path}, give the module a name such as bill.py.</source>
        <extracomment>game/lessons/lesson.py</extracomment>
        <translation>Giv modulet et navn som bill.py i {path}.</translation>
    </message>
    <message>
        <source>In {path}, a bug must change text that stands just once in the module: {text}</source>
        <extracomment>game/lessons/lesson.py</extracomment>
        <translation>I {path} skal en fejl ændre tekst, der står præcis én gang i modulet: {text}</translation>
    </message>
    <message>
        <source>Your tests pass on the right code.</source>
        <extracomment>game/lessons/trying.py</extracomment>
        <translation>Dine tests består på den rigtige kode.</translation>
    </message>
    <message>
        <source>Your `{name}` does all that it should.</source>
        <extracomment>game/lessons/trying.py</extracomment>
        <translation>Din `{name}` gør alt, hvad den skal.</translation>
    </message>
    <message>
        <source>Bug {number} is not caught yet.</source>
        <extracomment>game/lessons/trying.py</extracomment>
        <translation>Fejl {number} er ikke fanget endnu.</translation>
    </message>
    <message>
        <source>Your tests use `{name}`.</source>
        <extracomment>game/lessons/trying.py</extracomment>
        <translation>Dine tests bruger `{name}`.</translation>
    </message>
    <message>
        <source>No test checks anything yet. Add an assert.</source>
        <extracomment>game/lessons/trying.py</extracomment>
        <translation>Ingen test tjekker noget endnu. Tilføj en assert.</translation>
    </message>
    <message>
        <source>Bug {number} is caught.</source>
        <extracomment>game/lessons/trying.py</extracomment>
        <translation>Fejl {number} er fanget.</translation>
    </message>
    <message>
        <source>A test fails on the code as it was given.</source>
        <extracomment>game/lessons/trying.py</extracomment>
        <translation>En test fejler på koden, som den var givet.</translation>
    </message>
    <message>
        <source>It passes your tests, but it is not right yet. Which test is missing?</source>
        <extracomment>game/lessons/trying.py</extracomment>
        <translation>Den består dine tests, men er ikke rigtig endnu. Hvilken test mangler?</translation>
    </message>
    <message>
        <source>Beat {robot} on {title}</source>
        <extracomment>game/next_goal.py</extracomment>
        <translation>Slå {robot} på {title}</translation>
    </message>
    <message>
        <source>Write your first tests, step by step</source>
        <extracomment>game/next_goal.py</extracomment>
        <translation>Skriv dine første tests, trin for trin</translation>
    </message>
    <message>
        <source>Climb the ladder: two stars against {robot} on {title}</source>
        <extracomment>game/next_goal.py</extracomment>
        <translation>Op ad stigen: to stjerner mod {robot} på {title}</translation>
    </message>
    <message>
        <source>Earn another star against {robot} on {title}</source>
        <extracomment>game/next_goal.py</extracomment>
        <translation>Få en stjerne mere mod {robot} på {title}</translation>
    </message>
    <message>
        <source>Cover as much as the robot</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Dæk lige så meget som robotten</translation>
    </message>
    <message>
        <source>Catch as many bugs as the robot</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Fang lige så mange fejl som robotten</translation>
    </message>
    <message>
        <source>Catch more, with no call from a hint</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Fang flere, uden kald fra et tip</translation>
    </message>
    <message>
        <source>Two stars! One more bug earns the third.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>To stjerner! Én fejl mere giver den tredje.</translation>
    </message>
    <message>
        <source>Cover as much as the robot before the time runs out. Catch its bugs too, for more stars.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Dæk lige så meget som robotten, før tiden løber ud. Fang også fejl for at få flere stjerner.</translation>
    </message>
    <message>
        <source>Two stars against a rung&apos;s robot open the next. No clock runs, and your place is saved.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>To stjerner mod et trins robot åbner det næste. Der er intet ur, og din plads gemmes.</translation>
    </message>
    <message>
        <source>One bug at a time is hidden in a copy of the class. Write a test that passes on the class and fails on the bug. Your tests earn stars too.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Én fejl ad gangen er gemt i en kopi af klassen. Skriv en test, der består på klassen og fejler på fejlen. Dine tests giver også stjerner.</translation>
    </message>
    <message>
        <source>No timer, no robot and no XP: turn every line green, then go after the bugs.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Intet ur, ingen robot og ingen XP: gør hver linje grøn, og gå så efter fejlene.</translation>
    </message>
    <message>
        <source>TERMINA collects your point and your stars.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>TERMINA giver dig dit point og dine stjerner.</translation>
    </message>
    <message>
        <source>You have matched the robot!</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Du har indhentet robotten!</translation>
    </message>
    <message>
        <source>One star! For the second, check exact results: no check of yours has caught a bug yet.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Én stjerne! Tjek præcise resultater for at få den næste: ingen af dine tjek har fanget en fejl endnu.</translation>
    </message>
    <message>
        <source>One star! Bugs still to catch for the second: {count}.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Én stjerne! Fejl, du mangler at fange til den næste: {count}.</translation>
    </message>
    <message>
        <source>Two stars, which is the most once a hint has shown a call.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>To stjerner, og flere kan du ikke få, når et tip har vist et kald.</translation>
    </message>
    <message>
        <source>Two stars! For the third, replace the call that a hint once showed you with your own.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>To stjerner! Den tredje kræver, at du erstatter kaldet fra et tidligere tip med dit eget.</translation>
    </message>
    <message>
        <source>Two stars climb this rung.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Dette trin kræver to stjerner.</translation>
    </message>
    <message>
        <source>TERMINA collects your stars.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>TERMINA giver dig dine stjerner.</translation>
    </message>
    <message>
        <source>Collaudo made an error of its own on it</source>
        <extracomment>generate/worker.py</extracomment>
        <translation>Collaudo lavede selv en fejl på den</translation>
    </message>
    <message>
        <source>Lessons: {names}</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>Lektioner: {names}</translation>
    </message>
    <message>
        <source>part of the lesson</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>del af lektionen</translation>
    </message>
    <message>
        <source>Stars</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Stjerner</translation>
    </message>
    <message>
        <source>its pytest is older than version 8. Upgrade it with: python -m pip install -U pytest</source>
        <extracomment>sandbox/child.py</extracomment>
        <translation>dens pytest er ældre end version 8. Opgradér med: python -m pip install -U pytest</translation>
    </message>
    <message>
        <source>{problem} So the packages of {path} are not used.</source>
        <extracomment>sandbox/environments.py</extracomment>
        <translation>{problem} Derfor bruges pakkerne i {path} ikke.</translation>
    </message>
    <message>
        <source>{problem} It is set in the window, under Settings, Python.</source>
        <extracomment>sandbox/environments.py</extracomment>
        <translation>{problem} Det er angivet i vinduet under Indstillinger, Python.</translation>
    </message>
    <message>
        <source>{problem} It is set in collaudo.toml.</source>
        <extracomment>sandbox/environments.py</extracomment>
        <translation>{problem} Det er angivet i collaudo.toml.</translation>
    </message>
    <message>
        <source>There is no Python at {path}. Name the program, or the folder of its environment.</source>
        <extracomment>sandbox/interpreters.py</extracomment>
        <translation>Der er ingen Python i {path}. Angiv programmet eller mappen med dets miljø.</translation>
    </message>
    <message>
        <source>{path} does not run as a Python: {cause}.</source>
        <extracomment>sandbox/interpreters.py</extracomment>
        <translation>{path} virker ikke som en Python: {cause}.</translation>
    </message>
    <message>
        <source>{path} holds no Python that runs on this computer. Make the environment again, or choose another.</source>
        <extracomment>sandbox/interpreters.py</extracomment>
        <translation>{path} indeholder ingen Python, der kan køre på denne computer. Opret miljøet igen, eller vælg et andet.</translation>
    </message>
    <message>
        <source>{path} is Python {version}, and Collaudo needs {oldest} or later.</source>
        <extracomment>sandbox/interpreters.py</extracomment>
        <translation>{path} er Python {version}, og Collaudo kræver {oldest} eller nyere.</translation>
    </message>
    <message>
        <source>it did not answer</source>
        <extracomment>sandbox/interpreters.py</extracomment>
        <translation>den svarede ikke</translation>
    </message>
    <message>
        <source>It tried to start a program other than Python, which this system could not keep from your files.</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation>Den forsøgte at starte et andet program end Python, som dette system ikke kan holde væk fra dine filer.</translation>
    </message>
    <message>
        <source>It tried to reach {target}. Only localhost is open to it.</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation>Den forsøgte at nå {target}. Kun localhost er åben for den.</translation>
    </message>
    <message>
        <source>Collaudo cannot work with {path}: {cause}</source>
        <extracomment>sandbox/pool.py</extracomment>
        <translation>Collaudo kan ikke arbejde med {path}: {cause}</translation>
    </message>
    <message>
        <source>None of your code ran, so there are no steps to show.</source>
        <extracomment>exam/watching.py</extracomment>
        <translation>Intet af din kode blev kørt, så der er ingen trin at vise.</translation>
    </message>
    <message>
        <source>Line {line} is about to run.</source>
        <extracomment>stepping/timeline.py</extracomment>
        <translation>Linje {line} skal til at køre.</translation>
    </message>
    <message>
        <source>It printed too much, and was stopped here.</source>
        <extracomment>stepping/timeline.py</extracomment>
        <translation>Den udskrev for meget og blev stoppet her.</translation>
    </message>
    <message>
        <source>{function} is called.</source>
        <extracomment>stepping/timeline.py</extracomment>
        <translation>{function} bliver kaldt.</translation>
    </message>
    <message>
        <source>{function} returns {value}</source>
        <extracomment>stepping/timeline.py</extracomment>
        <translation>{function} returnerer {value}</translation>
    </message>
    <message>
        <source>{function} yields {value}</source>
        <extracomment>stepping/timeline.py</extracomment>
        <translation>{function} leverer {value}</translation>
    </message>
    <message>
        <source>Line {line} raises {error}</source>
        <extracomment>stepping/timeline.py</extracomment>
        <translation>Linje {line} kaster {error}</translation>
    </message>
    <message>
        <source>The end of {file} is reached.</source>
        <extracomment>stepping/timeline.py</extracomment>
        <translation>Slutningen af {file} er nået.</translation>
    </message>
    <message>
        <source>It was still running here, and was stopped.</source>
        <extracomment>stepping/timeline.py</extracomment>
        <translation>Den kørte stadig her og blev stoppet.</translation>
    </message>
    <message>
        <source>That test is no longer there. Run the tests again.</source>
        <extracomment>stepping/worker.py</extracomment>
        <translation>Den test findes ikke længere. Kør testene igen.</translation>
    </message>
    <message>
        <source>Time is up, so the answer cannot be changed.</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Tiden er gået, så besvarelsen kan ikke ændres.</translation>
    </message>
    <message>
        <source>Locked: time is up</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Låst: tiden er gået</translation>
    </message>
    <message>
        <source>These are the same but for names, comments and layout. That proves nothing: short code is often alike by chance.</source>
        <extracomment>ui/exams/book/alike.py</extracomment>
        <translation>Disse er ens bortset fra navne, kommentarer og opsætning. Det beviser intet: kort kode er ofte ens ved et tilfælde.</translation>
    </message>
    <message>
        <source>Alike</source>
        <extracomment>ui/exams/book/alike.py</extracomment>
        <translation>Ens</translation>
    </message>
    <message>
        <source>The stub, and what most of the class wrote, are left out.</source>
        <extracomment>ui/exams/book/alike.py</extracomment>
        <translation>Skabelonen og det, de fleste på holdet skrev, er udeladt.</translation>
    </message>
    <message>
        <source>Names</source>
        <extracomment>ui/exams/book/alike.py</extracomment>
        <translation>Navne</translation>
    </message>
    <message>
        <source>Comparing the answers…</source>
        <extracomment>ui/exams/book/alike.py</extracomment>
        <translation>Sammenligner besvarelserne…</translation>
    </message>
    <message>
        <source>No two answers are alike.</source>
        <extracomment>ui/exams/book/alike.py</extracomment>
        <translation>Ingen besvarelser er ens.</translation>
    </message>
    <message>
        <source>One answer</source>
        <extracomment>ui/exams/book/alike.py</extracomment>
        <translation>En besvarelse</translation>
    </message>
    <message>
        <source>Another answer</source>
        <extracomment>ui/exams/book/alike.py</extracomment>
        <translation>En anden besvarelse</translation>
    </message>
    <message>
        <source>The student&apos;s files</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>Den studerendes filer</translation>
    </message>
    <message>
        <source>Failing cases</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>Fejlede tilfælde</translation>
    </message>
    <message>
        <source>No case fails.</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>Intet tilfælde fejler.</translation>
    </message>
    <message>
        <source>Not run</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>Ikke kørt</translation>
    </message>
    <message>
        <source>{path} cannot be shown here. Open it from the download.</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>{path} kan ikke vises her. Åbn den fra det hentede.</translation>
    </message>
    <message>
        <source>The mark book has no files of this student.</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>Pointbogen har ingen filer fra denne studerende.</translation>
    </message>
    <message>
        <source>Case {line}</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Tilfælde {line}</translation>
    </message>
    <message>
        <source>Choose a mistake to see who made it.</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Vælg en fejl for at se, hvem der lavede den.</translation>
    </message>
    <message>
        <source>Most otherwise perfect answers fail this case. Is it wrong, or outside the task?</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>De fleste ellers fejlfri besvarelser fejler dette tilfælde. Er det forkert eller uden for opgaven?</translation>
    </message>
    <message>
        <source>The same mistake</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Samme fejl</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Fejl</translation>
    </message>
    <message>
        <source>Answers that fail the same cases in the same way.</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Besvarelser, der fejler de samme tilfælde på samme måde.</translation>
    </message>
    <message>
        <source>Comment to all of them</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Kommentar til dem alle</translation>
    </message>
    <message>
        <source>Give to all</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Giv til alle</translation>
    </message>
    <message>
        <source>Points here are for {name}, out of {most}.</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Point her gælder {name}, ud af {most}.</translation>
    </message>
    <message>
        <source>Students here who have another mark or comment by hand: {count}.</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Studerende her med andre point eller en anden kommentar i hånden: {count}.</translation>
    </message>
    <message>
        <source>Students who were given this: {count}.</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Studerende, der fik dette: {count}.</translation>
    </message>
    <message>
        <source>Drop this case</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Lad tilfældet udgå</translation>
    </message>
    <message>
        <source>Choose a case to see who failed it.</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Vælg et tilfælde for at se, hvem der fejlede det.</translation>
    </message>
    <message>
        <source>Suspect</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Tvivlsomt</translation>
    </message>
    <message>
        <source>Type points, a comment or both.</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Skriv point, en kommentar eller begge dele.</translation>
    </message>
    <message>
        <source>Let it count for nobody</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Lad det ikke tælle for nogen</translation>
    </message>
    <message>
        <source>Let it count again</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Lad det tælle igen</translation>
    </message>
    <message>
        <source>Dropped</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Udgået</translation>
    </message>
    <message>
        <source>Keep theirs</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Behold deres</translation>
    </message>
    <message>
        <source>Changed</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Ændret</translation>
    </message>
    <message>
        <source>The marks that grading again has changed.</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>De point, som en ny bedømmelse har ændret.</translation>
    </message>
    <message>
        <source>Changed or left over</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Ændret eller tilovers</translation>
    </message>
    <message>
        <source>A new answer</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>En ny besvarelse</translation>
    </message>
    <message>
        <source>Before</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Før</translation>
    </message>
    <message>
        <source>Now</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Nu</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>I alt</translation>
    </message>
    <message>
        <source>Answer or report</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Besvarelse eller rapport</translation>
    </message>
    <message>
        <source>What to mark by hand</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Hvad der bedømmes i hånden</translation>
    </message>
    <message>
        <source>Comment to the student</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Kommentar til den studerende</translation>
    </message>
    <message>
        <source>Enter saves, and goes on to the next student</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Enter gemmer og går til næste studerende</translation>
    </message>
    <message>
        <source>Looks right</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>I orden</translation>
    </message>
    <message>
        <source>Answer</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Besvarelse</translation>
    </message>
    <message>
        <source>Let the mark stand, and go on</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Lad pointene stå, og gå videre</translation>
    </message>
    <message>
        <source>This row is no student&apos;s</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Denne række er ikke en studerendes</translation>
    </message>
    <message>
        <source>The mark by hand for {name} counts in place of this one.</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Pointene i hånden for {name} tæller i stedet for disse.</translation>
    </message>
    <message>
        <source>Removed</source>
        <extracomment>ui/exams/book/students.py</extracomment>
        <translation>Fjernet</translation>
    </message>
    <message>
        <source>Upload {name} as it is. Reports in it: {count}.</source>
        <extracomment>ui/exams/book/uploading.py</extracomment>
        <translation>Upload {name}, som den er. Rapporter i den: {count}.</translation>
    </message>
    <message>
        <source>Upload {name} as it is. Marks filled in: {count}, out of {most}.</source>
        <extracomment>ui/exams/book/uploading.py</extracomment>
        <translation>Upload {name}, som den er. Udfyldte karakterer: {count}, med {most} som maksimum.</translation>
    </message>
    <message>
        <source>Which assignment are these marks for?</source>
        <extracomment>ui/exams/book/uploading.py</extracomment>
        <translation>Hvilken opgave er disse point til?</translation>
    </message>
    <message>
        <source>The grading worksheet from Moodle</source>
        <extracomment>ui/exams/book/uploading.py</extracomment>
        <translation>Bedømmelsesarket fra Moodle</translation>
    </message>
    <message>
        <source>The gradebook from Canvas</source>
        <extracomment>ui/exams/book/uploading.py</extracomment>
        <translation>Karakterbogen fra Canvas</translation>
    </message>
    <message>
        <source>Save the file to upload</source>
        <extracomment>ui/exams/book/uploading.py</extracomment>
        <translation>Gem filen, der skal uploades</translation>
    </message>
    <message>
        <source>Cases</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Tilfælde</translation>
    </message>
    <message>
        <source>Ways to see the class</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Måder at se holdet på</translation>
    </message>
    <message>
        <source>Overview</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Overblik</translation>
    </message>
    <message>
        <source>Suspect cases: {count}.</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Tvivlsomme tilfælde: {count}.</translation>
    </message>
    <message>
        <source>Marks or answers that have changed: {count}.</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Ændrede point eller besvarelser: {count}.</translation>
    </message>
    <message>
        <source>It printed</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>Udskrev</translation>
    </message>
    <message>
        <source>Step through</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>Trin for trin</translation>
    </message>
    <message>
        <source>Press New set… to start from a model solution, from test files or from an example. The sets that come with Collaudo, a course or the lab cannot be edited.</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Tryk på Nyt sæt… for at begynde med en vejledende løsning, testfiler eller et eksempel. Sæt fra Collaudo, et kursus eller laboratoriet kan ikke redigeres.</translation>
    </message>
    <message>
        <source>Edit a set…</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Redigér et sæt…</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Tjek</translation>
    </message>
    <message>
        <source>Draw again</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Træk igen</translation>
    </message>
    <message>
        <source>From test files…</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Fra testfiler…</translation>
    </message>
    <message>
        <source>New set…</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Nyt sæt…</translation>
    </message>
    <message>
        <source>From an example</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Fra et eksempel</translation>
    </message>
    <message>
        <source>The model solution</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Den vejledende løsning</translation>
    </message>
    <message>
        <source>A name for the new set&apos;s folder</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Et navn til det nye sæts mappe</translation>
    </message>
    <message>
        <source>Write a set of your own</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Skriv dit eget sæt</translation>
    </message>
    <message>
        <source>Also one that cannot be read yet</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Også et, der endnu ikke kan læses</translation>
    </message>
    <message>
        <source>Draw a draft&apos;s cases again, from the conditions at its top</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Træk et udkasts tilfælde igen ud fra betingelserne øverst</translation>
    </message>
    <message>
        <source>From a model solution…</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Fra en vejledende løsning…</translation>
    </message>
    <message>
        <source>The folder with the test files</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Mappen med testfilerne</translation>
    </message>
    <message>
        <source>Checking the set…</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Tjekker sættet…</translation>
    </message>
    <message>
        <source>Making the set…</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Laver sættet…</translation>
    </message>
    <message>
        <source>Options</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Valg</translation>
    </message>
    <message>
        <source>Return the marks</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Returnér point</translation>
    </message>
    <message>
        <source>Fill in Moodle&apos;s worksheet…</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Udfyld Moodles ark…</translation>
    </message>
    <message>
        <source>Fill in Canvas&apos;s gradebook…</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Udfyld Canvas&apos; karakterbog…</translation>
    </message>
    <message>
        <source>Make the feedback zip…</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Lav zip-filen med feedback…</translation>
    </message>
    <message>
        <source>Wait until the grading is finished, or stop it.</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Vent, til bedømmelsen er færdig, eller stop den.</translation>
    </message>
    <message>
        <source>Mark book</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Pointbog</translation>
    </message>
    <message>
        <source>Your full name, as your teacher knows it:</source>
        <extracomment>ui/exams/handing_in.py</extracomment>
        <translation>Dit fulde navn, som din underviser kender det:</translation>
    </message>
    <message>
        <source>Save for handing in</source>
        <extracomment>ui/exams/handing_in.py</extracomment>
        <translation>Gem til aflevering</translation>
    </message>
    <message>
        <source>Hand in {name}. It holds: {files}.</source>
        <extracomment>ui/exams/handing_in.py</extracomment>
        <translation>Aflevér {name}. Den indeholder: {files}.</translation>
    </message>
    <message>
        <source>The tasks</source>
        <extracomment>ui/exams/paper.py</extracomment>
        <translation>Opgaverne</translation>
    </message>
    <message>
        <source>Also in the stub</source>
        <extracomment>ui/exams/paper.py</extracomment>
        <translation>Også i skabelonen</translation>
    </message>
    <message>
        <source>Run in the console</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Kør i konsollen</translation>
    </message>
    <message>
        <source>Write your answer, and press F5 to try it.</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Skriv din besvarelse, og tryk F5 for at prøve den.</translation>
    </message>
    <message>
        <source>Run the file as a program of its own</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Kør filen som et selvstændigt program</translation>
    </message>
    <message>
        <source>Console</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Konsol</translation>
    </message>
    <message>
        <source>Go on with a task that has no answer yet.</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Fortsæt med en opgave, der endnu ikke er besvaret.</translation>
    </message>
    <message>
        <source>The set&apos;s files</source>
        <extracomment>ui/exams/set_editor/files.py</extracomment>
        <translation>Sættets filer</translation>
    </message>
    <message>
        <source>The set&apos;s file</source>
        <extracomment>ui/exams/set_editor/files.py</extracomment>
        <translation>Sættets fil</translation>
    </message>
    <message>
        <source>Cases: {count}.</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Tilfælde: {count}.</translation>
    </message>
    <message>
        <source>Problems: {count}.</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Problemer: {count}.</translation>
    </message>
    <message>
        <source>Findings</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Fund</translation>
    </message>
    <message>
        <source>Nothing to mend.</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Intet at rette.</translation>
    </message>
    <message>
        <source>The reference solution</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Referenceløsningen</translation>
    </message>
    <message>
        <source>Add a solution…</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Tilføj en løsning…</translation>
    </message>
    <message>
        <source>Would still pass</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Ville stadig bestå</translation>
    </message>
    <message>
        <source>Problem</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Add a solution to the set, to see what its cases miss.</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Tilføj en løsning til sættet for at se, hvad tilfældene overser.</translation>
    </message>
    <message>
        <source>Where</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Hvor</translation>
    </message>
    <message>
        <source>Finding</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Fund</translation>
    </message>
    <message>
        <source>Never run</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Aldrig kørt</translation>
    </message>
    <message>
        <source>Partly run</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Delvist kørt</translation>
    </message>
    <message>
        <source>Small changes to the solution that would still pass: {count} of {total}.</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Små ændringer af løsningen, der stadig ville bestå: {count} af {total}.</translation>
    </message>
    <message>
        <source>Write a set</source>
        <extracomment>ui/exams/tab.py</extracomment>
        <translation>Skriv et sæt</translation>
    </message>
    <message>
        <source>Stop the timer? The time that is left is lost.</source>
        <extracomment>ui/exams/timer.py</extracomment>
        <translation>Stop uret? Den resterende tid går tabt.</translation>
    </message>
    <message>
        <source>Stop the timer</source>
        <extracomment>ui/exams/timer.py</extracomment>
        <translation>Stop uret</translation>
    </message>
    <message>
        <source>Question</source>
        <extracomment>ui/exams/tree.py</extracomment>
        <translation>Spørgsmål</translation>
    </message>
    <message>
        <source>The folder of an exam set or a lesson</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Mappen med et eksamenssæt eller en lektion</translation>
    </message>
    <message>
        <source>The best stars against each robot count. The tests of every win are run again on this PC.</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Det højeste antal stjerner mod hver robot tæller. Testene fra hver sejr køres igen på denne pc.</translation>
    </message>
    <message>
        <source>{name}, which you can edit</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>{name}, som du kan rette i</translation>
    </message>
    <message>
        <source>Put back the lesson&apos;s own code? Ctrl+Z undoes that.</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Sæt lektionens egen kode tilbage? Ctrl+Z fortryder det.</translation>
    </message>
    <message>
        <source>Goals: {met} of {total}</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Mål: {met} af {total}</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Tilbage</translation>
    </message>
    <message>
        <source>Lessons</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Lektioner</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Næste lektion</translation>
    </message>
    <message>
        <source>Goals</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Mål</translation>
    </message>
    <message>
        <source>Start again…</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Begynd forfra…</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Begynd forfra</translation>
    </message>
    <message>
        <source>Lesson done!</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Lektionen er klaret!</translation>
    </message>
    <message>
        <source>Press Check to see the goals.</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Tryk på Tjek for at se målene.</translation>
    </message>
    <message>
        <source>Bugs to catch</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Fejl at fange</translation>
    </message>
    <message>
        <source>After GIOCA, the lines with bugs that your tests let through are listed here.</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Efter GIOCA vises her de linjer, hvor dine tests lader fejl slippe igennem.</translation>
    </message>
    <message>
        <source>A bug, or mutant, is one small change to the code. A test catches it by failing on it.</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>En fejl, eller mutant, er én lille ændring i koden. En test fanger den ved at fejle på den.</translation>
    </message>
    <message>
        <source>Bugs to catch: {count}</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Fejl at fange: {count}</translation>
    </message>
    <message>
        <source>Bugs</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Fejl</translation>
    </message>
    <message>
        <source>Catch these now</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Fang dem nu</translation>
    </message>
    <message>
        <source>Debrief</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Opsamling</translation>
    </message>
    <message>
        <source>Bugs that your tests missed</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Fejl, som dine tests overså</translation>
    </message>
    <message>
        <source>Stars on this class</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Stjerner på denne klasse</translation>
    </message>
    <message>
        <source>In `{function}`, line {line}</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>I `{function}`, linje {line}</translation>
    </message>
    <message>
        <source>None: your tests catch every bug that any robot of this class catches.</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Ingen: dine tests fanger alle de fejl, som klassens robotter fanger.</translation>
    </message>
    <message>
        <source>This file has no robots, so its bugs are listed only while you train.</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Denne fil har ingen robotter, så dens fejl vises kun, mens du træner.</translation>
    </message>
    <message>
        <source>New badge</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Nyt mærke</translation>
    </message>
    <message>
        <source>Summary</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Oversigt</translation>
    </message>
    <message>
        <source>Stars and progress</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Stjerner og fremskridt</translation>
    </message>
    <message>
        <source>Nothing to put right. Take on a harder class!</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Intet at rette. Prøv en sværere klasse!</translation>
    </message>
    <message>
        <source>Your tests cover as much as the robot&apos;s, which earns a star. More stars come from catching bugs: see Bugs to catch. Press TERMINA when you want to finish.</source>
        <extracomment>ui/play/guide.py</extracomment>
        <translation>Dine tests dækker lige så meget som robottens, og det giver en stjerne. Flere stjerner får du ved at fange fejl: se Fejl at fange. Tryk på TERMINA, når du vil slutte.</translation>
    </message>
    <message>
        <source>Hint 3: a call (no third star)</source>
        <extracomment>ui/play/hint_ladder.py</extracomment>
        <translation>Tip 3: et kald (ingen 3. stjerne)</translation>
    </message>
    <message>
        <source>code</source>
        <extracomment>ui/play/prose.py</extracomment>
        <translation>kode</translation>
    </message>
    <message>
        <source>bug</source>
        <extracomment>ui/play/prose.py</extracomment>
        <translation>fejl</translation>
    </message>
    <message>
        <source>It decides the second and the third star.</source>
        <extracomment>ui/play/race.py</extracomment>
        <translation>Det afgør den anden og den tredje stjerne.</translation>
    </message>
    <message>
        <source>All metrics</source>
        <extracomment>ui/play/race.py</extracomment>
        <translation>Alle målinger</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>ui/play/race.py</extracomment>
        <translation>Mere</translation>
    </message>
    <message>
        <source>vs</source>
        <extracomment>ui/play/race.py</extracomment>
        <translation>mod</translation>
    </message>
    <message>
        <source>The next hint shows a ready-made call. After that, this game gives two stars at most.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Det næste tip viser et færdigt kald. Derefter giver dette spil højst to stjerner.</translation>
    </message>
    <message>
        <source>Show the call</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Vis kaldet</translation>
    </message>
    <message>
        <source>Keep thinking</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Tænk videre</translation>
    </message>
    <message>
        <source>Counting the bugs that your tests catch…</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Tæller de fejl, som dine tests fanger…</translation>
    </message>
    <message>
        <source>Passed: {passed} of {all}</source>
        <extracomment>ui/play/screen.py</extracomment>
        <translation>Bestået: {passed} af {all}</translation>
    </message>
    <message>
        <source>Short lessons on how to find bugs</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Korte lektioner i at finde fejl</translation>
    </message>
    <message>
        <source>Every star is yours. Add a class of your own!</source>
        <extracomment>ui/profile/goal_banner.py</extracomment>
        <translation>Alle stjerner er dine. Tilføj din egen klasse!</translation>
    </message>
    <message>
        <source>Next goal</source>
        <extracomment>ui/profile/goal_banner.py</extracomment>
        <translation>Næste mål</translation>
    </message>
    <message>
        <source>Play my first match</source>
        <extracomment>ui/profile/player.py</extracomment>
        <translation>Spil min første kamp</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>ui/profile/player.py</extracomment>
        <translation>Dit navn</translation>
    </message>
    <message>
        <source>Welcome to Collaudo</source>
        <extracomment>ui/profile/player.py</extracomment>
        <translation>Velkommen til Collaudo</translation>
    </message>
    <message>
        <source>Write tests, catch bugs and beat the robots.</source>
        <extracomment>ui/profile/player.py</extracomment>
        <translation>Skriv tests, fang fejl, og slå robotterne.</translation>
    </message>
    <message>
        <source>Stars: {count} of {all}</source>
        <extracomment>ui/profile/star_row.py</extracomment>
        <translation>Stjerner: {count} af {all}</translation>
    </message>
    <message>
        <source>Charts</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation>Grafer</translation>
    </message>
    <message>
        <source>Badges</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation>Mærker</translation>
    </message>
    <message>
        <source>Lessons done</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation>Klarede lektioner</translation>
    </message>
    <message>
        <source>Choose a Python program…</source>
        <extracomment>ui/python_menu.py</extracomment>
        <translation>Vælg et Python-program…</translation>
    </message>
    <message>
        <source>Collaudo&apos;s own</source>
        <extracomment>ui/python_menu.py</extracomment>
        <translation>Collaudos egen</translation>
    </message>
    <message>
        <source>Choose the folder of an environment…</source>
        <extracomment>ui/python_menu.py</extracomment>
        <translation>Vælg mappen med et miljø…</translation>
    </message>
    <message>
        <source>Your code now runs on {python}.</source>
        <extracomment>ui/python_menu.py</extracomment>
        <translation>Din kode kører nu på {python}.</translation>
    </message>
    <message>
        <source>Watch it run, line by line</source>
        <extracomment>ui/stepper/button.py</extracomment>
        <translation>Se den køre, linje for linje</translation>
    </message>
    <message>
        <source>Run the file to see what it prints, and then try its functions here.</source>
        <extracomment>ui/stepper/console.py</extracomment>
        <translation>Kør filen for at se, hvad den udskriver, og prøv så dens funktioner her.</translation>
    </message>
    <message>
        <source>Line to send to the program</source>
        <extracomment>ui/stepper/console.py</extracomment>
        <translation>Linje, der sendes til programmet</translation>
    </message>
    <message>
        <source>Type your answer, then Enter</source>
        <extracomment>ui/stepper/console.py</extracomment>
        <translation>Skriv dit svar, og tryk Enter</translation>
    </message>
    <message>
        <source>Type Python, then Enter</source>
        <extracomment>ui/stepper/console.py</extracomment>
        <translation>Skriv Python, og tryk Enter</translation>
    </message>
    <message>
        <source>An empty line ends it</source>
        <extracomment>ui/stepper/console.py</extracomment>
        <translation>En tom linje afslutter</translation>
    </message>
    <message>
        <source>It runs in a copy of its folder, so your files are not changed.</source>
        <extracomment>ui/stepper/console_window.py</extracomment>
        <translation>Den kører i en kopi af sin mappe, så dine filer ændres ikke.</translation>
    </message>
    <message>
        <source>Run a Python file</source>
        <extracomment>ui/stepper/console_window.py</extracomment>
        <translation>Kør en Python-fil</translation>
    </message>
    <message>
        <source>Run again</source>
        <extracomment>ui/stepper/console_window.py</extracomment>
        <translation>Kør igen</translation>
    </message>
    <message>
        <source>Double-click to go back to the line that changed it.</source>
        <extracomment>ui/stepper/variables.py</extracomment>
        <translation>Dobbeltklik for at gå tilbage til linjen, der ændrede den.</translation>
    </message>
    <message>
        <source>Variables</source>
        <extracomment>ui/stepper/variables.py</extracomment>
        <translation>Variable</translation>
    </message>
    <message>
        <source>the same object as {name}: {value}</source>
        <extracomment>ui/stepper/variables.py</extracomment>
        <translation>samme objekt som {name}: {value}</translation>
    </message>
    <message>
        <source>Variable</source>
        <extracomment>ui/stepper/variables.py</extracomment>
        <translation>Variabel</translation>
    </message>
    <message>
        <source>Value</source>
        <extracomment>ui/stepper/variables.py</extracomment>
        <translation>Værdi</translation>
    </message>
    <message>
        <source>Global variables</source>
        <extracomment>ui/stepper/variables.py</extracomment>
        <translation>Globale variable</translation>
    </message>
    <message>
        <source>The code that runs</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Koden, der kører</translation>
    </message>
    <message>
        <source>Call stack</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Kaldstak</translation>
    </message>
    <message>
        <source>Output so far</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Udskrift indtil nu</translation>
    </message>
    <message>
        <source>Nothing is printed yet.</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Intet er udskrevet endnu.</translation>
    </message>
    <message>
        <source>The first step</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Det første trin</translation>
    </message>
    <message>
        <source>One step back</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Ét trin tilbage</translation>
    </message>
    <message>
        <source>One step on</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Ét trin frem</translation>
    </message>
    <message>
        <source>The last step</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Det sidste trin</translation>
    </message>
    <message>
        <source>Back over</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Spring tilbage</translation>
    </message>
    <message>
        <source>Back, without going into calls</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Tilbage, uden at gå ind i kald</translation>
    </message>
    <message>
        <source>Step over</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Spring over</translation>
    </message>
    <message>
        <source>On, without going into calls</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Frem, uden at gå ind i kald</translation>
    </message>
    <message>
        <source>Step out</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Gå ud</translation>
    </message>
    <message>
        <source>On, to the caller</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Frem til kalderen</translation>
    </message>
    <message>
        <source>Failure</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Fejlen</translation>
    </message>
    <message>
        <source>The step at which it went wrong</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Trinnet, hvor det gik galt</translation>
    </message>
    <message>
        <source>The next breakpoint</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Det næste breakpoint</translation>
    </message>
    <message>
        <source>Double-click a line to go to it</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Dobbeltklik på en linje for at gå dertil</translation>
    </message>
    <message>
        <source>Step {number} of {total}</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Trin {number} af {total}</translation>
    </message>
    <message>
        <source>The steps before this one were not kept.</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Trinnene før dette er ikke gemt.</translation>
    </message>
    <message>
        <source>{count} steps before this one were not kept.</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>{count} trin før dette er ikke gemt.</translation>
    </message>
    <message>
        <source>The steps after this one were not kept.</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Trinnene efter dette er ikke gemt.</translation>
    </message>
    <message>
        <source>Forward</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Frem</translation>
    </message>
    <message>
        <source>No recorded step is at line {line}.</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Intet optaget trin er i linje {line}.</translation>
    </message>
    <message>
        <source>Recording the run…</source>
        <extracomment>ui/stepper/window.py</extracomment>
        <translation>Optager kørslen…</translation>
    </message>
    <message>
        <source>Step through {name}</source>
        <extracomment>ui/stepper/window.py</extracomment>
        <translation>{name} trin for trin</translation>
    </message>
    <message>
        <source>This run cannot be stepped through</source>
        <extracomment>ui/stepper/window.py</extracomment>
        <translation>Denne kørsel kan ikke vises trin for trin</translation>
    </message>
    <message>
        <source>The coverage settings in {path} cannot be read: {cause}</source>
        <extracomment>adapters/coverage_internals.py</extracomment>
        <translation>Dækningsindstillingerne i {path} kan ikke læses: {cause}</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must list one or more of play, exams, generator, properties, project and profile.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>&apos;{key}&apos; skal nævne en eller flere af play, exams, generator, properties, project og profile.</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is no construct. List some with commas, as in: sorted, .sort, import math, loop.</source>
        <extracomment>exam/constructs.py</extracomment>
        <translation>&apos;{text}&apos; er ikke en konstruktion. Adskil dem med komma, som i: sorted, .sort, import math, loop.</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is no way to compare. Write exact, or any of loose, contains and numbers 0.001.</source>
        <extracomment>exam/dialogue.py</extracomment>
        <translation>&apos;{text}&apos; er ikke en måde at sammenligne på. Skriv exact eller nogle af loose, contains og numbers 0.001.</translation>
    </message>
    <message>
        <source>no input was found on which it ends, and prints or returns the same each time</source>
        <extracomment>exam/drafting/dialogues.py</extracomment>
        <translation>der blev ikke fundet input, hvor det slutter og udskriver eller returnerer det samme hver gang</translation>
    </message>
    <message>
        <source>The automatic score has changed since a mark or a comment was given by hand.</source>
        <extracomment>exam/grading/book/contents.py</extracomment>
        <translation>De automatiske point er ændret, siden der blev givet point eller en kommentar i hånden.</translation>
    </message>
    <message>
        <source>The score of {name} could not be corrected for the dropped case.</source>
        <extracomment>exam/grading/book/contents.py</extracomment>
        <translation>Pointene for {name} kunne ikke rettes for det udgåede tilfælde.</translation>
    </message>
    <message>
        <source>solution.sql needs one query under a line `-- {name}`.</source>
        <extracomment>exam/kinds/queries/plan.py</extracomment>
        <translation>solution.sql skal have én forespørgsel under en linje `-- {name}`.</translation>
    </message>
    <message>
        <source>No tables were found on which &apos;{name}&apos; gives a row, so wrong answers may pass.</source>
        <extracomment>exam/kinds/queries/plan.py</extracomment>
        <translation>Der blev ikke fundet tabeller, hvor &apos;{name}&apos; giver en række, så forkerte svar kan bestå.</translation>
    </message>
    <message>
        <source>The set has no file &apos;{name}&apos;. Add it, or correct its name.</source>
        <extracomment>exam/kinds/test_files/plan.py</extracomment>
        <translation>Sættet har ingen fil &apos;{name}&apos;. Tilføj den, eller ret navnet.</translation>
    </message>
    <message>
        <source>{file} cannot be imported, so it is left out: {cause}</source>
        <extracomment>exam/kinds/test_files/plan.py</extracomment>
        <translation>{file} kan ikke importeres og er derfor udeladt: {cause}</translation>
    </message>
    <message>
        <source>Which file do students write? Name it in config.toml, as in: answer = &quot;{file}&quot;</source>
        <extracomment>exam/kinds/test_files/plan.py</extracomment>
        <translation>Hvilken fil skriver de studerende? Angiv den i config.toml, som i: answer = &quot;{file}&quot;</translation>
    </message>
    <message>
        <source>An empty {file} passes every test, so they are left out.</source>
        <extracomment>exam/kinds/test_files/plan.py</extracomment>
        <translation>En tom {file} består alle test, så de er udeladt.</translation>
    </message>
    <message>
        <source>{folder} is not an exam set. Choose a folder that holds test.dsl, test.sml, test files, or .in and .out files.</source>
        <extracomment>exam/reading/folder.py</extracomment>
        <translation>{folder} er ikke et eksamenssæt. Vælg en mappe med test.dsl, test.sml, testfiler eller .in- og .out-filer.</translation>
    </message>
    <message>
        <source>Only a function can have generated cases. Draft these with exam-new.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Kun en funktion kan have genererede tilfælde. Lav et udkast med exam-new.</translation>
    </message>
    <message>
        <source>A case needs both an .in and an .out file. Add the missing one.</source>
        <extracomment>exam/reading/unwritten.py</extracomment>
        <translation>Et tilfælde kræver både en .in- og en .out-fil. Tilføj den, der mangler.</translation>
    </message>
    <message>
        <source>What is typed is a text in quotes, or a list of lines.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Det, der tastes, er en tekst i anførselstegn eller en liste af linjer.</translation>
    </message>
    <message>
        <source>None of the project&apos;s own tests passes, so what they miss is not known. {name}: {cause}</source>
        <extracomment>generate/gap_filling.py</extracomment>
        <translation>Ingen af projektets egne test består, så det vides ikke, hvad de overser. {name}: {cause}</translation>
    </message>
    <message>
        <source>git cannot compare with {name}: {cause}</source>
        <extracomment>measure/project/changed_lines.py</extracomment>
        <translation>git kan ikke sammenligne med {name}: {cause}</translation>
    </message>
    <message>
        <source>{path} holds no Python file to measure, apart from tests.</source>
        <extracomment>measure/project/layout.py</extracomment>
        <translation>{path} indeholder ingen Python-fil at måle, bortset fra test.</translation>
    </message>
    <message>
        <source>{path} is larger than the limit of {files} Python files and {folders} folders. Choose a folder inside it.</source>
        <extracomment>measure/project/layout.py</extracomment>
        <translation>{path} er større end grænsen på {files} Python-filer og {folders} mapper. Vælg en mappe inde i den.</translation>
    </message>
    <message>
        <source>pytest finds other tests each time that it starts, so this one could not be run.</source>
        <extracomment>measure/project/suite_process.py</extracomment>
        <translation>pytest finder andre test, hver gang det starter, så denne kunne ikke køres.</translation>
    </message>
    <message>
        <source>pytest has no plugin for `{option}`, so that was left out.</source>
        <extracomment>measure/project/tally.py</extracomment>
        <translation>pytest har intet plugin til `{option}`, så det blev udeladt.</translation>
    </message>
    <message>
        <source>`{code}` ran only while the module was imported</source>
        <extracomment>measure/results.py</extracomment>
        <translation>`{code}` kørte kun, mens modulet blev importeret</translation>
    </message>
    <message>
        <source>{gap}, except while the module was imported</source>
        <extracomment>measure/results.py</extracomment>
        <translation>{gap}, undtagen mens modulet blev importeret</translation>
    </message>
    <message>
        <source>The answers in {path} cannot be read. Delete that file to be asked again.</source>
        <extracomment>properties/answers.py</extracomment>
        <translation>Svarene i {path} kan ikke læses. Slet filen for at blive spurgt igen.</translation>
    </message>
    <message>
        <source>the result of {f} stays the same.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>resultatet af {f} er det samme.</translation>
    </message>
    <message>
        <source>the result of {f} changes in the same way.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>resultatet af {f} ændres på samme måde.</translation>
    </message>
    <message>
        <source>Sort {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Sortér {names}:</translation>
    </message>
    <message>
        <source>Reverse {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Vend {names} om:</translation>
    </message>
    <message>
        <source>Reverse each row of {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Vend hver række i {names} om:</translation>
    </message>
    <message>
        <source>Transpose {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Transponér {names}:</translation>
    </message>
    <message>
        <source>Drop the last item of {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Fjern det sidste element i {names}:</translation>
    </message>
    <message>
        <source>Drop the first item of {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Fjern det første element i {names}:</translation>
    </message>
    <message>
        <source>Repeat {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Gentag {names}:</translation>
    </message>
    <message>
        <source>Repeat the last item of {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Gentag det sidste element i {names}:</translation>
    </message>
    <message>
        <source>Take 1 from {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Træk 1 fra {names}:</translation>
    </message>
    <message>
        <source>Add 1 to every number in {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Læg 1 til hvert tal i {names}:</translation>
    </message>
    <message>
        <source>Double every number in {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Fordobl hvert tal i {names}:</translation>
    </message>
    <message>
        <source>Double {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Fordobl {names}:</translation>
    </message>
    <message>
        <source>Negate {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Skift fortegn på {names}:</translation>
    </message>
    <message>
        <source>Swap the case of {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Byt om på store og små bogstaver i {names}:</translation>
    </message>
    <message>
        <source>the result of {f} doubles.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>resultatet af {f} fordobles.</translation>
    </message>
    <message>
        <source>the result of {f} changes its sign.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>resultatet af {f} skifter fortegn.</translation>
    </message>
    <message>
        <source>the result of {f} grows by 1.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>resultatet af {f} vokser med 1.</translation>
    </message>
    <message>
        <source>the result of {f} falls by 1.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>resultatet af {f} falder med 1.</translation>
    </message>
    <message>
        <source>the result of {f} falls by 1 at most, and never grows.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>resultatet af {f} falder højst med 1 og vokser aldrig.</translation>
    </message>
    <message>
        <source>the result of {f} changes by 1 at most.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>resultatet af {f} ændres højst med 1.</translation>
    </message>
    <message>
        <source>the result of {f} does not grow.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>resultatet af {f} vokser ikke.</translation>
    </message>
    <message>
        <source>the result of {f} does not fall.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>resultatet af {f} falder ikke.</translation>
    </message>
    <message>
        <source>if {f} was true, it still is.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>hvis {f} var sand, er den det stadig.</translation>
    </message>
    <message>
        <source>if {f} was false, it still is.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>hvis {f} var falsk, er den det stadig.</translation>
    </message>
    <message>
        <source>the result of {f} has the same items.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>resultatet af {f} har de samme elementer.</translation>
    </message>
    <message>
        <source>what {f} gives is the start of what it gave.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>det, {f} giver, er begyndelsen af det, den gav.</translation>
    </message>
    <message>
        <source>what {f} gives is the end of what it gave.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>det, {f} giver, er slutningen af det, den gav.</translation>
    </message>
    <message>
        <source>{f} gives nothing that it did not give before.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>{f} giver intet, som den ikke gav før.</translation>
    </message>
    <message>
        <source>the result of {f} keeps its length.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>resultatet af {f} beholder sin længde.</translation>
    </message>
    <message>
        <source>the result of {f} gets no longer.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>resultatet af {f} bliver ikke længere.</translation>
    </message>
    <message>
        <source>After any calls of {a} and {b}, {b} gives what {right} gives on a {model}.</source>
        <extracomment>properties/laws/class_laws.py</extracomment>
        <translation>Efter vilkårlige kald af {a} og {b} giver {b} det, som {right} giver på en {model}.</translation>
    </message>
    <message>
        <source>After any calls of {a}, {left} is what {right} is for a {model}.</source>
        <extracomment>properties/laws/class_laws.py</extracomment>
        <translation>Efter vilkårlige kald af {a} er {left} det samme som {right} for en {model}.</translation>
    </message>
    <message>
        <source>No sequence of calls makes a {f} crash.</source>
        <extracomment>properties/laws/class_laws.py</extracomment>
        <translation>Ingen række af kald får en {f} til at gå ned.</translation>
    </message>
    <message>
        <source>After any calls on a {f}, {b} undoes {a}.</source>
        <extracomment>properties/laws/class_laws.py</extracomment>
        <translation>Efter vilkårlige kald på en {f} ophæver {b} virkningen af {a}.</translation>
    </message>
    <message>
        <source>After any calls on a {f}, {a} is not negative.</source>
        <extracomment>properties/laws/class_laws.py</extracomment>
        <translation>Efter vilkårlige kald på en {f} er {a} ikke negativ.</translation>
    </message>
    <message>
        <source>After any calls on a {f}, {a} is at most {b}.</source>
        <extracomment>properties/laws/class_laws.py</extracomment>
        <translation>Efter vilkårlige kald på en {f} er {a} højst {b}.</translation>
    </message>
    <message>
        <source>After any calls on a {f}, {a} equals {b}.</source>
        <extracomment>properties/laws/class_laws.py</extracomment>
        <translation>Efter vilkårlige kald på en {f} er {a} lig med {b}.</translation>
    </message>
    <message>
        <source>After any calls on a {f}, {a} is in ascending order.</source>
        <extracomment>properties/laws/class_laws.py</extracomment>
        <translation>Efter vilkårlige kald på en {f} står {a} i stigende orden.</translation>
    </message>
    <message>
        <source>After any calls on a {f}, {a} has no duplicates.</source>
        <extracomment>properties/laws/class_laws.py</extracomment>
        <translation>Efter vilkårlige kald på en {f} har {a} ingen dubletter.</translation>
    </message>
    <message>
        <source>{f} never raises {error}.</source>
        <extracomment>properties/laws/crashes.py</extracomment>
        <translation>{f} kaster aldrig {error}.</translation>
    </message>
    <message>
        <source>{f} always comes to an end.</source>
        <extracomment>properties/laws/crashes.py</extracomment>
        <translation>{f} standser altid.</translation>
    </message>
    <message>
        <source>{f} copes with every input of its types.</source>
        <extracomment>properties/laws/crashes.py</extracomment>
        <translation>{f} klarer ethvert input af sine typer.</translation>
    </message>
    <message>
        <source>It raises {error} for {input}. Is that meant?</source>
        <extracomment>properties/laws/crashes.py</extracomment>
        <translation>Den kaster {error} for {input}. Er det meningen?</translation>
    </message>
    <message>
        <source>It does not end for {input}. Is that meant?</source>
        <extracomment>properties/laws/crashes.py</extracomment>
        <translation>Den standser ikke for {input}. Er det meningen?</translation>
    </message>
    <message>
        <source>It raises {error} for {input}, and works only if {condition}. Is that meant?</source>
        <extracomment>properties/laws/crashes.py</extracomment>
        <translation>Den kaster {error} for {input} og virker kun, hvis {condition}. Er det meningen?</translation>
    </message>
    <message>
        <source>It does not end for {input}, and works only if {condition}. Is that meant?</source>
        <extracomment>properties/laws/crashes.py</extracomment>
        <translation>Den standser ikke for {input} og virker kun, hvis {condition}. Er det meningen?</translation>
    </message>
    <message>
        <source>{f} does what its examples show.</source>
        <extracomment>properties/laws/doctests.py</extracomment>
        <translation>{f} gør det, som dens eksempler viser.</translation>
    </message>
    <message>
        <source>The example shows something else than {f} gives. Is that meant?</source>
        <extracomment>properties/laws/doctests.py</extracomment>
        <translation>Eksemplet viser noget andet, end {f} giver. Er det meningen?</translation>
    </message>
    <message>
        <source>It is true of {share}% of the inputs tried, but not for {input}. Is that meant?</source>
        <extracomment>properties/laws/doubts.py</extracomment>
        <translation>Den gælder for {share} % af de prøvede input, men ikke for {input}. Er det meningen?</translation>
    </message>
    <message>
        <source>It is true from {low} up to {high}, but not for {input}. Is that meant?</source>
        <extracomment>properties/laws/doubts.py</extracomment>
        <translation>Den gælder fra {low} til {high}, men ikke for {input}. Er det meningen?</translation>
    </message>
    <message>
        <source>It is true where {condition}, but not for {input}. Is that meant?</source>
        <extracomment>properties/laws/doubts.py</extracomment>
        <translation>Den gælder, hvor {condition}, men ikke for {input}. Er det meningen?</translation>
    </message>
    <message>
        <source>{f} always returns, and gives {type}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} returnerer altid og giver {type}.</translation>
    </message>
    <message>
        <source>{f} gives the same as {right}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} giver det samme som {right}.</translation>
    </message>
    <message>
        <source>{f} finds what trying every choice finds.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} finder det, man finder ved at prøve alle muligheder.</translation>
    </message>
    <message>
        <source>{f} gives every choice of its kind, each once.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} giver alle muligheder af sin slags, hver én gang.</translation>
    </message>
    <message>
        <source>{f} gives the next arrangement of {list}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} giver den næste permutation af {list}.</translation>
    </message>
    <message>
        <source>What {f} gives is a place that holds what was sought.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} giver en plads, der rummer det søgte.</translation>
    </message>
    <message>
        <source>The result of {f} leads back to its input: {check}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Resultatet af {f} fører tilbage til dens input: {check}.</translation>
    </message>
    <message>
        <source>The size of what {f} gives is {right}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Størrelsen af det, {f} giver, er {right}.</translation>
    </message>
    <message>
        <source>{f} gives only what occurs in {p}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} giver kun det, der findes i {p}.</translation>
    </message>
    <message>
        <source>Every part of what {f} gives obeys {check}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Hver del af det, {f} giver, overholder {check}.</translation>
    </message>
    <message>
        <source>The result of {f} obeys {check}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Resultatet af {f} overholder {check}.</translation>
    </message>
    <message>
        <source>Swapping {a} and {b} does not change what {f} gives.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>At bytte om på {a} og {b} ændrer ikke det, {f} giver.</translation>
    </message>
    <message>
        <source>What {f} gives follows from what it gives for smaller inputs.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Det, {f} giver, følger af det, den giver for mindre input.</translation>
    </message>
    <message>
        <source>What {f} gives for {name} is tied to what it gives for the halves.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Det, {f} giver for {name}, hænger sammen med det, den giver for halvdelene.</translation>
    </message>
    <message>
        <source>{left} is {right}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{left} er {right}.</translation>
    </message>
    <message>
        <source>{f} and {g} together obey {check}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} og {g} overholder tilsammen {check}.</translation>
    </message>
    <message>
        <source>where it raises no {errors}</source>
        <extracomment>properties/laws/functions.py</extracomment>
        <translation>hvor den ikke kaster {errors}</translation>
    </message>
    <message>
        <source>numbers up to {number}</source>
        <extracomment>properties/laws/functions.py</extracomment>
        <translation>tal op til {number}</translation>
    </message>
    <message>
        <source>lengths up to {length}</source>
        <extracomment>properties/laws/functions.py</extracomment>
        <translation>længder op til {length}</translation>
    </message>
    <message>
        <source>inputs found by search, which the test lists</source>
        <extracomment>properties/laws/functions.py</extracomment>
        <translation>input fundet ved søgning, som testen opremser</translation>
    </message>
    <message>
        <source>no input reached line {lines}</source>
        <extracomment>properties/laws/functions.py</extracomment>
        <translation>intet input nåede linje {lines}</translation>
    </message>
    <message>
        <source>It never calls the module, so it says nothing about it.</source>
        <extracomment>properties/laws/running.py</extracomment>
        <translation>Den kalder aldrig modulet og siger derfor intet om det.</translation>
    </message>
    <message>
        <source>nodes are numbered from 0, and {name} lists where each one points</source>
        <extracomment>properties/laws/signatures.py</extracomment>
        <translation>knuderne er nummereret fra 0, og {name} viser, hvor hver peger hen</translation>
    </message>
    <message>
        <source>{name} stands for {call}</source>
        <extracomment>properties/laws/signatures.py</extracomment>
        <translation>{name} står for {call}</translation>
    </message>
    <message>
        <source>{name} stands for the linked list of its values</source>
        <extracomment>properties/laws/signatures.py</extracomment>
        <translation>{name} står for den hægtede liste med dens værdier</translation>
    </message>
    <message>
        <source>{name} stands for linked nodes, and says where each one points</source>
        <extracomment>properties/laws/signatures.py</extracomment>
        <translation>{name} står for hægtede knuder og siger, hvor hver peger hen</translation>
    </message>
    <message>
        <source>{name} stands for the search tree of its values</source>
        <extracomment>properties/laws/signatures.py</extracomment>
        <translation>{name} står for søgetræet med dens værdier</translation>
    </message>
    <message>
        <source>{name} stands for the tree that has its values level by level</source>
        <extracomment>properties/laws/signatures.py</extracomment>
        <translation>{name} står for træet med dens værdier niveau for niveau</translation>
    </message>
    <message>
        <source>any {type}</source>
        <extracomment>properties/laws/strategies.py</extracomment>
        <translation>enhver {type}</translation>
    </message>
    <message>
        <source>any integer</source>
        <extracomment>properties/laws/strategies.py</extracomment>
        <translation>ethvert heltal</translation>
    </message>
    <message>
        <source>any number</source>
        <extracomment>properties/laws/strategies.py</extracomment>
        <translation>ethvert tal</translation>
    </message>
    <message>
        <source>any text</source>
        <extracomment>properties/laws/strategies.py</extracomment>
        <translation>enhver tekst</translation>
    </message>
    <message>
        <source>any list of integers</source>
        <extracomment>properties/laws/strategies.py</extracomment>
        <translation>enhver liste af heltal</translation>
    </message>
    <message>
        <source>any list of numbers</source>
        <extracomment>properties/laws/strategies.py</extracomment>
        <translation>enhver liste af tal</translation>
    </message>
    <message>
        <source>any list of texts</source>
        <extracomment>properties/laws/strategies.py</extracomment>
        <translation>enhver liste af tekster</translation>
    </message>
    <message>
        <source>none of the laws that were tried holds</source>
        <extracomment>properties/laws/worker.py</extracomment>
        <translation>ingen af de prøvede love gælder</translation>
    </message>
    <message>
        <source>it takes no input</source>
        <extracomment>properties/laws/worker.py</extracomment>
        <translation>den tager intet input</translation>
    </message>
    <message>
        <source>Remove a `@seed` to meet new examples on every run.</source>
        <extracomment>properties/rendering.py</extracomment>
        <translation>Fjern et `@seed` for at møde nye eksempler ved hver kørsel.</translation>
    </message>
    <message>
        <source>Until that question is answered, the law is tested where it is not in doubt.</source>
        <extracomment>properties/rendering.py</extracomment>
        <translation>Indtil spørgsmålet er besvaret, testes loven, hvor der ikke er tvivl.</translation>
    </message>
    <message>
        <source>A bug: this law is promised, and the code breaks it.</source>
        <extracomment>properties/rendering.py</extracomment>
        <translation>En fejl: denne lov er lovet, og koden bryder den.</translation>
    </message>
    <message>
        <source>A law is true for every input. Remove the # signs, and change this one to suit your module.</source>
        <extracomment>properties/starter.py</extracomment>
        <translation>En lov gælder for ethvert input. Fjern #-tegnene, og tilpas denne til dit modul.</translation>
    </message>
    <message>
        <source>question</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>spørgsmål</translation>
    </message>
    <message>
        <source>It is an open question, and was not run. Propose laws to answer it.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Det er et åbent spørgsmål og blev ikke kørt. Foreslå love for at besvare det.</translation>
    </message>
    <message>
        <source>It does not count.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Den tæller ikke.</translation>
    </message>
    <message>
        <source>No law for {name}: {reason}</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Ingen lov for {name}: {reason}</translation>
    </message>
    <message>
        <source>No difference in {count} trials in which {conditions}. That is evidence, not proof.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Ingen forskel i {count} forsøg, hvor {conditions}. Det er et tegn, ikke et bevis.</translation>
    </message>
    <message>
        <source>You have confirmed this law, but it fails for {input}</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Du har bekræftet denne lov, men den fejler for {input}</translation>
    </message>
    <message>
        <source>Domain: {domain}.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Domæne: {domain}.</translation>
    </message>
    <message>
        <source>Questions for you: {count}.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Spørgsmål til dig: {count}.</translation>
    </message>
    <message>
        <source>Tried: {sizes}.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Prøvet: {sizes}.</translation>
    </message>
    <message>
        <source>{place} is at least {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} er mindst {operand}</translation>
    </message>
    <message>
        <source>{place} is at most {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} er højst {operand}</translation>
    </message>
    <message>
        <source>{place} is more than {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} er større end {operand}</translation>
    </message>
    <message>
        <source>{place} is no more than {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} er ikke større end {operand}</translation>
    </message>
    <message>
        <source>{place} is one of {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} er en af {operand}</translation>
    </message>
    <message>
        <source>{place} occurs in {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} findes i {operand}</translation>
    </message>
    <message>
        <source>{place} is an index of {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} er et indeks i {operand}</translation>
    </message>
    <message>
        <source>{place} is at least 0 and less than {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} er mindst 0 og mindre end {operand}</translation>
    </message>
    <message>
        <source>{place} does not exceed the length of {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} overstiger ikke længden af {operand}</translation>
    </message>
    <message>
        <source>{place} is not empty</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} er ikke tom</translation>
    </message>
    <message>
        <source>{place} has length {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} har længden {operand}</translation>
    </message>
    <message>
        <source>{place} has a length of at least {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} har en længde på mindst {operand}</translation>
    </message>
    <message>
        <source>{place} is as long as {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} er lige så lang som {operand}</translation>
    </message>
    <message>
        <source>{place} all have the same length</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} har alle samme længde</translation>
    </message>
    <message>
        <source>{place} has only the characters {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} har kun tegnene {operand}</translation>
    </message>
    <message>
        <source>{place} has spaces only singly, between words</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} har kun enkelte mellemrum, mellem ord</translation>
    </message>
    <message>
        <source>{place} matches {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} matcher {operand}</translation>
    </message>
    <message>
        <source>{place} are all different</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} er alle forskellige</translation>
    </message>
    <message>
        <source>{place} are sorted, smallest first</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} er sorteret med det mindste først</translation>
    </message>
    <message>
        <source>{place} are sorted, largest first</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} er sorteret med det største først</translation>
    </message>
    <message>
        <source>{place} has no ties: its order does not decide the result</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} har ingen, der står lige: rækkefølgen afgør ikke resultatet</translation>
    </message>
    <message>
        <source>Both sides must be a query or a condition, or both must be INSERT, UPDATE or DELETE.</source>
        <extracomment>sql/changes/reading.py</extracomment>
        <translation>Begge sider skal være en forespørgsel eller en betingelse, eller begge skal være INSERT, UPDATE eller DELETE.</translation>
    </message>
    <message>
        <source>This statement is wrong, or cannot be run here exactly as its database would: {sql}</source>
        <extracomment>sql/changes/reading.py</extracomment>
        <translation>Denne sætning er forkert, eller den kan ikke køres her præcis som i sin database: {sql}</translation>
    </message>
    <message>
        <source>A value cannot be converted for its column: {cause}</source>
        <extracomment>sql/changes/running.py</extracomment>
        <translation>En værdi kan ikke omregnes til sin kolonne: {cause}</translation>
    </message>
    <message>
        <source>The statement breaks a rule of the schema: {rule}</source>
        <extracomment>sql/changes/running.py</extracomment>
        <translation>Sætningen bryder en regel i skemaet: {rule}</translation>
    </message>
    <message>
        <source>The numbers of columns and of values differ.</source>
        <extracomment>sql/changes/running.py</extracomment>
        <translation>Antallet af kolonner og antallet af værdier er forskellige.</translation>
    </message>
    <message>
        <source>{cause}</source>
        <extracomment>sql/marking.py</extracomment>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>MySQL refuses this, or it cannot be run here exactly as MySQL would: {cause}</source>
        <extracomment>sql/postgres/supported.py</extracomment>
        <translation>MySQL afviser dette, eller det kan ikke køres her præcis som i MySQL: {cause}</translation>
    </message>
    <message>
        <source>It has more than the limit of {limit} statements.</source>
        <extracomment>sql/reading/queries.py</extracomment>
        <translation>Den har flere end grænsen på {limit} sætninger.</translation>
    </message>
    <message>
        <source>{database} does not know the alias {name} in {clause}. Repeat its expression there.</source>
        <extracomment>sql/reading/aliases.py</extracomment>
        <translation>{database} kender ikke aliasset {name} i {clause}. Gentag dets udtryk der.</translation>
    </message>
    <message>
        <source>Unlock</source>
        <extracomment>ui/exams/timer.py</extracomment>
        <translation>Lås op</translation>
    </message>
    <message>
        <source>Run a Python file…</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Kør en Python-fil…</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Åbn mappe…</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Åbn en mappe</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Tag en lektion</translation>
    </message>
    <message>
        <source>Run the class, and try calls on it by hand</source>
        <extracomment>ui/play/screen.py</extracomment>
        <translation>Kør klassen, og prøv kald på den i hånden</translation>
    </message>
    <message>
        <source>Nothing to list for this file.</source>
        <extracomment>ui/project/advice.py</extracomment>
        <translation>Intet at vise for denne fil.</translation>
    </message>
    <message>
        <source>Hints are for code inside a function. Select another row.</source>
        <extracomment>ui/project/advice.py</extracomment>
        <translation>Tip gælder kode inde i en funktion. Vælg en anden række.</translation>
    </message>
    <message>
        <source>This hint needs a Collaudo that runs on a Python as new as your code&apos;s.</source>
        <extracomment>ui/project/advice.py</extracomment>
        <translation>Dette tip kræver, at Collaudo kører på en Python, der er lige så ny som din kodes.</translation>
    </message>
    <message>
        <source>This project has a Python environment: {path}

Use it only if you made it. If the folder came from somebody else, it could be any program.</source>
        <extracomment>ui/project/choosing_python.py</extracomment>
        <translation>Dette projekt har et Python-miljø: {path}

Brug det kun, hvis du selv har oprettet det. Hvis mappen kommer fra en anden, kan det være et hvilket som helst program.</translation>
    </message>
    <message>
        <source>Use it</source>
        <extracomment>ui/project/choosing_python.py</extracomment>
        <translation>Brug det</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <extracomment>ui/project/choosing_python.py</extracomment>
        <translation>Fortsæt uden</translation>
    </message>
    <message>
        <source>{file} cannot be saved in the encoding that its first lines declare. Remove that declaration to save it as UTF-8.</source>
        <extracomment>ui/project/disk_file.py</extracomment>
        <translation>{file} kan ikke gemmes i den tegnkodning, som de første linjer angiver. Fjern angivelsen for at gemme den som UTF-8.</translation>
    </message>
    <message>
        <source>{file} was removed or renamed by another program.</source>
        <extracomment>ui/project/file_editor.py</extracomment>
        <translation>{file} er blevet slettet eller omdøbt af et andet program.</translation>
    </message>
    <message>
        <source>Save it again</source>
        <extracomment>ui/project/file_editor.py</extracomment>
        <translation>Gem den igen</translation>
    </message>
    <message>
        <source>Close it</source>
        <extracomment>ui/project/file_editor.py</extracomment>
        <translation>Luk den</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <extracomment>ui/project/file_pane.py</extracomment>
        <translation>Filen kan ikke åbnes</translation>
    </message>
    <message>
        <source>Source files</source>
        <extracomment>ui/project/file_table.py</extracomment>
        <translation>Kildefiler</translation>
    </message>
    <message>
        <source>There is no Python file here, apart from tests.</source>
        <extracomment>ui/project/file_table.py</extracomment>
        <translation>Der er ingen Python-filer her ud over test.</translation>
    </message>
    <message>
        <source>Into a new file. They record what the code does now, so read them.</source>
        <extracomment>ui/project/gap_button.py</extracomment>
        <translation>I en ny fil. De registrerer, hvad koden gør nu, så læs dem.</translation>
    </message>
    <message>
        <source>Wrote {file}. Check that it expects the right results.</source>
        <extracomment>ui/project/gap_button.py</extracomment>
        <translation>Skrev {file}. Tjek, at den forventer de rigtige resultater.</translation>
    </message>
    <message>
        <source>Stop searching</source>
        <extracomment>ui/project/gap_button.py</extracomment>
        <translation>Stop søgningen</translation>
    </message>
    <message>
        <source>Write the missing tests</source>
        <extracomment>ui/project/gap_button.py</extracomment>
        <translation>Skriv de manglende test</translation>
    </message>
    <message>
        <source>The generator found no test that adds anything.</source>
        <extracomment>ui/project/gap_button.py</extracomment>
        <translation>Generatoren fandt ingen test, der tilføjer noget.</translation>
    </message>
    <message>
        <source>Press F5 to run the tests.</source>
        <extracomment>ui/project/outcomes.py</extracomment>
        <translation>Tryk på F5 for at køre testene.</translation>
    </message>
    <message>
        <source>Running the tests…</source>
        <extracomment>ui/project/runner.py</extracomment>
        <translation>Kører testene…</translation>
    </message>
    <message>
        <source>Trying bugs…</source>
        <extracomment>ui/project/runner.py</extracomment>
        <translation>Afprøver fejl…</translation>
    </message>
    <message>
        <source>Save, run the tests, and try bugs</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Gem, kør testene, og afprøv fejl</translation>
    </message>
    <message>
        <source>Live</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Live</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Åbn en mappe…</translation>
    </message>
    <message>
        <source>Work on a project of your own</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Arbejd på dit eget projekt</translation>
    </message>
    <message>
        <source>Open its folder, or drop it here, to see what its tests miss in each file.</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Åbn dets mappe, eller slip den her, for at se, hvad testene overser i hver fil.</translation>
    </message>
    <message>
        <source>Not saved yet: {files}.</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Ikke gemt endnu: {files}.</translation>
    </message>
    <message>
        <source>Press F5 to run the tests on {python}.</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Tryk på F5 for at køre testene med {python}.</translation>
    </message>
    <message>
        <source>Save and run after each change, here or in another editor</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Gem og kør efter hver ændring, her eller i en anden editor</translation>
    </message>
    <message>
        <source>A file could not be saved. The Project tab says why.</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>En fil kunne ikke gemmes. Fanen Projekt fortæller hvorfor.</translation>
    </message>
    <message>
        <source>This folder cannot be opened</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Mappen kan ikke åbnes</translation>
    </message>
    <message>
        <source>Passed: {count}</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Bestået: {count}</translation>
    </message>
    <message>
        <source>No test was found</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Ingen test fundet</translation>
    </message>
    <message>
        <source>Failed: {count}</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Fejlet: {count}</translation>
    </message>
    <message>
        <source>Files have changed since these figures. Press F5.</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Filerne er ændret siden disse tal. Tryk på F5.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>ui/project/workbench.py</extracomment>
        <translation>Ny</translation>
    </message>
    <message>
        <source>No source files</source>
        <extracomment>ui/project/workbench.py</extracomment>
        <translation>Ingen kildefiler</translation>
    </message>
    <message>
        <source>Press New to start a test file.</source>
        <extracomment>ui/project/workbench.py</extracomment>
        <translation>Tryk på Ny for at oprette en testfil.</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>ui/project/workbench.py</extracomment>
        <translation>Kilde</translation>
    </message>
    <message>
        <source>Tests</source>
        <extracomment>ui/project/workbench.py</extracomment>
        <translation>Test</translation>
    </message>
    <message>
        <source>Start a test file for this source file</source>
        <extracomment>ui/project/workbench.py</extracomment>
        <translation>Opret en testfil til denne kildefil</translation>
    </message>
    <message>
        <source>Undo my changes</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>Fortryd mine ændringer</translation>
    </message>
    <message>
        <source>Type or open two functions that should do the same, and press Compare.</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>Skriv eller åbn to funktioner, der bør gøre det samme, og tryk på Sammenlign.</translation>
    </message>
    <message>
        <source>What you type here does not change the file</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>Det, du skriver her, ændrer ikke filen</translation>
    </message>
    <message>
        <source>Your answers about this module will be forgotten.</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Dine svar om dette modul bliver glemt.</translation>
    </message>
    <message>
        <source>Forget</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Glem</translation>
    </message>
    <message>
        <source>Hypothesis tests</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Hypothesis-test</translation>
    </message>
    <message>
        <source>It is a bug</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Det er en fejl</translation>
    </message>
    <message>
        <source>It is meant</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Det er meningen</translation>
    </message>
    <message>
        <source>Show test</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Vis test</translation>
    </message>
    <message>
        <source>Forget answers</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Glem svar</translation>
    </message>
    <message>
        <source>Get a failing test</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Få en test, der fejler</translation>
    </message>
    <message>
        <source>Make the exception a condition of the law</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Gør undtagelsen til en betingelse i loven</translation>
    </message>
    <message>
        <source>no law</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>ingen lov</translation>
    </message>
    <message>
        <source>Project</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>`{code}` ran only in tests that did not pass</source>
        <extracomment>measure/results.py</extracomment>
        <translation>`{code}` kørte kun i tests, der ikke bestod</translation>
    </message>
    <message>
        <source>{gap}, except in tests that did not pass</source>
        <extracomment>measure/results.py</extracomment>
        <translation>{gap}, undtagen i tests, der ikke bestod</translation>
    </message>
    <message>
        <source>Bugs not tried, since their tests fail when they are run again: {count}</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Fejl, der ikke er prøvet, fordi deres tests fejler, når de køres igen: {count}</translation>
    </message>
    <message>
        <source>coverage.py&apos;s plugin `{name}` is not used, so other lines may count.</source>
        <extracomment>measure/project/tally.py</extracomment>
        <translation>Pluginet `{name}` til coverage.py bruges ikke, så det kan være andre linjer, der tæller.</translation>
    </message>
    <message>
        <source>it takes too long to be part of a test</source>
        <extracomment>generate/worker.py</extracomment>
        <translation>den tager for lang tid til at indgå i en test</translation>
    </message>
    <message>
        <source>{folders} are packages of one name, and pytest loads only one. Open one exercise, such as {example}, or give the command its tests.</source>
        <extracomment>measure/project/tally.py</extracomment>
        <translation>{folders} er pakker med samme navn, og pytest indlæser kun én. Åbn én opgave, for eksempel {example}, eller angiv dens test i kommandoen.</translation>
    </message>
    <message>
        <source>Reverse the rows and columns of {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Vend rækkerne og kolonnerne i {names}:</translation>
    </message>
    <message>
        <source>Reverse each list in {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Vend hver liste i {names}:</translation>
    </message>
    <message>
        <source>any sequence of calls of {methods}</source>
        <extracomment>properties/laws/classes.py</extracomment>
        <translation>enhver række af kald af {methods}</translation>
    </message>
    <message>
        <source>In what {f} gives, the item at each place `at` is {right}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>I det, {f} giver, er elementet på hver plads `at` {right}.</translation>
    </message>
    <message>
        <source>{f} always reaches a return.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} når altid frem til et return.</translation>
    </message>
    <message>
        <source>{f} gives the same when it is called again.</source>
        <extracomment>properties/laws/oddities.py</extracomment>
        <translation>{f} giver det samme, når den kaldes igen.</translation>
    </message>
    <message>
        <source>What {f} gives depends on its input.</source>
        <extracomment>properties/laws/oddities.py</extracomment>
        <translation>Det, {f} giver, afhænger af inputtet.</translation>
    </message>
    <message>
        <source>It gives {value} for every input tried, such as {input}. Is that meant?</source>
        <extracomment>properties/laws/oddities.py</extracomment>
        <translation>Den giver {value} for alle afprøvede input, fx {input}. Er det meningen?</translation>
    </message>
    <message>
        <source>What {f} gives depends on {part}.</source>
        <extracomment>properties/laws/oddities.py</extracomment>
        <translation>Det, {f} giver, afhænger af {part}.</translation>
    </message>
    <message>
        <source>No change to {part} made a difference, as for {input}. Is that meant?</source>
        <extracomment>properties/laws/oddities.py</extracomment>
        <translation>Ingen ændring af {part} gjorde en forskel, fx for {input}. Er det meningen?</translation>
    </message>
    <message>
        <source>what it prints counts as its result</source>
        <extracomment>properties/laws/signatures.py</extracomment>
        <translation>det, den udskriver, regnes som resultatet</translation>
    </message>
    <message>
        <source>the numbers that it prints count as its result</source>
        <extracomment>properties/laws/signatures.py</extracomment>
        <translation>de tal, den udskriver, regnes som resultatet</translation>
    </message>
    <message>
        <source>the last number that it prints counts as its result</source>
        <extracomment>properties/laws/signatures.py</extracomment>
        <translation>det sidste tal, den udskriver, regnes som resultatet</translation>
    </message>
    <message>
        <source>In what {f} gives, the cell in each row `at` and column `other` is {right}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>I det, {f} giver, er cellen i hver række `at` og kolonne `other` {right}.</translation>
    </message>
    <message>
        <source>pytest may be unable to read {file}. Save it as UTF-8 without a BOM.</source>
        <extracomment>measure/project/tally.py</extracomment>
        <translation>pytest kan måske ikke læse {file}. Gem den som UTF-8 uden BOM.</translation>
    </message>
    <message>
        <source>{path} is not UTF-8. Save it as UTF-8.</source>
        <extracomment>adapters/coverage_internals.py</extracomment>
        <translation>{path} er ikke UTF-8. Gem den som UTF-8.</translation>
    </message>
    <message>
        <source>A later call gives something else for {input}. Is that meant?</source>
        <extracomment>properties/laws/oddities.py</extracomment>
        <translation>Et senere kald giver noget andet for {input}. Er det meningen?</translation>
    </message>
    <message>
        <source>To use it, click the name in the top right corner.</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Klik på navnet i øverste højre hjørne for at bruge den.</translation>
    </message>
    <message>
        <source>It sets off the trigger {trigger}, which cannot be run here. To compare the statements without it, take it out of the schema.</source>
        <extracomment>sql/changes/reading.py</extracomment>
        <translation>Den udløser triggeren {trigger}, som ikke kan køres her. Fjern den fra skemaet for at sammenligne sætningerne uden den.</translation>
    </message>
    <message>
        <source>PostgreSQL cannot find {name}. A name in double quotes must keep its letter case.</source>
        <extracomment>sql/postgres/scope_rules.py</extracomment>
        <translation>PostgreSQL kan ikke finde {name}. Et navn i dobbelte anførselstegn skal beholde sine store og små bogstaver.</translation>
    </message>
    <message>
        <source>PostgreSQL cannot use {table} at this place in FROM. Move the condition to WHERE.</source>
        <extracomment>sql/postgres/scope_rules.py</extracomment>
        <translation>PostgreSQL kan ikke bruge {table} på dette sted i FROM. Flyt betingelsen til WHERE.</translation>
    </message>
    <message>
        <source>Beside DISTINCT or UNION, PostgreSQL cannot sort by {sql}. Sort by what is selected.</source>
        <extracomment>sql/postgres/scope_rules.py</extracomment>
        <translation>Sammen med DISTINCT eller UNION kan PostgreSQL ikke sortere efter {sql}. Sortér efter det, der er valgt.</translation>
    </message>
    <message>
        <source>{name} can mean two things. Give one of them an alias.</source>
        <extracomment>sql/postgres/scope_rules.py</extracomment>
        <translation>{name} kan betyde to ting. Giv den ene et alias.</translation>
    </message>
    <message>
        <source>The column {column} has no type. Give it one, or choose SQLite&apos;s dialect.</source>
        <extracomment>sql/postgres/supported.py</extracomment>
        <translation>Kolonnen {column} har ingen type. Giv den en, eller vælg SQLites dialekt.</translation>
    </message>
    <message>
        <source>PostgreSQL has no {sql} for such arguments. Correct them, or convert them with CAST.</source>
        <extracomment>sql/postgres/type_rules.py</extracomment>
        <translation>PostgreSQL har ikke {sql} til den slags argumenter. Ret dem, eller omdan dem med CAST.</translation>
    </message>
    <message>
        <source>PostgreSQL needs a condition where {sql} stands. Compare it with something.</source>
        <extracomment>sql/postgres/type_rules.py</extracomment>
        <translation>PostgreSQL skal have en betingelse, hvor der står {sql}. Sammenlign det med noget.</translation>
    </message>
    <message>
        <source>PostgreSQL needs {other} to be of the type of {one}. Correct it, or use CAST.</source>
        <extracomment>sql/postgres/type_rules.py</extracomment>
        <translation>PostgreSQL kræver, at {other} har samme type som {one}. Ret det, eller brug CAST.</translation>
    </message>
    <message>
        <source>Only one query has the letter {letter}, whose place in the schema&apos;s alphabet is unknown.</source>
        <extracomment>sql/reading/queries.py</extracomment>
        <translation>Kun den ene forespørgsel har bogstavet {letter}, hvis plads i skemaets alfabet er ukendt.</translation>
    </message>
    <message>
        <source>The rows were made up without the trigger {trigger}. Check that it allows them.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Rækkerne er fundet på uden triggeren {trigger}. Tjek, at den tillader dem.</translation>
    </message>
    <message>
        <source>Lines: {lines} · Line numbers: {numbers}</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Linjer: {lines} · Linjenumre: {numbers}</translation>
    </message>
    <message>
        <source>Line numbers show what {numbers} covers</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Linjenumrene viser, hvad {numbers} dækker</translation>
    </message>
    <message>
        <source>None is left: your tests catch every bug.</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Ingen tilbage: dine test fanger alle fejl.</translation>
    </message>
    <message>
        <source>None is left: your tests reach everything.</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Ingen tilbage: dine test når det hele.</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>En anden mappe…</translation>
    </message>
    <message>
        <source>Your best covers {covered} instructions, and the robot covers {target}. You need {missing} more.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Dit bedste forsøg dækker {covered} instruktioner, og robotten dækker {target}. Du mangler {missing}.</translation>
    </message>
    <message>
        <source>Three stars: your tests catch more bugs than the robot&apos;s!</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Tre stjerner: dine test fanger flere fejl end robottens!</translation>
    </message>
    <message>
        <source>Nearly any value passes this test, so a crash earns it no bug. Assert the value itself.</source>
        <extracomment>game/match_session.py</extracomment>
        <translation>Næsten enhver værdi består denne test, så et nedbrud giver den ingen fejl. Tjek selve værdien.</translation>
    </message>
</context>
</TS>
