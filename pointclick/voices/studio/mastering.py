"""Makes a clip of takes: trimmed, pitched, level, spaced, and packed as Opus."""

import io
import math
from collections.abc import Sequence

import av
import numpy as np

from pointclick.loading.samples import Samples
from pointclick.performance.recording import TICK_SECONDS
from pointclick.voices.timing import levels_of

LOUDNESS_DB = -20
"""Of the ticks that are speech, against full scale."""
QUIET_SHARE = 0.03
"""A tick with less than this share of the loudest is silence."""

_HIGHEST_PEAK = 0.6
_BETWEEN_SENTENCES, _LONGEST_PAUSE, _MARGIN = 0.3, 0.4, 0.04
_WIDEBAND, _SUPER_WIDEBAND, _KILOBITS_FOR_SUPER = 16_000, 24_000, 20
# Long packets spend less on their headers.
_FOR_SPEECH = {"application": "voip", "frame_duration": "60", "compression_level": "8"}


def rate_for(kilobits: float) -> int:
    return _WIDEBAND if kilobits < _KILOBITS_FOR_SUPER else _SUPER_WIDEBAND


def mastered(take: Samples, rate: float, new_rate: int) -> Samples:
    """To raise the pitch, say that the `rate` is higher than it is."""
    tight = _tightened(resampled(take, rate, new_rate), new_rate)
    return _levelled(tight, new_rate) if len(tight) else tight


def joined(sentences: Sequence[Samples], rate: int) -> Samples:
    gap = np.zeros(round(_BETWEEN_SENTENCES * rate), np.float32)
    spaced = [each for sentence in sentences if len(sentence) for each in (gap, sentence)]
    return np.concatenate(spaced[1:] or [gap])


def resampled(samples: Samples, rate: float, new_rate: int) -> Samples:
    # Silence on the end keeps it from ringing round into the start, and gives the FFT an easy size.
    padded = 1 << math.ceil(math.log2(len(samples) + 256))
    length = round(padded * new_rate / rate)
    spread = np.fft.irfft(np.fft.rfft(samples, padded), length) * (length / padded)
    return spread[: round(len(samples) * new_rate / rate)].astype(np.float32)


def loudness_of(samples: Samples, rate: int) -> float:
    levels = levels_of(samples, rate)
    speech = levels[levels >= 3 * QUIET_SHARE * levels.max()]
    return 10 * math.log10(float(np.square(speech).mean()) + 1e-12)


def as_opus(samples: Samples, rate: int, kilobits: float) -> bytes:
    file, frame = io.BytesIO(), av.AudioFrame.from_ndarray(samples[None], "flt", "mono")
    frame.rate, frame.pts = rate, 0
    with av.open(file, "w", "ogg", {"fflags": "bitexact", "page_duration": "10000000"}) as ogg:
        stream = ogg.add_stream("libopus", rate, _FOR_SPEECH, layout="mono")
        stream.bit_rate = round(kilobits * 1000)
        ogg.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


def _tightened(samples: Samples, rate: int) -> Samples:
    """With no silence at its ends, and no long one inside."""
    levels, tick = levels_of(samples, rate), round(rate * TICK_SECONDS)
    if not len(loud := np.flatnonzero(levels > max(1e-3, QUIET_SHARE * levels.max(initial=0)))):
        return samples[:0]
    reach, margin = (round(each / TICK_SECONDS) for each in (_LONGEST_PAUSE / 2, _MARGIN))
    ticks = np.arange(len(levels))
    is_near = np.abs(ticks[:, None] - loud).min(axis=1) <= reach
    is_kept = is_near & (ticks >= loud[0] - margin) & (ticks <= loud[-1] + 2 * margin)
    kept = samples[np.repeat(is_kept, tick)[: len(samples)]]
    edges = np.minimum(np.arange(len(kept)), np.arange(len(kept))[::-1])
    return np.asarray(kept * np.minimum(1, edges / (tick / 2)), np.float32)


def _levelled(samples: Samples, rate: int) -> Samples:
    """The few peaks that would be too high are rounded off."""
    level = samples * 10 ** ((LOUDNESS_DB - loudness_of(samples, rate)) / 20)
    knee = _HIGHEST_PEAK / 2
    excess = np.maximum(0, np.abs(level) - knee)
    return np.asarray(level - np.sign(level) * (excess - knee * np.tanh(excess / knee)), np.float32)
