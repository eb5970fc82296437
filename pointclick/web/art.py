"""Serves icons, faces, frames and fonts. A request names an id, never a path."""

import io
from pathlib import Path

import pygame
from flask import Blueprint, Response, abort, request, send_file

from pointclick.engine_files import STORYBOOK
from pointclick.render.fonts import font_file
from pointclick.render.pictures import decode
from pointclick.story.world import Story

_A_DAY = 24 * 3600
_FRAMES = ("panel", "button", "button_lit", "slot", "heart", "heart_empty", "window_icon")
_FACES = {"heading": "FredokaOne-Regular", "body": "AtkinsonHyperlegible-Regular"}


def portraits_in(story: Story) -> dict[str, Path]:
    """Each character's last costume is the one worn when no condition holds."""
    costumes = {
        id: each.costumes[-1].value for id, each in story.characters.items() if each.costumes
    }
    return {id: each.portrait for id, each in costumes.items() if each.portrait}


def art_routes(story: Story) -> Blueprint:
    routes, portraits = Blueprint("art", __name__, url_prefix="/art"), portraits_in(story)

    @routes.get(f"/<any({', '.join(_FRAMES)}):name>.png")
    def frame(name: str) -> Response:
        return send_file(STORYBOOK / f"{name}.png", max_age=_A_DAY)

    @routes.get("/<any(heading, body):name>.ttf")
    def font(name: str) -> Response:
        return send_file(font_file(_FACES[name]), max_age=_A_DAY)

    @routes.get("/icon")
    def icon() -> Response:
        item = story.items.get(request.args["id"]) or abort(404)
        return send_file(item.icon or STORYBOOK / "parcel.png", max_age=_A_DAY)

    @routes.get("/face")
    def face() -> Response:
        strip, file = decode(portraits.get(request.args["id"]) or abort(404)), io.BytesIO()
        pygame.image.save(strip.subsurface(0, 0, min(strip.size), strip.height), file, "png")
        return send_file(io.BytesIO(file.getvalue()), "image/png", max_age=_A_DAY)

    return routes
