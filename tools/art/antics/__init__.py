"""What moves in each room when it is clicked, or when a puzzle pays off.

Each module or package is named after its room. `inked` and `pondlife` hold what several share.
"""
