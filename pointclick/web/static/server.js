// Asks the server, and keeps the maps and sprites that it has sent.

const { root } = document.getElementById("live").dataset;
const MOST_KNOWN = 400;

export const documents = new Map();

/** Of a file's token, or of the name of one of the theme's pictures. */
export function urlOf(name) {
  return name.includes(".") ? `${root}/art/file/${name}` : `${root}/art/${name}.png`;
}

/** A refusal comes back as a `sheet` that explains it. */
export async function ask(route, fields = {}) {
  const known = [...documents.keys()].slice(-MOST_KNOWN).join(" ");
  const body = new URLSearchParams({ ...fields, known });
  const response = await fetch(`${root}/game/live/${route}`, { method: "POST", body });
  if (!response.ok) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return { sheet: page.querySelector(".sorry").innerHTML };
  }
  const reply = await response.json();
  for (const [key, each] of Object.entries(reply.documents ?? {})) documents.set(key, each);
  return reply;
}
