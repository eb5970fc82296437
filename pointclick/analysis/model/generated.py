"""How much of a generated area its stand-in must show, and when none can stand for every plan."""

from collections.abc import Iterable, Iterator

from pointclick.analysis.model.relevance import Relevance
from pointclick.analysis.model.stand_ins import Sketch, middle_rooms
from pointclick.analysis.model.variables import Kind, Var
from pointclick.story import conditions as c
from pointclick.story import steps as s
from pointclick.story.problems import Problem, warning
from pointclick.story.verbs import Trigger, Verb
from pointclick.story.world import Area, Item, Story, Thing

_Part = s.Step | c.Condition
_Jump = s.Go | s.View | s.Fight | s.OpenDialogue


def first_sketch(story: Story, area: Area) -> Sketch:
    """The simplest, which is right if nothing in the area matters."""
    middle, nook = middle_rooms(area), story.templates[area.entrance].hiding_place
    nook_id = nook.id if nook and not middle else None
    return Sketch(area.id, min(middle, 1), min(middle, len(story.heroes)), False, nook_id, ())


class AreaReview:
    def __init__(self, story: Story, area: Area, relevance: Relevance) -> None:
        self._story, self._area, self._relevance = story, area, relevance
        self._cut = relevance.cut
        self._items = [item for id, item in story.items.items() if relevance.tracks(id)]
        self._middle = middle_rooms(area)

    def sketch(self) -> Sketch:
        area, entrance = self._area, self._story.templates[self._area.entrance]
        is_split = bool(self._cut(entrance.enter))
        ways_out = min(area.size[0] - 1, 2) + (area.size[1] > 1)
        nook = entrance.hiding_place
        heeds_steps = any(var.kind is Kind.ORIGIN for var in self._relevance.tracked)
        is_like_the_rest = (
            nook and self._middle and not (is_split or heeds_steps or self._matters(nook))
        )
        anchors = tuple(item.id for item in self._anchored() if not item.keep)
        return Sketch(
            area.id,
            wings=min(self._middle, ways_out if is_split else 1),
            rooms_a_wing=min(self._middle, len(self._story.heroes) + len(anchors)),
            is_split=is_split,
            nook=nook.id if nook and not is_like_the_rest else None,
            anchors=anchors,
        )

    def doubts(self) -> Iterator[Problem]:
        mend = "move that part to the area's `entrance` or `goal`"
        reasons = [
            *(
                f"`{id}` is dealt at random here, yet can change the wider story; {mend}"
                for id in dict.fromkeys(self._dealt_parts_that_matter())
            ),
            *(
                f"`{id}` is put at random here, yet it matters who else is in its room; {mend}"
                for id in self._dealt_parts_that_need_company()
            ),
            *(
                f"`{id}` uses `switch` and its own flags in one script, so a flag may land in a "
                "room that is dealt at random; use one of the game's `flags`"
                for id in self._rooms_with_straying_flags()
            ),
        ]
        if self._tells_rooms_apart():
            reasons.append(
                f"`came_from == {self._area.id}` may be asked of someone among the rooms that are "
                "dealt at random here; set a flag in the area's `entrance` instead"
            )
        return (warning(self._area.source, f"no proof: {reason}") for reason in reasons)

    def _matters(self, thing: Thing) -> bool:
        gates = thing.hiding_place and thing.when != c.ALWAYS
        reactions = map(self._relevance.cut_reaction, thing.reactions.values())
        return gates or bool(thing.door) or any(reactions)

    def _dealt_parts_that_matter(self) -> Iterator[str]:
        story, area = self._story, self._area
        for room in (story.templates[id] for id in area.templates if self._middle):
            if self._cut(room.look + room.enter) or any(map(self._matters, room.things.values())):
                yield room.id
        for id in area.monsters if area.danger else ():
            monster = story.monsters[id]
            parleys = (self._relevance.cut_parley(monster, each) for each in monster.foe.scripts())
            if any(map(self._cut, monster.afterwards.values())) or any(parleys):
                yield id
        for way in area.exits.values():
            if self._matters(way) or way.when != c.ALWAYS or Trigger(Verb.GO) in way.reactions:
                yield way.id

    def _dealt_parts_that_need_company(self) -> Iterator[str]:
        yield from (item.id for item in self._anchored() if item.id in self._lying_about())
        if self._needs_company(self._lock_scripts()):
            yield self._area.lock.id

    def _lying_about(self) -> list[str]:
        return [id for id in self._area.items if id != self._area.prize]

    def _anchored(self) -> list[Item]:
        """Those that cannot simply be carried to where the company is."""
        return [
            item
            for item in self._items
            if item.keep or not self._relevance.is_simply_taken(item)
            if self._needs_company(item.reactions.values())
        ]

    def _needs_company(self, scripts: Iterable[s.Script]) -> bool:
        can_be_apart = self._middle > 1 and len(self._story.heroes) > 1
        social = c.Here | s.Follow | s.Stay | s.Switch
        return can_be_apart and any(isinstance(part, social) for part in self._parts(scripts))

    def _rooms_with_straying_flags(self) -> Iterator[str]:
        for id in dict.fromkeys((self._area.entrance, self._area.goal)):
            for script in self._story.templates[id].scripts():
                sets = s.steps_of(s.SetFlag, [self._cut(script)])
                own = (each.flag.startswith(c.OWN_FLAG) for each in sets)
                if any(own) and any(isinstance(each, s.Switch) for each in self._parts([script])):
                    yield id

    def _tells_rooms_apart(self) -> bool:
        """Only a room next to the entrance is come to from it."""
        story, asked = self._story, c.CameFrom(self._area.id)
        if not self._middle or Var(Kind.ORIGIN, asked.room) not in self._relevance.tracked:
            return False
        nouns = (*story.heroes.values(), *self._items)
        portable = [*self._lock_scripts(), *(s for n in nouns for s in n.reactions.values())]
        portable += ((s.If(each.when, each.do, ()),) for each in story.timers)
        playable = (part for hero in story.heroes.values() for part in c.every_part(hero.playable))
        later = (each for each in story.scripts() if each is not story.start)
        return any(
            part == asked or isinstance(part, s.Fight)
            for part in (*playable, *self._parts(portable))
        ) or any(
            isinstance(step, s.Switch)
            or (isinstance(step, s.Place) and step.item_or_hero in story.heroes)
            for script in (*later, *self._lock_scripts())
            for step in s.every_step(script)
        )

    def _lock_scripts(self) -> list[s.Script]:
        area = self._area
        return [*area.lock.reactions.values(), area.locked, area.unlocked] if area.key else []

    def _parts(self, scripts: Iterable[s.Script]) -> Iterator[_Part]:
        """The steps and conditions that matter, in these and in whatever they lead on to."""
        followed = set[object]()
        for script in (queue := list(scripts)):
            for step in s.every_step(self._cut(script)):
                yield step
                for condition in s.conditions_in(step):
                    yield from c.every_part(condition)
                if (
                    isinstance(step, _Jump)
                    and (key := getattr(step, "monster", step)) not in followed
                ):
                    followed.add(key)
                    queue += self._onward(step)

    def _onward(self, step: _Jump) -> list[s.Script]:
        if isinstance(step, s.Go):
            return [self._story.rooms[step.room].enter]
        if isinstance(step, s.Fight):
            return self._story.monsters[step.monster].scripts()
        if isinstance(step, s.View):
            return self._scripts_in_view(step) if step.room else []
        dialogue = self._story.dialogues[step.dialogue]
        offers = tuple(s.If(choice.when, (step,), ()) for choice in dialogue.choices)
        return [*dialogue.scripts(), offers]

    def _scripts_in_view(self, step: s.View) -> list[s.Script]:
        room = self._story.rooms[str(step.room)]
        gates = (
            s.If(c.And((each.when, each.door.needs)), (s.Go(each.door.to),), ())
            if each.door
            else s.If(each.when, (step,), ())
            for each in room.things.values()
        )
        items = (script for item in self._items for script in item.reactions.values())
        return [*room.scripts(), tuple(gates), *items]
