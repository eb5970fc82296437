// All that is sorted by depth in a view. Each piece has a `matrix` into the map, and a `box` before it.

import { heightOf } from "./camera.js";
import { Cels } from "./cels.js";
import { clamp, eased, shortWayRound } from "./maths.js";
import { documents } from "./server.js";
import { isCalm } from "./settings.js";

const [ICON_SIZE, EASING, LIFTED] = [60, 14, 1e6];

export function boundsOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

export const cornersOf = ([left, top, width, height]) => [
  [left, top],
  [left + width, top],
  [left + width, top + height],
  [left, top + height],
];
const around = ([x, y], [width, height]) => [x - width / 2, y - height / 2, width, height];
const turnedAbout = (matrix, [x, y], degrees) => matrix.translate(x, y).rotate(degrees).translate(-x, -y);

export class Pieces {
  #cels = new Cels();
  #shifts = new WeakMap();

  /** A `grip` is the player's hold on a counter, or on a tool. */
  of(view, { now, seconds, talker, grip }) {
    const figures = {};
    for (const [key, figure] of Object.entries(view.figures)) {
      const isTalking = talker === key.slice(key.indexOf(":") + 1);
      const cel = this.#cels.of(key, figure, { now, isTalking, isFree: view.is_free, steps: view.steps });
      figures[key] = figurePiece(key, figure, cel);
    }
    const counters = { ...view.counters, ...grip?.counters };
    const scenery = view.pieces.map((each, order) =>
      this.#placed({ ...each, order }, view, figures, counters, seconds, grip),
    );
    for (const words of scenery.filter((each) => each.host)) {
      const host = scenery.find((each) => ["shape", "prop"].some((kind) => each[kind] === words.host[kind]));
      if (host) Object.assign(words, { matrix: host.matrix, baseline: words.baseline + (host.lift ?? 0) });
    }
    const people = Object.values(figures);
    const inHand = people.filter((each) => each.figure.holds).map(heldPiece);
    return [...scenery, ...people, ...inHand].sort((one, other) => one.baseline - other.baseline);
  }

  #placed(entry, view, figures, counters, seconds, grip) {
    const map = documents.get(view.map);
    const part = map.props[entry.prop] ?? map.shapes[entry.shape] ?? map.inscriptions[entry.inscription];
    const piece = { ...part, ...entry, matrix: new DOMMatrix() };
    const { centre, size } = piece.stamp ?? piece;
    piece.box = piece.outline ? boundsOf(piece.outline) : around(centre, size);
    piece.value = counters[(piece.dial ?? piece.slider ?? piece.follows)?.counter];
    const mover = figures[piece.with];
    if (mover) {
      const { x, y, across, down, size, turn, baseline } = mover.figure;
      const isHome = Math.hypot(x + across - piece.home[0], y + down - piece.home[1]) < 0.2;
      piece.is_hidden = Boolean(mover.cel) || (piece.is_hidden && isHome);
      if (!isHome) piece.baseline = baseline;
      const moved = piece.matrix
        .translate(x + across, y + down)
        .scale(size)
        .translate(-piece.home[0], -piece.home[1]);
      piece.matrix = turnedAbout(moved, piece.hub, turn);
    }
    const carried = piece.tap && grip?.target === piece.tap.target ? grip.offset : null;
    if (part && (piece.follows || piece.tap?.is_tool)) {
      const [x, y, angle] = this.#glided(part, shiftOf(piece.follows, counters, carried), grip ? 1 : seconds);
      piece.matrix = turnedAbout(piece.matrix.translate(x, y), piece.hub, angle);
    }
    if (carried) Object.assign(piece, { lift: LIFTED, baseline: piece.baseline + LIFTED });
    return piece;
  }

  #glided(part, wanted, seconds) {
    const [x, y, angle] = this.#shifts.get(part) ?? wanted;
    const share = isCalm ? 1 : eased(EASING, seconds);
    const turn = shortWayRound(wanted[2] - angle);
    this.#shifts.set(part, [x + share * (wanted[0] - x), y + share * (wanted[1] - y), angle + share * turn]);
    return this.#shifts.get(part);
  }
}

function shiftOf(follows, counters, carried) {
  const value = counters[follows?.counter] ?? 0;
  const stop = (index) => follows?.stops?.[clamp(index, 0, follows.stops.length - 1)] ?? [0, 0];
  const [from, to] = [stop(Math.floor(value)), stop(Math.ceil(value))];
  const offset = from.map((each, axis) => each + (value % 1) * (to[axis] - each) + (carried?.[axis] ?? 0));
  return [...offset, follows ? follows.turn * counters[follows.turns_with] : 0];
}

function figurePiece(key, figure, cel) {
  const { x, y, across, down, scale, turn, baseline, tap, icon, doll } = figure;
  let box = icon ? around([0, -ICON_SIZE / 3], [ICON_SIZE, ICON_SIZE]) : [-50, -180, 100, 180];
  let matrix = new DOMMatrix().translate(x + across, y + down).scale(scale * (icon ? figure.unit : 1));
  if (cel) {
    box = [-cel.cell.feet[0], -cel.cell.feet[1], ...cel.cell.area.slice(2)];
    matrix = matrix.scale(1 / cel.sprite.density);
  }
  matrix = turnedAbout(matrix, [0, box[1] + box[3] / 2], turn).scale(cel?.isMirrored ? -1 : 1, 1);
  return { key, figure, cel, icon, doll, tap, baseline, box, matrix };
}

export function handOf({ figure, cel, matrix }) {
  if (cel?.cell.hand) {
    const { hand, feet } = cel.cell;
    const { x, y } = matrix.transformPoint({ x: hand[0] - feet[0], y: hand[1] - feet[1] });
    return [x, y];
  }
  const side = figure.facing === "left" ? -1 : 1;
  return [figure.x + figure.across + side * 0.25 * heightOf(figure), figure.y + figure.down - 0.42 * heightOf(figure)];
}

function heldPiece(holder) {
  const { holds, span, baseline, facing } = holder.figure;
  const box = around(handOf(holder), [ICON_SIZE * span, ICON_SIZE * span]);
  return { icon: holds, box, matrix: new DOMMatrix(), baseline: baseline + (facing === "up" ? -0.01 : 0.01) };
}
