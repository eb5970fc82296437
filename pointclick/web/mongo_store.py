"""Visits in MongoDB, so that any worker on any host can serve any visitor."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

import msgspec
import pymongo
from bson.errors import BSONError
from pymongo.errors import DuplicateKeyError, PyMongoError

from pointclick.session.files import decode, file_name
from pointclick.web.stores import IDLE_VISITS_LAST, StoreError
from pointclick.web.visit import Visit

_PATIENCE_SECONDS = 3
# Whatever the URL asks: a turn can be refused only if writes are answered and reads are fresh.
_IN_ORDER: dict[str, Any] = {
    "write_concern": pymongo.WriteConcern("majority"),
    "read_preference": pymongo.ReadPreference.PRIMARY,
}


class MongoStore:
    """A visit is kept as JSON text, since its keys are authors' ids and may hold dots."""

    def __init__(self, url: str, game: str) -> None:
        self._url = url
        self._game = game
        self._client: pymongo.MongoClient[dict[str, Any]] | None = None

    def secret(self) -> str:
        with self._collection("secrets") as secrets_kept:
            kept = secrets_kept.find_one_and_update(
                {"_id": "cookies"},
                {"$setOnInsert": {"key": secrets.token_hex(32)}},
                upsert=True,
                return_document=pymongo.ReturnDocument.AFTER,
            )
        assert kept is not None
        return str(kept["key"])

    def get(self, visitor: str) -> Visit | None:
        with self._collection("visits") as visits:
            kept = visits.find_one({"_id": self._id(visitor)})
        return decode(str(kept.get("json")).encode(), Visit, self._game) if kept else None

    def put(self, visitor: str, visit: Visit) -> bool:
        before = {"_id": self._id(visitor), "turn": visit.turn - 1}
        after: dict[str, object] = {"turn": visit.turn, "json": msgspec.json.encode(visit).decode()}
        with self._collection("visits") as visits:
            if visit.is_idle:
                after["expires"] = datetime.now(UTC) + IDLE_VISITS_LAST
                visits.create_index("expires", expireAfterSeconds=0)
            try:
                visits.replace_one(before, after, upsert=True)
            except DuplicateKeyError:
                # Another turn is stored, so the upsert tried to insert a second visit.
                return False
        return True

    def _id(self, visitor: str) -> str:
        return f"{file_name(self._game)}/{visitor}"

    @contextmanager
    def _collection(self, name: str) -> Iterator["pymongo.collection.Collection[dict[str, Any]]"]:
        try:
            # A client must not cross a fork, so each worker makes its own when first asked.
            # A staleness is of no use here, and is refused unless the URL names secondaries.
            self._client = self._client or pymongo.MongoClient(self._url, maxStalenessSeconds=-1)
            with pymongo.timeout(_PATIENCE_SECONDS):
                yield self._client.get_default_database("pointclick", **_IN_ORDER)[name]
        except (PyMongoError, BSONError, ValueError, OSError) as error:
            raise StoreError from error
