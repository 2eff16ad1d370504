"""Inside a child process: the one way to load and call other people's code, whatever the command.

`copy_on_use` gives the code its folder, and `working_copy` puts that back as it was. `importing` loads the
code from there, and `host` makes each call.
"""
