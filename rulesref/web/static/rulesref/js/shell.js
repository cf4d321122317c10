// What the referee and score pages share: the state, its address, the board, and the loop that draws them.

import { pack, unpack } from "./address.js";
import { showAnswer, showBoard, wireAnswer } from "./answer.js";
import { get } from "./api.js";
import { Board } from "./board.js";
import { config, entryUrl } from "./config.js";
import { part, patch } from "./dom.js";
import { failure, readings } from "./findings.js";
import { Replies } from "./replies.js";
import { same, Timeline } from "./timeline.js";
import { button, h, hint, icon, select } from "./ui.js";

export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Keeps the tabs for searching and reading on the variant in play. */
function carryVariant(variant) {
  for (const link of document.querySelectorAll('[data-tab="search"], [data-tab="rulebook"]')) {
    const url = new URL(link.href);
    if (variant) url.searchParams.set("variant", variant);
    else url.searchParams.delete("variant");
    link.href = url;
  }
}

/**
 * A subclass gives `route`; `holds(state)`, whether its own fields are well formed; `request(table)` and
 * `drawing(table)`, the bodies to send or null; and `present(table, call)`, which describes the answer.
 */
export class Shell {
  #notice = null;
  #addressed = null;
  #writing = false;
  #ready = false;

  /** Loads the game and its script, and runs the page. */
  static async open(plainScript) {
    try {
      const [game, script] = await Promise.all([
        get(`games/${config.game}/`),
        config.script ? import(config.script).then((module) => module.default) : plainScript,
      ]);
      await new this(game, script).#start();
    } catch (error) {
      patch(part("notice"), failure(error, () => location.reload()));
      part("table").setAttribute("aria-busy", false);
    }
  }

  constructor(game, script) {
    this.game = game;
    this.script = script;
    this.timeline = new Timeline(`rulesref:${location.pathname}`);
    this.replies = new Replies(config.game, () => this.render());
    const onTap = (spot, element) => script.tap(spot, this.table(), element);
    this.board = new Board(part("board"), script.tap ? onTap : null);
    const all = [{ slug: null, name: "Base game" }, ...game.variants];
    this.variants = script.variants?.flatMap((wanted) => all.filter(({ slug }) => this.#builtIn(slug) === wanted)) ?? all;
  }

  async #start() {
    if (!this.#usable(this.timeline.now)) this.timeline.push(this.#opening(), false);
    addEventListener("hashchange", () => this.#follow());
    addEventListener("online", () => this.retry());
    wireAnswer();
    await this.#follow();
  }

  /** A variant, and then each that it builds on. */
  #chain(slug) {
    const variant = this.game.variants.find((variant) => variant.slug === slug);
    return variant ? [variant, ...this.#chain(variant.based_on)] : [];
  }

  /** House rules are played on the engine's own variant that they build on. */
  #builtIn(slug) {
    return this.#chain(slug).find((variant) => config.variants.includes(variant.slug))?.slug ?? null;
  }

  fresh(variant, previous = null) {
    const started = this.script.start(this.#builtIn(variant), previous && structuredClone(previous), this.game);
    return { ui: {}, ...started, variant, options: {} };
  }

  #opening() {
    return this.fresh(this.script.variants?.[0] ?? null);
  }

  /** Fills out a state that did not come from the game's script, and lets the script adjust to it. */
  adopted(state, reason) {
    const draft = structuredClone({ ...state, ui: { ...this.fresh(state.variant).ui, ...state.ui } });
    this.script.adopt?.(draft, reason);
    return draft;
  }

  /** What a game's script is handed: see docs/pages.md. `calls` gathers the requests made through it. */
  table(state = this.timeline.now, calls = []) {
    const call = (route, body) => {
      calls.push(this.replies.call(route, { variant: state.variant, options: state.options, ...body }));
      return calls.at(-1);
    };
    const preset = (name) => this.#chain(state.variant).find((variant) => variant.options?.[name])?.options[name];
    return {
      ...structuredClone(state),
      game: this.game,
      variant: this.#builtIn(state.variant),
      call,
      query: (route, body) => call(route, body).reply,
      reading: (name) =>
        state.options[name] ?? preset(name) ?? this.game.options.find((option) => option.name === name).default,
      ruleUrl: (slug) => entryUrl(`${config.game}:${slug}`),
      showBoard,
      update: (change) => {
        const before = this.timeline.now;
        const draft = structuredClone(before);
        change(draft);
        this.go(draft, !same({ ...before, ui: null }, { ...draft, ui: null }));
      },
    };
  }

  playerName(player, table) {
    return this.script.playerName?.(player, table) ?? `Player ${player + 1}`;
  }

  go(state, step = true) {
    this.#notice = null;
    this.timeline.push(state, step);
    this.retry();
  }

  retry() {
    this.replies.forgetFailures();
    this.render();
  }

  #wellFormed(state) {
    return isObject(state) && isObject(state.options) && isObject(state.ui) && this.holds(state)
      && this.variants.some(({ slug }) => slug === state.variant);
  }

  #usable(state) {
    try {
      return this.#wellFormed(state) && Boolean(this.#compose(state));
    } catch {
      return false;
    }
  }

  /** The state that the address's parameters stand for, if any. */
  async linked(parameters) {
    const variant = this.variants.find(({ slug }) => slug && slug === parameters.get("variant"))?.slug;
    if (variant && variant !== this.timeline.now.variant) return this.fresh(variant, this.timeline.now);
    if (!parameters.has("s")) return null;
    const state = await unpack(parameters.get("s"));
    if (same(state, this.timeline.now)) return state;
    if (!this.#wellFormed(state)) throw new TypeError("Not a state.");
    // The referee checks a stranger's position before the game's script has to draw it.
    const table = this.table(state);
    const [route, body] = this.request(table) ? [this.route, this.request(table)] : ["diagram", this.drawing(table)];
    const call = body && table.call(route, body);
    await call?.done;
    if (call?.error?.status === 400) throw call.error;
    return this.adopted(state, "link");
  }

  async #follow() {
    this.#ready = false;
    this.#notice = null;
    part("table").setAttribute("aria-busy", true);
    try {
      const state = await this.linked(new URLSearchParams(location.hash.slice(1)));
      if (state && !this.#usable(state)) throw new TypeError("The game's script cannot show this state.");
      if (state) this.timeline.push(state);
    } catch (error) {
      const cause = error.refused ? error.message : "It may have been cut short when it was copied.";
      this.#notice = h("p", { class: "notice problem" }, `This link is broken, so it was not opened. ${cause}`);
    }
    this.#addressed = null;
    this.#ready = true;
    this.render();
  }

  async #writeAddress(state) {
    this.#addressed = state;
    this.#writing = true;
    const address = `#s=${await pack(state)}`;
    if (state !== this.#addressed || !this.#ready) return;
    this.#writing = false;
    this.render();
    history.replaceState(null, "", address);
  }

  async #share() {
    const url = location.href;
    try {
      if (navigator.share) return await navigator.share({ title: document.title, url });
      await navigator.clipboard.writeText(url);
      this.#notice = h("p", { class: "notice" }, "Link copied. It opens this page just as it stands.");
    } catch (error) {
      if (error.name === "AbortError") return;
      this.#notice = h("label", { class: "notice field" }, "Copy this link:", h("input", { type: "text", readonly: true, value: url }));
    }
    this.render();
  }

  /** Everything that shows a state, built but not yet on the page. */
  #compose(state) {
    const calls = [];
    const table = this.table(state, calls);
    const [request, drawing] = [this.request(table), this.drawing(table)];
    const call = request ? table.call(this.route, request) : null;
    const diagram = drawing && config.draws ? table.call("diagram", drawing) : null;
    table.answer = call?.reply;
    const prompt = this.script.hint?.(table);
    const modes = this.script.modes?.(table);
    const controls = this.script.controls(table);
    const marks = this.script.marks?.(table) ?? {};
    const error = [call, diagram].find((made) => made?.error)?.error
      ?? calls.find((made) => made.error && !made.error.refused)?.error;
    const pending = calls.some((made) => made.pending);
    const answer = error ? this.#failed(error) : call?.pending ? null : this.present(table, call?.reply, prompt);
    return { table, diagram, prompt, modes, controls, marks, pending, answer };
  }

  /** A link's `ui` is checked by nobody but the game's script, which may trip over it late. */
  #composeSafely(state) {
    try {
      return this.#compose(state);
    } catch (error) {
      console.error(error);
      const answer = { tone: "failed", title: "This cannot be shown", summary: "Undo, or start over." };
      return { table: this.table(state), pending: false, answer };
    }
  }

  #failed(error) {
    const title = error.refused ? "That cannot be" : "The request failed";
    const action = !error.refused && button("Try again", () => this.retry(), { kind: "primary" });
    return { tone: "failed", title, summary: error.message, action, body: hint(error.refused ? "Change it, or undo." : "What you entered is kept.") };
  }

  render() {
    if (!this.#ready) return;
    const state = this.timeline.now;
    if (state !== this.#addressed) this.#writeAddress(state);
    const { table, diagram, prompt, modes, controls, marks, pending, answer } = this.#composeSafely(state);
    part("table").setAttribute("aria-busy", pending || this.#writing);
    patch(part("notice"), this.#notice?.cloneNode(true));
    patch(part("toolbar"), this.#toolbar(state));
    carryVariant(state.variant);
    patch(part("modes"), modes);
    patch(part("prompt"), prompt);
    patch(part("controls"), controls);
    patch(part("readings"), readings(table));
    if (!diagram || diagram.reply) part("board").hidden = !diagram;
    part("board").classList.toggle("stale", Boolean(diagram?.error));
    if (diagram?.reply) this.board.show(diagram.reply, marks, String(table.answer?.violations?.[0]?.where[0]));
    showAnswer(answer);
    patch(part("dock-undo"), button(icon("undo"), () => this.#undo(), { name: "Undo", disabled: !this.timeline.canUndo }));
  }

  #undo() {
    this.timeline.undo();
    this.go(this.#usable(this.timeline.now) ? this.timeline.now : this.#opening(), false);
  }

  #toolbar(state) {
    const options = this.variants.map(({ slug, name }) => ({ value: slug, label: name }));
    const onChange = (variant) => this.go(this.fresh(variant, state));
    const restart = () => this.go({ ...this.fresh(state.variant), options: state.options });
    return [
      this.game.variants.length > 0 && select({ label: "Rules in play", bare: true, options, value: state.variant, onChange }),
      button("Start over", restart, { kind: "quiet" }),
      button([icon("share"), "Share"], () => this.#share(), { kind: "quiet" }),
    ];
  }
}
