"""`python -m tools.bench.voices` measures the shipped clips. It needs the takes extra and jiwer.

Whisper plays no part in picking takes, so it judges how clear they are.
"""

import argparse
import random
import re
import statistics
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import jiwer
import numpy as np
import torch
import transformers

from pointclick.loading.samples import Samples, read_samples
from pointclick.performance.recording import TICK_SECONDS
from pointclick.voices.cast import load_cast
from pointclick.voices.studio.mastering import loudness_of, resampled
from pointclick.voices.timing import recording_of
from pointclick.workshop.lines import open_register

JUDGE = "openai/whisper-small"

_RATE = 16_000
_FEWEST_WORDS = 5


class Clip(NamedTuple):
    file: Path
    text: str

    @property
    def words(self) -> int:
        return len(self.text.split())

    def samples(self) -> Samples:
        samples, rate = read_samples(self.file)
        return samples[:, 0] if rate == _RATE else resampled(samples[:, 0], rate, _RATE)


def clips_by_voice() -> dict[str, list[Clip]]:
    story, code, register = open_register(Path(), "en")
    cast, voices = load_cast(story, code), defaultdict(list)
    for entry in register.entries:
        if entry.clip:
            clip = Clip(register.clip_folder.path / entry.clip.file, entry.line.text)
            voices[cast.part_of(entry.line.speaker).voice].append(clip)
    return voices


def report_sound(clips: list[Clip]) -> None:
    peaks, loudness, pauses, paces, seconds = [], [], [], [], 0.0
    for clip in clips:
        samples, recording = clip.samples(), recording_of(*clip)
        peaks.append(float(np.abs(samples).max()))
        loudness.append(loudness_of(samples, _RATE))
        quiet = "".join(" " if level else "." for level in recording.levels).split()
        pauses.append(TICK_SECONDS * max(map(len, quiet), default=0))
        paces += [clip.words / recording.seconds] * (clip.words >= _FEWEST_WORDS)
        seconds += recording.seconds
    print(f"  {len(clips)} clips, {seconds / 60:.0f} minutes")
    print(f"  words a second: {_spread(paces)}")
    print(f"  loudness in dB: {_spread(loudness)}")
    print(f"  highest peak {max(peaks):.2f}, longest silence {max(pauses):.2f} s")


def report_clarity(clips: list[Clip], count: int, seed: int) -> None:
    long_enough = [clip for clip in clips if clip.words >= _FEWEST_WORDS]
    sample = random.Random(seed).sample(long_enough, min(count, len(long_enough)))
    judge = transformers.pipeline("automatic-speech-recognition", JUDGE)
    # In eight bits it takes half the time.
    judge.model = torch.ao.quantization.quantize_dynamic(judge.model, {torch.nn.Linear})
    written, heard = [], []
    for clip in sample:
        said = judge(clip.samples(), generate_kwargs={"language": "en", "num_beams": 1})["text"]
        written.append(judge.tokenizer.normalize(_plain(clip.text)))
        heard.append(judge.tokenizer.normalize(_plain(said)))
        if written[-1] != heard[-1]:
            print(f"    {written[-1]} | {heard[-1]}", flush=True)
    print(f"  misheard in {len(sample)} clips: {jiwer.wer(written, heard):.1%}")


def _plain(text: str) -> str:
    """Whisper's normaliser would count an ellipsis as a word."""
    return re.sub(r"…|\.{2,}", " ", text).replace("’", "'")


def _spread(values: list[float]) -> str:
    return f"median {statistics.median(values):.1f}, from {min(values):.1f} to {max(values):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clips", type=int, default=100, help="to transcribe, for each voice")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    transformers.logging.set_verbosity_error()
    for voice, clips in clips_by_voice().items():
        print(voice)
        report_sound(clips)
        if arguments.clips:
            report_clarity(clips, arguments.clips, arguments.seed)


if __name__ == "__main__":
    main()
