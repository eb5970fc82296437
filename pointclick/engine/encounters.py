"""A round of a fight, and what follows the last one."""

from msgspec.structs import replace

from pointclick.engine import events as e
from pointclick.engine.turn import Turn
from pointclick.engine.vitals import damage, foe_health, health, stat_of
from pointclick.story.fighting import ATTACK, DEFENCE, Result, Tactic
from pointclick.story.steps import Script
from pointclick.story.verbs import Trigger, Verb
from pointclick.story.world import Monster

TALK_ODDS_PER_SMARTS = 0.6
RUN_ODDS = 0.7


def play_round(turn: Turn, tactic: Tactic) -> None:
    monster = _monster_of(turn)
    if tactic is Tactic.TALK and not monster.listens_by_chance:
        try_on_monster(turn, monster.foe.reactions[Trigger(Verb.TALK)])
    else:
        _conclude(turn, _heros_move(turn, monster, tactic) or _monsters_move(turn, monster))


def try_on_monster(turn: Turn, reaction: Script) -> None:
    """Unless that ends the fight, or fights are gentle, the monster strikes."""
    encounter = turn.state.encounter
    turn.run(reaction)
    if turn.state.encounter is encounter and not turn.state.gentle:
        _conclude(turn, _monsters_move(turn, _monster_of(turn)))


def _monster_of(turn: Turn) -> Monster:
    assert turn.state.encounter is not None
    return turn.story.monsters[turn.state.encounter.monster]


def _conclude(turn: Turn, result: Result | None) -> None:
    if result is not None:
        aftermath = turn.settle_fight(result)
        if result is Result.LOST:
            _wake(turn)
        turn.run(aftermath)


def _heros_move(turn: Turn, monster: Monster, tactic: Tactic) -> Result | None:
    """In a gentle game, whatever the hero tries works at once."""
    if tactic is Tactic.FIGHT:
        return _strike(turn, monster)
    odds = RUN_ODDS if tactic is Tactic.RUN else monster.smarts * TALK_ODDS_PER_SMARTS
    if turn.state.gentle or turn.dice.passes(odds):
        return Result.FLED if tactic is Tactic.RUN else Result.BEFRIENDED
    turn.tell(e.Foiled(monster.foe.id, tactic))
    if tactic is Tactic.TALK:
        turn.quip(monster.foe.id, monster.rebuffs)
    return None


def _strike(turn: Turn, monster: Monster) -> Result | None:
    story, state = turn.story, turn.state
    assert state.encounter is not None
    left = foe_health(story, state)
    dealt = left if state.gentle else damage(stat_of(story, state, ATTACK), monster.defence)
    hurt = replace(state.encounter, wounds=state.encounter.wounds + min(left, dealt))
    turn.change(e.Struck(hurt.monster, dealt), replace(state, encounter=hurt))
    return Result.WON if dealt >= left else None


def _monsters_move(turn: Turn, monster: Monster) -> Result | None:
    story, state = turn.story, turn.state
    left = health(story, state, state.hero)
    dealt = damage(monster.attack, stat_of(story, state, DEFENCE))
    turn.set_health(max(0, left - dealt), e.Hurt(monster.foe.id, dealt))
    if dealt >= left:
        return Result.LOST
    turn.quip(monster.foe.id, monster.taunts)
    return None


def _wake(turn: Turn) -> None:
    story, hero = turn.story, turn.state.hero
    loot = sorted(item for item in turn.state.bag if story.items[item].loot)
    kept = turn.dice.pick(loot) if loot else None
    lost = tuple(item for item in loot if item != kept)
    for item in lost:
        turn.move_item(item, None, e.Changed())
    if story.safe_room is not None:
        turn.move_party(replace(turn.state.heroes[hero], room=story.safe_room), e.Changed())
    turn.set_health(story.heroes[hero].hp, e.Woke(lost))
