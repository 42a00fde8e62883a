"""What every part uses: settings, language, statistics, parallel jobs, atomic writes."""

from typing import Any, NamedTuple

Satir = dict[str, Any]  # one row of plain results


class Bulgu(NamedTuple):
    """What a check found about one thing of a student's. It is right if `neden` is empty."""

    ad: str
    neden: str = ""
    ornek: Any = None  # an input that shows it
