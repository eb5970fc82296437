"""A game as sets of states and the moves between them, held as binary decision diagrams.

`essence` is all of a story that a model is made from: `relevance` drops what cannot affect whether
the game can be finished, and `stand_ins` take the place of generated areas. `zones` groups the
rooms between which a dropped item can always be fetched. `space` lays the rest out as bits, `frame`
runs scripts on them, `moves` makes a relation of each command, and `graph` explores those.
"""
