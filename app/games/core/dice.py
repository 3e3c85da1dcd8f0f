"""Chance that follows from a secret seed and a label, so that undo cannot reroll."""

import random


class Dice(random.Random):
    """`Dice(seed, "tie", 3)` always rolls the same, and tells nothing about any other label."""

    def __init__(self, seed: str = "", *labels: object) -> None:
        # Random hashes a string with SHA-512.
        super().__init__("/".join([seed, *map(str, labels)]))

    def __new__(cls, *_: object) -> "Dice":
        return super().__new__(cls)
