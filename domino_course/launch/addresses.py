"""The address of a repository, as it is copied from a browser, from git or from a pip command."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple
from urllib.parse import SplitResult, parse_qs, unquote, urlsplit

from domino_lib.errors import Impossible

GITHUB = "https://github.com"
GITLAB = "https://gitlab.com"

_PAGE_OF_NO_REF = r"|branches|commits|releases|tags|(actions|issues|pulls|settings|wikis?)(/.*)?"
_PAGE_OF_A_REF = r"(tree|blob|commits|commit|releases/tag|tags)/([^/]+)(/.+)?"
_UNKNOWN_PAGE = (
    "that page's address cannot be read for certain:"
    " give the https address that git clones, which ends in .git, and name any branch with --branch"
)


class Ref(NamedTuple):
    """A branch, tag or commit. Its kind is None if nothing shows which."""

    name: str
    kind: Literal["branch", "tag", "commit"] | None


@dataclass(frozen=True)
class Repository:
    """A public git repository. With no ref, links follow its default branch."""

    site: str
    path: str
    ref: Ref | None = None

    @property
    def url(self) -> str:
        return f"{self.site}/{self.path}"


def repository(address: str, branch: str | None = None) -> Repository:
    """Read an address. `branch` takes the place of any that the address shows.

    >>> repository("git@github.com:OWNER/REPO.git").url
    'https://github.com/OWNER/REPO'
    """
    address = re.sub(r"^[\w.-]+@([\w.-]+):", r"ssh://\1/", address.strip().removeprefix("git+"))
    site, parts = web_address(address, "a repository", "https://github.com/OWNER/REPO")
    site = re.sub(r"^https?://(www\.)?(github|gitlab)\.com$", r"https://\2.com", site)
    path, page = _path_and_page(site, parts.path.strip("/"))
    if "@" in path:  # pip's way of naming a ref, which may have slashes in it
        path, _, pinned = parts.path.strip("/").partition("@")
        branch = branch or unquote(pinned)
    if site in (GITHUB, GITLAB):
        path = path.removesuffix(".git")
    if not _is_a_repository(site, path):
        raise Impossible(_UNKNOWN_PAGE)
    query = parse_qs(parts.query)
    if site not in (GITHUB, GITLAB) and query.keys() - {"ref_type"}:
        raise Impossible(_UNKNOWN_PAGE)  # Some hosts name the branch in the query.
    if branch:
        return Repository(site, path, _ref_named(branch.strip()))
    return Repository(site, path, _ref_shown(page, query.get("ref_type")))


def web_address(address: str, what: str, example: str) -> tuple[str, SplitResult]:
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
    if port:
        host = f"{host}:{port}"
    return f"{parts.scheme}://{host}", parts


def _path_and_page(site: str, whole_path: str) -> tuple[str, str]:
    """Such as OWNER/REPO and tree/autumn. GitLab, on any host, puts /-/ between them."""
    steps = whole_path.split("/")
    if not whole_path or (site in (GITHUB, GITLAB) and len(steps) < 2):
        raise Impossible("that address names no repository: it should end in /OWNER/REPO")
    if site == GITHUB:
        return "/".join(steps[:2]), "/".join(steps[2:])
    path, _, page = whole_path.partition("/-/")
    return path, page


def _is_a_repository(site: str, path: str) -> bool:
    steps = path.split("/")
    if site == GITHUB:
        return len(steps) == 2
    if site == GITLAB:  # Groups may lie within groups, but cannot take these names.
        return len(steps) >= 2 and not {"tree", "blob", "commits", "raw"} & set(steps)
    return path.endswith(".git") or (len(steps) == 2 and not steps[0].endswith(".git"))


def _ref_named(name: str) -> Ref | None:
    """A ref whose kind is told from its name alone."""
    if name == "HEAD":
        return None
    if not re.fullmatch(r"[^-/\s~^:?*\[\\][^\s~^:?*\[\\]*(?<!/)", name):
        raise Impossible(f"“{name}” cannot be the name of a branch")
    if name.startswith("refs/heads/") or name in ("main", "master"):
        return Ref(name.removeprefix("refs/heads/"), "branch")
    if name.startswith("refs/tags/") or re.match(r"v\d|\d+\.\d", name):
        return Ref(name.removeprefix("refs/tags/"), "tag")
    if re.fullmatch(r"[0-9a-f]{7,40}", name):
        return Ref(name, "commit")
    return Ref(name, None)


def _ref_shown(page: str, gitlab_ref_type: list[str] | None) -> Ref | None:
    if re.fullmatch(_PAGE_OF_NO_REF, page):
        return None
    found = re.fullmatch(_PAGE_OF_A_REF, page)
    if not found:
        raise Impossible(_UNKNOWN_PAGE)
    view, name, more = found[1], unquote(found[2]), unquote(found[3] or "")
    if view == "commit":
        return Ref(name, "commit")
    if view in ("releases/tag", "tags"):
        return Ref(name + more, "tag")
    one_file = view == "blob" and more.count("/") == 1
    if more and not one_file and name not in ("main", "master"):
        raise Impossible(f"“{name}{more}” could be a branch or a folder, so name the branch with --branch")
    if gitlab_ref_type:
        return Ref(name, "tag" if gitlab_ref_type == ["tags"] else "branch")
    return _ref_named(name)
