"""Messages from a kernel are sent at once."""

from typing import Any


def without_delay(connection: Any) -> type:
    """The server's kernel connection, without the wait by which TCP gathers small messages together."""

    class PromptConnection(connection):  # type: ignore[misc]
        def connect(self) -> Any:
            # That wait can hold a slider's new picture for 40 ms, which is as long as all the rest takes.
            self.websocket_handler.set_nodelay(True)
            return super().connect()

    return PromptConnection
