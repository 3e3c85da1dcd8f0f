"""The examples in the manual."""

import re
import tomllib
from pathlib import Path

from app.cli.scenario_files import read_scenario
from app.games.scenario import mismatches, play
from app.games.werewolf.roles import ROLES
from narration.catalogue import entries

DOCS = Path(__file__).parents[2] / "docs"


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.S)


def faults(source, folder):
    path = folder / "example.toml"
    path.write_text(source, encoding="utf-8")
    scenario = read_scenario(path)
    assert scenario.expect
    return mismatches(scenario.expect, play(scenario))


def test_the_example_scenario(tmp_path):
    (source,) = examples("scenarios.md", "toml")
    assert faults(source, tmp_path) == []


def test_the_role_that_the_manual_adds(tmp_path, monkeypatch):
    (code,) = examples("adding-a-role.md", "python")
    words, french, scenario = examples("adding-a-role.md", "toml")
    module = {}
    exec(code, module)
    role = module["Watchman"]("watchman")
    monkeypatch.setitem(ROLES, role.id, role)
    assert faults(scenario, tmp_path) == []
    assert f"werewolf.ask.{role.powers[0].key}" in entries(tomllib.loads(words))
    assert entries(tomllib.loads(french))["werewolf.role.watchman.gender"] == ("m",)
