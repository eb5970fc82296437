"""Says what a dead end has put out of reach, and what did it."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from pointclick.analysis.guide import Guide
from pointclick.analysis.model.bits import Set, overlap
from pointclick.analysis.model.symbolic_turn import Gain
from pointclick.analysis.model.variables import ENDED, Kind
from pointclick.analysis.outline import Landmark
from pointclick.analysis.rehearsal import Played
from pointclick.analysis.study import Study
from pointclick.engine.commands import Act
from pointclick.engine.state import State
from pointclick.story import steps as s
from pointclick.story.conditions import OWN_FLAG
from pointclick.story.counting import INNER
from pointclick.story.problems import Source
from pointclick.story.world import Story, Thing


class Loss(Struct, frozen=True):
    """`what` could not be had or done after all. `source` is the line that would have given it."""

    what: str
    source: Source | None = None
    causes: tuple[str, ...] = ()

    def __str__(self) -> str:
        where = f" ({self.source})" if self.source else ""
        return f"{self.what}{where}: {', and '.join(self.causes)}".removesuffix(": ")


NO_ENDING = Loss("no ending can be reached")


class Inquest:
    def __init__(self, story: Story, study: Study) -> None:
        self._story, self._study, self._graph = story, study, study.graph
        self._guide = Guide(story, study.signposts, study.graph.budget)

    def loss(self, doomed: State, last: Played | None) -> Loss:
        """The first thing that a way out called for, and that cannot come of the doomed state.

        With no `last` command, the way out is that of a luckier opening.
        """
        readings, likeliest = self._guide.readings(doomed)
        before = self._guide.readings(last.state)[0] if last else self._graph.opened
        causes = tuple(self._causes(last)) if last else ()
        if overlap(before, self._study.safe):
            future = self._graph.future(readings & self._graph.reachable)
            point = self._graph.bits.pick(before & self._study.safe, likeliest)
            for landmark in self._guide.outliner.outline(point):
                for what, source in self._missed(landmark, future):
                    return Loss(
                        what.replace("{}", "no longer" if last else "never"), source, causes
                    )
        return replace(NO_ENDING, causes=causes)

    def _missed(self, landmark: Landmark, future: Set) -> Iterator[tuple[str, Source]]:
        outliner, move = self._guide.outliner, self._graph.move_of[landmark.advance]
        at = self._graph.bits.exactly(landmark.at)
        for step, where in move.reached.items():
            is_inner = isinstance(step, s.Add) and step.counter.startswith(INNER)
            if isinstance(step, Gain) and not is_inner and overlap(where, at):
                kind, id, what = _gain(step)
                changes = {
                    v: n for v, n in landmark.changes.items() if (v.kind, v.id) == (kind, id)
                }
                if not overlap(future, outliner.lasting(changes)):
                    yield what, move.source if step.source == s.UNWRITTEN else step.source

    def _causes(self, last: Played) -> Iterator[str]:
        """Only what would have let the story go on, if it had been otherwise."""
        before, after = last.state, last.outcome.state
        for id in self._graph.space.items:
            place, in_hand = after.items[id], replace(after, items=after.items | {id: after.hero})
            if place is None and before.items[id] is not None and self._would_do(in_hand):
                yield f"the item `{id}` is gone"
            elif place is not None and overlap(
                self._guide.readings(in_hand)[0], self._study.hopeful
            ):
                yield f"the item `{id}` stays {'with' if place in after.heroes else 'in'} `{place}`"
        origin, command = before.room, last.command
        put_back = replace(after, heroes=before.heroes, hero=before.hero)
        if origin and after.heroes[before.hero].room != origin and self._would_do(put_back):
            if isinstance(command, Act) and isinstance(command.target, Thing):
                yield f"`{command.target.id}` is one-way from `{origin}`"
            else:
                yield f"there is no way back to `{origin}`"
        for flag in sorted(before.flags ^ after.flags):
            if self._would_do(replace(after, flags=after.flags ^ {flag})):
                yield f"the flag `{flag}` is {'set' if flag in after.flags else 'cleared'}"
        for id, value in before.counters.items():
            if value != after.counters[id] and self._would_do(
                replace(after, counters=after.counters | {id: value})
            ):
                yield f"the counter `{id}` is {after.counters[id]}"
        for choice in sorted(after.spent if before.dialogue else ()):
            if self._would_do(replace(after, spent=after.spent - {choice})):
                yield f"the choice `{choice[1]}` is spent"

    def _would_do(self, state: State) -> bool:
        graph, readings = self._graph, self._guide.readings(state)[0]
        if overlap(readings, graph.reachable):
            return overlap(readings, self._study.hopeful)
        return overlap(graph.future(readings), graph.bits.being(ENDED, 1))


def _gain(step: Gain) -> tuple[Kind, str, str]:
    """The variable that it changes, and the lack of that, with a blank for "no longer"."""
    match step:
        case s.SetFlag(flag) | s.ClearFlag(flag):
            done = "set" if isinstance(step, s.SetFlag) else "cleared"
            return Kind.FLAG, flag, f"the flag `{flag.removeprefix(OWN_FLAG)}` can {{}} be {done}"
        case s.Add(id):
            return Kind.COUNTER, id, f"the counter `{id}` can {{}} come to what is needed"
        case s.Get(item) | s.Place(item):
            return Kind.ITEM, item, f"the item `{item}` can {{}} be got"
    assert isinstance(step, s.End)
    return Kind.ENDED, "", f"the ending `{step.ending}` can {{}} be reached"
