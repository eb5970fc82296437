"""How ids are compared."""

import unicodedata
from functools import lru_cache


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """`Shed Door` is `shed_door`."""
    return "_".join(unicodedata.normalize("NFC", name).casefold().split())
