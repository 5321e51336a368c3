seeds:
  - name: event_types
    description: >
      The one event vocabulary of both sources, and how each event is scored. `is_out` marks the outs
      that linear weights are measured from, and `chain_play` is its kind in the realistic chain.
  - name: base_states
    description: The eight base states, coded first = 1, second = 2, third = 4.
  - name: team_aliases
    description: >
      Savant's codes and MLB's numeric ids as Retrosheet team codes, by season, because Savant
      rewrites old seasons with a franchise's current code. A code that is not here stays as it is.
      The ids from 9001 are the simulated league's.
    config:
      column_types: {alias: varchar}
  - name: home_parks
    description: >
      Each team's home park from a date on, for Statcast games that no Retrosheet file covers.
  - name: regular_season_ends
    description: >
      The date of each regular season's last game, tie-breakers included, since the leagues have
      had playoffs of their own. A later game is postseason, whatever its file is called.
  - name: team_names
    description: >
      Names and fans' abbreviations from a season on, where Lahman's differ or end. `earlier_team`
      is the franchise's code before it changed.
  - name: name_suffixes
    description: The Jr. or II that a player goes by, where Lahman or the register leaves it out.
