import base64
import struct
import subprocess
import sys
import zlib

import pytest

from tests.support.maps import backdrop, tmx
from tests.support.programs import POINTCLICK

MEMORY_CAP = 1_000_000_000


def png_header(width, height):
    return b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", width, height) + bytes(20)


def with_picture(source):
    return tmx(head=backdrop(source))


def alias_bomb():
    levels = (f"  - &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(30))
    return "\n".join(["flags:", "  - &a0 x", *levels])


def zip_bomb():
    packer = zlib.compressobj()
    packed = b"".join(packer.compress(bytes(1_000_000)) for _ in range(100)) + packer.flush()
    data = f'<data encoding="base64" compression="zlib">{base64.b64encode(packed).decode()}</data>'
    return tmx(head=f'<layer width="80" height="45">{data}</layer>')


ENTITIES = '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>'
EXCESSES = {
    "limit of 4 MB": lambda: {"scenes/big.yaml": "#" * 4_000_001},
    "limit of 200 levels": lambda: {"scenes/deep.yaml": "flags: " + "[" * 500_000},
    "limit of 100,000 values": lambda: {"scenes/bomb.yaml": alias_bomb()},
    "limit of 4,000,000 letters": lambda: {
        "scenes/echo.yaml": f"game: {{start: [&a {'la ' * 30_000}, {'*a, ' * 5000}]}}"
    },
    "limit of 50 levels": lambda: {"scenes/if.yaml": f"game: {{start: {{if: {'(' * 9999}}}}}"},
    "entities are not allowed": lambda: {"maps/hall.tmx": ENTITIES + tmx()},
    "limit of 64 levels": lambda: {"maps/hall.tmx": tmx(head="<group>" * 100_000)},
    "this map is 1600000×720": lambda: {"maps/hall.tmx": tmx(width=100_000)},
    "should hold 80×45 tiles": lambda: {"maps/hall.tmx": zip_bomb()},
    "is 60000×60000 pixels": lambda: {
        "maps/hall.tmx": with_picture("huge.png"),
        "maps/huge.png": png_header(60_000, 60_000),
    },
}


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's cap on address space")
@pytest.mark.parametrize("refusal", EXCESSES)
def test_past_a_limit_comes_a_refusal_under_a_memory_cap(game, refusal, monkeypatch):
    import resource

    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    result = subprocess.run(
        [*POINTCLICK, "text", game("rooms: {hall: }", EXCESSES[refusal]())],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP)),
        input="",
        capture_output=True,
        encoding="utf-8",
    )
    assert refusal in result.stderr
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)


@pytest.mark.parametrize("path", ["../../secret.png", "/etc/secret.png", "C:\\art\\secret.png"])
def test_a_path_that_leaves_the_game_folder_is_refused(faults, tmp_path, path):
    (tmp_path / "secret.png").write_bytes(png_header(1, 1))
    assert "outside the game folder" in faults("", {"maps/hall.tmx": with_picture(path)})


@pytest.mark.skipif(sys.platform == "win32", reason="links need special rights")
def test_a_link_that_leaves_the_game_folder_is_refused(faults, tmp_path):
    (tmp_path / "secret.png").write_bytes(png_header(1, 1))
    (tmp_path / "game0/maps").mkdir(parents=True)
    (tmp_path / "game0/maps/link.png").symlink_to(tmp_path / "secret.png")
    assert "outside the game folder" in faults("", {"maps/hall.tmx": with_picture("link.png")})
