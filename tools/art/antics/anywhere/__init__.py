"""What is seen in more than one room, and so takes the light of none."""

from pathlib import Path

from tools.art.antics.anywhere import effects, rides
from tools.art.kit import SMOOTH, Grade, Room, save_performers

ANYWHERE = Room("anywhere", (), grade=Grade(vignette=0, bloom=0, grain=0))


def build(assets: Path) -> None:
    performers = [*effects.performers(), *rides.performers()]
    save_performers(ANYWHERE, performers, assets, SMOOTH)
