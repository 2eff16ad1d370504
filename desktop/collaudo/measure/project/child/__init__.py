"""The part of measuring a project that runs in child processes, on the project's own Python."""
