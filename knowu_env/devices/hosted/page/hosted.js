// One hosted app in a WebView. server.py describes the conversation with the host.

import { Screen, post, request } from "./screen.js";

const LONGEST_TEXT = 10000;
const RETRY = 250; // ms

const app = new URLSearchParams(location.search).get("app");
const page = crypto.randomUUID();
const root = document.getElementById("screen");
const screen = new Screen(root, LONGEST_TEXT, sync);

let shown = { episode: "", turn: -1 };
let unanswered = [];
let sent = 0;
let left = false;
let connected = false;
let due = false;
let syncing = false;
let watching = null;

const visible = () => !left && !document.hidden;
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Reports until the host has nothing new. One report is under way at a time, to keep order. */
async function sync() {
  due = true;
  if (syncing) return;
  syncing = true;
  while (due) {
    due = false;
    try {
      await report();
      connected = true;
    } catch (error) {
      connected = false;
      if (error.status) unanswered = []; // It would only be refused again.
      due ||= visible();
      await pause(RETRY);
    }
  }
  syncing = false;
  // A browser allows only six connections to one server, so hidden pages can't keep theirs.
  if (visible()) watch();
  else watching?.abort();
}

async function report() {
  const { width, height } = visualViewport;
  unanswered.push(...screen.queue.splice(0));
  const answer = await post("sync", {
    page,
    app,
    visible: visible(),
    viewport: { width, height, scale: devicePixelRatio },
    events: unanswered,
    sent,
    picture: screen.picture,
    ...shown,
  });
  sent += unanswered.splice(0).length;
  if (answer.leave) return leave();
  if (answer.episode !== shown.episode) screen.queue.length = 0;
  if (answer.frame && (answer.turn !== shown.turn || answer.episode !== shown.episode)) {
    await screen.show(answer.frame);
    Object.assign(root.style, { width: `${width}px`, height: `${height}px` });
    await painted();
    due = true;
  }
  shown = { episode: answer.episode, turn: answer.turn };
}

async function watch() {
  if (watching) return;
  watching = new AbortController();
  try {
    const lines = (await request("watch", { page }, watching.signal)).body.getReader();
    while (!(await lines.read()).done) sync();
  } catch {
    // A broken watch is opened again, like one that has ended.
  }
  if (!watching.signal.aborted) await pause(RETRY);
  watching = null;
  if (visible()) watch();
}

/** By the second animation frame the first is drawn, and earlier touches have been delivered. */
function painted() {
  return new Promise((resolve) => {
    const finish = () => {
      document.removeEventListener("visibilitychange", finish);
      resolve();
    };
    if (document.hidden) return resolve();
    document.addEventListener("visibilitychange", finish);
    requestAnimationFrame(() => requestAnimationFrame(finish));
  });
}

function leave() {
  if (!left) window.android?.leave();
  left = true;
  sync();
}

/** The APK calls this for Android's Back. */
window.pressBack = () => (connected && screen.picture ? screen.send({ type: "back" }) : leave());

document.addEventListener("visibilitychange", () => {
  left = false;
  sync();
});
visualViewport.addEventListener("resize", sync);
if (visible()) watch();
