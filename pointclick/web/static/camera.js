// Fits a view to a screen of any shape, and keeps whatever matters in it.

import { clamp, eased } from "./maths.js";
import { documents } from "./server.js";
import { isCalm } from "./settings.js";

// In the units of the window's 1280×720 screen.
const [WIDTH, HEIGHT, EYE_LEVEL, ELBOW_ROOM] = [1280, 720, 120, 130];
const EASING = 4;

export const heightOf = (figure) => (documents.get(figure.sprite)?.height ?? 180) * figure.scale;
const middleOf = (figure) => [
  figure.x + figure.across,
  figure.y + figure.down - (figure.sprite ? heightOf(figure) / 2 : 0),
];

/** In a fight, both must be seen. */
function duelWidth({ figures, hero, foe, zoom }) {
  return figures[hero] && figures[foe] ? Math.abs(figures[hero].x - figures[foe].x) + (2 * ELBOW_ROOM) / zoom : 0;
}

/** The map's point `x`, `y` is in the middle of the screen, with `scale` pixels to one of its own. */
export class Camera {
  /** Where the player has dragged it to. */
  gaze = null;
  /** The key of whoever last spoke or moved. */
  interest = null;
  #magnified = 1;
  /** How much of the foot of the screen is behind choices. */
  #covered = 0;
  #pan = null;
  #place = null;

  pan(seconds) {
    this.#pan = { from: { x: this.x, y: this.y, scale: this.scale }, seconds: isCalm ? 0 : seconds, elapsed: 0 };
  }

  update(view, screen, { seconds, isDark, covered, headroom }) {
    this.#covered += (covered - this.#covered) * eased(EASING, seconds);
    const isElsewhere = this.#place !== view.map + view.room;
    if (isElsewhere) [this.gaze, this.interest, this.#magnified] = [null, null, 1];
    const isCut = isElsewhere || isDark || `${screen}` !== `${this.screen}`;
    [this.#place, this.screen] = [view.map + view.room, screen];
    const wanted = this.#wanted(view);
    const asker = headroom && !this.gaze && view.figures[`npc:${view.line?.speaker}`];
    // Whoever asks the question has their face below it.
    if (asker)
      wanted.y = Math.min(wanted.y, asker.y - 0.85 * heightOf(asker) + (screen[1] / 2 - headroom) / wanted.scale);
    let [from, share] = [this, this.gaze ? 1 : eased(EASING, seconds)];
    if (this.#pan) {
      this.#pan.elapsed += seconds;
      const done = Math.min(1, this.#pan.elapsed / this.#pan.seconds || 1);
      [from, share] = [this.#pan.from, (1 - Math.cos(Math.PI * done)) / 2];
      if (done === 1 || isElsewhere) this.#pan = null;
    }
    for (const key of ["x", "y", "scale"]) {
      this[key] = isCut ? wanted[key] : from[key] + share * (wanted[key] - from[key]);
    }
    [this.x, this.y] = this.#kept([this.x, this.y], view, this.scale);
  }

  toScreen([x, y]) {
    return [(x - this.x) * this.scale + this.screen[0] / 2, (y - this.y) * this.scale + this.screen[1] / 2];
  }

  toMap([x, y]) {
    return [(x - this.screen[0] / 2) / this.scale + this.x, (y - this.screen[1] / 2) / this.scale + this.y];
  }

  drag([across, down]) {
    const [x, y] = this.gaze ?? [this.x, this.y];
    this.gaze = [x - across / this.scale, y - down / this.scale];
  }

  magnify(times) {
    this.#magnified = clamp(this.#magnified * times, 1, 3);
  }

  #wanted(view) {
    const [width, height] = this.screen;
    const { box, start } = documents.get(view.map);
    const [whole, filling] = [Math.min, Math.max].map((pick) => view.zoom * pick(width / WIDTH, height / HEIGHT));
    // A picture was composed to be seen whole, and so was a puzzle.
    const rest = {
      room: Math.min(filling, Math.max(whole, width / duelWidth(view))),
      picture: filling > 1.35 * whole ? whole : filling,
      close_up: Math.min(width / box[2], height / box[3]) * (view.behind ? 0.97 : 1),
    }[view.fit];
    const scale = Math.max(rest * this.#magnified, whole * (view.shot?.closeness ?? 0));
    const middle = start ?? [box[0] + box[2] / 2, box[1] + box[3] / 2];
    const [across, down] = this.#aim(view, scale) ?? middle;
    const [x, y] = this.#kept(this.gaze ?? [across, down + (0.3 * this.#covered) / scale], view, scale);
    if (this.gaze) this.gaze = [x, y];
    return { x, y, scale };
  }

  #aim({ shot, gaze, figures, hero, foe, line, zoom, fit }, scale) {
    const speaker = figures[`npc:${line?.speaker}`];
    const [own, other] = [figures[hero], figures[foe] ?? figures[this.interest] ?? speaker];
    let aim = own && [own.x, own.y - EYE_LEVEL / zoom];
    if (shot) aim = figures[shot.who] ? middleOf(figures[shot.who]) : shot.at;
    else if (gaze) aim = gaze;
    if (!(aim && other) || fit !== "room") return aim;
    // The window would show both. A narrow screen turns as little as will keep the other in view.
    const reach = Math.max(0, this.screen[0] / 2 / scale - ELBOW_ROOM / zoom);
    const isNarrow = this.screen[0] / scale < (0.8 * WIDTH) / zoom / (shot?.closeness ?? 1);
    return isNarrow ? [clamp(shot ? aim[0] : (aim[0] + other.x) / 2, other.x - reach, other.x + reach), aim[1]] : aim;
  }

  #kept(point, view, scale) {
    const { box } = documents.get(view.map);
    return point.map((value, axis) => {
      const middle = box[axis] + box[axis + 2] / 2;
      const slack = Math.max(0, box[axis + 2] - this.screen[axis] / scale) / 2;
      return clamp(value, middle - slack, middle + slack + (axis * 0.8 * this.#covered) / scale);
    });
  }
}
