// The frame around the pages, and the address that chooses one.

import { ApiError, session } from "./api.js";
import { address, el, fill, form, link } from "./dom.js";
import { attention } from "./pages/attention.js";
import { compared, event } from "./pages/event.js";
import { overview } from "./pages/overview.js";
import { recipient } from "./pages/recipient.js";
import { rules } from "./pages/rules.js";
import { search } from "./pages/search.js";
import { signIn } from "./pages/sign-in.js";
import { sources } from "./pages/sources.js";
import { badge, button, callout, describe, empty, notices, row } from "./widgets.js";

/** @typedef {(...path: string[]) => Promise<import("./dom.js").Child>} Page */

const REFRESH_MS = 5000;

/** @type {Record<string, { page: Page, section: string, isLive?: boolean }>} */
const ROUTES = {
  "": { page: overview, section: "", isLive: true },
  search: { page: search, section: "search" },
  events: { page: event, section: "search" },
  compare: { page: compared, section: "search" },
  recipients: { page: recipient, section: "search" },
  attention: { page: attention, section: "attention" },
  rules: { page: rules, section: "rules" },
  sources: { page: sources, section: "sources", isLive: true },
};
const SECTIONS = {
  "": "Overview",
  search: "Events",
  attention: "Attention",
  rules: "Rules",
  sources: "Sources",
};

const main = el("main", { tabindex: "-1" });
const query = el("input", {
  type: "search",
  "aria-label": "Search",
  placeholder: "Event, id or recipient   ( / )",
});
/** Counts the visits, so that a slow page does not replace a later one. */
let visits = 0;

function currentRoute() {
  const [name = "", ...path] = location.hash.replace(/^#\/?/, "").split("/");
  return { route: Object.hasOwn(ROUTES, name) ? ROUTES[name] : undefined, path };
}

function switchTheme() {
  const theme = document.documentElement.dataset.theme;
  const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.dataset.theme = isDark ? "light" : "dark";
  localStorage.setItem("semel.theme", isDark ? "light" : "dark");
}

/** @param {string} [reason] */
function signOut(reason) {
  session.close();
  visits += 1;
  document.title = "Sign in · Semel";
  fill(document.body, signIn(visit, reason));
  document.querySelector("input")?.focus();
}

/** @param {string | undefined} section */
function header(section) {
  const tabs = Object.entries(SECTIONS).map(([name, label]) =>
    el("a", { href: address([name]), "aria-current": name === section && "page" }, label),
  );
  const find = () => {
    const target = address(["search", query.value.trim()]);
    if (location.hash === target) visit();
    else location.hash = target;
  };
  const brand = link([], el("img", { src: "console/icon.svg", alt: "" }), "Semel");
  brand.className = "brand";
  const tenant = session.tenant();
  return el(
    "header",
    {},
    brand,
    el("nav", { "aria-label": "Sections" }, tabs),
    form({ role: "search" }, find, query),
    row(tenant && badge(tenant), button("Theme", switchTheme, "quiet"), button("Sign out", signOut, "quiet")),
  );
}

/** Draws the page that the address names. */
async function draw() {
  const [{ route, path }, turn] = [currentRoute(), (visits += 1)];
  /** @type {import("./dom.js").Child} */
  let content;
  try {
    content = route
      ? await route.page(...path.map(decodeURIComponent))
      : empty("There is no such page", "Choose a section above.");
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return signOut("This key is not valid any more.");
    content = callout("bad", describe(error));
  }
  if (turn !== visits) return;
  fill(main, content);
  document.title = `${main.querySelector("h1")?.textContent ?? "Console"} · Semel`;
}

async function visit() {
  if (!session.key()) return signOut();
  fill(document.body, header(currentRoute().route?.section), main, notices);
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
  await draw();
}

/** Leaves a page alone while somebody is tabbing through it or selecting its text. */
function refreshIfLive() {
  const isInUse =
    (main.contains(document.activeElement) && document.activeElement !== main) || getSelection()?.toString();
  if (session.key() && currentRoute().route?.isLive && !document.hidden && !isInUse) draw();
}

/** @param {KeyboardEvent} press */
function focusSearchOnSlash(press) {
  const isTyping = press.target instanceof HTMLInputElement || press.target instanceof HTMLTextAreaElement;
  if (press.key !== "/" || isTyping || press.ctrlKey || press.metaKey) return;
  press.preventDefault();
  query.select();
  query.focus();
}

const chosenTheme = localStorage.getItem("semel.theme");
if (chosenTheme) document.documentElement.dataset.theme = chosenTheme;

// `semel demo` prints a link with its key. A fragment never leaves the browser, and is dropped from the history.
const linkedKey = /^#key=([\w-]+)$/.exec(location.hash)?.[1];
if (linkedKey) {
  session.open(linkedKey, "");
  history.replaceState(null, "", address([]));
}

addEventListener("hashchange", visit);
addEventListener("keydown", focusSearchOnSlash);
setInterval(refreshIfLive, REFRESH_MS);
visit();
