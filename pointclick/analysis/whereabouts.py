"""Follows scripts through `go` and into dialogues, to find the rooms that each step may run in."""

from typing import NamedTuple, TypeAlias

from pointclick.story import staging as g
from pointclick.story import steps as s
from pointclick.story.layout import Layout
from pointclick.story.world import Story

Rooms: TypeAlias = frozenset[str]
Placed: TypeAlias = g.Acting | g.Burst | g.Aim
"""The steps that name something in a room."""


class Sighting(NamedTuple):
    """A step, the rooms that it may run in, and the pictures that may be in front of them."""

    step: Placed
    rooms: Rooms
    pictures: list[Layout]


def placed_steps(story: Story) -> list[Sighting]:
    """Where it cannot tell, it gives more rooms and never fewer. A template counts as a room."""
    tracker, own = _Tracker(story), set[int]()
    for room in (*story.rooms.values(), *story.templates.values()):
        tracker.queue += ((script, frozenset([room.id])) for script in room.scripts())
        own.update(map(id, room.scripts()))
    first = frozenset(filter(None, (hero.room for hero in list(story.heroes.values())[:1])))
    for script in (each for each in story.scripts_outside_dialogues() if id(each) not in own):
        tracker.queue.append((script, first if script is story.start else tracker.anywhere))
    while tracker.queue:
        tracker.follow(*tracker.queue.pop())
    pictures = tracker.pictures
    return [
        Sighting(step, rooms.difference(pictures), [pictures[id] for id in pictures if id in rooms])
        for step, rooms in tracker.found.values()
    ]


class _Tracker:
    """A picture is carried along among the rooms, under the path of its file."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self.anywhere = frozenset(story.rooms)
        self.found: dict[int, tuple[Placed, Rooms]] = {}
        self.queue: list[tuple[s.Script, Rooms]] = []
        self.pictures: dict[str, Layout] = {}
        self._opened_in: dict[str, Rooms] = {}

    def follow(self, script: s.Script, rooms: Rooms) -> Rooms:
        """Returns where it may end."""
        for step in script:
            if isinstance(step, Placed):
                self.found[id(step)] = step, rooms | self.found.get(id(step), (step, rooms))[1]
            rooms = self._after(step, rooms)
            if branches := s.branches_of(step):
                ends = [self.follow(each, rooms) for each in branches]
                rooms = frozenset().union(*ends, rooms if isinstance(step, s.Chance) else ())
        return rooms

    def _after(self, step: s.Step, rooms: Rooms) -> Rooms:
        story, shown = self._story, rooms.intersection(self.pictures)
        match step:
            case g.ShowPicture(picture):
                new = {str(picture.file): picture} if picture else {}
                self.pictures |= new
                return (rooms - shown).union(new)
            case s.Go(room) | s.View(str(room)) if room in story.rooms:
                return shown | self._unless_moved_on(story.rooms[room].enter, frozenset([room]))
            case s.Go() | s.View() | s.Switch():
                return shown | self.anywhere
            case s.Place(who, room) if who in story.heroes:
                return rooms | self.anywhere & {room}
            case s.Fight():
                return rooms | self.anywhere & {story.safe_room}
            case s.OpenDialogue(id) if dialogue := story.dialogues.get(id):
                if id not in self._opened_in or not rooms <= self._opened_in[id]:
                    self._opened_in[id] = self._opened_in.get(id, rooms) | rooms
                    asked_in = self._unless_moved_on(dialogue.do, rooms - shown)
                    self.queue += [
                        (dialogue.do, rooms),
                        *((c.do, asked_in) for c in dialogue.choices),
                    ]
        return rooms

    def _unless_moved_on(self, script: s.Script, rooms: Rooms) -> Rooms:
        moves_on = any(isinstance(each, s.Relocating) for each in s.every_step(script))
        return self.anywhere if moves_on else rooms
