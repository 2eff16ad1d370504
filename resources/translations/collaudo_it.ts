<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
    <name>collaudo</name>
    <message>
        <source>{path} holds more than {limit} files. Split it.</source>
        <extracomment>base/archives.py</extracomment>
        <translation>{path} contiene più di {limit} file. Dividilo.</translation>
    </message>
    <message>
        <source>{path} is larger than the limit of {limit} MB.</source>
        <extracomment>base/archives.py</extracomment>
        <translation>{path} supera il limite di {limit} MB.</translation>
    </message>
    <message>
        <source>{path} is not a zip that can be read. Download it again.</source>
        <extracomment>base/archives.py</extracomment>
        <translation>{path} non è uno zip leggibile. Scaricalo di nuovo.</translation>
    </message>
    <message>
        <source>it is packed by an unusual method</source>
        <extracomment>base/archives.py</extracomment>
        <translation>è compresso con un metodo insolito</translation>
    </message>
    <message>
        <source>it has a password</source>
        <extracomment>base/archives.py</extracomment>
        <translation>è protetto da password</translation>
    </message>
    <message>
        <source>{path} cannot be read: {cause}.</source>
        <extracomment>base/archives.py</extracomment>
        <translation>Impossibile leggere {path}: {cause}.</translation>
    </message>
    <message>
        <source>{path} is not a text file. Save it as UTF-8.</source>
        <extracomment>base/files.py</extracomment>
        <translation>{path} non è un file di testo. Salvalo in UTF-8.</translation>
    </message>
    <message>
        <source>{path} is a folder. Choose a file.</source>
        <extracomment>base/files.py</extracomment>
        <translation>{path} è una cartella. Scegli un file.</translation>
    </message>
    <message>
        <source>{path} is not in the encoding that Python expects: UTF-8, or the one that its first lines declare. It may be UTF-16 or ANSI, or no Python file at all. Save it as UTF-8.</source>
        <extracomment>base/files.py</extracomment>
        <translation>{path} non è nella codifica che Python si aspetta: UTF-8, o quella dichiarata nelle prime righe. Forse è in UTF-16 o ANSI, o non è affatto un file Python. Salvalo in UTF-8.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {cause}.</source>
        <extracomment>base/files.py</extracomment>
        <translation>Impossibile scrivere {path}: {cause}.</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be a folder, in single quotes.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>&apos;{key}&apos; deve essere una cartella, tra apici singoli.</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be system, en, it or da, in quotes.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>&apos;{key}&apos; deve essere system, en, it o da, tra virgolette.</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be a list of whole numbers from 1 to 1440.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>&apos;{key}&apos; deve essere una lista di numeri interi da 1 a 1440.</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be true or false, without quotes.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>&apos;{key}&apos; deve essere true o false, senza virgolette.</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be a list of folders, each in single quotes.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>&apos;{key}&apos; deve essere una lista di cartelle, ognuna tra apici singoli.</translation>
    </message>
    <message>
        <source>{path}, line {line}: {problem}</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>{path}, riga {line}: {problem}</translation>
    </message>
    <message>
        <source>This is not valid TOML ({cause}). Write each setting once, as name = value, and put Windows folders in single quotes.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>Questo non è TOML valido ({cause}). Scrivi ogni impostazione una sola volta, come nome = valore, e metti le cartelle di Windows tra apici singoli.</translation>
    </message>
    <message>
        <source>There is no setting &apos;{key}&apos;. The settings are: {names}.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>L&apos;impostazione &apos;{key}&apos; non esiste. Le impostazioni sono: {names}.</translation>
    </message>
    <message>
        <source>{rule} For example: {key} = {example}</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>{rule} Per esempio: {key} = {example}</translation>
    </message>
    <message>
        <source>The variable {name} is not set on this computer.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>La variabile {name} non è impostata su questo computer.</translation>
    </message>
    <message>
        <source>{path} is empty. Leave out --schema to have one inferred.</source>
        <extracomment>cli/commands/sql.py</extracomment>
        <translation>{path} è vuoto. Ometti --schema perché lo schema venga dedotto.</translation>
    </message>
    <message>
        <source>The administrator has switched off &apos;{name}&apos; in collaudo.toml.</source>
        <extracomment>cli/dispatch.py</extracomment>
        <translation>L&apos;amministratore ha disattivato &apos;{name}&apos; in collaudo.toml.</translation>
    </message>
    <message>
        <source>The answer cannot be saved in the encoding that it declares. Remove that line.</source>
        <extracomment>exam/answers.py</extracomment>
        <translation>La risposta non si può salvare nella codifica che dichiara. Togli quella riga.</translation>
    </message>
    <message>
        <source>{folder} is a set already. Choose a new folder.</source>
        <extracomment>exam/drafting/draft.py</extracomment>
        <translation>{folder} è già un set. Scegli una cartella nuova.</translation>
    </message>
    <message>
        <source>{path} exists already. Choose a new folder.</source>
        <extracomment>exam/drafting/draft.py</extracomment>
        <translation>{path} esiste già. Scegli una cartella nuova.</translation>
    </message>
    <message>
        <source>The answer disturbed its own marking: {cause}.</source>
        <extracomment>exam/grading/batch.py</extracomment>
        <translation>La risposta ha interferito con la propria correzione: {cause}.</translation>
    </message>
    <message>
        <source>{path} holds no answers. Choose a folder or a zip of them.</source>
        <extracomment>exam/grading/batch.py</extracomment>
        <translation>{path} non contiene risposte. Scegli una cartella o uno zip che ne contenga.</translation>
    </message>
    <message>
        <source>{path} is a link, not a file. Ask for the file itself.</source>
        <extracomment>exam/grading/download.py</extracomment>
        <translation>{path} è un collegamento, non un file. Chiedi il file vero e proprio.</translation>
    </message>
    <message>
        <source>{path} does not exist. Choose a folder or a zip of answers.</source>
        <extracomment>exam/grading/download.py</extracomment>
        <translation>{path} non esiste. Scegli una cartella o uno zip di risposte.</translation>
    </message>
    <message>
        <source>Nothing was handed in.</source>
        <extracomment>exam/grading/choosing.py</extracomment>
        <translation>Non è stato consegnato nulla.</translation>
    </message>
    <message>
        <source>No Python file was handed in, only: {files}.</source>
        <extracomment>exam/grading/choosing.py</extracomment>
        <translation>Non è stato consegnato nessun file Python, solo: {files}.</translation>
    </message>
    <message>
        <source>More than {limit} Python files were handed in.</source>
        <extracomment>exam/grading/choosing.py</extracomment>
        <translation>Sono stati consegnati più di {limit} file Python.</translation>
    </message>
    <message>
        <source>It is ambiguous which file is the answer: {files}. Remove the others and grade again.</source>
        <extracomment>exam/kinds/function_files.py</extracomment>
        <translation>Non è chiaro quale file sia la risposta: {files}. Togli gli altri e correggi di nuovo.</translation>
    </message>
    <message>
        <source>{folder} is not an exam set. Choose a set&apos;s folder, or one of these: {names}.</source>
        <extracomment>exam/library.py</extracomment>
        <translation>{folder} non è un set d&apos;esame. Scegli la cartella di un set, o uno di questi: {names}.</translation>
    </message>
    <message>
        <source>The set&apos;s own code does not finish this case. {cause}</source>
        <extracomment>exam/marking/teacher_process.py</extracomment>
        <translation>Il codice del set stesso non porta a termine questo caso. {cause}</translation>
    </message>
    <message>
        <source>The Python files of {folder} cannot be loaded. {cause}</source>
        <extracomment>exam/marking/teacher_process.py</extracomment>
        <translation>Impossibile caricare i file Python di {folder}. {cause}</translation>
    </message>
    <message>
        <source>The brackets or quotes of this case do not match. Close each one that is opened.</source>
        <extracomment>exam/reading/dsl.py</extracomment>
        <translation>Le parentesi o le virgolette di questo caso non sono bilanciate. Chiudi tutte quelle aperte.</translation>
    </message>
    <message>
        <source>A predicate&apos;s name must follow :::. For a plain value, write ==&gt; instead.</source>
        <extracomment>exam/reading/dsl.py</extracomment>
        <translation>Dopo ::: va il nome di un predicato. Per un semplice valore scrivi invece ==&gt;.</translation>
    </message>
    <message>
        <source>A value is missing here. Write one, or remove the sign before the gap.</source>
        <extracomment>exam/reading/dsl.py</extracomment>
        <translation>Qui manca un valore. Scrivilo, o togli il segno che precede il vuoto.</translation>
    </message>
    <message>
        <source>This value is too large. Build it in ekstra.py.</source>
        <extracomment>exam/reading/dsl.py</extracomment>
        <translation>Questo valore è troppo grande. Costruiscilo in ekstra.py.</translation>
    </message>
    <message>
        <source>{text} is not a Python expression: {cause}. Correct it, and check the spelling of the next keyword.</source>
        <extracomment>exam/reading/dsl.py</extracomment>
        <translation>{text} non è un&apos;espressione Python: {cause}. Correggila e controlla come è scritta la parola chiave successiva.</translation>
    </message>
    <message>
        <source>{path} is a file. Choose a folder.</source>
        <extracomment>exam/reading/folder.py</extracomment>
        <translation>{path} è un file. Scegli una cartella.</translation>
    </message>
    <message>
        <source>{first} and {second} have the same job. Keep one of them.</source>
        <extracomment>exam/reading/folder.py</extracomment>
        <translation>{first} e {second} hanno lo stesso ruolo. Tienine uno.</translation>
    </message>
    <message>
        <source>This is not valid Python: {cause}. Correct it.</source>
        <extracomment>exam/reading/folder.py</extracomment>
        <translation>Questo non è Python valido: {cause}. Correggilo.</translation>
    </message>
    <message>
        <source>{path}: {cause}. Its lines look like &apos;seconds = 5&apos;, with these names: {names}.</source>
        <extracomment>exam/reading/folder.py</extracomment>
        <translation>{path}: {cause}. Le sue righe hanno la forma &apos;seconds = 5&apos;, con questi nomi: {names}.</translation>
    </message>
    <message>
        <source>This cannot be translated: {cause}. Simplify it.</source>
        <extracomment>exam/reading/sml.py</extracomment>
        <translation>Questo non si può tradurre: {cause}. Semplificalo.</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; cannot be translated here. Correct it, or write a plain value.</source>
        <extracomment>exam/reading/sml_expressions.py</extracomment>
        <translation>Qui &apos;{text}&apos; non si può tradurre. Correggilo, o scrivi un semplice valore.</translation>
    </message>
    <message>
        <source>This ends too early. Check its brackets, and that no value is missing.</source>
        <extracomment>exam/reading/sml_expressions.py</extracomment>
        <translation>Finisce troppo presto. Controlla le parentesi e che non manchi un valore.</translation>
    </message>
    <message>
        <source>{name} cannot be translated. Define a helper in ekstra.py.</source>
        <extracomment>exam/reading/sml_expressions.py</extracomment>
        <translation>{name} non si può tradurre. Definisci una funzione ausiliaria in ekstra.py.</translation>
    </message>
    <message>
        <source>&apos;handle&apos; cannot be translated. Move this function to ekstra.py.</source>
        <extracomment>exam/reading/sml_expressions.py</extracomment>
        <translation>&apos;handle&apos; non si può tradurre. Sposta questa funzione in ekstra.py.</translation>
    </message>
    <message>
        <source>&apos;{sign}&apos; separates arguments, and cannot stand inside a value.</source>
        <extracomment>exam/reading/sml_expressions.py</extracomment>
        <translation>&apos;{sign}&apos; separa gli argomenti e non può stare dentro un valore.</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; has no meaning in Standard ML. Remove it.</source>
        <extracomment>exam/reading/sml_tokens.py</extracomment>
        <translation>&apos;{text}&apos; non ha significato in Standard ML. Toglilo.</translation>
    </message>
    <message>
        <source>This text lacks its closing quote. Add it.</source>
        <extracomment>exam/reading/sml_tokens.py</extracomment>
        <translation>A questo testo mancano le virgolette di chiusura. Aggiungile.</translation>
    </message>
    <message>
        <source>{text} must hold exactly one character.</source>
        <extracomment>exam/reading/sml_tokens.py</extracomment>
        <translation>{text} deve contenere esattamente un carattere.</translation>
    </message>
    <message>
        <source>{text} is no escape of Standard ML. Double the backslash.</source>
        <extracomment>exam/reading/sml_tokens.py</extracomment>
        <translation>{text} non è una sequenza di escape di Standard ML. Raddoppia la barra rovesciata.</translation>
    </message>
    <message>
        <source>This comment is never closed. End it with *).</source>
        <extracomment>exam/reading/sml_tokens.py</extracomment>
        <translation>Questo commento non viene mai chiuso. Terminalo con *).</translation>
    </message>
    <message>
        <source>A number can have at most {limit} digits.</source>
        <extracomment>exam/reading/sml_tokens.py</extracomment>
        <translation>Un numero può avere al massimo {limit} cifre.</translation>
    </message>
    <message>
        <source>A set begins with: exam &quot;name&quot; is. In Danish: saet &quot;navn&quot; er.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Un set inizia con: exam &quot;nome&quot; is. In danese: saet &quot;navn&quot; er.</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; must be followed by text in straight quotes. Check the quotes, and the spelling of the next keyword.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Dopo &apos;{word}&apos; va un testo tra virgolette dritte. Controlla le virgolette e come è scritta la parola chiave successiva.</translation>
    </message>
    <message>
        <source>Write a file as: where &quot;name&quot; contains &quot;text&quot;. In Danish: hvor … indeholder ….</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Scrivi un file così: where &quot;nome&quot; contains &quot;testo&quot;. In danese: hvor … indeholder ….</translation>
    </message>
    <message>
        <source>This case expects nothing. Add ==&gt;, ~~&gt;, !!! or ::: and what the call should give.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Questo caso non si aspetta nulla. Aggiungi ==&gt;, ~~&gt;, !!! o ::: e ciò che la chiamata deve dare.</translation>
    </message>
    <message>
        <source>Write generated cases as: random 100 solution.f STRATEGY. In Danish: automagisk 100 vejl.f ….</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Scrivi i casi generati così: random 100 solution.f STRATEGIA. In danese: automagisk 100 vejl.f ….</translation>
    </message>
    <message>
        <source>This case has two arrows. Begin each case with ? on a line of its own.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Questo caso ha due frecce. Inizia ogni caso con ? su una riga a sé.</translation>
    </message>
    <message>
        <source>This is nested deeper than the limit of {limit} levels.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>L&apos;annidamento supera il limite di {limit} livelli.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {message}</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>{file}, riga {line}: {message}</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; must be followed by a number, such as 2 or 0.5.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Dopo &apos;{word}&apos; va un numero, come 2 o 0.5.</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; stands after the end of the set. Move it up.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>&apos;{word}&apos; si trova dopo la fine del set. Spostalo più su.</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; cannot follow &apos;{word}&apos;. Check its spelling.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>&apos;{text}&apos; non può seguire &apos;{word}&apos;. Controlla come è scritto.</translation>
    </message>
    <message>
        <source>The file ends too early. Add &apos;{word}&apos;.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Il file finisce troppo presto. Aggiungi &apos;{word}&apos;.</translation>
    </message>
    <message>
        <source>A file holds one set. Remove this &apos;{word}&apos;.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Un file contiene un solo set. Togli questo &apos;{word}&apos;.</translation>
    </message>
    <message>
        <source>&apos;{end}&apos; is missing before this &apos;{word}&apos;. Close task &quot;{task}&quot; first.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Manca &apos;{end}&apos; prima di questo &apos;{word}&apos;. Chiudi prima l&apos;esercizio &quot;{task}&quot;.</translation>
    </message>
    <message>
        <source>A set can hold at most {limit} cases.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Un set può contenere al massimo {limit} casi.</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; belongs to no function. Put &apos;{test} NAME&apos; above it.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>&apos;{word}&apos; non appartiene a nessuna funzione. Scrivi &apos;{test} NOME&apos; più sopra.</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; must be followed by a function&apos;s name and nothing else, so these cases are left out. To test an expression, give it a name in the set&apos;s wrappers.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Dopo &apos;{word}&apos; va solo il nome di una funzione, quindi questi casi sono esclusi. Per testare un&apos;espressione, dalle un nome tra i wrapper del set.</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; stands outside any task. Begin one with &apos;{task}&apos;.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>&apos;{word}&apos; si trova fuori da ogni esercizio. Iniziane uno con &apos;{task}&apos;.</translation>
    </message>
    <message>
        <source>{path} does not exist. To begin an answer, copy {stub}.</source>
        <extracomment>exam/taking.py</extracomment>
        <translation>{path} non esiste. Per iniziare una risposta, copia {stub}.</translation>
    </message>
    <message>
        <source>An argument would show the reference solution to the answer. Define it in ekstra.py instead.</source>
        <extracomment>exam/teacher/arguments.py</extracomment>
        <translation>Un argomento mostrerebbe alla risposta la soluzione di riferimento. Definiscilo invece in ekstra.py.</translation>
    </message>
    <message>
        <source>Python has no name like {name}. Define it in stub.py, through globals().</source>
        <extracomment>exam/teacher/arguments.py</extracomment>
        <translation>In Python un nome come {name} non è ammesso. Definiscilo in stub.py, tramite globals().</translation>
    </message>
    <message>
        <source>The wrapper &apos;{name}&apos; uses &apos;{private}&apos;, which the answer&apos;s process may not see. Move what it needs to the wrappers&apos; file.</source>
        <extracomment>exam/teacher/function_spec.py</extracomment>
        <translation>Il wrapper &apos;{name}&apos; usa &apos;{private}&apos;, che il processo della risposta non può vedere. Sposta ciò che gli serve nel file dei wrapper.</translation>
    </message>
    <message>
        <source>&apos;{name}&apos; is no name for a case&apos;s file. Use a plain one.</source>
        <extracomment>exam/teacher/function_spec.py</extracomment>
        <translation>&apos;{name}&apos; non va bene come nome del file di un caso. Usane uno semplice.</translation>
    </message>
    <message>
        <source>A file or an output is text. Put it in quotes.</source>
        <extracomment>exam/teacher/function_spec.py</extracomment>
        <translation>Un file o un output è un testo. Mettilo tra virgolette.</translation>
    </message>
    <message>
        <source>The set has no folder &apos;{name}&apos;. Add it, or correct its name.</source>
        <extracomment>exam/teacher/function_spec.py</extracomment>
        <translation>Il set non ha la cartella &apos;{name}&apos;. Aggiungila, o correggi il nome.</translation>
    </message>
    <message>
        <source>stub.py has no &apos;{name}&apos;. Did you mean &apos;{close}&apos;?</source>
        <extracomment>exam/teacher/function_spec.py</extracomment>
        <translation>In stub.py non c&apos;è &apos;{name}&apos;. Intendevi &apos;{close}&apos;?</translation>
    </message>
    <message>
        <source>This task has no file &apos;{name}&apos;. Add it, or correct its name.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Questo esercizio non ha il file &apos;{name}&apos;. Aggiungilo, o correggi il nome.</translation>
    </message>
    <message>
        <source>This is no predicate. Give it its argument, or make it with predicate() or equivalence().</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Questo non è un predicato. Dagli il suo argomento, o crealo con predicate() o equivalence().</translation>
    </message>
    <message>
        <source>A predicate&apos;s expectations must each be a Value or a Description.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Ogni risultato atteso di un predicato deve essere un Value o una Description.</translation>
    </message>
    <message>
        <source>No result can equal {value}: it is too large, or not plain data. Use a predicate.</source>
        <extracomment>exam/teacher/expecting.py</extracomment>
        <translation>Nessun risultato può essere uguale a {value}: è troppo grande, o non è un dato semplice. Usa un predicato.</translation>
    </message>
    <message>
        <source>This is no exception. Name its class, such as ValueError.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Questa non è un&apos;eccezione. Indica la sua classe, come ValueError.</translation>
    </message>
    <message>
        <source>This case has {count} argument(s), but stub.py has {wanted}. Write &amp; between arguments.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Questo caso ha {count} argomento/i, ma stub.py ne ha {wanted}. Scrivi &amp; tra gli argomenti.</translation>
    </message>
    <message>
        <source>The reference cannot take {count} argument(s). Correct the case.</source>
        <extracomment>exam/teacher/reference.py</extracomment>
        <translation>Il riferimento non accetta {count} argomento/i. Correggi il caso.</translation>
    </message>
    <message>
        <source>{value} is no list. Give this predicate a list.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>{value} non è una lista. Dai una lista a questo predicato.</translation>
    </message>
    <message>
        <source>A reference is a function of the set, such as solution.f.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Un riferimento è una funzione del set, come solution.f.</translation>
    </message>
    <message>
        <source>The reference fails with {error}. Correct it.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Il riferimento fallisce con {error}. Correggilo.</translation>
    </message>
    <message>
        <source>Write only the arguments after ?, without &apos;{name}&apos;, and &amp; between them.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Dopo ? scrivi solo gli argomenti, senza &apos;{name}&apos;, separati da &amp;.</translation>
    </message>
    <message>
        <source>There is no strategy here. Give one, or annotate every parameter in stub.py.</source>
        <extracomment>exam/teacher/strategies.py</extracomment>
        <translation>Qui manca una strategia. Indicane una, o annota ogni parametro in stub.py.</translation>
    </message>
    <message>
        <source>This is no strategy. Write one such as integers(1, 9), and &amp; between two.</source>
        <extracomment>exam/teacher/generated.py</extracomment>
        <translation>Questa non è una strategia. Scrivine una come integers(1, 9), con &amp; tra l&apos;una e l&apos;altra.</translation>
    </message>
    <message>
        <source>A generated argument must be plain data or a type of stub.py, not {value}.</source>
        <extracomment>exam/teacher/generated.py</extracomment>
        <translation>Un argomento generato deve essere un dato semplice o un tipo di stub.py, non {value}.</translation>
    </message>
    <message>
        <source>&apos;{name}&apos; is not defined. Define it in ekstra.py, or in stub.py if it is a type.</source>
        <extracomment>exam/teacher/scope.py</extracomment>
        <translation>&apos;{name}&apos; non è definito. Definiscilo in ekstra.py, o in stub.py se è un tipo.</translation>
    </message>
    <message>
        <source>This fails with {error}. Correct it.</source>
        <extracomment>exam/teacher/scope.py</extracomment>
        <translation>Questo fallisce con {error}. Correggilo.</translation>
    </message>
    <message>
        <source>This needs the reference solutions. Add {name}.py to the set.</source>
        <extracomment>exam/teacher/scope.py</extracomment>
        <translation>Qui servono le soluzioni di riferimento. Aggiungi {name}.py al set.</translation>
    </message>
    <message>
        <source>&apos;{name}&apos; is not defined. Did you mean &apos;{close}&apos;?</source>
        <extracomment>exam/teacher/scope.py</extracomment>
        <translation>&apos;{name}&apos; non è definito. Intendevi &apos;{close}&apos;?</translation>
    </message>
    <message>
        <source>Green light</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Semaforo verde</translation>
    </message>
    <message>
        <source>Write a test that checks something and passes.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Scrivi un test che verifica qualcosa e passa.</translation>
    </message>
    <message>
        <source>First steps</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Primi passi</translation>
    </message>
    <message>
        <source>Finish the guided first match.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Finisci la prima partita guidata.</translation>
    </message>
    <message>
        <source>First win</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Prima vittoria</translation>
    </message>
    <message>
        <source>Win a match against a robot.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Vinci una partita contro un robot.</translation>
    </message>
    <message>
        <source>Expect the worst</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Aspettati il peggio</translation>
    </message>
    <message>
        <source>Test that an exception is raised.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Verifica che venga sollevata un&apos;eccezione.</translation>
    </message>
    <message>
        <source>On the edge</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Al limite</translation>
    </message>
    <message>
        <source>Kill a mutant that moves a boundary, such as &lt; turned into &lt;=.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Uccidi un mutante che sposta un limite, come &lt; cambiato in &lt;=.</translation>
    </message>
    <message>
        <source>Less is more</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Pochi ma buoni</translation>
    </message>
    <message>
        <source>Hole in one</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Buona la prima</translation>
    </message>
    <message>
        <source>All green</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Tutto verde</translation>
    </message>
    <message>
        <source>Cover every instruction and branch of a class.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Copri ogni istruzione e ogni ramo di una classe.</translation>
    </message>
    <message>
        <source>One test, many cases</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Un test, tanti casi</translation>
    </message>
    <message>
        <source>Write a test with pytest.mark.parametrize.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Scrivi un test con pytest.mark.parametrize.</translation>
    </message>
    <message>
        <source>Set the stage</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Prepara la scena</translation>
    </message>
    <message>
        <source>Share the set-up of your tests through a fixture.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Condividi la preparazione dei tuoi test con una fixture.</translation>
    </message>
    <message>
        <source>Law maker</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Legislatore</translation>
    </message>
    <message>
        <source>Write a property that holds for every input tried.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Scrivi una proprietà che vale per ogni input provato.</translation>
    </message>
    <message>
        <source>Myth buster</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Sfatamiti</translation>
    </message>
    <message>
        <source>Find a counterexample in the Properties tab.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Trova un controesempio nella scheda Proprietà.</translation>
    </message>
    <message>
        <source>Exam ready</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>A prova d&apos;esame</translation>
    </message>
    <message>
        <source>Pass a practice exam, with 60% of the marks or more.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Supera un esame di prova con almeno il 60% dei punti.</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Trenta e lode</translation>
    </message>
    <message>
        <source>Get full marks in three practice exams.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Ottieni il punteggio pieno in tre esami di prova.</translation>
    </message>
    <message>
        <source>Bug hunter</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Cacciatore di bug</translation>
    </message>
    <message>
        <source>Catch 10 hidden bugs in the mutant hunt.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Cattura 10 bug nascosti nella caccia ai mutanti.</translation>
    </message>
    <message>
        <source>Climber</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Scalatore</translation>
    </message>
    <message>
        <source>Climb five rungs of the ladder.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Sali cinque gradini della scalata.</translation>
    </message>
    <message>
        <source>All by myself</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Faccio da me</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Esploratore</translation>
    </message>
    <message>
        <source>Giant killer</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Ammazzagiganti</translation>
    </message>
    <message>
        <source>Scrapyard</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Sfasciacarrozze</translation>
    </message>
    <message>
        <source>Collector</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Collezionista</translation>
    </message>
    <message>
        <source>Earn 10 badges.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Conquista 10 badge.</translation>
    </message>
    <message>
        <source>Safety net</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Rete di sicurezza</translation>
    </message>
    <message>
        <source>Write 100 tests that check something and pass.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Scrivi 100 test che verificano qualcosa e passano.</translation>
    </message>
    <message>
        <source>Border guard</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Guardia di confine</translation>
    </message>
    <message>
        <source>Kill 25 mutants that move a boundary.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Uccidi 25 mutanti che spostano un limite.</translation>
    </message>
    <message>
        <source>Exterminator</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Sterminatore</translation>
    </message>
    <message>
        <source>Kill 500 different mutants.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Uccidi 500 mutanti diversi.</translation>
    </message>
    <message>
        <source>{path} is not a Python file: its name must end in .py.</source>
        <extracomment>game/adding.py</extracomment>
        <translation>{path} non è un file Python: il nome deve finire in .py.</translation>
    </message>
    <message>
        <source>{name} is not a class that you added, so it cannot be removed.</source>
        <extracomment>game/adding.py</extracomment>
        <translation>{name} non è una classe aggiunta da te, quindi non si può rimuovere.</translation>
    </message>
    <message>
        <source>{name} cannot name a class. Use letters and digits.</source>
        <extracomment>game/adding.py</extracomment>
        <translation>{name} non può essere il nome di una classe. Usa lettere e cifre.</translation>
    </message>
    <message>
        <source>There is already a class called {name}. Choose another name.</source>
        <extracomment>game/adding.py</extracomment>
        <translation>Esiste già una classe chiamata {name}. Scegli un altro nome.</translation>
    </message>
    <message>
        <source>You have already added a class called {name}.</source>
        <extracomment>game/adding.py</extracomment>
        <translation>Hai già aggiunto una classe chiamata {name}.</translation>
    </message>
    <message>
        <source>{path} cannot be removed: {cause}.</source>
        <extracomment>game/adding.py</extracomment>
        <translation>Impossibile rimuovere {path}: {cause}.</translation>
    </message>
    <message>
        <source>{path} needs more than the limit of {limit} other files.</source>
        <extracomment>game/dependencies.py</extracomment>
        <translation>{path} richiede altri file oltre il limite di {limit}.</translation>
    </message>
    <message>
        <source>On this PC, a match lasts one of these numbers of minutes: {limits}.</source>
        <extracomment>game/match_options.py</extracomment>
        <translation>Su questo PC una partita può durare, in minuti: {limits}.</translation>
    </message>
    <message>
        <source>A match lasts more than 0 and at most {most} minutes.</source>
        <extracomment>game/match_options.py</extracomment>
        <translation>Una partita dura più di 0 e al massimo {most} minuti.</translation>
    </message>
    <message>
        <source>reached by {tests} and {count} more</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>raggiunta da {tests} e da {count} in più</translation>
    </message>
    <message>
        <source>reached by {tests}</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>raggiunta da {tests}</translation>
    </message>
    <message>
        <source>no test reaches this line</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>nessun test raggiunge questa riga</translation>
    </message>
    <message>
        <source>asserts nothing</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>non verifica nulla</translation>
    </message>
    <message>
        <source>This test would pass even if the code gave wrong results. Check a result with assert, or an exception with pytest.raises.</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>Questo test passerebbe anche se il codice desse risultati sbagliati. Verifica un risultato con assert, o un&apos;eccezione con pytest.raises.</translation>
    </message>
    <message>
        <source>adds nothing</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>non aggiunge nulla</translation>
    </message>
    <message>
        <source>The tests above this one already reach all that it reaches. Try other values, such as one on a boundary.</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>I test più sopra raggiungono già tutto ciò che raggiunge questo. Prova altri valori, per esempio un valore limite.</translation>
    </message>
    <message>
        <source>(removed)</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>(rimosso)</translation>
    </message>
    <message>
        <source>It printed: {text}</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>Ha stampato: {text}</translation>
    </message>
    <message>
        <source>`{code}` is not empty</source>
        <extracomment>game/conditions.py</extracomment>
        <translation>`{code}` non è vuoto</translation>
    </message>
    <message>
        <source>`{code}` is false or empty</source>
        <extracomment>game/conditions.py</extracomment>
        <translation>`{code}` è falso o vuoto</translation>
    </message>
    <message>
        <source>`{code}` is true</source>
        <extracomment>game/conditions.py</extracomment>
        <translation>`{code}` è vero</translation>
    </message>
    <message>
        <source>`{code}` is false</source>
        <extracomment>game/conditions.py</extracomment>
        <translation>`{code}` è falso</translation>
    </message>
    <message>
        <source>the loop over `{code}` runs to its end</source>
        <extracomment>game/conditions.py</extracomment>
        <translation>il ciclo su `{code}` arriva alla fine</translation>
    </message>
    <message>
        <source>`{code}` matches `case {case}`, and no case above it</source>
        <extracomment>game/conditions.py</extracomment>
        <translation>`{code}` corrisponde a `case {case}` e a nessun caso precedente</translation>
    </message>
    <message>
        <source>the `try` block raises `{name}`</source>
        <extracomment>game/conditions.py</extracomment>
        <translation>il blocco `try` solleva `{name}`</translation>
    </message>
    <message>
        <source>Bugs caught: {count}</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Bug trovati: {count}</translation>
    </message>
    <message>
        <source>time: {time}</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>tempo: {time}</translation>
    </message>
    <message>
        <source>Next rung</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Prossimo gradino</translation>
    </message>
    <message>
        <source>Next robot</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Prossimo robot</translation>
    </message>
    <message>
        <source>Not this time</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Non stavolta</translation>
    </message>
    <message>
        <source>Well practised</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Bell&apos;allenamento</translation>
    </message>
    <message>
        <source>you {player}, the robot {robot}</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>tu {player}, il robot {robot}</translation>
    </message>
    <message>
        <source>{player} covered</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>copertura {player}</translation>
    </message>
    <message>
        <source>calls from hints: {count}</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>chiamate dagli indizi: {count}</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Carry on</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Press GIOCA early and often: it costs nothing, and the colours show what to test next.</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Premi GIOCA presto e spesso: non costa nulla, e i colori mostrano cosa resta da testare.</translation>
    </message>
    <message>
        <source>Aim a test at line {line}: {gap}.</source>
        <extracomment>game/advice.py</extracomment>
        <translation>Punta un test sulla riga {line}: {gap}.</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Hai vinto!</translation>
    </message>
    <message>
        <source>Time ran out</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Tempo scaduto</translation>
    </message>
    <message>
        <source>Run a test</source>
        <extracomment>game/guide.py</extracomment>
        <translation>Esegui un test</translation>
    </message>
    <message>
        <source>On the right is the code of a cinema&apos;s box office. On the left is a test: it calls `price(30)`, and `assert` checks that the answer is 10. Press GIOCA to run it.</source>
        <extracomment>game/guide.py</extracomment>
        <translation>A destra c&apos;è il codice della biglietteria di un cinema. A sinistra c&apos;è un test: chiama `price(30)`, e `assert` verifica che la risposta sia 10. Premi GIOCA per eseguirlo.</translation>
    </message>
    <message>
        <source>Turn a red line green</source>
        <extracomment>game/guide.py</extracomment>
        <translation>Fai diventare verde una riga rossa</translation>
    </message>
    <message>
        <source>Green lines ran, yellow ones ran in part, and red ones never did. No test has reached `return 4` yet. Write a second test like the first, with a new name that starts with `test_`, check `price(8) == 4` in it, and press GIOCA.</source>
        <extracomment>game/guide.py</extracomment>
        <translation>Le righe verdi sono state eseguite, le gialle in parte, le rosse mai. Nessun test ha ancora raggiunto `return 4`. Scrivi un secondo test come il primo, con un nuovo nome che inizi con `test_`, verifica lì `price(8) == 4` e premi GIOCA.</translation>
    </message>
    <message>
        <source>See a test fail</source>
        <extracomment>game/guide.py</extracomment>
        <translation>Guarda un test fallire</translation>
    </message>
    <message>
        <source>A test is only useful if it can fail. Add one that expects the wrong price, such as `price(70) == 10`, and press GIOCA.</source>
        <extracomment>game/guide.py</extracomment>
        <translation>Un test serve solo se può fallire. Aggiungine uno che si aspetta il prezzo sbagliato, come `price(70) == 10`, e premi GIOCA.</translation>
    </message>
    <message>
        <source>Put it right</source>
        <extracomment>game/guide.py</extracomment>
        <translation>Sistemalo</translation>
    </message>
    <message>
        <source>A test that fails earns nothing. The red note under it says why, such as the number that `price` really returned. Put the test right, and press GIOCA.</source>
        <extracomment>game/guide.py</extracomment>
        <translation>Un test che fallisce non vale nulla. La nota rossa sotto spiega perché, per esempio con il numero che `price` ha restituito davvero. Correggi il test e premi GIOCA.</translation>
    </message>
    <message>
        <source>Expect an error</source>
        <extracomment>game/guide.py</extracomment>
        <translation>Aspettati un errore</translation>
    </message>
    <message>
        <source>Good code refuses nonsense. Add a test with the line `with pytest.raises(ValueError):` and, indented under it, `price(-1)`. It passes only if the error is raised.</source>
        <extracomment>game/guide.py</extracomment>
        <translation>Il buon codice rifiuta le assurdità. Aggiungi un test con la riga `with pytest.raises(ValueError):` e sotto, indentato, `price(-1)`. Passa solo se l&apos;errore viene sollevato.</translation>
    </message>
    <message>
        <source>Catch up with the robot</source>
        <extracomment>game/guide.py</extracomment>
        <translation>Raggiungi il robot</translation>
    </message>
    <message>
        <source>nothing leaves the loop over `{code}` before its end</source>
        <extracomment>game/hints.py</extracomment>
        <translation>nulla fa uscire dal ciclo su `{code}` prima della fine</translation>
    </message>
    <message>
        <source>the value matches `case {code}`</source>
        <extracomment>game/hints.py</extracomment>
        <translation>il valore corrisponde a `case {code}`</translation>
    </message>
    <message>
        <source>the value does not match `case {code}`</source>
        <extracomment>game/hints.py</extracomment>
        <translation>il valore non corrisponde a `case {code}`</translation>
    </message>
    <message>
        <source>With this change, all your tests still pass: `{change}`</source>
        <extracomment>game/hints.py</extracomment>
        <translation>Con questa modifica tutti i tuoi test passano ancora: `{change}`</translation>
    </message>
    <message>
        <source>In `{function}`, line {line}: {gap}.</source>
        <extracomment>game/hints.py</extracomment>
        <translation>In `{function}`, riga {line}: {gap}.</translation>
    </message>
    <message>
        <source>No passing test reaches line {line}, so none can notice a bug there.</source>
        <extracomment>game/hints.py</extracomment>
        <translation>Nessun test superato raggiunge la riga {line}, quindi nessuno può notare un bug lì.</translation>
    </message>
    <message>
        <source>The bug is on line {line}. Your tests run that line, and do not notice.</source>
        <extracomment>game/hints.py</extracomment>
        <translation>Il bug è alla riga {line}. I tuoi test la eseguono, ma non se ne accorgono.</translation>
    </message>
    <message>
        <source>Any call of `{function}` gets there.</source>
        <extracomment>game/hints.py</extracomment>
        <translation>Qualsiasi chiamata di `{function}` ci arriva.</translation>
    </message>
    <message>
        <source>A test has to run `{function}` so that:</source>
        <extracomment>game/hints.py</extracomment>
        <translation>Un test deve eseguire `{function}` con queste condizioni:</translation>
    </message>
    <message>
        <source>`{code}`, the boundary itself</source>
        <extracomment>game/hints.py</extracomment>
        <translation>`{code}`, proprio il valore limite</translation>
    </message>
    <message>
        <source>the change makes a difference: `{change}`</source>
        <extracomment>game/hints.py</extracomment>
        <translation>la modifica fa differenza: `{change}`</translation>
    </message>
    <message>
        <source>an assert checks the result, the state or the exception that this changes</source>
        <extracomment>game/hints.py</extracomment>
        <translation>un assert verifica il risultato, lo stato o l&apos;eccezione che ne vengono alterati</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <extracomment>game/history.py</extracomment>
        <translation>Matricola</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <extracomment>game/history.py</extracomment>
        <translation>Apprendista</translation>
    </message>
    <message>
        <source>Tester</source>
        <extracomment>game/history.py</extracomment>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Bug spotter</source>
        <extracomment>game/history.py</extracomment>
        <translation>Scovabug</translation>
    </message>
    <message>
        <source>Branch walker</source>
        <extracomment>game/history.py</extracomment>
        <translation>Esploratore di rami</translation>
    </message>
    <message>
        <source>Boundary hunter</source>
        <extracomment>game/history.py</extracomment>
        <translation>Cacciatore di limiti</translation>
    </message>
    <message>
        <source>Robot tamer</source>
        <extracomment>game/history.py</extracomment>
        <translation>Domatore di robot</translation>
    </message>
    <message>
        <source>Mutant slayer</source>
        <extracomment>game/history.py</extracomment>
        <translation>Ammazzamutanti</translation>
    </message>
    <message>
        <source>Test architect</source>
        <extracomment>game/history.py</extracomment>
        <translation>Architetto dei test</translation>
    </message>
    <message>
        <source>Grand master</source>
        <extracomment>game/history.py</extracomment>
        <translation>Gran maestro</translation>
    </message>
    <message>
        <source>The robots of {name} catch no bug, so there is none to hide. Choose another class.</source>
        <extracomment>game/hunt.py</extracomment>
        <translation>I robot di {name} non trovano nessun bug, quindi non ce n&apos;è uno da nascondere. Scegli un&apos;altra classe.</translation>
    </message>
    <message>
        <source>Each function whose name starts with test_ is a test.</source>
        <extracomment>game/library.py</extracomment>
        <translation>Ogni funzione il cui nome inizia con test_ è un test.</translation>
    </message>
    <message>
        <source>Only tests that pass earn anything.</source>
        <extracomment>game/library.py</extracomment>
        <translation>Contano solo i test che passano.</translation>
    </message>
    <message>
        <source>Check a result with:     assert result == expected</source>
        <extracomment>game/library.py</extracomment>
        <translation>Verifica un risultato: assert risultato == atteso</translation>
    </message>
    <message>
        <source>Check an exception with: with pytest.raises(ValueError):</source>
        <extracomment>game/library.py</extracomment>
        <translation>Verifica un&apos;eccezione: with pytest.raises(ValueError):</translation>
    </message>
    <message>
        <source>The class {name} has no robot called {robot}. Choose one of: {robots}.</source>
        <extracomment>game/library.py</extracomment>
        <translation>La classe {name} non ha un robot chiamato {robot}. Scegli tra: {robots}.</translation>
    </message>
    <message>
        <source>{folder} does not say which Python file is to be tested. Name it in class.toml, like this: module = &quot;account.py&quot;</source>
        <extracomment>game/library.py</extracomment>
        <translation>{folder} non dice quale file Python va testato. Indicalo in class.toml, così: module = &quot;account.py&quot;</translation>
    </message>
    <message>
        <source>{path} was written by a newer Collaudo. Update to use it.</source>
        <extracomment>game/library.py</extracomment>
        <translation>{path} è stato scritto da un Collaudo più recente. Aggiorna per usarlo.</translation>
    </message>
    <message>
        <source>it is longer than {limit} letters</source>
        <extracomment>game/library.py</extracomment>
        <translation>è più lungo di {limit} caratteri</translation>
    </message>
    <message>
        <source>The class {name} has no robots.</source>
        <extracomment>game/library.py</extracomment>
        <translation>La classe {name} non ha robot.</translation>
    </message>
    <message>
        <source>There is no class called {name}. Choose one of: {names}.</source>
        <extracomment>game/library.py</extracomment>
        <translation>Non c&apos;è nessuna classe chiamata {name}. Scegli tra: {names}.</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>game/library.py</extracomment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>game/library.py</extracomment>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>game/library.py</extracomment>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Time ran out in your match on {name}. Its tests are in your profile.</source>
        <extracomment>game/opening.py</extracomment>
        <translation>Il tempo della tua partita su {name} è scaduto. I test sono nel tuo profilo.</translation>
    </message>
    <message>
        <source>{name} or its robot has changed or gone, so that game was ended. Its tests are in your profile.</source>
        <extracomment>game/opening.py</extracomment>
        <translation>{name} o il suo robot è cambiato o non c&apos;è più, quindi quella partita è stata chiusa. I test sono nel tuo profilo.</translation>
    </message>
    <message>
        <source>Calls methods at random, and keeps the calls that reach something new.</source>
        <extracomment>game/robot_building.py</extracomment>
        <translation>Chiama metodi a caso e tiene le chiamate che raggiungono qualcosa di nuovo.</translation>
    </message>
    <message>
        <source>Steers its inputs towards the branches and boundaries that it has not reached.</source>
        <extracomment>game/robot_building.py</extracomment>
        <translation>Guida i suoi input verso i rami e i limiti che non ha ancora raggiunto.</translation>
    </message>
    <message>
        <source>No test could be written for {path}, so it can have no robots.</source>
        <extracomment>game/robot_building.py</extracomment>
        <translation>Non è stato possibile scrivere test per {path}, quindi non può avere robot.</translation>
    </message>
    <message>
        <source>{path} has no function or method, so there is nothing to test.</source>
        <extracomment>game/adding.py</extracomment>
        <translation>{path} non ha funzioni né metodi, quindi non c&apos;è nulla da testare.</translation>
    </message>
    <message>
        <source>A match on {name} is running. Finish it first: these tests are yours to write.</source>
        <extracomment>game/generator_lock.py</extracomment>
        <translation>È in corso una partita su {name}. Prima finiscila: questi test tocca a te scriverli.</translation>
    </message>
    <message>
        <source>vs {robot}</source>
        <extracomment>game/setup.py</extracomment>
        <translation>contro {robot}</translation>
    </message>
    <message>
        <source>{path} has changed since the match began. Undo that, or start a new match.</source>
        <extracomment>game/match_session.py</extracomment>
        <translation>{path} è cambiato dall&apos;inizio della partita. Annulla la modifica, o inizia una nuova partita.</translation>
    </message>
    <message>
        <source>`{call}` gave `{got}`, but your test expects `{wanted}`.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>`{call}` ha dato `{got}`, ma il tuo test si aspetta `{wanted}`.</translation>
    </message>
    <message>
        <source>A test begins like this, with no space in its name: `def test_a_child_pays_4():` Lines with `with`, `if` or `for` also end in a colon.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Un test comincia così, senza spazi nel nome: `def test_a_child_pays_4():` Anche le righe con `with`, `if` o `for` finiscono con i due punti.</translation>
    </message>
    <message>
        <source>What belongs under a colon is indented. Put the cursor in front of this line and press Tab.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Ciò che segue i due punti va indentato. Metti il cursore all&apos;inizio di questa riga e premi Tab.</translation>
    </message>
    <message>
        <source>Line this up with the line above. Tab moves it to the right, and Shift+Tab to the left.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Allinea questa riga a quella sopra. Tab la sposta a destra, Maiusc+Tab a sinistra.</translation>
    </message>
    <message>
        <source>Type the quotes again: curly ones are not Python&apos;s.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Riscrivi le virgolette: quelle curve non valgono in Python.</translation>
    </message>
    <message>
        <source>Check that brackets and quotes come in pairs. To compare, write `==`, not `=`.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Controlla che parentesi e virgolette siano in coppia. Per confrontare scrivi `==`, non `=`.</translation>
    </message>
    <message>
        <source>The file starts to run as soon as it is imported. In your own editor, indent the lines that are in no function under `if __name__ == &quot;__main__&quot;:`, save, and press GIOCA again.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Il file parte appena viene importato. Nel tuo editor, indenta sotto `if __name__ == &quot;__main__&quot;:` le righe che non stanno in una funzione, salva e premi di nuovo GIOCA.</translation>
    </message>
    <message>
        <source>A plain test takes no parameters: remove `{name}` from the brackets after its name.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Un test semplice non ha parametri: togli `{name}` dalle parentesi dopo il suo nome.</translation>
    </message>
    <message>
        <source>Check how `{name}` is spelt, and that it is imported or made in this test. Text needs quotes.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Controlla come è scritto `{name}`, e che sia importato o creato in questo test. Un testo va tra virgolette.</translation>
    </message>
    <message>
        <source>Look in the code on the right for how `{name}` is spelt.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Guarda nel codice a destra come si scrive `{name}`.</translation>
    </message>
    <message>
        <source>Compare the call with its `def`. To make an object, put brackets after the name of its class.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Confronta la chiamata con il suo `def`. Per creare un oggetto, metti le parentesi dopo il nome della classe.</translation>
    </message>
    <message>
        <source>A number is written without quotes: `8`, not `&apos;8&apos;`.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Un numero si scrive senza virgolette: `8`, non `&apos;8&apos;`.</translation>
    </message>
    <message>
        <source>Nothing in the `with` block raised that exception. Look at the `if` above the `raise`.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Nulla nel blocco `with` ha sollevato quell&apos;eccezione. Guarda l&apos;`if` sopra il `raise`.</translation>
    </message>
    <message>
        <source>Decimal numbers are rarely exact. Compare them like this: `x == pytest.approx(0.33, abs=0.01)`</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>I numeri decimali sono raramente esatti. Confrontali così: `x == pytest.approx(0.33, abs=0.01)`</translation>
    </message>
    <message>
        <source>This names `{name}` without calling it. Put brackets after it: `{name}()`</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Qui `{name}` è nominato ma non chiamato. Aggiungi le parentesi: `{name}()`</translation>
    </message>
    <message>
        <source>The disk is full, which is no fault of your tests. Free some space.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Il disco è pieno, e non è colpa dei tuoi test. Libera un po&apos; di spazio.</translation>
    </message>
    <message>
        <source>If the code is right to refuse this, put the call under `with pytest.raises({name}):`</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Se il codice fa bene a rifiutarlo, metti la chiamata sotto `with pytest.raises({name}):`</translation>
    </message>
    <message>
        <source>This test never runs: the one on line {line} has the same name. Rename one of them.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Questo test non viene mai eseguito: quello alla riga {line} ha lo stesso nome. Rinominane uno.</translation>
    </message>
    <message>
        <source>This test never runs: it is inside another. Select it and press Shift+Tab.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Questo test non viene mai eseguito: è dentro un altro. Selezionalo e premi Maiusc+Tab.</translation>
    </message>
    <message>
        <source>This is skipped if a line above it raises. Move it out of the with block: Shift+Tab.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Questa riga viene saltata se una sopra solleva un&apos;eccezione. Portala fuori dal blocco with: Maiusc+Tab.</translation>
    </message>
    <message>
        <source>This never runs: to be a test, its name must start with test_.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Non viene mai eseguito: per essere un test, il nome deve iniziare con test_.</translation>
    </message>
    <message>
        <source>This check is in no test. Indent it under a line like def test_it():</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Questa verifica non è in nessun test. Indentala sotto una riga come def test_it():</translation>
    </message>
    <message>
        <source>This checks nothing. Write assert in place of return.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Questo non verifica nulla. Scrivi assert al posto di return.</translation>
    </message>
    <message>
        <source>This compares, but checks nothing. Put assert in front of it.</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Questo confronta, ma non verifica nulla. Mettici davanti assert.</translation>
    </message>
    <message>
        <source>This is always true. Remove the brackets: assert result == expected</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Questo è sempre vero. Togli le parentesi: assert risultato == atteso</translation>
    </message>
    <message>
        <source>What follows the comma is only a message. To compare, write ==</source>
        <extracomment>game/beginner_mistakes.py</extracomment>
        <translation>Ciò che segue la virgola è solo un messaggio. Per confrontare scrivi ==</translation>
    </message>
    <message>
        <source>{path} is no robot: none of its tests passes. {cause}</source>
        <extracomment>game/standings.py</extracomment>
        <translation>{path} non è un robot: nessuno dei suoi test passa. {cause}</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>game/wording.py</extracomment>
        <translation>In corso</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Vinta</translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Chiusa</translation>
    </message>
    <message>
        <source>Open on another PC</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Aperta su un altro PC</translation>
    </message>
    <message>
        <source>Level {number} · {rank}</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Livello {number} · {rank}</translation>
    </message>
    <message>
        <source>Partita Singola</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Partita Singola</translation>
    </message>
    <message>
        <source>Beat a robot, earn XP</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Batti un robot, guadagna XP</translation>
    </message>
    <message>
        <source>First match</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Prima partita</translation>
    </message>
    <message>
        <source>New to tests? Start here</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Mai scritto test? Parti da qui</translation>
    </message>
    <message>
        <source>Five guided minutes, from your very first test to a win. Nothing can go wrong, and no clock runs.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Cinque minuti guidati, dal tuo primissimo test alla vittoria. Niente può andare storto e non c&apos;è timer.</translation>
    </message>
    <message>
        <source>Training</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Allenamento</translation>
    </message>
    <message>
        <source>No timer, no robot</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Senza timer né robot</translation>
    </message>
    <message>
        <source>Practise on any class, or on a file of your own. Hints are free, and your tests wait for you next time.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Esercitati su una classe qualsiasi o su un tuo file. Gli indizi sono gratis, e la prossima volta ritrovi i tuoi test.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Scalata</translation>
    </message>
    <message>
        <source>Harder at every rung</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Sempre più difficile</translation>
    </message>
    <message>
        <source>Mutant hunt</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Caccia ai mutanti</translation>
    </message>
    <message>
        <source>Catch hidden bugs</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Cattura i bug nascosti</translation>
    </message>
    <message>
        <source>Outcovered</source>
        <extracomment>store/badges.py</extracomment>
        <translation>Più copertura</translation>
    </message>
    <message>
        <source>You covered more instructions than the robot.</source>
        <extracomment>store/badges.py</extracomment>
        <translation>Hai coperto più istruzioni del robot.</translation>
    </message>
    <message>
        <source>Cover more instructions than the robot to earn this badge.</source>
        <extracomment>store/badges.py</extracomment>
        <translation>Copri più istruzioni del robot per conquistare questo badge.</translation>
    </message>
    <message>
        <source>Outmutated</source>
        <extracomment>store/badges.py</extracomment>
        <translation>Più mutanti</translation>
    </message>
    <message>
        <source>You matched the robot&apos;s coverage and infected more weak mutants.</source>
        <extracomment>store/badges.py</extracomment>
        <translation>Hai eguagliato la copertura del robot e infettato più mutanti deboli.</translation>
    </message>
    <message>
        <source>Match the robot&apos;s coverage and beat its weak mutation to earn this badge.</source>
        <extracomment>store/badges.py</extracomment>
        <translation>Eguaglia la copertura del robot e superalo nella mutazione debole per conquistare questo badge.</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Finita</translation>
    </message>
    <message>
        <source>Time is up, and you have matched the robot. Press TERMINA to collect your point.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Il tempo è scaduto e hai raggiunto il robot. Premi TERMINA per prendere il tuo punto.</translation>
    </message>
    <message>
        <source>Beaten</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Battuto</translation>
    </message>
    <message>
        <source>To win, cover as many instructions as the robot: {target}.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Per vincere, copri tante istruzioni quante il robot: {target}.</translation>
    </message>
    <message>
        <source>No tests could be made for {path}. {cause}</source>
        <extracomment>generate/children.py</extracomment>
        <translation>Non è stato possibile creare test per {path}. {cause}</translation>
    </message>
    <message>
        <source>{detail}</source>
        <extracomment>generate/children.py</extracomment>
        <translation>{detail}</translation>
    </message>
    <message>
        <source>{path} is the module itself. Choose another file for its tests.</source>
        <extracomment>generate/destination.py</extracomment>
        <translation>{path} è il modulo stesso. Scegli un altro file per i suoi test.</translation>
    </message>
    <message>
        <source>{path} exists already. Add --force to replace it, or choose another file with --output.</source>
        <extracomment>generate/destination.py</extracomment>
        <translation>{path} esiste già. Aggiungi --force per sostituirlo, o scegli un altro file con --output.</translation>
    </message>
    <message>
        <source>it does not do the same from one run to the next</source>
        <extracomment>exam/drafting/classes.py</extracomment>
        <translation>non si comporta allo stesso modo da un&apos;esecuzione all&apos;altra</translation>
    </message>
    <message>
        <source>It does not end.</source>
        <extracomment>generate/generator.py</extracomment>
        <translation>Non termina.</translation>
    </message>
    <message>
        <source>Its top-level code does not end.</source>
        <extracomment>search/loading.py</extracomment>
        <translation>Il suo codice di primo livello non termina.</translation>
    </message>
    <message>
        <source>{path} cannot be imported, because of its line {line}. {cause} Move code that should run only as a program under `if __name__ == &quot;__main__&quot;:`.</source>
        <extracomment>search/loading.py</extracomment>
        <translation>Impossibile importare {path}, a causa della riga {line}. {cause} Sposta sotto `if __name__ == &quot;__main__&quot;:` il codice da eseguire solo come programma.</translation>
    </message>
    <message>
        <source>{path} cannot be imported. {cause}</source>
        <extracomment>properties/proposing.py</extracomment>
        <translation>Impossibile importare {path}. {cause}</translation>
    </message>
    <message>
        <source>{path} has no functions or classes to test.</source>
        <extracomment>properties/proposing.py</extracomment>
        <translation>{path} non ha funzioni né classi da testare.</translation>
    </message>
    <message>
        <source>{path} has no function, class or method named {name}. It has: {names}.</source>
        <extracomment>search/targets.py</extracomment>
        <translation>{path} non ha funzioni, classi o metodi di nome {name}. Contiene: {names}.</translation>
    </message>
    <message>
        <source>it is defined only after the program has asked for input</source>
        <extracomment>exam/drafting/worker.py</extracomment>
        <translation>viene definita solo dopo che il programma ha chiesto un input</translation>
    </message>
    <message>
        <source>returns a {detail}, which cannot be written down</source>
        <extracomment>generate/worker.py</extracomment>
        <translation>restituisce un {detail}, che non si può scrivere in un test</translation>
    </message>
    <message>
        <source>needs a {detail}, and no way to prepare one was found</source>
        <extracomment>exam/drafting/worker.py</extracomment>
        <translation>richiede un {detail}, e non si è trovato il modo di prepararne uno</translation>
    </message>
    <message>
        <source>there was no time left to try it</source>
        <extracomment>generate/worker.py</extracomment>
        <translation>non è rimasto tempo per fare una prova</translation>
    </message>
    <message>
        <source>it did not end on any input that was tried</source>
        <extracomment>generate/worker.py</extracomment>
        <translation>non termina con nessuno degli input provati</translation>
    </message>
    <message>
        <source>no input was found that it accepts ({detail})</source>
        <extracomment>exam/drafting/classes.py</extracomment>
        <translation>non è stato trovato un input che accetti ({detail})</translation>
    </message>
    <message>
        <source>no way was found to build its arguments</source>
        <extracomment>generate/worker.py</extracomment>
        <translation>non si è trovato il modo di costruire i suoi argomenti</translation>
    </message>
    <message>
        <source>Students will be able to read the reference solutions of {names}, because the tests need them.</source>
        <extracomment>lab/course_contents.py</extracomment>
        <translation>Gli studenti potranno leggere le soluzioni di riferimento di {names}, perché servono ai test.</translation>
    </message>
    <message>
        <source>There is nothing to hand out. Choose a class, robot or exam set of your own.</source>
        <extracomment>lab/course_contents.py</extracomment>
        <translation>Non c&apos;è nulla da distribuire. Scegli una tua classe, un tuo robot o un tuo set d&apos;esame.</translation>
    </message>
    <message>
        <source>A course needs a title of 1 to {limit} letters.</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>Un corso deve avere un titolo da 1 a {limit} lettere.</translation>
    </message>
    <message>
        <source>A course holds at most {files} files and {size} MB.</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>Un corso contiene al massimo {files} file e {size} MB.</translation>
    </message>
    <message>
        <source>The course is empty.</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>Il corso è vuoto.</translation>
    </message>
    <message>
        <source>Classes and robots: {names}</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>Classi e robot: {names}</translation>
    </message>
    <message>
        <source>Exam sets: {names}</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>Set d&apos;esame: {names}</translation>
    </message>
    <message>
        <source>A course cannot hold a file called {name}.</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>Un corso non può contenere un file chiamato {name}.</translation>
    </message>
    <message>
        <source>Two exam sets are called {name}. Rename one folder.</source>
        <extracomment>lab/course_contents.py</extracomment>
        <translation>Due set d&apos;esame si chiamano {name}. Rinomina una delle cartelle.</translation>
    </message>
    <message>
        <source>{path} is not a course file.</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>{path} non è un file di corso.</translation>
    </message>
    <message>
        <source>{path} cannot be used. {cause}</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>Impossibile usare {path}. {cause}</translation>
    </message>
    <message>
        <source>Two files or folders in the course are both called {name}.</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>Due file o cartelle del corso si chiamano entrambi {name}.</translation>
    </message>
    <message>
        <source>There are two classes called {name}. The one in use is {path}.</source>
        <extracomment>lab/courses.py</extracomment>
        <translation>Ci sono due classi chiamate {name}. Quella in uso è {path}.</translation>
    </message>
    <message>
        <source>There is no course called {title} on this PC.</source>
        <extracomment>lab/courses.py</extracomment>
        <translation>Su questo PC non c&apos;è un corso chiamato {title}.</translation>
    </message>
    <message>
        <source>Choose one of: {names}.</source>
        <extracomment>lab/courses.py</extracomment>
        <translation>Scegli tra: {names}.</translation>
    </message>
    <message>
        <source>The course {title} was not added. {cause}</source>
        <extracomment>lab/courses.py</extracomment>
        <translation>Il corso {title} non è stato aggiunto. {cause}</translation>
    </message>
    <message>
        <source>The class {name} names a file outside its folder.</source>
        <extracomment>lab/courses.py</extracomment>
        <translation>La classe {name} indica un file fuori dalla sua cartella.</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Posto</translation>
    </message>
    <message>
        <source>Student</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Studente</translation>
    </message>
    <message>
        <source>Robots beaten</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Robot battuti</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Non confermate</translation>
    </message>
    <message>
        <source>{path} is not a folder. Choose the folder of exported profiles.</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>{path} non è una cartella. Scegli la cartella dei profili esportati.</translation>
    </message>
    <message>
        <source>{path} holds no file that ends in {suffix}.</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>{path} non contiene file che finiscono in {suffix}.</translation>
    </message>
    <message>
        <source>Several copies of one profile are counted together: {files}.</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Più copie dello stesso profilo sono contate insieme: {files}.</translation>
    </message>
    <message>
        <source>Another profile has the same name. This one is from {files}.</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Un altro profilo ha lo stesso nome. Questo viene da {files}.</translation>
    </message>
    <message>
        <source>Has the same matches as {names}.</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Ha le stesse partite di {names}.</translation>
    </message>
    <message>
        <source>Robots</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Files</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>File</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Note</translation>
    </message>
    <message>
        <source>{path} holds more than {limit} profiles.</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>{path} contiene più di {limit} profili.</translation>
    </message>
    <message>
        <source>This PC has a profile called {name} that has nothing in common with the file.</source>
        <extracomment>lab/profile_file.py</extracomment>
        <translation>Su questo PC c&apos;è un profilo chiamato {name} che non ha nulla in comune con il file.</translation>
    </message>
    <message>
        <source>The profile {name} already had everything in this file.</source>
        <extracomment>lab/profile_file.py</extracomment>
        <translation>Il profilo {name} aveva già tutto ciò che c&apos;è in questo file.</translation>
    </message>
    <message>
        <source>The profile {name} is imported. New entries: {count}.</source>
        <extracomment>lab/profile_file.py</extracomment>
        <translation>Il profilo {name} è stato importato. Nuove voci: {count}.</translation>
    </message>
    <message>
        <source>Older versions of your drafts are kept in {folder}.</source>
        <extracomment>lab/profile_file.py</extracomment>
        <translation>Le versioni precedenti delle tue bozze sono conservate in {folder}.</translation>
    </message>
    <message>
        <source>{path} holds more than {limit} entries.</source>
        <extracomment>lab/profile_file.py</extracomment>
        <translation>{path} contiene più di {limit} voci.</translation>
    </message>
    <message>
        <source>{path} is not an exported profile, or is damaged: {cause}</source>
        <extracomment>lab/profile_file.py</extracomment>
        <translation>{path} non è un profilo esportato, o è danneggiato: {cause}</translation>
    </message>
    <message>
        <source>The tests cover {covered} instructions, and the robot {target}.</source>
        <extracomment>lab/wins.py</extracomment>
        <translation>I test coprono {covered} istruzioni, il robot {target}.</translation>
    </message>
    <message>
        <source>This PC does not have that robot.</source>
        <extracomment>lab/wins.py</extracomment>
        <translation>Su questo PC quel robot non c&apos;è.</translation>
    </message>
    <message>
        <source>The tests are a copy of a robot&apos;s.</source>
        <extracomment>lab/wins.py</extracomment>
        <translation>I test sono una copia di quelli di un robot.</translation>
    </message>
    <message>
        <source>The tests took more than {seconds} s.</source>
        <extracomment>lab/wins.py</extracomment>
        <translation>I test hanno impiegato più di {seconds} s.</translation>
    </message>
    <message>
        <source>{path} is longer than the limit of {limit} lines.</source>
        <extracomment>measure/instrument.py</extracomment>
        <translation>{path} supera il limite di {limit} righe.</translation>
    </message>
    <message>
        <source>{path}, line {line}: {cause}.</source>
        <extracomment>measure/instrument.py</extracomment>
        <translation>{path}, riga {line}: {cause}.</translation>
    </message>
    <message>
        <source>{path} is nested too deeply to be measured.</source>
        <extracomment>measure/instrument.py</extracomment>
        <translation>{path} ha troppi livelli di annidamento per essere misurato.</translation>
    </message>
    <message>
        <source>A test cannot use `yield`.</source>
        <extracomment>measure/messages.py</extracomment>
        <translation>Un test non può usare `yield`.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Istruzioni</translation>
    </message>
    <message>
        <source>How many of the statements and expressions inside functions your passing tests ran.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Quante istruzioni ed espressioni dentro le funzioni sono state eseguite dai tuoi test superati.</translation>
    </message>
    <message>
        <source>Lines</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Righe</translation>
    </message>
    <message>
        <source>How many lines ran at least in part, as coverage.py counts them.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Quante righe sono state eseguite almeno in parte, come le conta coverage.py.</translation>
    </message>
    <message>
        <source>Branches</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Rami</translation>
    </message>
    <message>
        <source>How many ways the code went: each condition true and false, each loop entered and finished.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Quante strade ha preso il codice: ogni condizione vera e falsa, ogni ciclo iniziato e concluso.</translation>
    </message>
    <message>
        <source>Methods</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Metodi</translation>
    </message>
    <message>
        <source>How many functions and methods were entered.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>In quante funzioni e quanti metodi si è entrati.</translation>
    </message>
    <message>
        <source>Methods that returned</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Metodi conclusi</translation>
    </message>
    <message>
        <source>How many public functions a test called itself and saw return without an exception.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Quante funzioni pubbliche un test ha chiamato direttamente e visto terminare senza eccezioni.</translation>
    </message>
    <message>
        <source>Direct branches</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Rami diretti</translation>
    </message>
    <message>
        <source>How many branches of public functions were taken when a test called that very function.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Quanti rami delle funzioni pubbliche sono stati percorsi quando un test chiamava proprio quella funzione.</translation>
    </message>
    <message>
        <source>Outputs</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Output</translation>
    </message>
    <message>
        <source>How many kinds of result came back: true and false, negative, zero and positive, empty or not.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Quanti tipi di risultato sono stati restituiti: vero e falso, negativo, zero e positivo, vuoto o no.</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Eccezioni</translation>
    </message>
    <message>
        <source>How many different exceptions reached your tests, counted for each public function.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Quante eccezioni diverse sono arrivate ai tuoi test, contate per ogni funzione pubblica.</translation>
    </message>
    <message>
        <source>Weak mutation</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Mutazione debole</translation>
    </message>
    <message>
        <source>How many small changes to the code, such as &lt; to &lt;=, would alter a value in one of your tests.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Quante piccole modifiche al codice, come da &lt; a &lt;=, altererebbero un valore in uno dei tuoi test.</translation>
    </message>
    <message>
        <source>Strong mutation</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Mutazione forte</translation>
    </message>
    <message>
        <source>How many small bugs, put into the code one at a time, make one of your tests fail.</source>
        <extracomment>measure/metrics.py</extracomment>
        <translation>Quanti piccoli bug, inseriti nel codice uno alla volta, fanno fallire uno dei tuoi test.</translation>
    </message>
    <message>
        <source>The mutants cannot be judged, because the files fail when they are imported a second time.</source>
        <extracomment>measure/mutation/judging.py</extracomment>
        <translation>I mutanti non si possono valutare, perché i file danno errore quando vengono importati una seconda volta.</translation>
    </message>
    <message>
        <source>No mutants could be made of {path}. {cause}</source>
        <extracomment>measure/mutants.py</extracomment>
        <translation>Non è stato possibile creare mutanti di {path}. {cause}</translation>
    </message>
    <message>
        <source>A function has over 1,000 lines. Put `# pragma: no mutate block` at the end of its `def` line.</source>
        <extracomment>measure/mutation/patches.py</extracomment>
        <translation>Una funzione supera le 1.000 righe. Metti `# pragma: no mutate block` in fondo alla sua riga `def`.</translation>
    </message>
    <message>
        <source>`{code}` never ran</source>
        <extracomment>measure/results.py</extracomment>
        <translation>`{code}` non è mai stato eseguito</translation>
    </message>
    <message>
        <source>`{code}` was never true</source>
        <extracomment>measure/results.py</extracomment>
        <translation>`{code}` non è mai stato vero</translation>
    </message>
    <message>
        <source>`{code}` was never false</source>
        <extracomment>measure/results.py</extracomment>
        <translation>`{code}` non è mai stato falso</translation>
    </message>
    <message>
        <source>the loop over `{code}` was never entered</source>
        <extracomment>measure/results.py</extracomment>
        <translation>il ciclo su `{code}` non è mai iniziato</translation>
    </message>
    <message>
        <source>the loop over `{code}` never ran to its end</source>
        <extracomment>measure/results.py</extracomment>
        <translation>il ciclo su `{code}` non è mai arrivato alla fine</translation>
    </message>
    <message>
        <source>`case {code}` never matched</source>
        <extracomment>measure/results.py</extracomment>
        <translation>nessun valore ha corrisposto a `case {code}`</translation>
    </message>
    <message>
        <source>`case {code}` never failed to match</source>
        <extracomment>measure/results.py</extracomment>
        <translation>ogni valore ha corrisposto a `case {code}`</translation>
    </message>
    <message>
        <source>Your file of laws</source>
        <extracomment>properties/checking.py</extracomment>
        <translation>Il tuo file di leggi</translation>
    </message>
    <message>
        <source>Its name must start with test_.</source>
        <extracomment>properties/checking.py</extracomment>
        <translation>Il nome deve iniziare con test_.</translation>
    </message>
    <message>
        <source>{name}, line {line}: {cause}</source>
        <extracomment>properties/checking.py</extracomment>
        <translation>{name}, riga {line}: {cause}</translation>
    </message>
    <message>
        <source>{name} could not be loaded: {cause}</source>
        <extracomment>properties/checking.py</extracomment>
        <translation>{name}: caricamento non riuscito: {cause}</translation>
    </message>
    <message>
        <source>{name} has no laws. A law is a function whose name starts with test_.</source>
        <extracomment>properties/checking.py</extracomment>
        <translation>{name} non contiene leggi. Una legge è una funzione il cui nome inizia con test_.</translation>
    </message>
    <message>
        <source>A later law has the same name. Rename one of them.</source>
        <extracomment>properties/checking.py</extracomment>
        <translation>Una legge più in basso ha lo stesso nome. Rinominane una.</translation>
    </message>
    <message>
        <source>The two files could not be loaded. {cause}</source>
        <extracomment>properties/comparing.py</extracomment>
        <translation>Impossibile caricare i due file. {cause}</translation>
    </message>
    <message>
        <source>{name} could not be run. {cause}</source>
        <extracomment>properties/comparing.py</extracomment>
        <translation>Impossibile eseguire {name}. {cause}</translation>
    </message>
    <message>
        <source>Sorting: in order, with the same elements</source>
        <extracomment>properties/demos.py</extracomment>
        <translation>Ordinamento: in ordine, stessi elementi</translation>
    </message>
    <message>
        <source>Sorted and without duplicates</source>
        <extracomment>properties/demos.py</extracomment>
        <translation>Ordinata e senza duplicati</translation>
    </message>
    <message>
        <source>Decoding what was encoded</source>
        <extracomment>properties/demos.py</extracomment>
        <translation>Decodificare ciò che è stato codificato</translation>
    </message>
    <message>
        <source>Shrinking: a sort with a bug</source>
        <extracomment>properties/demos.py</extracomment>
        <translation>Riduzione: un ordinamento con un bug</translation>
    </message>
    <message>
        <source>A round trip with a bug</source>
        <extracomment>properties/demos.py</extracomment>
        <translation>Andata e ritorno con un bug</translation>
    </message>
    <message>
        <source>A class: pop undoes push</source>
        <extracomment>properties/demos.py</extracomment>
        <translation>Una classe: pop annulla push</translation>
    </message>
    <message>
        <source>{value}, and leaves its arguments as {detail}</source>
        <extracomment>properties/differences/outcomes.py</extracomment>
        <translation>{value}, e lascia i suoi argomenti così: {detail}</translation>
    </message>
    <message>
        <source>raises {value}</source>
        <extracomment>properties/differences/outcomes.py</extracomment>
        <translation>solleva {value}</translation>
    </message>
    <message>
        <source>{value}, and prints {detail}</source>
        <extracomment>properties/differences/outcomes.py</extracomment>
        <translation>{value}, e stampa {detail}</translation>
    </message>
    <message>
        <source>{value} and so on</source>
        <extracomment>properties/differences/outcomes.py</extracomment>
        <translation>{value} e così via</translation>
    </message>
    <message>
        <source>{path} defines no function named {name}. It has: {names}.</source>
        <extracomment>properties/differences/sides.py</extracomment>
        <translation>{path} non definisce una funzione di nome {name}. Contiene: {names}.</translation>
    </message>
    <message>
        <source>{name} is not a function.</source>
        <extracomment>properties/differences/sides.py</extracomment>
        <translation>{name} non è una funzione.</translation>
    </message>
    <message>
        <source>{right} cannot be called as {left} is: {cause}.</source>
        <extracomment>properties/differences/sides.py</extracomment>
        <translation>{right} non si può chiamare come si chiama {left}: {cause}.</translation>
    </message>
    <message>
        <source>A method can be compared only with a method of the same name.</source>
        <extracomment>properties/differences/sides.py</extracomment>
        <translation>Un metodo si può confrontare solo con un metodo dallo stesso nome.</translation>
    </message>
    <message>
        <source>it waits, or takes too long</source>
        <extracomment>properties/laws/caller.py</extracomment>
        <translation>resta in attesa, o impiega troppo</translation>
    </message>
    <message>
        <source>The result of {f} is in ascending order.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Il risultato di {f} è in ordine crescente.</translation>
    </message>
    <message>
        <source>The result of {f} is in descending order.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Il risultato di {f} è in ordine decrescente.</translation>
    </message>
    <message>
        <source>{f} gives the elements that it was given, each as many times.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} restituisce gli elementi ricevuti, ognuno lo stesso numero di volte.</translation>
    </message>
    <message>
        <source>The result of {f} has no duplicates.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Il risultato di {f} non ha duplicati.</translation>
    </message>
    <message>
        <source>{f} loses no value, and adds none.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} non perde valori e non ne aggiunge.</translation>
    </message>
    <message>
        <source>Applying {f} twice gives the same as applying it once.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Applicare {f} due volte è come applicarla una volta.</translation>
    </message>
    <message>
        <source>Applying {f} twice gives the original back.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Applicare {f} due volte restituisce l&apos;originale.</translation>
    </message>
    <message>
        <source>It does not matter how calls of {f} are grouped.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Non conta come si raggruppano le chiamate di {f}.</translation>
    </message>
    <message>
        <source>{f} does not change its arguments.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} non modifica i suoi argomenti.</translation>
    </message>
    <message>
        <source>{g} gives back what {f} was given.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{g} restituisce ciò che è stato dato a {f}.</translation>
    </message>
    <message>
        <source>{f} and {g} always give the same.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} e {g} danno sempre lo stesso risultato.</translation>
    </message>
    <message>
        <source>no input was found that it accepts</source>
        <extracomment>properties/laws/study.py</extracomment>
        <translation>non è stato trovato un input che accetti</translation>
    </message>
    <message>
        <source>it uses files, programs, the keyboard or the clock, so random input is not safe</source>
        <extracomment>properties/laws/study.py</extracomment>
        <translation>usa file, programmi, la tastiera o l&apos;orologio, quindi un input casuale non è sicuro</translation>
    </message>
    <message>
        <source>It never ends, or takes far too long.</source>
        <extracomment>properties/results.py</extracomment>
        <translation>Non termina mai, o impiega davvero troppo.</translation>
    </message>
    <message>
        <source>does not finish</source>
        <extracomment>properties/results.py</extracomment>
        <translation>non termina</translation>
    </message>
    <message>
        <source>holds</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>vale</translation>
    </message>
    <message>
        <source>fails</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>fallisce</translation>
    </message>
    <message>
        <source>skipped</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>saltata</translation>
    </message>
    <message>
        <source>Laws that hold: {holding}. Laws that fail: {failing}.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Leggi che valgono: {holding}. Leggi che falliscono: {failing}.</translation>
    </message>
    <message>
        <source>No difference in {count} trials. That is evidence, not proof.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Nessuna differenza in {count} prove. È un indizio, non una dimostrazione.</translation>
    </message>
    <message>
        <source>It fails for {input}</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Fallisce per {input}</translation>
    </message>
    <message>
        <source>It could not be checked to the end.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Non è stato possibile verificarla fino in fondo.</translation>
    </message>
    <message>
        <source>It passed, as a plain test without @given.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>È passata, come semplice test senza @given.</translation>
    </message>
    <message>
        <source>No counterexample in {count} examples.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Nessun controesempio in {count} esempi.</translation>
    </message>
    <message>
        <source>The two functions differ. This is the smallest input found in {count} trials.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Le due funzioni differiscono. Questo è l&apos;input più piccolo trovato in {count} prove.</translation>
    </message>
    <message>
        <source>No difference in {count} trials, but the reference returned in none of them. Type annotations or an example in its docstring would show what it takes.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Nessuna differenza in {count} prove, ma in nessuna il riferimento ha restituito un risultato. Le annotazioni di tipo o un esempio nella docstring mostrerebbero che cosa accetta.</translation>
    </message>
    <message>
        <source>Probable bug: a name or a docstring promises this, but it fails for {input}</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Probabile bug: un nome o una docstring lo promette, ma fallisce per {input}</translation>
    </message>
    <message>
        <source>Inputs outside its domain: {count}.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Input fuori dal suo dominio: {count}.</translation>
    </message>
    <message>
        <source>Mutants killed: {count}.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Mutanti uccisi: {count}.</translation>
    </message>
    <message>
        <source>No law was found. You can still write your own.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Non è stata trovata nessuna legge. Puoi comunque scrivere le tue.</translation>
    </message>
    <message>
        <source>Functions and classes that there was no time for: {count}.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Funzioni e classi per cui è mancato il tempo: {count}.</translation>
    </message>
    <message>
        <source>It was stopped after {seconds} s. Is there a loop that never ends?</source>
        <extracomment>sandbox/breach.py</extracomment>
        <translation>L&apos;esecuzione è stata fermata dopo {seconds} s. C&apos;è un ciclo che non finisce mai?</translation>
    </message>
    <message>
        <source>It used more than {memory} MB of memory.</source>
        <extracomment>sandbox/breach.py</extracomment>
        <translation>Ha usato più di {memory} MB di memoria.</translation>
    </message>
    <message>
        <source>It printed more than {output} kB and was stopped.</source>
        <extracomment>sandbox/breach.py</extracomment>
        <translation>Ha stampato più di {output} kB e l&apos;esecuzione è stata fermata.</translation>
    </message>
    <message>
        <source>It ended the whole Python process (exit status {detail}).</source>
        <extracomment>sandbox/breach.py</extracomment>
        <translation>Ha terminato l&apos;intero processo Python (codice di uscita {detail}).</translation>
    </message>
    <message>
        <source>It crashed Python ({detail}).</source>
        <extracomment>sandbox/breach.py</extracomment>
        <translation>Ha mandato in crash Python ({detail}).</translation>
    </message>
    <message>
        <source>The disk that holds temporary files is full. Free some space and try again.</source>
        <extracomment>sandbox/child.py</extracomment>
        <translation>Il disco dei file temporanei è pieno. Libera spazio e riprova.</translation>
    </message>
    <message>
        <source>It called input(), but nobody can type while it runs. Pass the value as an argument.</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation>Ha chiamato input(), ma nessuno può digitare durante l&apos;esecuzione. Passa il valore come argomento.</translation>
    </message>
    <message>
        <source>It tried to write outside its own folder: {target}</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation>Ha provato a scrivere fuori dalla propria cartella: {target}</translation>
    </message>
    <message>
        <source>It tried to read a file that is closed to it: {target}</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation>Ha provato a leggere un file a cui non ha accesso: {target}</translation>
    </message>
    <message>
        <source>It tried to open a socket, and the network is closed to it.</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation>Ha provato ad aprire un socket, ma non ha accesso alla rete.</translation>
    </message>
    <message>
        <source>It tried to start another program, which is not allowed.</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation>Ha provato ad avviare un altro programma, e non è permesso.</translation>
    </message>
    <message>
        <source>It tried to use a part of the system that is closed to it: {target}</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation>Ha provato a usare una parte del sistema a cui non ha accesso: {target}</translation>
    </message>
    <message>
        <source>The sandbox could not start: {cause}</source>
        <extracomment>sandbox/pool.py</extracomment>
        <translation>Impossibile avviare la sandbox: {cause}</translation>
    </message>
    <message>
        <source>It is longer than the limit of {limit} characters.</source>
        <extracomment>sql/compare.py</extracomment>
        <translation>Supera il limite di {limit} caratteri.</translation>
    </message>
    <message>
        <source>IN and ANY: the same condition?</source>
        <extracomment>sql/demos.py</extracomment>
        <translation>IN e ANY: la stessa condizione?</translation>
    </message>
    <message>
        <source>NOT IN and NOT EXISTS</source>
        <extracomment>sql/demos.py</extracomment>
        <translation>NOT IN e NOT EXISTS</translation>
    </message>
    <message>
        <source>Counting after a LEFT JOIN</source>
        <extracomment>sql/demos.py</extracomment>
        <translation>Contare dopo un LEFT JOIN</translation>
    </message>
    <message>
        <source>Who earns most?</source>
        <extracomment>sql/demos.py</extracomment>
        <translation>Chi guadagna di più?</translation>
    </message>
    <message>
        <source>It gave more than the limit of {limit} rows.</source>
        <extracomment>sql/engines.py</extracomment>
        <translation>Ha superato il limite di {limit} righe.</translation>
    </message>
    <message>
        <source>It gave no result in 1 s.</source>
        <extracomment>sql/engines.py</extracomment>
        <translation>Non ha dato risultati in 1 s.</translation>
    </message>
    <message>
        <source>This is unknown here, or cannot be run exactly as PostgreSQL would: {cause}</source>
        <extracomment>sql/postgres/supported.py</extracomment>
        <translation>Qui non è riconosciuto, o non si può eseguire esattamente come farebbe PostgreSQL: {cause}</translation>
    </message>
    <message>
        <source>{name} is a table, not a column. Name one of its columns.</source>
        <extracomment>sql/postgres/supported.py</extracomment>
        <translation>{name} è una tabella, non una colonna. Indica una delle sue colonne.</translation>
    </message>
    <message>
        <source>The column {column} has the type {type}, so it can only be selected or counted.</source>
        <extracomment>sql/postgres/supported.py</extracomment>
        <translation>La colonna {column} è di tipo {type}, quindi si può solo selezionare o contare.</translation>
    </message>
    <message>
        <source>The column {column} holds numbers, so PostgreSQL cannot compare it with {word}. Make it TEXT in the schema, or choose SQLite&apos;s dialect.</source>
        <extracomment>sql/postgres/supported.py</extracomment>
        <translation>La colonna {column} contiene numeri, quindi PostgreSQL non può confrontarla con {word}. Rendila TEXT nello schema, o scegli il dialetto di SQLite.</translation>
    </message>
    <message>
        <source>Two schemas have a table called {table}. Rename one of them.</source>
        <extracomment>sql/reading/catalogue.py</extracomment>
        <translation>Due schemi hanno una tabella chiamata {table}. Rinominane una.</translation>
    </message>
    <message>
        <source>Tables cannot be generated for “{sql}”.</source>
        <extracomment>sql/reading/catalogue.py</extracomment>
        <translation>Impossibile generare tabelle per “{sql}”.</translation>
    </message>
    <message>
        <source>The schema has no table {table}. Its tables are: {tables}.</source>
        <extracomment>sql/reading/catalogue.py</extracomment>
        <translation>Lo schema non ha la tabella {table}. Le sue tabelle sono: {tables}.</translation>
    </message>
    <message>
        <source>There is no CREATE TABLE statement.</source>
        <extracomment>exam/kinds/queries/plan.py</extracomment>
        <translation>Non c&apos;è nessuna istruzione CREATE TABLE.</translation>
    </message>
    <message>
        <source>A foreign key of {table} does not match a key of {parent}.</source>
        <extracomment>sql/reading/catalogue.py</extracomment>
        <translation>Una chiave esterna di {table} non corrisponde a una chiave di {parent}.</translation>
    </message>
    <message>
        <source>There are several statements. Keep one query.</source>
        <extracomment>sql/reading/queries.py</extracomment>
        <translation>Ci sono più istruzioni. Tieni una sola query.</translation>
    </message>
    <message>
        <source>It is empty. Write a SELECT query or a WHERE condition.</source>
        <extracomment>sql/reading/queries.py</extracomment>
        <translation>È vuota. Scrivi una query SELECT o una condizione WHERE.</translation>
    </message>
    <message>
        <source>It is not clear which table the condition is about. Write a whole SELECT query.</source>
        <extracomment>sql/reading/queries.py</extracomment>
        <translation>Non è chiaro a quale tabella si riferisca la condizione. Scrivi una query SELECT completa.</translation>
    </message>
    <message>
        <source>WITH hides the table {table}, which a view reads. Choose another name.</source>
        <extracomment>sql/reading/queries.py</extracomment>
        <translation>WITH nasconde la tabella {table}, che è letta da una vista. Scegli un altro nome.</translation>
    </message>
    <message>
        <source>It cannot be inferred: {cause}</source>
        <extracomment>sql/changes/reading.py</extracomment>
        <translation>Non si può dedurre: {cause}</translation>
    </message>
    <message>
        <source>The SQL cannot be understood near “{word}”.</source>
        <extracomment>sql/reading/statements.py</extracomment>
        <translation>L&apos;SQL non è comprensibile vicino a “{word}”.</translation>
    </message>
    <message>
        <source>Its brackets are nested more than {limit} deep.</source>
        <extracomment>sql/reading/statements.py</extracomment>
        <translation>Le parentesi sono annidate per più di {limit} livelli.</translation>
    </message>
    <message>
        <source>It chains more than {limit} operations.</source>
        <extracomment>sql/reading/statements.py</extracomment>
        <translation>Concatena più di {limit} operazioni.</translation>
    </message>
    <message>
        <source>A quotation mark or a comment is opened and never closed.</source>
        <extracomment>sql/reading/statements.py</extracomment>
        <translation>Un apice o un commento viene aperto e mai chiuso.</translation>
    </message>
    <message>
        <source>The character {character} is not SQL. Type it again with a plain one.</source>
        <extracomment>sql/reading/statements.py</extracomment>
        <translation>Il carattere {character} non è SQL. Sostituiscilo con uno semplice.</translation>
    </message>
    <message>
        <source>Table {table} has no column {column}.</source>
        <extracomment>sql/changes/reading.py</extracomment>
        <translation>La tabella {table} non ha la colonna {column}.</translation>
    </message>
    <message>
        <source>Query A</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Query A</translation>
    </message>
    <message>
        <source>Query B</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Query B</translation>
    </message>
    <message>
        <source>Schema</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Schema</translation>
    </message>
    <message>
        <source>The queries differ. {rows} rows are enough to show it.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Le query differiscono. Bastano {rows} righe per mostrarlo.</translation>
    </message>
    <message>
        <source>{name}: {cause}</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>{name}: {cause}</translation>
    </message>
    <message>
        <source>No difference in {trials} trials.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Nessuna differenza in {trials} prove.</translation>
    </message>
    <message>
        <source>The queries give the same rows in a different order.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Le query danno le stesse righe in ordine diverso.</translation>
    </message>
    <message>
        <source>The queries differ even with no rows at all.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Le query differiscono anche senza nessuna riga.</translation>
    </message>
    <message>
        <source>The queries differ. One row is enough to show it.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Le query differiscono. Basta una riga per mostrarlo.</translation>
    </message>
    <message>
        <source>That is evidence, not proof: other data could still tell them apart.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>È un indizio, non una dimostrazione: altri dati potrebbero ancora distinguerle.</translation>
    </message>
    <message>
        <source>No difference in 1 trial.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Nessuna differenza in 1 prova.</translation>
    </message>
    <message>
        <source>Neither query ever returned a row. Check that their conditions can be met.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Nessuna delle due query ha mai restituito una riga. Controlla che le condizioni si possano soddisfare.</translation>
    </message>
    <message>
        <source>Only one query has ORDER BY, so the order of the rows was not compared.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Solo una query ha ORDER BY, quindi l&apos;ordine delle righe non è stato confrontato.</translation>
    </message>
    <message>
        <source>Some results depended on how the database breaks ties. They were not counted.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Alcuni risultati dipendevano da come il database risolve i pari merito. Non sono stati contati.</translation>
    </message>
    <message>
        <source>Trials that ended in an error were left out. {cause}</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Le prove finite con un errore sono state escluse. {cause}</translation>
    </message>
    <message>
        <source>The SQL is nested too deeply.</source>
        <extracomment>sql/worker.py</extracomment>
        <translation>L&apos;SQL è annidato troppo in profondità.</translation>
    </message>
    <message>
        <source>{path} is damaged, and has been left as it was. Put back a copy of it, or move it away to start afresh.</source>
        <extracomment>store/faults.py</extracomment>
        <translation>{path} è danneggiato ed è stato lasciato com&apos;era. Ripristinane una copia, o spostalo altrove per ricominciare da capo.</translation>
    </message>
    <message>
        <source>{path} was written by a newer Collaudo, and has been left as it was. Update Collaudo to open it.</source>
        <extracomment>store/faults.py</extracomment>
        <translation>{path} è stato scritto da un Collaudo più recente ed è stato lasciato com&apos;era. Aggiorna Collaudo per aprirlo.</translation>
    </message>
    <message>
        <source>{path} is locked by another program. Close that program and try again.</source>
        <extracomment>store/faults.py</extracomment>
        <translation>{path} è bloccato da un altro programma. Chiudi quel programma e riprova.</translation>
    </message>
    <message>
        <source>{path} cannot be saved: the disk is full or cannot be reached. Free some space and try again.</source>
        <extracomment>store/faults.py</extracomment>
        <translation>Impossibile salvare {path}: il disco è pieno o non raggiungibile. Libera spazio e riprova.</translation>
    </message>
    <message>
        <source>{path} cannot be opened for saving. Check that you may write in its folder.</source>
        <extracomment>store/faults.py</extracomment>
        <translation>Impossibile aprire {path} per salvare. Controlla di poter scrivere nella sua cartella.</translation>
    </message>
    <message>
        <source>A name or a text that is not valid Unicode cannot be saved in {path}.</source>
        <extracomment>store/faults.py</extracomment>
        <translation>Un nome o un testo che non è Unicode valido non si può salvare in {path}.</translation>
    </message>
    <message>
        <source>A profile needs a name of 1 to {limit} letters.</source>
        <extracomment>store/names.py</extracomment>
        <translation>Un profilo deve avere un nome da 1 a {limit} lettere.</translation>
    </message>
    <message>
        <source>There is no profile called {name} in {folder}.</source>
        <extracomment>store/store.py</extracomment>
        <translation>In {folder} non c&apos;è un profilo chiamato {name}.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. Start Collaudo from a desktop session, or log in with &apos;ssh -X&apos;. The commands need no display: see &apos;collaudo --help&apos;.</source>
        <extracomment>ui/display.py</extracomment>
        <translation>Non c&apos;è uno schermo su cui aprire la finestra. Avvia Collaudo da una sessione grafica, o collegati con &apos;ssh -X&apos;. I comandi non hanno bisogno di uno schermo: vedi &apos;collaudo --help&apos;.</translation>
    </message>
    <message>
        <source>The window needs a system library that is missing: {cause}{packages}The commands work without it: see &apos;collaudo --help&apos;.</source>
        <extracomment>ui/display.py</extracomment>
        <translation>Alla finestra serve una libreria di sistema che manca: {cause}{packages}I comandi funzionano anche senza: vedi &apos;collaudo --help&apos;.</translation>
    </message>
    <message>
        <source>The window&apos;s library, Qt, cannot be loaded: {cause}. Install Collaudo again.</source>
        <extracomment>ui/display.py</extracomment>
        <translation>Impossibile caricare Qt, la libreria della finestra: {cause}. Installa di nuovo Collaudo.</translation>
    </message>
    <message>
        <source>Your latest work is not saved yet. {cause}</source>
        <extracomment>ui/drafts.py</extracomment>
        <translation>Le tue ultime modifiche non sono ancora salvate. {cause}</translation>
    </message>
    <message>
        <source>{file} has changes that are not saved.</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>{file} ha modifiche non salvate.</translation>
    </message>
    <message>
        <source>Replace your draft with the stub? What you have written is lost.</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Sostituire la tua bozza con lo scheletro? Perderai ciò che hai scritto.</translation>
    </message>
    <message>
        <source>Your answer</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>La tua risposta</translation>
    </message>
    <message>
        <source>Open an answer…</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Apri una risposta…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Salva in…</translation>
    </message>
    <message>
        <source>Start from the stub</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Riparti dallo scheletro</translation>
    </message>
    <message>
        <source>{file} has changes that were never saved. Bring them back?</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>{file} ha modifiche mai salvate. Vuoi recuperarle?</translation>
    </message>
    <message>
        <source>{file} was saved by another editor too. Which version counts?</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>{file} è stato salvato anche da un altro editor. Quale versione vale?</translation>
    </message>
    <message>
        <source>It is run each time another editor saves it.</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Viene eseguita ogni volta che un altro editor la salva.</translation>
    </message>
    <message>
        <source>It is saved as you type.</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Viene salvata mentre scrivi.</translation>
    </message>
    <message>
        <source>Save the answer</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Salva la risposta</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Discard</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Scarta</translation>
    </message>
    <message>
        <source>Open an answer</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Apri una risposta</translation>
    </message>
    <message>
        <source>Back to the draft</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Torna alla bozza</translation>
    </message>
    <message>
        <source>Your draft</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>La tua bozza</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Recuperale</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Non ora</translation>
    </message>
    <message>
        <source>The one here</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Questa</translation>
    </message>
    <message>
        <source>The other editor&apos;s</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Quella dell&apos;altro editor</translation>
    </message>
    <message>
        <source>Replace</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Sostituisci</translation>
    </message>
    <message>
        <source>{file} was saved by another editor too.</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>{file} è stato salvato anche da un altro editor.</translation>
    </message>
    <message>
        <source>Each run adds a point here.</source>
        <extracomment>ui/exams/attempts.py</extracomment>
        <translation>Ogni esecuzione aggiunge qui un punto.</translation>
    </message>
    <message>
        <source>Score at each attempt</source>
        <extracomment>ui/exams/attempts.py</extracomment>
        <translation>Punteggio a ogni tentativo</translation>
    </message>
    <message>
        <source>Attempts</source>
        <extracomment>ui/exams/attempts.py</extracomment>
        <translation>Tentativi</translation>
    </message>
    <message>
        <source>No attempts yet.</source>
        <extracomment>ui/exams/attempts.py</extracomment>
        <translation>Ancora nessun tentativo.</translation>
    </message>
    <message>
        <source>Double-click an attempt to read its report.</source>
        <extracomment>ui/exams/attempts.py</extracomment>
        <translation>Fai doppio clic su un tentativo per leggerne il resoconto.</translation>
    </message>
    <message>
        <source>When</source>
        <extracomment>ui/exams/attempts.py</extracomment>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>ui/exams/attempts.py</extracomment>
        <translation>Punteggio</translation>
    </message>
    <message>
        <source>Line {line} of your answer</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>Riga {line} della tua risposta</translation>
    </message>
    <message>
        <source>Counterexamples</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>Controesempi</translation>
    </message>
    <message>
        <source>{name} passes every case.</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>{name} supera tutti i casi.</translation>
    </message>
    <message>
        <source>{name} is missing, or is still its stub.</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>{name} manca, o è ancora solo lo scheletro.</translation>
    </message>
    <message>
        <source>{name} does not have the type that the exam asks for.</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>{name} non ha il tipo richiesto dall&apos;esame.</translation>
    </message>
    <message>
        <source>{name} fails {failed} of {total} cases.</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>{name}: casi falliti {failed} su {total}.</translation>
    </message>
    <message>
        <source>Input</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>Input</translation>
    </message>
    <message>
        <source>Your result</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>Il tuo risultato</translation>
    </message>
    <message>
        <source>Expected</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>Atteso</translation>
    </message>
    <message>
        <source>Line {line}: {text}. This costs no marks.</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>Riga {line}: {text}. Non ti costa punti.</translation>
    </message>
    <message>
        <source>A mistake in the set, not in your answer: {text}</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>Un errore nel set, non nella tua risposta: {text}</translation>
    </message>
    <message>
        <source>or</source>
        <extracomment>exam/watching.py</extracomment>
        <translation>oppure</translation>
    </message>
    <message>
        <source>Generated cases</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Casi generati</translation>
    </message>
    <message>
        <source>The class&apos;s answers</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Le risposte degli studenti</translation>
    </message>
    <message>
        <source>Where the marks go</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Dove salvare i voti</translation>
    </message>
    <message>
        <source>Semicolons in grades.csv</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Punto e virgola in grades.csv</translation>
    </message>
    <message>
        <source>Grade</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Correggi</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Mostra la cartella</translation>
    </message>
    <message>
        <source>Marks</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Voti</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Distribuzione</translation>
    </message>
    <message>
        <source>How many students reach each share of the marks.</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Quanti studenti raggiungono ogni fascia di punteggio.</translation>
    </message>
    <message>
        <source>Most often failed</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Errori più comuni</translation>
    </message>
    <message>
        <source>The cases that most students fail.</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>I casi che più studenti sbagliano.</translation>
    </message>
    <message>
        <source>The student&apos;s report</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Resoconto dello studente</translation>
    </message>
    <message>
        <source>Spread of scores, in percent</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Distribuzione dei punteggi, in percentuale</translation>
    </message>
    <message>
        <source>{done} of {total} students</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>{done} di {total} studenti</translation>
    </message>
    <message>
        <source>Late</source>
        <extracomment>ui/exams/book/students.py</extracomment>
        <translation>In ritardo</translation>
    </message>
    <message>
        <source>Remark</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Osservazione</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>File</translation>
    </message>
    <message>
        <source>Students</source>
        <extracomment>ui/exams/book/alike.py</extracomment>
        <translation>Studenti</translation>
    </message>
    <message>
        <source>Function</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>Funzione</translation>
    </message>
    <message>
        <source>Preparing the cases…</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Preparazione dei casi…</translation>
    </message>
    <message>
        <source>Students: {count}. Mean score: {mean}</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Studenti: {count}. Punteggio medio: {mean}</translation>
    </message>
    <message>
        <source>Grading is not finished. Stop it?</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>La correzione non è finita. Fermarla?</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Ferma</translation>
    </message>
    <message>
        <source>Answers</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Risposte</translation>
    </message>
    <message>
        <source>Report</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Resoconto</translation>
    </message>
    <message>
        <source>Run</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Esegui</translation>
    </message>
    <message>
        <source>Try the answer</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Prova la risposta</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Details, report or progress</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Dettagli, resoconto o progressi</translation>
    </message>
    <message>
        <source>Score: {score} of {max}</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Punteggio: {score} su {max}</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Non ancora eseguita</translation>
    </message>
    <message>
        <source>The exam&apos;s time is up. Your answer is tried as it stands.</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Il tempo dell&apos;esame è scaduto. La tua risposta viene provata così com&apos;è.</translation>
    </message>
    <message>
        <source>Give up the running case</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Abbandona il caso in esecuzione</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Dettagli</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Progressi</translation>
    </message>
    <message>
        <source>Stuck in a loop? Skip gives up one case, and Stop ends the run.</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Bloccato in un ciclo? Salta rinuncia a un caso, Ferma interrompe l&apos;esecuzione.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Fermata</translation>
    </message>
    <message>
        <source>Task {name}</source>
        <extracomment>ui/exams/paper.py</extracomment>
        <translation>Esercizio {name}</translation>
    </message>
    <message>
        <source>Every case passes.</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Tutti i casi passano.</translation>
    </message>
    <message>
        <source>Exam set</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Set d&apos;esame</translation>
    </message>
    <message>
        <source>Choose a set</source>
        <extracomment>ui/exams/tab.py</extracomment>
        <translation>Scegli un set</translation>
    </message>
    <message>
        <source>Practise</source>
        <extracomment>ui/exams/tab.py</extracomment>
        <translation>Esercitati</translation>
    </message>
    <message>
        <source>Grade a class</source>
        <extracomment>ui/exams/tab.py</extracomment>
        <translation>Correggi le consegne</translation>
    </message>
    <message>
        <source>Another set…</source>
        <extracomment>ui/exams/tab.py</extracomment>
        <translation>Un altro set…</translation>
    </message>
    <message>
        <source>A folder with test.dsl or test.sml</source>
        <extracomment>ui/exams/tab.py</extracomment>
        <translation>Una cartella con test.dsl o test.sml</translation>
    </message>
    <message>
        <source>Exam timer</source>
        <extracomment>ui/exams/timer.py</extracomment>
        <translation>Timer d&apos;esame</translation>
    </message>
    <message>
        <source>No timer</source>
        <extracomment>ui/exams/timer.py</extracomment>
        <translation>Senza timer</translation>
    </message>
    <message>
        <source>Time is up</source>
        <extracomment>ui/exams/timer.py</extracomment>
        <translation>Tempo scaduto</translation>
    </message>
    <message>
        <source>{minutes} minutes</source>
        <extracomment>ui/exams/timer.py</extracomment>
        <translation>{minutes} minuti</translation>
    </message>
    <message>
        <source>Tasks and functions</source>
        <extracomment>ui/exams/tree.py</extracomment>
        <translation>Esercizi e funzioni</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>ui/exams/book/fields.py</extracomment>
        <translation>Punti</translation>
    </message>
    <message>
        <source>✗ {passed} of {total} pass</source>
        <extracomment>ui/exams/tree.py</extracomment>
        <translation>✗ {passed} su {total} ok</translation>
    </message>
    <message>
        <source>Running…</source>
        <extracomment>ui/exams/tree.py</extracomment>
        <translation>In esecuzione…</translation>
    </message>
    <message>
        <source>✓ {passed} of {total} pass</source>
        <extracomment>ui/exams/tree.py</extracomment>
        <translation>✓ {passed} su {total} ok</translation>
    </message>
    <message>
        <source>✗ Wrong type</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>✗ Tipo errato</translation>
    </message>
    <message>
        <source>Not found</source>
        <extracomment>ui/exams/tree.py</extracomment>
        <translation>Non trovata</translation>
    </message>
    <message>
        <source>Not written</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>Non scritta</translation>
    </message>
    <message>
        <source>Error log</source>
        <extracomment>ui/faults.py</extracomment>
        <translation>Registro degli errori</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>ui/faults.py</extracomment>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Something went wrong, and your work could not be saved. Copy it to a safe place.</source>
        <extracomment>ui/faults.py</extracomment>
        <translation>Qualcosa è andato storto e non è stato possibile salvare il tuo lavoro. Copialo in un posto sicuro.</translation>
    </message>
    <message>
        <source>Something went wrong. Your work is saved, and the details are under Help, Error log.</source>
        <extracomment>ui/faults.py</extracomment>
        <translation>Qualcosa è andato storto. Il tuo lavoro è salvato, e i dettagli sono in Aiuto, Registro degli errori.</translation>
    </message>
    <message>
        <source>No error has been logged.</source>
        <extracomment>ui/faults.py</extracomment>
        <translation>Nessun errore registrato.</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>ui/faults.py</extracomment>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Collaudo keeps a copy of the file and of the files that it imports, and writes tests for it that become its robots. This takes about ten seconds.</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Collaudo tiene una copia del file e dei file che importa, e scrive dei test che diventano i suoi robot. Ci vogliono circa dieci secondi.</translation>
    </message>
    <message>
        <source>Add a class</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Aggiungi una classe</translation>
    </message>
    <message>
        <source>Python file</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>File Python</translation>
    </message>
    <message>
        <source>Let Collaudo judge</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Lascia decidere a Collaudo</translation>
    </message>
    <message>
        <source>Add and build robots</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Aggiungi e crea i robot</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Difficoltà</translation>
    </message>
    <message>
        <source>Description</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Descrizione</translation>
    </message>
    <message>
        <source>Taken from its docstring</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Presa dalla sua docstring</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Building robots…</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Creazione dei robot…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Sostituiscila</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <extracomment>ui/generator/add_class.py</extracomment>
        <translation>Scegli un altro nome</translation>
    </message>
    <message>
        <source>Generate</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Genera</translation>
    </message>
    <message>
        <source>Coverage over time</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Copertura nel tempo</translation>
    </message>
    <message>
        <source>The module</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Il modulo</translation>
    </message>
    <message>
        <source>Let Collaudo write tests</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Fai scrivere i test a Collaudo</translation>
    </message>
    <message>
        <source>Collaudo tries the functions of a Python file on many inputs, and keeps the best as tests.</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Collaudo prova le funzioni di un file Python su molti input e tiene i migliori come test.</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Tutto</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Nulla</translation>
    </message>
    <message>
        <source>What to test</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Funzioni</translation>
    </message>
    <message>
        <source>Coverage</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Copertura</translation>
    </message>
    <message>
        <source>The Generator cannot use this file now</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Il Generatore ora non può usare questo file</translation>
    </message>
    <message>
        <source>No tests yet</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Ancora nessun test</translation>
    </message>
    <message>
        <source>Tick what to test, and press Generate.</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Spunta cosa testare e premi Genera.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Ricerca…</translation>
    </message>
    <message>
        <source>Stop keeps the tests found so far.</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Con Ferma tieni i test trovati finora.</translation>
    </message>
    <message>
        <source>No test could be written</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Non è stato possibile scrivere test</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Ancora niente</translation>
    </message>
    <message>
        <source>Open a Python file…</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Apri un file Python…</translation>
    </message>
    <message>
        <source>Module</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Modulo</translation>
    </message>
    <message>
        <source>Tick all that is public</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Spunta tutto ciò che è pubblico</translation>
    </message>
    <message>
        <source>Untick everything</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Togli tutte le spunte</translation>
    </message>
    <message>
        <source>Tick other functions, or search for longer.</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Spunta altre funzioni, o cerca più a lungo.</translation>
    </message>
    <message>
        <source>Inputs tried: {count}</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Input provati: {count}</translation>
    </message>
    <message>
        <source>Writing the tests…</source>
        <extracomment>ui/generator/tab.py</extracomment>
        <translation>Scrittura dei test…</translation>
    </message>
    <message>
        <source>{path} already exists. Replace it with these tests?</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>{path} esiste già. Sostituirlo con questi test?</translation>
    </message>
    <message>
        <source>Generated tests</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Test generati</translation>
    </message>
    <message>
        <source>Tests: {count}</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Test: {count}</translation>
    </message>
    <message>
        <source>The tests are on the clipboard.</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>I test sono negli appunti.</translation>
    </message>
    <message>
        <source>Possible bugs, and what was skipped</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Possibili bug e parti saltate</translation>
    </message>
    <message>
        <source>Copy all the tests</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Copia tutti i test</translation>
    </message>
    <message>
        <source>Save as {path} (Ctrl+S)</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Salva come {path} (Ctrl+S)</translation>
    </message>
    <message>
        <source>Save the tests</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Salva i test</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Da guardare</translation>
    </message>
    <message>
        <source>What</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Cosa</translation>
    </message>
    <message>
        <source>Why</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Perché</translation>
    </message>
    <message>
        <source>Possible bug</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Possibile bug</translation>
    </message>
    <message>
        <source>Skipped</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Saltato</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <extracomment>ui/generator/tests_pane.py</extracomment>
        <translation>Salvato come {path}</translation>
    </message>
    <message>
        <source>Find</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation>Trova</translation>
    </message>
    <message>
        <source>Find next</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation>Trova successivo</translation>
    </message>
    <message>
        <source>Larger text</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation>Testo più grande</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation>Testo più piccolo</translation>
    </message>
    <message>
        <source>Normal size</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation>Dimensione normale</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Cut</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation>Taglia</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>ui/kit/code_frame.py</extracomment>
        <translation>Incolla</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>coperta</translation>
    </message>
    <message>
        <source>Everything on the line ran.</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Tutta la riga è stata eseguita.</translation>
    </message>
    <message>
        <source>partly</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>in parte</translation>
    </message>
    <message>
        <source>Only part of the line ran.</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Solo una parte della riga è stata eseguita.</translation>
    </message>
    <message>
        <source>missed</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>scoperta</translation>
    </message>
    <message>
        <source>Nothing on the line ran.</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Nulla della riga è stato eseguito.</translation>
    </message>
    <message>
        <source>Line</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Riga</translation>
    </message>
    <message>
        <source>Code</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Codice</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Coverage, line by line</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Copertura, riga per riga</translation>
    </message>
    <message>
        <source>Nothing has been measured yet.</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Non è stato ancora misurato nulla.</translation>
    </message>
    <message>
        <source>List</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Show what the colours say as a list</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Mostra in un elenco ciò che dicono i colori</translation>
    </message>
    <message>
        <source>Python files (*.py)</source>
        <extracomment>ui/kit/dialogs.py</extracomment>
        <translation>File Python (*.py)</translation>
    </message>
    <message>
        <source>OK</source>
        <extracomment>ui/kit/dialogs.py</extracomment>
        <translation>OK</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>ui/kit/dialogs.py</extracomment>
        <translation>Sì</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>ui/kit/dialogs.py</extracomment>
        <translation>No</translation>
    </message>
    <message>
        <source>Comment out or in</source>
        <extracomment>ui/kit/editor.py</extracomment>
        <translation>Commenta o decommenta</translation>
    </message>
    <message>
        <source>Complete the word</source>
        <extracomment>ui/kit/editor.py</extracomment>
        <translation>Completa la parola</translation>
    </message>
    <message>
        <source>Choose one, or drop it here</source>
        <extracomment>ui/kit/files.py</extracomment>
        <translation>Scegli, o trascina qui</translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>ui/kit/files.py</extracomment>
        <translation>Apri…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <extracomment>ui/kit/files.py</extracomment>
        <translation>Cartella…</translation>
    </message>
    <message>
        <source>Replace with</source>
        <extracomment>ui/kit/find_bar.py</extracomment>
        <translation>Sostituisci con</translation>
    </message>
    <message>
        <source>Match capital letters</source>
        <extracomment>ui/kit/find_bar.py</extracomment>
        <translation>Distingui le maiuscole</translation>
    </message>
    <message>
        <source>Replaced: {count}</source>
        <extracomment>ui/kit/find_bar.py</extracomment>
        <translation>Sostituzioni: {count}</translation>
    </message>
    <message>
        <source>Find previous</source>
        <extracomment>ui/kit/find_bar.py</extracomment>
        <translation>Trova precedente</translation>
    </message>
    <message>
        <source>Replace all</source>
        <extracomment>ui/kit/find_bar.py</extracomment>
        <translation>Sostituisci tutto</translation>
    </message>
    <message>
        <source>Python cannot read this line: {cause}</source>
        <extracomment>ui/kit/syntax.py</extracomment>
        <translation>Python non riesce a leggere questa riga: {cause}</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <extracomment>ui/kit/task.py</extracomment>
        <translation>Arresto…</translation>
    </message>
    <message>
        <source>Time to search</source>
        <extracomment>ui/kit/task.py</extracomment>
        <translation>Durata della ricerca</translation>
    </message>
    <message>
        <source>Tick what your students should get. They open the file, or drop it on their window. They have the classes and sets that come with Collaudo already.</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Spunta ciò che vuoi dare ai tuoi studenti. Loro aprono il file, o lo trascinano sulla finestra. Hanno già le classi e i set inclusi in Collaudo.</translation>
    </message>
    <message>
        <source>Make a course file</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Crea un file di corso</translation>
    </message>
    <message>
        <source>Title</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Titolo</translation>
    </message>
    <message>
        <source>A later file with the same title replaces this one</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Un file successivo con lo stesso titolo sostituisce questo</translation>
    </message>
    <message>
        <source>Your classes and robots</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Le tue classi e i tuoi robot</translation>
    </message>
    <message>
        <source>Your exam sets</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>I tuoi set d&apos;esame</translation>
    </message>
    <message>
        <source>Save…</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Salva…</translation>
    </message>
    <message>
        <source>You have added none yet. Add a class in the Play tab.</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Non ne hai ancora aggiunti. Aggiungi una classe nella scheda Partite.</translation>
    </message>
    <message>
        <source>The course file is saved as {path}</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Il file del corso è salvato come {path}</translation>
    </message>
    <message>
        <source>{name} (only your robots)</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>{name} (solo i tuoi robot)</translation>
    </message>
    <message>
        <source>Save the course file</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Salva il file del corso</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Aggiungi una cartella…</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>Salva comunque</translation>
    </message>
    <message>
        <source>Ask your students for File, Export my profile, and put their files in one folder.</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Chiedi agli studenti di usare File, Esporta il mio profilo, e metti i loro file in una cartella.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>Folder of exported profiles</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Cartella dei profili esportati</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Vittorie</translation>
    </message>
    <message>
        <source>No wins to show.</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Nessuna vittoria da mostrare.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Salva come CSV…</translation>
    </message>
    <message>
        <source>Files left out: {count}.</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>File esclusi: {count}.</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Robot</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Measured again</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Nuova misura</translation>
    </message>
    <message>
        <source>Measuring the wins…</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Verifica delle vittorie…</translation>
    </message>
    <message>
        <source>From {files}.</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Da {files}.</translation>
    </message>
    <message>
        <source>Save the leaderboard</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Salva la classifica</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Course files ({pattern})</source>
        <extracomment>ui/lab/file_filters.py</extracomment>
        <translation>File di corso ({pattern})</translation>
    </message>
    <message>
        <source>Exported profiles ({pattern})</source>
        <extracomment>ui/lab/file_filters.py</extracomment>
        <translation>Profili esportati ({pattern})</translation>
    </message>
    <message>
        <source>Which course is to be removed? Games played on its classes stay in the profiles.</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Quale corso vuoi rimuovere? Le partite giocate sulle sue classi restano nei profili.</translation>
    </message>
    <message>
        <source>Export my profile…</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Esporta il mio profilo…</translation>
    </message>
    <message>
        <source>Import a profile…</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Importa un profilo…</translation>
    </message>
    <message>
        <source>Open a course file…</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Apri un file di corso…</translation>
    </message>
    <message>
        <source>Remove a course…</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Rimuovi un corso…</translation>
    </message>
    <message>
        <source>Make a course file…</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Crea un file di corso…</translation>
    </message>
    <message>
        <source>Leaderboard…</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Classifica…</translation>
    </message>
    <message>
        <source>The course {title} is removed.</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Il corso {title} è stato rimosso.</translation>
    </message>
    <message>
        <source>The course {title} is ready to use.</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Il corso {title} è pronto all&apos;uso.</translation>
    </message>
    <message>
        <source>Keep them apart</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Tienili separati</translation>
    </message>
    <message>
        <source>Both are mine: merge</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Sono entrambi miei: unisci</translation>
    </message>
    <message>
        <source>No course file has been opened on this PC.</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Su questo PC non è stato aperto nessun file di corso.</translation>
    </message>
    <message>
        <source>Export my profile</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Esporta il mio profilo</translation>
    </message>
    <message>
        <source>Update the course {title}?</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Aggiornare il corso {title}?</translation>
    </message>
    <message>
        <source>Update</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Aggiorna</translation>
    </message>
    <message>
        <source>Add the course {title}?</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Aggiungere il corso {title}?</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>Import a profile</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Importa un profilo</translation>
    </message>
    <message>
        <source>Open a course file</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Apri un file di corso</translation>
    </message>
    <message>
        <source>Your profile is saved as {path}</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Il tuo profilo è salvato come {path}</translation>
    </message>
    <message>
        <source>Is it yours too?</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>È tuo anche quello?</translation>
    </message>
    <message>
        <source>Collaudo&apos;s manual</source>
        <extracomment>ui/manual.py</extracomment>
        <translation>Manuale di Collaudo</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <extracomment>ui/manual.py</extracomment>
        <translation>Cerca nel manuale</translation>
    </message>
    <message>
        <source>Contents</source>
        <extracomment>ui/manual.py</extracomment>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Manual</source>
        <extracomment>ui/manual.py</extracomment>
        <translation>Manuale</translation>
    </message>
    <message>
        <source>Collaudo {version}
Learn to test Python code and practise for programming exams.

Free software under the MIT licence. It uses Qt and PySide under the LGPL, version 3.

Your work is kept in {folder}.</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Collaudo {version}
Impara a testare il codice Python ed esercitati per gli esami di programmazione.

Software libero con licenza MIT. Usa Qt e PySide con licenza LGPL, versione 3.

Il tuo lavoro è conservato in {folder}.</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Menu</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>Recent files</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>File recenti</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Esci</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>&amp;Impostazioni</translation>
    </message>
    <message>
        <source>As the system</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>Theme</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>A lost match costs 1 XP</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Una partita persa costa 1 XP</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>About Collaudo</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Informazioni su Collaudo</translation>
    </message>
    <message>
        <source>The language changes when you next open Collaudo.</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>La lingua cambierà alla prossima apertura di Collaudo.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Apri un file</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Lines to reach</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Righe mancanti</translation>
    </message>
    <message>
        <source>After GIOCA, the red and yellow lines are listed here.</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Dopo GIOCA, qui trovi le righe rosse e gialle.</translation>
    </message>
    <message>
        <source>Each row is something that none of your passing tests did.</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Ogni voce è qualcosa che nessuno dei tuoi test superati ha fatto.</translation>
    </message>
    <message>
        <source>Lines to reach: {count}</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Righe mancanti: {count}</translation>
    </message>
    <message>
        <source>The mutants could not be judged. {cause}</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Impossibile valutare i mutanti. {cause}</translation>
    </message>
    <message>
        <source>What is missing</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Cosa manca</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>Choose another game</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Scegli un&apos;altra partita</translation>
    </message>
    <message>
        <source>Save the tests as a file…</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Salva i test in un file…</translation>
    </message>
    <message>
        <source>Your coverage over time</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>La tua copertura nel tempo</translation>
    </message>
    <message>
        <source>What the robot reached and you did not</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Cosa ha raggiunto il robot e tu no</translation>
    </message>
    <message>
        <source>What is left to reach</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Cosa resta da raggiungere</translation>
    </message>
    <message>
        <source>Nothing!</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Niente!</translation>
    </message>
    <message>
        <source>What to try next</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Cosa provare ora</translation>
    </message>
    <message>
        <source>Your tests</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>I tuoi test</translation>
    </message>
    <message>
        <source>You did not press GIOCA.</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Non hai premuto GIOCA.</translation>
    </message>
    <message>
        <source>you</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>tu</translation>
    </message>
    <message>
        <source>In your tests</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Nei tuoi test</translation>
    </message>
    <message>
        <source>The robot&apos;s tests</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>I test del robot</translation>
    </message>
    <message>
        <source>the robot</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>il robot</translation>
    </message>
    <message>
        <source>It decides the match and the first badge.</source>
        <extracomment>ui/play/race.py</extracomment>
        <translation>Decide la partita e il primo badge.</translation>
    </message>
    <message>
        <source>It decides the second badge.</source>
        <extracomment>ui/play/race.py</extracomment>
        <translation>Decide il secondo badge.</translation>
    </message>
    <message>
        <source>Type it for me</source>
        <extracomment>ui/play/guide.py</extracomment>
        <translation>Scrivilo per me</translation>
    </message>
    <message>
        <source>Step {step} of {all}: {title}</source>
        <extracomment>ui/play/guide.py</extracomment>
        <translation>Passo {step} di {all}: {title}</translation>
    </message>
    <message>
        <source>You did it!</source>
        <extracomment>ui/play/guide.py</extracomment>
        <translation>Ce l&apos;hai fatta!</translation>
    </message>
    <message>
        <source>Time left</source>
        <extracomment>ui/play/header.py</extracomment>
        <translation>Tempo rimasto</translation>
    </message>
    <message>
        <source>Run your tests, measure them and earn badges</source>
        <extracomment>ui/play/header.py</extracomment>
        <translation>Esegui i tuoi test, misurali e conquista badge</translation>
    </message>
    <message>
        <source>run</source>
        <extracomment>ui/play/header.py</extracomment>
        <translation>esegui</translation>
    </message>
    <message>
        <source>finish</source>
        <extracomment>ui/play/header.py</extracomment>
        <translation>concludi</translation>
    </message>
    <message>
        <source>End the match, and take the point if you have matched the robot</source>
        <extracomment>ui/play/header.py</extracomment>
        <translation>Chiudi la partita e prendi il punto, se hai raggiunto il robot</translation>
    </message>
    <message>
        <source>Finish, and see how it went</source>
        <extracomment>ui/play/header.py</extracomment>
        <translation>Concludi e guarda com&apos;è andata</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>ui/play/hint_ladder.py</extracomment>
        <translation>Indizi</translation>
    </message>
    <message>
        <source>What has to hold</source>
        <extracomment>ui/play/hint_ladder.py</extracomment>
        <translation>Cosa deve valere</translation>
    </message>
    <message>
        <source>A call that gets there</source>
        <extracomment>ui/play/hint_ladder.py</extracomment>
        <translation>Una chiamata che ci arriva</translation>
    </message>
    <message>
        <source>Hint 1: what is missing</source>
        <extracomment>ui/play/hint_ladder.py</extracomment>
        <translation>Indizio 1: cosa manca</translation>
    </message>
    <message>
        <source>Hint 2: what has to hold</source>
        <extracomment>ui/play/hint_ladder.py</extracomment>
        <translation>Indizio 2: cosa deve valere</translation>
    </message>
    <message>
        <source>Add it to my tests</source>
        <extracomment>ui/play/hint_ladder.py</extracomment>
        <translation>Aggiungila ai miei test</translation>
    </message>
    <message>
        <source>Give me the next hint</source>
        <extracomment>ui/play/hints.py</extracomment>
        <translation>Dammi il prossimo indizio</translation>
    </message>
    <message>
        <source>Hint 3: a call that gets there</source>
        <extracomment>ui/play/hint_ladder.py</extracomment>
        <translation>Indizio 3: una chiamata che ci arriva</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>ui/play/hints.py</extracomment>
        <translation>Indizio</translation>
    </message>
    <message>
        <source>The generator found no call that gets there. There may be none.</source>
        <extracomment>ui/play/hint_ladder.py</extracomment>
        <translation>Il generatore non ha trovato una chiamata che ci arrivi. Forse non esiste.</translation>
    </message>
    <message>
        <source>A bug is hiding in {function} (bugs at large: {left})</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Un bug si nasconde in {function} (bug in libertà: {left})</translation>
    </message>
    <message>
        <source>Next bug</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Prossimo bug</translation>
    </message>
    <message>
        <source>Stuck? The first hint tells you the line.</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Non sai come andare avanti? Il primo indizio ti dice la riga.</translation>
    </message>
    <message>
        <source>Hiding a bug…</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Sto nascondendo un bug…</translation>
    </message>
    <message>
        <source>It will be one that your tests do not catch yet.</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Sarà uno che i tuoi test non trovano ancora.</translation>
    </message>
    <message>
        <source>Skip this bug</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Salta questo bug</translation>
    </message>
    <message>
        <source>The code on the right is correct: the bug is in a hidden copy. Test that function, and press GIOCA.</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Il codice a destra è corretto: il bug è in una copia nascosta. Testa quella funzione e premi GIOCA.</translation>
    </message>
    <message>
        <source>Caught! That makes {count}.</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Preso! Sei a quota {count}.</translation>
    </message>
    <message>
        <source>`{test}` fails on the bug, on line {line}: `{change}`</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>`{test}` fallisce sul bug, alla riga {line}: `{change}`</translation>
    </message>
    <message>
        <source>The hunt cannot go on</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>La caccia non può continuare</translation>
    </message>
    <message>
        <source>The bug</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Il bug</translation>
    </message>
    <message>
        <source>Nowhere left to hide!</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Non ci sono più nascondigli!</translation>
    </message>
    <message>
        <source>Your tests catch every bug that this class can offer. Press TERMINA.</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>I tuoi test catturano ogni bug che questa classe può offrire. Premi TERMINA.</translation>
    </message>
    <message>
        <source>It got away: your tests pass on the bug too. Try other values, or check more of what happens.</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>È scappato: i tuoi test passano anche con il bug. Prova altri valori, o verifica meglio ciò che succede.</translation>
    </message>
    <message>
        <source>It got away. Only a test that passes on the correct code can catch it: see Results.</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>È scappato. Può catturarlo solo un test che passa sul codice corretto: guarda Risultati.</translation>
    </message>
    <message>
        <source>the bug: {change}</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>il bug: {change}</translation>
    </message>
    <message>
        <source>Remove the class {name} and its robots? Games played on it stay in the profiles.</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Rimuovere la classe {name} e i suoi robot? Le partite già giocate restano nei profili.</translation>
    </message>
    <message>
        <source>Classes</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Classi</translation>
    </message>
    <message>
        <source>Add a class…</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Aggiungi…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Rimuovi…</translation>
    </message>
    <message>
        <source>Train on a file of your own…</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Allenati su un tuo file…</translation>
    </message>
    <message>
        <source>You can also drop a Python file on this window.</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Puoi anche trascinare un file Python su questa finestra.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>Source of the class</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Codice della classe</translation>
    </message>
    <message>
        <source>Bugs caught</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Bug presi</translation>
    </message>
    <message>
        <source>Rungs climbed: {count} of {all}</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Gradini saliti: {count} su {all}</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>{count} min</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>{count} min</translation>
    </message>
    <message>
        <source>Rung</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Gradino</translation>
    </message>
    <message>
        <source>Choose a Python file to test</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>Scegli un file Python da testare</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>ui/profile/player.py</extracomment>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>bloccato</translation>
    </message>
    <message>
        <source>climbed</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>superato</translation>
    </message>
    <message>
        <source>next</source>
        <extracomment>ui/play/lobby.py</extracomment>
        <translation>prossimo</translation>
    </message>
    <message>
        <source>You have matched the robot. Only TERMINA gives you the point.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Hai raggiunto il robot. Solo TERMINA ti dà il punto.</translation>
    </message>
    <message>
        <source>You have not matched the robot yet. Ending the match now costs you 1 XP.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Non hai ancora raggiunto il robot. Chiudere ora la partita ti costa 1 XP.</translation>
    </message>
    <message>
        <source>You have not matched the robot yet, so ending the match now earns nothing.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Non hai ancora raggiunto il robot, quindi se chiudi ora la partita non guadagni nulla.</translation>
    </message>
    <message>
        <source>Close without the point</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Chiudi senza il punto</translation>
    </message>
    <message>
        <source>New badge: {name}! {meaning}</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Nuovo badge: {name}! {meaning}</translation>
    </message>
    <message>
        <source>End the match</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Chiudi la partita</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Continua a giocare</translation>
    </message>
    <message>
        <source>One minute left. A GIOCA pressed before the end still counts.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Manca un minuto. Un GIOCA premuto prima della fine vale ancora.</translation>
    </message>
    <message>
        <source>{cause}

The match is still open: press TERMINA again.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>{cause}

La partita è ancora aperta: premi di nuovo TERMINA.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Chiudi comunque</translation>
    </message>
    <message>
        <source>passed</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>superato</translation>
    </message>
    <message>
        <source>failed</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>fallito</translation>
    </message>
    <message>
        <source>error</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>errore</translation>
    </message>
    <message>
        <source>too slow</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>troppo lento</translation>
    </message>
    <message>
        <source>Results</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>Risultati</translation>
    </message>
    <message>
        <source>Write a test, then press GIOCA (F5) to run it.</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>Scrivi un test, poi premi GIOCA (F5) per eseguirlo.</translation>
    </message>
    <message>
        <source>About the selected test</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>Dettagli del test selezionato</translation>
    </message>
    <message>
        <source>When a test fails, this pane tells you why.</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>Quando un test fallisce, qui leggi il perché.</translation>
    </message>
    <message>
        <source>It passed. Lines that it runs: {count}.</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>È passato. Righe che esegue: {count}.</translation>
    </message>
    <message>
        <source>Test</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>Test</translation>
    </message>
    <message>
        <source>What the file printed as it loaded</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>Cosa ha stampato il file al caricamento</translation>
    </message>
    <message>
        <source>Select a test to see the lines that it runs, or click a line of the class to see the tests that reach it.</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>Seleziona un test per vedere le righe che esegue, o fai clic su una riga della classe per vedere i test che la raggiungono.</translation>
    </message>
    <message>
        <source>Line {line}: {note}</source>
        <extracomment>ui/play/hunt.py</extracomment>
        <translation>Riga {line}: {note}</translation>
    </message>
    <message>
        <source>No test was found. A test is a function whose name starts with `test_`.</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>Nessun test trovato. Un test è una funzione il cui nome inizia con `test_`.</translation>
    </message>
    <message>
        <source>What it printed</source>
        <extracomment>ui/play/results.py</extracomment>
        <translation>Cosa ha stampato</translation>
    </message>
    <message>
        <source>This class has no robots.</source>
        <extracomment>ui/play/robots.py</extracomment>
        <translation>Questa classe non ha robot.</translation>
    </message>
    <message>
        <source>Covers</source>
        <extracomment>ui/play/robots.py</extracomment>
        <translation>Copre</translation>
    </message>
    <message>
        <source>Not beaten yet</source>
        <extracomment>ui/play/robots.py</extracomment>
        <translation>Ancora imbattuto</translation>
    </message>
    <message>
        <source>Results and coaching</source>
        <extracomment>ui/play/screen.py</extracomment>
        <translation>Risultati e consigli</translation>
    </message>
    <message>
        <source>Metrics</source>
        <extracomment>ui/play/race.py</extracomment>
        <translation>Metriche</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>ui/play/race.py</extracomment>
        <translation>Tu</translation>
    </message>
    <message>
        <source>Results: no test could run</source>
        <extracomment>ui/play/screen.py</extracomment>
        <translation>Risultati: nessun test eseguibile</translation>
    </message>
    <message>
        <source>Finish this game first, with TERMINA.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Prima finisci questa partita, con TERMINA.</translation>
    </message>
    <message>
        <source>Your game was cut short. Here it is, as you left it.</source>
        <extracomment>ui/play/tab.py</extracomment>
        <translation>La tua partita si era interrotta. Eccola, come l&apos;avevi lasciata.</translation>
    </message>
    <message>
        <source>Opening the game…</source>
        <extracomment>ui/play/tab.py</extracomment>
        <translation>Apertura della partita…</translation>
    </message>
    <message>
        <source>Achievements</source>
        <extracomment>ui/profile/achievements.py</extracomment>
        <translation>Traguardi</translation>
    </message>
    <message>
        <source>Earned</source>
        <extracomment>ui/profile/achievements.py</extracomment>
        <translation>Ottenuto</translation>
    </message>
    <message>
        <source>Find a class or a robot</source>
        <extracomment>ui/profile/games.py</extracomment>
        <translation>Cerca una classe o un robot</translation>
    </message>
    <message>
        <source>Against</source>
        <extracomment>ui/profile/games.py</extracomment>
        <translation>Contro</translation>
    </message>
    <message>
        <source>XP</source>
        <extracomment>ui/profile/games.py</extracomment>
        <translation>XP</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>ui/profile/games.py</extracomment>
        <translation>Cronologia</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, with your tests.</source>
        <extracomment>ui/profile/games.py</extracomment>
        <translation>Ogni partita che giochi resta qui, con i tuoi test.</translation>
    </message>
    <message>
        <source>As at the best GIOCA</source>
        <extracomment>ui/profile/games.py</extracomment>
        <translation>Com&apos;erano al miglior GIOCA</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <extracomment>ui/profile/games.py</extracomment>
        <translation>Salva in un file…</translation>
    </message>
    <message>
        <source>Reopen in Training</source>
        <extracomment>ui/profile/games.py</extracomment>
        <translation>Riapri in Allenamento</translation>
    </message>
    <message>
        <source>Your saved games cannot be opened</source>
        <extracomment>ui/profile/history_tab.py</extracomment>
        <translation>Impossibile aprire le tue partite salvate</translation>
    </message>
    <message>
        <source>This draft was changed elsewhere too. The other version is kept in {path}.</source>
        <extracomment>ui/profile/news.py</extracomment>
        <translation>Questa bozza è stata modificata anche altrove. L&apos;altra versione è conservata in {path}.</translation>
    </message>
    <message>
        <source>Achievement earned: {titles}</source>
        <extracomment>ui/profile/news.py</extracomment>
        <translation>Traguardo raggiunto: {titles}</translation>
    </message>
    <message>
        <source>Level up! {level}</source>
        <extracomment>ui/profile/news.py</extracomment>
        <translation>Sali di livello! {level}</translation>
    </message>
    <message>
        <source>Choose your profile, or type a name to make a new one.</source>
        <extracomment>ui/profile/player.py</extracomment>
        <translation>Scegli il tuo profilo, o scrivi un nome per crearne uno nuovo.</translation>
    </message>
    <message>
        <source>This computer is mine alone: do not ask again</source>
        <extracomment>ui/profile/player.py</extracomment>
        <translation>Questo computer è solo mio: non chiedere più</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>ui/profile/goal_banner.py</extracomment>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Your points, tests and exam answers are saved under this name.</source>
        <extracomment>ui/profile/player.py</extracomment>
        <translation>I tuoi punti, i test e le risposte d&apos;esame vengono salvati con questo nome.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <extracomment>ui/profile/player.py</extracomment>
        <translation>Chi gioca?</translation>
    </message>
    <message>
        <source>Save your tests</source>
        <extracomment>ui/profile/saving.py</extracomment>
        <translation>Salva i tuoi test</translation>
    </message>
    <message>
        <source>Saved as {path}.</source>
        <extracomment>ui/profile/saving.py</extracomment>
        <translation>Salvato come {path}.</translation>
    </message>
    <message>
        <source>Play a game to see your progress here.</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation>Gioca una partita per vedere qui i tuoi progressi.</translation>
    </message>
    <message>
        <source>Profile</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation>Profilo</translation>
    </message>
    <message>
        <source>{xp} XP · next level at {next} XP</source>
        <extracomment>ui/profile/meter.py</extracomment>
        <translation>{xp} XP · prossimo livello a {next} XP</translation>
    </message>
    <message>
        <source>XP, match by match</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation>XP, partita per partita</translation>
    </message>
    <message>
        <source>Instructions covered in your latest games</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation>Istruzioni coperte nelle ultime partite</translation>
    </message>
    <message>
        <source>Weak mutation in your latest games</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation>Mutazione debole nelle ultime partite</translation>
    </message>
    <message>
        <source>Win a match to earn your first point.</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation>Vinci una partita per guadagnare il tuo primo punto.</translation>
    </message>
    <message>
        <source>Reference: the function that is right</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>Riferimento: la funzione corretta</translation>
    </message>
    <message>
        <source>Candidate: the function to check</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>Candidata: la funzione da verificare</translation>
    </message>
    <message>
        <source>Demo</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>Demo</translation>
    </message>
    <message>
        <source>Compare</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>Confronta</translation>
    </message>
    <message>
        <source>Look for an input that differs</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>Cerca un input su cui differiscono</translation>
    </message>
    <message>
        <source>The difference, as code</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>La differenza, in codice</translation>
    </message>
    <message>
        <source>Looking for a difference…</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>Ricerca di una differenza…</translation>
    </message>
    <message>
        <source>The laws that you wrote will be replaced. Use Save as… first to keep them.</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Le leggi che hai scritto verranno sostituite. Usa prima Salva in… per conservarle.</translation>
    </message>
    <message>
        <source>Demos</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Demo</translation>
    </message>
    <message>
        <source>Propose laws</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Proponi leggi</translation>
    </message>
    <message>
        <source>Try to break the laws in the editor</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Prova a smentire le leggi nell&apos;editor</translation>
    </message>
    <message>
        <source>Load…</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Carica…</translation>
    </message>
    <message>
        <source>Laws</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Leggi</translation>
    </message>
    <message>
        <source>Trying to break the laws…</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Provo a smentire le leggi…</translation>
    </message>
    <message>
        <source>Look for laws that the module obeys</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Cerca le leggi che il modulo rispetta</translation>
    </message>
    <message>
        <source>Watch a demo</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Guarda una demo</translation>
    </message>
    <message>
        <source>Press Propose laws, or write a law of your own and press Run.</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Premi Proponi leggi, oppure scrivi una tua legge e premi Esegui.</translation>
    </message>
    <message>
        <source>Looking for laws…</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Ricerca di leggi…</translation>
    </message>
    <message>
        <source>Load laws</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Carica le leggi</translation>
    </message>
    <message>
        <source>Save laws</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Salva le leggi</translation>
    </message>
    <message>
        <source>A law is a rule that must be true for every input.</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Una legge è una regola che deve valere per ogni input.</translation>
    </message>
    <message>
        <source>Shrinking</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Riduzione</translation>
    </message>
    <message>
        <source>Sample of the examples</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Alcuni degli esempi</translation>
    </message>
    <message>
        <source>No example was tried.</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Non è stato provato nessun esempio.</translation>
    </message>
    <message>
        <source>Examples</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Esempi</translation>
    </message>
    <message>
        <source>Open a module or a demo to begin.</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Per iniziare, apri un modulo o una demo.</translation>
    </message>
    <message>
        <source>First</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Primo</translation>
    </message>
    <message>
        <source>Smallest</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Minimo</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Passo</translation>
    </message>
    <message>
        <source>Input that fails</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Input che fallisce</translation>
    </message>
    <message>
        <source>Law</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Legge</translation>
    </message>
    <message>
        <source>Schema (leave empty to infer it)</source>
        <extracomment>ui/properties/sql_page.py</extracomment>
        <translation>Schema (lascia vuoto per dedurlo)</translation>
    </message>
    <message>
        <source>Dialect</source>
        <extracomment>ui/properties/sql_page.py</extracomment>
        <translation>Dialetto</translation>
    </message>
    <message>
        <source>Look for data on which they differ</source>
        <extracomment>ui/properties/sql_page.py</extracomment>
        <translation>Cerca dati su cui differiscono</translation>
    </message>
    <message>
        <source>Both queries run on many made-up tables.</source>
        <extracomment>ui/properties/sql_page.py</extracomment>
        <translation>Le due query vengono eseguite su molte tabelle inventate.</translation>
    </message>
    <message>
        <source>The queries could not be compared</source>
        <extracomment>ui/properties/sql_page.py</extracomment>
        <translation>Non è stato possibile confrontare le query</translation>
    </message>
    <message>
        <source>{trials} trials</source>
        <extracomment>ui/properties/sql_page.py</extracomment>
        <translation>{trials} prove</translation>
    </message>
    <message>
        <source>This replaces SQL that you have written.</source>
        <extracomment>ui/properties/sql_page.py</extracomment>
        <translation>Questo sostituisce l&apos;SQL che hai scritto.</translation>
    </message>
    <message>
        <source>Write two queries, or just two WHERE conditions, and press Compare (F5).</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Scrivi due query, o anche solo due condizioni WHERE, e premi Confronta (F5).</translation>
    </message>
    <message>
        <source>The rows marked {mark} are the difference.</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Le righe segnate con {mark} sono la differenza.</translation>
    </message>
    <message>
        <source>No rows</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Nessuna riga</translation>
    </message>
    <message>
        <source>Script</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Script</translation>
    </message>
    <message>
        <source>Copy script</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Copia lo script</translation>
    </message>
    <message>
        <source>Edit the inferred schema</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Modifica lo schema dedotto</translation>
    </message>
    <message>
        <source>Tables</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Do they give the same result on any data?</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Danno lo stesso risultato su qualsiasi dato?</translation>
    </message>
    <message>
        <source>Add keys or NOT NULL, or change a type</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Aggiungi chiavi o NOT NULL, o cambia un tipo</translation>
    </message>
    <message>
        <source>Data and results</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Dati e risultati</translation>
    </message>
    <message>
        <source>What was compared</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Cosa è stato confrontato</translation>
    </message>
    <message>
        <source>Table {name}</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Tabella {name}</translation>
    </message>
    <message>
        <source>Result of A</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Risultato di A</translation>
    </message>
    <message>
        <source>Result of B</source>
        <extracomment>ui/properties/sql_result.py</extracomment>
        <translation>Risultato di B</translation>
    </message>
    <message>
        <source>Two functions</source>
        <extracomment>ui/properties/tab.py</extracomment>
        <translation>Due funzioni</translation>
    </message>
    <message>
        <source>Two SQL queries</source>
        <extracomment>ui/properties/tab.py</extracomment>
        <translation>Due query SQL</translation>
    </message>
    <message>
        <source>Sections</source>
        <extracomment>ui/tab.py</extracomment>
        <translation>Sezioni</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Exams</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Esami</translation>
    </message>
    <message>
        <source>Generator</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Generatore</translation>
    </message>
    <message>
        <source>Properties</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Proprietà</translation>
    </message>
    <message>
        <source>Your work could not be saved. {cause}</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Non è stato possibile salvare il tuo lavoro. {cause}</translation>
    </message>
    <message>
        <source>{path} is no longer there.</source>
        <extracomment>ui/window.py</extracomment>
        <translation>{path} non c&apos;è più.</translation>
    </message>
    <message>
        <source>The profile in use</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Il profilo in uso</translation>
    </message>
    <message>
        <source>Collaudo has no use for {name}.</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Collaudo non sa come usare {name}.</translation>
    </message>
    <message>
        <source>Balanced tree</source>
        <extracomment>class.toml</extracomment>
        <translation>Albero bilanciato</translation>
    </message>
    <message>
        <source>An AVL tree with four kinds of rotation and three kinds of removal. Draw it before you test it.</source>
        <extracomment>class.toml</extracomment>
        <translation>Un albero AVL con quattro tipi di rotazione e tre di rimozione. Disegnalo prima di testarlo.</translation>
    </message>
    <message>
        <source>Bank account</source>
        <extracomment>class.toml</extracomment>
        <translation>Conto in banca</translation>
    </message>
    <message>
        <source>Deposits, withdrawals, an overdraft and a fee. The bugs that cost money live on the boundaries.</source>
        <extracomment>class.toml</extracomment>
        <translation>Versamenti, prelievi, uno scoperto e una commissione. I bug che costano caro vivono sui valori limite.</translation>
    </message>
    <message>
        <source>Bowling</source>
        <extracomment>class.toml</extracomment>
        <translation>Bowling</translation>
    </message>
    <message>
        <source>Strikes and spares borrow from later rolls, and the last frame has rules of its own.</source>
        <extracomment>class.toml</extracomment>
        <translation>Strike e spare prendono punti dai tiri successivi, e l&apos;ultimo frame ha regole tutte sue.</translation>
    </message>
    <message>
        <source>Calculator</source>
        <extracomment>class.toml</extracomment>
        <translation>Calcolatrice</translation>
    </message>
    <message>
        <source>A tokenizer and a recursive-descent parser, with precedence, variables and an error for every slip.</source>
        <extracomment>class.toml</extracomment>
        <translation>Un tokenizzatore e un parser a discesa ricorsiva, con precedenze, variabili e un errore per ogni svista.</translation>
    </message>
    <message>
        <source>Car park</source>
        <extracomment>class.toml</extracomment>
        <translation>Parcheggio</translation>
    </message>
    <message>
        <source>Cars come and go, and the fee depends on the minute. Off-by-one errors park here for free.</source>
        <extracomment>class.toml</extracomment>
        <translation>Le auto vanno e vengono, e la tariffa dipende dal minuto. Qui gli errori off-by-one parcheggiano gratis.</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <extracomment>class.toml</extracomment>
        <translation>Forza quattro</translation>
    </message>
    <message>
        <source>Drop discs until a line forms across, upwards or on a slant. Can you arrange a draw?</source>
        <extracomment>class.toml</extracomment>
        <translation>Fai cadere i gettoni finché formano una fila orizzontale, verticale o diagonale. Riesci a ottenere un pareggio?</translation>
    </message>
    <message>
        <source>Lift</source>
        <extracomment>class.toml</extracomment>
        <translation>Ascensore</translation>
    </message>
    <message>
        <source>A state machine with doors, a weight limit and a fire alarm. It finishes one direction before it turns.</source>
        <extracomment>class.toml</extracomment>
        <translation>Una macchina a stati con porte, limite di peso e allarme antincendio. Completa una direzione prima di invertirla.</translation>
    </message>
    <message>
        <source>Forgetful cache</source>
        <extracomment>class.toml</extracomment>
        <translation>Cache smemorata</translation>
    </message>
    <message>
        <source>It keeps what was used last and forgets what has grown old. Order and time both matter.</source>
        <extracomment>class.toml</extracomment>
        <translation>Tiene ciò che è stato usato per ultimo e dimentica ciò che è invecchiato. Contano sia l&apos;ordine sia il tempo.</translation>
    </message>
    <message>
        <source>Metro map</source>
        <extracomment>class.toml</extracomment>
        <translation>Metropolitana</translation>
    </message>
    <message>
        <source>The quickest route through a network where changing lines takes time and stations close.</source>
        <extracomment>class.toml</extracomment>
        <translation>Il percorso più rapido in una rete dove cambiare linea richiede tempo e le stazioni chiudono.</translation>
    </message>
    <message>
        <source>Pocket dragon</source>
        <extracomment>class.toml</extracomment>
        <translation>Drago tascabile</translation>
    </message>
    <message>
        <source>Feed it, play with it, let it sleep. Reaching each of its moods takes the right calls in the right order.</source>
        <extracomment>class.toml</extracomment>
        <translation>Nutrilo, giocaci, lascialo dormire. Per arrivare a ogni suo umore servono le chiamate giuste nell&apos;ordine giusto.</translation>
    </message>
    <message>
        <source>Roman numerals</source>
        <extracomment>class.toml</extracomment>
        <translation>Numeri romani</translation>
    </message>
    <message>
        <source>From 1994 to MCMXCIV and back, with a scribe who turns down every badly written numeral.</source>
        <extracomment>class.toml</extracomment>
        <translation>Da 1994 a MCMXCIV e ritorno, con uno scriba che rifiuta ogni numero scritto male.</translation>
    </message>
    <message>
        <source>Stack machine</source>
        <extracomment>class.toml</extracomment>
        <translation>Macchina a pila</translation>
    </message>
    <message>
        <source>An interpreter for a tiny language in the style of Forth: your test inputs are programs.</source>
        <extracomment>class.toml</extracomment>
        <translation>Un interprete per un minuscolo linguaggio in stile Forth: gli input dei tuoi test sono programmi.</translation>
    </message>
    <message>
        <source>Tennis umpire</source>
        <extracomment>class.toml</extracomment>
        <translation>Arbitro di tennis</translation>
    </message>
    <message>
        <source>Love, fifteen, deuce, advantage. Call the score of a short match, point by point.</source>
        <extracomment>class.toml</extracomment>
        <translation>Zero, quindici, parità, vantaggio. Annuncia il punteggio di un breve incontro, punto per punto.</translation>
    </message>
    <message>
        <source>Text editor</source>
        <extracomment>class.toml</extracomment>
        <translation>Editor di testo</translation>
    </message>
    <message>
        <source>A cursor, a selection, a clipboard and an undo history that groups what you type into words.</source>
        <extracomment>class.toml</extracomment>
        <translation>Un cursore, una selezione, gli appunti e una cronologia di annullamento che raggruppa in parole ciò che scrivi.</translation>
    </message>
    <message>
        <source>Cinema tickets</source>
        <extracomment>class.toml</extracomment>
        <translation>Cinema</translation>
    </message>
    <message>
        <source>Who pays what at a small cinema. A few lines and no surprises: the place to write your first test.</source>
        <extracomment>class.toml</extracomment>
        <translation>Chi paga quanto in un piccolo cinema. Poche righe e nessuna sorpresa: il posto giusto per il tuo primo test.</translation>
    </message>
    <message>
        <source>Vending machine</source>
        <extracomment>class.toml</extracomment>
        <translation>Distributore</translation>
    </message>
    <message>
        <source>Coins in, snack and change out, unless the machine cannot make the change.</source>
        <extracomment>class.toml</extracomment>
        <translation>Entrano monete, escono snack e resto, a meno che la macchina non abbia il resto.</translation>
    </message>
    <message>
        <source>Wildcards</source>
        <extracomment>class.toml</extracomment>
        <translation>Caratteri jolly</translation>
    </message>
    <message>
        <source>File patterns with stars, question marks, letter ranges and escapes, and an ignore list that uses them.</source>
        <extracomment>class.toml</extracomment>
        <translation>Modelli di nomi di file con asterischi, punti interrogativi, intervalli di lettere ed escape, e una lista di esclusione che li usa.</translation>
    </message>
    <message>
        <source>Guess the word</source>
        <extracomment>class.toml</extracomment>
        <translation>L&apos;impiccato</translation>
    </message>
    <message>
        <source>A letter at a time, with a few lives to lose. Strings, sets and a game that can end in two ways.</source>
        <extracomment>class.toml</extracomment>
        <translation>Una lettera alla volta, con poche vite da perdere. Stringhe, insiemi e un gioco che può finire in due modi.</translation>
    </message>
    <message>
        <source>{path} is Standard ML. Answers are written in Python, also for a set in test.sml.</source>
        <extracomment>exam/answers.py</extracomment>
        <translation>{path} è Standard ML. Le risposte si scrivono in Python, anche per una prova in test.sml.</translation>
    </message>
    <message>
        <source>This PC could not run the answer: {cause}. Grade again.</source>
        <extracomment>exam/grading/batch.py</extracomment>
        <translation>Questo PC non ha potuto eseguire la risposta: {cause}. Correggi di nuovo.</translation>
    </message>
    <message>
        <source>This PC does not allow {path} to be read.</source>
        <extracomment>exam/grading/download.py</extracomment>
        <translation>Questo PC non permette di leggere {path}.</translation>
    </message>
    <message>
        <source>A file each</source>
        <extracomment>exam/grading/layout_names.py</extracomment>
        <translation>Un file a testa</translation>
    </message>
    <message>
        <source>A folder or zip each</source>
        <extracomment>exam/grading/layout_names.py</extracomment>
        <translation>Una cartella o uno zip a testa</translation>
    </message>
    <message>
        <source>Students in folders of groups</source>
        <extracomment>exam/grading/layout_names.py</extracomment>
        <translation>Studenti in cartelle di gruppi</translation>
    </message>
    <message>
        <source>This may be a group&apos;s folder, like others here. If so, choose the layout `groups`.</source>
        <extracomment>exam/grading/plain_layouts.py</extracomment>
        <translation>Potrebbe essere la cartella di un gruppo, come altre qui. In tal caso scegli la struttura `groups`.</translation>
    </message>
    <message>
        <source>{folder} may be one student&apos;s folder or the whole class&apos;s. Choose the layout: `folders` for one student, `files` for a class.</source>
        <extracomment>exam/grading/plain_layouts.py</extracomment>
        <translation>{folder} può essere la cartella di uno studente o di tutta la classe. Scegli la struttura: `folders` per uno studente, `files` per una classe.</translation>
    </message>
    <message>
        <source>It is ambiguous whose work this is: {first} and {second} are both answers. If they are different students&apos;, unpack any zip of a group and choose the layout `groups`.</source>
        <extracomment>exam/grading/plain_layouts.py</extracomment>
        <translation>Non è chiaro di chi sia questo lavoro: {first} e {second} sono entrambe risposte. Se sono di studenti diversi, estrai gli zip dei gruppi e scegli la struttura `groups`.</translation>
    </message>
    <message>
        <source>These files were read as one student&apos;s. If they are several students&apos;, choose the layout `files`.</source>
        <extracomment>exam/grading/platforms.py</extracomment>
        <translation>Questi file sono stati attribuiti a un solo studente. Se sono di più studenti, scegli la struttura `files`.</translation>
    </message>
    <message>
        <source>This is not named as {layout} names things. Check whose it is.</source>
        <extracomment>exam/grading/submissions.py</extracomment>
        <translation>Questo nome non è nello stile di {layout}. Controlla di chi è.</translation>
    </message>
    <message>
        <source>It is no student&apos;s.</source>
        <extracomment>exam/grading/submissions.py</extracomment>
        <translation>Non è di nessuno studente.</translation>
    </message>
    <message>
        <source>Nothing in {path} is named as {layout} names things. Choose another layout.</source>
        <extracomment>exam/grading/submissions.py</extracomment>
        <translation>Nessun nome in {path} è nello stile di {layout}. Scegli un&apos;altra struttura.</translation>
    </message>
    <message>
        <source>No Python file was handed in, but online text or a link. Read it on the platform.</source>
        <extracomment>exam/grading/submissions.py</extracomment>
        <translation>Non è stato consegnato un file Python, ma un testo online o un link. Leggilo sulla piattaforma.</translation>
    </message>
    <message>
        <source>The attempt of {date} was graded, but it is not known to be the latest.</source>
        <extracomment>exam/grading/submissions.py</extracomment>
        <translation>È stato corretto il tentativo del {date}, ma non è certo che sia l&apos;ultimo.</translation>
    </message>
    <message>
        <source>The latest attempt was graded. Only an earlier one has {names}.</source>
        <extracomment>exam/grading/submissions.py</extracomment>
        <translation>È stato corretto l&apos;ultimo tentativo. Solo uno precedente contiene {names}.</translation>
    </message>
    <message>
        <source>It is feedback to {student}.</source>
        <extracomment>exam/grading/submissions.py</extracomment>
        <translation>È un feedback per {student}.</translation>
    </message>
    <message>
        <source>It is an earlier attempt by {student}.</source>
        <extracomment>exam/grading/book/recording.py</extracomment>
        <translation>È un tentativo precedente di {student}.</translation>
    </message>
    <message>
        <source>This student has several rows: the download holds several assignments.</source>
        <extracomment>exam/grading/submissions.py</extracomment>
        <translation>Questo studente ha più righe: il download contiene più compiti.</translation>
    </message>
    <message>
        <source>Several files are called {path}. Remove all but one and grade again.</source>
        <extracomment>exam/grading/submissions.py</extracomment>
        <translation>Più file si chiamano {path}. Lasciane uno solo e correggi di nuovo.</translation>
    </message>
    <message>
        <source>{path} cannot be opened: only zips can. Unpack it and grade again.</source>
        <extracomment>exam/grading/unpacking.py</extracomment>
        <translation>{path} non si può aprire: si aprono solo gli zip. Estrailo e correggi di nuovo.</translation>
    </message>
    <message>
        <source>The zips are too many or too large. Unpack them and grade again.</source>
        <extracomment>exam/grading/unpacking.py</extracomment>
        <translation>Gli zip sono troppi o troppo grandi. Estraili e correggi di nuovo.</translation>
    </message>
    <message>
        <source>{file} cannot be run as an answer: {cause}</source>
        <extracomment>exam/set_plan.py</extracomment>
        <translation>{file} non può essere eseguito come risposta: {cause}</translation>
    </message>
    <message>
        <source>&apos;{name}&apos; in {file} does not fit stub.py. Correct one of them.</source>
        <extracomment>exam/set_plan.py</extracomment>
        <translation>&apos;{name}&apos; in {file} non corrisponde a stub.py. Correggi uno dei due.</translation>
    </message>
    <message>
        <source>{file} has no &apos;{name}&apos;, so its cases are unchecked. Add it.</source>
        <extracomment>exam/set_plan.py</extracomment>
        <translation>In {file} manca &apos;{name}&apos;, quindi i suoi casi non sono verificati. Aggiungila.</translation>
    </message>
    <message>
        <source>{file} itself fails this case. Correct the case or the solution.</source>
        <extracomment>exam/set_plan.py</extracomment>
        <translation>{file} stesso non supera questo caso. Correggi il caso o la soluzione.</translation>
    </message>
    <message>
        <source>This set has no usable case, so it cannot mark anyone. Add cases, or correct them.</source>
        <extracomment>exam/set_plan.py</extracomment>
        <translation>Questo set non ha casi utilizzabili, quindi non può valutare nessuno. Aggiungi dei casi o correggili.</translation>
    </message>
    <message>
        <source>&apos;{name}&apos; has no cases, so it is left out. Add some.</source>
        <extracomment>exam/kinds/test_files/plan.py</extracomment>
        <translation>&apos;{name}&apos; non ha casi, quindi viene esclusa. Aggiungine qualcuno.</translation>
    </message>
    <message>
        <source>A function that does nothing passes every case of &apos;{name}&apos;, so it is left out. Add a case in which it returns, prints, writes or changes something.</source>
        <extracomment>exam/marking/weak_cases.py</extracomment>
        <translation>Una funzione che non fa nulla supera ogni caso di &apos;{name}&apos;, che quindi viene esclusa. Aggiungi un caso in cui restituisce, stampa, scrive o modifica qualcosa.</translation>
    </message>
    <message>
        <source>A {name} has no public attribute to compare, so any {name} passes here. Try its methods through a wrapper.</source>
        <extracomment>exam/marking/weak_cases.py</extracomment>
        <translation>Un oggetto {name} non ha attributi pubblici da confrontare, quindi qui passa qualsiasi {name}. Prova i suoi metodi con un wrapper.</translation>
    </message>
    <message>
        <source>The cases of &apos;{name}&apos; have {own} points of their own, which does not fit its {points}. Correct one of them.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>I casi di &apos;{name}&apos; hanno {own} punti propri, che non tornano con i suoi {points}. Correggi gli uni o gli altri.</translation>
    </message>
    <message>
        <source>Nothing could fail this case: a {name} has no public attribute to compare. Try its methods through a wrapper.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Nulla potrebbe fallire questo caso: un oggetto {name} non ha attributi pubblici da confrontare. Prova i suoi metodi con un wrapper.</translation>
    </message>
    <message>
        <source>Nothing could fail this case: its predicate holds for any result.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Nulla potrebbe fallire questo caso: il suo predicato vale per qualsiasi risultato.</translation>
    </message>
    <message>
        <source>{path} is not in the list of this course&apos;s files.</source>
        <extracomment>lab/course_contents.py</extracomment>
        <translation>{path} non è nell&apos;elenco dei file di questo corso.</translation>
    </message>
    <message>
        <source>{path} cannot be left out: its class or set needs it.</source>
        <extracomment>lab/course_contents.py</extracomment>
        <translation>{path} non può essere escluso: serve alla sua classe o al suo set.</translation>
    </message>
    <message>
        <source>part of the set</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>parte del set</translation>
    </message>
    <message>
        <source>part of the class</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>parte della classe</translation>
    </message>
    <message>
        <source>part of a robot</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>parte di un robot</translation>
    </message>
    <message>
        <source>a module that the code imports</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>un modulo importato dal codice</translation>
    </message>
    <message>
        <source>data that the code or the cases read</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>dati letti dal codice o dai casi</translation>
    </message>
    <message>
        <source>solutions that the cases need</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>soluzioni che servono ai casi</translation>
    </message>
    <message>
        <source>a handout</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>una dispensa</translation>
    </message>
    <message>
        <source>a handout: check that it holds no marks or solutions</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>una dispensa: controlla che non contenga voti o soluzioni</translation>
    </message>
    <message>
        <source>named like marks or solutions</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>dal nome, sembra contenere voti o soluzioni</translation>
    </message>
    <message>
        <source>too large, or its name is not valid on Windows</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>troppo grande, o con un nome non valido su Windows</translation>
    </message>
    <message>
        <source>solutions that the cases do not need</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>soluzioni che non servono ai casi</translation>
    </message>
    <message>
        <source>the code names it: put it in if students need it</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>il codice lo nomina: includilo se serve agli studenti</translation>
    </message>
    <message>
        <source>no use for it was found</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>non risulta usato</translation>
    </message>
    <message>
        <source>your choice</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>scelta tua</translation>
    </message>
    <message>
        <source>{path} exists already, and what it holds would be lost.</source>
        <extracomment>lab/replacing.py</extracomment>
        <translation>{path} esiste già, e il suo contenuto andrebbe perso.</translation>
    </message>
    <message>
        <source>{name} fails {failed} of {total} cases, and {count} more were not run.</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>{name} fallisce {failed} casi su {total}, e altri {count} non sono stati eseguiti.</translation>
    </message>
    <message>
        <source>Layout: {layout}.</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Struttura: {layout}.</translation>
    </message>
    <message>
        <source>Layout</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Struttura</translation>
    </message>
    <message>
        <source>Recognise it</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Riconoscila</translation>
    </message>
    <message>
        <source>Who handed in what, if it was not recognised rightly</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Chi ha consegnato cosa, se non è stato riconosciuto bene</translation>
    </message>
    <message>
        <source>Choose a folder or a zip of answers, also from a learning platform, and press Grade.</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Scegli una cartella o uno zip di risposte, anche da una piattaforma didattica, e premi Correggi.</translation>
    </message>
    <message>
        <source>Left over</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Avanzati</translation>
    </message>
    <message>
        <source>The files that belong to no student&apos;s row.</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>I file che non appartengono alla riga di nessuno studente.</translation>
    </message>
    <message>
        <source>The set has problems. Mend them before you trust any mark:</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Il set ha dei problemi. Risolvili prima di fidarti dei voti:</translation>
    </message>
    <message>
        <source>Rows that need a look: {count}.</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Righe da controllare: {count}.</translation>
    </message>
    <message>
        <source>Files left over, in nobody&apos;s row: {count}.</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>File avanzati, nella riga di nessuno: {count}.</translation>
    </message>
    <message>
        <source>Reports kept, since they may hold your notes: {count}. The new ones are named &quot;(regraded)&quot;.</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Rapporti conservati, perché possono contenere tue note: {count}. Quelli nuovi si chiamano &quot;(regraded)&quot;.</translation>
    </message>
    <message>
        <source>{file} is not an answer of yours to this set, so this run is not recorded.</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>{file} non è una tua risposta a questo esame, quindi la prova non viene registrata.</translation>
    </message>
    <message>
        <source>To grade a class, open its folder or zip. To try one answer, go to Practise.</source>
        <extracomment>ui/exams/tab.py</extracomment>
        <translation>Per valutare una classe, apri la sua cartella o il suo zip. Per provare una sola risposta, vai a Esercitati.</translation>
    </message>
    <message>
        <source>Files in the course</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>File del corso</translation>
    </message>
    <message>
        <source>Goes in</source>
        <extracomment>ui/lab/course_files_view.py</extracomment>
        <translation>Incluso</translation>
    </message>
    <message>
        <source>Handouts</source>
        <extracomment>ui/lab/handouts.py</extracomment>
        <translation>Dispense</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>ui/lab/handouts.py</extracomment>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Course</source>
        <extracomment>ui/lab/handouts.py</extracomment>
        <translation>Corso</translation>
    </message>
    <message>
        <source>Set or class</source>
        <extracomment>ui/lab/handouts.py</extracomment>
        <translation>Set o classe</translation>
    </message>
    <message>
        <source>No program on this PC opens PDF files. The handout is {path}</source>
        <extracomment>ui/lab/handouts.py</extracomment>
        <translation>Nessun programma su questo PC apre i file PDF. La dispensa è {path}</translation>
    </message>
    <message>
        <source>Course handouts…</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Dispense dei corsi…</translation>
    </message>
    <message>
        <source>No course on this PC has handouts.</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Nessun corso su questo PC ha dispense.</translation>
    </message>
    <message>
        <source>{name} has no tests. To train on it, first finish this game with TERMINA.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>{name} non contiene test. Per allenarti su questo file, prima finisci la partita con TERMINA.</translation>
    </message>
    <message>
        <source>Replace your tests with those in {name}?</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Sostituire i tuoi test con quelli di {name}?</translation>
    </message>
    <message>
        <source>{name} holds tests. Start a game on the code that they test, then open it again.</source>
        <extracomment>ui/play/tab.py</extracomment>
        <translation>{name} contiene dei test. Inizia una partita sul codice che verificano, poi aprilo di nuovo.</translation>
    </message>
    <message>
        <source>Choose a player…</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Scegli un giocatore…</translation>
    </message>
    <message>
        <source>Choose your profile to see your work.</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Scegli il tuo profilo per vedere il tuo lavoro.</translation>
    </message>
    <message>
        <source>Go to the tab in which you want to use {name}, and open it there.</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Vai alla scheda in cui vuoi usare {name} e aprilo lì.</translation>
    </message>
    <message>
        <source>it has no public method, operator or attribute that shows what an object holds</source>
        <extracomment>exam/drafting/classes.py</extracomment>
        <translation>non ha metodi, operatori o attributi pubblici che mostrino il contenuto di un oggetto</translation>
    </message>
    <message>
        <source>It has no public function or class.</source>
        <extracomment>exam/drafting/draft.py</extracomment>
        <translation>Non ha funzioni o classi pubbliche.</translation>
    </message>
    <message>
        <source>No cases could be drafted from {path}. {cause}</source>
        <extracomment>exam/drafting/draft.py</extracomment>
        <translation>Non è stato possibile ricavare casi da {path}. {cause}</translation>
    </message>
    <message>
        <source>{folder} has no drawn cases. Draft a new set with --from.</source>
        <extracomment>exam/drafting/draft.py</extracomment>
        <translation>{folder} non ha casi estratti. Crea una nuova bozza con --from.</translation>
    </message>
    <message>
        <source>{path} has no task {name}. Correct that name in the conditions, or delete them.</source>
        <extracomment>exam/drafting/draft.py</extracomment>
        <translation>{path} non ha un esercizio {name}. Correggi il nome nelle condizioni, oppure eliminale.</translation>
    </message>
    <message>
        <source>no input meets its conditions</source>
        <extracomment>exam/drafting/functions.py</extracomment>
        <translation>nessun input soddisfa le sue condizioni</translation>
    </message>
    <message>
        <source>its results are too large, or are not plain data</source>
        <extracomment>exam/drafting/functions.py</extracomment>
        <translation>i suoi risultati sono troppo grandi, o non sono dati semplici</translation>
    </message>
    <message>
        <source>it returns nothing, prints nothing and changes nothing that a caller can see</source>
        <extracomment>exam/drafting/functions.py</extracomment>
        <translation>non restituisce, non stampa e non modifica nulla che il chiamante possa vedere</translation>
    </message>
    <message>
        <source>The condition &apos;{line}&apos; of {name} is not understood. Word it like &apos;{nearest}&apos;, or as a Python expression about the parameters.</source>
        <extracomment>exam/drafting/inputs.py</extracomment>
        <translation>La condizione &apos;{line}&apos; di {name} non è chiara. Scrivila come &apos;{nearest}&apos;, o come espressione Python sui parametri.</translation>
    </message>
    <message>
        <source>A test of it could change a file of yours: {target}</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation>Un suo test potrebbe modificare un tuo file: {target}</translation>
    </message>
    <message>
        <source>{first} and {second} may be different students&apos; answers. Choose the layout: `groups` if they are, `folders` if they are one student&apos;s.</source>
        <extracomment>exam/grading/plain_layouts.py</extracomment>
        <translation>{first} e {second} potrebbero essere risposte di studenti diversi. Scegli la struttura: `groups` se lo sono, `folders` se sono di un solo studente.</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must be a Python or the folder of an environment, in single quotes.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>&apos;{key}&apos; deve essere un Python o la cartella di un ambiente, tra apici singoli.</translation>
    </message>
    <message>
        <source>{path} is a workbook or a zip. Save it as CSV.</source>
        <extracomment>base/spreadsheets.py</extracomment>
        <translation>{path} è una cartella di lavoro o uno zip. Salvalo come CSV.</translation>
    </message>
    <message>
        <source>{name} may mean {choices}. Give one of these.</source>
        <extracomment>exam/grading/book/contents.py</extracomment>
        <translation>{name} può indicare {choices}. Scegline uno.</translation>
    </message>
    <message>
        <source>The mark book has no student {name}. Give a name or an id.</source>
        <extracomment>exam/grading/book/contents.py</extracomment>
        <translation>Nel registro non c&apos;è lo studente {name}. Indica un nome o un id.</translation>
    </message>
    <message>
        <source>To be marked by hand: {names}.</source>
        <extracomment>exam/grading/book/contents.py</extracomment>
        <translation>Da valutare a mano: {names}.</translation>
    </message>
    <message>
        <source>The answer has changed since it was given a mark or a comment by hand.</source>
        <extracomment>exam/grading/book/contents.py</extracomment>
        <translation>La risposta è cambiata dopo il voto o il commento dato a mano.</translation>
    </message>
    <message>
        <source>This was graded by an earlier version of the set. Grade it again.</source>
        <extracomment>exam/grading/book/contents.py</extracomment>
        <translation>È stata corretta con una versione precedente del set. Correggila di nuovo.</translation>
    </message>
    <message>
        <source>{name} was marked by hand, but is no longer in the set.</source>
        <extracomment>exam/grading/book/contents.py</extracomment>
        <translation>{name} è stato valutato a mano, ma non è più nel set.</translation>
    </message>
    <message>
        <source>The mark by hand for {name} was out of {before}, and the set now gives {now}.</source>
        <extracomment>exam/grading/book/contents.py</extracomment>
        <translation>Il voto a mano per {name} era su {before}, e ora il set dà {now}.</translation>
    </message>
    <message>
        <source>&apos;{name}&apos; is not one task of the set. Choose among: {names}.</source>
        <extracomment>exam/grading/book/deciding.py</extracomment>
        <translation>&apos;{name}&apos; non indica un solo esercizio del set. Scegli tra: {names}.</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a number from 0 to {most}.</source>
        <extracomment>exam/grading/book/deciding.py</extracomment>
        <translation>&apos;{text}&apos; non è un numero da 0 a {most}.</translation>
    </message>
    <message>
        <source>A comment may have at most {limit} characters.</source>
        <extracomment>exam/grading/book/deciding.py</extracomment>
        <translation>Un commento può avere al massimo {limit} caratteri.</translation>
    </message>
    <message>
        <source>The set has no case {line}.</source>
        <extracomment>exam/grading/book/deciding.py</extracomment>
        <translation>Il set non ha un caso {line}.</translation>
    </message>
    <message>
        <source>Several tasks have a case {line}. Name the task.</source>
        <extracomment>exam/grading/book/deciding.py</extracomment>
        <translation>Più esercizi hanno un caso {line}. Indica l&apos;esercizio.</translation>
    </message>
    <message>
        <source>This is the last case of {name}. Correct it in the set instead.</source>
        <extracomment>exam/grading/book/deciding.py</extracomment>
        <translation>È l&apos;ultimo caso di {name}. Correggilo invece nel set.</translation>
    </message>
    <message>
        <source>The mark by hand for {name} is above its new maximum. Give it again.</source>
        <extracomment>exam/grading/book/deciding.py</extracomment>
        <translation>Il voto a mano per {name} supera il nuovo massimo. Dallo di nuovo.</translation>
    </message>
    <message>
        <source>The score in grades.csv was &apos;{text}&apos;, which is not a number.</source>
        <extracomment>exam/grading/book/importing.py</extracomment>
        <translation>Il punteggio in grades.csv era &apos;{text}&apos;, che non è un numero.</translation>
    </message>
    <message>
        <source>{path} holds no marks. Grade a class into it first.</source>
        <extracomment>exam/grading/book/importing.py</extracomment>
        <translation>{path} non contiene voti. Prima correggi le consegne in questa cartella.</translation>
    </message>
    <message>
        <source>The mark book has no copy of {path}. Grade the download again.</source>
        <extracomment>exam/grading/book/kept_files.py</extracomment>
        <translation>Il registro non ha una copia di {path}. Correggi di nuovo le consegne scaricate.</translation>
    </message>
    <message>
        <source>This answer has replaced that of {name}. Check that it is the same student.</source>
        <extracomment>exam/grading/book/pairing.py</extracomment>
        <translation>Questa risposta ha sostituito quella di {name}. Controlla che sia lo stesso studente.</translation>
    </message>
    <message>
        <source>The mark book has another row of this name. If it is the same student, remove one.</source>
        <extracomment>exam/grading/book/pairing.py</extracomment>
        <translation>Il registro ha un&apos;altra riga con questo nome. Se è lo stesso studente, rimuovine una.</translation>
    </message>
    <message>
        <source>These files now belong to other rows. Move what you gave by hand there, and remove this row.</source>
        <extracomment>exam/grading/book/recording.py</extracomment>
        <translation>Ora questi file appartengono ad altre righe. Sposta lì ciò che hai dato a mano e rimuovi questa riga.</translation>
    </message>
    <message>
        <source>{path} holds the marks of another set, &apos;{title}&apos;. Choose that set, or another folder.</source>
        <extracomment>exam/grading/book/recording.py</extracomment>
        <translation>{path} contiene i voti di un altro set, &apos;{title}&apos;. Scegli quel set o un&apos;altra cartella.</translation>
    </message>
    <message>
        <source>No answer to this set was handed in, only: {files}.</source>
        <extracomment>exam/grading/choosing.py</extracomment>
        <translation>Non è stata consegnata una risposta a questa prova, solo: {files}.</translation>
    </message>
    <message>
        <source>All of it is one student&apos;s</source>
        <extracomment>exam/grading/layout_names.py</extracomment>
        <translation>È tutto di un solo studente</translation>
    </message>
    <message>
        <source>grades.csv had been edited, and is kept as {name}. Only the marks in the book count: give yours there.</source>
        <extracomment>exam/grading/output_folder.py</extracomment>
        <translation>grades.csv era stato modificato ed è conservato come {name}. Contano solo i voti del registro: dai lì i tuoi.</translation>
    </message>
    <message>
        <source>If it is open in another program, close that. The marks are safe in the book, and the file is written when you next open the book.</source>
        <extracomment>exam/grading/output_folder.py</extracomment>
        <translation>Se è aperto in un altro programma, chiudilo. I voti sono al sicuro nel registro, e il file sarà scritto quando lo riapri.</translation>
    </message>
    <message>
        <source>The answer no longer fails this case. Grade the class again.</source>
        <extracomment>exam/grading/replaying.py</extracomment>
        <translation>La risposta non fallisce più questo caso. Correggi di nuovo le consegne.</translation>
    </message>
    <message>
        <source>Which assignment of {path} is it? Choose among: {names}.</source>
        <extracomment>exam/grading/returning/canvas.py</extracomment>
        <translation>Di quale compito di {path} si tratta? Scegli tra: {names}.</translation>
    </message>
    <message>
        <source>{path} is not a gradebook from Canvas. In Grades, choose Export, and keep its headings.</source>
        <extracomment>exam/grading/returning/canvas.py</extracomment>
        <translation>{path} non è un registro di Canvas. In Voti scegli Esporta, e non cambiare le intestazioni.</translation>
    </message>
    <message>
        <source>{name} has no points in Canvas. Give it some, and export the gradebook again.</source>
        <extracomment>exam/grading/returning/canvas.py</extracomment>
        <translation>{name} non ha punti in Canvas. Assegnagliene ed esporta di nuovo il registro.</translation>
    </message>
    <message>
        <source>No student of the mark book is in {path}. Is it from another course, or was the download anonymous?</source>
        <extracomment>exam/grading/returning/canvas.py</extracomment>
        <translation>Nessuno studente del registro è in {path}. È di un altro corso, o le consegne erano anonime?</translation>
    </message>
    <message>
        <source>Canvas&apos;s gradebook takes no comments. They are in the feedback zip.</source>
        <extracomment>exam/grading/returning/canvas.py</extracomment>
        <translation>Il registro di Canvas non accetta commenti. Sono nello zip dei feedback.</translation>
    </message>
    <message>
        <source>{path} has no assignment. Publish it, and export the gradebook again.</source>
        <extracomment>exam/grading/returning/canvas.py</extracomment>
        <translation>{path} non ha alcun compito. Pubblicalo ed esporta di nuovo il registro.</translation>
    </message>
    <message>
        <source>{name} is excused in Canvas, and stays so.</source>
        <extracomment>exam/grading/returning/canvas.py</extracomment>
        <translation>{name} è esonerato in Canvas, e resta tale.</translation>
    </message>
    <message>
        <source>What you wrote into these report files is not in the zip. Give it as a comment:</source>
        <extracomment>exam/grading/returning/feedback.py</extracomment>
        <translation>Ciò che hai scritto in questi resoconti non è nello zip. Dallo come commento:</translation>
    </message>
    <message>
        <source>The platform takes feedback only for files that were handed in there.</source>
        <extracomment>exam/grading/returning/feedback.py</extracomment>
        <translation>La piattaforma accetta feedback solo per i file consegnati lì.</translation>
    </message>
    <message>
        <source>The reports are named after the students, and not for Moodle or Canvas.</source>
        <extracomment>exam/grading/returning/feedback.py</extracomment>
        <translation>I resoconti hanno il nome degli studenti, non quello richiesto da Moodle o Canvas.</translation>
    </message>
    <message>
        <source>The last grading was not finished. Grade again.</source>
        <extracomment>exam/grading/returning/matching.py</extracomment>
        <translation>L&apos;ultima correzione non è stata completata. Correggi di nuovo.</translation>
    </message>
    <message>
        <source>Left out, since they need a look:</source>
        <extracomment>exam/grading/returning/matching.py</extracomment>
        <translation>Esclusi perché da controllare:</translation>
    </message>
    <message>
        <source>In the mark book, but not found on the platform:</source>
        <extracomment>exam/grading/returning/matching.py</extracomment>
        <translation>Nel registro, ma non trovati sulla piattaforma:</translation>
    </message>
    <message>
        <source>On the platform, but not in the mark book:</source>
        <extracomment>exam/grading/returning/matching.py</extracomment>
        <translation>Sulla piattaforma, ma non nel registro:</translation>
    </message>
    <message>
        <source>Their earlier mark or comment on the platform is replaced:</source>
        <extracomment>exam/grading/returning/matching.py</extracomment>
        <translation>Il loro voto o commento precedente sulla piattaforma viene sostituito:</translation>
    </message>
    <message>
        <source>{path} has no grades beside a maximum grade. Let the assignment be graded by points, not by a scale, and download the worksheet again.</source>
        <extracomment>exam/grading/returning/moodle.py</extracomment>
        <translation>{path} non ha valutazioni accanto a una valutazione massima. Fai valutare il compito a punti, non con una scala, e scarica di nuovo il foglio.</translation>
    </message>
    <message>
        <source>{path} is not a grading worksheet from Moodle. On the assignment&apos;s page of submissions, choose Download grading worksheet.</source>
        <extracomment>exam/grading/returning/moodle.py</extracomment>
        <translation>{path} non è un foglio di valutazione di Moodle. Scaricalo dalla pagina delle consegne del compito.</translation>
    </message>
    <message>
        <source>No student of the mark book is in {path}. Is it from another assignment?</source>
        <extracomment>exam/grading/returning/moodle.py</extracomment>
        <translation>Nessuno studente del registro è in {path}. È di un altro compito?</translation>
    </message>
    <message>
        <source>The worksheet has no column for comments. Switch on Feedback comments in Moodle.</source>
        <extracomment>exam/grading/returning/moodle.py</extracomment>
        <translation>Il foglio non ha una colonna per i commenti. Attiva i commenti di feedback in Moodle.</translation>
    </message>
    <message>
        <source>{path} belongs to the mark book. Choose another name.</source>
        <extracomment>exam/grading/returning/saving.py</extracomment>
        <translation>{path} appartiene al registro. Scegli un altro nome.</translation>
    </message>
    <message>
        <source>Write the share of the points that coverage earns, as in: coverage 30%</source>
        <extracomment>exam/kinds/suites/question.py</extracomment>
        <translation>Scrivi la quota dei punti data dalla copertura, ad esempio: coverage 30%</translation>
    </message>
    <message>
        <source>&apos;{name}&apos; has no bug that a test can catch. Put faulty versions in bugs/.</source>
        <extracomment>exam/kinds/suites/question.py</extracomment>
        <translation>&apos;{name}&apos; non ha bug che un test possa scoprire. Metti delle versioni difettose in bugs/.</translation>
    </message>
    <message>
        <source>The set has no module &apos;{name}&apos;. Put it beside test.dsl.</source>
        <extracomment>exam/kinds/suites/subject.py</extracomment>
        <translation>La prova non ha un modulo &apos;{name}&apos;. Mettilo accanto a test.dsl.</translation>
    </message>
    <message>
        <source>With several suites, each needs its own folder of bugs, such as bugs/{name}.</source>
        <extracomment>exam/kinds/suites/subject.py</extracomment>
        <translation>Con più suite, ognuna ha bisogno della propria cartella di bug, come bugs/{name}.</translation>
    </message>
    <message>
        <source>A suite may have up to {limit} faulty versions. Remove some.</source>
        <extracomment>exam/kinds/suites/subject.py</extracomment>
        <translation>Una suite può avere al massimo {limit} versioni difettose. Togline alcune.</translation>
    </message>
    <message>
        <source>{name} does the same as the right module. Put a bug in it.</source>
        <extracomment>exam/kinds/suites/subject.py</extracomment>
        <translation>{name} fa lo stesso del modulo corretto. Mettici un bug.</translation>
    </message>
    <message>
        <source>{name} is not valid Python: {cause}.</source>
        <extracomment>exam/kinds/suites/subject.py</extracomment>
        <translation>{name} non è Python valido: {cause}.</translation>
    </message>
    <message>
        <source>{path} exists already. Edit it here instead.</source>
        <extracomment>exam/new_sets.py</extracomment>
        <translation>{path} esiste già. Modificalo invece qui.</translation>
    </message>
    <message>
        <source>{path} holds no test files. Their names are like test_sums.py or 1.in and 1.out.</source>
        <extracomment>exam/new_sets.py</extracomment>
        <translation>{path} non contiene file di test. Hanno nomi come test_sums.py oppure 1.in e 1.out.</translation>
    </message>
    <message>
        <source>{path} holds more than {count} files or {limit} MB. Choose a folder with only the tests.</source>
        <extracomment>exam/new_sets.py</extracomment>
        <translation>{path} contiene più di {count} file o {limit} MB. Scegli una cartella con i soli test.</translation>
    </message>
    <message>
        <source>{path} is not a notebook that can be read. Save it again from Jupyter.</source>
        <extracomment>exam/notebooks.py</extracomment>
        <translation>{path} non è un notebook leggibile. Salvalo di nuovo da Jupyter.</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; has no meaning under &apos;{kind}&apos;. Remove it.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>&apos;{word}&apos; non ha senso sotto &apos;{kind}&apos;. Toglilo.</translation>
    </message>
    <message>
        <source>&apos;{word}&apos; must be followed by a name and nothing else.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Dopo &apos;{word}&apos; va un nome e nient&apos;altro.</translation>
    </message>
    <message>
        <source>{file} itself fails {case}. Correct the case or the solution.</source>
        <extracomment>exam/set_plan.py</extracomment>
        <translation>{file} stesso fallisce {case}. Correggi il caso o la soluzione.</translation>
    </message>
    <message>
        <source>{file} itself fails &apos;{name}&apos;. {cause}</source>
        <extracomment>exam/set_plan.py</extracomment>
        <translation>{file} stesso fallisce &apos;{name}&apos;. {cause}</translation>
    </message>
    <message>
        <source>{path} is the set itself. Choose the folder of an answer.</source>
        <extracomment>exam/taking.py</extracomment>
        <translation>{path} è la prova stessa. Scegli la cartella di una risposta.</translation>
    </message>
    <message>
        <source>Expected: {value}</source>
        <extracomment>exam/watching.py</extracomment>
        <translation>Atteso: {value}</translation>
    </message>
    <message>
        <source>Your result: {value}</source>
        <extracomment>exam/watching.py</extracomment>
        <translation>Il tuo risultato: {value}</translation>
    </message>
    <message>
        <source>This case is no longer in the set. Run the answer again.</source>
        <extracomment>exam/watching.py</extracomment>
        <translation>Questo caso non è più nella prova. Esegui di nuovo la risposta.</translation>
    </message>
    <message>
        <source>Earn two stars with three tests or fewer.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Ottieni due stelle con al massimo tre test.</translation>
    </message>
    <message>
        <source>Earn two stars with a single GIOCA.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Ottieni due stelle con un solo GIOCA.</translation>
    </message>
    <message>
        <source>Earn three stars against five robots.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Ottieni tre stelle contro cinque robot.</translation>
    </message>
    <message>
        <source>Earn two stars on six different classes.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Ottieni due stelle su sei classi diverse.</translation>
    </message>
    <message>
        <source>Earn two stars against a robot that covers 90% of its class or more.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Ottieni due stelle contro un robot che copre almeno il 90% della sua classe.</translation>
    </message>
    <message>
        <source>Hold two stars against 20 different robots.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Ottieni due stelle contro 20 robot diversi.</translation>
    </message>
    <message>
        <source>Constellation</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Costellazione</translation>
    </message>
    <message>
        <source>Collect 100 stars.</source>
        <extracomment>game/achievements.py</extracomment>
        <translation>Raccogli 100 stelle.</translation>
    </message>
    <message>
        <source>A match is played on one module, and what it imports from {path} comes with it. Choose one of: {names}.</source>
        <extracomment>game/adding.py</extracomment>
        <translation>Una partita si gioca su un solo modulo, che porta con sé ciò che importa da {path}. Scegline uno tra: {names}.</translation>
    </message>
    <message>
        <source>{names} and {count} more</source>
        <extracomment>game/advice.py</extracomment>
        <translation>{names} e altri {count}</translation>
    </message>
    <message>
        <source>Put right what did not pass, since it earned nothing: {names}.</source>
        <extracomment>game/advice.py</extracomment>
        <translation>Correggi ciò che non è passato, perché non ha contato: {names}.</translation>
    </message>
    <message>
        <source>Check a result in {names}: without that, a test catches no bug.</source>
        <extracomment>game/advice.py</extracomment>
        <translation>Controlla un risultato in {names}: altrimenti un test non trova alcun bug.</translation>
    </message>
    <message>
        <source>No passing test called {names}. Begin with one test for each.</source>
        <extracomment>game/advice.py</extracomment>
        <translation>Nessun test superato ha chiamato {names}. Comincia con un test per ogni funzione.</translation>
    </message>
    <message>
        <source>Test on the boundary of line {line}, where `{boundary}`.</source>
        <extracomment>game/advice.py</extracomment>
        <translation>Prova il valore limite della riga {line}, dove `{boundary}`.</translation>
    </message>
    <message>
        <source>Check more of what `{function}` does: your tests run line {line}, and miss a bug there.</source>
        <extracomment>game/advice.py</extracomment>
        <translation>Controlla meglio che cosa fa `{function}`: i tuoi test eseguono la riga {line}, ma lì non vedono un bug.</translation>
    </message>
    <message>
        <source>Your tests still pass with these bugs:</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>I tuoi test passano anche con questi bug:</translation>
    </message>
    <message>
        <source>No test with a check reaches these bugs:</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>Nessun test con un controllo raggiunge questi bug:</translation>
    </message>
    <message>
        <source>Probably equivalent, so leave them be:</source>
        <extracomment>game/coaching.py</extracomment>
        <translation>Probabilmente equivalenti, lasciali stare:</translation>
    </message>
    <message>
        <source>Next robot: {robot}</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Prossimo robot: {robot}</translation>
    </message>
    <message>
        <source>Next class: {title}</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Prossima classe: {title}</translation>
    </message>
    <message>
        <source>Go for the second star</source>
        <extracomment>game/debrief.py</extracomment>
        <translation>Punta alla seconda stella</translation>
    </message>
    <message>
        <source>The colours behind the line numbers show what the robot&apos;s tests reached. Reach its face in the Coverage race to win: make an `office = BoxOffice(2)`, and check what `office.sell(30)` and `office.sign()` return.</source>
        <extracomment>game/guide.py</extracomment>
        <translation>I colori dietro i numeri di riga mostrano dove sono arrivati i test del robot. Per vincere raggiungilo nella corsa della Copertura: crea `office = BoxOffice(2)` e controlla che cosa restituiscono `office.sell(30)` e `office.sign()`.</translation>
    </message>
    <message>
        <source>{path} needs its words, and from 1 to {limit} bugs.</source>
        <extracomment>game/lessons/lesson.py</extracomment>
        <translation>{path} ha bisogno del testo e di un numero di bug da 1 a {limit}.</translation>
    </message>
    <message>
        <source>{path} needs a model.py, to judge the mended module.</source>
        <extracomment>game/lessons/lesson.py</extracomment>
        <translation>{path} ha bisogno di un model.py per giudicare il modulo corretto.</translation>
    </message>
    <message>
        <source>In {path}, give the module a name such as bill.py.</source>
        <extracomment>game/lessons/lesson.py</extracomment>
        <translation>In {path}, dai al modulo un nome come bill.py.</translation>
    </message>
    <message>
        <source>In {path}, a bug must change text that stands just once in the module: {text}</source>
        <extracomment>game/lessons/lesson.py</extracomment>
        <translation>In {path}, un bug deve cambiare un testo che compare una sola volta nel modulo: {text}</translation>
    </message>
    <message>
        <source>Your tests pass on the right code.</source>
        <extracomment>game/lessons/trying.py</extracomment>
        <translation>I tuoi test passano sul codice corretto.</translation>
    </message>
    <message>
        <source>Your `{name}` does all that it should.</source>
        <extracomment>game/lessons/trying.py</extracomment>
        <translation>Il tuo `{name}` fa tutto ciò che deve.</translation>
    </message>
    <message>
        <source>Bug {number} is not caught yet.</source>
        <extracomment>game/lessons/trying.py</extracomment>
        <translation>Il bug {number} non è ancora scoperto.</translation>
    </message>
    <message>
        <source>Your tests use `{name}`.</source>
        <extracomment>game/lessons/trying.py</extracomment>
        <translation>I tuoi test usano `{name}`.</translation>
    </message>
    <message>
        <source>No test checks anything yet. Add an assert.</source>
        <extracomment>game/lessons/trying.py</extracomment>
        <translation>Nessun test controlla ancora qualcosa. Aggiungi un assert.</translation>
    </message>
    <message>
        <source>Bug {number} is caught.</source>
        <extracomment>game/lessons/trying.py</extracomment>
        <translation>Il bug {number} è scoperto.</translation>
    </message>
    <message>
        <source>A test fails on the code as it was given.</source>
        <extracomment>game/lessons/trying.py</extracomment>
        <translation>Un test fallisce sul codice di partenza.</translation>
    </message>
    <message>
        <source>It passes your tests, but it is not right yet. Which test is missing?</source>
        <extracomment>game/lessons/trying.py</extracomment>
        <translation>Passa i tuoi test, ma non è ancora corretto. Quale test manca?</translation>
    </message>
    <message>
        <source>Beat {robot} on {title}</source>
        <extracomment>game/next_goal.py</extracomment>
        <translation>Batti {robot} su {title}</translation>
    </message>
    <message>
        <source>Write your first tests, step by step</source>
        <extracomment>game/next_goal.py</extracomment>
        <translation>Scrivi i tuoi primi test, passo dopo passo</translation>
    </message>
    <message>
        <source>Climb the ladder: two stars against {robot} on {title}</source>
        <extracomment>game/next_goal.py</extracomment>
        <translation>Sali di un gradino: due stelle contro {robot} su {title}</translation>
    </message>
    <message>
        <source>Earn another star against {robot} on {title}</source>
        <extracomment>game/next_goal.py</extracomment>
        <translation>Ottieni un&apos;altra stella contro {robot} su {title}</translation>
    </message>
    <message>
        <source>Cover as much as the robot</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Copri quanto il robot</translation>
    </message>
    <message>
        <source>Catch as many bugs as the robot</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Prendi tanti bug quanti il robot</translation>
    </message>
    <message>
        <source>Catch more, with no call from a hint</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Prendine di più, senza chiamate dagli indizi</translation>
    </message>
    <message>
        <source>Two stars! One more bug earns the third.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Due stelle! Ancora un bug per la terza.</translation>
    </message>
    <message>
        <source>Cover as much as the robot before the time runs out. Catch its bugs too, for more stars.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Copri quanto il robot prima che scada il tempo. Trova anche i bug per avere più stelle.</translation>
    </message>
    <message>
        <source>Two stars against a rung&apos;s robot open the next. No clock runs, and your place is saved.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Due stelle contro il robot di un gradino aprono il successivo. Non c&apos;è timer e la tua posizione resta salvata.</translation>
    </message>
    <message>
        <source>One bug at a time is hidden in a copy of the class. Write a test that passes on the class and fails on the bug. Your tests earn stars too.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Un bug alla volta è nascosto in una copia della classe. Scrivi un test che passa sulla classe e fallisce sul bug. I tuoi test valgono anche stelle.</translation>
    </message>
    <message>
        <source>No timer, no robot and no XP: turn every line green, then go after the bugs.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Niente timer, robot né XP: rendi verde ogni riga, poi vai a caccia di bug.</translation>
    </message>
    <message>
        <source>TERMINA collects your point and your stars.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Con TERMINA ritiri il punto e le stelle.</translation>
    </message>
    <message>
        <source>You have matched the robot!</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Hai eguagliato il robot!</translation>
    </message>
    <message>
        <source>One star! For the second, check exact results: no check of yours has caught a bug yet.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Una stella! Per la seconda controlla i risultati esatti: nessun tuo controllo ha ancora trovato un bug.</translation>
    </message>
    <message>
        <source>One star! Bugs still to catch for the second: {count}.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Una stella! Bug ancora da prendere per la seconda: {count}.</translation>
    </message>
    <message>
        <source>Two stars, which is the most once a hint has shown a call.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Due stelle: è il massimo, dopo che un indizio ha mostrato una chiamata.</translation>
    </message>
    <message>
        <source>Two stars! For the third, replace the call that a hint once showed you with your own.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Due stelle! Per la terza, sostituisci con una tua la chiamata che ti ha mostrato un indizio.</translation>
    </message>
    <message>
        <source>Two stars climb this rung.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Per salire questo gradino servono due stelle.</translation>
    </message>
    <message>
        <source>TERMINA collects your stars.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Con TERMINA ritiri le stelle.</translation>
    </message>
    <message>
        <source>Collaudo made an error of its own on it</source>
        <extracomment>generate/worker.py</extracomment>
        <translation>Collaudo vi ha commesso un proprio errore</translation>
    </message>
    <message>
        <source>Lessons: {names}</source>
        <extracomment>lab/course_file.py</extracomment>
        <translation>Lezioni: {names}</translation>
    </message>
    <message>
        <source>part of the lesson</source>
        <extracomment>lab/file_roles.py</extracomment>
        <translation>parte della lezione</translation>
    </message>
    <message>
        <source>Stars</source>
        <extracomment>lab/leaderboard.py</extracomment>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>its pytest is older than version 8. Upgrade it with: python -m pip install -U pytest</source>
        <extracomment>sandbox/child.py</extracomment>
        <translation>il suo pytest è precedente alla versione 8. Aggiornalo con: python -m pip install -U pytest</translation>
    </message>
    <message>
        <source>{problem} So the packages of {path} are not used.</source>
        <extracomment>sandbox/environments.py</extracomment>
        <translation>{problem} Perciò i pacchetti di {path} non vengono usati.</translation>
    </message>
    <message>
        <source>{problem} It is set in the window, under Settings, Python.</source>
        <extracomment>sandbox/environments.py</extracomment>
        <translation>{problem} È impostato nella finestra, in Impostazioni, Python.</translation>
    </message>
    <message>
        <source>{problem} It is set in collaudo.toml.</source>
        <extracomment>sandbox/environments.py</extracomment>
        <translation>{problem} È impostato in collaudo.toml.</translation>
    </message>
    <message>
        <source>There is no Python at {path}. Name the program, or the folder of its environment.</source>
        <extracomment>sandbox/interpreters.py</extracomment>
        <translation>Non c&apos;è nessun Python in {path}. Indica il programma o la cartella del suo ambiente.</translation>
    </message>
    <message>
        <source>{path} does not run as a Python: {cause}.</source>
        <extracomment>sandbox/interpreters.py</extracomment>
        <translation>{path} non funziona come Python: {cause}.</translation>
    </message>
    <message>
        <source>{path} holds no Python that runs on this computer. Make the environment again, or choose another.</source>
        <extracomment>sandbox/interpreters.py</extracomment>
        <translation>{path} non contiene un Python che funzioni su questo computer. Ricrea l&apos;ambiente o scegline un altro.</translation>
    </message>
    <message>
        <source>{path} is Python {version}, and Collaudo needs {oldest} or later.</source>
        <extracomment>sandbox/interpreters.py</extracomment>
        <translation>{path} è Python {version}, e Collaudo richiede {oldest} o successivo.</translation>
    </message>
    <message>
        <source>it did not answer</source>
        <extracomment>sandbox/interpreters.py</extracomment>
        <translation>non ha risposto</translation>
    </message>
    <message>
        <source>It tried to start a program other than Python, which this system could not keep from your files.</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation>Ha provato ad avviare un programma diverso da Python, che questo sistema non può tenere lontano dai tuoi file.</translation>
    </message>
    <message>
        <source>It tried to reach {target}. Only localhost is open to it.</source>
        <extracomment>sandbox/messages.py</extracomment>
        <translation>Ha provato a raggiungere {target}. Può usare solo localhost.</translation>
    </message>
    <message>
        <source>Collaudo cannot work with {path}: {cause}</source>
        <extracomment>sandbox/pool.py</extracomment>
        <translation>Collaudo non può lavorare con {path}: {cause}</translation>
    </message>
    <message>
        <source>None of your code ran, so there are no steps to show.</source>
        <extracomment>exam/watching.py</extracomment>
        <translation>Non è stato eseguito codice tuo, quindi non ci sono passi da mostrare.</translation>
    </message>
    <message>
        <source>Line {line} is about to run.</source>
        <extracomment>stepping/timeline.py</extracomment>
        <translation>La riga {line} sta per essere eseguita.</translation>
    </message>
    <message>
        <source>It printed too much, and was stopped here.</source>
        <extracomment>stepping/timeline.py</extracomment>
        <translation>Ha stampato troppo ed è stato fermato qui.</translation>
    </message>
    <message>
        <source>{function} is called.</source>
        <extracomment>stepping/timeline.py</extracomment>
        <translation>Viene chiamata {function}.</translation>
    </message>
    <message>
        <source>{function} returns {value}</source>
        <extracomment>stepping/timeline.py</extracomment>
        <translation>{function} restituisce {value}</translation>
    </message>
    <message>
        <source>{function} yields {value}</source>
        <extracomment>stepping/timeline.py</extracomment>
        <translation>{function} produce {value}</translation>
    </message>
    <message>
        <source>Line {line} raises {error}</source>
        <extracomment>stepping/timeline.py</extracomment>
        <translation>La riga {line} solleva {error}</translation>
    </message>
    <message>
        <source>The end of {file} is reached.</source>
        <extracomment>stepping/timeline.py</extracomment>
        <translation>È stata raggiunta la fine di {file}.</translation>
    </message>
    <message>
        <source>It was still running here, and was stopped.</source>
        <extracomment>stepping/timeline.py</extracomment>
        <translation>Qui era ancora in esecuzione ed è stato fermato.</translation>
    </message>
    <message>
        <source>That test is no longer there. Run the tests again.</source>
        <extracomment>stepping/worker.py</extracomment>
        <translation>Quel test non c&apos;è più. Esegui di nuovo i test.</translation>
    </message>
    <message>
        <source>Time is up, so the answer cannot be changed.</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Il tempo è scaduto, quindi la risposta non si può cambiare.</translation>
    </message>
    <message>
        <source>Locked: time is up</source>
        <extracomment>ui/exams/answer.py</extracomment>
        <translation>Bloccata: tempo scaduto</translation>
    </message>
    <message>
        <source>These are the same but for names, comments and layout. That proves nothing: short code is often alike by chance.</source>
        <extracomment>ui/exams/book/alike.py</extracomment>
        <translation>Sono uguali salvo nomi, commenti e impaginazione. Non prova nulla: il codice breve è spesso simile per caso.</translation>
    </message>
    <message>
        <source>Alike</source>
        <extracomment>ui/exams/book/alike.py</extracomment>
        <translation>Simili</translation>
    </message>
    <message>
        <source>The stub, and what most of the class wrote, are left out.</source>
        <extracomment>ui/exams/book/alike.py</extracomment>
        <translation>Sono esclusi lo scheletro e ciò che ha scritto la maggior parte della classe.</translation>
    </message>
    <message>
        <source>Names</source>
        <extracomment>ui/exams/book/alike.py</extracomment>
        <translation>Nomi</translation>
    </message>
    <message>
        <source>Comparing the answers…</source>
        <extracomment>ui/exams/book/alike.py</extracomment>
        <translation>Confronto le risposte…</translation>
    </message>
    <message>
        <source>No two answers are alike.</source>
        <extracomment>ui/exams/book/alike.py</extracomment>
        <translation>Non ci sono risposte simili.</translation>
    </message>
    <message>
        <source>One answer</source>
        <extracomment>ui/exams/book/alike.py</extracomment>
        <translation>Una risposta</translation>
    </message>
    <message>
        <source>Another answer</source>
        <extracomment>ui/exams/book/alike.py</extracomment>
        <translation>Un&apos;altra risposta</translation>
    </message>
    <message>
        <source>The student&apos;s files</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>I file dello studente</translation>
    </message>
    <message>
        <source>Failing cases</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>Casi falliti</translation>
    </message>
    <message>
        <source>No case fails.</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>Nessun caso fallisce.</translation>
    </message>
    <message>
        <source>Not run</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>Non eseguita</translation>
    </message>
    <message>
        <source>{path} cannot be shown here. Open it from the download.</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>{path} non può essere mostrato qui. Aprilo dalle consegne scaricate.</translation>
    </message>
    <message>
        <source>The mark book has no files of this student.</source>
        <extracomment>ui/exams/book/answer_view.py</extracomment>
        <translation>Il registro non ha file di questo studente.</translation>
    </message>
    <message>
        <source>Case {line}</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Caso {line}</translation>
    </message>
    <message>
        <source>Choose a mistake to see who made it.</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Scegli un errore per vedere chi l&apos;ha fatto.</translation>
    </message>
    <message>
        <source>Most otherwise perfect answers fail this case. Is it wrong, or outside the task?</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>La maggior parte delle risposte altrimenti perfette fallisce questo caso. È sbagliato, o fuori traccia?</translation>
    </message>
    <message>
        <source>The same mistake</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Lo stesso errore</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Errori</translation>
    </message>
    <message>
        <source>Answers that fail the same cases in the same way.</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Le risposte che falliscono gli stessi casi nello stesso modo.</translation>
    </message>
    <message>
        <source>Comment to all of them</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Commento per tutti</translation>
    </message>
    <message>
        <source>Give to all</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Dai a tutti</translation>
    </message>
    <message>
        <source>Points here are for {name}, out of {most}.</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Qui i punti sono per {name}, su {most}.</translation>
    </message>
    <message>
        <source>Students here who have another mark or comment by hand: {count}.</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Studenti qui che hanno un altro voto o commento a mano: {count}.</translation>
    </message>
    <message>
        <source>Students who were given this: {count}.</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Studenti che l&apos;hanno ricevuto: {count}.</translation>
    </message>
    <message>
        <source>Drop this case</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Escludi questo caso</translation>
    </message>
    <message>
        <source>Choose a case to see who failed it.</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Scegli un caso per vedere chi l&apos;ha fallito.</translation>
    </message>
    <message>
        <source>Suspect</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Sospetto</translation>
    </message>
    <message>
        <source>Type points, a comment or both.</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Scrivi i punti, un commento o entrambi.</translation>
    </message>
    <message>
        <source>Let it count for nobody</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Non farlo contare per nessuno</translation>
    </message>
    <message>
        <source>Let it count again</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Fallo contare di nuovo</translation>
    </message>
    <message>
        <source>Dropped</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Escluso</translation>
    </message>
    <message>
        <source>Keep theirs</source>
        <extracomment>ui/exams/book/groups.py</extracomment>
        <translation>Mantieni i loro</translation>
    </message>
    <message>
        <source>Changed</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Cambiati</translation>
    </message>
    <message>
        <source>The marks that grading again has changed.</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>I voti cambiati da una nuova correzione.</translation>
    </message>
    <message>
        <source>Changed or left over</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Cambiati o avanzati</translation>
    </message>
    <message>
        <source>A new answer</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Una nuova risposta</translation>
    </message>
    <message>
        <source>Before</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Prima</translation>
    </message>
    <message>
        <source>Now</source>
        <extracomment>ui/exams/book/overview.py</extracomment>
        <translation>Ora</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Totale</translation>
    </message>
    <message>
        <source>Answer or report</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Risposta o resoconto</translation>
    </message>
    <message>
        <source>What to mark by hand</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Che cosa valutare a mano</translation>
    </message>
    <message>
        <source>Comment to the student</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Commento per lo studente</translation>
    </message>
    <message>
        <source>Enter saves, and goes on to the next student</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Invio salva e passa allo studente successivo</translation>
    </message>
    <message>
        <source>Looks right</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Va bene</translation>
    </message>
    <message>
        <source>Answer</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Risposta</translation>
    </message>
    <message>
        <source>Let the mark stand, and go on</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Conferma il voto e prosegui</translation>
    </message>
    <message>
        <source>This row is no student&apos;s</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Questa riga non è di uno studente</translation>
    </message>
    <message>
        <source>The mark by hand for {name} counts in place of this one.</source>
        <extracomment>ui/exams/book/student.py</extracomment>
        <translation>Il voto a mano per {name} conta al posto di questo.</translation>
    </message>
    <message>
        <source>Removed</source>
        <extracomment>ui/exams/book/students.py</extracomment>
        <translation>Rimosso</translation>
    </message>
    <message>
        <source>Upload {name} as it is. Reports in it: {count}.</source>
        <extracomment>ui/exams/book/uploading.py</extracomment>
        <translation>Carica {name} così com&apos;è. Resoconti contenuti: {count}.</translation>
    </message>
    <message>
        <source>Upload {name} as it is. Marks filled in: {count}, out of {most}.</source>
        <extracomment>ui/exams/book/uploading.py</extracomment>
        <translation>Carica {name} così com&apos;è. Voti inseriti: {count}, in scala su {most}.</translation>
    </message>
    <message>
        <source>Which assignment are these marks for?</source>
        <extracomment>ui/exams/book/uploading.py</extracomment>
        <translation>Per quale compito sono questi voti?</translation>
    </message>
    <message>
        <source>The grading worksheet from Moodle</source>
        <extracomment>ui/exams/book/uploading.py</extracomment>
        <translation>Il foglio di valutazione di Moodle</translation>
    </message>
    <message>
        <source>The gradebook from Canvas</source>
        <extracomment>ui/exams/book/uploading.py</extracomment>
        <translation>Il registro di Canvas</translation>
    </message>
    <message>
        <source>Save the file to upload</source>
        <extracomment>ui/exams/book/uploading.py</extracomment>
        <translation>Salva il file da caricare</translation>
    </message>
    <message>
        <source>Cases</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Casi</translation>
    </message>
    <message>
        <source>Ways to see the class</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Modi di vedere la classe</translation>
    </message>
    <message>
        <source>Overview</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Panoramica</translation>
    </message>
    <message>
        <source>Suspect cases: {count}.</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Casi sospetti: {count}.</translation>
    </message>
    <message>
        <source>Marks or answers that have changed: {count}.</source>
        <extracomment>ui/exams/book/view.py</extracomment>
        <translation>Voti o risposte cambiati: {count}.</translation>
    </message>
    <message>
        <source>It printed</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>Ha stampato</translation>
    </message>
    <message>
        <source>Step through</source>
        <extracomment>ui/exams/details.py</extracomment>
        <translation>Passo passo</translation>
    </message>
    <message>
        <source>Press New set… to start from a model solution, from test files or from an example. The sets that come with Collaudo, a course or the lab cannot be edited.</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Premi Nuovo set… per partire da una soluzione modello, da file di test o da un esempio. I set di Collaudo, di un corso o del laboratorio non si possono modificare.</translation>
    </message>
    <message>
        <source>Edit a set…</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Modifica un set…</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Controlla</translation>
    </message>
    <message>
        <source>Draw again</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Estrai di nuovo</translation>
    </message>
    <message>
        <source>From test files…</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Da file di test…</translation>
    </message>
    <message>
        <source>New set…</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Nuovo set…</translation>
    </message>
    <message>
        <source>From an example</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Da un esempio</translation>
    </message>
    <message>
        <source>The model solution</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>La soluzione modello</translation>
    </message>
    <message>
        <source>A name for the new set&apos;s folder</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Un nome per la cartella del nuovo set</translation>
    </message>
    <message>
        <source>Write a set of your own</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Scrivi un tuo set</translation>
    </message>
    <message>
        <source>Also one that cannot be read yet</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Anche uno che non si può ancora leggere</translation>
    </message>
    <message>
        <source>Draw a draft&apos;s cases again, from the conditions at its top</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Estrai di nuovo i casi di una bozza, dalle condizioni in cima</translation>
    </message>
    <message>
        <source>From a model solution…</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Da una soluzione modello…</translation>
    </message>
    <message>
        <source>The folder with the test files</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>La cartella con i file di test</translation>
    </message>
    <message>
        <source>Checking the set…</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Controllo il set…</translation>
    </message>
    <message>
        <source>Making the set…</source>
        <extracomment>ui/exams/editing.py</extracomment>
        <translation>Creo il set…</translation>
    </message>
    <message>
        <source>Options</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Opzioni</translation>
    </message>
    <message>
        <source>Return the marks</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Restituisci i voti</translation>
    </message>
    <message>
        <source>Fill in Moodle&apos;s worksheet…</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Compila il foglio di Moodle…</translation>
    </message>
    <message>
        <source>Fill in Canvas&apos;s gradebook…</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Compila il registro di Canvas…</translation>
    </message>
    <message>
        <source>Make the feedback zip…</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Crea lo zip dei feedback…</translation>
    </message>
    <message>
        <source>Wait until the grading is finished, or stop it.</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Aspetta che la correzione finisca, o fermala.</translation>
    </message>
    <message>
        <source>Mark book</source>
        <extracomment>ui/exams/grading.py</extracomment>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Your full name, as your teacher knows it:</source>
        <extracomment>ui/exams/handing_in.py</extracomment>
        <translation>Nome e cognome, come li conosce il docente:</translation>
    </message>
    <message>
        <source>Save for handing in</source>
        <extracomment>ui/exams/handing_in.py</extracomment>
        <translation>Salva per la consegna</translation>
    </message>
    <message>
        <source>Hand in {name}. It holds: {files}.</source>
        <extracomment>ui/exams/handing_in.py</extracomment>
        <translation>Consegna {name}. Contiene: {files}.</translation>
    </message>
    <message>
        <source>The tasks</source>
        <extracomment>ui/exams/paper.py</extracomment>
        <translation>Gli esercizi</translation>
    </message>
    <message>
        <source>Also in the stub</source>
        <extracomment>ui/exams/paper.py</extracomment>
        <translation>Anche nello scheletro</translation>
    </message>
    <message>
        <source>Run in the console</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Esegui in console</translation>
    </message>
    <message>
        <source>Write your answer, and press F5 to try it.</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Scrivi la tua risposta e premi F5 per provarla.</translation>
    </message>
    <message>
        <source>Run the file as a program of its own</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Esegui il file come programma a sé</translation>
    </message>
    <message>
        <source>Console</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Console</translation>
    </message>
    <message>
        <source>Go on with a task that has no answer yet.</source>
        <extracomment>ui/exams/practice.py</extracomment>
        <translation>Continua con un esercizio ancora senza risposta.</translation>
    </message>
    <message>
        <source>The set&apos;s files</source>
        <extracomment>ui/exams/set_editor/files.py</extracomment>
        <translation>I file del set</translation>
    </message>
    <message>
        <source>The set&apos;s file</source>
        <extracomment>ui/exams/set_editor/files.py</extracomment>
        <translation>Il file del set</translation>
    </message>
    <message>
        <source>Cases: {count}.</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Casi: {count}.</translation>
    </message>
    <message>
        <source>Problems: {count}.</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Problemi: {count}.</translation>
    </message>
    <message>
        <source>Findings</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Esiti</translation>
    </message>
    <message>
        <source>Nothing to mend.</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Niente da sistemare.</translation>
    </message>
    <message>
        <source>The reference solution</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>La soluzione di riferimento</translation>
    </message>
    <message>
        <source>Add a solution…</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Aggiungi una soluzione…</translation>
    </message>
    <message>
        <source>Would still pass</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Passerebbe ancora</translation>
    </message>
    <message>
        <source>Problem</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Add a solution to the set, to see what its cases miss.</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Aggiungi una soluzione al set, per vedere che cosa sfugge ai casi.</translation>
    </message>
    <message>
        <source>Where</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Dove</translation>
    </message>
    <message>
        <source>Finding</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Rilievo</translation>
    </message>
    <message>
        <source>Never run</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Mai eseguita</translation>
    </message>
    <message>
        <source>Partly run</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Eseguita in parte</translation>
    </message>
    <message>
        <source>Small changes to the solution that would still pass: {count} of {total}.</source>
        <extracomment>ui/exams/set_editor/findings.py</extracomment>
        <translation>Piccole modifiche alla soluzione che passerebbero ancora: {count} su {total}.</translation>
    </message>
    <message>
        <source>Write a set</source>
        <extracomment>ui/exams/tab.py</extracomment>
        <translation>Scrivi un set</translation>
    </message>
    <message>
        <source>Stop the timer? The time that is left is lost.</source>
        <extracomment>ui/exams/timer.py</extracomment>
        <translation>Fermare il timer? Il tempo rimasto va perso.</translation>
    </message>
    <message>
        <source>Stop the timer</source>
        <extracomment>ui/exams/timer.py</extracomment>
        <translation>Ferma il timer</translation>
    </message>
    <message>
        <source>Question</source>
        <extracomment>ui/exams/tree.py</extracomment>
        <translation>Domanda</translation>
    </message>
    <message>
        <source>The folder of an exam set or a lesson</source>
        <extracomment>ui/lab/course_dialog.py</extracomment>
        <translation>La cartella di una prova o di una lezione</translation>
    </message>
    <message>
        <source>The best stars against each robot count. The tests of every win are run again on this PC.</source>
        <extracomment>ui/lab/leaderboard_dialog.py</extracomment>
        <translation>Conta il massimo di stelle contro ogni robot. I test di ogni vittoria vengono rieseguiti su questo PC.</translation>
    </message>
    <message>
        <source>{name}, which you can edit</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>{name}, che puoi modificare</translation>
    </message>
    <message>
        <source>Put back the lesson&apos;s own code? Ctrl+Z undoes that.</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Rimettere il codice della lezione? Ctrl+Z lo annulla.</translation>
    </message>
    <message>
        <source>Goals: {met} of {total}</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Obiettivi: {met} su {total}</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Lessons</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Lezioni</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Lezione successiva</translation>
    </message>
    <message>
        <source>Goals</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Obiettivi</translation>
    </message>
    <message>
        <source>Start again…</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Ricomincia…</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Lesson done!</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Lezione completata!</translation>
    </message>
    <message>
        <source>Press Check to see the goals.</source>
        <extracomment>ui/lessons/page.py</extracomment>
        <translation>Premi Controlla per vedere gli obiettivi.</translation>
    </message>
    <message>
        <source>Bugs to catch</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Bug da prendere</translation>
    </message>
    <message>
        <source>After GIOCA, the lines with bugs that your tests let through are listed here.</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Dopo GIOCA, qui trovi le righe con i bug che i tuoi test lasciano passare.</translation>
    </message>
    <message>
        <source>A bug, or mutant, is one small change to the code. A test catches it by failing on it.</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Un bug, o mutante, è una piccola modifica al codice. Un test lo trova se con quella modifica fallisce.</translation>
    </message>
    <message>
        <source>Bugs to catch: {count}</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Bug da prendere: {count}</translation>
    </message>
    <message>
        <source>Bugs</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Bug</translation>
    </message>
    <message>
        <source>Catch these now</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Prendili adesso</translation>
    </message>
    <message>
        <source>Debrief</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Resoconto</translation>
    </message>
    <message>
        <source>Bugs that your tests missed</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Bug sfuggiti ai tuoi test</translation>
    </message>
    <message>
        <source>Stars on this class</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Stelle su questa classe</translation>
    </message>
    <message>
        <source>In `{function}`, line {line}</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>In `{function}`, riga {line}</translation>
    </message>
    <message>
        <source>None: your tests catch every bug that any robot of this class catches.</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Nessuno: i tuoi test trovano tutti i bug che trovano i robot di questa classe.</translation>
    </message>
    <message>
        <source>This file has no robots, so its bugs are listed only while you train.</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Questo file non ha robot, quindi i suoi bug sono elencati solo mentre ti alleni.</translation>
    </message>
    <message>
        <source>New badge</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Nuovo badge</translation>
    </message>
    <message>
        <source>Summary</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Riepilogo</translation>
    </message>
    <message>
        <source>Stars and progress</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Stelle e progressi</translation>
    </message>
    <message>
        <source>Nothing to put right. Take on a harder class!</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Niente da correggere. Prova una classe più difficile!</translation>
    </message>
    <message>
        <source>Your tests cover as much as the robot&apos;s, which earns a star. More stars come from catching bugs: see Bugs to catch. Press TERMINA when you want to finish.</source>
        <extracomment>ui/play/guide.py</extracomment>
        <translation>I tuoi test coprono quanto quelli del robot, e questo vale una stella. Le altre si ottengono trovando bug: guarda Bug da prendere. Premi TERMINA quando vuoi finire.</translation>
    </message>
    <message>
        <source>Hint 3: a call (no third star)</source>
        <extracomment>ui/play/hint_ladder.py</extracomment>
        <translation>Indizio 3 (niente 3ª stella)</translation>
    </message>
    <message>
        <source>code</source>
        <extracomment>ui/play/prose.py</extracomment>
        <translation>codice</translation>
    </message>
    <message>
        <source>bug</source>
        <extracomment>ui/play/prose.py</extracomment>
        <translation>bug</translation>
    </message>
    <message>
        <source>It decides the second and the third star.</source>
        <extracomment>ui/play/race.py</extracomment>
        <translation>Decide la seconda e la terza stella.</translation>
    </message>
    <message>
        <source>All metrics</source>
        <extracomment>ui/play/race.py</extracomment>
        <translation>Tutte le metriche</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>ui/play/race.py</extracomment>
        <translation>Altro</translation>
    </message>
    <message>
        <source>vs</source>
        <extracomment>ui/play/race.py</extracomment>
        <translation>a</translation>
    </message>
    <message>
        <source>The next hint shows a ready-made call. After that, this game gives two stars at most.</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Il prossimo indizio mostra una chiamata già pronta. Dopo, questa partita darà al massimo due stelle.</translation>
    </message>
    <message>
        <source>Show the call</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Mostra la chiamata</translation>
    </message>
    <message>
        <source>Keep thinking</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Ci penso ancora</translation>
    </message>
    <message>
        <source>Counting the bugs that your tests catch…</source>
        <extracomment>ui/play/referee.py</extracomment>
        <translation>Conto i bug trovati dai tuoi test…</translation>
    </message>
    <message>
        <source>Passed: {passed} of {all}</source>
        <extracomment>ui/play/screen.py</extracomment>
        <translation>Superati: {passed} su {all}</translation>
    </message>
    <message>
        <source>Short lessons on how to find bugs</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Brevi lezioni su come trovare i bug</translation>
    </message>
    <message>
        <source>Every star is yours. Add a class of your own!</source>
        <extracomment>ui/profile/goal_banner.py</extracomment>
        <translation>Tutte le stelle sono tue. Aggiungi una tua classe!</translation>
    </message>
    <message>
        <source>Next goal</source>
        <extracomment>ui/profile/goal_banner.py</extracomment>
        <translation>Prossimo obiettivo</translation>
    </message>
    <message>
        <source>Play my first match</source>
        <extracomment>ui/profile/player.py</extracomment>
        <translation>Gioca la prima partita</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>ui/profile/player.py</extracomment>
        <translation>Il tuo nome</translation>
    </message>
    <message>
        <source>Welcome to Collaudo</source>
        <extracomment>ui/profile/player.py</extracomment>
        <translation>Ti diamo il benvenuto in Collaudo</translation>
    </message>
    <message>
        <source>Write tests, catch bugs and beat the robots.</source>
        <extracomment>ui/profile/player.py</extracomment>
        <translation>Scrivi test, trova i bug e batti i robot.</translation>
    </message>
    <message>
        <source>Stars: {count} of {all}</source>
        <extracomment>ui/profile/star_row.py</extracomment>
        <translation>Stelle: {count} su {all}</translation>
    </message>
    <message>
        <source>Charts</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation>Grafici</translation>
    </message>
    <message>
        <source>Badges</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation>Badge</translation>
    </message>
    <message>
        <source>Lessons done</source>
        <extracomment>ui/profile/tab.py</extracomment>
        <translation>Lezioni svolte</translation>
    </message>
    <message>
        <source>Choose a Python program…</source>
        <extracomment>ui/python_menu.py</extracomment>
        <translation>Scegli un programma Python…</translation>
    </message>
    <message>
        <source>Collaudo&apos;s own</source>
        <extracomment>ui/python_menu.py</extracomment>
        <translation>Quello di Collaudo</translation>
    </message>
    <message>
        <source>Choose the folder of an environment…</source>
        <extracomment>ui/python_menu.py</extracomment>
        <translation>Scegli la cartella di un ambiente…</translation>
    </message>
    <message>
        <source>Your code now runs on {python}.</source>
        <extracomment>ui/python_menu.py</extracomment>
        <translation>Ora il tuo codice gira su {python}.</translation>
    </message>
    <message>
        <source>Watch it run, line by line</source>
        <extracomment>ui/stepper/button.py</extracomment>
        <translation>Guarda l&apos;esecuzione, riga per riga</translation>
    </message>
    <message>
        <source>Run the file to see what it prints, and then try its functions here.</source>
        <extracomment>ui/stepper/console.py</extracomment>
        <translation>Esegui il file per vedere che cosa stampa, poi prova qui le sue funzioni.</translation>
    </message>
    <message>
        <source>Line to send to the program</source>
        <extracomment>ui/stepper/console.py</extracomment>
        <translation>Riga da inviare al programma</translation>
    </message>
    <message>
        <source>Type your answer, then Enter</source>
        <extracomment>ui/stepper/console.py</extracomment>
        <translation>Scrivi la risposta, poi Invio</translation>
    </message>
    <message>
        <source>Type Python, then Enter</source>
        <extracomment>ui/stepper/console.py</extracomment>
        <translation>Scrivi in Python, poi Invio</translation>
    </message>
    <message>
        <source>An empty line ends it</source>
        <extracomment>ui/stepper/console.py</extracomment>
        <translation>Una riga vuota lo conclude</translation>
    </message>
    <message>
        <source>It runs in a copy of its folder, so your files are not changed.</source>
        <extracomment>ui/stepper/console_window.py</extracomment>
        <translation>Gira in una copia della sua cartella, quindi i tuoi file non cambiano.</translation>
    </message>
    <message>
        <source>Run a Python file</source>
        <extracomment>ui/stepper/console_window.py</extracomment>
        <translation>Esegui un file Python</translation>
    </message>
    <message>
        <source>Run again</source>
        <extracomment>ui/stepper/console_window.py</extracomment>
        <translation>Esegui di nuovo</translation>
    </message>
    <message>
        <source>Double-click to go back to the line that changed it.</source>
        <extracomment>ui/stepper/variables.py</extracomment>
        <translation>Doppio clic per tornare alla riga che l&apos;ha cambiata.</translation>
    </message>
    <message>
        <source>Variables</source>
        <extracomment>ui/stepper/variables.py</extracomment>
        <translation>Variabili</translation>
    </message>
    <message>
        <source>the same object as {name}: {value}</source>
        <extracomment>ui/stepper/variables.py</extracomment>
        <translation>lo stesso oggetto di {name}: {value}</translation>
    </message>
    <message>
        <source>Variable</source>
        <extracomment>ui/stepper/variables.py</extracomment>
        <translation>Variabile</translation>
    </message>
    <message>
        <source>Value</source>
        <extracomment>ui/stepper/variables.py</extracomment>
        <translation>Valore</translation>
    </message>
    <message>
        <source>Global variables</source>
        <extracomment>ui/stepper/variables.py</extracomment>
        <translation>Variabili globali</translation>
    </message>
    <message>
        <source>The code that runs</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Il codice in esecuzione</translation>
    </message>
    <message>
        <source>Call stack</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Pila delle chiamate</translation>
    </message>
    <message>
        <source>Output so far</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Output finora</translation>
    </message>
    <message>
        <source>Nothing is printed yet.</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Ancora nessuna stampa.</translation>
    </message>
    <message>
        <source>The first step</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Il primo passo</translation>
    </message>
    <message>
        <source>One step back</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Un passo indietro</translation>
    </message>
    <message>
        <source>One step on</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Un passo avanti</translation>
    </message>
    <message>
        <source>The last step</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>L&apos;ultimo passo</translation>
    </message>
    <message>
        <source>Back over</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Salta indietro</translation>
    </message>
    <message>
        <source>Back, without going into calls</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Indietro, senza entrare nelle chiamate</translation>
    </message>
    <message>
        <source>Step over</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Salta</translation>
    </message>
    <message>
        <source>On, without going into calls</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Avanti, senza entrare nelle chiamate</translation>
    </message>
    <message>
        <source>Step out</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Esci</translation>
    </message>
    <message>
        <source>On, to the caller</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Avanti, fino al chiamante</translation>
    </message>
    <message>
        <source>Failure</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Errore</translation>
    </message>
    <message>
        <source>The step at which it went wrong</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Il passo in cui è andata male</translation>
    </message>
    <message>
        <source>The next breakpoint</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Il prossimo breakpoint</translation>
    </message>
    <message>
        <source>Double-click a line to go to it</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Doppio clic su una riga per andarci</translation>
    </message>
    <message>
        <source>Step {number} of {total}</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Passo {number} di {total}</translation>
    </message>
    <message>
        <source>The steps before this one were not kept.</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>I passi prima di questo non sono stati conservati.</translation>
    </message>
    <message>
        <source>{count} steps before this one were not kept.</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>{count} passi prima di questo non sono stati conservati.</translation>
    </message>
    <message>
        <source>The steps after this one were not kept.</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>I passi dopo questo non sono stati conservati.</translation>
    </message>
    <message>
        <source>Forward</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>No recorded step is at line {line}.</source>
        <extracomment>ui/stepper/view.py</extracomment>
        <translation>Nessun passo registrato è alla riga {line}.</translation>
    </message>
    <message>
        <source>Recording the run…</source>
        <extracomment>ui/stepper/window.py</extracomment>
        <translation>Registro l&apos;esecuzione…</translation>
    </message>
    <message>
        <source>Step through {name}</source>
        <extracomment>ui/stepper/window.py</extracomment>
        <translation>{name} passo passo</translation>
    </message>
    <message>
        <source>This run cannot be stepped through</source>
        <extracomment>ui/stepper/window.py</extracomment>
        <translation>Questa esecuzione non si può seguire passo passo</translation>
    </message>
    <message>
        <source>The coverage settings in {path} cannot be read: {cause}</source>
        <extracomment>adapters/coverage_internals.py</extracomment>
        <translation>Non è possibile leggere le impostazioni di copertura in {path}: {cause}</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; must list one or more of play, exams, generator, properties, project and profile.</source>
        <extracomment>base/lab_file.py</extracomment>
        <translation>&apos;{key}&apos; deve elencare uno o più tra play, exams, generator, properties, project e profile.</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is no construct. List some with commas, as in: sorted, .sort, import math, loop.</source>
        <extracomment>exam/constructs.py</extracomment>
        <translation>&apos;{text}&apos; non è un costrutto. Elencali con virgole, ad esempio: sorted, .sort, import math, loop.</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is no way to compare. Write exact, or any of loose, contains and numbers 0.001.</source>
        <extracomment>exam/dialogue.py</extracomment>
        <translation>&apos;{text}&apos; non è un modo di confrontare. Scrivi exact, oppure uno o più tra loose, contains e numbers 0.001.</translation>
    </message>
    <message>
        <source>no input was found on which it ends, and prints or returns the same each time</source>
        <extracomment>exam/drafting/dialogues.py</extracomment>
        <translation>non si è trovato un input con cui termini e stampi o restituisca sempre lo stesso</translation>
    </message>
    <message>
        <source>The automatic score has changed since a mark or a comment was given by hand.</source>
        <extracomment>exam/grading/book/contents.py</extracomment>
        <translation>Il punteggio automatico è cambiato dopo il voto o il commento dato a mano.</translation>
    </message>
    <message>
        <source>The score of {name} could not be corrected for the dropped case.</source>
        <extracomment>exam/grading/book/contents.py</extracomment>
        <translation>Non è stato possibile ricalcolare il punteggio di {name} senza il caso escluso.</translation>
    </message>
    <message>
        <source>solution.sql needs one query under a line `-- {name}`.</source>
        <extracomment>exam/kinds/queries/plan.py</extracomment>
        <translation>solution.sql deve avere una query sotto una riga `-- {name}`.</translation>
    </message>
    <message>
        <source>No tables were found on which &apos;{name}&apos; gives a row, so wrong answers may pass.</source>
        <extracomment>exam/kinds/queries/plan.py</extracomment>
        <translation>Non sono state trovate tabelle su cui &apos;{name}&apos; dia una riga, quindi risposte sbagliate potrebbero passare.</translation>
    </message>
    <message>
        <source>The set has no file &apos;{name}&apos;. Add it, or correct its name.</source>
        <extracomment>exam/kinds/test_files/plan.py</extracomment>
        <translation>La prova non ha il file &apos;{name}&apos;. Aggiungilo o correggi il nome.</translation>
    </message>
    <message>
        <source>{file} cannot be imported, so it is left out: {cause}</source>
        <extracomment>exam/kinds/test_files/plan.py</extracomment>
        <translation>{file} non si può importare, quindi è escluso: {cause}</translation>
    </message>
    <message>
        <source>Which file do students write? Name it in config.toml, as in: answer = &quot;{file}&quot;</source>
        <extracomment>exam/kinds/test_files/plan.py</extracomment>
        <translation>Quale file scrivono gli studenti? Indicalo in config.toml, ad esempio: answer = &quot;{file}&quot;</translation>
    </message>
    <message>
        <source>An empty {file} passes every test, so they are left out.</source>
        <extracomment>exam/kinds/test_files/plan.py</extracomment>
        <translation>Un {file} vuoto supera tutti i test, quindi sono esclusi.</translation>
    </message>
    <message>
        <source>{folder} is not an exam set. Choose a folder that holds test.dsl, test.sml, test files, or .in and .out files.</source>
        <extracomment>exam/reading/folder.py</extracomment>
        <translation>{folder} non è una prova d&apos;esame. Scegli una cartella con test.dsl, test.sml, file di test oppure file .in e .out.</translation>
    </message>
    <message>
        <source>Only a function can have generated cases. Draft these with exam-new.</source>
        <extracomment>exam/reading/structure.py</extracomment>
        <translation>Solo una funzione può avere casi generati. Abbozzali con exam-new.</translation>
    </message>
    <message>
        <source>A case needs both an .in and an .out file. Add the missing one.</source>
        <extracomment>exam/reading/unwritten.py</extracomment>
        <translation>Un caso richiede sia un file .in sia un file .out. Aggiungi quello che manca.</translation>
    </message>
    <message>
        <source>What is typed is a text in quotes, or a list of lines.</source>
        <extracomment>exam/teacher/cases.py</extracomment>
        <translation>Ciò che si digita è un testo tra virgolette o una lista di righe.</translation>
    </message>
    <message>
        <source>None of the project&apos;s own tests passes, so what they miss is not known. {name}: {cause}</source>
        <extracomment>generate/gap_filling.py</extracomment>
        <translation>Nessuno dei test del progetto passa, quindi non si sa che cosa tralascino. {name}: {cause}</translation>
    </message>
    <message>
        <source>git cannot compare with {name}: {cause}</source>
        <extracomment>measure/project/changed_lines.py</extracomment>
        <translation>git non riesce a confrontare con {name}: {cause}</translation>
    </message>
    <message>
        <source>{path} holds no Python file to measure, apart from tests.</source>
        <extracomment>measure/project/layout.py</extracomment>
        <translation>{path} non contiene file Python da misurare, a parte i test.</translation>
    </message>
    <message>
        <source>{path} is larger than the limit of {files} Python files and {folders} folders. Choose a folder inside it.</source>
        <extracomment>measure/project/layout.py</extracomment>
        <translation>{path} supera il limite di {files} file Python e {folders} cartelle. Scegli una cartella al suo interno.</translation>
    </message>
    <message>
        <source>pytest finds other tests each time that it starts, so this one could not be run.</source>
        <extracomment>measure/project/suite_process.py</extracomment>
        <translation>pytest trova test diversi a ogni avvio, quindi questo non è stato eseguito.</translation>
    </message>
    <message>
        <source>pytest has no plugin for `{option}`, so that was left out.</source>
        <extracomment>measure/project/tally.py</extracomment>
        <translation>pytest non ha un plugin per `{option}`, che quindi è stato ignorato.</translation>
    </message>
    <message>
        <source>`{code}` ran only while the module was imported</source>
        <extracomment>measure/results.py</extracomment>
        <translation>`{code}` è stato eseguito solo durante l&apos;importazione del modulo</translation>
    </message>
    <message>
        <source>{gap}, except while the module was imported</source>
        <extracomment>measure/results.py</extracomment>
        <translation>{gap}, tranne durante l&apos;importazione del modulo</translation>
    </message>
    <message>
        <source>The answers in {path} cannot be read. Delete that file to be asked again.</source>
        <extracomment>properties/answers.py</extracomment>
        <translation>Le risposte in {path} non si possono leggere. Elimina quel file per ricevere di nuovo le domande.</translation>
    </message>
    <message>
        <source>the result of {f} stays the same.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>il risultato di {f} resta lo stesso.</translation>
    </message>
    <message>
        <source>the result of {f} changes in the same way.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>il risultato di {f} cambia allo stesso modo.</translation>
    </message>
    <message>
        <source>Sort {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Ordina {names}:</translation>
    </message>
    <message>
        <source>Reverse {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Inverti {names}:</translation>
    </message>
    <message>
        <source>Reverse each row of {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Inverti ogni riga di {names}:</translation>
    </message>
    <message>
        <source>Transpose {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Trasponi {names}:</translation>
    </message>
    <message>
        <source>Drop the last item of {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Togli l&apos;ultimo elemento di {names}:</translation>
    </message>
    <message>
        <source>Drop the first item of {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Togli il primo elemento di {names}:</translation>
    </message>
    <message>
        <source>Repeat {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Ripeti {names}:</translation>
    </message>
    <message>
        <source>Repeat the last item of {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Ripeti l&apos;ultimo elemento di {names}:</translation>
    </message>
    <message>
        <source>Take 1 from {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Togli 1 a {names}:</translation>
    </message>
    <message>
        <source>Add 1 to every number in {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Aggiungi 1 a ogni numero di {names}:</translation>
    </message>
    <message>
        <source>Double every number in {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Raddoppia ogni numero di {names}:</translation>
    </message>
    <message>
        <source>Double {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Raddoppia {names}:</translation>
    </message>
    <message>
        <source>Negate {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Cambia segno a {names}:</translation>
    </message>
    <message>
        <source>Swap the case of {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Scambia maiuscole e minuscole in {names}:</translation>
    </message>
    <message>
        <source>the result of {f} doubles.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>il risultato di {f} raddoppia.</translation>
    </message>
    <message>
        <source>the result of {f} changes its sign.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>il risultato di {f} cambia segno.</translation>
    </message>
    <message>
        <source>the result of {f} grows by 1.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>il risultato di {f} cresce di 1.</translation>
    </message>
    <message>
        <source>the result of {f} falls by 1.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>il risultato di {f} cala di 1.</translation>
    </message>
    <message>
        <source>the result of {f} falls by 1 at most, and never grows.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>il risultato di {f} cala al massimo di 1, e non cresce mai.</translation>
    </message>
    <message>
        <source>the result of {f} changes by 1 at most.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>il risultato di {f} cambia al massimo di 1.</translation>
    </message>
    <message>
        <source>the result of {f} does not grow.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>il risultato di {f} non cresce.</translation>
    </message>
    <message>
        <source>the result of {f} does not fall.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>il risultato di {f} non cala.</translation>
    </message>
    <message>
        <source>if {f} was true, it still is.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>se {f} dava vero, lo dà ancora.</translation>
    </message>
    <message>
        <source>if {f} was false, it still is.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>se {f} dava falso, lo dà ancora.</translation>
    </message>
    <message>
        <source>the result of {f} has the same items.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>il risultato di {f} ha gli stessi elementi.</translation>
    </message>
    <message>
        <source>what {f} gives is the start of what it gave.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>ciò che {f} dà è l&apos;inizio di ciò che dava.</translation>
    </message>
    <message>
        <source>what {f} gives is the end of what it gave.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>ciò che {f} dà è la fine di ciò che dava.</translation>
    </message>
    <message>
        <source>{f} gives nothing that it did not give before.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>{f} non dà nulla che non desse già prima.</translation>
    </message>
    <message>
        <source>the result of {f} keeps its length.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>il risultato di {f} mantiene la sua lunghezza.</translation>
    </message>
    <message>
        <source>the result of {f} gets no longer.</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>il risultato di {f} non si allunga.</translation>
    </message>
    <message>
        <source>After any calls of {a} and {b}, {b} gives what {right} gives on a {model}.</source>
        <extracomment>properties/laws/class_laws.py</extracomment>
        <translation>Dopo qualsiasi chiamata di {a} e {b}, {b} dà ciò che {right} dà su un {model}.</translation>
    </message>
    <message>
        <source>After any calls of {a}, {left} is what {right} is for a {model}.</source>
        <extracomment>properties/laws/class_laws.py</extracomment>
        <translation>Dopo qualsiasi chiamata di {a}, {left} vale quanto {right} per un {model}.</translation>
    </message>
    <message>
        <source>No sequence of calls makes a {f} crash.</source>
        <extracomment>properties/laws/class_laws.py</extracomment>
        <translation>Nessuna sequenza di chiamate manda in errore un {f}.</translation>
    </message>
    <message>
        <source>After any calls on a {f}, {b} undoes {a}.</source>
        <extracomment>properties/laws/class_laws.py</extracomment>
        <translation>Dopo qualsiasi chiamata su un {f}, {b} annulla {a}.</translation>
    </message>
    <message>
        <source>After any calls on a {f}, {a} is not negative.</source>
        <extracomment>properties/laws/class_laws.py</extracomment>
        <translation>Dopo qualsiasi chiamata su un {f}, {a} non è negativo.</translation>
    </message>
    <message>
        <source>After any calls on a {f}, {a} is at most {b}.</source>
        <extracomment>properties/laws/class_laws.py</extracomment>
        <translation>Dopo qualsiasi chiamata su un {f}, {a} è al massimo {b}.</translation>
    </message>
    <message>
        <source>After any calls on a {f}, {a} equals {b}.</source>
        <extracomment>properties/laws/class_laws.py</extracomment>
        <translation>Dopo qualsiasi chiamata su un {f}, {a} è uguale a {b}.</translation>
    </message>
    <message>
        <source>After any calls on a {f}, {a} is in ascending order.</source>
        <extracomment>properties/laws/class_laws.py</extracomment>
        <translation>Dopo qualsiasi chiamata su un {f}, {a} è in ordine crescente.</translation>
    </message>
    <message>
        <source>After any calls on a {f}, {a} has no duplicates.</source>
        <extracomment>properties/laws/class_laws.py</extracomment>
        <translation>Dopo qualsiasi chiamata su un {f}, {a} non ha duplicati.</translation>
    </message>
    <message>
        <source>{f} never raises {error}.</source>
        <extracomment>properties/laws/crashes.py</extracomment>
        <translation>{f} non solleva mai {error}.</translation>
    </message>
    <message>
        <source>{f} always comes to an end.</source>
        <extracomment>properties/laws/crashes.py</extracomment>
        <translation>{f} termina sempre.</translation>
    </message>
    <message>
        <source>{f} copes with every input of its types.</source>
        <extracomment>properties/laws/crashes.py</extracomment>
        <translation>{f} gestisce ogni input dei suoi tipi.</translation>
    </message>
    <message>
        <source>It raises {error} for {input}. Is that meant?</source>
        <extracomment>properties/laws/crashes.py</extracomment>
        <translation>Solleva {error} per {input}. È voluto?</translation>
    </message>
    <message>
        <source>It does not end for {input}. Is that meant?</source>
        <extracomment>properties/laws/crashes.py</extracomment>
        <translation>Non termina per {input}. È voluto?</translation>
    </message>
    <message>
        <source>It raises {error} for {input}, and works only if {condition}. Is that meant?</source>
        <extracomment>properties/laws/crashes.py</extracomment>
        <translation>Solleva {error} per {input}, e funziona solo se {condition}. È voluto?</translation>
    </message>
    <message>
        <source>It does not end for {input}, and works only if {condition}. Is that meant?</source>
        <extracomment>properties/laws/crashes.py</extracomment>
        <translation>Non termina per {input}, e funziona solo se {condition}. È voluto?</translation>
    </message>
    <message>
        <source>{f} does what its examples show.</source>
        <extracomment>properties/laws/doctests.py</extracomment>
        <translation>{f} fa ciò che mostrano i suoi esempi.</translation>
    </message>
    <message>
        <source>The example shows something else than {f} gives. Is that meant?</source>
        <extracomment>properties/laws/doctests.py</extracomment>
        <translation>L&apos;esempio mostra qualcosa di diverso da ciò che dà {f}. È voluto?</translation>
    </message>
    <message>
        <source>It is true of {share}% of the inputs tried, but not for {input}. Is that meant?</source>
        <extracomment>properties/laws/doubts.py</extracomment>
        <translation>È vera per il {share}% degli input provati, ma non per {input}. È voluto?</translation>
    </message>
    <message>
        <source>It is true from {low} up to {high}, but not for {input}. Is that meant?</source>
        <extracomment>properties/laws/doubts.py</extracomment>
        <translation>È vera da {low} fino a {high}, ma non per {input}. È voluto?</translation>
    </message>
    <message>
        <source>It is true where {condition}, but not for {input}. Is that meant?</source>
        <extracomment>properties/laws/doubts.py</extracomment>
        <translation>È vera dove {condition}, ma non per {input}. È voluto?</translation>
    </message>
    <message>
        <source>{f} always returns, and gives {type}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} restituisce sempre un valore, di tipo {type}.</translation>
    </message>
    <message>
        <source>{f} gives the same as {right}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} dà lo stesso di {right}.</translation>
    </message>
    <message>
        <source>{f} finds what trying every choice finds.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} trova ciò che si trova provando ogni scelta.</translation>
    </message>
    <message>
        <source>{f} gives every choice of its kind, each once.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} dà ogni scelta del suo genere, una volta sola.</translation>
    </message>
    <message>
        <source>{f} gives the next arrangement of {list}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} dà la permutazione successiva di {list}.</translation>
    </message>
    <message>
        <source>What {f} gives is a place that holds what was sought.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} dà una posizione che contiene ciò che si cercava.</translation>
    </message>
    <message>
        <source>The result of {f} leads back to its input: {check}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Il risultato di {f} riconduce al suo input: {check}.</translation>
    </message>
    <message>
        <source>The size of what {f} gives is {right}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>La dimensione di ciò che dà {f} è {right}.</translation>
    </message>
    <message>
        <source>{f} gives only what occurs in {p}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} dà solo ciò che compare in {p}.</translation>
    </message>
    <message>
        <source>Every part of what {f} gives obeys {check}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Ogni parte di ciò che dà {f} rispetta {check}.</translation>
    </message>
    <message>
        <source>The result of {f} obeys {check}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Il risultato di {f} rispetta {check}.</translation>
    </message>
    <message>
        <source>Swapping {a} and {b} does not change what {f} gives.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Scambiare {a} e {b} non cambia ciò che dà {f}.</translation>
    </message>
    <message>
        <source>What {f} gives follows from what it gives for smaller inputs.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Ciò che dà {f} segue da ciò che dà per input più piccoli.</translation>
    </message>
    <message>
        <source>What {f} gives for {name} is tied to what it gives for the halves.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Ciò che {f} dà per {name} è legato a ciò che dà per le due metà.</translation>
    </message>
    <message>
        <source>{left} is {right}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{left} è {right}.</translation>
    </message>
    <message>
        <source>{f} and {g} together obey {check}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} e {g} insieme rispettano {check}.</translation>
    </message>
    <message>
        <source>where it raises no {errors}</source>
        <extracomment>properties/laws/functions.py</extracomment>
        <translation>dove non solleva {errors}</translation>
    </message>
    <message>
        <source>numbers up to {number}</source>
        <extracomment>properties/laws/functions.py</extracomment>
        <translation>numeri fino a {number}</translation>
    </message>
    <message>
        <source>lengths up to {length}</source>
        <extracomment>properties/laws/functions.py</extracomment>
        <translation>lunghezze fino a {length}</translation>
    </message>
    <message>
        <source>inputs found by search, which the test lists</source>
        <extracomment>properties/laws/functions.py</extracomment>
        <translation>input trovati con una ricerca, che il test elenca</translation>
    </message>
    <message>
        <source>no input reached line {lines}</source>
        <extracomment>properties/laws/functions.py</extracomment>
        <translation>nessun input ha raggiunto la riga {lines}</translation>
    </message>
    <message>
        <source>It never calls the module, so it says nothing about it.</source>
        <extracomment>properties/laws/running.py</extracomment>
        <translation>Non chiama mai il modulo, quindi non dice nulla su di esso.</translation>
    </message>
    <message>
        <source>nodes are numbered from 0, and {name} lists where each one points</source>
        <extracomment>properties/laws/signatures.py</extracomment>
        <translation>i nodi sono numerati da 0, e {name} elenca dove punta ciascuno</translation>
    </message>
    <message>
        <source>{name} stands for {call}</source>
        <extracomment>properties/laws/signatures.py</extracomment>
        <translation>{name} sta per {call}</translation>
    </message>
    <message>
        <source>{name} stands for the linked list of its values</source>
        <extracomment>properties/laws/signatures.py</extracomment>
        <translation>{name} sta per la lista concatenata dei suoi valori</translation>
    </message>
    <message>
        <source>{name} stands for linked nodes, and says where each one points</source>
        <extracomment>properties/laws/signatures.py</extracomment>
        <translation>{name} sta per nodi collegati, e dice dove punta ciascuno</translation>
    </message>
    <message>
        <source>{name} stands for the search tree of its values</source>
        <extracomment>properties/laws/signatures.py</extracomment>
        <translation>{name} sta per l&apos;albero di ricerca dei suoi valori</translation>
    </message>
    <message>
        <source>{name} stands for the tree that has its values level by level</source>
        <extracomment>properties/laws/signatures.py</extracomment>
        <translation>{name} sta per l&apos;albero che ha i suoi valori livello per livello</translation>
    </message>
    <message>
        <source>any {type}</source>
        <extracomment>properties/laws/strategies.py</extracomment>
        <translation>qualsiasi {type}</translation>
    </message>
    <message>
        <source>any integer</source>
        <extracomment>properties/laws/strategies.py</extracomment>
        <translation>qualsiasi intero</translation>
    </message>
    <message>
        <source>any number</source>
        <extracomment>properties/laws/strategies.py</extracomment>
        <translation>qualsiasi numero</translation>
    </message>
    <message>
        <source>any text</source>
        <extracomment>properties/laws/strategies.py</extracomment>
        <translation>qualsiasi testo</translation>
    </message>
    <message>
        <source>any list of integers</source>
        <extracomment>properties/laws/strategies.py</extracomment>
        <translation>qualsiasi lista di interi</translation>
    </message>
    <message>
        <source>any list of numbers</source>
        <extracomment>properties/laws/strategies.py</extracomment>
        <translation>qualsiasi lista di numeri</translation>
    </message>
    <message>
        <source>any list of texts</source>
        <extracomment>properties/laws/strategies.py</extracomment>
        <translation>qualsiasi lista di testi</translation>
    </message>
    <message>
        <source>none of the laws that were tried holds</source>
        <extracomment>properties/laws/worker.py</extracomment>
        <translation>nessuna delle leggi provate vale</translation>
    </message>
    <message>
        <source>it takes no input</source>
        <extracomment>properties/laws/worker.py</extracomment>
        <translation>non riceve alcun input</translation>
    </message>
    <message>
        <source>Remove a `@seed` to meet new examples on every run.</source>
        <extracomment>properties/rendering.py</extracomment>
        <translation>Togli un `@seed` per incontrare nuovi esempi a ogni esecuzione.</translation>
    </message>
    <message>
        <source>Until that question is answered, the law is tested where it is not in doubt.</source>
        <extracomment>properties/rendering.py</extracomment>
        <translation>Finché la domanda non ha risposta, la legge è provata dove non è in dubbio.</translation>
    </message>
    <message>
        <source>A bug: this law is promised, and the code breaks it.</source>
        <extracomment>properties/rendering.py</extracomment>
        <translation>Un bug: questa legge è promessa, e il codice la viola.</translation>
    </message>
    <message>
        <source>A law is true for every input. Remove the # signs, and change this one to suit your module.</source>
        <extracomment>properties/starter.py</extracomment>
        <translation>Una legge è vera per ogni input. Togli i segni # e adatta questa al tuo modulo.</translation>
    </message>
    <message>
        <source>question</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>domanda</translation>
    </message>
    <message>
        <source>It is an open question, and was not run. Propose laws to answer it.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>È una domanda aperta, e non è stata eseguita. Proponi le leggi per rispondere.</translation>
    </message>
    <message>
        <source>It does not count.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Non conta.</translation>
    </message>
    <message>
        <source>No law for {name}: {reason}</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Nessuna legge per {name}: {reason}</translation>
    </message>
    <message>
        <source>No difference in {count} trials in which {conditions}. That is evidence, not proof.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Nessuna differenza in {count} prove in cui {conditions}. È un indizio, non una dimostrazione.</translation>
    </message>
    <message>
        <source>You have confirmed this law, but it fails for {input}</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Hai confermato questa legge, ma fallisce per {input}</translation>
    </message>
    <message>
        <source>Domain: {domain}.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Dominio: {domain}.</translation>
    </message>
    <message>
        <source>Questions for you: {count}.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Domande per te: {count}.</translation>
    </message>
    <message>
        <source>Tried: {sizes}.</source>
        <extracomment>properties/wording.py</extracomment>
        <translation>Provati: {sizes}.</translation>
    </message>
    <message>
        <source>{place} is at least {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} è almeno {operand}</translation>
    </message>
    <message>
        <source>{place} is at most {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} è al massimo {operand}</translation>
    </message>
    <message>
        <source>{place} is more than {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} è maggiore di {operand}</translation>
    </message>
    <message>
        <source>{place} is no more than {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} non è maggiore di {operand}</translation>
    </message>
    <message>
        <source>{place} is one of {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} è uno fra {operand}</translation>
    </message>
    <message>
        <source>{place} occurs in {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} compare in {operand}</translation>
    </message>
    <message>
        <source>{place} is an index of {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} è un indice di {operand}</translation>
    </message>
    <message>
        <source>{place} is at least 0 and less than {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} è almeno 0 e minore di {operand}</translation>
    </message>
    <message>
        <source>{place} does not exceed the length of {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} non supera la lunghezza di {operand}</translation>
    </message>
    <message>
        <source>{place} is not empty</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} non è vuoto</translation>
    </message>
    <message>
        <source>{place} has length {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} ha lunghezza {operand}</translation>
    </message>
    <message>
        <source>{place} has a length of at least {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} ha lunghezza almeno {operand}</translation>
    </message>
    <message>
        <source>{place} is as long as {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} è lungo quanto {operand}</translation>
    </message>
    <message>
        <source>{place} all have the same length</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} hanno tutti la stessa lunghezza</translation>
    </message>
    <message>
        <source>{place} has only the characters {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} ha solo i caratteri {operand}</translation>
    </message>
    <message>
        <source>{place} has spaces only singly, between words</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} ha solo spazi singoli, fra le parole</translation>
    </message>
    <message>
        <source>{place} matches {operand}</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} corrisponde a {operand}</translation>
    </message>
    <message>
        <source>{place} are all different</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} sono tutti diversi</translation>
    </message>
    <message>
        <source>{place} are sorted, smallest first</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} sono in ordine crescente</translation>
    </message>
    <message>
        <source>{place} are sorted, largest first</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} sono in ordine decrescente</translation>
    </message>
    <message>
        <source>{place} has no ties: its order does not decide the result</source>
        <extracomment>search/domains/conditions.py</extracomment>
        <translation>{place} non ha pareggi: il suo ordine non decide il risultato</translation>
    </message>
    <message>
        <source>Both sides must be a query or a condition, or both must be INSERT, UPDATE or DELETE.</source>
        <extracomment>sql/changes/reading.py</extracomment>
        <translation>Entrambe le parti devono essere una query o una condizione, oppure entrambe INSERT, UPDATE o DELETE.</translation>
    </message>
    <message>
        <source>This statement is wrong, or cannot be run here exactly as its database would: {sql}</source>
        <extracomment>sql/changes/reading.py</extracomment>
        <translation>Questa istruzione è sbagliata, oppure qui non si può eseguire esattamente come farebbe il suo database: {sql}</translation>
    </message>
    <message>
        <source>A value cannot be converted for its column: {cause}</source>
        <extracomment>sql/changes/running.py</extracomment>
        <translation>Un valore non si può convertire per la sua colonna: {cause}</translation>
    </message>
    <message>
        <source>The statement breaks a rule of the schema: {rule}</source>
        <extracomment>sql/changes/running.py</extracomment>
        <translation>L&apos;istruzione viola una regola dello schema: {rule}</translation>
    </message>
    <message>
        <source>The numbers of columns and of values differ.</source>
        <extracomment>sql/changes/running.py</extracomment>
        <translation>Il numero delle colonne e quello dei valori sono diversi.</translation>
    </message>
    <message>
        <source>{cause}</source>
        <extracomment>sql/marking.py</extracomment>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>MySQL refuses this, or it cannot be run here exactly as MySQL would: {cause}</source>
        <extracomment>sql/postgres/supported.py</extracomment>
        <translation>MySQL lo rifiuta, oppure qui non si può eseguire esattamente come farebbe MySQL: {cause}</translation>
    </message>
    <message>
        <source>It has more than the limit of {limit} statements.</source>
        <extracomment>sql/reading/queries.py</extracomment>
        <translation>Supera il limite di {limit} istruzioni.</translation>
    </message>
    <message>
        <source>{database} does not know the alias {name} in {clause}. Repeat its expression there.</source>
        <extracomment>sql/reading/aliases.py</extracomment>
        <translation>{database} non conosce l&apos;alias {name} in {clause}. Ripeti lì la sua espressione.</translation>
    </message>
    <message>
        <source>Unlock</source>
        <extracomment>ui/exams/timer.py</extracomment>
        <translation>Sblocca</translation>
    </message>
    <message>
        <source>Run a Python file…</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Esegui un file Python…</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Apri cartella…</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <extracomment>ui/menus.py</extracomment>
        <translation>Apri una cartella</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <extracomment>ui/play/debrief.py</extracomment>
        <translation>Fai una lezione</translation>
    </message>
    <message>
        <source>Run the class, and try calls on it by hand</source>
        <extracomment>ui/play/screen.py</extracomment>
        <translation>Esegui la classe e prova a mano qualche chiamata</translation>
    </message>
    <message>
        <source>Nothing to list for this file.</source>
        <extracomment>ui/project/advice.py</extracomment>
        <translation>Niente da elencare per questo file.</translation>
    </message>
    <message>
        <source>Hints are for code inside a function. Select another row.</source>
        <extracomment>ui/project/advice.py</extracomment>
        <translation>I suggerimenti valgono per il codice dentro una funzione. Scegli un&apos;altra riga.</translation>
    </message>
    <message>
        <source>This hint needs a Collaudo that runs on a Python as new as your code&apos;s.</source>
        <extracomment>ui/project/advice.py</extracomment>
        <translation>Questo suggerimento richiede un Collaudo che giri su un Python recente quanto quello del tuo codice.</translation>
    </message>
    <message>
        <source>This project has a Python environment: {path}

Use it only if you made it. If the folder came from somebody else, it could be any program.</source>
        <extracomment>ui/project/choosing_python.py</extracomment>
        <translation>Questo progetto ha un ambiente Python: {path}

Usalo solo se l&apos;hai creato tu. Se la cartella viene da qualcun altro, potrebbe essere un programma qualsiasi.</translation>
    </message>
    <message>
        <source>Use it</source>
        <extracomment>ui/project/choosing_python.py</extracomment>
        <translation>Usalo</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <extracomment>ui/project/choosing_python.py</extracomment>
        <translation>Continua senza</translation>
    </message>
    <message>
        <source>{file} cannot be saved in the encoding that its first lines declare. Remove that declaration to save it as UTF-8.</source>
        <extracomment>ui/project/disk_file.py</extracomment>
        <translation>{file} non può essere salvato nella codifica dichiarata nelle prime righe. Togli la dichiarazione per salvarlo in UTF-8.</translation>
    </message>
    <message>
        <source>{file} was removed or renamed by another program.</source>
        <extracomment>ui/project/file_editor.py</extracomment>
        <translation>{file} è stato eliminato o rinominato da un altro programma.</translation>
    </message>
    <message>
        <source>Save it again</source>
        <extracomment>ui/project/file_editor.py</extracomment>
        <translation>Salvalo di nuovo</translation>
    </message>
    <message>
        <source>Close it</source>
        <extracomment>ui/project/file_editor.py</extracomment>
        <translation>Chiudilo</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <extracomment>ui/project/file_pane.py</extracomment>
        <translation>Impossibile aprire questo file</translation>
    </message>
    <message>
        <source>Source files</source>
        <extracomment>ui/project/file_table.py</extracomment>
        <translation>File sorgente</translation>
    </message>
    <message>
        <source>There is no Python file here, apart from tests.</source>
        <extracomment>ui/project/file_table.py</extracomment>
        <translation>Qui non ci sono file Python, a parte i test.</translation>
    </message>
    <message>
        <source>Into a new file. They record what the code does now, so read them.</source>
        <extracomment>ui/project/gap_button.py</extracomment>
        <translation>In un nuovo file. Registrano ciò che il codice fa ora, quindi leggili.</translation>
    </message>
    <message>
        <source>Wrote {file}. Check that it expects the right results.</source>
        <extracomment>ui/project/gap_button.py</extracomment>
        <translation>Scritto {file}. Controlla che si aspetti i risultati giusti.</translation>
    </message>
    <message>
        <source>Stop searching</source>
        <extracomment>ui/project/gap_button.py</extracomment>
        <translation>Ferma la ricerca</translation>
    </message>
    <message>
        <source>Write the missing tests</source>
        <extracomment>ui/project/gap_button.py</extracomment>
        <translation>Scrivi i test mancanti</translation>
    </message>
    <message>
        <source>The generator found no test that adds anything.</source>
        <extracomment>ui/project/gap_button.py</extracomment>
        <translation>Il generatore non ha trovato test che aggiungano qualcosa.</translation>
    </message>
    <message>
        <source>Press F5 to run the tests.</source>
        <extracomment>ui/project/outcomes.py</extracomment>
        <translation>Premi F5 per eseguire i test.</translation>
    </message>
    <message>
        <source>Running the tests…</source>
        <extracomment>ui/project/runner.py</extracomment>
        <translation>Eseguo i test…</translation>
    </message>
    <message>
        <source>Trying bugs…</source>
        <extracomment>ui/project/runner.py</extracomment>
        <translation>Provo i bug…</translation>
    </message>
    <message>
        <source>Save, run the tests, and try bugs</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Salva, esegui i test e prova i bug</translation>
    </message>
    <message>
        <source>Live</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Dal vivo</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Apri una cartella…</translation>
    </message>
    <message>
        <source>Work on a project of your own</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Lavora su un tuo progetto</translation>
    </message>
    <message>
        <source>Open its folder, or drop it here, to see what its tests miss in each file.</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Apri la sua cartella, o trascinala qui, per vedere che cosa sfugge ai test in ogni file.</translation>
    </message>
    <message>
        <source>Not saved yet: {files}.</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Non ancora salvati: {files}.</translation>
    </message>
    <message>
        <source>Press F5 to run the tests on {python}.</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Premi F5 per eseguire i test con {python}.</translation>
    </message>
    <message>
        <source>Save and run after each change, here or in another editor</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Salva ed esegui dopo ogni modifica, qui o in un altro editor</translation>
    </message>
    <message>
        <source>A file could not be saved. The Project tab says why.</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Un file non è stato salvato. La scheda Progetto spiega perché.</translation>
    </message>
    <message>
        <source>This folder cannot be opened</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Impossibile aprire questa cartella</translation>
    </message>
    <message>
        <source>Passed: {count}</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Superati: {count}</translation>
    </message>
    <message>
        <source>No test was found</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Nessun test trovato</translation>
    </message>
    <message>
        <source>Failed: {count}</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Falliti: {count}</translation>
    </message>
    <message>
        <source>Files have changed since these figures. Press F5.</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>I file sono cambiati dopo questi risultati. Premi F5.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>ui/project/workbench.py</extracomment>
        <translation>Nuovo</translation>
    </message>
    <message>
        <source>No source files</source>
        <extracomment>ui/project/workbench.py</extracomment>
        <translation>Nessun file sorgente</translation>
    </message>
    <message>
        <source>Press New to start a test file.</source>
        <extracomment>ui/project/workbench.py</extracomment>
        <translation>Premi Nuovo per creare un file di test.</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>ui/project/workbench.py</extracomment>
        <translation>Sorgente</translation>
    </message>
    <message>
        <source>Tests</source>
        <extracomment>ui/project/workbench.py</extracomment>
        <translation>Test</translation>
    </message>
    <message>
        <source>Start a test file for this source file</source>
        <extracomment>ui/project/workbench.py</extracomment>
        <translation>Crea un file di test per questo sorgente</translation>
    </message>
    <message>
        <source>Undo my changes</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>Annulla le modifiche</translation>
    </message>
    <message>
        <source>Type or open two functions that should do the same, and press Compare.</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>Scrivi o apri due funzioni che dovrebbero fare la stessa cosa, e premi Confronta.</translation>
    </message>
    <message>
        <source>What you type here does not change the file</source>
        <extracomment>ui/properties/functions_page.py</extracomment>
        <translation>Ciò che scrivi qui non modifica il file</translation>
    </message>
    <message>
        <source>Your answers about this module will be forgotten.</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Le tue risposte su questo modulo saranno dimenticate.</translation>
    </message>
    <message>
        <source>Forget</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Dimentica</translation>
    </message>
    <message>
        <source>Hypothesis tests</source>
        <extracomment>ui/properties/laws_page.py</extracomment>
        <translation>Test di Hypothesis</translation>
    </message>
    <message>
        <source>It is a bug</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>È un bug</translation>
    </message>
    <message>
        <source>It is meant</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>È voluto</translation>
    </message>
    <message>
        <source>Show test</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Mostra test</translation>
    </message>
    <message>
        <source>Forget answers</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Dimentica le risposte</translation>
    </message>
    <message>
        <source>Get a failing test</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Ottieni un test che fallisce</translation>
    </message>
    <message>
        <source>Make the exception a condition of the law</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>Fai dell&apos;eccezione una condizione della legge</translation>
    </message>
    <message>
        <source>no law</source>
        <extracomment>ui/properties/laws_result.py</extracomment>
        <translation>nessuna legge</translation>
    </message>
    <message>
        <source>Project</source>
        <extracomment>ui/window.py</extracomment>
        <translation>Progetto</translation>
    </message>
    <message>
        <source>`{code}` ran only in tests that did not pass</source>
        <extracomment>measure/results.py</extracomment>
        <translation>`{code}` è stato eseguito solo in test non superati</translation>
    </message>
    <message>
        <source>{gap}, except in tests that did not pass</source>
        <extracomment>measure/results.py</extracomment>
        <translation>{gap}, tranne che in test non superati</translation>
    </message>
    <message>
        <source>Bugs not tried, since their tests fail when they are run again: {count}</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Bug non provati, perché i loro test falliscono se eseguiti di nuovo: {count}</translation>
    </message>
    <message>
        <source>coverage.py&apos;s plugin `{name}` is not used, so other lines may count.</source>
        <extracomment>measure/project/tally.py</extracomment>
        <translation>Il plugin `{name}` di coverage.py non viene usato, quindi le righe contate possono essere diverse.</translation>
    </message>
    <message>
        <source>it takes too long to be part of a test</source>
        <extracomment>generate/worker.py</extracomment>
        <translation>impiega troppo tempo per far parte di un test</translation>
    </message>
    <message>
        <source>{folders} are packages of one name, and pytest loads only one. Open one exercise, such as {example}, or give the command its tests.</source>
        <extracomment>measure/project/tally.py</extracomment>
        <translation>{folders} sono pacchetti con lo stesso nome, e pytest ne carica uno solo. Apri un solo esercizio, per esempio {example}, oppure indica al comando i suoi test.</translation>
    </message>
    <message>
        <source>Reverse the rows and columns of {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Inverti le righe e le colonne di {names}:</translation>
    </message>
    <message>
        <source>Reverse each list in {names}:</source>
        <extracomment>properties/laws/changes.py</extracomment>
        <translation>Inverti ogni lista in {names}:</translation>
    </message>
    <message>
        <source>any sequence of calls of {methods}</source>
        <extracomment>properties/laws/classes.py</extracomment>
        <translation>qualsiasi sequenza di chiamate di {methods}</translation>
    </message>
    <message>
        <source>In what {f} gives, the item at each place `at` is {right}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Nel risultato di {f}, l&apos;elemento in ogni posizione `at` è {right}.</translation>
    </message>
    <message>
        <source>{f} always reaches a return.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>{f} arriva sempre a un return.</translation>
    </message>
    <message>
        <source>{f} gives the same when it is called again.</source>
        <extracomment>properties/laws/oddities.py</extracomment>
        <translation>{f} dà lo stesso risultato quando viene richiamata.</translation>
    </message>
    <message>
        <source>What {f} gives depends on its input.</source>
        <extracomment>properties/laws/oddities.py</extracomment>
        <translation>Il risultato di {f} dipende dall&apos;input.</translation>
    </message>
    <message>
        <source>It gives {value} for every input tried, such as {input}. Is that meant?</source>
        <extracomment>properties/laws/oddities.py</extracomment>
        <translation>Dà {value} per ogni input provato, come {input}. È voluto?</translation>
    </message>
    <message>
        <source>What {f} gives depends on {part}.</source>
        <extracomment>properties/laws/oddities.py</extracomment>
        <translation>Il risultato di {f} dipende da {part}.</translation>
    </message>
    <message>
        <source>No change to {part} made a difference, as for {input}. Is that meant?</source>
        <extracomment>properties/laws/oddities.py</extracomment>
        <translation>Nessuna modifica di {part} ha cambiato il risultato, come per {input}. È voluto?</translation>
    </message>
    <message>
        <source>what it prints counts as its result</source>
        <extracomment>properties/laws/signatures.py</extracomment>
        <translation>ciò che stampa vale come risultato</translation>
    </message>
    <message>
        <source>the numbers that it prints count as its result</source>
        <extracomment>properties/laws/signatures.py</extracomment>
        <translation>i numeri che stampa valgono come risultato</translation>
    </message>
    <message>
        <source>the last number that it prints counts as its result</source>
        <extracomment>properties/laws/signatures.py</extracomment>
        <translation>l&apos;ultimo numero che stampa vale come risultato</translation>
    </message>
    <message>
        <source>In what {f} gives, the cell in each row `at` and column `other` is {right}.</source>
        <extracomment>properties/laws/function_laws.py</extracomment>
        <translation>Nel risultato di {f}, la cella in ogni riga `at` e colonna `other` è {right}.</translation>
    </message>
    <message>
        <source>pytest may be unable to read {file}. Save it as UTF-8 without a BOM.</source>
        <extracomment>measure/project/tally.py</extracomment>
        <translation>Forse pytest non riesce a leggere {file}. Salvalo come UTF-8 senza BOM.</translation>
    </message>
    <message>
        <source>{path} is not UTF-8. Save it as UTF-8.</source>
        <extracomment>adapters/coverage_internals.py</extracomment>
        <translation>{path} non è in UTF-8. Salvalo come UTF-8.</translation>
    </message>
    <message>
        <source>A later call gives something else for {input}. Is that meant?</source>
        <extracomment>properties/laws/oddities.py</extracomment>
        <translation>Una chiamata successiva dà un altro risultato per {input}. È voluto?</translation>
    </message>
    <message>
        <source>To use it, click the name in the top right corner.</source>
        <extracomment>ui/lab/menu.py</extracomment>
        <translation>Per usarlo, fai clic sul nome in alto a destra.</translation>
    </message>
    <message>
        <source>It sets off the trigger {trigger}, which cannot be run here. To compare the statements without it, take it out of the schema.</source>
        <extracomment>sql/changes/reading.py</extracomment>
        <translation>Fa scattare il trigger {trigger}, che qui non si può eseguire. Per confrontare le istruzioni senza, toglilo dallo schema.</translation>
    </message>
    <message>
        <source>PostgreSQL cannot find {name}. A name in double quotes must keep its letter case.</source>
        <extracomment>sql/postgres/scope_rules.py</extracomment>
        <translation>PostgreSQL non trova {name}. Un nome tra virgolette doppie deve mantenere maiuscole e minuscole.</translation>
    </message>
    <message>
        <source>PostgreSQL cannot use {table} at this place in FROM. Move the condition to WHERE.</source>
        <extracomment>sql/postgres/scope_rules.py</extracomment>
        <translation>PostgreSQL non può usare {table} in questo punto di FROM. Sposta la condizione in WHERE.</translation>
    </message>
    <message>
        <source>Beside DISTINCT or UNION, PostgreSQL cannot sort by {sql}. Sort by what is selected.</source>
        <extracomment>sql/postgres/scope_rules.py</extracomment>
        <translation>Con DISTINCT o UNION, PostgreSQL non può ordinare per {sql}. Ordina per ciò che è selezionato.</translation>
    </message>
    <message>
        <source>{name} can mean two things. Give one of them an alias.</source>
        <extracomment>sql/postgres/scope_rules.py</extracomment>
        <translation>{name} può indicare due cose. Dai un alias a una delle due.</translation>
    </message>
    <message>
        <source>The column {column} has no type. Give it one, or choose SQLite&apos;s dialect.</source>
        <extracomment>sql/postgres/supported.py</extracomment>
        <translation>La colonna {column} non ha un tipo. Dagliene uno, o scegli il dialetto di SQLite.</translation>
    </message>
    <message>
        <source>PostgreSQL has no {sql} for such arguments. Correct them, or convert them with CAST.</source>
        <extracomment>sql/postgres/type_rules.py</extracomment>
        <translation>PostgreSQL non ha {sql} per argomenti del genere. Correggili, o convertili con CAST.</translation>
    </message>
    <message>
        <source>PostgreSQL needs a condition where {sql} stands. Compare it with something.</source>
        <extracomment>sql/postgres/type_rules.py</extracomment>
        <translation>PostgreSQL vuole una condizione al posto di {sql}. Confrontalo con qualcosa.</translation>
    </message>
    <message>
        <source>PostgreSQL needs {other} to be of the type of {one}. Correct it, or use CAST.</source>
        <extracomment>sql/postgres/type_rules.py</extracomment>
        <translation>PostgreSQL vuole che {other} sia dello stesso tipo di {one}. Correggilo, o usa CAST.</translation>
    </message>
    <message>
        <source>Only one query has the letter {letter}, whose place in the schema&apos;s alphabet is unknown.</source>
        <extracomment>sql/reading/queries.py</extracomment>
        <translation>Solo una query ha la lettera {letter}, il cui posto nell&apos;alfabeto dello schema non è noto.</translation>
    </message>
    <message>
        <source>The rows were made up without the trigger {trigger}. Check that it allows them.</source>
        <extracomment>sql/wording.py</extracomment>
        <translation>Le righe sono state inventate senza il trigger {trigger}. Controlla che le ammetta.</translation>
    </message>
    <message>
        <source>Lines: {lines} · Line numbers: {numbers}</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>Righe: {lines} · Numeri di riga: {numbers}</translation>
    </message>
    <message>
        <source>Line numbers show what {numbers} covers</source>
        <extracomment>ui/kit/coverage_view.py</extracomment>
        <translation>I numeri di riga mostrano cosa copre {numbers}</translation>
    </message>
    <message>
        <source>None is left: your tests catch every bug.</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Non ne restano: i tuoi test prendono ogni bug.</translation>
    </message>
    <message>
        <source>None is left: your tests reach everything.</source>
        <extracomment>ui/play/coach.py</extracomment>
        <translation>Non ne restano: i tuoi test arrivano ovunque.</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <extracomment>ui/project/tab.py</extracomment>
        <translation>Un&apos;altra cartella…</translation>
    </message>
    <message>
        <source>Your best covers {covered} instructions, and the robot covers {target}. You need {missing} more.</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Istruzioni coperte: tu {covered} (il tuo record), il robot {target}. Te ne servono ancora {missing}.</translation>
    </message>
    <message>
        <source>Three stars: your tests catch more bugs than the robot&apos;s!</source>
        <extracomment>game/wording.py</extracomment>
        <translation>Tre stelle: i tuoi test prendono più bug di quelli del robot!</translation>
    </message>
    <message>
        <source>Nearly any value passes this test, so a crash earns it no bug. Assert the value itself.</source>
        <extracomment>game/match_session.py</extracomment>
        <translation>Quasi ogni valore supera questo test, quindi un crash non gli vale un bug. Verifica il valore stesso.</translation>
    </message>
</context>
</TS>
