"""The data that lies beside this package's code."""


def read_file(name: str) -> bytes:
    """Read one of them. The module's own loader reads from a folder and an archive alike."""
    path = __file__[: __file__.rindex("files.")] + name
    content: bytes = __spec__.loader.get_data(path)  # type: ignore[union-attr]
    return content
