"""Fitting the frames of a sheet together."""

from collections.abc import Iterator, Sequence

Size = tuple[int, int]
Corner = tuple[int, int]

# Clear pixels between frames, so that a scaled frame takes no colour from the next.
GAP = 1
WIDTHS = range(512, 4097, 32)


def pack(sizes: Sequence[Size]) -> tuple[Size, list[Corner]]:
    """The size of a small sheet, and each frame's corner in it.

    Frames keep their order and stand on shelves. So like pixels lie side by side, and pack well.
    """
    widest = max(width for width, _ in sizes)
    layouts = (_shelved(sizes, max(widest, limit)) for limit in WIDTHS)
    return min(layouts, key=lambda layout: _cost(*layout[0]))


def _cost(width: int, height: int) -> tuple[int, int]:
    """A sheet should first fit in a texture, and then be small."""
    return max(height, WIDTHS[-1]), width * height


def _shelved(sizes: Sequence[Size], limit: int) -> tuple[Size, list[Corner]]:
    corners: list[Corner] = []
    right, floor = 0, -GAP
    for shelf in _shelves(sizes, limit):
        floor += GAP + max(height for _, height in shelf)
        x = 0
        for width, height in shelf:
            corners.append((x, floor - height))
            x += width + GAP
        right = max(right, x - GAP)
    return (right, floor), corners


def _shelves(sizes: Sequence[Size], limit: int) -> Iterator[list[Size]]:
    shelf: list[Size] = []
    used = 0
    for width, height in sizes:
        if used + width > limit:
            yield shelf
            shelf, used = [], 0
        shelf.append((width, height))
        used += width + GAP
    yield shelf
