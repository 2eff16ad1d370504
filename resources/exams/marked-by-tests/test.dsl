exam "Marked by tests" is

task "1" "The playlist"
note "A pytest file marks this task. A failure shows the test's name and pytest's explanation."
  tests "test_playlist.py"
end

endexam
