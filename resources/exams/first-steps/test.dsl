exam "First steps" is

task "1" "Numbers"
  test is_leap_year
    ? 2024 ==> True
    ? 2023 ==> False
    ? 1900 ==> False
    ? 2000 ==> True
    ? random 40 solution.is_leap_year (integers(1, 3000))

  test digit_sum
    ? 0     ==> 0
    ? 7     ==> 7
    ? 105   ==> 6
    ? 90210 ==> 12
    ? -1    !!! ValueError

  test mean
    ? [4]          ~~> 4
    ? [1, 2]       ~~> 1.5
    ? [0.1, 0.2]   ~~> 0.15
    ? [-3, 3, 1]   ~~> 1 / 3
    ? []           ::: raises ValueError
end

task "2" "Text"
note "Words are separated by any amount of white space."
  test initials
  points 2
    ? "ada lovelace"             ==> "A.L."
    ? "  Grace  Brewster Hopper" ==> "G.B.H."
    ? "émilie"                   ==> "É."
    ? ""                         ==> ""

  test countdown
    ? 3 ::: prints "3\n2\n1\nGo!\n"
    ? 1 ::: prints "1\nGo!\n"
    ? 0 ::: prints "Go!\n"
end

task "3" "Lists"
note "The order of the divisors does not matter."
note "Where two runs are equally long, either is right."
  test divisors
  points 2
    ? 1  ==> [1]
    ? 12 ::: permutation [1, 2, 3, 4, 6, 12]
    ? 49 ::: permutation [1, 7, 49]
    ? 13 ::: permutation [1, 13]

  test longest_rise
  points 2
    ? []                    ==> []
    ? [5]                   ==> [5]
    ? [3, 1, 2, 5, 4]       ==> [1, 2, 5]
    ? [9, 1, 2, 3]          ==> [1, 2, 3]
    ? [1, 1, 2]             ==> [1, 2]
    ? [1, 2, 0, 7]          ::: among [[1, 2], [0, 7]]
    ? [2, 1]                ::: equals [2] or equals [1]
    ? [4, 8, 6, 7, 2, 3, 9] ::: reference solution.longest_rise
end

endexam
