// Keeps the attributes of an element and the traits of its widget equal.

/** @param {{ model: any, el: HTMLElement }} widget */
function render({ model, el }) {
  const view = document.createElement(model.get("_tag"));
  /** @type {[string, string][]} */
  const attributes = Object.entries(model.get("_attributes"));
  for (const [trait, name] of attributes) {
    const apply = () => {
      const text = model.get(trait);
      if (text === null) view.removeAttribute(name);
      else view.setAttribute(name, text);
    };
    apply();
    model.on(`change:${trait}`, apply);
  }
  view.addEventListener("bricks-change", () => {
    for (const [trait, name] of attributes) model.set(trait, view.getAttribute(name));
    model.save_changes();
  });
  // JupyterLab would take a letter that is meant for the view as a command, such as X to cut the cell.
  view.dataset.lmSuppressShortcuts = "true";
  el.append(view);
}

export default { render };
