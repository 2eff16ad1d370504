"""Inside a child process: the one way to load and call other people's code, whatever the command.

`working_copy` gives the code its folder, `importing` loads it from there, and `host` makes each call.
"""
