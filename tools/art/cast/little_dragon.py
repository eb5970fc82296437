"""The little dragon, as he lies on the vault's hoard."""

from dataclasses import replace
from pathlib import Path

from tools.art.cast.cameos import little_dragon, save_cameo
from tools.art.cast.cameos.acting import felt_clips
from tools.art.cast.rig.part import Figure, moved
from tools.art.cast.rig.sheets import save_sheet
from tools.art.kit import Cell, place

SCALE = 1.1


def _facing_the_pedestal(figure: Figure) -> Figure:
    return [replace(part, svg=place(part.svg, mirror=True)) for part in moved(figure, scale=SCALE)]


def build(assets: Path) -> None:
    clips = felt_clips(little_dragon.figure, little_dragon.MOODS)
    scaled = [each.redrawn(_facing_the_pedestal) for each in clips]
    save_sheet(assets, "little_dragon", Cell(170, 180, feet=(84, 120)), scaled)
    save_cameo(assets, little_dragon)
