"""The little dragon, as he lies on the vault's hoard."""

from pathlib import Path

from tools.art.cast.cameos import little_dragon, save_cameo
from tools.art.cast.cameos.acting import felt_clips
from tools.art.cast.rig.part import moved
from tools.art.cast.rig.sheets import save_sheet
from tools.art.kit import Cell

SCALE = 1.1


def build(assets: Path) -> None:
    clips = felt_clips(little_dragon.figure, little_dragon.MOODS)
    scaled = [each.redrawn(lambda figure: moved(figure, scale=SCALE)) for each in clips]
    save_sheet(assets, "little_dragon", Cell(170, 180, feet=(86, 120)), scaled)
    save_cameo(assets, little_dragon)
