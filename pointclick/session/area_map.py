"""The visited rooms of a generated area, as a grid."""

from enum import StrEnum

from pointclick.engine.state import State
from pointclick.story.plans import STEPS, Plan


class Mark(StrEnum):
    """As a terminal prints it."""

    HERE = "[@]"
    SEEN = "[ ]"
    UNSEEN = " ? "
    ACROSS = "---"
    DOWN = " | "
    NOTHING = "   "


def marks_of(plan: Plan, state: State) -> list[list[Mark]]:
    marks: dict[tuple[int, int], Mark] = {}
    for id, cell in plan.cells.items():
        if id in state.visited or id == state.room:
            x, y = 2 * cell.column, 2 * cell.row
            marks[x, y] = Mark.HERE if id == state.room else Mark.SEEN
            for across, down in map(STEPS.__getitem__, cell.exits):
                marks[x + across, y + down] = Mark.ACROSS if across else Mark.DOWN
                marks.setdefault((x + 2 * across, y + 2 * down), Mark.UNSEEN)
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*marks, strict=True))
    return [[marks.get((x, y), Mark.NOTHING) for x in columns] for y in rows]


def area_map(plan: Plan, state: State) -> str:
    return "\n".join("".join(row).rstrip() for row in marks_of(plan, state))
