"""Asks an Ollama server one thing, with a deadline."""

import http.client
import json
import os
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from http.client import HTTPException
from ipaddress import IPv6Address
from urllib.parse import urlsplit

import msgspec

from pointclick.session.background import Background

DEADLINE_SECONDS = 2.0

_LOADING_SECONDS = 120
_LARGEST_ANSWER = 100_000
_MOST_TOKENS = 80
_DEFAULT_PORT = 11434


class _Message(msgspec.Struct):
    content: str


class _Answer(msgspec.Struct):
    message: _Message
    done_reason: str = "stop"


def server_address(setting: str) -> tuple[bool, str, int, str]:
    """Whether it is secure, its host, port and path, from a value of OLLAMA_HOST."""
    setting = setting.strip().strip("\"'")
    with suppress(ValueError):
        # urlsplit, unlike Ollama, needs the brackets.
        setting = f"[{IPv6Address(setting)}]"
    url = urlsplit(setting if "://" in setting else f"//{setting}")
    # Ollama listens on IPv4, and Windows takes seconds to give up on localhost's IPv6 address.
    host = "127.0.0.1" if url.hostname in (None, "0.0.0.0", "localhost") else url.hostname
    port = {"http": 80, "https": 443}.get(url.scheme, _DEFAULT_PORT)
    # Ollama, too, passes over a port that is not valid.
    with suppress(ValueError):
        port = url.port or port
    return url.scheme == "https", "::1" if host == "::" else str(host), port, url.path.rstrip("/")


class Ollama:
    def __init__(self, model: str) -> None:
        self.model = model
        self.lacks_the_model = False
        """Whether the server last said that it has none of that name."""
        self._server = os.environ.get("OLLAMA_HOST", "")
        self._warm_up_prompt: Sequence[Mapping[str, str]] = ()
        self._warming: Background[str | None] | None = None

    def warm_up(self, messages: Sequence[Mapping[str, str]]) -> None:
        """Loads the model in the background. A request that timed out would abort the load."""
        self._warm_up_prompt = messages
        self._warming = self._start(messages, None, 1, _LOADING_SECONDS)

    def ask(self, messages: Sequence[Mapping[str, str]], schema: object = None) -> str:
        """Empty if the server was absent, slow or wrong."""
        asking = self._start(messages, schema, _MOST_TOKENS, DEADLINE_SECONDS)
        answer = asking.result if asking.wait(DEADLINE_SECONDS) else None
        # The model may have been unloaded while the player was away.
        if answer is None and self._warming and self._warming.is_done:
            self.warm_up(self._warm_up_prompt)
        return answer or ""

    def _start(
        self, messages: Sequence[Mapping[str, str]], schema: object, tokens: int, patience: float
    ) -> Background[str | None]:
        """On a thread, since a server that drips its answer defeats a socket's own time-out."""
        request = {
            "model": self.model,
            "messages": messages,
            "stream": False,
            "think": False,
            "keep_alive": "30m",
            "options": {"temperature": 0, "num_predict": tokens},
        } | ({} if schema is None else {"format": schema})
        return Background(lambda: self._post(request, patience))

    def _post(self, request: object, patience: float) -> str | None:
        """http.client, unlike urllib, does not send a call to this machine through a proxy."""
        try:
            is_secure, host, port, path = server_address(self._server)
            kind = http.client.HTTPSConnection if is_secure else http.client.HTTPConnection
            with closing(kind(host, port, timeout=patience)) as connection:
                headers = {"Content-Type": "application/json"}
                connection.request("POST", f"{path}/api/chat", json.dumps(request), headers)
                response = connection.getresponse()
                body = response.read(_LARGEST_ANSWER)
            self.lacks_the_model = response.status == http.client.NOT_FOUND and b"model" in body
            answer = msgspec.json.decode(body, type=_Answer)
        except (OSError, ValueError, RecursionError, HTTPException, msgspec.DecodeError):
            return None
        # An answer that `num_predict` cut short still comes with status 200.
        is_whole = response.status == http.client.OK and answer.done_reason != "length"
        return answer.message.content if is_whole else None
