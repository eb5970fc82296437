"""Which advances belong to the puzzles that a player has in mind."""

from collections.abc import Iterable, Sequence
from functools import partial

from pointclick.analysis.model.deeds import Pick, Settle, WorkOut
from pointclick.analysis.model.rings import Transition
from pointclick.analysis.model.space import Space
from pointclick.analysis.model.variables import Kind, Var
from pointclick.analysis.route import Preference
from pointclick.analysis.sites import Sites
from pointclick.engine.attempts import Attempt
from pointclick.engine.references import Order, TargetRef
from pointclick.engine.scope import things_here
from pointclick.engine.state import State
from pointclick.story import steps as s
from pointclick.story.world import Story, Thing


class Threads:
    def __init__(self, story: Story, space: Space, sites: Sites) -> None:
        self._story, self._space, self._sites = story, space, sites

    def of(self, state: State, attempts: Sequence[Attempt]) -> list[Preference]:
        """The talk, fight or close-up in hand, what was last worked on, and then this room."""
        room = state.scene or ""
        here = [TargetRef("thing", each.id, room) for each in things_here(self._story, state)]
        here += (TargetRef("item", id) for id in state.held_by(room))
        in_hand: list[s.Step] = [s.OpenDialogue(state.dialogue)] if state.dialogue else []
        if state.encounter:
            in_hand.append(self._story.fights[state.encounter.fight])
        foe = [TargetRef("monster", state.encounter.monster)] if state.encounter else []
        at_hand = here if state.view else foe
        threads = [
            Preference(partial(self._concerns, at_hand, self._opened_by([tuple(in_hand)])), False)
        ]
        for attempt in reversed(attempts):
            threads += [self._handling(attempt.nouns), self._reading(attempt)]
        return [*threads, self._handling(here)]

    def _handling(self, nouns: Sequence[TargetRef]) -> Preference:
        found = filter(None, (each.found_in(self._story) for each in nouns))
        scripts = (
            script
            for noun in found
            for script in (noun.scripts() if isinstance(noun, Thing) else noun.reactions.values())
        )
        return Preference(partial(self._concerns, nouns, self._opened_by(scripts)), True)

    def _reading(self, attempt: Attempt) -> Preference:
        """What the attempt has made possible, and what calls for having its items."""
        bits = self._space.bits
        variables = [Var(kind, id) for id in attempt.changed for kind in (Kind.FLAG, Kind.COUNTER)]
        variables += (Var(Kind.ITEM, each.id) for each in attempt.nouns if each.kind == "item")
        tracked = [var for var in variables if var in bits.domains]
        return Preference(
            lambda advance: any(bits.depends_on(advance.relation.enabled, v) for v in tracked),
            False,
        )

    def _concerns(self, nouns: Sequence[TargetRef], opened: set[str], advance: Transition) -> bool:
        match advance.deed:
            case Order(_, target, item):
                named = [*self._sites.targets(target), TargetRef("item", item or "")]
                owner = target.id if target.kind == "monster" else target.room
                return any(each in nouns for each in named) or owner in opened
            case WorkOut(view):
                return view in opened or any(each.room == view for each in nouns)
            case Pick(id) | Settle(id):
                return id in opened
        return False

    def _opened_by(self, scripts: Iterable[s.Script]) -> set[str]:
        """The dialogues, fights, monsters and close-ups that the scripts can lead to."""
        opened: set[str] = set()
        for script in (queue := list(scripts)):
            for step in s.every_step(script):
                if isinstance(step, s.Fight):
                    opened |= {step.id, step.monster}
                elif isinstance(step, s.View) and step.room:
                    opened.add(step.room)
                elif isinstance(step, s.OpenDialogue) and step.dialogue not in opened:
                    opened.add(step.dialogue)
                    queue += self._story.dialogues[step.dialogue].scripts()
        return opened
