models:
  - name: feat_matchups__hands
    description: >
      The hand with which Statcast first showed a player to throw, or to bat against each hand, and
      when. It serves players whom Lahman and the rosters lack.
  - name: feat_matchups__batter_games
    description: >
      One row per batter and side of a whole game: what was known that morning, and what he did
      against the starter and against the bullpen.
  - name: feat_matchups__lines
    description: >
      The part of each batter's and pitcher's season that the filter has not seen game by game,
      and a row with no player for the league's whole season.
  - name: feat_matchups__sides
    description: Both sides of each game in the first week to come, with any starters named.
  - name: feat_matchups__appearances
    description: >
      Who batted for whom this season and last, and who is in a posted line-up. Empty when no
      game is to come.
  - name: feat_matchups__rosters
    description: >
      Each active batter's usual slot, and his chance of starting against a left-hander, a
      right-hander or (NULL) a pitcher of unknown hand.
  - name: feat_matchups__slate
    description: >
      One row per batter, game to come and opposing starter: the one named, or else each of the
      rotation with his weight.
