"""The `domino-course` command."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from pathlib import Path

from domino_course.classroom import output
from domino_course.launch import links
from domino_course.launch.addresses import repository
from domino_course.launch.start import start
from domino_course.paths import typed_path
from domino_course.site.options import add_options as add_site_options
from domino_lib.errors import Impossible


def _start(given: Namespace) -> None:
    start(given.others)


def _link(given: Namespace) -> None:
    repo = repository(given.repo_url, given.branch)
    if given.hub is None:
        print(links.binder_link(repo), links.binder_badge(repo), sep="\n")
    else:
        print(links.hub_link(repo, given.hub))
        if repo.ref and repo.ref.kind is None:
            print(
                f"Check that “{repo.ref.name}” is a branch: a link to a tag works only once.", file=sys.stderr
            )


@contextmanager
def _teach_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise Impossible(
            f"this command needs the teach extra ({error}). In a clone of the course, run:"
            f' {sys.executable} -m pip install -e ".[teach]"'
        ) from None


def _write(folder: Path, files: dict[str, bytes]) -> None:
    output.write(folder, files)
    print(*(f"Wrote {folder / name}" for name in files), sep="\n")


def _worksheet(given: Namespace) -> None:
    with _teach_extra():
        from domino_course.classroom.printing import worksheets
    _write(given.out, worksheets(given.lesson, given.copies, given.seed, given.paper))


def _cutout(given: Namespace) -> None:
    with _teach_extra():
        from domino_course.classroom.printing import cut_out
    _write(given.out, cut_out(given.highest, given.paper))


def _site(given: Namespace) -> None:
    with _teach_extra():
        from domino_course.site.command import run
    run(given)


def _results(given: Namespace) -> None:
    from domino_course.classroom import results  # Slow to load, and `start` should be quick.

    if given.out.suffix.lower() != ".csv":
        raise Impossible("--out must name a file that ends in .csv")
    found = results.collect(given.folder, lambda words: print(words, file=sys.stderr), ignoring=given.out)
    _write(given.out.parent, {given.out.name: results.as_csv(found)})
    print(*results.summary(found), sep="\n")


def _path(text: str) -> Path:
    try:
        return typed_path(text)
    except Impossible as error:
        raise ArgumentTypeError(error) from None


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
    command.add_argument("--branch", help="a branch other than the default; for Binder, a tag or commit too")
    command.add_argument("--hub", metavar="HUB_URL", help="link to this JupyterHub, through nbgitpuller")
    command.set_defaults(run=_link)

    worksheet = commands.add_parser("worksheet", help="write different numbered sheets and their key, as PDF")
    worksheet.add_argument("lesson", metavar="LESSON", type=int, help="the lesson's number")
    worksheet.add_argument("--copies", type=int, default=1, help="how many sheets (1 by default)")
    worksheet.add_argument("--seed", type=int, default=1, help="another seed gives other sheets")
    worksheet.set_defaults(run=_worksheet)

    cutout = commands.add_parser("cutout", help="write a domino set to cut out, as PDF")
    cutout.add_argument("--highest", type=int, default=6, help="9 for a double-nine set (6 by default)")
    cutout.set_defaults(run=_cutout)

    site = commands.add_parser("site", help="make the course into live web pages, to publish or to serve")
    site.add_argument("--out", metavar="DIR", type=_path, help="the folder to write in")
    add_site_options(site)
    site.set_defaults(run=_site)

    for command in (worksheet, cutout):
        command.add_argument("--paper", type=str.lower, choices=["a4", "letter"], default="a4")
        command.add_argument("--out", metavar="DIR", type=_path, required=True, help="the folder to write in")

    command = commands.add_parser("results", help="tabulate the answers in the work handed in")
    command.add_argument("folder", metavar="FOLDER", type=_path, help="where the work files or notebooks are")
    command.add_argument("--out", metavar="FILE.csv", type=_path, required=True, help="the table to write")
    command.set_defaults(run=_results)
    return parser


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A path may be in any script.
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
