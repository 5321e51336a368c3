unit_tests:
  - name: matchups_sides_are_the_first_week_of_games_to_come
    description: >
      Both games of a double-header count. A postponed game does not, nor one before the last that
      is loaded. A game past the week counts only on a day that has a starter named.
    model: feat_matchups__sides
    given:
      - input: ref('int_games')
        rows: [{game_date: 2025-05-01, has_batter_lines: true}]
      - input: ref('int_players')
        rows: [{player_id: ace, mlbam_id: 1}]
      - input: ref('stg_mlb__schedule')
        rows: [{game_pk: 1, home_pitcher_id: 1}, {game_pk: 6, away_pitcher_id: 1}]
      - input: ref('int_unplayed_games')
        format: csv
        rows: |
          season,game_id,game_pk,game_date,home_team,away_team,status
          2024,old,,2024-09-01,BOS,NYA,scheduled
          2025,first,1,2025-05-02,BOS,NYA,scheduled
          2025,second,2,2025-05-02,BOS,NYA,scheduled
          2025,rained,3,2025-05-03,BOS,NYA,postponed
          2025,far,5,2025-05-09,BOS,NYA,scheduled
          2025,named,6,2025-05-20,BOS,NYA,scheduled
    expect:
      format: csv
      rows: |
        game_id,team,opponent,named_pitcher_id
        first,BOS,NYA,
        first,NYA,BOS,ace
        second,BOS,NYA,
        second,NYA,BOS,
        named,BOS,NYA,ace
        named,NYA,BOS,

  - name: matchups_rosters_follow_trades_and_open_with_last_seasons_batters
    description: >
      The traded batter belongs to his new team only, and a pitcher is not listed. The Athletics
      have not played: under their new code they keep last season's regular, with no known slot.
    model: feat_matchups__rosters
    given:
      - input: ref('feat_matchups__sides')
        rows: [{season: 2025, team: BOS}, {season: 2025, team: NYA}, {season: 2025, team: ATH}]
      - input: ref('int_teams')
        rows:
          - {season: 2024, team: OAK, franchise_id: OAK}
          - {season: 2025, team: ATH, franchise_id: OAK}
      - input: ref('int_season_lines')
        rows:
          - {player_id: regular, season: 2024, team: OAK, pa: 600}
          - {player_id: cup_of_coffee, season: 2024, team: OAK, pa: 20}
      - input: ref('feat_matchups__appearances')
        format: csv
        rows: |
          season,game_id,game_date,game_number,team,games_ago,player_id,lineup_slot,is_starter,is_pitcher
          2025,g1,2025-04-01,0,NYA,0,traded,2,true,
          2025,g2,2025-04-02,0,BOS,1,traded,5,true,
          2025,g3,2025-04-03,0,BOS,0,traded,5,true,
          2025,g3,2025-04-03,0,BOS,0,pitcher,9,true,true
    expect:
      format: csv
      rows: |
        player_id,team,hand,lineup_slot
        traded,BOS,L,5
        traded,BOS,R,5
        traded,BOS,,5
        regular,ATH,L,
        regular,ATH,R,
        regular,ATH,,
