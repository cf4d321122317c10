// What the referee and score pages share: the state, its address, the board, and the loop that draws them.

import { pack, unpack } from "./address.js";
import { showAnswer, showBoard, wireAnswer } from "./answer.js";
import { get } from "./api.js";
import { Board } from "./board.js";
import { config, entryUrl } from "./config.js";
import { part, patch } from "./dom.js";
import { failure, readings } from "./findings.js";
import { areNames, nameFields, nameOf } from "./names.js";
import { Replies } from "./replies.js";
import { Stored } from "./stored.js";
import { contains, Switches } from "./switches.js";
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
 * `drawing(table)`, the bodies to send or null; and `present(table, call)`, which describes the answer. It may
 * override the methods that do nothing here.
 */
export class Shell {
  #notice = null;
  #addressed = null;
  #address = null;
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
    this.timeline = new Timeline(location.pathname);
    this.switches = new Switches(location.pathname);
    this.sharedNames = new Stored(`${config.game}:names`);
    this.inPlay = new Stored(`${config.game}:in-play`);
    this.fromPad = new Stored(`${config.game}:from-pad`);
    this.replies = new Replies(config.game, () => this.render());
    const onTap = (spot, element) => script.tap(spot, this.#composeSafely(this.timeline.now).table, element);
    this.board = new Board(part("board"), script.tap ? onTap : null);
    const all = [{ slug: null, name: "Base game" }, ...game.variants];
    this.variants = script.variants?.flatMap((wanted) => all.filter(({ slug }) => this.#builtIn(slug) === wanted)) ?? all;
  }

  async #start() {
    if (!this.usable(this.timeline.now)) this.timeline.push(this.#opening(), false);
    addEventListener("hashchange", () => location.hash !== this.#address && this.#follow());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#follow());
    addEventListener("online", () => this.retry());
    wireAnswer(() => this.#showAddress());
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

  /** A new state, and what the script has to say about making it. */
  #started(variant, previous) {
    const { notice, ...started } = this.script.start(this.#builtIn(variant), previous && structuredClone(previous), this.game);
    return [{ ui: {}, ...started, variant, options: {} }, notice];
  }

  fresh(variant) {
    return this.#started(variant, null)[0];
  }

  /** Whether anything has been entered in a state. */
  touched(state) {
    const entered = ({ position, move, sheet }) => [position, move, sheet];
    return !same(entered(state), entered(this.fresh(state.variant)));
  }

  /** The same game under another variant, and a notice if that leaves anything behind. */
  switched(state, variant) {
    const left = this.switches.left(state, variant);
    const [started, notice] = this.#started(variant, state);
    const presets = Object.assign({}, ...this.#chain(variant).map(({ options }) => options));
    const own = Object.entries(state.options).filter(([name]) => !(name in presets));
    const { names, id, example, away } = state;
    const next = { ...(left ?? started), options: { ...left?.options, ...Object.fromEntries(own) }, names, id, example, away };
    this.switches.record(state, next);
    const lost = this.touched(state) && !["position", "move", "sheet"].every((field) => contains(next[field], state[field]));
    if (left && !lost) return [next, null];
    return [next, notice ?? (lost ? "Not everything carries over to these rules. Switch back now, or undo, to get it back." : null)];
  }

  /** A state that replaces `previous`, with the names and whatever else the script keeps. */
  succeeding(state, previous, reason) {
    const draft = structuredClone({ ...state, names: previous.names, id: Math.random().toString(36).slice(2) });
    this.script.keep?.(draft, structuredClone(previous), reason);
    return draft;
  }

  #startOver(change) {
    const before = this.timeline.now;
    const draft = this.succeeding({ ...this.fresh(before.variant), options: before.options }, before, "restart");
    change?.(draft);
    this.go(draft, true, this.touched(before) && "Started over. Undo brings back what you had.");
  }

  #rename(names) {
    const before = this.timeline.now.names;
    this.timeline.amend((state) => (same(state?.names, before) ? { ...state, names } : state));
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
    const names = state.names?.some((name) => name.trim()) ? state.names : undefined;
    const call = (route, body) => {
      const whole = this.script.complete?.(body) ?? body;
      calls.push(this.replies.call(route, { variant: state.variant, options: state.options, names, ...whole }));
      return calls.at(-1);
    };
    const preset = (name) => this.#chain(state.variant).find((variant) => variant.options?.[name])?.options[name];
    const table = {
      ...structuredClone(state),
      game: this.game,
      variant: this.#builtIn(state.variant),
      call,
      query: (route, body) => call(route, body).reply,
      reading: (name) =>
        state.options[name] ?? preset(name) ?? this.game.options.find((option) => option.name === name).default,
      ruleUrl: (slug) => entryUrl(`${config.game}:${slug}`),
      showBoard,
      playerName: (player) => this.playerName(player, table),
      startOver: (change) => this.#startOver(change),
      update: (change, notice) => {
        const before = this.timeline.now;
        const draft = structuredClone(before);
        change(draft);
        if (!same(before.position, draft.position)) delete draft.ended;
        this.go(draft, Boolean(notice) || !same({ ...before, ui: null }, { ...draft, ui: null }), notice);
      },
    };
    return table;
  }

  playerName(player, table) {
    return nameOf(player, table.names) ?? this.script.playerName?.(player, table) ?? `Player ${player + 1}`;
  }

  /** Adds to `table` what follows from the answer. Returns any further call that the answer has to wait for. */
  appraise() {}

  /** Runs when the page is opened, to take up what happened on the game's other page. */
  catchUp() {}

  /** Runs when a state has been shown. */
  shown() {}

  /** What to say when no change has left a notice. */
  standingNotice() {}

  say(text, kind = "") {
    this.#notice = text ? () => h("div", { class: `notice ${kind}` }, h("div", null, text), button("OK", () => this.#dismiss())) : null;
  }

  #dismiss() {
    this.#notice = null;
    this.render();
  }

  go(state, step = true, notice = null) {
    this.say(notice);
    this.timeline.push(state, step);
    this.retry();
  }

  retry() {
    this.replies.forgetFailures();
    this.render();
  }

  #wellFormed(state) {
    return isObject(state) && isObject(state.options) && isObject(state.ui) && areNames(state.names ?? []) && this.holds(state)
      && this.variants.some(({ slug }) => slug === state.variant);
  }

  usable(state) {
    try {
      return this.#wellFormed(state) && Boolean(this.#compose(state));
    } catch {
      return false;
    }
  }

  /** The state that the address's parameters stand for, if any. */
  async linked(parameters) {
    const wanted = parameters.get("variant")?.split(",") ?? [];
    const variant = wanted.map((name) => this.variants.find(({ slug }) => slug === name)).findLast(Boolean);
    if (variant) {
      const [state, notice] = variant.slug === this.timeline.now.variant ? [null] : this.switched(this.timeline.now, variant.slug);
      this.say([wanted.length > 1 && `This page applies one set of rules at a time, now ${variant.name}.`, notice].filter(Boolean).join(" "));
      return state;
    }
    if (!parameters.has("s")) return null;
    const state = await unpack(parameters.get("s"));
    if (same(state, this.timeline.now)) return null;
    if (!this.#wellFormed(state)) throw new TypeError("Not a state.");
    // The referee checks a stranger's position before the game's script has to draw it.
    const table = this.table(state);
    const [route, body] = this.request(table) ? [this.route, this.request(table)] : ["diagram", this.drawing(table)];
    const call = body && table.call(route, body);
    await call?.done;
    if (call?.error?.status === 400) throw call.error;
    if (this.touched(this.timeline.now)) this.say("Opened the link. Undo brings back what you had.");
    return this.adopted(state, "link");
  }

  async #follow() {
    this.#ready = false;
    this.#notice = null;
    part("table").setAttribute("aria-busy", true);
    try {
      const parameters = new URLSearchParams(location.hash.slice(1));
      const state = await this.linked(parameters);
      if (state && !this.usable(state)) throw new TypeError("The game's script cannot show this state.");
      if (state) this.timeline.push(state);
      const shared = Boolean(state) && parameters.has("s");
      const names = this.sharedNames.read();
      if (!shared && areNames(names)) this.#rename(names);
      this.catchUp(shared);
    } catch (error) {
      const cause = error.refused ? error.message : "It may have been cut short when it was copied.";
      this.say(`This link is broken, so it was not opened. ${cause}`, "problem");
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
    this.#address = address;
    this.render();
    this.#showAddress();
  }

  #showAddress() {
    history.replaceState(history.state, "", this.#address);
  }

  async #share() {
    const url = location.href;
    try {
      if (navigator.share) return await navigator.share({ title: document.title, url });
      await navigator.clipboard.writeText(url);
      this.say("Link copied. It opens this page just as it stands.");
    } catch (error) {
      if (error.name === "AbortError") return;
      this.say(h("label", { class: "field" }, "Copy this link:", h("input", { type: "text", readonly: true, value: url })));
    }
    this.render();
  }

  /** Everything that shows a state, built but not yet on the page. */
  #compose(state) {
    const calls = [];
    const table = this.table(state, calls);
    const request = this.request(table);
    const call = request ? table.call(this.route, request) : null;
    table.answer = call?.reply;
    const awaited = [call, this.appraise(table)].some((made) => made?.pending);
    const drawing = this.drawing(table);
    const diagram = drawing && config.draws ? table.call("diagram", drawing) : null;
    const prompt = this.script.hint?.(table);
    const modes = this.script.modes?.(table);
    const controls = this.script.controls(table);
    const marks = this.script.marks?.(table) ?? {};
    const error = [!table.unfinished && call, diagram].find((made) => made?.error)?.error
      ?? calls.find((made) => made.error && !made.error.refused)?.error;
    const pending = calls.some((made) => made.pending);
    const answer = error ? this.#failed(error) : awaited ? null : this.present(table, call?.reply, prompt);
    const picture = diagram?.reply && !call?.pending && (this.script.extend?.(diagram.reply, table) ?? diagram.reply);
    const extras = { starts: this.script.starts?.(table), names: this.#nameFields(table) };
    return { table, diagram, picture, prompt, modes, controls, marks, pending, answer, ...extras };
  }

  #nameFields(table) {
    const count = this.script.playerCount?.(table);
    return count > 0 && nameFields(count, table.names ?? [], (names) => {
      this.#rename(names);
      this.retry();
    });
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
    return { tone: "failed", title, summary: config.script ? error.message : error.detail, action, body: hint(error.refused ? "Change it, or undo." : "What you entered is kept.") };
  }

  render() {
    if (!this.#ready) return;
    const state = this.timeline.now;
    if (state !== this.#addressed) this.#writeAddress(state);
    const { table, diagram, picture, prompt, starts, modes, controls, names, marks, pending, answer } = this.#composeSafely(state);
    part("table").setAttribute("aria-busy", pending || this.#writing);
    patch(part("notice"), this.#notice?.() ?? this.standingNotice(state));
    patch(part("toolbar"), this.#toolbar(state));
    carryVariant(state.variant);
    patch(part("starts"), starts);
    patch(part("modes"), modes);
    patch(part("prompt"), prompt);
    patch(part("controls"), controls);
    patch(part("names"), names);
    patch(part("readings"), readings(table));
    if (!diagram || picture) part("board").hidden = !diagram;
    part("board").classList.toggle("stale", Boolean(diagram?.error));
    if (picture) this.board.show(picture, marks, String(table.answer?.violations?.[0]?.where[0]));
    showAnswer(answer);
    patch(part("dock-undo"), button(icon("undo"), () => this.#undo(), { name: "Undo", disabled: !this.timeline.canUndo }));
    this.sharedNames.write(state.names ?? []);
    this.shown(table, state);
  }

  #undo() {
    this.timeline.undo();
    this.go(this.usable(this.timeline.now) ? this.timeline.now : this.#opening(), false);
  }

  #toolbar(state) {
    const options = this.variants.map(({ slug, name }) => ({ value: slug, label: name }));
    const onChange = (variant) => {
      const [next, notice] = this.switched(state, variant);
      this.go(next, true, notice);
    };
    const { author, name } = this.variants.find(({ slug }) => slug === state.variant);
    return [
      this.game.variants.length > 0 && select({ label: "Rules in play", bare: true, options, value: state.variant, onChange }),
      button("Start over", () => this.#startOver(), { kind: "quiet" }),
      button([icon("share"), "Share"], () => this.#share(), { kind: "quiet" }),
      author && h("p", { class: "hint credit" }, `${name}, by ${author}`),
    ];
  }
}
