"""What plays for a moment over the room, as the page shows it: mostly a picture with words."""

from collections.abc import Callable
from typing import assert_never

from pointclick.performance.tableau import Banner, Blow, Burst, Die, Flight, Overlay, Token
from pointclick.session.session import Session
from pointclick.story.fighting import Result
from pointclick.story.media import Sprite
from pointclick.web.live.documents import Json
from pointclick.web.live.taps import figure_key


def flourish_json(overlay: Overlay, session: Session, sprite_key: Callable[[Sprite], str]) -> Json:
    """A `picture` is a file, or the name of one of the theme's."""
    label, commentary = session.language.label, session.narrator.commentary
    json: Json
    match overlay.what:
        case Burst(sprite, point):
            json = {"kind": "burst", "sprite": sprite_key(sprite), "at": point}
        case Flight(item, lay_at):
            json = {
                "kind": "flight",
                "picture": session.story.items[item].icon or "parcel",
                "at": lay_at,
            }
        case Die(roll, has_landed=False):
            needs = label("needs", stat=commentary.stat_name(roll.stat), target=roll.target)
            json = {"kind": "tumble", "picture": "die", "caption": needs}
        case Die(roll):
            verdict = f"{commentary.sum_of(roll)}  {label('passed' if roll.passed else 'failed')}"
            json = {"kind": "die", "picture": "die", "text": str(roll.die), "caption": verdict}
        case Blow(change, who):
            picture, text = "heart" if change > 0 else "pow", f"{change:+}" if change else "0"
            json = {"kind": "blow", "picture": picture, "text": text, "who": figure_key(who)}
        case Banner(Result.LOST):
            json = {"kind": "defeat", "text": label("game_over")}
        case Banner():
            json = {"kind": "banner", "picture": "banner", "text": label("victory")}
        case Token(caption=caption):
            json = {"kind": "blow", "text": caption}
        case _:
            assert_never(overlay.what)
    return json | {"seconds": overlay.seconds}
