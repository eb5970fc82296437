"""Reads the numbers that dice and fights use."""

from collections.abc import Iterable

from pointclick.loading import values
from pointclick.loading.context import Context
from pointclick.loading.fields import Fields
from pointclick.loading.names import did_you_mean
from pointclick.loading.nodes import Node, Table, Text
from pointclick.loading.scripts import ScriptReader
from pointclick.loading.sections import Entry
from pointclick.story.fighting import ATTACK, DEFENCE, TALENTS
from pointclick.story.ids import fold
from pointclick.story.problems import Source
from pointclick.story.world import Monster, Thing

_COMBAT_KEYS = {ATTACK: ATTACK, DEFENCE: DEFENCE, "defense": DEFENCE}


def declare_stats(heroes: Iterable[Entry], context: Context) -> None:
    """Before any script can roll on one."""
    for talent in TALENTS:
        context.names.admit("stat", Text(talent, Source("")))
    for fields in (context.fields(hero.body) for hero in heroes):
        for name, _ in fields.get("stats", values.table, Table((), Source(""))).entries:
            key = fold(name.value)
            if key not in (*TALENTS, *_COMBAT_KEYS):
                context.names.admit("stat", name)
                if mend := did_you_mean(key, (*TALENTS, ATTACK, DEFENCE), closeness=0.8):
                    context.report.warn(name.source, f"`{name.value}` is a new stat{mend}")


def read_stats(fields: Fields, context: Context) -> dict[str, int]:
    """`attack` and `defence` may stand beside `stats`, or inside it."""
    stats = _combat_stats(fields)
    for name, amount in fields.get("stats", context.fields, ()):
        with context.report.carrying_on():
            stat = _COMBAT_KEYS.get(fold(name.value)) or context.names.resolve(name, "stat")
            stats[stat] = values.whole(amount)
    return stats


def read_health(node: Node) -> int:
    return values.whole(node, least=1)


def read_monster(fields: Fields, foe: Thing, context: Context) -> Monster:
    stats = _combat_stats(fields)
    return Monster(
        foe=foe,
        hp=fields.get("hp", read_health, 3),
        attack=stats.get(ATTACK, 1),
        defence=stats.get(DEFENCE, 0),
        smarts=fields.get("smarts", lambda node: values.number(node, least=0), 0.5),
        art=fields.get("art", _text_art, ""),
        greets=fields.get("greets", context.lines, ()),
        rebuffs=fields.get("rebuffs", context.lines, ()),
        taunts=fields.get("taunts", context.lines, ()),
        when_hit=fields.get("when_hit", context.lines, ()),
        when_hitting=fields.get("when_hitting", context.lines, ()),
        afterwards=ScriptReader(context).afterwards(fields),
    )


def _combat_stats(fields: Fields) -> dict[str, int]:
    given = ((stat, fields.get(key, values.whole, None)) for key, stat in _COMBAT_KEYS.items())
    return {stat: amount for stat, amount in given if amount is not None}


def _text_art(node: Node) -> str:
    """The first line keeps its indent."""
    return node.value.rstrip() if isinstance(node, Text) else values.string(node)
