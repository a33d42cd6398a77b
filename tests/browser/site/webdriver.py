"""Just enough of WebDriver to take a lesson in the WebKit and the Firefox that Debian ships."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.request import Request, urlopen

import psutil

PATIENCE = 120  # seconds
ENTER, PAGE_DOWN = "\ue007", "\ue00f"


def eventually(look):
    """What `look` gives, once it gives anything."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(OSError):
            if found := look():
                return found
        time.sleep(0.2)
    raise TimeoutError("the browser never got there")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def running(*command):
    program = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        yield
    finally:
        for process in [*program.children(recursive=True), program]:
            with suppress(psutil.NoSuchProcess):
                process.terminate()
        program.wait()


class Browser:
    """`send(command, path, **details)` speaks to it. Marionette wants the command, and WebDriver the path."""

    def __init__(self, send):
        self.send = send

    def open(self, url):
        self.send("Navigate", "url", url=url)

    def look(self, expression, *arguments):
        return self.send("ExecuteScript", "execute/sync", script=f"return {expression}", args=arguments)

    def wait_for(self, selector, words=""):
        text = "document.querySelector(arguments[0])?.textContent.includes(arguments[1])"
        eventually(lambda: self.look(text, selector, words))

    def _find(self, selector):
        self.wait_for(selector)
        self.look("document.querySelector(arguments[0]).scrollIntoView({block: 'center'})", selector)
        (element,) = self.send("FindElement", "element", using="css selector", value=selector).values()
        return element

    def click(self, selector):
        element = self._find(selector)
        self.send("ElementClick", f"element/{element}/click", id=element)

    def type(self, selector, text):
        element = self._find(selector)
        self.send("ElementSendKeys", f"element/{element}/value", id=element, text=text)

    def press(self, key):
        strokes = [{"type": stroke, "value": key} for stroke in ("keyDown", "keyUp")]
        self.send("PerformActions", "actions", actions=[{"type": "key", "id": "keys", "actions": strokes}])


@contextmanager
def webkit(_):
    port = free_port()

    def post(path, details):
        request = Request(f"http://127.0.0.1:{port}/{path}", json.dumps(details).encode())
        with urlopen(request, timeout=PATIENCE) as response:
            return json.load(response)["value"]

    with running("xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"):
        session = eventually(lambda: post("session", {"capabilities": {}}))["sessionId"]
        yield Browser(lambda _, path, **details: post(f"session/{session}/{path}", details))


def _receive(stream):
    """A message of Marionette, Firefox's own form of WebDriver: its length, a colon, and JSON."""
    length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
    return json.loads(stream.read(int(length)))


@contextmanager
def firefox(profile):
    port = free_port()
    (profile / "user.js").write_text(f'user_pref("marionette.port", {port});')
    with (
        running("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile),
        eventually(lambda: socket.create_connection(("127.0.0.1", port), PATIENCE)) as connection,
        connection.makefile("rb") as stream,
    ):

        def send(command, _, **details):
            message = json.dumps([0, 1, f"WebDriver:{command}", details]).encode()
            connection.sendall(b"%d:%s" % (len(message), message))
            *_, error, result = _receive(stream)
            assert not error, error
            return (result or {}).get("value")

        _receive(stream)  # its greeting
        send("NewSession", None)
        yield Browser(send)
