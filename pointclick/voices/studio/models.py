"""Finds Piper's voices, in a folder or at the model hub, and has them speak."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig

from pointclick.loading.folder import Folder
from pointclick.loading.nodes import Text
from pointclick.loading.samples import Samples
from pointclick.story.problems import GameError, fault
from pointclick.voices.cast import HUB_VOICE, Part
from pointclick.voices.clip_folder import VOICES

HUB = "rhasspy/piper-voices"

# Piper's own are 0.667 and 0.8. Less chance in a take makes it clearer, and a little flatter.
_NOISE, _NOISE_IN_TIMING = 0.45, 0.45


class Voice:
    def __init__(self, model: Path, config: Path) -> None:
        options = onnxruntime.SessionOptions()
        # Lines are recorded side by side, which is quicker than sharing one out.
        options.intra_op_num_threads = 1
        self._piper = PiperVoice(
            onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"]),
            PiperConfig.from_dict(json.loads(config.read_bytes())),
        )
        self.rate: int = self._piper.config.sample_rate
        self.speakers: int = self._piper.config.num_speakers

    def sentences(self, text: str) -> list[str]:
        """The phonemes of each."""
        return ["".join(each).strip() for each in self._piper.phonemize(text) if each]

    def say(self, phonemes: str, speaker: int | None, stretch: float) -> Samples:
        how = SynthesisConfig(speaker, stretch, _NOISE, _NOISE_IN_TIMING)
        take = self._piper.phoneme_ids_to_audio(self._piper.phonemes_to_ids([*phonemes]), how)
        return np.asarray(take, np.float32)


def load_voices(parts: Iterable[Part], game: Folder, folders: Sequence[Path]) -> dict[str, Voice]:
    """Any `folders` are searched before the hub and the game."""
    voices: dict[str, Voice] = {}
    for part in parts:
        voice = voices[part.voice] = voices.get(part.voice) or _load(part, game, folders)
        if (part.speaker or 0) >= voice.speakers:
            raise fault(part.source, f"`{part.voice}` has speakers 0 to {voice.speakers - 1}")
    return voices


def _load(part: Part, game: Folder, folders: Sequence[Path]) -> Voice:
    try:
        return Voice(*_files_of(part, game, folders))
    except GameError:
        raise
    except Exception as error:  # The hub's and ONNX's errors have no other class in common.
        why = str(error).strip().partition("\n")[0]
        raise fault(part.source, f"cannot load the voice `{part.voice}`: {why}") from None


def _files_of(part: Part, game: Folder, folders: Sequence[Path]) -> tuple[Path, Path]:
    named = HUB_VOICE.fullmatch(part.voice)
    file = f"{part.voice}.onnx" if named else part.voice
    for directory in folders:
        if (model := directory / Path(file).name).is_file():
            return model, Path(f"{model}.json")
    if named:
        locale, language, name, quality = named.groups()
        at_hub = f"{language}/{locale}/{name}/{quality}/{file}"
        model, config = (Path(hf_hub_download(HUB, at_hub + end)) for end in ("", ".json"))
        return model, config
    bases = game.root / VOICES, game.root / "assets", game.root
    model, config = (game.required(Text(file + end, part.source), *bases) for end in ("", ".json"))
    return model, config
