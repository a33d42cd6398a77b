"""What `domino-course site` does."""

import sys
import webbrowser
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from threading import Thread

from domino_course.classroom import output
from domino_course.classroom.course import Course
from domino_course.launch.working_copy import shipped_lessons
from domino_course.site.assets import Assets
from domino_course.site.build import site_files
from domino_course.site.downloads import Unavailable
from domino_course.site.options import THIS_COMPUTER
from domino_course.site.runtime import Runtime, add_runtime
from domino_course.site.serving import PageServer
from domino_lib.errors import Impossible


def _runtime(assets: Assets, strict: bool, lessons: Path | None) -> Runtime | None:
    try:
        return add_runtime(assets, lessons)
    except Unavailable as trouble:
        if strict:
            raise Impossible(f"the pages cannot be live, because {trouble}") from None
        print(f"The pages are still, and check no answers, because {trouble}.", file=sys.stderr)
        return None


def _serve(files: dict[str, bytes], given: Namespace) -> None:
    with PageServer(files, given.host or THIS_COMPUTER, given.port) as server, suppress(KeyboardInterrupt):
        print("The course is at", *server.links, sep="\n  ")
        print("Press Ctrl+C to stop.", flush=True)
        if not given.no_browser:
            Thread(target=webbrowser.open, args=[server.links[-1]], daemon=True).start()
        server.serve_forever()


def run(given: Namespace, course: Course) -> None:
    is_served = given.serve or given.host
    if not given.out and not is_served:
        raise Impossible("say what to do with the pages: --out DIR, --serve or --host")
    if not course.outlines:
        raise Impossible(f"{given.lessons} has no notebooks to make pages of")
    assets = Assets()
    runtime = None if given.still else _runtime(assets, given.strict, given.lessons)
    files = site_files(given.lessons or shipped_lessons(), assets, runtime, course)
    if given.out:
        output.write(given.out, files)
        print(f"Wrote the pages in {given.out}.")
    if is_served:
        _serve(files, given)
    elif runtime:
        print("They come to life on any web server. To try them on this computer, add --serve.")
