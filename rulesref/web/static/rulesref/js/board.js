// Shows the referee's own SVG, and takes taps and keys on its [data-spot] elements.

import { h, svg } from "./dom.js";

const SMALLEST_SPOT = 32;
const ZOOMED_SPOT = 44;
const LARGEST_SCALE = 1.7;
const HEIGHT_SHARE = 0.56;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function centre(element) {
  const box = element.getBoundingClientRect();
  return new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);
}

export class Board {
  #source = null;
  #drawing = null;
  #spots = new Map();
  #current = null;
  #whole = false;

  /** `onTap(name, element)` is null for a board that is only looked at. */
  constructor(root, onTap) {
    this.root = root;
    this.onTap = onTap;
    this.view = h("div", { class: "board-view", role: "group", "aria-label": "Board", tabindex: 0 });
    this.zoom = h("button", { type: "button", class: "button board-zoom", hidden: true, onclick: () => this.#flipZoom() });
    root.append(this.view, this.zoom);
    this.view.addEventListener("click", (event) => this.#tap(event.target));
    this.view.addEventListener("keydown", (event) => this.#key(event));
    addEventListener("resize", () => this.#drawing && this.#size());
  }

  /** `marks` names spots as `{legal, selected}`. `focus` is a spot to bring into view on a new drawing. */
  show(source, marks = {}, focus = null) {
    if (source !== this.#source) this.#draw(source, focus);
    this.#mark(marks);
  }

  #draw(source, focus) {
    const middle = this.#drawing && centre(this.view).matrixTransform(this.#drawing.getScreenCTM().inverse());
    const focused = this.#drawing?.contains(document.activeElement);
    this.#source = source;
    this.#drawing = document.importNode(new DOMParser().parseFromString(source, "image/svg+xml").documentElement, true);
    const spots = this.onTap ? [...this.#drawing.querySelectorAll("[data-spot]")] : [];
    this.#spots = new Map(spots.map((spot) => [spot.dataset.spot, spot]));
    if (spots.length) this.#drawing.setAttribute("role", "group");
    for (const spot of spots) {
      spot.setAttribute("role", "button");
      spot.setAttribute("tabindex", -1);
    }
    this.view.tabIndex = spots.length ? -1 : 0;
    this.view.replaceChildren(this.#drawing);
    this.#size();
    this.#scrollTo(middle ? middle.matrixTransform(this.#drawing.getScreenCTM()) : centre(this.#drawing));
    const wanted = this.#drawing.querySelector("[data-focus]") ?? this.#spots.get(focus);
    if (wanted && !this.#inView(centre(wanted))) this.#scrollTo(centre(wanted));
    this.#rove(this.#spots.get(this.#current) ?? this.#spots.get(focus) ?? spots[0], focused);
  }

  /** Fits the drawing to the screen, unless its spots would then be too small for a finger. */
  #size() {
    const { width, height } = this.#drawing.viewBox.baseVal;
    const sides = [...this.#spots.values()].map((spot) => spot.getBBox()).map((box) => Math.min(box.width, box.height));
    const side = sides.sort((a, b) => a - b)[sides.length >> 1] || Infinity;
    const across = Math.min(this.root.clientWidth / width, LARGEST_SCALE);
    const fitted = Math.min(across, Math.max((innerHeight * HEIGHT_SHARE) / height, ZOOMED_SPOT / side, 1));
    const cramped = side * fitted < SMALLEST_SPOT;
    const zoomed = cramped && !this.#whole;
    const scale = zoomed ? ZOOMED_SPOT / side : fitted;
    this.#drawing.setAttribute("width", Math.floor(width * scale));
    this.#drawing.setAttribute("height", Math.floor(height * scale));
    this.root.classList.toggle("zoomed", zoomed);
    this.zoom.hidden = !cramped;
    this.zoom.textContent = zoomed ? "Whole board" : "Zoom in";
  }

  #flipZoom() {
    this.#whole = !this.#whole;
    this.#size();
    this.#scrollTo(centre(this.#spots.get(this.#current) ?? this.#drawing));
  }

  #inView({ x, y }) {
    const box = this.view.getBoundingClientRect();
    return x > box.left && x < box.right && y > box.top && y < box.bottom;
  }

  #scrollTo(point) {
    const middle = centre(this.view);
    this.view.scrollBy(point.x - middle.x, point.y - middle.y);
  }

  #mark({ legal = [], selected = [] }) {
    const [allowed, chosen] = [legal, selected].map((names) => new Set(names.map(String)));
    const toDrawing = this.#drawing.getScreenCTM().inverse();
    const shapes = [];
    for (const [name, spot] of this.#spots) {
      const state = [chosen.has(name) && "selected", allowed.has(name) && "legal"].filter(Boolean);
      spot.toggleAttribute("data-legal", allowed.has(name));
      spot.setAttribute("aria-description", state.join(", "));
      if (!state.length) continue;
      const { x, y } = centre(spot).matrixTransform(toDrawing);
      const { width, height } = spot.getBBox();
      const side = Math.min(width, height);
      const [kind, radius] = chosen.has(name) ? ["selected", side * 0.44] : ["legal", side * 0.075];
      shapes.push(["halo", kind].map((name) => svg("circle", { class: name, cx: x, cy: y, r: radius })));
    }
    this.#drawing.querySelector(".marks")?.remove();
    this.#drawing.append(svg("g", { class: "marks", "aria-hidden": true }, shapes));
  }

  /** The board is one tab stop; arrow keys move within it. */
  #rove(spot, focus) {
    if (!spot) return;
    this.#spots.get(this.#current)?.setAttribute("tabindex", -1);
    this.#current = spot.dataset.spot;
    spot.setAttribute("tabindex", 0);
    if (focus) spot.focus({ preventScroll: true });
  }

  #tap(target) {
    const spot = this.onTap && target.closest("[data-spot]");
    if (!spot) return;
    this.#rove(spot, false);
    this.onTap(spot.dataset.spot, spot);
  }

  #key(event) {
    if (!event.target.matches("[data-spot]")) return;
    if (event.key === "Enter" || event.key === " ") this.#tap(event.target);
    else if (event.key in ARROWS) this.#step(event.target, ARROWS[event.key]);
    else return;
    event.preventDefault();
  }

  #step(from, [dx, dy]) {
    const start = centre(from);
    let [nearest, least] = [from, Infinity];
    for (const spot of this.#spots.values()) {
      const { x, y } = centre(spot);
      const ahead = (x - start.x) * dx + (y - start.y) * dy;
      const cost = ahead + 2 * Math.abs((x - start.x) * dy + (y - start.y) * dx);
      if (ahead > 1 && cost < least) [nearest, least] = [spot, cost];
    }
    this.#rove(nearest, true);
    nearest.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
