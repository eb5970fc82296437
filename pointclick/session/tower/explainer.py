"""Says what each move, intention and ware will do, in numbers that follow from the rules."""

from collections import Counter
from typing import NamedTuple, assert_never

from pointclick.session.tower.words import Words
from pointclick.story.text import capitalised
from pointclick.tower import fights, powers, rounds
from pointclick.tower.climb import Climb, Foe
from pointclick.tower.moves import Buy, Choose, Deed, Move, Open, Use, Wear
from pointclick.tower.rulebook import FIGHT, GUARD, TONIC, Bonus, Rulebook, Slot, Stat, Upshot


class Card(NamedTuple):
    """`icon` is an id, `note` a short aside, and `more` is for where there is room."""

    title: str
    about: str = ""
    icon: str = ""
    note: str = ""
    more: str = ""
    is_safe: bool = False


class Explainer:
    def __init__(self, book: Rulebook, words: Words) -> None:
        self.book, self.words = book, words

    def label(self, move: Move, climb: Climb) -> str:
        card = self.card(move, climb)
        title = f"{card.title} ({card.note})" if card.note else card.title
        about = (
            f"{card.about} {card.more}" if isinstance(move, Wear | Buy) else card.about
        ).strip()
        return self.words.say("offer", title=title, about=about) if about else title

    def card(self, move: Move, climb: Climb) -> Card:
        words, say, book = self.words, self.words.say, self.book
        match move:
            case Open(risk):
                hint = words.hints[climb.doors[risk].hint]["hint"]
                return Card(words.names[risk], hint, more=words.about[risk])
            case Use(trick):
                return self._trick(trick, climb)
            case Wear(id):
                return self._gear(id, climb)
            case Buy(id):
                price = say("wallet", coins=climb.stall[id])
                if id in book.gear:
                    return (card := self._gear(id, climb))._replace(note=f"{price}, {card.note}")
                return Card(words.title(id), self.about(id), id, price)
            case Choose(id):
                return self._option(id, climb)
            case Deed.FLEE:
                odds = round(100 * powers.escape_odds(book, climb, climb.foe)) if climb.foe else 0
                return Card(
                    say("do_flee"), say("flee_about", odds=odds), "speed", more=say("flee_more")
                )
            case Deed.DRINK:
                return self._tonic(climb)
            case Deed.MOVE_ON if climb.finds:
                coins = self._coins(book.amounts.spare_gear_coins, climb)
                return Card(say("keep_mine"), say("coins_change", amount=coins), "coins")
            case Deed.MOVE_ON | Deed.GIVE_UP:
                return Card(say(f"do_{move}"), icon="floors_up")
            case _:
                assert_never(move)

    def _trick(self, id: str, climb: Climb) -> Card:
        """Its numbers are what would really happen, unless the foe's intention is hidden."""
        foe = climb.foe
        assert foe is not None
        book, say, own = self.book, self.words.say, powers.powers_of(self.book, climb)
        trick, title = book.tricks[id], say("guard_title") if id == GUARD else self.words.title(id)
        once = say("once") if id not in (FIGHT, GUARD) else ""
        if id not in fights.tricks_on_offer(book, climb, foe):
            return Card(title, "", id, say("spent"), once)
        played, is_unseen = rounds.Round(book, own, foe, id), rounds.is_unseen(book, foe)
        plain_hit = round(max(trick.hits, default=0) * foe.aim * own[Stat.ATTACK])
        about = self.words.about[id].format(
            hit=plain_hit if is_unseen else played.first_hit,
            pong=round(trick.pong * own[Stat.ATTACK]),
            heals=self._health(trick.heals, climb),
        )
        gain = min(self._health(trick.heals, climb), round(own[Stat.HEALTH]) - climb.health)
        outcome = "" if is_unseen else self._outcome(played, climb, gain)
        about = say("boring") if played.is_yawned_at else about
        return Card(title, about, id, outcome, once, is_safe=not played.taken)

    def _tonic(self, climb: Climb) -> Card:
        own, gain = powers.powers_of(self.book, climb), self._health(self.book.amounts.tonic, climb)
        gain, say = min(gain, round(own[Stat.HEALTH]) - climb.health), self.words.say
        card = Card(say("do_drink", count=climb.tonics), say("drink_about", amount=gain), TONIC)
        if not climb.foe or rounds.is_unseen(self.book, climb.foe):
            return card
        played = rounds.Round(self.book, own, climb.foe)
        return card._replace(note=self._outcome(played, climb, gain), is_safe=not played.taken)

    def _outcome(self, played: rounds.Round, climb: Climb, gain: int = 0) -> str:
        revivals = powers.powers_of(self.book, climb)[Stat.REVIVALS]
        if played.taken >= climb.health + gain and not revivals:
            return self.words.say("ends_climb")
        if played.taken:
            return self.words.say("you_lose", amount=played.taken)
        return self.words.say("unharmed" if played.foe.health else "finishes")

    def intention(self, climb: Climb, foe: Foe) -> Card:
        book, own = self.book, powers.powers_of(self.book, climb)
        if rounds.is_unseen(book, foe):
            return Card(self.words.title("unseen"), self.words.about["unseen"], "unseen")
        intent = book.intents[id := rounds.intent_of(book, foe)]
        about = self.words.about[id].format(
            blow=rounds.blow_of(max(intent.blows, default=0), foe, own),
            prickles=rounds.blow_of(intent.prickles, foe, own),
        )
        is_first = bool(intent.blows) and foe.speed > own[Stat.SPEED]
        note = self.words.say("goes_first") if is_first else ""
        return Card(self.words.title(id), about, id, note)

    def about(self, id: str, climb: Climb | None = None) -> str:
        """What a piece of gear, a family, an artifact, a boon, an effect or a ware does."""
        book, words = self.book, self.words
        if gear := book.gear.get(id):
            trick = words.say("gives_trick", name=words.title(gear.trick)) if gear.trick else ""
            return f"{words.names[gear.family]}. {self.bonus(gear)}. {trick}".strip()
        if family := book.families.get(id):
            size, bonus = book.amounts.set_size, self.bonus(family.set)
            return words.say("family_about", about=words.about[id], size=size, bonus=bonus)
        if bonus_for_good := book.training.get(id) or book.boons.get(id):
            return f"{self.bonus(bonus_for_good)}."
        if effect := book.effects.get(id):
            turns = climb.effects.get(id, effect.turns) if climb else effect.turns
            return words.say("lasting", about=words.about[id], turns=turns)
        return words.about[id]

    def bonus(self, bonus: Bonus) -> str:
        names = self.words.names
        added = (
            f"{names[stat]} {amount:{'+g' if stat in powers.SHOWN else '+.0%'}}"
            for stat, amount in bonus.add.items()
        )
        scaled = (f"{names[stat]} {times - 1:+.0%}" for stat, times in bonus.times.items())
        return capitalised(", ".join([*added, *scaled]))

    def family_count(self, id: str, count: int) -> str:
        return f"{self.words.names[id]} {self.of_a_set(count)}"

    def of_a_set(self, count: int) -> str:
        return f"{count}/{max(count, self.book.amounts.set_size)}"

    def ware(self, id: str, price: int) -> str:
        return self.words.say("ware", name=self.words.title(id), about=self.about(id), price=price)

    def _gear(self, id: str, climb: Climb) -> Card:
        """What would change, against what is worn."""
        book, words, gear = self.book, self.words, self.book.gear[id]
        wearing = powers.wearing(book, climb, id)
        before, after = (powers.powers_of(book, each) for each in (climb, wearing))
        changes = {stat: after[stat] - before[stat] for stat in powers.SHOWN}
        had, has = (powers.tricks_of(book, each) for each in (climb, wearing))
        parts = [f"{self.bonus(Bonus(add={k: n for k, n in changes.items() if n}))}.".lstrip(".")]
        parts += (words.say("gives_trick", name=words.title(e)) for e in has if e not in had)
        parts += (words.say("loses_trick", name=words.title(e)) for e in had if e not in has)
        old, new = (powers.families_of(book, each) for each in (climb, wearing))
        broken = (e for e in old if new[e] < book.amounts.set_size <= old[e])
        parts += (words.say("breaks_set", family=words.names[e]) for e in broken)
        if not old[gear.family] and len(parts) < 3:
            parts.append(words.about[gear.family])
        more = ""
        if worn := climb.worn.get(gear.slot):
            family = words.names[book.gear[worn].family]
            more = words.say("in_place_of", gear=f"{words.names[worn]} ({family})")
        count = self.family_count(gear.family, new[gear.family])
        return Card(words.title(id), " ".join(parts).strip(), id, count, more)

    def _option(self, id: str, climb: Climb) -> Card:
        words, option = self.words, self.book.tales[climb.tale].options[id]
        parts = []
        if option.price:
            parts.append(words.say("costs", price=powers.inflated(self.book, climb, option.price)))
        if option.takes:
            taken = TONIC if option.takes == TONIC else climb.worn[Slot(option.takes)]
            parts.append(words.say("costs_thing", name=words.names[taken]))
        lucky = self._upshot(option, climb)
        if option.odds < 1:
            unlucky = self._upshot(option.otherwise, climb)
            lucky = words.say("gamble", odds=round(100 * option.odds), lucky=lucky, unlucky=unlucky)
        about = ". ".join(filter(None, (*parts, lucky)))
        return Card(words.tales[climb.tale].options[id].label, f"{about}.", _icon_of(option))

    def _upshot(self, upshot: Upshot, climb: Climb) -> str:
        say = self.words.say
        to_the_keeper = powers.next_keepers_floor(self.book, climb) - climb.floor
        health = self._health(upshot.health, climb)
        gets = (
            f"{self.words.title(id)}{f' ×{n}' if n > 1 else ''} ({self._briefly(id)})"
            for id, n in Counter(upshot.gets).items()
        )
        parts = [
            say("health_change", amount=health) if upshot.health else "",
            say("coins_change", amount=self._coins(upshot.coins, climb)) if upshot.coins else "",
            say("floors_change", count=min(upshot.floors, to_the_keeper)) if upshot.floors else "",
            *gets,
            say("some_gear") if upshot.gear else "",
            say("a_fight") if upshot.fight else "",
            say("some_sequel") if upshot.later else "",
        ]
        return ". ".join(filter(None, parts))

    def _briefly(self, id: str) -> str:
        about = (self.words.about.get(id) or self.about(id)).rstrip(".")
        return about[:1].lower() + about[1:]

    def _health(self, share: float, climb: Climb) -> int:
        healing = climb.difficulty.healing if share > 0 else 1
        return round(share * healing * powers.powers_of(self.book, climb)[Stat.HEALTH])

    def _coins(self, coins: int, climb: Climb) -> int:
        return powers.inflated(
            self.book, climb, coins * powers.powers_of(self.book, climb)[Stat.RICHES]
        )


def _icon_of(upshot: Upshot) -> str:
    if upshot.later or upshot.gets:
        return "promise" if upshot.later else upshot.gets[0]
    is_one_piece = upshot.gear[1:2] == upshot.gear[:1]
    shown = {
        "".join(upshot.gear[:1]) if is_one_piece else "surprise": upshot.gear,
        "floors_up": upshot.floors,
        "fight": upshot.fight,
        "heal": upshot.health > 0,
        "coins": upshot.coins,
        "poison": upshot.health,
    }
    return next((icon for icon, is_there in shown.items() if is_there), "coin")
