from longball.stats.expected.season import score_season


def model(dbt, session):
    dbt.config(materialized="reused", meta={"seasons_of": "feat_expected__balls"})
    balls = dbt.ref("feat_expected__balls").order("game_pk, at_bat_number").df()
    return score_season(balls, dbt.ref("expected_reference").df())
