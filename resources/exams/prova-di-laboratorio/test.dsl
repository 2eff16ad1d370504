exam "Prova di laboratorio" is

task "1" "Una classe"
note "`crediti_dopo` e `media_dopo` creano un Libretto, registrano gli esami elencati e poi chiamano il metodo."
  test crediti_dopo
  points 1.5
    ? []                                       ==> 0
    ? [("Analisi", 18, 9), ("Fisica", 30, 6)]  ==> 15
    ? [("Analisi", 17, 9)]                     !!! ValueError
    ? [("Analisi", 31, 9)]                     !!! ValueError
    ? [("Analisi", 24, 9), ("Analisi", 28, 9)] !!! ValueError

  test media_dopo
  points 1.5
    ? [("Analisi", 27, 9)]                    ~~> 27
    ? [("Analisi", 18, 9), ("Fisica", 30, 6)] ~~> 22.8
    ? []                                      !!! ValueError
end

task "2" "File"
note "Ogni riga del file è una prova: `Rossi,28` oppure `Rossi,assente`. Uno studente può comparire più volte."
where "giugno.txt" contains "Verdi,18\nRossi,9\nDe Luca,assente\nRossi,28\nBianchi,17\nRossi,25\n"
and "luglio.txt" contains "Neri,assente\nGallo,0\nNeri,30"
and "vuoto.txt" contains ""
  test voti_migliori
  points 1.5
    ? file "giugno.txt" ==> {"Verdi": 18, "Rossi": 28, "Bianchi": 17}
    ? file "luglio.txt" ==> {"Gallo": 0, "Neri": 30}
    ? file "vuoto.txt"  ==> {}

  test scrivi_promossi
  points 1.5
    ? file "giugno.txt" & "promossi.txt" ::: writes "promossi.txt" containing "Rossi 28\nVerdi 18\n"
    ? file "luglio.txt" & "promossi.txt" ::: writes "promossi.txt" containing "Neri 30\n"
    ? file "vuoto.txt" & "promossi.txt"  ::: writes "promossi.txt" containing ""
end

task "3" "Ricorsione"
  test appiattisci
    ? []                      ==> []
    ? [3, 1]                  ==> [3, 1]
    ? [[], [[]]]              ==> []
    ? [1, [0, [3, [4]], 1], 2] ==> [1, 0, 3, 4, 1, 2]

  test anagrammi
  points 1.5
    ? ""    ==> [""]
    ? "re"  ::: permutation ["re", "er"]
    ? "ala" ::: permutation ["ala", "aal", "laa"]
    ? "ora" ::: permutation ["ora", "oar", "roa", "rao", "aor", "aro"]

  test si_ottiene
  points 1.5
    ? 0 & []           ==> True
    ? 6 & []           ==> False
    ? 12 & [6, 9]      ==> False
    ? 12 & [9, 6, 6]   ==> True
    ? random 40 solution.si_ottiene (integers(0, 30)) & (lists(integers(1, 12), max_size=6))
end

endexam
