// The words over the picture: a line at a time, a passing remark, or a room's name.

import { clamp } from "./maths.js";
import { css } from "./pictures.js";
import { urlOf } from "./server.js";
import * as sound from "./sound.js";

const [LETTERS_A_SECOND, SYLLABLE_SECONDS, BREATH_SECONDS] = [48, 0.11, 0.6];
const secondsToRead = (text) => 1.5 + text.length / 12;
const isOverhead = document.body.classList.contains("overhead");
const panel = document.getElementById("line");
const card = document.getElementById("card");
const [face, name, words] = panel.children;

export class Speech {
  #shown = null;
  #line = null;
  #remark = null;
  #cardLasts = 0;

  /** The id of whoever's mouth should move. */
  get talker() {
    return this.#isSounding ? this.#line.speaker : null;
  }

  get #isSounding() {
    return this.#line && (this.#line.isHeard ? sound.isReading() : this.#line.letters < this.#line.text.length);
  }

  /** Ends at a tap, or by itself once it has been read aloud. A question stays, beside its answers. */
  speak(line, { is_question, is_echo }) {
    this.#remark = null;
    return new Promise((resolve) => {
      const isHeard = sound.canRead(line.clips);
      const mine = {
        ...line,
        isHeard,
        letters: isHeard ? Infinity : 0,
        rest: is_question ? 0 : is_echo ? 0.7 : Infinity,
        resolve,
      };
      this.#line = mine;
      sound.read(line.clips).then((wasHeard) => {
        if (wasHeard) mine.rest = Math.min(mine.rest, BREATH_SECONDS);
      });
    });
  }

  remark(remark) {
    this.#remark = remark && { ...remark, lasts: secondsToRead(remark.text) };
    if (remark) sound.read(remark.clips ?? []);
  }

  announce({ name: room, text, clips }) {
    [card.firstChild.textContent, card.lastChild.textContent] = [room, text];
    this.#cardLasts = secondsToRead(text);
    if (!this.#line) sound.read(clips);
  }

  /** Whether there was a line for the tap to finish or send away. */
  advance() {
    const line = this.#line;
    if (line && line.letters < line.text.length) line.letters = Infinity;
    else if (line) this.hush();
    return Boolean(line);
  }

  hush() {
    sound.hush();
    this.#line?.resolve();
    [this.#line, this.#remark, this.#cardLasts] = [null, null, 0];
  }

  update(view, stage, { now, seconds }) {
    const [line, remark] = [this.#line, this.#remark];
    if (line) {
      line.letters += LETTERS_A_SECOND * seconds;
      if (!this.#isSounding) line.rest -= seconds;
      else if (!line.isHeard && now % SYLLABLE_SECONDS < seconds) sound.play(line.blips);
      if (line.rest < 0) {
        line.resolve();
        this.#line = null;
      }
    }
    if (remark && !sound.isReading()) remark.lasts -= seconds;
    if (remark?.lasts < 0) this.#remark = null;
    this.#cardLasts -= seconds;
    card.hidden = this.#cardLasts <= 0;
    this.#show(this.#remark ?? view.line, stage, now);
  }

  #show(shown, stage, now) {
    panel.hidden = !shown;
    const isNew = shown?.text !== this.#shown?.text || shown?.face !== this.#shown?.face;
    this.#shown = shown;
    if (!shown) return;
    const letters = Math.min(shown.text.length, (shown !== this.#remark && this.#line?.letters) ?? Infinity);
    const out = shown === this.#remark ? shown.text.length : Math.floor(letters);
    if (isNew || words.firstChild.length !== out) {
      words.replaceChildren(
        shown.text.slice(0, out),
        Object.assign(document.createElement("span"), { textContent: shown.text.slice(out) }),
      );
    }
    if (isNew) {
      name.textContent = shown.name ?? "";
      face.hidden = !shown.face;
      if (shown.face) face.src = urlOf(shown.face);
      panel.style.cssText = shown.colour ? `--speaker: ${css(shown.colour)}` : "";
      panel.className = shown === this.#remark ? "panel remark" : "panel";
      panel.classList.toggle("long", panel.scrollHeight > panel.clientHeight + 4);
    }
    panel.classList.toggle("waiting", Boolean(this.#line) && !this.#isSounding && this.#line.rest === Infinity);
    // A portrait's cells are: at rest, blinking, then its mouths.
    const cells = Math.round(face.naturalWidth / face.naturalHeight);
    const mouth = 2 + (Math.floor(now / SYLLABLE_SECONDS) % (cells - 1));
    const cell = this.#isSounding && cells > 2 ? mouth % cells : Number(now % 3.2 > 3.06);
    face.style.objectPosition = `${cells > 1 ? (100 * cell) / (cells - 1) : 0}% 0`;
    this.#keepOffTheFace(stage.headOf(shown.speaker), isNew);
  }

  #keepOffTheFace(head, isNew) {
    const { clientWidth: width, clientHeight: height } = panel.parentElement;
    if (head && isOverhead) {
      const left = clamp(head[0] - panel.offsetWidth / 2, 4, width - panel.offsetWidth - 4);
      Object.assign(panel.style, {
        inset: `${Math.max(4, head[1] - panel.offsetHeight - 8)}px auto auto 0`,
        translate: `${left}px`,
      });
    } else if (head && (isNew || !panel.classList.contains("low"))) {
      const hasAnswers = document.querySelector("#live:not(.busy) #answers .choices");
      panel.classList.toggle("low", !hasAnswers && head[1] + 0.04 * height < panel.offsetHeight);
    } else if (document.querySelector("#live:not(.busy) #answers .choices")) panel.classList.remove("low");
  }
}
