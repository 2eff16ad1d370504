"""The one entry point: the same program is the window, the commands and the sandbox's worker."""

import sys


def main() -> None:
    arguments = sys.argv[1:]
    if arguments[:1] == ["--worker"]:
        from collaudo.sandbox.child import serve

        serve(*arguments[1:])
    else:
        from collaudo.cli.dispatch import run

        sys.exit(run(arguments))


if __name__ == "__main__":
    main()
