"""When a clip is loud, and so when a mouth is open and which word is being said."""

import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pointclick.loading.limits import CLIP_SECONDS
from pointclick.loading.samples import Samples, read_samples
from pointclick.performance.recording import LOUDEST, TICK_SECONDS, Recording

_FAINTEST, _QUIET_SHARE = 0.002, 0.06
# A shorter silence is only a consonant.
_PAUSE_TICKS = 6
_LETTER = re.compile(r"([^\W_])([\W_]*)")
_BREAK = re.compile(r"[.,:;!?…—–。、！？]")
# In letters. A word takes a little longer than its spelling, and the last before a break drags.
_A_DIGIT, _A_SPACE, _A_BREAK = 4, 0.5, 2
_FURTHEST_BREAK = 9


def levels_of(samples: Samples, rate: int) -> Samples:
    """The root mean square of each tick."""
    starts = np.arange(0, len(samples), max(1, rate * TICK_SECONDS)).astype(int)
    lengths = np.diff(starts, append=len(samples))
    return np.sqrt(np.add.reduceat(np.square(samples), starts) / lengths).astype(np.float32)


def recording_of(file: Path, text: str) -> Recording:
    """Raises OSError if it cannot be played."""
    samples, rate = read_samples(file, CLIP_SECONDS + 1)
    if len(samples) > CLIP_SECONDS * rate:
        raise OSError(f"it is longer than {CLIP_SECONDS} seconds")
    levels = levels_of(samples.mean(axis=1), rate)
    loud = max(_FAINTEST, float(np.percentile(levels, 98)))
    sounding = _bridged(np.flatnonzero(levels > max(_FAINTEST, _QUIET_SHARE * loud)))
    shown = np.zeros(len(levels), np.uint8)
    shown[sounding] = (levels[sounding] * LOUDEST / loud).clip(1, LOUDEST)
    ticks = _ticks_of_letters(text, sounding if len(sounding) else np.arange(len(levels)))
    return Recording(file, shown.tobytes(), tuple((ticks * TICK_SECONDS).tolist()))


def _bridged(ticks: NDArray[np.intp]) -> NDArray[np.intp]:
    runs = np.split(ticks, np.flatnonzero(np.diff(ticks) > _PAUSE_TICKS) + 1)
    return np.concatenate([np.arange(run[0], run[-1] + 1) if len(run) else run for run in runs])


def _ticks_of_letters(text: str, sounding: NDArray[np.intp]) -> NDArray[np.intp]:
    """They are spread over the `sounding` ticks, with each pause at the punctuation nearest it."""
    starts, breaks, length = [], [], 0.0
    for letter, after in _LETTER.findall(text):
        starts.append(length)
        is_a_break = bool(_BREAK.search(after))
        length += (_A_DIGIT if letter.isdigit() else 1) + (_A_SPACE if " " in after else 0)
        if is_a_break:
            length += _A_BREAK
            breaks.append(length)
    written, heard = [0.0], [0]
    for pause in np.flatnonzero(np.diff(sounding) > 1) + 1:
        pace = (length - written[-1]) / (len(sounding) - heard[-1])
        guess = written[-1] + (pause - heard[-1]) * pace
        later = (each for each in breaks if written[-1] < each < length)
        nearest = min(later, key=lambda each: abs(each - guess), default=np.inf)
        if abs(nearest - guess) <= _FURTHEST_BREAK:
            written, heard = [*written, nearest], [*heard, int(pause)]
    places = np.interp(starts, [*written, length], [*heard, len(sounding) - 1])
    return sounding[places.round().astype(np.intp)]
