"""A theme's word-for-word replacements, which reach every text that it does not rewrite."""

import re
from collections.abc import Mapping


class Swaps:
    """Whole words or phrases in any case, the longest first. A leading capital is kept."""

    def __init__(self, pairs: Mapping[str, str]) -> None:
        ordered = sorted(pairs, key=len, reverse=True)
        self._replacements = [pairs[old] for old in ordered]
        choices = "|".join(f"({re.escape(old)})" for old in ordered)
        self._pattern = re.compile(rf"(?<!\w)(?:{choices})(?!\w)", re.IGNORECASE)

    def apply(self, text: str) -> str:
        return self._pattern.sub(self._replace, text)

    def _replace(self, match: re.Match[str]) -> str:
        assert match.lastindex
        new = self._replacements[match.lastindex - 1]
        return new[:1].upper() + new[1:] if match[0][0].isupper() else new
