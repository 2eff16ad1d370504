exam "Shapes and stock" is

task "1" "Rectangles"
note "A rectangle is given by its lower left and its upper right corner."
  test centre
    ? Rectangle(Point(0, 0), Point(4, 2))    ==> Point(2, 1)
    ? Rectangle(Point(-1, -3), Point(2, 4))  ~~> Point(0.5, 0.5)
    ? random 30 solution.centre (rectangles())

  test overlap
  points 2
    ? square(0, 0, 4) & square(2, 2, 4)  ==> Rectangle(Point(2, 2), Point(4, 4))
    ? square(0, 0, 9) & square(1, 2, 3)  ==> square(1, 2, 3)
    ? square(0, 0, 2) & square(2, 0, 2)  ==> None     # they only touch
    ? square(0, 0, 2) & square(0, 2, 2)  ==> None
    ? square(0, 0, 1) & square(5, 5, 1)  ==> None
    ? random 60 solution.overlap (rectangles()) & (rectangles())

  test bounding_box
    ? [Point(1, 1)]                             ==> Rectangle(Point(1, 1), Point(1, 1))
    ? [Point(0, 5), Point(3, -1), Point(-2, 2)] ==> Rectangle(Point(-2, -1), Point(3, 5))
    ? []                                        !!! Exception
    ? random 30 solution.bounding_box                  # the strategy comes from stub.py
end

task "2" "A stock room"
note "These cases build a Stock and call its methods."
  test counts_after
  points 2
    ? [] & "nut"                                   ==> 0
    ? [("nut", 5), ("nut", 2)] & "nut"             ==> 7
    ? [("nut", 5), ("bolt", 1), ("nut", -5)] & "nut" ==> 0
    ? [("nut", 5), ("bolt", 1)] & "bolt"           ==> 1
    ? [("nut", 1), ("nut", -2)] & "nut"            !!! OutOfStock
    ? [("bolt", -1)] & "bolt"                      !!! OutOfStock

  test two_rooms
    ? () ==> (3, 0)
end

task "3" "Many right answers"
  test pair_with_sum
  points 2
    ? [1, 4, 6, 9] & 10  ::: finds_a_pair
    ? [5, 5] & 10        ::: finds_a_pair
    ? [5, 3, 7] & 10     ::: finds_a_pair
    ? [5, 1] & 10        ==> None
    ? [] & 0             ==> None

  test groups_by
    ? (lambda n: n % 2) & [1, 2, 3, 4, 5] ::: same_groups [[1, 3, 5], [2, 4]]
    ? len & ["a", "bb", "c"]              ::: same_groups [["a", "c"], ["bb"]]
    ? len & []                            ==> []

  test password
  points 0.5
    ? 8  ::: is_strong
    ? 20 ::: is_strong
    ? 7  !!! ValueError
end

endexam
