"""The time and peak memory of a long run of worksheets, beside a single sheet. Not for Windows."""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

MOST_MEGABYTES = 500


def measured(lesson, copies):
    """The peak resident memory, in MB."""
    with TemporaryDirectory() as folder:
        words = ["worksheet", lesson, "--copies", str(copies), "--out", folder]
        began = time.monotonic()
        command = [sys.executable, "-m", "domino_course.cli", *words]
        _, status, used = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
        if status:
            sys.exit("The command failed.")
        written = sum(path.stat().st_size for path in Path(folder).glob("*.pdf")) / 1e6
    megabytes = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    print(
        f"Lesson {lesson}, --copies {copies}: {time.monotonic() - began:.0f} s,"
        f" {used.ru_utime + used.ru_stime:.0f} s of processor time, {megabytes:.0f} MB of memory,"
        f" {written:.1f} MB of PDF"
    )
    return megabytes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lesson", default="5")
    parser.add_argument("--copies", type=int, default=200)
    given = parser.parse_args()
    measured(given.lesson, 1)
    if measured(given.lesson, given.copies) > MOST_MEGABYTES:
        sys.exit(f"That is over {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
