"""The settings that the style sheets act on."""

from golf.app.model.settings import Settings


def looks(settings: Settings) -> dict[str, str | bool]:
    """As attributes of the page's root."""
    return {
        "data-theme": settings.theme,
        "data-scheme": settings.scheme,
        "data-back": settings.back,
        "data-speed": settings.speed,
        "data-large-print": settings.large_print,
        "data-four-colour": settings.four_colour,
        "data-left-handed": settings.left_handed,
        "data-stock-strip": settings.stock_strip,
    }
