"""A real Ollama server, running the model whose folder POINTCLICK_TEST_MODEL names."""

import os
import subprocess
from pathlib import Path

import pytest

from pointclick.session import ollama
from pointclick.session.assistant import Assistant
from tests.support.programs import do_without, free_port, need, serving

PATIENCE = 120


@pytest.fixture
def weights():
    folder = os.environ.get("POINTCLICK_TEST_MODEL")
    if not folder or not Path(folder, "model.safetensors").exists():
        do_without("POINTCLICK_TEST_MODEL, a folder that holds SmolLM2-135M-Instruct")
    return Path(folder).resolve()


@pytest.fixture
def server(tmp_path, monkeypatch):
    need("ollama")
    port = free_port()
    monkeypatch.setenv("OLLAMA_HOST", f"127.0.0.1:{port}")
    monkeypatch.setenv("OLLAMA_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("OLLAMA_NO_CLOUD", "1")
    # The server writes a key there.
    monkeypatch.setenv("HOME", str(tmp_path))
    with serving(port, "ollama", "serve"):
        yield


def test_a_real_model_gives_a_legal_answer(weights, server, boathouse, tmp_path, monkeypatch):
    # Its threads wait for one another, so more than one is very slow beside other tests.
    (tmp_path / "Modelfile").write_text(f'FROM "{weights}"\nPARAMETER num_thread 1\n')
    subprocess.run(["ollama", "create", "tiny"], cwd=tmp_path, check=True, timeout=PATIENCE)
    monkeypatch.setattr(ollama, "DEADLINE_SECONDS", PATIENCE)
    session = boathouse.session
    assistant = Assistant("tiny", narrates=False)

    # Anything but a listed command or "none" is Notice.FAILED.
    command = assistant.suggest(
        "snaffle the bread", session.story, session.state, session.language, recent=[]
    )
    assert command is None or command.target.id == "bread"
    loaded = subprocess.run(["ollama", "ps"], capture_output=True, text=True, timeout=PATIENCE)
    assert "tiny" in loaded.stdout
