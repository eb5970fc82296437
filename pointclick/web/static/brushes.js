// Draws one piece, on a pen that is in the map's pixels.

import { clamp } from "./maths.js";
import { css, pictureOf, pixelsOf, stamped, tinted } from "./pictures.js";

const scratch = document.createElement("canvas");
const style = getComputedStyle(document.documentElement);
export const colour = (name) => style.getPropertyValue(`--${name}`);

export function pathOf(outline) {
  return new Path2D(`M${outline.join("L")}Z`);
}

function frameAt({ frames }, seconds) {
  const lengths = frames.map((each) => each.milliseconds);
  let into = lengths.every(Boolean) ? (1000 * seconds) % lengths.reduce((sum, each) => sum + each) : 1000 * seconds;
  // As in Tiled, an animation stops for good on a frame with no duration.
  return (
    frames.find(({ milliseconds }) => {
      into -= milliseconds;
      return into < 0 || !milliseconds;
    }) ?? frames[0]
  );
}

export function drawStamp(pen, stamp, seconds, frame = frameAt(stamp, seconds)) {
  const [picture, area] = stamped(frame.picture, stamp.tint);
  if (!picture) return;
  const { horizontal, vertical, diagonal } = stamp.flips;
  pen.save();
  pen.globalAlpha *= stamp.tint[3] / 255;
  pen.translate(...stamp.centre);
  pen.rotate((stamp.rotation * Math.PI) / 180);
  pen.scale(stamp.size[0] * (horizontal ? -1 : 1), stamp.size[1] * (vertical ? -1 : 1));
  if (diagonal) pen.transform(0, 1, 1, 0, 0, 0);
  pen.drawImage(picture, ...area, -0.5, -0.5, 1, 1);
  pen.restore();
}

export function drawPiece(pen, piece, seconds, map) {
  const { a, b, c, d, e, f } = piece.matrix;
  pen.save();
  pen.transform(a, b, c, d, e, f);
  if (piece.cel) drawCel(pen, piece, map);
  else if (piece.stamp) {
    const { frames } = piece.stamp;
    const showsFrames = piece.follows && !(piece.follows.turn || piece.follows.stops);
    drawStamp(
      pen,
      piece.stamp,
      seconds,
      showsFrames ? frames[clamp(Math.round(piece.value), 0, frames.length - 1)] : undefined,
    );
  } else if (piece.icon) drawFitted(pen, pictureOf(piece.icon), piece.box);
  else if (piece.lettering) drawWords(pen, piece);
  else if (piece.doll) drawDoll(pen, piece.doll);
  pen.restore();
}

function drawCel(pen, { cel, figure, box }, map) {
  const sheet = pictureOf(cel.sprite.sheet);
  // A prop is painted in its light.
  const light = map?.light && figure.role !== "prop" && lightOn(figure, map);
  if (sheet && light) pen.drawImage(tinted(sheet, cel.cell.area, light, scratch), ...box);
  else if (sheet) pen.drawImage(sheet, ...cel.cell.area, ...box);
}

function lightOn({ x, y, span }, { light, box }) {
  const pixels = pixelsOf(light);
  if (!pixels) return null;
  const along = (value, axis, size) => clamp(Math.floor(((value - box[axis]) / box[axis + 2]) * size), 0, size - 1);
  const at = 4 * (along(y - 90 * span, 1, pixels.height) * pixels.width + along(x, 0, pixels.width));
  return [0, 1, 2].map((part) => 255 + ((pixels.data[at + part] - 255) * pixels.data[at + 3]) / 255);
}

function drawFitted(pen, picture, [left, top, width, height]) {
  if (!picture) return;
  const zoom = Math.min(width / picture.width, height / picture.height);
  const size = [picture.width * zoom, picture.height * zoom];
  pen.drawImage(picture, left + (width - size[0]) / 2, top + (height - size[1]) / 2, ...size);
}

function drawDoll(pen, doll) {
  Object.assign(pen, { strokeStyle: colour("dark"), lineWidth: 3, lineCap: "round" });
  for (const [ink, outline] of [
    [css(doll.colour), "M-34 0V-82a34 34 0 0 1 68 0V0Z"],
    [colour("light"), "M0 -104a33 33 0 1 0 -0.1 0Z"],
  ]) {
    pen.fillStyle = ink;
    pen.fill(new Path2D(outline));
    pen.stroke(new Path2D(outline));
  }
  // Two eyes and a smile.
  pen.stroke(new Path2D("M-11 -143v5M11 -143v5M-10 -124q10 9 20 0"));
  Object.assign(pen, { font: "42px heading", textAlign: "center" }).fillText(doll.initial, 0, -40);
}

/** They shrink until they fit their box. */
function drawWords(pen, { text, lettering, centre, size: [width, height], rotation }) {
  let [points, lines] = [lettering.size / 0.95, []];
  const widthOf = (line) => pen.measureText(line).width;
  do {
    points *= 0.95;
    pen.font = `${points}px ${lettering.is_bold ? "heading" : "body"}, sans-serif`;
    lines = text.split("\n").flatMap((paragraph) => {
      const rows = [];
      for (const word of lettering.wraps ? paragraph.split(" ") : [paragraph]) {
        if (rows.length && widthOf(`${rows.at(-1)} ${word}`) <= width) rows.push(`${rows.pop()} ${word}`);
        else rows.push(word);
      }
      return rows;
    });
  } while (
    points > 4 &&
    (lines.some((each) => widthOf(each) > width) || (1.24 * lines.length - 0.24) * points > height)
  );
  pen.translate(...centre);
  pen.rotate((rotation * Math.PI) / 180);
  Object.assign(pen, { fillStyle: css(lettering.colour), textAlign: "left", textBaseline: "middle" });
  const top = (height - 1.24 * points * lines.length) * lettering.down - height / 2;
  for (const [row, line] of lines.entries()) {
    pen.fillText(line, (width - widthOf(line)) * lettering.across - width / 2, top + (row + 0.53) * 1.24 * points);
  }
}

/** A needle or a knob, for a dial or a slider that no picture follows. */
export function drawControl(pen, { dial, slider, value, box }, unit) {
  let [from, to] = slider?.ends ?? [dial.centre];
  let knob = from;
  if (dial) {
    const [angle, reach] = [((dial.first + dial.step * value) * Math.PI) / 180, 0.42 * Math.min(box[2], box[3])];
    to = [from[0] + reach * Math.sin(angle), from[1] - reach * Math.cos(angle)];
  } else knob = from.map((each, axis) => each + (value / Math.max(1, slider.highest)) * (to[axis] - each));
  for (const [name, width, radius] of [
    ["dark", 10, 16],
    ["bright", 4, 12],
  ]) {
    for (const [ends, thickness] of [
      [[from, to], width],
      [[knob, knob], 2 * radius],
    ]) {
      Object.assign(pen, { strokeStyle: colour(name), lineWidth: thickness * unit, lineCap: "round" });
      pen.stroke(new Path2D(`M${ends.join("L")}`));
    }
  }
}

/** A soft round patch, which may be squashed. */
export function drawGlow(pen, [x, y], radius, ink, strength, flatness = 1) {
  pen.save();
  pen.transform(radius, 0, 0, radius * flatness, x, y);
  pen.fillStyle = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
  for (const [at, share] of [
    [0, 1],
    [0.5, 0.5],
    [1, 0],
  ])
    pen.fillStyle.addColorStop(at, css(ink, strength * share));
  pen.fillRect(-1, -1, 2, 2);
  pen.restore();
}
