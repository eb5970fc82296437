// The canvas, and the pictures that pop up over it.

import { colour } from "./brushes.js";
import { heightOf } from "./camera.js";
import { clamp } from "./maths.js";
import { Place } from "./painter.js";
import { placeOf } from "./picking.js";
import { urlOf } from "./server.js";
import { isCalm } from "./settings.js";

const FADE_SECONDS = 0.3;
const canvas = document.querySelector("canvas");
const pen = canvas.getContext("2d", { alpha: false });

export class Stage {
  room = new Place();
  closeUp = new Place();
  picture = new Place();
  /** Whichever of them is in front. */
  front = this.room;
  darkness = 1;
  reveals = false;
  #ages = new Map();

  draw(view, moment) {
    const screen = [canvas.clientWidth, canvas.clientHeight];
    const density = Math.min(2, devicePixelRatio);
    const [width, height] = screen.map((side) => Math.round(side * density));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.darkness = clamp(this.darkness + ((view.is_dark ? 1 : -1) * moment.seconds) / FADE_SECONDS, 0, 1);
    const covered = document.querySelector("#answers .choices:not(.tactics)")?.offsetHeight ?? 0;
    const panel = document.getElementById("line");
    const headroom = covered && panel.offsetTop + panel.offsetHeight;
    const shown = { headroom, ...moment, covered, ages: this.#ages, isDark: this.darkness > 0.9 };
    const veil = (strength) => {
      Object.assign(pen, { fillStyle: colour("fade"), globalAlpha: strength }).fillRect(0, 0, ...screen);
      pen.globalAlpha = 1;
    };
    const show = (place, what) => {
      this.front = place;
      place.update(what, screen, shown);
      if (this.darkness < 1) place.draw(pen, shown);
    };
    pen.setTransform(density, 0, 0, density, 0, 0);
    veil(1);
    pen.save();
    if (view.shake && !isCalm) pen.translate(...view.shake.map((each) => (each * screen[1]) / 720));
    if (view.picture) show(this.picture, view.picture);
    else show(this.room, view.behind ?? view);
    if (view.behind && !view.picture) {
      const open = 1 - (view.folded ?? 0);
      veil(0.62 * open);
      pen.transform(open, 0, 0, open, ...screen.map((side) => ((1 - open) * side) / 2));
      show(this.closeUp, view);
    }
    pen.restore();
    if (this.darkness) veil(this.darkness);
    if (this.reveals) this.#drawTargets();
    this.#flourish({ ...view.overlays, ...view.picture?.overlays }, moment.seconds);
  }

  /** Where the top of someone's head is, if they are drawn. */
  headOf(id) {
    const { figure } = this.front.pieces.find((each) => each.key?.endsWith(`:${id}`)) ?? {};
    return figure && this.front.camera.toScreen([figure.x, figure.y + figure.down - heightOf(figure)]);
  }

  #drawTargets() {
    Object.assign(pen, { fillStyle: colour("bright"), strokeStyle: colour("dark"), lineWidth: 3 });
    for (const piece of this.front.pieces.filter((each) => each.tap)) {
      const [left, top, width, height] = placeOf(piece, this.front.camera);
      const dot = new Path2D();
      dot.arc(left + width / 2, top + height / 2, 9, 0, 2 * Math.PI);
      pen.fill(dot);
      pen.stroke(dot);
    }
  }

  #flourish(overlays, seconds) {
    const layer = document.getElementById("flourishes");
    for (const key of this.#ages.keys()) {
      if (!overlays[key]) this.#ages.delete(key);
    }
    for (const element of [...layer.children]) {
      if (!(this.#ages.get(element.dataset.key) < overlays[element.dataset.key]?.seconds)) element.remove();
    }
    for (const [key, overlay] of Object.entries(overlays)) {
      if (!this.#ages.has(key) && overlay.kind !== "burst") layer.append(this.#elementFor(key, overlay));
      this.#ages.set(key, (this.#ages.get(key) ?? -seconds) + seconds);
    }
  }

  #elementFor(key, { kind, picture, text = "", caption = "", at, who, seconds }) {
    const make = (tag, fields) => Object.assign(document.createElement(tag), fields);
    const element = make("div", { className: kind });
    element.dataset.key = key;
    element.style.animationDuration = `${seconds}s`;
    if (picture) element.append(make("img", { src: urlOf(picture), alt: "" }));
    element.append(make("b", { textContent: text }), make("small", { textContent: caption }));
    const figure = this.front.view.figures[who];
    // Behind their back, so that their face can be seen.
    const aside = figure && [
      figure.x + (figure.facing === "left" ? 90 : -90) * figure.span,
      figure.y - 0.6 * heightOf(figure),
    ];
    if (at ?? aside) {
      const [x, y] = this.front.camera.toScreen(at ?? aside);
      Object.assign(element.style, { left: `${clamp(x, 30, canvas.clientWidth - 30)}px`, top: `${y}px` });
    }
    return element;
  }
}
