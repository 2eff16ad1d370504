"""What can end a child process early. Results name it, and can be read without loading the sandbox."""

import enum


class Cause(enum.StrEnum):
    TIME = "time"
    MEMORY = "memory"
    OUTPUT = "output"
    EXIT = "exit"
    CRASH = "crash"
