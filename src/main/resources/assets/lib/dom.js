// Builds elements. Text only ever becomes a text node, so a name cannot become markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value != null && value !== false)
      element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return element;
}

/** An attribute that is null or false is left out, and `onclick` and its like take functions. */
export const el = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const byId = (id) => document.getElementById(id);

/** Fills a `.notice`. The tone is "good", "warn" or "bad". */
export function say(notice, text = "", tone = "") {
  notice.className = `notice ${tone}`;
  notice.textContent = text;
}

/** A handler that shows the work's failure in a notice. */
export const reporting = (notice, work) => async (event) => {
  if (event?.type === "submit") event.preventDefault();
  say(notice);
  try {
    await work(event);
  } catch (error) {
    say(notice, error.message, "bad");
  }
};

export function download(name, text, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
