from urllib.parse import parse_qsl, urlsplit

import pytest

from domino_course.launch.links import binder_link, hub_link, repository
from domino_lib.errors import Impossible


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
        ("https://github.com/OWNER/REPO/tree/year/2", "--branch"),
    ],
)
def test_refusals_name_the_cause(address, cause):
    with pytest.raises(Impossible, match=cause):
        repository(address)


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
