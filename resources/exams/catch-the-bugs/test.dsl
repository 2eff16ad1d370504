exam "Catch the bugs" is

task "1" "Library fines"
note "Write pytest tests for fines.py. They must pass on it, and fail on faulty versions of it that you cannot see."
  suite "fines.py"
  points 6
end

endexam
