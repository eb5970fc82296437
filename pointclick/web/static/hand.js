// A finger or a mouse: what its taps, holds and drags mean. The server says what they do.

import { clamp, shortWayRound } from "./maths.js";
import { pieceAt } from "./picking.js";

const [STEADY, HUB, HOLD_MS] = [12, 14, 550];
const canvas = document.querySelector("canvas");
const [chip, label] = ["held", "label"].map((id) => document.getElementById(id));

function valueAt({ dial, slider }, [x, y]) {
  if (slider) {
    const [[left, top], [right, bottom]] = slider.ends;
    const along =
      ((x - left) * (right - left) + (y - top) * (bottom - top)) / ((right - left) ** 2 + (bottom - top) ** 2);
    return slider.highest * clamp(along || 0, 0, 1);
  }
  const angle = (Math.atan2(x - dial.centre[0], dial.centre[1] - y) * 180) / Math.PI;
  const fromMiddle = shortWayRound(angle - dial.first - (dial.step * dial.highest) / 2);
  const value = dial.highest / 2 + fromMiddle / dial.step;
  return Math.abs(dial.step) * (dial.highest + 1) >= 359.9 ? value : clamp(value, 0, dial.highest);
}

export class Hand {
  /** The key of the item or tool in hand. */
  held = null;
  /** A counter that is being turned, or a tool that is being carried. */
  grip = null;
  #press = null;
  #fingers = new Map();
  #game;

  constructor(game) {
    this.#game = game;
    const live = document.getElementById("live");
    live.addEventListener("pointerdown", (event) => this.#down(event));
    live.addEventListener("pointermove", (event) => this.#move(event));
    live.addEventListener("pointerup", (event) => this.#up(event));
    live.addEventListener("pointercancel", () => this.#letGo());
    for (const ending of ["pointerup", "pointercancel"]) {
      addEventListener(ending, (event) => this.#fingers.delete(event.pointerId));
    }
    live.addEventListener("contextmenu", (event) => event.target.closest("dialog") || event.preventDefault());
    // A key presses a button with no pointer.
    live.addEventListener(
      "click",
      ({ target, detail }) => detail === 0 && target.dataset.target && this.#tapButton(target),
    );
    canvas.addEventListener("pointerleave", () => Object.assign(label, { hidden: true }));
    chip.querySelector("[data-verbs]").addEventListener("click", () => game.open("verbs", { target: this.held }));
    chip.querySelector("[data-put-away]").addEventListener("click", () => this.hold(null));
  }

  hold(target, words = "") {
    this.held = target;
    this.grip = target?.startsWith("thing:") ? { target, offset: [0, -14 / this.#place.view.zoom] } : null;
    chip.hidden = !target;
    chip.firstElementChild.textContent = words;
    for (const slot of document.querySelectorAll(".slot")) slot.ariaPressed = slot.dataset.target === target;
  }

  get #place() {
    return this.#game.stage.front;
  }

  /** How far apart two fingers are. */
  get #spread() {
    const [one, other] = this.#fingers.values();
    return other ? Math.hypot(one[0] - other[0], one[1] - other[1]) : 0;
  }

  #spotOf(event) {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  #down(event) {
    const button = event.target.closest("[data-target]");
    if (event.target === canvas) this.#fingers.set(event.pointerId, this.#spotOf(event));
    if (this.#fingers.size > 1) this.#letGo();
    if (!event.isPrimary || !(button || event.target === canvas)) return;
    const [spot, isHeeded] = [this.#spotOf(event), this.#game.takesOrders];
    const hit = isHeeded && !button ? pieceAt(this.#place, spot) : null;
    // A dial or a slider is held by any shape of its thing.
    const isItsControl = (each) => (each.dial || each.slider) && each.tap.target === hit.tap.target;
    const piece = hit && (this.#place.pieces.find(isItsControl) ?? hit);
    const press = { spot, last: spot, button, piece, isHeeded, target: button?.dataset.target ?? piece?.tap.target };
    const askForVerbs = () => {
      if (this.#press !== press || press.hasMoved || !press.target || !isHeeded) return;
      this.#letGo();
      this.#game.open("verbs", { target: press.target });
    };
    this.#press = press;
    if (!button) canvas.setPointerCapture(event.pointerId);
    if (event.button === 2) {
      askForVerbs();
      this.#press = null;
    } else setTimeout(askForVerbs, HOLD_MS);
  }

  #move(event) {
    const [press, spot, { camera }] = [this.#press, this.#spotOf(event), this.#place];
    if (this.#fingers.has(event.pointerId)) {
      const spread = this.#spread;
      this.#fingers.set(event.pointerId, spot);
      if (spread) camera.magnify(this.#spread / spread);
    }
    if (!press) {
      if (event.pointerType === "mouse")
        this.#name(event.target === canvas && this.#game.takesOrders && pieceAt(this.#place, spot), spot);
      return;
    }
    press.hasMoved ||= Math.hypot(spot[0] - press.spot[0], spot[1] - press.spot[1]) > STEADY;
    if (!press.hasMoved || press.button || !event.isPrimary) return;
    const control = press.piece?.dial ?? press.piece?.slider;
    if (press.piece?.tap.is_tool) {
      this.grip = { target: press.target, offset: spot.map((each, axis) => (each - press.spot[axis]) / camera.scale) };
    } else if (control) this.grip = { counters: { [control.counter]: valueAt(press.piece, camera.toMap(spot)) } };
    else camera.drag(spot.map((each, axis) => each - press.last[axis]));
    press.last = spot;
  }

  #up(event) {
    const [press, spot, game] = [this.#press, this.#spotOf(event), this.#game];
    if (!press || !event.isPrimary) return;
    const { piece, target, button, hasMoved } = press;
    const control = piece?.dial ?? piece?.slider;
    this.#press = null;
    if (!press.isHeeded) {
      if (!hasMoved) game.hurry();
    } else if (hasMoved && (piece?.tap.is_tool || button?.dataset.holding)) {
      const onto = document.elementFromPoint(event.clientX, event.clientY);
      const other = onto === canvas ? pieceAt(this.#place, spot, target)?.tap.target : onto?.dataset.target;
      if (other && other !== target) game.order({ target: other, held: target });
      else this.hold(null);
    } else if (button) {
      if (!hasMoved) this.#tapButton(button);
    } else if (control && (hasMoved || !this.held)) {
      const point = this.#place.camera.toMap(spot);
      const isOnTheHub =
        control.centre &&
        Math.hypot(...point.map((each, axis) => each - control.centre[axis])) * this.#place.camera.scale < HUB;
      const count = control.highest + 1;
      const value = isOnTheHub && !hasMoved ? piece.value + 1 : Math.round(valueAt(piece, point));
      game.order({ target, value: (value + count) % count });
    } else if (!hasMoved) this.#tapPicture(piece, spot);
  }

  #letGo() {
    this.#press = null;
    if (!this.held) this.grip = null;
  }

  #tapButton({ dataset }) {
    const { target, holding } = dataset;
    if (this.held === target) this.hold(null);
    else if (this.held) this.#game.order({ target, held: this.held });
    else if (holding && !("opens" in dataset)) this.hold(target, holding);
    else this.#game.order("portrait" in dataset ? { target, portrait: 1 } : { target });
  }

  #tapPicture(piece, spot) {
    const { target, name, is_lifted } = piece?.tap ?? {};
    if (!piece) {
      if (this.held) this.hold(null);
      else this.#game.tapGround(this.#place.camera.toMap(spot));
    } else if (this.held && this.held !== target) this.#game.order({ target, held: this.held });
    else if (is_lifted && !this.held) this.hold(target, name);
    else this.#game.order({ target });
  }

  #name(piece, [x, y]) {
    canvas.style.cursor = piece ? "pointer" : "";
    label.hidden = !piece;
    if (!piece) return;
    label.textContent = piece.tap.name;
    label.style.left = `${clamp(x - label.offsetWidth / 2, 0, canvas.clientWidth - label.offsetWidth)}px`;
    label.style.top = `${y > 50 ? y - 44 : y + 28}px`;
  }
}
