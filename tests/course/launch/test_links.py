from urllib.parse import parse_qsl, urlsplit

import pytest

from domino_course.launch.addresses import repository
from domino_course.launch.links import binder_link, hub_link
from domino_lib.errors import Impossible

ELSEWHERE = "git/https%3A%2F%2Fexample.org%2FOWNER%2FREPO"


def source(address, branch=None):
    return urlsplit(binder_link(repository(address, branch))).path.removeprefix("/v2/")


@pytest.mark.parametrize(
    "address",
    [
        "https://github.com/OWNER/REPO",
        " https://github.com/OWNER/REPO/\n",
        "https://github.com/OWNER/REPO.git/",
        "http://www.GitHub.com/OWNER/REPO?tab=readme-ov-file#start",
        "github.com/OWNER/REPO/issues/3",
        "github.com/OWNER/REPO/commits",
        "github.com/OWNER/REPO/tree/HEAD",
        "git@github.com:OWNER/REPO.git",
        "ssh://git@github.com:22/OWNER/REPO",
        "git+https://github.com/OWNER/REPO.git",
        "https://name:password@github.com/OWNER/REPO",
    ],
)
def test_every_way_of_writing_an_address_gives_one_link(address):
    assert source(address) == "gh/OWNER/REPO/HEAD"


@pytest.mark.parametrize(
    ("address", "branch", "expected"),
    [
        ("github.com/OWNER/REPO/tree/autumn/", None, "gh/OWNER/REPO/autumn"),
        ("github.com/OWNER/REPO/tree/main/notebooks", None, "gh/OWNER/REPO/main"),
        ("github.com/OWNER/REPO/blob/autumn/README.md", None, "gh/OWNER/REPO/autumn"),
        ("github.com/OWNER/REPO/tree/year/2", "year/2", "gh/OWNER/REPO/year%2F2"),
        ("git+https://github.com/OWNER/REPO.git@v1", None, "gh/OWNER/REPO/v1"),
        ("git+https://github.com/OWNER/REPO@v1", None, "gh/OWNER/REPO/v1"),
        ("git+https://github.com/OWNER/REPO@year/2#egg=course", None, "gh/OWNER/REPO/year%2F2"),
        ("git+ssh://git@github.com/OWNER/REPO.git@year/2", None, "gh/OWNER/REPO/year%2F2"),
        ("git+https://gitlab.com/GROUP/REPO@v1", None, "gl/GROUP%2FREPO/v1"),
        ("git+https://example.org/OWNER/REPO@v1", None, f"{ELSEWHERE}/v1"),
        ("github.com/OWNER/REPO/commits/autumn/", None, "gh/OWNER/REPO/autumn"),
        ("github.com/OWNER/REPO/commit/1a2b3c4", None, "gh/OWNER/REPO/1a2b3c4"),
        ("github.com/OWNER/REPO/releases/tag/year/2", None, "gh/OWNER/REPO/year%2F2"),
        ("github.com/OWNER/REPO", "refs/tags/autumn", "gh/OWNER/REPO/autumn"),
        ("gitlab.com/GROUP/REPO/-/commits/autumn?ref_type=heads", None, "gl/GROUP%2FREPO/autumn"),
        ("gitlab.com/GROUP/REPO/-/tags/autumn", None, "gl/GROUP%2FREPO/autumn"),
        ("example.org/OWNER/REPO/-/tree/autumn?ref_type=heads", None, f"{ELSEWHERE}/autumn"),
        ("example.org/OWNER/REPO", "1a2b3" * 8, f"{ELSEWHERE}/{'1a2b3' * 8}"),
        ("git@gitlab.com:GROUP/TEAM/REPO.git", None, "gl/GROUP%2FTEAM%2FREPO/HEAD"),
        ("https://gitlab.com/GROUP/REPO/-/tree/v1?ref_type=tags", None, "gl/GROUP%2FREPO/v1"),
        ("https://me:secret@example.org/REPO.git", None, "git/https%3A%2F%2Fexample.org%2FREPO.git/HEAD"),
    ],
)
def test_branches_and_other_hosts(address, branch, expected):
    assert source(address, branch) == expected


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        *[(text, "not the address") for text in ["", ".", "OWNER/REPO", "/home/REPO", "file:///REPO", "a b"]],
        ("https://[/REPO", "not the address"),
        ("https://github.com/OWNER", "names no repository"),
        ("https://github.com/OWNER/REPO/tree/year/2", "a branch or a folder"),
        ("https://github.com/OWNER/REPO/commits/year/2", "a branch or a folder"),
        ("https://github.com/OWNER/REPO/pull/3", "ends in .git"),
        ("https://github.com/OWNER/REPO/archive/refs/tags/v1.zip", "ends in .git"),
        ("https://gitlab.com/GROUP/REPO/tree/autumn", "ends in .git"),
        ("https://example.org/OWNER/REPO/src/branch/autumn", "ends in .git"),
        ("https://example.org/OWNER/REPO/src/autumn/", "ends in .git"),
        ("https://example.org/REPO.git/log", "ends in .git"),
        ("https://example.org/OWNER/REPO?at=autumn", "ends in .git"),
        ("https://OWNER.github.io/REPO/", "ends in .git"),
        ("https://example.org/OWNER/REPO.git@1a2b3c4", "all 40 characters"),
        ("https://github.com/OWNER/REPO@two%20words", "cannot be the name of a branch"),
    ],
)
def test_refusals_name_the_cause(address, cause):
    with pytest.raises(Impossible, match=cause):
        source(address)


@pytest.mark.parametrize(
    ("rest", "branch", "kind"),
    [
        ("/releases/tag/autumn", None, "tag"),
        ("/tree/v1", None, "tag"),
        ("@1.0", None, "tag"),
        ("", "v1.2", "tag"),
        ("", "refs/tags/autumn", "tag"),
        ("/commit/1a2b", None, "commit"),
        ("/tree/" + "1a2b3" * 8, None, "commit"),
        ("", "1a2b3c4", "commit"),
    ],
)
def test_a_hub_cannot_follow_a_tag_or_a_commit(rest, branch, kind):
    with pytest.raises(Impossible, match=f"must follow a branch, .* looks like a {kind}"):
        hub_link(repository(f"github.com/OWNER/REPO{rest}", branch), "hub.example.org")


@pytest.mark.parametrize(
    ("rest", "branch"), [("", "refs/heads/v1"), ("/-/tree/v1?ref_type=heads", None)], ids=["said", "shown"]
)
def test_a_branch_may_be_named_like_a_tag(rest, branch):
    assert hub_link(repository(f"gitlab.com/GROUP/REPO{rest}", branch), "hub.example.org").endswith(
        "&branch=v1"
    )


@pytest.mark.parametrize("page", ["", "/", "/hub/login?next=x", "/user/me/lab/tree/hub?token=secret"])
def test_a_hub_link_from_any_page_of_the_hub(page):
    repo = repository("github.com/OWNER/REPO/tree/autumn")
    target, query = hub_link(repo, f"https://example.org/jupyter{page}").split("?")
    assert target == "https://example.org/jupyter/hub/user-redirect/git-pull"
    assert dict(parse_qsl(query)) == {
        "repo": "https://github.com/OWNER/REPO",
        "branch": "autumn",
        "targetPath": "REPO",
        "urlpath": "lab/tree/REPO/notebooks/00-start-here.ipynb",
    }
