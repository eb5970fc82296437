"""`python -m tools.art.cast.staging.hands` prints each child's `hand` points, row by row.

They follow the hand on the right of the screen, which is the one that reaches and gestures.
"""

from tools.art.cast import child, corinne, everett
from tools.art.cast.rig.aiming import fist
from tools.art.cast.staging import moods
from tools.art.cast.staging.hero import Hero

SITTING_ROWS = 2


def hands(hero: Hero) -> dict[int, list[list[int]]]:
    """By row of the sheet, the point of the cell for each column."""
    rows = dict(enumerate(child.everyday_rows(hero)))
    for row, act in enumerate(moods.acts(hero), len(rows) + SITTING_ROWS):
        rows[row] = [pose for pose, _ in act]
    left, top = child.CELL.feet
    fists = {row: [fist(hero.puppet, pose, 1) for pose in poses] for row, poses in rows.items()}
    return {row: [[round(left + x), round(top + y)] for x, y in at] for row, at in fists.items()}


def main() -> None:
    for name, hero in (("everett", everett.HERO), ("corinne", corinne.HERO)):
        for row, points in hands(hero).items():
            print(f"{name}, row {row}: {points}")


if __name__ == "__main__":
    main()
