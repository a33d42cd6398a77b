"""The `domino-course` command, and the course's part in a Jupyter server."""
