models:
  - name: qa_layers__statuses
    description: One row per layer, with its own account of its status.

unit_tests:
  - name: no_advice_to_add_what_as_of_leaves_out
    model: layer_status
    given:
      - input: ref('stg_files__held_back')
        rows: [{source: sprint speed}]
      - input: ref('qa_layers__statuses')
        format: sql
        rows: |
          select 'partial' as status, * from (values
              ('a', 'Scored 2023. Add the sprint speed leaderboard for 2024.'),
              ('b', 'No batted balls. Add Statcast exports.')
          ) as layers (layer, reason)
    expect:
      rows:
        - {layer: a, reason: 'Scored 2023. as_of leaves out some files that it could use.'}
        - {layer: b, reason: No batted balls. Add Statcast exports.}
