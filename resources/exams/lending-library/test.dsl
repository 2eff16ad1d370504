exam "A lending library" is

task "1" "A class"
note "`available_after` makes a Library, calls the methods that are listed, and then asks how many copies of a book are available."
note "`two_libraries` adds a book to one of two libraries, and asks both."
  test available_after
  points 3
    ? [] & "Emma" ==> 0
    ? [("add", "Emma"), ("add", "Dune"), ("add", "Emma")] & "Emma" ==> 2
    ? [("add", "Emma"), ("add", "Emma"), ("lend", "Emma", "Ada")] & "Emma" ==> 1
    ? [("add", "Emma"), ("add", "Dune"), ("lend", "Emma", "Ada"), ("lend", "Dune", "Ada")] & "Dune" ==> 0
    ? [("add", "Emma"), ("lend", "Emma", "Ada"), ("take_back", "Emma", "Ada")] & "Emma" ==> 1
    ? [("add", "Emma"), ("lend", "Emma", "Ada"), ("take_back", "Emma", "Ada"), ("lend", "Emma", "Ada")] & "Emma" ==> 0
    ? [("lend", "Emma", "Ada")] & "Emma" !!! ValueError
    ? [("add", "Emma"), ("lend", "Emma", "Ada"), ("lend", "Emma", "Bo")] & "Emma" !!! ValueError
    ? [("add", "Emma"), ("add", "Emma"), ("lend", "Emma", "Ada"), ("lend", "Emma", "Ada")] & "Emma" !!! ValueError
    ? [("add", "Emma"), ("lend", "Emma", "Ada"), ("take_back", "Emma", "Bo")] & "Emma" !!! ValueError

  test two_libraries
    ? () ==> (1, 0)
end

task "2" "Files"
note "Each line of a file of loans has a reader, a title and a number of days, as in `Ada;Emma;30`. Empty lines are skipped."
where "loans.txt" contains "Ada;Emma;30\nBo;Dune;14\nAda;The Hobbit;15\n"
and "gaps.txt" contains "Cy;Emma;3\n\nCy;Dune;40"
and "empty.txt" contains ""
  test read_loans
  points 1.5
    ? file "loans.txt" ==> {"Ada": 45, "Bo": 14}
    ? file "gaps.txt"  ==> {"Cy": 43}
    ? file "empty.txt" ==> {}

  test write_reminders
  points 1.5
    ? file "loans.txt" & "late.txt" & 14 ::: writes "late.txt" containing "Ada: Emma\nAda: The Hobbit\n"
    ? file "gaps.txt" & "late.txt" & 3   ::: writes "late.txt" containing "Cy: Dune\n"
    ? file "loans.txt" & "late.txt" & 30 ::: writes "late.txt" containing ""
end

task "3" "Recursion"
note "The library is moving. A box is a list that holds titles and other boxes."
  test count_books
    ? []                                    ==> 0
    ? ["Emma", "Dune"]                      ==> 2
    ? [[], [[]]]                            ==> 0
    ? ["Emma", ["Dune", ["Emma"]], ["Kim"]] ==> 4

  test depth_of
  points 2
    ? "Emma" & ["Dune", "Emma"]                 ==> 1
    ? "Emma" & ["Dune", [[], ["Emma"]]]         ==> 3
    ? "Emma" & [[["Emma"]], ["Kim"], ["Emma"]]  ==> 2
    ? "Emma" & ["Emma's War", ["Dune"]]         ==> None
    ? "Emma" & []                               ==> None
end

endexam
