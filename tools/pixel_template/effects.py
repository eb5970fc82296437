"""Short sounds, each with its RMS level in decibels, by its path under `assets/`."""

import numpy as np

from .chip import Wave, noise, run, tone


def effects() -> dict[str, tuple[Wave, float]]:
    tinkle = run("e7 b6 g7 d7 a7 f7 c7", 0.06, None) * 0.4
    ratchet = np.tile(noise(0.07, 7, 40), 9)
    return {
        "sounds/crash": (np.concatenate([noise(0.3, 2, 8), tinkle]), -23),
        "sounds/meep": (tone([700, 1250, 1300, 1000], 0.22, 0.25), -23),
        "sounds/beep": (tone([880], 0.07), -27),
        "sounds/solved": (run("d5 f#5 a5 d6 a5 d6", 0.09), -22),
        "sounds/ratchet": (ratchet, -26),
        "sounds/slam": (noise(0.4, 24, 10) + tone([90, 40], 0.4, None, 8), -22),
        # These replace the engine's own.
        "skin/click": (tone([660], 0.04), -30),
        "skin/look": (run("a4 d5", 0.05, None), -28),
        "skin/use": (run("d5 a4", 0.05), -28),
        "skin/take": (run("d5 a5 d6", 0.06), -25),
        "skin/door": (run("a3 f3 d3", 0.08, None), -25),
        "skin/refuse": (run("eb3 d3", 0.12), -26),
        "skin/page": (noise(0.1, 2, 25), -32),
        "skin/step": (noise(0.05, 14, 70), -36),
        "skin/voice": (tone([330, 370], 0.05, 0.25), -32),
        "skin/ending": (run("d4 f#4 a4 d5 a4 d5 f#5 a5 f#5 a5 d6 d6", 0.11), -20),
    }
