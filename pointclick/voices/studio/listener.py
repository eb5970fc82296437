"""Writes down what a take sounds like, with wav2vec2. It knows only English."""

import warnings

import numpy as np
import torch
import transformers

from pointclick.loading.samples import Samples
from pointclick.voices.studio.mastering import resampled

MODEL = "facebook/wav2vec2-base-960h"

_RATE = 16_000


class Listener:
    def __init__(self) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        torch.set_num_threads(1)
        self._processor = transformers.Wav2Vec2Processor.from_pretrained(MODEL)
        model = transformers.Wav2Vec2ForCTC.from_pretrained(MODEL).eval()
        # In eight bits it hears as well, in half the time.
        with warnings.catch_warnings(action="ignore"):
            self._model = torch.ao.quantization.quantize_dynamic(model, {torch.nn.Linear})

    def hears(self, samples: Samples, rate: int) -> str:
        sound = resampled(np.pad(samples, rate // 10), rate, _RATE)
        inputs = self._processor(sound, sampling_rate=_RATE, return_tensors="pt")
        with torch.inference_mode():
            letters = self._model(inputs.input_values).logits.argmax(-1)
        return str(self._processor.batch_decode(letters)[0]).lower()
