"""Where a game stands, as `text --json` prints it and `Playtest` reports it."""

from msgspec import UNSET, Struct, UnsetType

from pointclick.engine.vitals import foe_health, health
from pointclick.performance.cues import Notice
from pointclick.session.replies import Reply
from pointclick.session.session import Session
from pointclick.story.counting import INNER


class Status(Struct, frozen=True):
    text: list[str]
    hero: str
    room: str | None
    inventory: list[str]
    flags: list[str]
    choices: list[str]
    ending: str | None
    lead: str
    counters: dict[str, int]
    hp: int
    monster: str | None
    monster_hp: int
    view: str | None
    hint: str | UnsetType | None = UNSET


def status_of(session: Session, reply: Reply) -> Status:
    state = session.state
    return Status(
        text=reply.lines,
        hero=state.hero,
        room=state.room,
        inventory=sorted(state.bag),
        flags=sorted(state.flags),
        choices=session.narrator.choices(state),
        ending=state.ending,
        lead=state.lead,
        counters={id: n for id, n in state.counters.items() if not id.startswith(INNER)},
        hp=health(session.story, state, state.hero),
        monster=state.encounter.monster if state.encounter else None,
        monster_hp=foe_health(session.story, state),
        view=state.view,
        hint=reply.hint if any(cue.event is Notice.HINTED for cue in reply.cues) else UNSET,
    )
