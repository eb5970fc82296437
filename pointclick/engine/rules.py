"""Settles a command at once: a reaction if the author wrote one, else the verb's default."""

from typing import assert_never

from msgspec.structs import replace

from pointclick.engine import events as e
from pointclick.engine.commands import (
    Act,
    Apply,
    Choose,
    CloseView,
    Command,
    LookAround,
    SetGentle,
    SwitchTo,
    Wait,
)
from pointclick.engine.encounters import play_round, try_on_monster
from pointclick.engine.events import Reason, Refused
from pointclick.engine.scope import (
    choice_count,
    choices_on_offer,
    foe,
    in_reach,
    is_carried,
    is_playable,
    potions,
    running_timers,
)
from pointclick.engine.state import State, initial_state
from pointclick.engine.truth import holds
from pointclick.engine.turn import Turn
from pointclick.story.fighting import INVESTIGATION, Tactic
from pointclick.story.steps import Go, Heal, If, Lose, Script, Switch, View
from pointclick.story.verbs import Trigger, Verb
from pointclick.story.world import Door, Hero, Item, Story, Target, Thing, inside, trigger_for


def begin(story: Story, seed: int) -> e.Outcome:
    turn = Turn(story, initial_state(story, seed))
    turn.run(story.start)
    _get_bearings(turn, known_room=None)
    return turn.finish()


def recap(story: Story, state: State) -> e.Outcome:
    """Shows where things stand, as after a load."""
    turn = Turn(story, state)
    _get_bearings(turn, known_room=None)
    if state.encounter:
        turn.tell(e.Met(state.encounter.monster))
    return turn.finish()


def intervene(story: Story, state: State, script: Script) -> e.Outcome:
    """Runs a developer's script, whatever the game was waiting for."""
    turn = Turn(story, replace(state, dialogue=None, encounter=None, ending=None))
    turn.run(script)
    _get_bearings(turn, known_room=state.scene)
    return turn.finish()


def perform(story: Story, state: State, command: Command) -> e.Outcome:
    turn = Turn(story, state)
    if obstacle := objection(story, state, command):
        turn.tell(obstacle)
        return turn.finish()
    match command:
        case LookAround():
            _look_around(turn)
        case CloseView():
            turn.run((View(None),))
        case Wait(timer):
            _wait(turn, timer)
        case Act(Verb.TALK) if state.encounter:
            play_round(turn, Tactic.TALK)
        case Act(verb, target, number):
            turn.number = number
            _act(turn, verb, target)
        case Apply(verb, item, target):
            _apply(turn, verb, item, target)
        case SwitchTo(hero):
            turn.run((Switch(hero.id),))
        case Choose(number) if state.encounter:
            play_round(turn, list(Tactic)[number - 1])
        case Choose(number):
            _choose(turn, number)
        case SetGentle(gentle):
            turn.change(e.Changed(), replace(state, gentle=gentle))
        case _:
            assert_never(command)
    _get_bearings(turn, known_room=state.scene)
    return turn.finish()


def objection(story: Story, state: State, command: Command) -> Refused | None:
    """Why the command cannot even be tried, if it cannot."""
    match command:
        case SetGentle():
            return None
        case _ if state.ending is not None:
            return Refused(Reason.GAME_OVER)
        case Act() | Apply() if state.encounter and _suits_a_fight(story, state, command):
            return None
        case Choose() if not state.is_choosing:
            return Refused(Reason.NOTHING_TO_CHOOSE)
        case Choose(number):
            on_offer = 1 <= number <= choice_count(story, state)
            return None if on_offer else Refused(Reason.NO_SUCH_CHOICE)
        case _ if state.is_choosing:
            return Refused(Reason.CHOOSE_FIRST)
        case CloseView() if state.view is None:
            return Refused(Reason.NO_VIEW)
        case Apply(item=Item() as item) if not state.carries(item.id):
            return Refused(Reason.NOT_CARRIED, item)
        case Apply(item=tool) if tool not in in_reach(story, state):
            return Refused(Reason.NOT_HERE, tool)
        case Act(target=target) | Apply(target=target) if target not in in_reach(story, state):
            return Refused(Reason.NOT_HERE, target)
        case Act(Verb.DROP, target) if not is_carried(target, state):
            return Refused(Reason.NOT_CARRIED, target)
        case Act(Verb.DROP, target) if state.view:
            return Refused(Reason.NOT_DROPPED_HERE, target)
        case Act(Verb.SET, Thing(sets=str(counter)) as dial, number):
            is_in_range = 0 <= number <= story.counters[counter]
            return None if is_in_range else Refused(Reason.OUT_OF_RANGE, dial)
        case Act(Verb.TAKE, target) if is_carried(target, state):
            return Refused(Reason.ALREADY_CARRIED, target)
        case SwitchTo(hero) if hero.id == state.hero:
            return Refused(Reason.ALREADY_ACTIVE, hero)
        case SwitchTo(hero) if not is_playable(hero, state):
            return Refused(Reason.NOT_PLAYABLE, hero)
    return None


def _suits_a_fight(story: Story, state: State, command: Act | Apply) -> bool:
    monster = foe(story, state)
    match command:
        case Act(Verb.USE, Item() as item):
            is_wanted = monster is not None and _offering(item, monster) is not None
            return item in potions(story, state) or (state.carries(item.id) and is_wanted)
        case Act(Verb.LOOK | Verb.TALK, target):
            return target == monster
        case Apply(_, item, target):
            return target == monster and is_carried(item, state)
    return False


def _offering(item: Item, monster: Thing) -> Verb | None:
    """What `use whistle` means in a fight, where there is only one thing to use it on."""
    verbs = (verb for verb in (Verb.USE, Verb.GIVE) if Trigger(verb, item.id) in monster.reactions)
    return next(verbs, None)


def _look_around(turn: Turn) -> None:
    if turn.state.scene is not None:
        turn.tell(e.Described(()))
        turn.run(turn.story.rooms[turn.state.scene].look)


def _wait(turn: Turn, only: str | None) -> None:
    """For the briefest. One that starts again at once does not keep the player from the next."""
    timers = [each for each in running_timers(turn.story, turn.state) if only in (None, each.id)]
    if not timers:
        turn.tell(e.Waited())
    for timer in timers:
        turn.run((If(timer.when, timer.do, ()),))
        if not (turn.state.is_free and holds(timer.when, turn.state)):
            break


def _act(turn: Turn, verb: Verb, target: Target) -> None:
    state = turn.state
    door = target.door if isinstance(target, Thing) else None
    locked = door is not None and not holds(door.needs, state)
    reaction = target.reactions.get(Trigger(verb))
    hidden = state.held_by(inside(state.scene, target.id)) if state.scene else []
    monster = foe(turn.story, state)
    match verb, target:
        case Verb.USE, Item() if monster and not target.heals:
            _apply(turn, _offering(target, monster) or verb, target, monster)
        case Verb.SEARCH, Thing() if hidden:
            _search(turn, target, turn.story.items[min(hidden)])
        case Verb.USE, Item() if target.heals and (reaction is None or state.encounter):
            _drink(turn, target)
        # A lock outranks a `go` reaction, or `needs` beside one would mean nothing.
        case _ if reaction is not None and not (locked and verb is Verb.GO):
            turn.run(reaction)
        case Verb.TAKE, Item():
            turn.move_item(target.id, state.hero, e.Gained(target.id))
        case Verb.DROP, Item() if target.keep or state.room is None:
            turn.tell(Refused(Reason.KEPT, target))
        case Verb.DROP, Item():
            turn.move_item(target.id, state.room, e.Dropped(target.id))
        case Verb.GO | Verb.OPEN | Verb.USE, _ if door and locked:
            _bar(turn, door, target)
        case Verb.GO, _ if door:
            turn.run((View(None) if state.view and door.to == state.room else Go(door.to),))
        case Verb.OPEN | Verb.USE, _ if door:
            turn.tell(Refused(Reason.JUST_GO, target))
        case _:
            turn.tell(Refused(Reason.NO_REACTION, target))


def _search(turn: Turn, thing: Target, item: Item) -> None:
    if turn.passes(INVESTIGATION, item.difficulty):
        turn.move_item(item.id, turn.state.hero, e.Gained(item.id))
    else:
        turn.tell(e.Overlooked(thing))


def _drink(turn: Turn, potion: Item) -> None:
    if turn.state.wounds.get(turn.state.hero):
        turn.run((Lose(potion.id), Heal(potion.heals)))
    else:
        turn.tell(Refused(Reason.UNHURT, potion))


def _bar(turn: Turn, door: Door, thing: Target) -> None:
    turn.tell(e.Barred() if door.locked else Refused(Reason.LOCKED, thing))
    turn.run(door.locked)


def _apply(turn: Turn, verb: Verb, item: Item | Thing, target: Target) -> None:
    reaction = target.reactions.get(trigger_for(verb, item))
    if reaction is None and verb is Verb.USE and is_carried(target, turn.state):
        reaction = item.reactions.get(Trigger(verb, target.id))
    if reaction is not None and turn.state.encounter:
        try_on_monster(turn, reaction)
    elif reaction is not None:
        turn.run(reaction)
    elif isinstance(item, Thing):
        turn.tell(Refused(Reason.NO_REACTION, target))
    elif verb is Verb.GIVE and isinstance(target, Hero) and target.id != turn.state.hero:
        turn.move_item(item.id, target.id, e.Handed(item.id, target.id))
    elif Trigger(Verb.GIVE, item.id) in target.reactions:
        turn.tell(Refused(Reason.TRY_GIVING, target))
    elif Trigger(Verb.USE, item.id) in target.reactions:
        turn.tell(Refused(Reason.TRY_USING, target))
    else:
        turn.tell(Refused(Reason.NO_REACTION, target))


def _choose(turn: Turn, number: int) -> None:
    state = turn.state
    assert state.dialogue is not None
    choice = choices_on_offer(turn.story, state)[number - 1]
    spent = state.spent | {(state.dialogue, choice.id)} if choice.once else state.spent
    event = e.Changed() if choice.silent else e.Chose(choice.say)
    turn.change(event, replace(state, spent=spent, dialogue=None))
    turn.run(choice.do)


def _get_bearings(turn: Turn, known_room: str | None) -> None:
    """Makes sure that a player who has ended up in another room is told about it."""
    described = [beat.state.scene for beat in turn.beats if isinstance(beat.event, e.Described)]
    room = turn.state.scene
    if room is None or turn.state.ending is not None:
        return
    asking = choice_count(turn.story, turn.state) > 0
    # The room behind a close-up has been in sight all along.
    behind = [beat.state.room for beat in turn.beats if isinstance(beat.event, e.Viewed)]
    if room not in ([known_room, *described][-1], *behind[-1:]):
        # A question stays next to its choices.
        question = turn.take_back_speech() if asking else []
        turn.describe_room()
        turn.beats += question
    if (described or room != known_room) and not asking:
        turn.tell(e.Surveyed())
