"""Juno, Grandpa and the mummy, and what each can act."""

from dataclasses import replace

from .aseprite import Tag
from .palette import BLUE, BONE, GOLD, RED, TEAL, WOOD
from .puppet import Pose, Puppet

_JUNO = Puppet(
    head="""
        .hoo......hoo...
        hhhoo....hhhoo..
        Hhhhh....Hhhhh..
        .HHGGhhhhGGHh...
        ..Hhhhoooohhh...
        .Hhhhoohhhhhhh..
        .Hhhhhhssshhshh.
        .Hhhhssssssssss.
        .Hhhsssssssssss.
        .HSSsssssssssss.
        .HSSsppsssssssp.
        ..HSssssssssss..
        ...SSsssssssss..
        .....SSsssss....
    """,
    body="""
        ...YYYYYY...
        ..YyyyYwyy..
        ..YyyyyYyy..
        ..Yyyyyyhy..
        ..Yyyyyyyy..
        .YYyyyyyhyy.
        .YYyyyyyyyy.
        .YYyyYYyhyy.
        YYYyyyyyyyyy
        oYYYYYYYYYYY
    """,
    eyes=(7, 8),
    mouth=(8, 11),
    leg_length=8,
    sleeves=GOLD + 5,
    trousers=TEAL + 5,
    shoes=RED + 5,
    skin=WOOD + 6,
)
_GRANDPA = Puppet(
    head="""
        ...BBbbbbbbb....
        ..nBBBBBByyBb...
        ..nBBBBBByYBB...
        ...RRRRRRRRRR...
        ...nnnnkkkkkkkk.
        ..eeeSSSSSSSSS..
        .eewesswwsswws..
        .eeessssssssss..
        ..SSssssssssss..
        ..SSssssssppps..
        ...Sssswwwpppww.
        ...Ssswwwwwwwwww
        ...SSseessssssee
        ....SSsssssss...
        ......SSSSSS....
    """,
    body="""
        ....nBBBwkwB....
        ..nyyBBBBkBBb...
        ..nBBBBBBkBBBb..
        ..nBBBBBBBBwwb..
        .nnBBBBBBByBBBb.
        .nnBBBBBBBBBBBb.
        .nBBBBBBBBByBBBb
        nnBBBBBBBBBBBBBb
        nnBBBBBBBBByBBBb
        nnBBBBBBBBBBBBBb
        nnnBBBBBBBBBBBBB
        .kkkkkkkkkyyykk.
        .nnnBBBBBByYyBB.
        ..nnnnnnnnnnnn..
    """,
    eyes=(7, 7),
    mouth=(9, 12),
    leg_length=13,
    sleeves=BLUE + 5,
    trousers=BLUE + 4,
    shoes=WOOD + 4,
    skin=WOOD + 6,
)
_MUMMY = Puppet(
    head="""
        .....yyGyyy.....
        ...BBBBGBBBBB...
        ..yyyyyyyyyyyy..
        ..BBEeeewwweBB..
        .yyyEEEEeeeeeyy.
        .BBBEnnnnnnnnBB.
        yyyyEnnnnnnnnyyy
        BBBBEeewwwwweBBB
        yyyyEEEeeeeeeyyy
        BBBBEeeeeeeweBBB
        .yyyEeeeeEEEEyy.
        .BBB.Eeeeeee.BB.
        .yyy..EEEEE..yy.
    """,
    body="""
        ..YyyyyyyY..
        .EeGyRyGyew.
        .Eeeyyyyeew.
        .EEEEeeeeew.
        .EeeeEEEEEe.
        .Eeeeeeewww.
        .EEEEEeeeee.
        .EeeeeEEEEE.
        .Eeeeeeeeww.
        eEEEEeeeeee.
        eEeeeEEEEEe.
        e.Eeeeeeeww.
        e.EEEEEEEEe.
    """,
    eyes=(5, 5),
    mouth=(6, 9),
    leg_length=14,
    sleeves=BONE + 6,
    trousers=BONE + 6,
    shoes=BONE + 5,
    skin=BONE + 7,
    bandaged=True,
)
_ALARMED = Pose(near_hand=(-6, -5), far_hand=(8, -5), eyes="wide", mouth=2)
_GIANT_SOCK = """
    ewewwwwwwwww...
    ewewewewewew...
    .RRrrrrrrrr....
    .RRrrrrrrrr....
    .RRrrrrrrrr....
    .eewwwwwwww....
    .eewwwwwwww....
    .RRrrrrrrrr....
    .RRrrrrrrrr....
    .RRrrrrrrrr....
    .eewwwwwwww....
    .RRrrrrrrrrrr..
    .eeRrrrrrrrrww.
    .eeeRrrrrrrrwww
    ..eeRRRRRRRReee
"""
_MAGNIFIER = "..www.. .wbbww. .wbbbw. .wbbbw. ..www.. .h..... h......"


def juno() -> list[Tag]:
    reach = [Pose(far_hand=hand) for hand in ((5, 5), (9, 1), (5, 5))]
    cheer = Pose(near_hand=(-6, -6), far_hand=(8, -6), eyes="shut", mouth=2)
    hop = replace(cheer, crouch=-3, near_foot=(-1, 3), far_foot=(1, 3))
    return [
        *_JUNO.still_and_talking("idle", Pose()),
        *_JUNO.still_and_talking("amazed", _ALARMED),
        *_JUNO.still_and_talking("inspect", Pose(far_hand=(7, 0), crouch=1, holding=_MAGNIFIER)),
        _JUNO.walk(Pose(), 90),
        _JUNO.tag("reach", reach, 90, 240, 90),
        _JUNO.tag("shrug", [Pose(near_hand=(-6, 2), far_hand=(7, 2), eyes="shut")], 600),
        _JUNO.tag("cheer", [replace(cheer, crouch=1), hop] * 2, 180),
    ]


def grandpa() -> list[Tag]:
    on_duty = Pose(near_hand=(-1, 10), far_hand=(3, 9), holding="...ey EEEey ...ey")
    yawn = [replace(on_duty, near_hand=(-5, -7), eyes="shut", mouth=wide) for wide in (1, 2, 1)]
    return [
        *_GRANDPA.still_and_talking("idle", on_duty),
        *_GRANDPA.still_and_talking("amazed", _ALARMED),
        _GRANDPA.walk(on_duty, 150),
        _GRANDPA.tag("fidget", yawn, 250, 900, 250),
    ]


def mummy() -> list[Tag]:
    folded = Pose(near_hand=(6, 4), far_hand=(3, 6))
    snug = replace(_MUMMY, worn_over_legs=_GIANT_SOCK)
    shiver = [replace(folded, near_foot=(knock, 0), crouch=knock) for knock in (0, 1) * 3]
    return [
        *_MUMMY.still_and_talking("idle", folded),
        *snug.still_and_talking("snug", folded),
        _MUMMY.walk(folded, 180),
        _MUMMY.tag("fidget", shiver, 80),
    ]
