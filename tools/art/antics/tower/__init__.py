"""The jokes and the rescue at the top of the tower."""

from pathlib import Path

from tools.art.antics.tower import attic, invitation, rescue
from tools.art.kit import save_performers
from tools.art.rooms.tower import ROOM


def build(assets: Path) -> None:
    performers = [*attic.performers(), *rescue.performers(), invitation.performer()]
    save_performers(ROOM.without_grain(), performers, assets)
