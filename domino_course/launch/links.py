"""Links that open the course on Binder or on a JupyterHub."""

import re
from urllib.parse import quote, urlencode

from domino_course.launch import START_PAGE
from domino_course.launch.addresses import GITHUB, GITLAB, Repository, web_address
from domino_lib.errors import Impossible

BINDER = "https://mybinder.org"
COMMIT_DIGITS = 40


def binder_link(repo: Repository) -> str:
    """A link that builds the repository on the public Binder and opens the start page.

    >>> binder_link(Repository(GITHUB, "OWNER/REPO"))
    'https://mybinder.org/v2/gh/OWNER/REPO/HEAD?urlpath=lab%2Ftree%2Fnotebooks%2F00-start-here.ipynb'
    """
    if repo.site == GITHUB:
        source = f"gh/{quote(repo.path)}"
    elif repo.site == GITLAB:
        source = f"gl/{quote(repo.path, safe='')}"
    elif repo.ref and repo.ref.kind == "commit" and len(repo.ref.name) < COMMIT_DIGITS:
        raise Impossible(f"on this host, Binder needs all {COMMIT_DIGITS} characters of a commit")
    else:
        source = f"git/{quote(repo.url, safe='')}"
    ref = quote(repo.ref.name, safe="") if repo.ref else "HEAD"
    query = urlencode({"urlpath": f"lab/tree/notebooks/{START_PAGE}"})
    return f"{BINDER}/v2/{source}/{ref}?{query}"


def binder_badge(repo: Repository) -> str:
    """The same link as a button, in Markdown."""
    return f"[![Open the course on Binder]({BINDER}/badge_logo.svg)]({binder_link(repo)})"


def hub_link(repo: Repository, hub: str) -> str:
    """An nbgitpuller link, which copies the repository into a learner's account on a JupyterHub."""
    site, parts = web_address(hub.strip(), "a JupyterHub", "https://hub.example.org")
    # People copy the address of the page that they are on, which lies somewhere below the hub's own.
    prefix = re.sub(r"/(hub|user|user-redirect)(/.*)?$", "", parts.path).rstrip("/")
    folder = repo.path.rpartition("/")[2].removesuffix(".git")
    query = {"repo": repo.url, "targetPath": folder, "urlpath": f"lab/tree/{folder}/notebooks/{START_PAGE}"}
    if repo.ref:
        # nbgitpuller cannot clone a commit. It can clone a tag, but fails to update it at the second visit.
        if repo.ref.kind in ("tag", "commit"):
            raise Impossible(
                f"a hub's link must follow a branch, and “{repo.ref.name}” looks like a {repo.ref.kind}."
                f" Make a branch from it, or if it is one, add --branch refs/heads/{repo.ref.name}"
            )
        query["branch"] = repo.ref.name
    return f"{site}{prefix}/hub/user-redirect/git-pull?{urlencode(query)}"
