"""A tableau as JSON, which the page draws."""

from collections.abc import Callable, Hashable
from typing import ParamSpec

from pointclick.engine.scope import costume_in_mood, foe, speakers_name
from pointclick.loading.theme_sounds import takes_for
from pointclick.performance.cutaways import picture_of
from pointclick.performance.figure import Figure, Role
from pointclick.performance.loops import loops_of
from pointclick.performance.tableau import Line, Tableau
from pointclick.render.look import colour_of
from pointclick.session.session import Session
from pointclick.story.layout import Layout
from pointclick.story.media import Sound, Sprite
from pointclick.story.world import Target
from pointclick.voices.recordings import Recordings
from pointclick.web.live.documents import Documents, Json
from pointclick.web.live.flourishes import flourish_json
from pointclick.web.live.scenery import scenery_of
from pointclick.web.live.taps import figure_key, tap_json

P = ParamSpec("P")

_FLAGS = ("is_free", "is_scene", "is_passing", "is_dark", "folded", "gaze")


class Views:
    """For one reply. Parts that have not changed are the same objects, and so quick to compare."""

    def __init__(self, session: Session, documents: Documents, recordings: Recordings) -> None:
        self._session, self._documents, self._recordings = session, documents, recordings
        self.used: Json = {}
        """The documents that its views name."""
        self._made: dict[object, tuple[object, Json]] = {}

    def of(self, tableau: Tableau) -> Json:
        picture, line, remark = picture_of(tableau), tableau.line, tableau.remark
        view = self._place(tableau)
        view |= self._once(tableau.stage, id(tableau.music), self._loops, tableau)
        if picture:
            view["picture"] = self._place(picture)
        if tableau.behind:
            view["behind"] = self._once(tableau.behind, None, self._place, tableau.behind)
        if line:
            view["line"] = self._once(line, None, self._line, line, tableau)
        if remark:
            view["remark"] = self._once(remark, None, self.remark, remark)
        return view

    def map_key(self, layout: Layout) -> str:
        key, self.used[key] = self._documents.of_map(layout)
        return key

    def sprite_key(self, sprite: Sprite) -> str:
        key, self.used[key] = self._documents.of_sprite(sprite)
        return key

    def sound(self, sound: Sound | str) -> Sound:
        return takes_for(sound, self._session.story.theme)

    def remark(self, text: str) -> Json:
        phrases = self._recordings.phrases(text, None, self._session.state.hero)
        return {"text": text, "clips": [each.file for each in phrases]}

    def _place(self, tableau: Tableau) -> Json:
        shot = tableau.shot
        detail = id(tableau.moods), id(tableau.held), tableau.stage
        view = {**self._once(tableau.figures, detail, self._stage_and_cast, tableau)}
        view["overlays"] = {
            str(id(each.what)): self._once(
                each.what, None, flourish_json, each, self._session, self.sprite_key
            )
            for each in tableau.overlays
        }
        view |= {name: value for name in _FLAGS if (value := getattr(tableau, name))}
        if shot:
            view["shot"] = {
                "who": figure_key(shot.who),
                "at": shot.point,
                "closeness": shot.closeness,
            }
        if tableau.foe:
            view["foe"] = figure_key(tableau.foe)
        if tableau.shake != (0, 0):
            view["shake"] = tableau.shake
        return view

    def _stage_and_cast(self, tableau: Tableau) -> Json:
        stage, in_hand, figures = tableau.stage, tableau.in_hand, {}
        for who, figure in tableau.figures.items():
            if not (who.role is Role.HERO and stage.is_close_up):
                detail = stage, tableau.moods.get(who.id, figure.mood), in_hand.get(who.id)
                figures[figure_key(who)] = self._once(figure, detail, self._figure, figure, tableau)
        moved = frozenset([*figures, *tableau.held.values()])
        return self._once(stage, moved, self._scenery, tableau) | {"figures": figures}

    def _scenery(self, tableau: Tableau) -> Json:
        stage = tableau.stage
        fit = "picture" if stage.is_picture else "close_up" if stage.is_close_up else "room"
        return scenery_of(tableau) | {
            "map": self.map_key(stage.layout),
            "room": (stage.room and stage.room.id) or "",
            "zoom": tableau.camera.zoom,
            "fit": fit,
            "hero": f"hero:{stage.state.hero}",
        }

    def _loops(self, tableau: Tableau) -> Json:
        music, ambience = loops_of(tableau)
        steps = tableau.stage.footsteps_at(tableau.hero.position) if tableau.hero else None
        return {
            "music": music,
            "ambience": ambience,
            "steps": self.sound("step" if steps is None else steps),
        }

    def _figure(self, figure: Figure, tableau: Tableau) -> Json:
        held = tableau.in_hand.get(figure.who.id)
        mood = tableau.moods.get(figure.who.id, figure.mood)
        casting = figure.who, id(figure.sprite), held
        return _standing(figure, mood) | self._once(
            tableau.stage, casting, self._part, figure, tableau, held
        )

    def _part(self, figure: Figure, tableau: Tableau, held: str | None) -> Json:
        """What does not change as it moves."""
        stage, who = tableau.stage, figure.who
        story, json = stage.story, dict[str, object](role=who.role.name.lower())
        if target := _target_of(figure, tableau):
            json["tap"] = tap_json(target, story, stage.state)
        if figure.sprite:
            json["sprite"] = self.sprite_key(figure.sprite)
        elif who.role is Role.PROP:
            if (item := story.items.get(who.id)) and not stage.sight_of(item):
                json |= {"icon": item.icon or "parcel", "unit": stage.unit}
        elif who.role is not Role.NPC or stage.is_picture:
            character = story.speaker(who.id, stage.state.scene)
            json["doll"] = {"colour": colour_of(character), "initial": character.name[:1].upper()}
        if held and not stage.is_close_up:
            json["holds"] = story.items[held].icon or "parcel"
        if who.role is Role.HERO and (light := tableau.lights.get(who.id)):
            json["glow"] = story.items[light].glow
        return json

    def _line(self, line: Line, tableau: Tableau) -> Json:
        story, state = tableau.stage.story, tableau.state
        clip = self._recordings.line(line.text, line.speaker)
        json: Json = {"text": line.text, "clips": [clip.file] if clip else []}
        if line.speaker:
            character = story.speaker(line.speaker, state.scene)
            face = costume_in_mood(character, state, tableau.moods.get(line.speaker)).portrait
            json |= {
                "speaker": line.speaker,
                "name": speakers_name(line.speaker, story, state),
                "colour": colour_of(character),
                "face": face or "",
                "blips": self.sound("voice" if character.voice is None else character.voice),
            }
        return json

    def _once(
        self,
        record: object,
        detail: Hashable,
        make: Callable[P, Json],
        *args: P.args,
        **named: P.kwargs,
    ) -> Json:
        """The arguments are held, so that nothing else can take an id that is in a key."""
        if (made := self._made.get(key := (id(record), detail))) is None:
            made = self._made[key] = (record, args), make(*args, **named)
        return made[1]


def _standing(figure: Figure, mood: str) -> Json:
    (x, y), (across, down) = figure.position, figure.offset
    return {
        "x": round(x, 1),
        "y": round(y, 1),
        "across": round(across, 1),
        "down": round(down, 1),
        "baseline": round(figure.baseline, 1),
        "scale": round(figure.scale, 4),
        "span": round(figure.span, 3),
        "size": round(figure.size, 3),
        "turn": round(figure.turn, 1),
        "strides": round(figure.strides, 3),
        "facing": figure.facing,
        "gait": figure.gait,
        "rest": figure.rest,
        "pose": figure.pose,
        "mood": mood,
        "gesture": figure.gesture,
        "gestured": round(figure.gestured, 3),
    }


def _target_of(figure: Figure, tableau: Tableau) -> Target | None:
    """The active hero is never in the way. In a fight, there is only the monster."""
    stage, who = tableau.stage, figure.who
    if monster := foe(stage.story, stage.state):
        return monster if who.id == monster.id else None
    if who.role is Role.HERO:
        return None if who.id == stage.state.hero else stage.story.heroes[who.id]
    npcs = (each.target for each in stage.sights if each.shape.kind == "npc")
    return next((each for each in npcs if who.role is Role.NPC and each.id == who.id), None)
