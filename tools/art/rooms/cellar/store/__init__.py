"""The larder: a timber undercroft on two levels, run entirely by mice."""

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Room, Style, Tint
from tools.art.rooms.cellar.store import provisions, stage, undercroft
from tools.art.rooms.cellar.store.cheeses import TRAP_BOX, paint_cheeses, paint_mousetrap
from tools.art.rooms.cellar.store.doorways import WAYS
from tools.art.rooms.cellar.store.foreground import paint_foreground
from tools.art.rooms.cellar.store.lodgers import CAT, THIEVES, paint_lodgers

ROOM = Room(
    "cellar_store",
    background=(
        undercroft.paint_roof,
        undercroft.paint_floor,
        undercroft.paint_aisle,
        undercroft.paint_great_tun,
        undercroft.paint_straw,
        stage.paint_wall,
        paint_lodgers,
        stage.paint_stage,
        paint_cheeses,
        provisions.paint_sacks,
        provisions.paint_crate,
        provisions.paint_barrels,
        provisions.paint_sausages,
        paint_foreground,
    ),
    cutouts=(*WAYS, Cutout("mousetrap", TRAP_BOX, paint_mousetrap), CAT.cutout, THIEVES.cutout),
    loops=(Loop("drip", Box(1150, 592, 16, 40), 10, provisions.paint_drip),),
    style=Style(sun=(680, 240), rim="#ffd888", shadow="#503c70"),
    lighting=Lighting(
        "#584c7c",
        lamps=(
            Lamp(680, 290, 220, "#ffd488", 0.68),
            Lamp(660, 150, 130, "#ffe0b0", 0.3, 0.5),
            Lamp(190, 130, 150, "#ffc070", 0.5, 0.7),
            Lamp(600, 540, 330, "#ffe0a0", 0.54, 0.36),
            Lamp(980, 320, 170, "#ffe090", 0.62),
            Lamp(270, 380, 170, "#ffc070", 0.5, 1.3),
            Lamp(1130, 560, 140, "#ffe0a0", 0.62, 0.8),
            Lamp(1190, 250, 130, "#c8e8c0", 0.36, 1.4),
            Lamp(400, 600, 70, "#ffe8b0", 0.3),
            Lamp(930, 620, 70, "#ffe8b0", 0.3),
            Lamp(450, 230, 80, "#ffe8c0", 0.3),
        ),
        glows=(Lamp(712, 296, 80, "#ffd880", 0.25),),
        ceiling=1.12,
    ),
    grade=Grade(vignette=0.3, bloom=0.2, grain=0.004),
    tint=Tint(darkest=0.62),
)
build = ROOM.build
