"""A person, drawn facing right from a typed head and body, with limbs that a pose moves."""

from dataclasses import dataclass, replace

from .aseprite import Tag
from .canvas import Canvas
from .palette import BLACK

Offset = tuple[int, int]
_WIDTH, _HEIGHT = 40, 56
_MIDDLE, _GROUND = _WIDTH // 2, _HEIGHT - 2
_EYES = {
    "open": "wk..wk wk..wk",
    "shut": "...... kk..kk",
    "wide": "www.www wkw.wkw www.www",
}
_MOUTHS = ("H... .HHH", "kkk .R.", "kkk kkk .r.")


@dataclass(frozen=True)
class Pose:
    """Hands are offsets from their shoulders, and feet from the ground below their hips."""

    near_hand: Offset = (-1, 8)
    far_hand: Offset = (2, 8)
    near_foot: Offset = (0, 0)
    far_foot: Offset = (0, 0)
    crouch: int = 0
    eyes: str = "open"
    mouth: int = 0
    holding: str = ""
    """Typed art, which stands on the far hand."""


@dataclass(frozen=True)
class Puppet:
    head: str
    body: str
    eyes: Offset
    mouth: Offset
    leg_length: int
    sleeves: int
    trousers: int
    shoes: int
    skin: int
    bandaged: bool = False
    worn_over_legs: str = ""

    def draw(self, pose: Pose) -> Canvas:
        figure = Canvas(_WIDTH, _HEIGHT)
        body, head = self.body.split(), self.head.split()
        hip = _GROUND - self.leg_length + pose.crouch
        neck, half = hip - len(body), len(body[0]) // 2
        far_shoulder = (_MIDDLE + half - 3, neck + 2)
        self._arm(figure, far_shoulder, pose.far_hand, shade=-1)
        for side, (across, up), shade in ((2, pose.far_foot, -1), (-3, pose.near_foot, 0)):
            x, y = _MIDDLE + side + across, _GROUND - up
            figure.line(f"{_MIDDLE + side},{hip - 1} {x},{y - 2}", self.trousers + shade, 3)
            figure.box(x - 1, y - 2, 3, 2, self.shoes + shade)
            figure.box(x - 1, y - 1, 5, 2, self.shoes + shade)
        if self.bandaged:
            figure.light(-2.0 * ((figure.ys + figure.xs // 3) % 3 == 0))
        figure.stamp(self.body, _MIDDLE - half, neck)
        rows = self.worn_over_legs.split()
        figure.stamp(self.worn_over_legs, _MIDDLE - half, _GROUND - len(rows) + 1)
        left, top = _MIDDLE - len(head[0]) // 2, neck - len(head) + 1
        figure.stamp(self.head, left, top)
        figure.stamp(_EYES[pose.eyes], left + self.eyes[0], top + self.eyes[1])
        figure.stamp(_MOUTHS[pose.mouth], left + self.mouth[0], top + self.mouth[1])
        self._arm(figure, (_MIDDLE - half + 2, neck + 2), pose.near_hand, shade=0)
        x, y = far_shoulder[0] + pose.far_hand[0], far_shoulder[1] + pose.far_hand[1]
        figure.stamp(pose.holding, x, y - len(pose.holding.split()) + 1)
        return figure.outlined(BLACK)

    def _arm(self, figure: Canvas, shoulder: Offset, hand: Offset, shade: int) -> None:
        x, y = shoulder[0] + hand[0], shoulder[1] + hand[1]
        figure.line(f"{shoulder[0]},{shoulder[1]} {x},{y}", self.sleeves + shade, 3)
        figure.box(x - 1, y - 1, 3, 3, self.skin + shade)

    def tag(self, name: str, poses: list[Pose], *milliseconds: int) -> Tag:
        return Tag(f"{name}_right", [self.draw(pose) for pose in poses], milliseconds or (140,))

    def still_and_talking(self, name: str, pose: Pose) -> list[Tag]:
        breath = [pose, replace(pose, crouch=pose.crouch + 1), pose, replace(pose, eyes="shut")]
        speech = [replace(pose, mouth=mouth) for mouth in (1, 2, 0)]
        return [
            self.tag(name, breath, 900, 700, 900, 120),
            self.tag("talk" if name == "idle" else f"{name}_talk", speech),
        ]

    def walk(self, pose: Pose, milliseconds: int) -> Tag:
        feet = [(4, 0), (1, 0), (-2, 0), (-4, 1), (-1, 2), (3, 2)]
        steps = [
            replace(
                pose,
                near_foot=(foot[0] + 2, foot[1]),
                far_foot=(feet[index - 3][0] - 2, feet[index - 3][1]),
                near_hand=(-foot[0], 7),
                far_hand=pose.far_hand if pose.holding else (foot[0] + 1, 7),
                crouch=int(index % 3 == 0),
            )
            for index, foot in enumerate(feet)
        ]
        return self.tag("walk", steps, milliseconds)
