"""Which dbt vars stop a build, judged by the project's own rules."""

from types import SimpleNamespace

import jinja2
import pytest
import yaml
from project import ROOT

from longball.errors import LongballError
from longball.warehouse import variables

DEFAULTS = yaml.safe_load((ROOT / "dbt_project.yml").read_text("utf-8"))["vars"]


@pytest.fixture(scope="module")
def rules():
    found = {}
    macros = jinja2.Environment(extensions=["jinja2.ext.do"]).from_string(
        (ROOT / "macros/vars.sql").read_text("utf-8"), globals={"return": found.update}
    )
    macros.module.var_rules()
    return found


@pytest.fixture
def problems(rules, monkeypatch, tmp_path):
    def check(option="{}", own_project=None, read_by_models=()):
        given = yaml.safe_load(option)
        if own_project:
            (tmp_path / "dbt_project.yml").write_text(f"name: mine\nvars: {own_project}")
        flags = SimpleNamespace(VARS=given, PROJECT_DIR=tmp_path if own_project else ROOT)
        monkeypatch.setattr(variables, "get_flags", lambda: flags)
        try:
            variables.check_run(rules, yaml.safe_dump(DEFAULTS | given), list(read_by_models))
        except LongballError as error:
            return str(error)
        return None

    return check


def test_every_var_has_a_rule_that_its_default_passes(rules, problems):
    assert rules.keys() == DEFAULTS.keys()
    assert problems() is None


@pytest.mark.parametrize(
    "option",
    [
        "{as_of: 2024-02-29}",
        "{as_of: '2024-02-29', presavg_window: '10', presavg_phi: 1, presavg_state_noise: 1e-3}",
        "{phr_training_seasons: 2023, forecast_distribution_dates: [2016-09-25]}",
        "{speed_compare_classifiers: 'True', phr_training_seasons: null}",
    ],
)
def test_right_values_pass_as_text_too(problems, option):
    assert problems(option) is None


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("{asof: 2024-04-02}", "no var asof. Did you mean as_of?"),
        ("{AS-OF: 2024-04-02}", "Did you mean as_of?"),
        ("{as_of:2024-04-02}", "Did you mean '{as_of: 2024-04-02}'"),
        ("{as_of=2024-04-02}", "Did you mean '{as_of: 2024-04-02}'"),
        ("{zzz: 1}", "The vars are as_of, "),
        ("{as_of: '2023-02-29'}", "as_of must be a real date"),
        ("{as_of: 20240402}", "as_of must be a real date"),
        ("{presavg_window: 0}", "from 1 to 9999, not 0"),
        ("{presavg_window: 7.5}", "must be a whole number"),
        ("{presavg_window: null}", "not empty"),
        ("{presavg_recent_weight: 60}", "a number from 0 to 1, not 60"),
        ("{presavg_phi: .nan}", "presavg_phi must be a number"),
        ("{presavg_phi: true}", "presavg_phi must be a number"),
        ("{presavg_filter: Kalmann}", "Did you mean kalman?"),
        ("{speed_compare_classifiers: 1}", "true or false"),
        ("{phr_training_seasons: [2022, 23]}", "a list of years"),
        ("{forecast_distribution_dates: [soon]}", "a list of real dates"),
    ],
)
def test_a_mistake_is_named_with_what_would_be_right(problems, option, message):
    assert message in problems(option)


def test_a_users_project_keeps_its_own_vars_but_not_its_slips(problems):
    assert problems("{club: NYY, as_of_week: 3}", own_project="{min_pa: 100}") is None
    assert problems("{asof: 1}", own_project="{}", read_by_models=["asof"]) is None
    assert "Did you mean as_of?" in problems("{asof: 2024-04-02}", own_project="{}")
    assert "Did you mean as_of?" in problems(own_project="{longball: {as_off: 2024-04-02}}")
