"""`nightcaller play`: plays a scenario file, and checks what it expects."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from app.cli.refusals import plain_refusals
from app.cli.scenario_files import read_scenario
from app.games.scenario import mismatches, play
from narration.render import Words

NOT_AS_EXPECTED = 1


@click.command(help="Play a scenario file. Exits with 1 if its `expect` is not met.")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.pass_context
def command(context: click.Context, file: Path, as_json: bool) -> None:
    with plain_refusals():
        scenario = read_scenario(file)
        outcome = play(scenario)
    words = Words()
    if as_json:
        click.echo(json.dumps(asdict(outcome)))
    else:
        _echo(scenario.title or file.name)
        for key, value in asdict(outcome).items():
            _echo(f"  {key} = {_written(value)}")
    faults = mismatches(scenario.expect, outcome)
    for key, wanted, found in faults:
        facts = {"key": key, "wanted": _written(wanted), "found": _written(found)}
        _echo(words.text("werewolf.scenario.mismatch", facts), err=True)
    if faults:
        context.exit(NOT_AS_EXPECTED)
    if scenario.expect and not as_json:
        _echo(words.text("werewolf.scenario.met"))


def _written(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _echo(line: str, *, err: bool = False) -> None:
    """A file's text must not be able to drive the terminal."""
    click.echo("".join(c if c.isprintable() else "?" for c in line), err=err)
