"""One round of a fight. There is no chance in it, so what is shown beforehand is exact."""

from msgspec.structs import replace

from pointclick.tower import events as e
from pointclick.tower.climb import Foe
from pointclick.tower.powers import Powers
from pointclick.tower.rulebook import DIZZY, FIGHT, GUARD, Gimmick, Rulebook, Stat, Trick

_NOTHING = Trick()


def intent_of(book: Rulebook, foe: Foe) -> str:
    pattern = book.kind_of(foe.id).pattern
    return DIZZY if foe.is_dizzy else pattern[foe.step % len(pattern)]


def is_unseen(book: Rulebook, foe: Foe) -> bool:
    """Whether its intention is hidden."""
    return book.kind_of(foe.id).gimmick is Gimmick.SHY and foe.step % 2 == 1 and not foe.is_dizzy


def blow_of(share: float, foe: Foe, powers: Powers) -> int:
    """Before any guard."""
    return max(1, round(share * foe.attack * powers[Stat.WOUNDS]))


class Round:
    """`steps` has each event, with the foe just after it. With no `trick`, only the foe moves."""

    def __init__(self, book: Rulebook, powers: Powers, foe: Foe, trick: str = "") -> None:
        self.foe = foe
        self.steps: list[tuple[e.Event, Foe]] = []
        self._book, self._powers, self._kind = book, powers, book.kind_of(foe.id)
        self._intent = book.intents[intent := intent_of(book, foe)]
        self.is_yawned_at = self._kind.gimmick is Gimmick.BORED and trick == foe.last_trick != ""
        self._trick = _NOTHING if self.is_yawned_at else book.tricks.get(trick, _NOTHING)
        self._is_readied, self._was_dizzy = foe.aim > 1, foe.is_dizzy
        own = self._trick
        is_in_time = own.guards or own.dodges or own.stuns or not self._intent.blows
        if is_in_time or powers[Stat.SPEED] >= foe.speed:
            self._use(trick)
            self._act(intent)
        else:
            self._act(intent)
            self._use(trick)
        self._close(trick)

    @property
    def first_hit(self) -> int:
        hits = (event for event, _ in self.steps if isinstance(event, e.Struck))
        return next((each.damage for each in hits if each.cause is e.Cause.ATTACK), 0)

    @property
    def taken(self) -> int:
        return sum(event.damage for event, _ in self.steps if isinstance(event, e.Hurt))

    def _use(self, id: str) -> None:
        trick, attack = self._trick, self._powers[Stat.ATTACK]
        if not (id and self.foe.health):
            return
        self._note(e.Used(id))
        if self.is_yawned_at:
            self._note(e.Twist.YAWNED)
        hits = [(share * self.foe.aim, e.Cause.ATTACK) for share in trick.hits]
        if hits and self._powers[Stat.ECHO]:
            hits.append((self._powers[Stat.ECHO], e.Cause.ECHO))
        for share, cause in hits:
            if self.foe.health:
                self._hit(share * attack, cause)
        if hits and self._intent.prickles and self.foe.health and not trick.pierces:
            prickles = blow_of(self._intent.prickles, self.foe, self._powers)
            self._note(e.Hurt(prickles, e.Cause.PRICKLES))
        self._change(
            aim=self._book.fighting.readied if trick.readies else 1 if hits else self.foe.aim,
            pong=self.foe.pong + round(trick.pong * attack),
            attack=max(1, round(self.foe.attack * (1 - trick.weakens))),
        )
        if trick.heals:
            self._note(e.Healed(round(trick.heals * self._powers[Stat.HEALTH]), e.Cause.REST))

    def _hit(self, damage: float, cause: e.Cause) -> None:
        takes = max(1, self._intent.takes) if self._trick.pierces else self._intent.takes
        if self._kind.gimmick is Gimmick.BOUNCY and not self._was_dizzy:
            takes *= self._kind.amount
        if self._kind.gimmick is Gimmick.TOUCHY:
            self._change(attack=round(self.foe.attack * (1 + self._kind.amount)))
        self._wound(damage * takes, cause)

    def _act(self, id: str) -> None:
        intent, trick, foe = self._intent, self._trick, self.foe
        if not foe.health:
            return
        is_spoilt = trick.stuns or bool(trick.hits and (intent.heals or intent.grows))
        self._note(e.Acted(id, is_spoilt))
        if is_spoilt:
            return
        is_guarded = trick.guards and not intent.passes_guard
        for share in intent.blows:
            if self.foe.health:
                self._suffer(blow_of(share, foe, self._powers), is_guarded)
        if intent.heals:
            self._recover(intent.heals * foe.full_health)
        self._change(attack=round(self.foe.attack * (1 + intent.grows)))
        if intent.steals and not (is_guarded or trick.dodges):
            self._note(e.Paid(-intent.steals, e.Cause.THEFT, 0))
        if intent.topples and is_guarded and self.foe.health:
            self._change(is_dizzy=True)
            self._note(e.Twist.TOPPLED)

    def _suffer(self, blow: int, is_guarded: bool) -> None:
        if self._trick.dodges:
            self._note(e.Twist.DODGED)
            return
        share = 1 - self._powers[Stat.GUARD] if is_guarded else self._trick.exposes
        damage = max(1, round(blow * share))
        self._note(e.Hurt(damage, e.Cause.GUARDED if is_guarded else e.Cause.ENEMY))
        if self._kind.gimmick is Gimmick.HUNGRY:
            self._recover(damage * self._kind.amount)
        if thorns := self._powers[Stat.THORNS]:
            self._wound(thorns * self._powers[Stat.ATTACK], e.Cause.THORNS)

    def _close(self, trick: str) -> None:
        kind, is_struck = self._kind, any(_is_a_blow(event) for event, _ in self.steps)
        if self.foe.health and self.foe.pong:
            self._wound(self.foe.pong, e.Cause.PONG)
        if self.foe.health and kind.gimmick is Gimmick.FIERY:
            self._note(e.Hurt(blow_of(kind.amount, self.foe, self._powers), e.Cause.FLAMES))
        foe, step = self.foe, self.foe.step + (not self._was_dizzy)
        has_gone_round = step != foe.step and step % len(kind.pattern) == 0
        self._change(
            step=step,
            is_dizzy=foe.is_dizzy and not self._was_dizzy,
            attack=foe.attack
            + (max(1, round(foe.attack * self._book.fighting.fury)) if has_gone_round else 0),
            aim=kind.amount if is_struck and kind.gimmick is Gimmick.CHILLY else foe.aim,
            spent=foe.spent if trick in ("", FIGHT, GUARD) else (*foe.spent, trick),
            last_trick=trick,
        )

    def _wound(self, amount: float, cause: e.Cause) -> None:
        """Whatever touches the foe leaves some of the climber's pong on it."""
        foe, damage = self.foe, max(1, round(amount))
        whiff = 0 if cause is e.Cause.PONG else self._powers[Stat.PONG] * self._powers[Stat.ATTACK]
        self._change(health=max(0, foe.health - damage), pong=foe.pong + round(whiff))
        self._note(e.Struck(damage, cause))
        is_for_good = self._is_readied and cause in (e.Cause.ATTACK, e.Cause.ECHO)
        if not (self.foe.health or is_for_good) and self._kind.gimmick is Gimmick.REASSEMBLES:
            self._change(health=round(self._kind.amount * foe.full_health), pong=0)
            self._note(e.Twist.REASSEMBLED)

    def _recover(self, amount: float) -> None:
        if gain := min(round(amount), self.foe.full_health - self.foe.health):
            self._change(health=self.foe.health + gain)
            self._note(e.Recovered(gain))

    def _change(self, **fields: object) -> None:
        self.foe = replace(self.foe, **fields)

    def _note(self, event: e.Event) -> None:
        self.steps.append((event, self.foe))


def _is_a_blow(event: e.Event) -> bool:
    return isinstance(event, e.Hurt) and event.cause is e.Cause.ENEMY
