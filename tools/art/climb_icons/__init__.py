"""The Endless Tower's icons. Each module lists drawing functions, named for the files they make."""

from pathlib import Path

from tools.art.climb_icons import (
    artifacts,
    boots,
    chest,
    effects,
    events,
    families,
    helmets,
    intents,
    moves,
    slots,
    weapons,
    wings,
)
from tools.art.climb_icons.drawing import paint_icon, paint_silhouette
from tools.art.kit import save_png

GROUPS = (
    weapons,
    helmets,
    chest,
    boots,
    wings,
    artifacts,
    effects,
    events,
    intents,
    moves,
    families,
)


def build(assets: Path) -> None:
    folder = assets / "tower" / "icons"
    for group in GROUPS:
        for draw in group.DRAWINGS:
            save_png(paint_icon(draw()), folder / f"{draw.__name__}.png")
    for draw in slots.DRAWINGS:
        save_png(paint_silhouette(draw()), folder / f"{draw.__name__}.png")
