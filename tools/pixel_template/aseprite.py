"""Writes a sprite as Aseprite exports one: a PNG, and JSON with its frames, tags and slices."""

import json
from dataclasses import dataclass
from pathlib import Path

from .canvas import Canvas

_COLUMNS = 8


@dataclass(frozen=True)
class Tag:
    name: str
    frames: list[Canvas]
    milliseconds: tuple[int, ...] = (140,)
    """How long each frame lasts; a short list is repeated."""


def save_sprite(path: Path, tags: list[Tag], hand: tuple[int, int] | None = None) -> None:
    width, height = tags[0].frames[0].width, tags[0].frames[0].height
    count = sum(len(tag.frames) for tag in tags)
    sheet = Canvas(width * _COLUMNS, height * -(-count // _COLUMNS))
    frames: list[dict[str, object]] = []
    spans = []
    for tag in tags:
        first = len(frames)
        for index, picture in enumerate(tag.frames):
            row, column = divmod(len(frames), _COLUMNS)
            sheet.paste(picture, column * width, row * height)
            cell = {"x": column * width, "y": row * height, "w": width, "h": height}
            duration = tag.milliseconds[index % len(tag.milliseconds)]
            frames.append({"frame": cell, "duration": duration})
        spans.append({"name": tag.name, "from": first, "to": len(frames) - 1})
    points = {"feet": (width // 2, height - 2)} | ({"hand": hand} if hand else {})
    slices = [
        {"name": name, "keys": [{"frame": 0, "bounds": {"x": x - 1, "y": y - 1, "w": 2, "h": 2}}]}
        for name, (x, y) in points.items()
    ]
    meta = {
        "image": path.name,
        "size": {"w": sheet.width, "h": sheet.height},
        "scale": "1",
        "frameTags": [span | {"direction": "forward"} for span in spans],
        "slices": slices,
    }
    sheet.save(path)
    written = json.dumps({"frames": frames, "meta": meta}, separators=(",", ":"))
    path.with_suffix(".json").write_text(written + "\n", encoding="utf-8")
