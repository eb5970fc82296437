"""Writing a sprite: a packed sheet, beside JSON in the array form that Aseprite exports."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from tools.art.kit.animation import Cell, Clip
from tools.art.kit.canvas import DENSITY
from tools.art.kit.export import FAINTEST, save_png
from tools.art.kit.geometry import Box, Point
from tools.art.kit.packing import pack

Record = dict[str, object]


class _Frame(NamedTuple):
    """What is left of a picture once it is trimmed, and where in the picture that lay."""

    tag: str
    pixels: bytes
    kept: Box
    milliseconds: int
    feet: Point
    hand: Point | None

    @property
    def cutting(self) -> tuple[tuple[int, int], bytes]:
        """Frames with the same cutting share a rectangle of the sheet."""
        return (self.kept.width, self.kept.height), self.pixels


def save_sprite(
    assets: Path, name: str, cell: Cell, clips: Sequence[Clip[Image.Image]], *, indexed: bool = True
) -> None:
    """Write `sprites/NAME.png` and `NAME.json`, from RGBA pictures that each fill `cell`.

    Turn `indexed` off if the pictures already share a palette, which must not be fitted again.
    """
    # A slice lasts from its first key to the sheet's end, so clips with no hand go before it.
    frames = [
        frame
        for clip in sorted(clips, key=lambda clip: bool(clip.hands))
        for frame in _frames(clip)
    ]
    cuttings = list(dict.fromkeys(frame.cutting for frame in frames))
    size, corners = pack([size for size, _ in cuttings])
    places = dict(zip(cuttings, corners, strict=True))
    sheet = Image.new("RGBA", size)
    for cutting, corner in places.items():
        sheet.paste(Image.frombytes("RGBA", *cutting), corner)

    whole = clips[0].drawings[0].size
    records = [
        _record(f"{name} {number}", frame, places[frame.cutting], whole)
        for number, frame in enumerate(frames)
    ]
    meta: Record = {
        "image": f"{name}.png",
        "format": "I8",
        "size": {"w": size[0], "h": size[1]},
        "scale": str(DENSITY),
    }
    tags = [_tag(clip, [frame.tag for frame in frames].index(clip.name)) for clip in clips]
    feet = _keys([frame.feet for frame in frames], cell.box)
    hand = _keys([frame.hand for frame in frames], cell.box)
    slices: list[Record] = [
        {"name": part, "keys": keys} for part, keys in (("feet", feet), ("hand", hand)) if keys
    ]
    path = assets / "sprites" / f"{name}.png"
    save_png(sheet, path, indexed=indexed)
    text = (
        f'{{"frames":{_lines(records)},\n"meta":{_compact(meta)[:-1]},\n'
        f'"frameTags":{_lines(tags)},\n"slices":{_lines(slices)}}}}}\n'
    )
    path.with_suffix(".json").write_bytes(text.encode())


def _frames(clip: Clip[Image.Image]) -> list[_Frame]:
    trimmed = [_trimmed(picture) for picture in clip.drawings]
    # The moments are rounded, not the durations, so that clips which keep step do not drift.
    moments = [round(1000 * beat / clip.fps) for beat in range(len(clip.played) + 1)]
    return [
        _Frame(
            clip.name,
            *trimmed[index],
            moments[beat + 1] - moments[beat],
            clip.feet,
            clip.hands[index] if clip.hands else None,
        )
        for beat, index in enumerate(clip.played)
    ]


def _trimmed(picture: Image.Image) -> tuple[bytes, Box]:
    """An empty picture keeps one clear pixel."""
    visible = picture.getchannel("A").point(lambda alpha: 255 * (alpha >= FAINTEST))
    left, top, right, bottom = bounds = visible.getbbox() or (0, 0, 1, 1)
    clean = Image.composite(picture, Image.new("RGBA", picture.size), visible)
    return clean.crop(bounds).tobytes(), Box(left, top, right - left, bottom - top)


def _record(label: str, frame: _Frame, corner: tuple[int, int], whole: tuple[int, int]) -> Record:
    size = frame.kept.width, frame.kept.height
    return {
        "filename": label,
        "frame": _rectangle(*corner, *size),
        "rotated": False,
        "trimmed": size != whole,
        "spriteSourceSize": _rectangle(*frame.kept),
        "sourceSize": {"w": whole[0], "h": whole[1]},
        "duration": frame.milliseconds,
    }


def _tag(clip: Clip[Image.Image], first: int) -> Record:
    last = first + len(clip.played) - 1
    tag: Record = {"name": clip.name, "from": first, "to": last, "direction": "forward"}
    return tag | {"repeat": "1"} if clip.holds else tag


def _keys(points: Sequence[Point | None], box: Box) -> list[Record]:
    """A key for each frame on which a point has moved."""
    keys: list[Record] = []
    previous = None
    for number, point in enumerate(points):
        pixel = point and (round((point[0] - box.x) * DENSITY), round((point[1] - box.y) * DENSITY))
        if pixel and pixel != previous:
            bounds = _rectangle(*pixel, 1, 1)
            keys.append({"frame": number, "bounds": bounds, "pivot": {"x": 0, "y": 0}})
        previous = pixel
    return keys


def _rectangle(x: int, y: int, width: int, height: int) -> Record:
    return {"x": x, "y": y, "w": width, "h": height}


def _lines(records: Sequence[Record]) -> str:
    return "[\n" + ",\n".join(map(_compact, records)) + "\n]"


def _compact(record: Record) -> str:
    return json.dumps(record, separators=(",", ":"))
