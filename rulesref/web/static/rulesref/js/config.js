// What the server tells a page's scripts: see `script_config` in rulesref/web/pages.py.

export const config = JSON.parse(document.getElementById("config").textContent);

export const entryUrl = (id) => config.entryUrl.replace("ID", id);
