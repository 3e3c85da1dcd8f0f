"""Fills a page's template, and gives its scripts their words."""

import re
from functools import cache

from flask import render_template

from app.village.village import Village
from narration.catalogue import DEFAULT_LANGUAGE, catalogue, language_name, languages
from narration.render import Words

PLACEHOLDER = re.compile(r"{{ *(\w+) *}}")


@cache
def _placeholders(language: str, group: str) -> dict[str, dict[str, str]]:
    """A group's keys, each with facts that leave its placeholders standing for the browser."""
    english = catalogue(DEFAULT_LANGUAGE)
    return {
        key: {
            name: f"{{{{ {name} }}}}"
            for name in PLACEHOLDER.findall(" ".join(variants + english.get(key, ())))
        }
        for key, variants in catalogue(language).items()
        if key.startswith(f"ui.{group}.")
    }


def script_words(words: Words, *groups: str) -> dict[str, str]:
    return {
        key: words.text(key, facts)
        for group in groups
        for key, facts in _placeholders(words.language, group).items()
    }


def page(
    name: str,
    words: Words,
    village: Village | None = None,
    *groups: str,
    code: str = "",
    **more: str,
) -> str:
    game = village.settings.game if village else ""
    return render_template(
        f"{name}.html",
        lang=words.language,
        languages={code: language_name(code) for code in languages()},
        code=village.code if village else code,
        game=game,
        t=lambda key, **facts: words.text(key, facts),
        words=script_words(words, "common", name, f"game.{game}", *groups),
        **more,
    )
