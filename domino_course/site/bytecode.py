"""Compiling sympy for the browser, which spares each first visit several seconds.

Bytecode suits only the Python that made it, so the build runs Pyodide's own, under Node.js or Deno.
"""

import shutil
import sys
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from domino_course.site import downloads
from domino_course.site.assets import fingerprint, own_files

DENO_OPTIONS = ["--no-config", "--no-remote", "--allow-read=.", "--allow-write=."]


class Bytecode(NamedTuple):
    sympy: bytes
    standard_library: bytes


def run_the_compiler(folder: str) -> None:
    if node := shutil.which("node"):
        try:
            downloads.run("Node.js", [node, "compile.mjs"], folder)
            return
        except downloads.Unavailable as trouble:
            print(f"Trying another way, because {trouble}.", file=sys.stderr)
    command = [str(downloads.deno(Path(folder))), "run", *DENO_OPTIONS, "compile.mjs"]
    downloads.run("Deno", command, folder, DENO_DIR=folder, DENO_NO_UPDATE_CHECK="1")


def compiled(pyodide: Mapping[str, bytes], sympy: bytes) -> Bytecode:
    given = {**pyodide, "sympy.zip": sympy, **own_files("host/compile.mjs", "host/packages.py")}
    names = {made: f"{fingerprint(given)}-{made}" for made in ("bytecode.zst", "standard.zip")}
    found = {made: content for made, name in names.items() if (content := downloads.cached(name))}
    if len(found) < len(names):
        print("Compiling sympy for the browser. This is done once.", file=sys.stderr)
        with TemporaryDirectory() as scratch:
            for name, content in given.items():
                Path(scratch, PurePosixPath(name).name).write_bytes(content)
            run_the_compiler(scratch)
            for made, name in names.items():
                found[made] = Path(scratch, made).read_bytes()
                downloads.keep(name, found[made])
    return Bytecode(sympy=found["bytecode.zst"], standard_library=found["standard.zip"])
