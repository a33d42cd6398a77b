"""Three things that only the browser can do for a widget, and for which ipywidgets has no setting."""

from html import escape

import ipywidgets as w

ONE_CLICK = "domino-one-click"

_SCRIPT = f"""
const view = this.closest('.widget-vbox');
// A slider takes the name of the number box beside it, for screen readers.
for (const handle of view.querySelectorAll('[role=slider]'))
  handle.ariaLabel = handle.closest('.widget-box').querySelector('label').textContent;
// Plain keys belong to the control. JupyterLab would take “2” in a menu as “make this cell a heading”.
view.onkeydown = key => {{
  const isCommand = key.ctrlKey || key.metaKey || key.key == 'Escape' || (key.shiftKey && key.key == 'Enter');
  if (!isCommand) key.stopPropagation();
}};
// The second half of a double click would land on the next turn's button.
view.addEventListener('click', click => {{
  if (click.detail > 1 && click.target.closest('.{ONE_CLICK}')) click.stopPropagation();
}}, true);
"""


def page_script() -> w.HTML:
    """An unseen widget that runs the script on reaching the page. It must come after the controls."""
    return w.HTML(f'<style onload="{escape(_SCRIPT)}"></style>', layout={"display": "none"})
