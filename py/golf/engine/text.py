"""Bytes as text, for board files and imported saves alike."""

import json


def decode_text(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or UTF-32. A byte that means nothing there becomes U+FFFD."""
    return data.decode(json.detect_encoding(data), "replace")
