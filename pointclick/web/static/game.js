// Sends the player's orders, and plays the replies.

import { Hand } from "./hand.js";
import { haveCome, letGoOfTheUnused, need } from "./pictures.js";
import { Player } from "./player.js";
import { ask, documents } from "./server.js";
import { isCalm, settings } from "./settings.js";
import * as sound from "./sound.js";
import { Speech } from "./speech.js";
import { Stage } from "./stage.js";
import { Timers } from "./timers.js";

const HURRY = 3;
const live = document.getElementById("live");
const sheet = document.getElementById("sheet");

export class Game {
  stage = new Stage();
  speech = new Speech();
  hand = new Hand(this);
  takesDigits = false;
  #timers = new Timers();
  #turn = live.dataset.turn;
  #asking = Promise.resolve();
  #waiting = 0;
  #scene = null;
  #ambling = null;
  #now = 0;
  #hasTipped = false;
  #player = new Player({
    speak: (line, manner) => {
      const figures = Object.keys(this.stage.front.view?.figures ?? {});
      this.stage.front.camera.interest =
        figures.find((key) => key.endsWith(`:${line.speaker}`)) ?? this.stage.front.camera.interest;
      return this.speech.speak(line, manner);
    },
    announce: (room) => this.speech.announce(room),
    pan: (seconds) => this.stage.front.camera.pan(seconds),
    notice: (change) => {
      if ("remark" in change) this.speech.remark(this.#player.view.remark);
      const [doer] =
        Object.entries(change.figures ?? {}).find(([, each]) => each?.gesture || each?.pose || each?.x) ?? [];
      if (doer && !this.#player.view.is_free) this.stage.front.camera.interest = doer;
    },
  });

  /** A hands-on move may be cut short by the next. */
  get takesOrders() {
    const { view } = this.#player;
    return Boolean(view) && (view.fit === "close_up" || !this.#waiting) && (!this.#scene || Boolean(view.is_passing));
  }

  async showCover() {
    const { start } = await ask("cover");
    if (start && !this.#player.view) this.#player.view = { ...start, music: [], fit: "room", isCover: true };
  }

  resume() {
    this.#send("resume");
  }

  order(fields) {
    this.#send("action", fields);
  }

  open(name, fields) {
    this.#send(name, fields, false);
  }

  tapGround([x, y]) {
    const { behind, fit, is_free } = this.#player.view;
    const [left, top, width, height] = documents.get(this.#player.view.map).box;
    const isOutside = x < left || y < top || x > left + width || y > top + height;
    this.speech.hush();
    if (behind && isOutside) document.querySelector("#answers .back")?.click();
    else if (is_free && fit === "room") this.#send("walk", { x: x.toFixed(1), y: y.toFixed(1) });
  }

  hurry() {
    if (!this.speech.advance() && this.#player.view?.is_free) this.#player.haste = HURRY;
  }

  skip() {
    this.#scene?.stop();
    this.speech.hush();
  }

  update(seconds) {
    this.#now += seconds;
    this.#player.update(seconds);
    const { view } = this.#player;
    if (!view) return;
    const moment = { now: this.#now, seconds, talker: this.speech.talker, grip: this.hand.grip };
    this.stage.draw(view, moment);
    this.speech.update(view, this.stage, moment);
    sound.follow(view, seconds);
    const isFree = view.is_free && !(this.#scene || this.#waiting || sheet.open);
    const timer = this.#timers.update(settings.timers && isFree ? seconds : 0);
    if (timer) this.order({ timer });
    live.classList.toggle("timed", settings.timers);
    live.classList.toggle("busy", Boolean(this.#scene));
    live.ariaBusy = Boolean(this.#scene || this.#waiting);
    document.getElementById("answers").classList.toggle("passing", Boolean(view.is_passing));
    document.getElementById("skip")?.toggleAttribute("hidden", !this.#scene || this.takesOrders);
  }

  /** One at a time, so that each names the turn that the last one brought. */
  #send(route, fields = {}, isAMove = true) {
    this.#waiting += 1;
    live.ariaBusy = true;
    this.#asking = this.#asking.then(async () => {
      try {
        if (isAMove && this.#scene) {
          this.skip();
          await this.#scene.finished;
        }
        // Only now, since the end of a scene sets its patrols going.
        if (isAMove) this.#ambling?.stop();
        await this.#take(await ask(route, { ...fields, ...this.#whereabouts(), turn: this.#turn }));
      } catch (error) {
        this.speech.remark({ text: live.dataset.away });
        console.warn(error);
      }
      this.#waiting -= 1;
    });
  }

  #whereabouts() {
    const figures = Object.entries(this.#player.view?.figures ?? {});
    return Object.fromEntries(figures.map(([key, { x, y }]) => [key, `${x.toFixed(1)},${y.toFixed(1)}`]));
  }

  async #take(reply) {
    if (reply.sheet) {
      sheet.lastElementChild.innerHTML = reply.sheet;
      for (const box of sheet.querySelectorAll("[data-setting]")) box.checked = settings[box.dataset.setting];
      if (!sheet.open) sheet.showModal();
      return;
    }
    const places = [reply.start, reply.start.behind, reply.start.picture].filter(Boolean);
    need(
      places.flatMap(({ map, figures }) => [map, ...Object.values(figures).map((each) => each.sprite)]).filter(Boolean),
    );
    await haveCome();
    letGoOfTheUnused();
    this.speech.hush();
    this.hand.hold(null);
    this.stage.reveals = false;
    Object.assign(this.stage.room.camera, { gaze: null, interest: null });
    // After the cover, a game opens out of the dark.
    if (this.#player.view?.isCover) this.stage.darkness = 1;
    Object.assign(this.#player, { view: reply.start, haste: 1 });
    this.#turn = reply.turn ?? this.#turn;
    if (reply.panels) {
      const scene = this.#player.play(reply.scene);
      this.#scene = scene;
      scene.finished = scene.over.then(() => this.#finish(reply, scene.isStopped));
    } else this.#amble(reply.scene, reply.meanwhile);
  }

  #finish(reply, wasSkipped) {
    Object.assign(this.#player, { view: reply.end, haste: 1 });
    this.#scene = null;
    if (wasSkipped) this.stage.room.camera.pan(0);
    if (reply.end.is_free) this.stage.room.camera.interest = null;
    for (const part of [...new DOMParser().parseFromString(reply.panels, "text/html").body.children]) {
      document.getElementById(part.id).replaceChildren(...part.childNodes);
    }
    if (!this.#hasTipped && reply.end.is_free && innerWidth < innerHeight && !reply.end.remark) {
      this.speech.remark({ text: live.dataset.tip });
      this.#hasTipped = true;
    } else if (wasSkipped || reply.is_stale)
      this.speech.remark(reply.is_stale ? { text: live.dataset.stale } : reply.end.remark);
    this.#timers.set(reply.timers, reply.jumps);
    this.takesDigits = reply.takes_digits;
    this.#amble({}, reply.meanwhile);
    if (reply.language.replace("_", "-") !== document.documentElement.lang) location.reload();
    if (reply.opens) this.open(reply.opens);
  }

  /** A walk, and then any patrols, for as long as nothing else happens. */
  async #amble(walk, patrols = {}) {
    for (let node = walk; ; node = patrols) {
      const [run, began] = [this.#player.play(node), this.#now];
      this.#ambling = run;
      await run.over;
      if (run.isStopped || isCalm || (node === patrols && this.#now === began)) return;
    }
  }
}
