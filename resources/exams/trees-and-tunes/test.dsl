exam "Trees and tunes" is

task "1" "A class"
note "`songs_played` makes a Playlist, follows the orders, and lists what `play` gave."
note "`list_afterwards` plays one song, removes the last, and looks at the list that it gave you."
  test songs_played
  points 2
    ? ["A", "B"] & ["play", "play", "play"]                      ==> ["A", "B", "A"]
    ? ["A", "B", "C"] & ["play", "remove B", "play", "play"]     ==> ["A", "C", "A"]
    ? ["A", "B", "C"] & ["play", "remove A", "play", "play"]     ==> ["A", "B", "C"]
    ? ["A", "B", "C"] & ["play", "play", "remove C", "play"]     ==> ["A", "B", "A"]
    ? ["A"] & ["remove A", "play"]                               !!! IndexError
    ? ["A"] & ["remove B"]                                       !!! ValueError

  test list_afterwards
    ? ["A", "B", "C"] ==> ["A", "B", "C"]
end

task "2" "Files"
note "Each line of a file has a song's length and its title, as in `3:05 Blue Monday`. A line that begins with `#` is skipped."
where "album.txt" contains "# Side one\n3:05 Slow Train\n10:00 Night Bus Home\n9:59 Rain\n"
and "twins.txt" contains "0:30 Waltz\n0:45 March #2\n0:30 Polka\n0:30 Tango"
and "empty.txt" contains ""
  test total_time
  points 1.5
    ? file "album.txt" ==> "23:04"
    ? file "twins.txt" ==> "2:15"
    ? file "empty.txt" ==> "0:00"

  test write_by_length
  points 1.5
    ? file "album.txt" & "order.txt" ::: writes "order.txt" containing "Night Bus Home\nRain\nSlow Train\n"
    ? file "twins.txt" & "order.txt" ::: writes "order.txt" containing "March #2\nWaltz\nPolka\nTango\n"
end

task "3" "Recursion"
note "A Genre is a tree: each of its parts is a genre too."
  test count_songs
    ? Genre("folk", 4, [])                                              ==> 4
    ? Genre("all", 0, [Genre("folk", 4, []), Genre("pop", 3, [])])      ==> 7
    ? Genre("all", 1, [Genre("jazz", 2, [Genre("bebop", 5, [])])])      ==> 8

  test path_to
  points 1.5
    ? "folk" & Genre("folk", 4, [])                                          ==> ["folk"]
    ? "pop" & Genre("all", 0, [Genre("folk", 4, []), Genre("pop", 3, [])])   ==> ["all", "pop"]
    ? "bebop" & Genre("all", 1, [Genre("jazz", 2, [Genre("bebop", 5, [])])]) ==> ["all", "jazz", "bebop"]
    ? "punk" & Genre("all", 0, [Genre("folk", 4, [])])                       ==> []

  test rhythms
  points 1.5
    ? 0 ==> [[]]
    ? 1 ==> [[1]]
    ? 3 ::: permutation [[1, 1, 1], [1, 2], [2, 1]]
    ? 4 ::: permutation [[1, 1, 1, 1], [1, 1, 2], [1, 2, 1], [2, 1, 1], [2, 2]]
end

endexam
