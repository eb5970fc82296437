"""Puts dice, fights and the character sheet into the player's language."""

from typing import assert_never

from pointclick.engine import events as e
from pointclick.engine.scope import worded
from pointclick.engine.state import State
from pointclick.engine.vitals import foe_health, health, stat_of
from pointclick.session.language import Language
from pointclick.session.naming import Naming
from pointclick.story.fighting import ATTACK, DEFENCE, TALENTS, Result
from pointclick.story.text import capitalised
from pointclick.story.world import Story


class Commentary:
    def __init__(self, story: Story, language: Language) -> None:
        self._story = story
        self._language = language
        self._the = Naming(story, language).the

    def on(self, event: e.Adventure, state: State) -> str:
        story, say = self._story, self._language.message
        match event:
            case e.Rolled(stat=stat, target=target):
                key = "roll_passed" if event.passed else "roll_failed"
                return say(key, stat=self.stat_name(stat), sum=self.sum_of(event), target=target)
            case e.Overlooked(thing):
                replies = self._language.shrugs["overlooked"]
                return self._language.fill(
                    replies[state.draws % len(replies)], thing=self._the(thing.name, state)
                )
            case e.Met(monster):
                return self._of_monster("met", monster, state)
            case e.Foiled(monster, tactic):
                return self._of_monster(f"{tactic}_failed", monster, state)
            case e.Struck(monster, damage):
                left = foe_health(story, state)
                return self._of_monster("struck", monster, state, damage=damage, left=left)
            case e.Hurt(monster, damage):
                left = health(story, state, state.hero)
                return self._of_monster("hurt", monster, state, damage=damage, left=left)
            case e.Settled(monster, Result.BEFRIENDED, is_scripted=True):
                return self._of_monster("charmed", monster, state)
            case e.Settled(monster, result):
                return self._of_monster(result, monster, state)
            case e.Woke(lost) if lost:
                names = [self._the(story.items[item].name, state) for item in lost]
                return say("woke_poorer", things=self._language.listed(names))
            case e.Woke():
                return say("woke")
            case e.Healed(amount):
                return say("healed", amount=amount, left=health(story, state, state.hero))
            case _:
                assert_never(event)

    def own_words(self, blow: e.Struck | e.Hurt, state: State) -> tuple[str, ...]:
        """The author's line for it if there is one, and then the hearts, for a terminal."""
        story, monster = self._story, self._story.monsters[blow.monster]
        if isinstance(blow, e.Struck):
            lines, left, most = monster.when_hit, foe_health(story, state), monster.hp
            name = monster.foe.name
        else:
            hero, lines = story.heroes[state.hero], monster.when_hitting
            name, left, most = hero.name, health(story, state, hero.id), hero.hp
        hearts = self._language.message("hearts", name=capitalised(name), left=left, most=most)
        return (worded(lines[left % len(lines)], story, state), hearts) if lines else ()

    @staticmethod
    def sum_of(roll: e.Rolled) -> str:
        sign = "−" if roll.bonus < 0 else "+"
        return f"{roll.die} {sign} {abs(roll.bonus)} = {roll.die + roll.bonus}"

    def stat_name(self, stat: str) -> str:
        return self._language.stats.get(stat) or stat.replace("_", " ").capitalize()

    def stats(self, state: State) -> dict[str, int]:
        """The active hero's, with what their items add."""
        stats = (ATTACK, DEFENCE, *TALENTS, *self._story.heroes[state.hero].stats)
        return {stat: stat_of(self._story, state, stat) for stat in stats}

    def health(self, state: State) -> str:
        left, most = health(self._story, state, state.hero), self._story.heroes[state.hero].hp
        return self._language.message("health", left=left, most=most)

    def sheet(self, state: State) -> str:
        stats = (f"{self.stat_name(stat)} {value}" for stat, value in self.stats(state).items())
        name = worded(self._story.heroes[state.hero].name, self._story, state)
        return "\n".join(
            [name, *([self.health(state)] if self._story.monsters else []), ", ".join(stats)]
        )

    def _of_monster(self, key: str, monster: str, state: State, **blanks: int) -> str:
        name = self._the(self._story.characters[monster].name, state)
        return capitalised(self._language.message(key, monster=name, **blanks))
