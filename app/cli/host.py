"""`nightcaller`: reads the hosting flags."""

import math
import re
from pathlib import Path

import click

from app.cli import COMMANDS
from app.folders import default_data_dir
from audio.values import ENGINES

DEFAULT_PORT = 8642


def host_name(_: click.Context, __: click.Parameter, value: str | None) -> str | None:
    if value is not None and not re.fullmatch(r"[\w.-]+|[0-9a-fA-F]*(:[0-9a-fA-F]*){2,7}", value):
        raise click.BadParameter("give a host name or an address, with no port and no http://.")
    return value


def _speed(_: click.Context, __: click.Parameter, value: float) -> float:
    if not (math.isfinite(value) and value > 0):
        raise click.BadParameter("give a number above 0.")
    return value


def data_folder(_: click.Context, __: click.Parameter, value: Path | None) -> Path:
    try:
        return (value or default_data_dir()).expanduser()
    except RuntimeError:
        raise click.BadParameter("there is no such home folder.") from None


@click.command(
    epilog=f"Other commands, each with its own --help: {', '.join(COMMANDS)}.",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option("--host", default="0.0.0.0", callback=host_name, help="Address to listen on [all].")
@click.option(
    "--port", type=click.IntRange(0, 65535), help=f"[{DEFAULT_PORT}, or the next free one]"
)
@click.option("--advertise", metavar="HOST", callback=host_name, help="What the QR code names.")
@click.option(
    "--data-dir",
    type=click.Path(path_type=Path),
    callback=data_folder,
    help="Where games are kept.",
)
@click.option("--no-browser", is_flag=True, help="Do not open the table's page.")
@click.option("--voice", type=click.Choice(ENGINES), default="piper", show_default=True)
@click.option("--speed", default=1.0, callback=_speed, help="Run every timer N times faster.")
@click.version_option(package_name="nightcaller")
def command(
    host: str,
    port: int | None,
    advertise: str | None,
    data_dir: Path,
    no_browser: bool,
    voice: str,
    speed: float,
) -> None:
    """Host a game: opens the table in your browser, and shows phones where to join."""
    from gevent import monkey

    monkey.patch_all()  # before anything imports socket, ssl or subprocess for itself
    from app.cli.serving import serve

    serve(
        host=host,
        port=DEFAULT_PORT if port is None else port,
        or_next_port=port is None,
        advertise=advertise,
        data_dir=data_dir,
        browser=not no_browser,
        voice=voice,
        speed=speed,
    )
