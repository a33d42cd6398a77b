"""The Jupyter server extension. It imports nothing of the library, which the server need not load."""

from typing import Any

from domino_course.server.no_delay import without_delay
from domino_course.server.saving import before_save


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(before_save)
    settings, name = server.web_app.settings, "kernel_websocket_connection_class"
    settings[name] = without_delay(settings[name])
