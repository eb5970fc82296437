"""The crossroads: a hilltop among silver birches at sunrise, where the post has had an upset."""

from functools import partial

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Rays, Room, Style, Tint
from tools.art.rooms.crossroads import early_risers, frame, hilltop, post, signpost, view, ways
from tools.art.rooms.crossroads.materials import SUN

# The cart turns over about the middle of this.
CART = Box(640, 386, 276, 164)
LIGHTING = Lighting(
    ambient="#c0d0ec",
    lamps=(
        Lamp(720, 340, 480, "#543c04", 0.95),
        Lamp(260, 360, 200, "#302408"),
        Lamp(1180, 380, 180, "#30240c"),
    ),
    glows=(Lamp(*SUN, 80, "#ffe860", 0.2),),
    rays=(Rays(*SUN, 380, "#fff0a0", 0.16),),
    ceiling=1.03,
)
ROOM = Room(
    "crossroads",
    background=(
        view.paint,
        ways.paint_orchard_slope,
        hilltop.paint_ground,
        ways.paint_orchard,
        ways.paint_hollow,
        ways.paint_wilds,
        hilltop.paint_birches,
        signpost.paint,
        post.paint_postbox,
        post.paint_cart_shadow,
        early_risers.paint_web,
    ),
    foreground=frame.paint,
    cutouts=(
        *early_risers.CUTOUTS,
        Cutout("cart_upset", CART, partial(post.paint_cart, upright=False)),
        Cutout("cart_ready", CART, partial(post.paint_cart, upright=True)),
        Cutout("spilt_post", Box(630, 480, 156, 92), post.paint_spilt_post),
        Cutout("parcel", Box(780, 496, 112, 80), post.paint_parcel),
    ),
    loops=(Loop("letters", Box(650, 130, 196, 400), 14, post.paint_letters),),
    style=Style(sun=SUN, rim="#fff4a8", shadow="#44589c"),
    lighting=LIGHTING,
    grade=Grade(vignette=0.3, bloom=0.14, bloom_colour="#fff0a0"),
    tint=Tint(darkest=0.6),
)
build = ROOM.build
