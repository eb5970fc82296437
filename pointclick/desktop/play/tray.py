"""The bag's shape. Its slots grow more and narrower as it fills, and only then does it page."""

from pygame import Rect

from pointclick.story.layout import CLEAR_OF_INTERFACE, SCREEN

TOP = CLEAR_OF_INTERFACE[1]
ROOM_IN_VIEW = Rect(4, 4, SCREEN[0] - 8, TOP - 8)
FEWEST_SLOTS = 6

_WIDEST_PITCH, _NARROWEST_PITCH = 70, 50
_END, _ARROW = 20, 44
_GAP = 4


class Tray:
    def __init__(self, count: int, left: int = 0, right: int = SCREEN[0]) -> None:
        room = right - left - 2 * _END
        self.is_paged = count > max(FEWEST_SLOTS, room // _NARROWEST_PITCH)
        if self.is_paged:
            room -= 2 * _ARROW
        self.slots = max(FEWEST_SLOTS, min(count, room // _NARROWEST_PITCH))
        self._pitch = min(_WIDEST_PITCH, room // self.slots)
        width = self.slots * self._pitch + 2 * _END + (2 * _ARROW if self.is_paged else 0)
        middle = Rect(0, TOP, width, SCREEN[1] - TOP).move_to(centerx=SCREEN[0] // 2)
        self.place = middle.clamp(Rect(left, TOP, right - left, middle.height))

    def slot(self, index: int) -> Rect:
        x = self.place.x + _END + (_ARROW if self.is_paged else 0) + index * self._pitch + _GAP // 2
        return Rect(x, 0, self._pitch - _GAP, self._pitch - _GAP).move_to(
            centery=self.place.centery
        )

    def arrow(self, is_onward: bool) -> Rect:
        place = Rect(self.place.x + 10, TOP + 10, _ARROW + 10, 60)
        return place.move_to(right=self.place.right - 10) if is_onward else place
