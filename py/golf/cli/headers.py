"""The site's headers: `golf serve` sends them, and `golf build` writes them for the host."""

from fnmatch import fnmatchcase

from golf.cli.hosting import Hosting, origin_of

HeaderRules = list[tuple[str, dict[str, str]]]
"""Each is a pattern of paths, and the headers that those paths get."""

_BY_PATH: HeaderRules = [
    # These addresses hold a hash of their content. Everything else is checked at each use, which
    # is the default on Netlify and in `golf serve`.
    ("/static/*", {"Cache-Control": "public, max-age=31536000, immutable"}),
    ("/sw.js", {"Cache-Control": "no-cache"}),
    ("/*/sw.js", {"Cache-Control": "no-cache"}),
    ("/static/*.wasm", {"Content-Type": "application/wasm"}),
    ("/static/*.mjs", {"Content-Type": "text/javascript; charset=utf-8"}),
    ("/static/*.py", {"Content-Type": "text/plain; charset=utf-8"}),
    ("/*.webmanifest", {"Content-Type": "application/manifest+json"}),
]


def header_rules(hosting: Hosting) -> HeaderRules:
    everywhere = {
        "Content-Security-Policy": _policy(hosting),
        "Cross-Origin-Opener-Policy": "same-origin",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Permissions-Policy": "camera=(), geolocation=(), microphone=(), payment=()",
        "Referrer-Policy": "no-referrer",
        "Strict-Transport-Security": "max-age=31536000",
        "X-Content-Type-Options": "nosniff",
    }
    # This older header can't name origins.
    refusal = {} if hosting.embed else {"X-Frame-Options": "DENY"}
    return [("/*", everywhere | refusal), *_BY_PATH]


def _policy(hosting: Hosting) -> str:
    """The runtime is checked and then run from blob: addresses, so no script comes from the CDN."""
    sources = {
        "default-src": ["'none'"],
        # PyScript needs 'unsafe-eval'.
        "script-src": ["'self'", "blob:", "'unsafe-eval'"],
        "connect-src": ["'self'", "blob:", *([origin_of(hosting.cdn)] if hosting.cdn else [])],
        "style-src": ["'self'"],
        "font-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "manifest-src": ["'self'"],
        "worker-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'none'"],
        "frame-ancestors": list(hosting.embed) or ["'none'"],
    }
    return "; ".join(" ".join([name, *allowed]) for name, allowed in sources.items())


def headers_file(rules: HeaderRules) -> str:
    """The `_headers` that Netlify and Cloudflare Pages read."""
    return "\n".join(
        f"{pattern}\n" + "".join(f"  {name}: {value}\n" for name, value in headers.items())
        for pattern, headers in rules
    )


def headers_for(path: str, rules: HeaderRules) -> dict[str, str]:
    matching = (values for pattern, values in rules if fnmatchcase(path, pattern))
    return {name: value for values in matching for name, value in values.items()}
