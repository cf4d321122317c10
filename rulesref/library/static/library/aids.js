/** Adds, moves and removes the rows of a checklist or a scorepad, and shows the fields that each row needs. */

/**
 * @param {ParentNode} within
 * @param {string} selector
 */
const all = (within, selector) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * @param {ParentNode} within
 * @param {string} selector of a control that is always there
 */
const control = (within, selector) => /** @type {HTMLInputElement} */ (within.querySelector(selector));

/** @param {HTMLElement} row */
const isRemoved = (row) => control(row, "[name$=-DELETE]").checked;

/** @param {HTMLElement} row */
function caption(row) {
  const naming = row.querySelector("[data-names-row]");
  if (naming instanceof HTMLSelectElement) return naming.value && naming.selectedOptions[0].text;
  return control(row, "[data-names-row]").value.trim();
}

/** @param {HTMLElement} list */
function refresh(list) {
  const rows = all(list, "[data-row]");
  rows.forEach((row, index) => {
    control(row, "[name$=-ORDER]").value = String(index + 1);
    control(row, "[data-move=up]").disabled = index === 0;
    control(row, "[data-move=down]").disabled = index === rows.length - 1;
    row.classList.toggle("removed", isRemoved(row));
    all(row, "summary")[0].textContent = caption(row) || `New ${list.dataset.noun}`;
    for (const input of all(row, "[data-only-for]")) {
      const wanted = input.dataset.onlyFor?.split(" ").includes(control(row, "[data-switch]").value);
      input.closest(".field")?.toggleAttribute("hidden", !wanted);
    }
  });
  control(list, "[data-add]").disabled = rows.filter((row) => !isRemoved(row)).length >= Number(list.dataset.limit);
}

/**
 * Keep the drop-down lists that offer this list's rows in step with it.
 * @param {HTMLElement} list
 */
function offerRows(list) {
  const rows = all(list, "[data-row]");
  for (const select of /** @type {HTMLSelectElement[]} */ (all(document, `[data-rows-of=${list.dataset.list}]`))) {
    const chosen = select.value;
    const offered = rows.filter((row) => row.dataset.row === chosen || (caption(row) && !isRemoved(row)));
    select.replaceChildren(select.options[0], ...offered.map((row) => new Option(caption(row), row.dataset.row)));
    select.value = chosen;
  }
}

const lists = all(document, "[data-list]");

function refreshAll() {
  lists.forEach(offerRows);
  lists.forEach(refresh);
}

/** @param {HTMLElement} list */
function addRow(list) {
  const total = control(list, "[name$=-TOTAL_FORMS]");
  const markup = all(list, "template")[0].innerHTML.replaceAll("__prefix__", total.value);
  total.value = String(Number(total.value) + 1);
  all(list, "ol")[0].insertAdjacentHTML("beforeend", markup);
  const row = all(list, "[data-row]").at(-1);
  // The admin's own script makes the row's pickers when it hears this.
  row?.dispatchEvent(new CustomEvent("formset:added", { bubbles: true }));
  if (row) all(row, ".field :is(input, select, textarea)")[0].focus();
}

/** @param {HTMLElement} button */
function moveRow(button) {
  const row = button.closest("[data-row]");
  // The neighbour moves, so that the button keeps the focus.
  if (button.dataset.move === "up" && row?.previousElementSibling) row.after(row.previousElementSibling);
  if (button.dataset.move === "down" && row?.nextElementSibling) row.before(row.nextElementSibling);
}

for (const list of lists) {
  list.addEventListener("change", refreshAll);
  list.addEventListener("input", () => refresh(list));
  list.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    if ("add" in target.dataset) addRow(list);
    else moveRow(target);
    refreshAll();
  });
}
refreshAll();
document.querySelector(".aid [data-row]:not(.removed) .errorlist, .aid .errorlist")?.scrollIntoView({ block: "center" });
