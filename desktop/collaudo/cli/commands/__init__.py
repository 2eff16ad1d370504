"""One module a command, named after it, with a Typer `app`. Only the one asked for is imported."""
