"""`pointclick shot`: a map as a picture file."""

from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import Surface

from pointclick.engine.state import Whereabouts, initial_state
from pointclick.loading.folder import Folder
from pointclick.loading.game import load_game
from pointclick.loading.layouts import bare_layout
from pointclick.loading.report import Report
from pointclick.loading.tiled.maps import read_map
from pointclick.loading.tiled.records import MapFile
from pointclick.render.bare import draw_bare
from pointclick.render.media_lint import unreadable_media
from pointclick.render.outlines import draw_outlines
from pointclick.render.portrayal import painter_for, portray, view_of
from pointclick.stage.camera import whole_size
from pointclick.stage.placement import Placement
from pointclick.story.layout import SCREEN
from pointclick.story.problems import GameError, Source, fault, trying_to


def save_shot(map_path: Path, output: Path, bare: bool, outlines: bool) -> None:
    if not map_path.is_file():
        raise fault(Source(str(map_path)), "cannot find this map")
    map_path = map_path.parent.resolve() / map_path.name
    picture = _bare(map_path) if bare else _room(map_path, outlines)
    with trying_to("write this picture", output, pygame.error):
        pygame.image.save(picture, output)


def _bare(map_path: Path) -> Surface:
    return draw_bare(bare_layout(_read_whole(Folder(map_path.parent, confined=False), map_path)))


def _read_whole(folder: Folder, map_path: Path) -> MapFile:
    """Play passes over a damaged picture, but a shot without it would mislead."""
    report = Report()
    map_file = read_map(folder, map_path, report)
    report.extend(unreadable_media(folder))
    if report.errors:
        raise GameError(report.errors)
    return map_file


def _room(map_path: Path, outlines: bool) -> Surface:
    """All of the room as a new game has it, with the first hero in it for scale."""
    game = next((folder for folder in map_path.parents if (folder / "scenes").is_dir()), None)
    if game is None:
        raise fault(
            Source(map_path.name), "this map is not in a game folder; add --bare to draw it"
        )
    story = load_game(game, also=map_path)
    _read_whole(Folder(game), map_path)
    story = replace(story, rooms=story.templates | story.rooms)
    room, box = next(
        (room, room.layout.box)
        for room in story.rooms.values()
        if room.layout and room.layout.file == map_path
    )
    state = initial_state(story, seed=0)
    state = replace(state, heroes={**state.heroes, state.hero: Whereabouts(room.id)})
    width, height = map(max, SCREEN, whole_size(box))
    view = view_of(story, state, Placement(), painter := painter_for(story), (width, height))
    assert view is not None
    picture = portray(view, painter)
    if outlines:
        draw_outlines(picture, view.tableau)
    return picture.surface
