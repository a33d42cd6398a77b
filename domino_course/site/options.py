"""The options of `domino-course site`. They load quickly, and without the teach extra."""

from argparse import ArgumentParser, ArgumentTypeError

THIS_COMPUTER, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
PORT = 8000


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65_535:
        raise ArgumentTypeError("a port is a whole number, up to 65535")
    return int(text)


def add_options(command: ArgumentParser) -> None:
    command.add_argument("--serve", action="store_true", help="show the pages in a browser on this computer")
    command.add_argument(
        "--host",
        metavar="ADDRESS",
        nargs="?",
        const=EVERY_ADDRESS,
        help="serve them to your network too, or only on the one of this computer's addresses that you give",
    )
    command.add_argument("--port", type=_port, default=PORT, help=f"the port to serve on ({PORT} by default)")
    command.add_argument("--no-browser", action="store_true", help="serve without opening a browser")
    command.add_argument("--still", action="store_true", help="leave Python out, and so download nothing")
    command.add_argument("--strict", action="store_true", help="fail, sooner than fall back on still pages")
