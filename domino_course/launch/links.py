"""Links that open the course on Binder or on a JupyterHub."""

import re
from dataclasses import dataclass
from urllib.parse import SplitResult, quote, unquote, urlencode, urlsplit

from domino_course.launch import START_PAGE
from domino_lib.errors import Impossible

BINDER = "https://mybinder.org"


@dataclass(frozen=True)
class Repository:
    """A public git repository. With no branch, links follow its default one."""

    site: str
    path: str
    branch: str | None

    @property
    def url(self) -> str:
        return f"{self.site}/{self.path}"


def repository(address: str, branch: str | None = None) -> Repository:
    """Read an address as it is copied from a browser or from `git remote -v`.

    >>> repository("git@github.com:OWNER/REPO.git").url
    'https://github.com/OWNER/REPO'
    """
    address = re.sub(r"^[\w.-]+@([\w.-]+):", r"ssh://\1/", address.strip().removeprefix("git+"))
    site, parts = _web_address(address, "a repository", "https://github.com/OWNER/REPO")
    site = re.sub(r"^https?://(www\.)?(github|gitlab)\.com$", r"https://\2.com", site)
    path = parts.path.strip("/")
    if as_for_pip := re.fullmatch(r"(.+\.git)@(.+)", path):
        path, branch = as_for_pip[1], branch or as_for_pip[2]
    if site == "https://github.com":
        steps = path.split("/")
        path, page = "/".join(steps[:2]), "/".join(steps[2:])
    else:
        path, _, page = path.partition("/-/")
    known = site in ("https://github.com", "https://gitlab.com")
    if not path or (known and "/" not in path):
        raise Impossible("that address names no repository: it should end in /OWNER/REPO")
    return Repository(site, path.removesuffix(".git") if known else path, branch or _branch_shown(page))


def _web_address(address: str, what: str, example: str) -> tuple[str, SplitResult]:
    """The site, without any name and password, which a link must not publish; and the parts."""
    refusal = Impossible(f"that is not the address of {what}, which looks like {example}")
    try:
        parts = urlsplit(address if "://" in address else f"https://{address}")
        host, port = parts.hostname or "", parts.port
    except ValueError:
        raise refusal from None
    # Without a scheme, only a dot or a port tells a host from the name of a folder.
    bare_word = "://" not in address and "." not in host and not port
    if bare_word or not re.fullmatch(r"\w[\w.-]*", host) or re.search(r"\s", address):
        raise refusal
    if parts.scheme in ("ssh", "git"):
        return f"https://{host}", parts
    if parts.scheme not in ("http", "https"):
        raise refusal
    return f"{parts.scheme}://{host}" + (f":{port}" if port else ""), parts


def _branch_shown(page: str) -> str | None:
    """The branch, tag or commit in a page's address, such as tree/autumn."""
    found = re.fullmatch(r"(tree|blob|commit|releases/tag)/([^/]+)(/.+)?", page)
    if not found:
        return None
    kind, first, more = found.groups()
    one_file = kind == "blob" and more and more.count("/") == 1
    if more and not one_file and first not in ("main", "master"):
        raise Impossible(f"“{first}{more}” could be a branch or a folder, so name the branch with --branch")
    return unquote(first)


def binder_link(repo: Repository) -> str:
    """A link that builds the repository on the public Binder and opens the start page.

    >>> binder_link(repository("github.com/OWNER/REPO"))
    'https://mybinder.org/v2/gh/OWNER/REPO/HEAD?urlpath=lab%2Ftree%2Fnotebooks%2F00-start-here.ipynb'
    """
    source = {
        "https://github.com": f"gh/{quote(repo.path)}",
        "https://gitlab.com": f"gl/{quote(repo.path, safe='')}",
    }.get(repo.site, f"git/{quote(repo.url, safe='')}")
    query = urlencode({"urlpath": f"lab/tree/notebooks/{START_PAGE}"})
    return f"{BINDER}/v2/{source}/{quote(repo.branch or 'HEAD', safe='')}?{query}"


def binder_badge(repo: Repository) -> str:
    """The same link as a button, in Markdown."""
    return f"[![Open the course on Binder]({BINDER}/badge_logo.svg)]({binder_link(repo)})"


def hub_link(repo: Repository, hub: str) -> str:
    """An nbgitpuller link, which copies the repository into a learner's account on a JupyterHub."""
    site, parts = _web_address(hub.strip(), "a JupyterHub", "https://hub.example.org")
    # People copy the address of the page that they are on, which lies somewhere below the hub's own.
    prefix = re.sub(r"/(hub|user|user-redirect)(/.*)?$", "", parts.path).rstrip("/")
    folder = repo.path.rpartition("/")[2].removesuffix(".git")
    query = {"repo": repo.url, "targetPath": folder, "urlpath": f"lab/tree/{folder}/notebooks/{START_PAGE}"}
    if repo.branch:
        query["branch"] = repo.branch
    return f"{site}{prefix}/hub/user-redirect/git-pull?{urlencode(query)}"
