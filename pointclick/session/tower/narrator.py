"""Puts the tower's events, and how a climb stands, into words."""

from typing import assert_never

from pointclick.session.stopwatch import on_the_clock
from pointclick.session.tower.explainer import Explainer
from pointclick.tower import events as e
from pointclick.tower import powers
from pointclick.tower.career import Result
from pointclick.tower.climb import Climb

_FLOORS_OF_WARNING = 3


class TowerNarrator(Explainer):
    def tell(self, beat: e.Beat) -> str:
        """Nothing, for what needs no words."""
        words, say, climb = self.words, self.words.say, beat.climb
        foe = words.names[climb.foe.id] if climb.foe else ""
        match event := beat.event:
            case e.Opened(_, doorway, misled, is_fresh=True):
                joke = words.hints[doorway.hint]["misled" if misled else doorway.behind]
                return f"{say('fibbed')} {joke}" if misled else joke
            case e.Opened():
                return say("fibbed") if event.misled else ""
            case e.Met(enemy, greeting):
                return f"{say('met', foe=foe)} {self._greeting(enemy, greeting)}".strip()
            case e.Peddled(greeting):
                return self._greeting("pedlar", greeting)
            case e.Used():
                return ""
            case e.Acted(intent, is_spoilt=True):
                return say("spoilt", name=words.title(intent))
            case e.Acted():
                return say("grew", foe=foe) if self.book.intents[event.intent].grows else ""
            case e.Twist():
                return say(event, foe=foe)
            case e.Recovered(amount):
                return say("recovered", foe=foe, amount=amount)
            case e.Healed(0):
                return say("already_well")
            case e.Hurt(amount, e.Cause.TALE) | e.Healed(amount, e.Cause.TALE):
                return (
                    say("health_change", amount=-amount if isinstance(event, e.Hurt) else amount)
                    + "."
                )
            case e.Paid(amount, e.Cause.TALE):
                return say("coins_change", amount=amount) + "."
            case e.Struck(amount, cause) | e.Hurt(amount, cause) | e.Healed(amount, cause):
                return say(cause, foe=foe, amount=amount)
            case e.Paid(amount, cause, floor):
                return say(cause, foe=foe, amount=abs(amount), floor=floor)
            case e.Won(enemy, has_last_word):
                return say("won", foe=foe) + (f" {words.farewells[enemy]}" if has_last_word else "")
            case e.Fled(got_away):
                return say("got_away" if got_away else "cornered", foe=foe)
            case e.Found():
                return say("found")
            case e.Wore(gear, makes_a_set):
                wore = say("wore", gear=words.names[gear])
                return f"{wore} {self._set_of(gear)}" if makes_a_set else wore
            case e.Began(tale):
                return words.tales[tale].text
            case e.Chose(tale, option, is_lucky):
                written = words.tales[tale].options[option]
                return written.lucky if is_lucky else written.unlucky
            case e.Got(id):
                return say("got", name=words.title(id), about=self.about(id, climb))
            case e.Parted(id):
                return say("parted", name=words.names[id])
            case e.WoreOff(effect):
                return say("wore_off", name=words.title(effect))
            case e.Moved(_, way):
                key = {e.Way.RIDE: "rose", e.Way.FALL: "fell"}.get(way)
                return say(key, floor=climb.floor) if key else ""
            case e.Finished(gave_up):
                return say("gave_up" if gave_up else "worn_out")
            case _:
                assert_never(event)

    def question(self, climb: Climb) -> str:
        """For someone who comes back to it."""
        if climb.foe:
            return self.words.say("met", foe=self.words.names[climb.foe.id])
        if climb.finds:
            return self.words.say("found")
        if climb.tale:
            return self.words.tales[climb.tale].text
        return self.words.say("how") if climb.highest == 1 else ""

    def standing(self, climb: Climb) -> list[str]:
        words, own = self.words, powers.powers_of(self.book, climb)
        full, attack, speed = (own[each] for each in powers.SHOWN)
        numbers = words.say("numbers", health=climb.health, full=full, attack=attack, speed=speed)
        lines = [words.say("standing", floor=climb.floor, numbers=numbers, coins=climb.coins)]
        if kit := [*climb.worn.values(), *climb.artifacts, *climb.boons, *climb.effects]:
            families = powers.families_of(self.book, climb).items()
            named = *map(words.title, kit), *(self.family_count(*each) for each in families)
            lines.append(", ".join(named))
        if foe := climb.foe:
            numbers = words.say(
                "numbers",
                health=foe.health,
                full=foe.full_health,
                attack=foe.attack,
                speed=foe.speed,
            )
            lines.append(f"{words.title(foe.id)}  ·  {numbers}")
        return lines

    def threat(self, climb: Climb) -> list[str]:
        """All that there is to know before a round, or else that a keeper is near."""
        floor = powers.next_keepers_floor(self.book, climb)
        if climb.over or not (foe := climb.foe):
            is_near = floor - climb.floor <= _FLOORS_OF_WARNING and climb.doors and not climb.over
            warning = self.words.say("keeper_ahead", floor=floor)
            return [warning] if is_near and not climb.tale else []
        intention = self.intention(climb, foe)
        lines = [
            self.words.about.get(foe.id, ""),
            self.words.say("reeks", amount=foe.pong) if foe.pong else "",
            self.words.say("intention", name=intention.title, about=intention.about),
            intention.note,
        ]
        return [*filter(None, lines)]

    def result(self, result: Result) -> str:
        name, time = result.climber.name, on_the_clock(result.seconds)
        return self.words.say("result", name=name, floor=result.floor, time=time)

    def _greeting(self, speaker: str, number: int | None) -> str:
        return "" if number is None else self.words.greetings[speaker][number]

    def _set_of(self, gear: str) -> str:
        family = self.book.gear[gear].family
        about = self.bonus(self.book.families[family].set)
        return self.words.say("set_made", family=self.words.names[family], about=about)
