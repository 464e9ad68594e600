// Reads taps, long presses, swipes and the wheel off an element, by finger or mouse.

const TOUCH_SLOP = 8; // dp
const LONG_PRESS = 400; // ms, as on Android
const WHEEL_PAUSE = 200; // ms of quiet between one turn of the wheel and the next

/** `locate` turns a pointer's position into `{x, y}` in dp. */
export function readGestures(surface, locate, send) {
  let down = null;
  let lastWheel = -Infinity;

  surface.addEventListener("pointerdown", (event) => {
    // Only a screen reader can press what lies over the picture, and that arrives as a click.
    if (event.target !== surface || !event.isPrimary || event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    down = { id: event.pointerId, time: event.timeStamp, ...locate(event) };
  });

  surface.addEventListener("pointerup", (event) => {
    if (down?.id !== event.pointerId) return;
    const { x, y, time } = down;
    const end = locate(event);
    down = null;
    if (Math.max(Math.abs(end.x - x), Math.abs(end.y - y)) >= TOUCH_SLOP) {
      send({ type: "swipe", x, y, x2: end.x, y2: end.y });
    } else {
      send({ type: event.timeStamp - time >= LONG_PRESS ? "long_press" : "tap", x, y });
    }
  });

  surface.addEventListener("pointercancel", () => (down = null));

  surface.addEventListener("wheel", (event) => {
    event.preventDefault();
    const fresh = event.timeStamp - lastWheel > WHEEL_PAUSE;
    lastWheel = event.timeStamp;
    if (fresh) send({ type: "scroll", direction: directionOf(event), ...locate(event) });
  });

  // The host decides what has the focus, and what a long press means.
  for (const type of ["mousedown", "contextmenu"]) {
    surface.addEventListener(type, (event) => event.preventDefault());
  }
}

function directionOf({ deltaX, deltaY }) {
  if (Math.abs(deltaX) > Math.abs(deltaY)) return deltaX > 0 ? "right" : "left";
  return deltaY > 0 ? "down" : "up";
}
