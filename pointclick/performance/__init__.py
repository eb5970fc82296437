"""The way back to the screen: what a reply looks like, with no pictures, sounds or clock.

    cues ─► score ─► Action ─► Player ─► Tableau, Effects

A `Tableau` is what is on stage at one instant. `score` turns a reply's cues into an `Action`, and
`after` gives the tableau that an action ends in. Skipping, saving and undo all use that, so they
agree with watching. The `Player` takes time and clicks, and the window draws what it says.
"""
