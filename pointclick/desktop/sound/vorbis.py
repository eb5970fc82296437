"""Cuts an Ogg Vorbis file into short files that can be decoded one by one. See RFC 3533."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass

# A page opens with its mark, the samples so far, its stream, a checksum and a count of segments.
_PAGE = struct.Struct("<4s2xqI4xIB")
_CHECKSUM_AT = slice(22, 26)
# The first page names the codec, and gives the samples a second.
_CODEC_AT, _RATE_AT = slice(28, 35), slice(40, 44)


class NotVorbisError(Exception):
    """A file is of another kind, or is not one whole stream."""


@dataclass(frozen=True)
class Piece:
    file: bytes
    new_samples: int  # so many at its end follow on from the piece before


@dataclass(frozen=True)
class _Page:
    data: bytes
    samples_so_far: int  # -1 if no packet ends here


class Vorbis:
    def __init__(self, file: bytes) -> None:
        if file[_CODEC_AT] != b"\x01vorbis":
            raise NotVorbisError
        self.rate = int.from_bytes(file[_RATE_AT], "little")
        self._pages = list(_pages_of(file))

    def pieces(self, samples: int, labelled_rate: int) -> Iterator[Piece]:
        """Each adds at least that many samples, but the last. They claim to be of that rate."""
        audio = next((n for n, page in enumerate(self._pages) if page.samples_so_far > 0), 0)
        if not audio or not self.rate:
            raise NotVorbisError
        first, *others = (page.data for page in self._pages[:audio])
        headers = b"".join([_relabelled(first, labelled_rate), *others])
        start, done = audio, 0
        for end, page in enumerate(self._pages[audio:], audio):
            if page.samples_so_far - done >= samples or page is self._pages[-1]:
                body = b"".join(each.data for each in self._pages[start : end + 1])
                yield Piece(headers + body, page.samples_so_far - done)
                # A packet is blended with the one before it, so the next piece repeats this page.
                start, done = end, page.samples_so_far


def _pages_of(file: bytes) -> Iterator[_Page]:
    start, streams = 0, set()
    while start < len(file):
        table = start + _PAGE.size
        if table > len(file):
            raise NotVorbisError
        mark, samples_so_far, stream, _checksum, segments = _PAGE.unpack_from(file, start)
        end = table + segments + sum(file[table : table + segments])
        streams.add(stream)
        if mark != b"OggS" or end > len(file) or len(streams) > 1:
            raise NotVorbisError
        yield _Page(file[start:end], samples_so_far)
        start = end


def _relabelled(first_page: bytes, rate: int) -> bytes:
    page = bytearray(first_page)
    page[_RATE_AT], page[_CHECKSUM_AT] = rate.to_bytes(4, "little"), bytes(4)
    checksum = 0
    for byte in page:
        checksum ^= byte << 24
        for _ in range(8):
            checksum = checksum << 1 ^ (0x1_04C1_1DB7 if checksum >> 31 else 0)
    page[_CHECKSUM_AT] = checksum.to_bytes(4, "little")
    return bytes(page)
