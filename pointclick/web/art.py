"""Serves the game's pictures and sounds, and its theme as frames, fonts and a style sheet."""

import functools
import io
from pathlib import Path

import imagesize
import pygame
from flask import Blueprint, Response, abort, render_template, request, send_file
from msgspec.structs import asdict

from pointclick.engine_files import PLAIN, STORYBOOK
from pointclick.render.look import FRAME_CORNERS, Look
from pointclick.render.pictures import decode
from pointclick.render.portrayal import look_for
from pointclick.render.prints import Prints, corner_of
from pointclick.web.site import Site

_A_DAY = 24 * 3600


def art_routes(site: Site) -> Blueprint:
    routes, story = Blueprint("art", __name__, url_prefix="/art"), site.games.story
    names = {each.stem for each in PLAIN.iterdir()}

    @functools.cache
    def look_in(code: str) -> Look:
        return look_for(site.games.story_in(code), code)

    def look() -> Look:
        code = request.args.get("lang")
        return look_in(code if code in story.languages else story.languages[0])

    @functools.cache
    def inked(name: str) -> bytes:
        return _as_png(Prints().whole(look_in(story.languages[0]).art(name, 0)))

    @routes.get("/file/<token>")
    def file(token: str) -> Response:
        return _sent(site.media.files.get(token) or abort(404))

    @routes.get("/<name>.png")
    def frame(name: str) -> Response:
        art = look().art(name, 0) if name in names else abort(404)
        return _sent_png(inked(name)) if art.inks else _sent(art.file)

    @routes.get("/<any(heading, body):name>.ttf")
    def font(name: str) -> Response:
        return _sent((look().heading if name == "heading" else look().body)(20).faces[0].file)

    @routes.get("/theme.css")
    def theme() -> Response:
        corners = {e: corner_of(imagesize.get(look().art(e, 0).file)) for e in FRAME_CORNERS}
        sheet = render_template("theme.css", colours=asdict(look().colours), corners=corners)
        return Response(sheet, mimetype="text/css")

    @routes.get("/icon")
    def icon() -> Response:
        item = story.items.get(request.args["id"]) or abort(404)
        return _sent(item.icon or story.theme.pictures.get("parcel", STORYBOOK / "parcel.png"))

    @routes.get("/face")
    def face() -> Response:
        """The last costume is the one worn when no condition holds."""
        character = story.characters.get(request.args["id"])
        portrait = character and character.costumes and character.costumes[-1].value.portrait
        strip = decode(portrait or abort(404))
        return _sent_png(_as_png(strip.subsurface(0, 0, min(strip.size), strip.height)))

    return routes


def _as_png(picture: pygame.Surface) -> bytes:
    pygame.image.save(picture, file := io.BytesIO(), "png")
    return file.getvalue()


def _sent(file: Path) -> Response:
    return send_file(file.absolute(), max_age=_A_DAY)


def _sent_png(picture: bytes) -> Response:
    return send_file(io.BytesIO(picture), "image/png", max_age=_A_DAY)
