"""How the page's language writes numbers and dates.

These are English's. For any other, the build takes them from the Unicode CLDR, through Babel.
"""

LANGUAGE_CODE = "en"
PLURAL_FORMS = "10" + "1" * 198
"""Which form of a plural each number from 0 to 199 takes. Larger ones go as 100 to 199 do."""

THOUSANDS, DECIMAL, PLUS, MINUS = ",", ".", "+", "−"
PERCENT = "{n}%"

_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
# Each has a pattern for each month, since a month's name may change with its place.
DAYS = tuple(f"{{day}} {month}" for month in _MONTHS)
DATES = tuple(f"{{day}} {month} {{year}}" for month in _MONTHS)
MONTHS = tuple(f"{month} {{year}}" for month in _MONTHS)

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
SHORT_WEEKDAYS = tuple(name[:2] for name in WEEKDAYS)
FIRST_WEEKDAY = 0
