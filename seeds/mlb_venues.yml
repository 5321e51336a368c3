seeds:
  - name: mlb_venues
    description: MLB's venue ids as Retrosheet parks, for home parks and neutral sites since 2015.
