"""Every recording and its loudness. The engine plays files as stored, so this is the mix."""

from collections.abc import Callable
from functools import partial

from numpy.random import Generator

from tools.sound import (
    ambience,
    bells,
    creatures,
    effects,
    fights,
    footsteps,
    interface,
    machines,
    score,
    voices,
)
from tools.sound.cartoon.catalogue import GAGS
from tools.sound.recording import AMBIENCE, GAG, TUNE, Recording
from tools.sound.synth import Wave

MUSIC = "music"
SOUNDS = "sounds"
INTERFACE = "../pointclick/theme/sounds"


def _steps(folder: str, name: str, make: Callable[..., Wave]) -> list[Recording]:
    return [Recording(folder, name, -34, partial(make, take=n), take=n) for n in range(4)]


def _voice(folder: str, name: str, speaker: voices.Speaker) -> list[Recording]:
    return [
        Recording(folder, name, -30, partial(speaker.murmur, take=n), take=n)
        for n in range(len(voices.SYLLABLES))
    ]


def _fixed(make: Callable[..., Wave], *arguments: str) -> Callable[[Generator], Wave]:
    """Adapt a recipe that leaves nothing to chance."""
    return lambda _rng: make(*arguments)


RECORDINGS = (
    *(
        Recording(MUSIC, name, -20, _fixed(score.perform_loop, name), TUNE)
        for name in (
            "title",
            "clearing",
            "cottage",
            "bridge",
            "hollow",
            "wilds",
            "cellars",
            "scuffle",
            "village",
            "meadow",
            "castle",
            "climb",
            "smoulder",
            "finale",
            "alarm",
        )
    ),
    Recording(MUSIC, "hush", -22, _fixed(score.perform_loop, "hush"), TUNE),
    Recording(SOUNDS, "birdsong", -32, ambience.birdsong, AMBIENCE),
    Recording(SOUNDS, "hearth", -32, ambience.hearth, AMBIENCE),
    Recording(SOUNDS, "river", -32, ambience.river, AMBIENCE),
    Recording(SOUNDS, "night", -32, ambience.night, AMBIENCE),
    Recording(SOUNDS, "wild_wood", -32, ambience.wild_wood, AMBIENCE),
    Recording(SOUNDS, "drips", -32, ambience.drips, AMBIENCE),
    Recording(SOUNDS, "market", -32, ambience.market, AMBIENCE),
    Recording(SOUNDS, "wind", -32, ambience.wind, AMBIENCE),
    Recording(SOUNDS, "rain", -32, ambience.rain, AMBIENCE),
    Recording(SOUNDS, "bees", -32, ambience.bees, AMBIENCE),
    *_steps(SOUNDS, "step_grass", footsteps.grass),
    *_steps(SOUNDS, "step_wood", footsteps.wood),
    *_steps(SOUNDS, "step_stone", footsteps.stone),
    *_voice(SOUNDS, "voice_everett", voices.EVERETT),
    *_voice(SOUNDS, "voice_corinne", voices.CORINNE),
    *_voice(SOUNDS, "voice_granny", voices.GRANNY),
    *_voice(SOUNDS, "voice_mumble", voices.MUMBLE),
    *_voice(SOUNDS, "voice_paper_bird", voices.PAPER_BIRD),
    *(
        take
        for name, speaker in (voices.MONSTERS | voices.NEIGHBOURS).items()
        for take in _voice(SOUNDS, f"voice_{name}", speaker)
    ),
    Recording(SOUNDS, "flutter", -25, effects.flutter),
    Recording(SOUNDS, "crank", -22, effects.crank),
    Recording(SOUNDS, "splash", -21, effects.splash),
    Recording(SOUNDS, "creak", -24, effects.creak),
    Recording(SOUNDS, "barrier", -21, effects.barrier),
    Recording(SOUNDS, "squish", -24, effects.squish),
    Recording(SOUNDS, "sparkle", -22, effects.sparkle),
    Recording(SOUNDS, "bellows", -22, effects.bellows),
    Recording(SOUNDS, "boing", -19, _fixed(effects.boing)),
    Recording(SOUNDS, "bubble", -24, effects.bubble),
    Recording(SOUNDS, "rustle", -24, effects.bushes),
    Recording(SOUNDS, "chest", -23, effects.chest),
    Recording(SOUNDS, "unlock", -25, effects.unlock),
    Recording(SOUNDS, "coins", -24, effects.coins),
    Recording(SOUNDS, "croak", -23, _fixed(creatures.croak)),
    Recording(SOUNDS, "hoot", -21, creatures.hoot),
    *(Recording(SOUNDS, f"bell_{name}", -20, _fixed(bells.toll, name)) for name in bells.PITCHES),
    Recording(SOUNDS, "peal", -17, _fixed(bells.peal)),
    Recording(SOUNDS, "clonk", -22, _fixed(bells.clonk)),
    Recording(SOUNDS, "doorbell", -23, _fixed(bells.doorbell)),
    Recording(SOUNDS, "tick", -29, _fixed(machines.tick)),
    Recording(SOUNDS, "gears", -23, machines.gears),
    Recording(SOUNDS, "saw", -24, machines.saw),
    Recording(SOUNDS, "portcullis", -21, machines.portcullis),
    Recording(SOUNDS, "gush", -21, effects.gush),
    Recording(SOUNDS, "pour", -24, effects.pour),
    Recording(SOUNDS, "pop", -24, effects.pop),
    Recording(SOUNDS, "tumble", -22, effects.tumble),
    Recording(SOUNDS, "oven", -23, effects.oven),
    Recording(SOUNDS, "honk", -22, _fixed(creatures.honk)),
    Recording(SOUNDS, "roar", -19, creatures.roar),
    Recording(SOUNDS, "solved", -17, _fixed(score.perform, "solved")),
    *(Recording(SOUNDS, name, lufs, make, GAG) for name, (lufs, make) in GAGS.items()),
    Recording(INTERFACE, "click", -31, _fixed(interface.click)),
    Recording(INTERFACE, "look", -27, _fixed(interface.look)),
    Recording(INTERFACE, "take", -21, _fixed(interface.take)),
    Recording(INTERFACE, "drop", -25, _fixed(interface.drop)),
    Recording(INTERFACE, "use", -25, _fixed(interface.use)),
    Recording(INTERFACE, "door", -27, interface.door),
    Recording(INTERFACE, "refuse", -24, _fixed(interface.refuse)),
    Recording(INTERFACE, "switch", -24, interface.switch),
    Recording(INTERFACE, "page", -28, interface.page),
    Recording(INTERFACE, "ending", -16, _fixed(score.perform, "ending")),
    Recording(INTERFACE, "dice", -25, fights.dice),
    Recording(INTERFACE, "pass", -21, _fixed(fights.passed)),
    Recording(INTERFACE, "fail", -22, _fixed(fights.failed)),
    Recording(INTERFACE, "hit", -22, _fixed(fights.hit)),
    Recording(INTERFACE, "hurt", -22, fights.hurt),
    Recording(INTERFACE, "heal", -22, _fixed(fights.heal)),
    Recording(INTERFACE, "flee", -22, fights.flee),
    Recording(INTERFACE, "encounter", -20, _fixed(score.perform, "encounter")),
    Recording(INTERFACE, "victory", -17, _fixed(score.perform, "victory")),
    Recording(INTERFACE, "game_over", -20, _fixed(fights.game_over)),
    *_steps(INTERFACE, "step", footsteps.plain),
    *_voice(INTERFACE, "voice", voices.ANYONE),
)
