exam "Bookshop queries" is

task "1" "Choosing rows"
note "The title of each book from 2000 or later that costs less than 20."
  query q1
end

task "2" "Sorting"
note "The title and year of every book, the newest first. Books of one year come by title."
  query q2
end

task "3" "Counting"
note "Each author's name and number of books, also if that is none. Two authors may have the same name."
  query q3
  points 2
end

endexam
