saet "Prøveeksamen" er

opgave "1" "Lister"
note "Delopgave c, om køretiden, rettes i hånden."
  afproev roter
    ? [1, 2, 3, 4] & 1  ==> [2, 3, 4, 1]
    ? [1, 2, 3] & 0     ==> [1, 2, 3]
    ? [1, 2, 3] & 7     ==> [2, 3, 1]
    ? [] & 2            ==> []
    ? automagisk 50 vejl.roter (lists(integers(0, 9), max_size=6)) & (integers(0, 20))

  afproev midterste
    ? [7]          ==> 7
    ? [5, 1, 9]    ==> 1
    ? [5, 1, 9, 4, 0, 2, 8] ==> 4
    ? [5, 1, 9, 4] ::: lig 1 eller lig 9
    ? []           ::: kaster undtagelse

  afproev udsnit
  point 0.5
    ? [1, 2, 3, 4] & 4 ==> [1, 2, 3, 4]
    ? [1, 2, 3, 4] & 2 ::: blandt [[1, 2], [2, 3], [3, 4]]
    ? [8, 6, 7] & 0    ::: delliste []
    ? [8, 6] & 3       !!! ValueError
slut

opgave "2" "Vejrmålinger"
hvor "uge.txt" indeholder "mandag 3.5\ntirsdag -1.0\nonsdag 6.5\ntorsdag 0.0\n"
og "huller.txt" indeholder "lørdag 2.0\n\nsøndag 4.0"
og "tom.txt" indeholder ""
  afproev yderpunkter
  point 2
    ? fil "uge.txt"    ::: parCirca (-1.0, 6.5)
    ? fil "huller.txt" ~~> (2.0, 4.0)
    ? fil "tom.txt"    !!! ValueError

  afproev frostdage
    ? fil "uge.txt" & fil "ud.txt"    ::: giverFilen "ud.txt" indeholdende "tirsdag\n"
    ? fil "huller.txt" & fil "ud.txt" ::: giverFilen "ud.txt" indeholdende ""
slut

opgave "3" "Dagbog"
med datafilerne "dagbog"
  afproev nummerer
  point 2
    ? fil "tur.txt" & fil "ud.txt" ::: giverFilen "ud.txt" matchende "tur-nummereret.txt"

  afproev hyppigste
    ? "en ko og en so"  ==> "en"
    ? "Ø ø å"           ==> "ø"
    ? "rød grød"        ::: er_et_af_ordene
    ? "a b c b a"       ::: samme_ord "A" eller samme_ord "B"

  afproev hils
  point 0.5
    ? "Søren" ::: udskriver "Goddag, Søren!"
slut

heltslut
