from pathlib import Path

import pytest

from app.cli.scenario_files import read_scenario
from app.games.scenario import mismatches, play

FILES = sorted(Path(__file__).parent.glob("*.toml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_scenario(path):
    scenario = read_scenario(path)
    assert scenario.expect
    assert mismatches(scenario.expect, play(scenario)) == []
