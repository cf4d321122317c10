/** Keeps the admin's pickers to the chosen game, and sends each form once. */

/** How long after a form is sent a second tap is ignored, in milliseconds. */
const DOUBLE_TAP = 3000;

/**
 * Offer only this game's variants and entries, and drop what was chosen from another game.
 * @param {HTMLSelectElement} game
 * @param {Map<HTMLSelectElement, HTMLOptionElement[]>} variantLists every option of each list of variants
 */
function keepTo(game, variantLists) {
  /** @param {HTMLOptionElement} option */
  const belongs = (option) => !option.value || option.value.startsWith(`${game.value}:`);
  for (const [list, options] of variantLists) {
    const chosen = list.value;
    list.replaceChildren(...options.filter(belongs));
    list.value = chosen.startsWith(`${game.value}:`) ? chosen : "";
  }
  for (const picker of document.querySelectorAll("select.admin-autocomplete")) {
    const foreign = [...picker.querySelectorAll("option")].filter((option) => !belongs(option));
    foreign.forEach((option) => option.remove());
    if (foreign.length) picker.dispatchEvent(new Event("change"));
  }
}

/** @param {HTMLSelectElement} game */
function followGame(game) {
  const lists = /** @type {NodeListOf<HTMLSelectElement>} */ (
    document.querySelectorAll("select#id_variant, select#id_based_on")
  );
  const variantLists = new Map([...lists].map((list) => [list, [...list.options]]));
  keepTo(game, variantLists);
  game.addEventListener("change", () => keepTo(game, variantLists));
  /** @type {any} */ (window).django?.jQuery?.ajaxPrefilter((/** @type {{url: string}} */ request) => {
    request.url = request.url.replace(/\?game=[^&]*/, `?game=${encodeURIComponent(game.value)}`);
  });
}

document.addEventListener("DOMContentLoaded", () => {
  const game = document.getElementById("id_game");
  if (game instanceof HTMLSelectElement) followGame(game);
  document.querySelector("[data-print]")?.addEventListener("click", () => window.print());
  for (const form of document.querySelectorAll("form[method=post]")) {
    let sent = -Infinity;
    form.addEventListener("submit", (event) => {
      if (event.timeStamp - sent < DOUBLE_TAP) event.preventDefault();
      else sent = event.timeStamp;
    });
  }
});
