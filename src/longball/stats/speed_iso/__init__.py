"""What sprint speed is worth in extra bases on singles, doubles and triples.

`estimate.estimate` scores hits and draws the speed curves; `comparison.compare` runs the twelve
classifiers. Both take one frame of hits, described in `hits`.
"""
