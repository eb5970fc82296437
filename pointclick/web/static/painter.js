// Draws a place: a room, a close-up or a picture, each with a camera of its own.

import { colour, drawControl, drawGlow, drawPiece, drawStamp, pathOf } from "./brushes.js";
import { Camera, heightOf } from "./camera.js";
import { framesIn } from "./cels.js";
import { css, pictureOf } from "./pictures.js";
import { cornersOf, handOf, Pieces } from "./pieces.js";
import { documents } from "./server.js";
import { isCalm } from "./settings.js";

const isPixelArt = document.body.classList.contains("pixel-art");
const habitOf = (number) => Math.abs(Math.sin(number * 12.9898) * 43758.5453) % 1;

export class Place {
  camera = new Camera();
  pieces = [];
  #maker = new Pieces();

  update(view, screen, moment) {
    this.view = view;
    this.map = documents.get(view.map);
    this.camera.update(view, screen, moment);
    this.pieces = this.#maker.of(view, moment);
  }

  draw(pen, { now, ages }) {
    const { view, map, camera } = this;
    const clock = isCalm ? 0 : now;
    pen.save();
    pen.imageSmoothingEnabled = !(isPixelArt || view.zoom >= 2);
    pen.translate(...camera.toScreen([0, 0]));
    pen.scale(camera.scale, camera.scale);
    pen.clip(pathOf(cornersOf(map.box)));
    if (map.colour || !map.is_painted) {
      pen.fillStyle = map.colour ? css(map.colour) : colour("wall");
      pen.fillRect(...map.box);
    }
    this.#drawLayers(
      pen,
      view.layers.filter((index) => index < map.first_ahead),
      clock,
    );
    if (!map.is_painted) this.#sketch(pen);
    for (const piece of this.pieces) {
      if (piece.figure) drawUnderlay(pen, piece);
      if (!piece.is_hidden) drawPiece(pen, piece, clock, map);
    }
    const followed = new Set(this.pieces.map((each) => each.follows?.counter));
    for (const piece of this.pieces) {
      const control = piece.dial ?? piece.slider;
      if (control && !followed.has(control.counter)) drawControl(pen, piece, 1 / view.zoom);
    }
    for (const index of view.motes) drawMotes(pen, map.motes[index], clock, 1 / view.zoom);
    this.#drawLayers(
      pen,
      view.layers.filter((index) => index >= map.first_ahead),
      clock,
    );
    for (const [key, overlay] of Object.entries(view.overlays)) {
      if (overlay.kind === "burst" && ages.get(key) < overlay.seconds) drawBurst(pen, overlay, ages.get(key));
    }
    pen.restore();
  }

  /** As in Tiled, a layer is unshifted while the parallax origin is mid-screen. */
  #drawLayers(pen, indexes, clock) {
    const { map, camera } = this;
    const [corner, far] = [camera.toMap([0, 0]), camera.toMap(camera.screen)];
    for (const { stamps, parallax, repeat } of indexes.map((index) => map.layers[index])) {
      const shift = [camera.x, camera.y].map((at, axis) => (at - map.parallax_origin[axis]) * (1 - parallax[axis]));
      for (const stamp of stamps) {
        const [xs, ys] = [0, 1].map((axis) => {
          const [step, at] = [Math.max(1, stamp.size[axis]), stamp.centre[axis] + shift[axis]];
          const reach = stamp.rotation ? Math.hypot(...stamp.size) / 2 : step / 2;
          const [first, last] = [
            Math.ceil((corner[axis] - reach - at) / step),
            Math.floor((far[axis] + reach - at) / step),
          ];
          const copies = repeat[axis] ? Array.from({ length: last - first + 1 }, (_, each) => first + each) : [0];
          return copies.filter((each) => first <= each && each <= last).map((each) => shift[axis] + each * step);
        });
        for (const [x, y] of xs.flatMap((across) => ys.map((down) => [across, down]))) {
          drawStamp(pen, { ...stamp, centre: [stamp.centre[0] + x, stamp.centre[1] + y] }, clock);
        }
      }
    }
  }

  /** A room with no art yet, as plain shapes with labels. */
  #sketch(pen) {
    Object.assign(pen, {
      fillStyle: "rgb(255 255 255 / 30%)",
      font: `${20 / this.view.zoom}px heading`,
      textAlign: "center",
    });
    const shapes = this.pieces.filter((each) => each.outline && !each.stamp && !each.icon);
    for (const outline of [...this.map.floors, ...shapes.map((each) => each.outline)]) pen.fill(pathOf(outline));
    pen.fillStyle = colour("light");
    for (const { tap, hub } of shapes) pen.fillText(tap.name, ...hub);
  }
}

function drawUnderlay(pen, piece) {
  const { figure, cel } = piece;
  if (figure.glow) {
    pen.globalCompositeOperation = "lighter";
    drawGlow(pen, handOf(piece), 280 * figure.span, figure.glow, 0.3);
    pen.globalCompositeOperation = "source-over";
  }
  const isAloft = figure.down || ["sit", "sleep"].includes(figure.pose || figure.rest) || figure.role === "prop";
  if ((cel?.sprite.shadow || piece.doll) && !isAloft) {
    drawGlow(pen, [figure.x + figure.across, figure.y], 0.3 * heightOf(figure), [10, 8, 30], 0.55, 0.27);
  }
}

function drawMotes(pen, { box: [left, top, width, height], colour: ink, count }, clock, unit) {
  pen.globalCompositeOperation = "lighter";
  for (let each = 0; each < count; each++) {
    const [across, down, phase, pace] = [1, 2, 3, 4].map((part) => habitOf(4 * each + part + left));
    const angle = 2 * Math.PI * phase + clock * (0.25 + 0.35 * pace);
    const sway = Math.min(30, width / 4, height / 4);
    const x = left + sway * (1 + Math.sin(angle)) + across * (width - 2 * sway);
    const y = top + sway * (1 + Math.sin(1.7 * angle + 9 * pace)) + down * (height - 2 * sway);
    drawGlow(pen, [x, y], (3 + 2 * phase) * unit, ink, 0.5 + 0.5 * Math.sin(3.1 * angle + 20 * phase));
  }
  pen.globalCompositeOperation = "source-over";
}

function drawBurst(pen, { sprite: key, at: [x, y] }, age) {
  const { animations, density, sheet } = documents.get(key);
  const [animation] = Object.values(animations);
  const { area, feet } = animation.cells[Math.min(framesIn(animation, age), animation.cells.length - 1)];
  const box = [x - feet[0] / density, y - feet[1] / density, area[2] / density, area[3] / density];
  if (pictureOf(sheet)) pen.drawImage(pictureOf(sheet), ...area, ...box);
}
