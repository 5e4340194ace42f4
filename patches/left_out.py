"""What a hollow module offers: every name can be imported, and none can be called."""

__all__: tuple[str, ...] = ()


class LeftOut:
    def __new__(cls, *args: object, **kwargs: object) -> "LeftOut":
        raise NotImplementedError("This part of the library is left out: see patches/library.py.")


def __getattr__(name: str) -> type[LeftOut]:
    if name.startswith("__"):
        raise AttributeError(name)
    return LeftOut
