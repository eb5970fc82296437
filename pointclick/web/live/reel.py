"""An action as JSON: when each part of the view changes, and to what.

A leaf is sampled at a few moments, and the page glides between them. So it needs no code of its
own there, and the page ends where `after` does.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from pointclick.performance.actions import Action, Await, InTurn, Leaf, Together, Wait
from pointclick.performance.cutaways import InPicture
from pointclick.performance.effects import Announced, Effect, Needed, Sounded
from pointclick.performance.motions import Lunge, Move, Walk
from pointclick.performance.scenes import Fold, Pan, Shake
from pointclick.performance.speech import Speak
from pointclick.performance.tableau import Tableau
from pointclick.web.live.documents import Json
from pointclick.web.live.views import Views

_SAMPLES_A_SECOND, _MOST_SAMPLES, _LEGS_A_SAMPLE = 10, 12, 5
_TICK = 0.01
"""The clock moves on with every leaf, so that a gesture that is made again is a change."""


class Reel:
    """`view` is how things stand after all that it has been given."""

    def __init__(self, views: Views, tableau: Tableau) -> None:
        self._views, self._tableau = views, tableau
        self._shown, self.view = tableau, views.of(tableau)

    def of(self, action: Action) -> Json:
        """Empty, for what takes no time and changes nothing that shows."""
        parts = [*filter(None, self._nodes(action)), *filter(None, [self._catch_up()])]
        return {"in_turn": parts} if parts[1:] else parts[0] if parts else {}

    def _nodes(self, action: Action) -> Iterator[Json]:
        """Leaves that take no time are gathered into one change, since a view is costly."""
        inner = action.leaf if isinstance(action, InPicture) else action
        if isinstance(action, InTurn):
            for part in action.parts:
                yield from self._nodes(part)
        elif isinstance(action, Together):
            yield self._catch_up()
            strands = [*filter(None, map(self.of, action.parts))]
            yield {"together": strands} if strands else {}
        elif isinstance(action, Effect | Await):
            yield self._catch_up() if isinstance(action, Await) else {}
            yield self._effect(action)
        elif action.seconds or isinstance(inner, Speak | Pan):
            yield self._catch_up()
            yield self._timed(action)
        else:
            self._pass(action)

    def _timed(self, leaf: Leaf) -> Json:
        before, node = self._tableau, dict[str, object](seconds=leaf.seconds)
        inner = leaf.leaf if isinstance(leaf, InPicture) else leaf
        if isinstance(leaf, Speak):
            node["speak"] = self._change(replace(before, line=leaf.line, remark=""))
            node |= {"is_question": leaf.is_question, "is_echo": leaf.is_echo}
        elif isinstance(inner, Pan):
            # The page has a camera of its own, as its screen is of any shape.
            node |= {"pan": inner.seconds, "keys": [(0, self._change(leaf.over(before)))]}
        else:
            samples = ((e, leaf.during(_later(before, e), e)) for e in _moments(inner))
            node["keys"] = [(moment, self._change(tableau)) for moment, tableau in samples]
        self._pass(leaf)
        return node

    def _pass(self, leaf: Leaf) -> None:
        self._tableau = leaf.over(_later(self._tableau, leaf.seconds))

    def _catch_up(self) -> Json:
        change = self._tableau is not self._shown and self._change(self._tableau)
        return {"after": change} if change else {}

    def _effect(self, effect: Effect | Await) -> Json:
        views = self._views
        match effect:
            case Await():
                return {"awaits": True}
            case Sounded(sound):
                return {"sound": views.sound(sound)}
            case Announced(name, look):
                return {"announces": {"name": name, **views.remark(look)}}
            case Needed(room, sprites, picture):
                places = [*filter(None, (room, picture))]
                cast = (figure.sprite for each in places for figure in each.figures.values())
                keys = [views.map_key(each.stage.layout) for each in places]
                return {"needs": [*keys, *map(views.sprite_key, filter(None, (*sprites, *cast)))]}
        return {}

    def _change(self, tableau: Tableau) -> Json:
        was, self.view, self._shown = self.view, self._views.of(tableau), tableau
        return difference(was, self.view)


def difference(before: Json, after: Json) -> Json:
    """As a JSON merge patch (RFC 7386), in which null removes."""
    patch: Json = dict.fromkeys(before.keys() - after.keys())
    for key, value in after.items():
        if (was := before.get(key)) is not value and was != value:
            if isinstance(was, dict) and isinstance(value, dict):
                value = difference(was, value)
            patch[key] = value
    return patch


def _moments(leaf: Leaf) -> Sequence[float]:
    if isinstance(leaf, Walk):
        # Its legs are short, but it need be sampled only where it turns.
        headings = [
            round(math.atan2(b[1] - a[1], b[0] - a[0]), 2) for a, b in pairwise(leaf.points)
        ]
        legs = (
            n
            for n in range(len(headings))
            if n % _LEGS_A_SAMPLE == 0 or headings[n] != headings[n - 1]
        )
        return [*(leaf.times[each] for each in legs), leaf.seconds * 0.999]
    if isinstance(leaf, Move | Lunge | Fold | Shake):
        count = min(_MOST_SAMPLES, math.ceil(leaf.seconds * _SAMPLES_A_SECOND))
        return [leaf.seconds * each / count for each in range(count)]
    return [] if isinstance(leaf, Wait) else [0]


def _later(tableau: Tableau, seconds: float) -> Tableau:
    picture = tableau.picture and _later(tableau.picture, seconds)
    return replace(tableau, clock=tableau.clock + _TICK + seconds, picture=picture)
