"""A team with many cases learns its users' words."""

import json
import random

import pytest

import echoline
from echoline.engine.cases import Case
from echoline.engine.reading.learnt import fitting
from echoline.engine.reading.learnt.tables import learnt_path
from echoline.engine.reading.weights import fitted_path
from echoline.engine.team import load_team
from echoline.interfaces import evaluation

TEAM = """
format: 1
name: kitchen
title: Kitchen
steps:
  - {id: cook, role: cook, tool: cook}
templates:
  order:
    title: order
    about: order a meal
    slots:
      portions: {title: portions, kind: count, required: true, groups: trays}
      dish: {title: dish, kind: choice, choices: "soup, cake"}
      room: {title: room, kind: span, form: place}
"""
DISHES = {"broth": "soup", "bisque": "soup", "torte": "cake", "gateau": "cake"}


def made_up(count):
    chance = random.Random(1)
    for _ in range(count):
        one, other, floor = chance.sample(range(3, 90), 3)
        word, room = chance.choice(list(DISHES)), "".join(chance.choices("bcdfgklmnprst", k=2)) + "oxa"
        parts = [f"{one} grown-ups and {other} little ones", f"some {word}", f"chez {room}", f"gate {floor}"]
        chance.shuffle(parts)
        yield Case(text=", ".join(parts), expect={"portions": one + other, "dish": DISHES[word], "room": room})


@pytest.fixture
def team(tmp_path, monkeypatch):
    monkeypatch.setattr(fitting, "FEWEST", 100)
    (tmp_path / "kitchen/roles/cook").mkdir(parents=True)
    (tmp_path / "kitchen/team.yaml").write_text(TEAM)
    (tmp_path / "kitchen/roles/cook/SKILL.md").write_text(
        "---\nname: cook\ndescription: Cooks.\ntools: [cook]\n---\nCook."
    )
    (tmp_path / "kitchen/tools.py").write_text(
        "from echoline.engine.tools import Job, Result\n\n\n"
        'def cook(job: Job) -> Result:\n    """Cook."""\n    return Result("Cooked.")\n'
    )
    (tmp_path / "kitchen/training.jsonl").write_text("\n".join(case.model_dump_json() for case in made_up(300)))
    return load_team(tmp_path / "kitchen")


def read(team):
    answer = echoline.run("some torte, gate 60, 41 grown-ups and 12 little ones, chez wuxa", team=team.folder).as_json()
    return {name: own["value"] for name, own in answer["values"].items()}


def test_a_fit_learns_choices_spans_and_sums_until_it_is_deleted(model, team):
    wanted = {"portions": 53, "dish": "cake", "room": "wuxa"}
    assert read(team) != wanted
    evaluation.fit(team, list(made_up(3)), lambda event: None)
    assert read(team) == wanted
    fitted_path(team).unlink()
    assert read(team) != wanted
    learnt_path(team).rename(team.folder / "tuning.json")
    assert read(team) == wanted


def test_few_cases_teach_nothing_and_the_same_cases_the_same(team):
    assert fitting.learn_all(team, team.training()[:99]) == {}
    assert fitting.learn_all(team, team.training()) == fitting.learn_all(team, team.training()[::-1])


def test_damaged_weights_are_named(model, team):
    (team.folder / "tuning.json").write_text(json.dumps({"order": {"dish": [1]}}))
    assert "tuning.json" in echoline.run("2 portions", team=team.folder).line
