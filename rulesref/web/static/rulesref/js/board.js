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
  #scale = 1;
  #touched = false;
  #overflowing = false;

  /** `onTap(name, element)` is null for a board that is only looked at. */
  constructor(root, onTap) {
    this.root = root;
    this.onTap = onTap;
    this.view = h("div", { class: "board-view", role: "group", "aria-label": "Board", tabindex: 0 });
    this.zoom = h("button", { type: "button", class: "button board-zoom", hidden: true, onclick: () => this.#flipZoom() });
    this.extent = h("span", { class: "board-extent" });
    root.append(this.view, this.zoom);
    for (const type of ["click", "keydown", "input"]) {
      document.addEventListener(type, (event) => (this.#touched = this.view.contains(event.target)), true);
    }
    addEventListener("hashchange", () => (this.#touched = false));
    this.view.addEventListener("click", (event) => this.#tap(event.target));
    this.view.addEventListener("keydown", (event) => this.#key(event));
    // A phone's height changes whenever its address bar or keyboard comes and goes.
    let width = innerWidth;
    addEventListener("resize", () => {
      if (this.#drawing && width !== innerWidth) this.#size();
      width = innerWidth;
    });
  }

  /** `marks` names spots as `{legal, selected}`. `focus` is a spot to bring into view on a new drawing. */
  show(source, marks = {}, focus = null) {
    if (source !== this.#source) this.#draw(source, focus);
    this.#mark(marks);
  }

  #draw(source, focus) {
    const middle = this.#drawing && centre(this.view).matrixTransform(this.#drawing.getScreenCTM().inverse());
    const [frame, anchors, height] = [this.#drawing?.getAttribute("viewBox"), this.#anchors(), this.view.offsetHeight];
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
    const steady = frame && (this.#touched || frame === this.#drawing.getAttribute("viewBox"));
    if (steady) this.view.style.height = `${height}px`;
    this.view.replaceChildren(this.#drawing, this.extent);
    if (steady) this.#hold(anchors, height);
    else {
      this.#size();
      this.#scrollTo(middle ? middle.matrixTransform(this.#drawing.getScreenCTM()) : centre(this.#drawing));
    }
    const wanted = this.#drawing.querySelector("[data-focus]") ?? this.#spots.get(focus);
    if (wanted && !this.#touched && !this.#inView(centre(wanted))) this.#scrollTo(centre(wanted));
    this.#rove(this.#spots.get(this.#current) ?? this.#spots.get(focus) ?? spots[0], focused);
  }

  /** Where on the screen the spot just tapped is, and the drawing's origin. */
  #anchors() {
    const tapped = this.#touched && this.#spots.get(this.#current);
    return { spot: tapped && centre(tapped), origin: this.#drawing && new DOMPoint().matrixTransform(this.#drawing.getScreenCTM()) };
  }

  /** Puts a new drawing just where the last one was, at its scale. What no longer fits can be scrolled to. */
  #hold(before, height) {
    const size = this.#resize(this.#scale);
    const after = this.#anchors();
    const [from, to] = before.spot && after.spot ? [after.spot, before.spot] : [after.origin, before.origin];
    const [view, drawing] = [this.view, this.#drawing].map((element) => element.getBoundingClientRect());
    const [x, y] = [drawing.x - view.x + to.x - from.x, drawing.y - view.y + to.y - from.y];
    const [left, top] = [x, y].map((offset) => Math.max(0, Math.ceil(-offset - 0.5)));
    const tall = Math.max(height, Math.min(Math.ceil(y + size.height), innerHeight * HEIGHT_SHARE));
    this.view.style.height = `${tall}px`;
    this.#drawing.style.margin = `${y + top}px 0 0 ${x + left}px`;
    Object.assign(this.extent.style, { left: `${left + this.view.clientWidth - 1}px`, top: `${top + this.view.clientHeight - 1}px` });
    this.view.scrollTo(left, top);
    this.#overflowing = this.view.scrollWidth > this.view.clientWidth + 1 || this.view.scrollHeight > this.view.clientHeight + 1;
    if (!this.#overflowing) return;
    this.zoom.hidden = false;
    this.zoom.textContent = "Whole board";
  }

  #resize(scale) {
    const { width, height } = this.#drawing.viewBox.baseVal;
    this.#scale = scale;
    this.#drawing.setAttribute("width", width * scale);
    this.#drawing.setAttribute("height", height * scale);
    return { width: width * scale, height: height * scale };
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
    for (const element of [this.view, this.#drawing, this.extent]) element.removeAttribute("style");
    this.#overflowing = false;
    this.#resize(zoomed ? ZOOMED_SPOT / side : fitted);
    this.root.classList.toggle("zoomed", zoomed);
    this.zoom.hidden = !cramped;
    this.zoom.textContent = zoomed ? "Whole board" : "Zoom in";
  }

  #flipZoom() {
    this.#whole = this.#overflowing || !this.#whole;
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
