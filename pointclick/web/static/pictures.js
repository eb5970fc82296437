// Pictures, from when they are needed until their room has been left.

import { documents, urlOf } from "./server.js";

const SECONDS_KEPT = 20;
const kept = new Map();
const loading = new Set();

function entryOf(name) {
  if (!kept.has(name)) {
    const entry = { variants: new Map() };
    const load = fetch(urlOf(name))
      .then((response) => response.blob())
      .then(createImageBitmap)
      .then((bitmap) => Object.assign(entry, { bitmap }))
      // One that failed is asked for again, but not in every frame.
      .catch(() => setTimeout(() => kept.delete(name), 2000))
      .finally(() => loading.delete(load));
    loading.add(load);
    kept.set(name, entry);
  }
  return Object.assign(kept.get(name), { usedAt: performance.now() });
}

/** Nothing, until it has come. */
export const pictureOf = (name) => entryOf(name).bitmap;

export function need(keys) {
  for (const key of keys) documents.get(key).files.forEach(entryOf);
}

export const haveCome = () => Promise.all(loading);

export function letGoOfTheUnused() {
  for (const [name, { usedAt, bitmap }] of kept) {
    if (bitmap && performance.now() - usedAt > 1000 * SECONDS_KEPT) {
      bitmap.close();
      kept.delete(name);
    }
  }
}

export const css = ([red, green, blue, alpha = 255], strength = 1) =>
  `rgb(${red} ${green} ${blue} / ${(strength * alpha) / 255})`;

/** Draws that `area` of a picture on the `sheet`, multiplied by a colour. */
export function tinted(picture, area, colour, sheet = document.createElement("canvas")) {
  const [, , width, height] = area;
  const pen = Object.assign(sheet, { width, height }).getContext("2d");
  pen.drawImage(picture, ...area, 0, 0, width, height);
  pen.globalCompositeOperation = "multiply";
  pen.fillStyle = css(colour.slice(0, 3));
  pen.fillRect(0, 0, width, height);
  pen.globalCompositeOperation = "destination-in";
  pen.drawImage(picture, ...area, 0, 0, width, height);
  return sheet;
}

function variant(name, key, make) {
  const { bitmap, variants } = entryOf(name);
  if (bitmap && !variants.has(key)) variants.set(key, make(bitmap));
  return variants.get(key);
}

export function pixelsOf(name) {
  return variant(name, "pixels", (picture) => {
    const area = [0, 0, picture.width, picture.height];
    return tinted(picture, area, [255, 255, 255])
      .getContext("2d")
      .getImageData(...area);
  });
}

/** A map's picture with its tint, and without its see-through colour. Also the area to draw. */
export function stamped({ file, area, key }, tint) {
  if (!key && tint.slice(0, 3).every((part) => part === 255)) return [pictureOf(file), area];
  const whole = [0, 0, area[2], area[3]];
  const sheet = variant(file, `${area} ${tint} ${key}`, (picture) => {
    const plain = tinted(picture, area, [255, 255, 255]);
    if (key) {
      const pixels = plain.getContext("2d").getImageData(...whole);
      for (let at = 0; at < pixels.data.length; at += 4) {
        if ([0, 1, 2].every((part) => pixels.data[at + part] === key[part])) pixels.data[at + 3] = 0;
      }
      plain.getContext("2d").putImageData(pixels, 0, 0);
    }
    return tinted(plain, whole, tint);
  });
  return [sheet, whole];
}
