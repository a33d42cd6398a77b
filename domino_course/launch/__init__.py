"""Getting the lessons in front of a learner: a working copy, JupyterLab, and links."""

START_PAGE = "00-start-here.ipynb"
