"""Seven ramps of eight shades. A colour is a ramp plus a shade, so light is simple addition."""

SHADES = 8
BLUE, PLUM, WOOD, TEAL, GOLD, BONE, RED = range(0, 7 * SHADES, SHADES)
CLEAR = 7 * SHADES
BLACK = BLUE
WHITE = BONE + 7

# Every ramp sinks into the same violet black, which is what makes them one night.
_RAMPS = (
    "0b0a1c 161638 222553 313c73 465c96 6a8abb a3c4dc e6f4f1",
    "0b0a1c 1f1230 381a45 58254f 833556 b5505c e58a74 ffc4a0",
    "0b0a1c 22142a 3d2230 603536 8a5038 b87844 e0aa62 fbe0a0",
    "0b0a1c 101f33 15364a 1b5660 287d74 48a883 8cd494 dcf5bc",
    "0b0a1c 2e1528 5c2428 9c3f24 d96c24 f5a531 ffd95e fff7cf",
    "0b0a1c 201c35 3a3450 5a526c 84788a b0a4a6 dcd2c2 fffaea",
    "0b0a1c 2a0f2b 52143a 851c45 c22d4b f0545a ff9183 ffd0b8",
)
RGB = bytes.fromhex(" ".join(_RAMPS)) + bytes(3)

# What the letters mean in a picture that is typed out. A capital is the darker of a pair.
LETTERS = {
    "k": BLACK,
    "w": WHITE,
    "e": BONE + 6,
    "E": BONE + 4,
    "b": BLUE + 5,
    "B": BLUE + 4,
    "n": BLUE + 3,
    "y": GOLD + 6,
    "Y": GOLD + 5,
    "o": GOLD + 4,
    "h": GOLD + 3,
    "H": GOLD + 2,
    "s": WOOD + 6,
    "S": WOOD + 5,
    "r": RED + 5,
    "R": RED + 4,
    "p": RED + 6,
    "g": TEAL + 6,
    "G": TEAL + 5,
    "t": TEAL + 4,
}
