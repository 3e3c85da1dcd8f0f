"""The `nightcaller` command."""

import importlib
import io
import sys

import click

# Each is a module of this package that has a `command`. They load only when asked for, since
# hosting must patch the standard library for gevent before much else is imported.
COMMANDS = ("deck", "doctor", "play", "roles", "script", "simulate")
BAD_INPUT = 2


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that cannot show a name prints a question mark instead of failing.
            stream.reconfigure(errors="replace", line_buffering=True)
    name, arguments = "host", sys.argv[1:]
    program = "nightcaller"
    if arguments and arguments[0] in COMMANDS:
        name = arguments.pop(0)
        program += f" {name}"
    command: click.Command = importlib.import_module(f"app.cli.{name}").command
    try:
        sys.exit(command.main(arguments, program, standalone_mode=False))
    except click.ClickException as error:
        message = " ".join(error.format_message().split())
        click.echo("".join(c if c.isprintable() else "?" for c in message), err=True)
        sys.exit(BAD_INPUT)
    except click.Abort:
        sys.exit(130)
