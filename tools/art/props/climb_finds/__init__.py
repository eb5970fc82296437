"""What a climber finds behind a door. Each function in `FINDS` paints the sprite `climb_NAME`."""

from pathlib import Path

from tools.art.props.climb_finds import (
    comforts,
    contraptions,
    hatchlings,
    larder,
    riches,
    vapours,
    wonders,
)
from tools.art.props.climb_finds.filming import save_find

GROUPS = (hatchlings, wonders, riches, contraptions, comforts, larder, vapours)


def build(assets: Path) -> None:
    for group in GROUPS:
        for draw in group.FINDS:
            save_find(assets, f"climb_{draw.__name__}", draw())
