"""The `domino-course` command."""

import sys
from argparse import ArgumentParser, Namespace

from domino_lib.errors import Impossible
from domino_lib.launch import links
from domino_lib.launch.start import start


def _start(given: Namespace) -> None:
    start(given.others)


def _link(given: Namespace) -> None:
    repo = links.repository(given.repo_url, given.branch)
    if given.hub is None:
        print(links.binder_link(repo), links.binder_badge(repo), sep="\n")
    else:
        print(links.hub_link(repo, given.hub))


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="domino-course", description="Dominoes and Dice, a course in probability.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser(
        "start",
        help="open your own copy of the lessons in JupyterLab",
        usage="%(prog)s [FOLDER] [JupyterLab's options]",
        description="Copy the lessons into FOLDER (my-course by default) and open them in JupyterLab. "
        "No file of yours is overwritten. Options such as --no-browser and --port 9000 go to JupyterLab.",
        allow_abbrev=False,
    )
    command.set_defaults(run=_start)

    command = commands.add_parser("link", help="print a link that opens the course on Binder or a JupyterHub")
    command.add_argument("repo_url", metavar="REPO_URL", help="the public address of your copy of the course")
    command.add_argument("--branch", help="a branch or tag other than the default")
    command.add_argument("--hub", metavar="HUB_URL", help="link to this JupyterHub, through nbgitpuller")
    command.set_defaults(run=_link)
    return parser


def main(arguments: list[str] | None = None) -> int:
    parser = _parser()
    given, others = parser.parse_known_args(arguments)
    if others and given.run is not _start:
        parser.error(f"unrecognised arguments: {' '.join(others)}")
    given.others = others
    try:
        given.run(given)
    except (Impossible, OSError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
