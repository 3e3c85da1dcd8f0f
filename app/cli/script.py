"""`nightcaller script`: a deck's night, to play or read aloud at a table with physical cards."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import click
from jinja2 import Environment, FileSystemLoader

from app.cli.deck import load_deck
from app.cli.refusals import plain_refusals
from app.folders import STATIC, TEMPLATES, default_data_dir
from app.games.cards.moves import paper_script
from app.games.core import ErrorCode, Phrase, Plan, Refusal
from app.games.core.extras import HasScript
from app.games.registry import ALL_GAMES
from app.village.decks.custom import role_texts
from app.village.decks.files import DeckFile
from audio.files import writing
from audio.studio import ExportError, Speech, Studio
from narration.added import load_languages
from narration.catalogue import DEFAULT_LANGUAGE, languages
from narration.render import Words
from narration.teller import LENGTHS, sentences, tell
from narration.themes import DEFAULT_THEME, Theme, load_themes

SUFFIXES = (".mp3", ".wav", ".txt", ".html")
ENGINES = ("piper", "gtts", "espeak")
LEAD_IN = 2.0  # seconds of music before the first word
BREATH = 0.6  # seconds between passages, when the script asks for no more


@dataclass
class Passage:
    """What is said in one breath, and the wait after it."""

    parts: list[str] = field(default_factory=list)
    call: str = ""  # the role that it calls
    wait: float = 0.0


@click.command(help="Write a deck's night for physical cards, as .mp3, .wav, .txt or .html.")
@click.option("--deck", "deck_file", required=True, type=click.Path(path_type=Path))
@click.option("--night", type=click.IntRange(1, 99), default=1, show_default=True)
@click.option("--out", required=True, type=click.Path(path_type=Path, dir_okay=False))
@click.option("--voice", default="piper", help="piper (default), gtts, espeak or a voice's id.")
@click.option("--theme", help="village, mafia, gentle or one of your own.")
@click.option("--length", type=click.Choice(LENGTHS))
@click.option("--language", help=f"{', '.join(languages())} or one of your own.")
@click.option("--data-dir", type=click.Path(path_type=Path, file_okay=False))
def command(
    deck_file: Path,
    night: int,
    out: Path,
    voice: str,
    theme: str | None,
    length: str | None,
    language: str | None,
    data_dir: Path | None,
) -> None:
    suffix = out.suffix.lower()
    if suffix not in SUFFIXES:
        raise click.ClickException(f"--out must end in {Words().either(SUFFIXES)}: {out.name}")
    if not out.parent.is_dir():
        raise click.ClickException(f"There is no folder {out.parent}.")
    data_dir = data_dir or default_data_dir()
    load_languages(data_dir / "languages")
    if language is not None and language not in languages():
        known = Words().either(languages())
        raise click.BadParameter(
            f"there is no “{language}”: choose {known}.", None, None, "--language"
        )
    deck = load_deck(deck_file)
    if out.exists() and out.samefile(deck_file):
        raise click.ClickException(f"--out would overwrite the deck file {out.name}.")
    plan, saved = deck.plan(), deck.recipe.options
    words = Words(
        language or str(saved.get("language") or DEFAULT_LANGUAGE),
        deck.game,
        _theme(theme or str(saved.get("theme") or plan.theme or DEFAULT_THEME), data_dir),
        custom=role_texts(deck.game, deck.recipe.roles),
    )
    with plain_refusals(words):
        script = _script(deck, plan, night)
    passages = _passages(script, words, length or str(saved.get("length") or LENGTHS[0]))
    if suffix == ".txt":
        _write(out, "\n\n".join(_paragraphs(passages, words)) + "\n")
    elif suffix == ".html":
        _write(out, _page(passages, words, deck, plan, night))
    else:
        _record(out, passages, words.language, voice, data_dir)
    click.echo(f"Wrote {out}")


def _script(deck: DeckFile, plan: Plan, night: int) -> list[Phrase | float]:
    game = ALL_GAMES[deck.game]
    if not isinstance(game, HasScript):
        raise Refusal(ErrorCode.NO_SCRIPT)
    if deck.mode and not deck.mode.enforces_rules:
        return paper_script(ALL_GAMES[deck.game], plan, deck.recipe, night)
    return game.script(plan, deck.recipe, night)


def _theme(wanted: str, data_dir: Path) -> Theme:
    themes, problems = load_themes(data_dir / "themes")
    words = Words()
    own = [p for p in problems if Path(p.facts["file"]).stem.lower() == wanted.lower()]
    complaints = [words.text(problem.key, problem.facts) for problem in own]
    if wanted.lower() not in themes:
        unknown = f"There is no theme “{wanted}”: choose {words.either(themes)}."
        raise click.ClickException(next(iter(complaints), unknown))
    for complaint in complaints:
        click.echo(complaint, err=True)
    return themes[wanted.lower()]


def _passages(script: list[Phrase | float], words: Words, length: str) -> list[Passage]:
    seed = secrets.token_hex(8)  # each run tells the night a little differently
    calls = f"{words.game}.call."
    heard: dict[str, int] = {}
    passages: list[Passage] = []
    for item in script:
        if isinstance(item, Phrase):
            line, heard = tell(words, [(item.key, item.facts)], length, seed, heard)
            call = item.key.removeprefix(calls) if item.key.startswith(calls) else ""
            if parts := sentences(words, line):
                passages.append(Passage(parts, call))
        elif passages:
            passages[-1] = replace(passages[-1], wait=passages[-1].wait + item)
    return passages


def _wait(passage: Passage, words: Words) -> str:
    seconds = round(passage.wait)
    return words.text("script.wait", {"seconds": seconds}) if seconds else ""


def _paragraphs(passages: list[Passage], words: Words) -> Iterator[str]:
    for passage in passages:
        yield " ".join(passage.parts)
        if wait := _wait(passage, words):
            yield f"[{wait}]"


def _page(passages: list[Passage], words: Words, deck: DeckFile, plan: Plan, night: int) -> str:
    roles = ALL_GAMES[deck.game].roles

    def emblem(role: str) -> str:
        name = roles[role].emblem if role in roles else "common/card"
        return (STATIC / "emblems" / f"{name}.svg").read_text(encoding="utf-8")

    pages = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True, trim_blocks=True)
    return pages.get_template("script.html").render(
        words=words,
        name=deck.name,
        night=night,
        deck=plan.deck,
        passages=[(passage, _wait(passage, words)) for passage in passages],
        emblem=emblem,
    )


def _write(out: Path, text: str) -> None:
    try:
        with writing(out) as file:
            file.write(text.encode("utf-8"))
    except OSError as error:
        raise click.ClickException(f"Cannot write {out}: {error.strerror}.") from None


def _record(out: Path, passages: list[Passage], language: str, voice: str, data_dir: Path) -> None:
    engine, voice = (voice, "") if voice in ENGINES else ("piper", voice)
    studio = Studio(data_dir, engine)
    try:
        known = {each.id: each.language for each in studio.status().voices}
        if voice and known.get(voice) != language:
            fitting = [name for name, speaks in known.items() if speaks == language]
            choices = Words().either([*ENGINES, *fitting])
            raise click.ClickException(f"There is no voice “{voice}” here: choose {choices}.")
        pieces: list[Speech | float] = [LEAD_IN]
        for passage in passages:
            pieces += [Speech(tuple(passage.parts), language, voice), max(passage.wait, BREATH)]
        studio.export(pieces, "night", out)
        if studio.status(language, voice).problem:
            click.echo("That voice failed, so another spoke. Try `nightcaller doctor`.", err=True)
    except ExportError as error:
        raise click.ClickException(str(error)) from None
    finally:
        studio.close()
