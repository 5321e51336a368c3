import numpy as np

from longball.stats.phr.selection import select, tabulate


def run(batters, *candidates):
    selected, steps = select(batters, candidates)
    table, _ = tabulate(steps)
    return selected, table


def decisions(table, candidate):
    return table.query("stage == 'selection' and candidate == @candidate")


def test_true_inputs_are_kept_in_order_of_worth_and_noise_is_refused(make_batters):
    selected, table = run(make_batters(1000), "age", "pulled_fb_ld_rate", "brls_per_pa")
    assert selected == ["brls_per_pa", "pulled_fb_ld_rate"]
    assert list(decisions(table, "age")["decision"]) == ["refused"]
    assert list(table.query("stage == 'confirm_selected'")["decision"]) == [
        "full",
        "confirmed",
        "confirmed",
    ]


def test_a_collinear_newcomer_that_is_less_significant_goes(make_batters):
    batters = make_batters(1000)
    batters["xslg"] = batters["brls_per_pa"] + 0.2 * batters["age"]
    selected, table = run(batters, "xslg", "brls_per_pa")
    assert selected == ["brls_per_pa"]
    assert "xslg is less significant than brls_per_pa" in decisions(table, "xslg")["reason"].item()


def test_a_collinear_incumbent_that_is_less_significant_goes(make_batters):
    # xslg blurs the two true inputs. It is the best alone, and useless once both are in.
    batters = make_batters(3000)
    blur = np.random.default_rng(1).normal(0, 0.012, 3000)
    batters["pulled_fb_ld_rate"] = 0.2 + 3 * (batters["pulled_fb_ld_rate"] - 0.2)
    signal = batters["brls_per_pa"] + 0.18 * batters["pulled_fb_ld_rate"]
    batters["hr"] = np.random.default_rng(2).binomial(batters["pa"], 0.02 + 0.45 * signal)
    batters["xslg"] = signal + 2 * blur
    selected, table = run(batters, "brls_per_pa", "pulled_fb_ld_rate", "xslg")
    assert table["candidate"][0] == "xslg"
    assert set(selected) == {"brls_per_pa", "pulled_fb_ld_rate"}
    assert list(table["decision"][:4]) == ["kept", "kept", "retried", "kept"]
    assert table["reason"][3].endswith("in place of xslg.")


def test_an_input_that_others_sum_to_is_refused_without_a_fit(make_batters):
    batters = make_batters(1000)
    batters["pull_rate"] = 1 - batters["brls_per_pa"]
    selected, table = run(batters, "brls_per_pa", "pull_rate")
    assert selected == ["brls_per_pa"]
    assert decisions(table, "pull_rate")["adjusted_r2"].isna().all()


def test_candidates_that_cannot_be_tried_say_why(make_batters):
    batters = make_batters(200).assign(age=27)
    batters.loc[:50, "xba"] = np.nan
    batters.loc[:3, "pulled_fb_ld_rate"] = np.nan
    _, table = run(batters, "brls_per_pa", "pulled_fb_ld_rate", "xba", "age")
    assert dict(table.query("stage == 'selection'")[["candidate", "decision"]].to_numpy()) == {
        "brls_per_pa": "kept",
        "pulled_fb_ld_rate": "kept",
        "xba": "unavailable",
        "age": "unavailable",
        "slg": "barred",
        "iso": "barred",
        "hr_per_fb": "barred",
    }
