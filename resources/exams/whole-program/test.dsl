exam "A whole program" is

task "1" "The till"
note "Read prices, one on each line, until the line is empty. Then print the three lines that the stub shows."
note "Your prompts may say what you like."
  program "till.py"
  points 6
    ? typing ["4.50", "2", ""]          ::: prints "Items: 2\nTotal: 6.50\nDearest: 4.50"
    ? typing ["3", ""]                  ::: prints "Items: 1\nTotal: 3.00\nDearest: 3.00"
    ? typing ["0.1", "0.2", "0.25", ""] ::: prints "Items: 3\nTotal: 0.55\nDearest: 0.25"
    ? typing ["9", "10", "9", ""]       ::: prints "Items: 3\nTotal: 28.00\nDearest: 10.00"
    ? typing ["two", "2", ""]           ::: prints "Not a price: two\nItems: 1\nTotal: 2.00\nDearest: 2.00"
    ? typing [""]                       ::: prints "Nothing was bought."
end

endexam
