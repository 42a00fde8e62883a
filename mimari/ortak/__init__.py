"""What every part uses: settings, language, statistics, parallel jobs, atomic writes."""

from typing import Any

Satir = dict[str, Any]  # one row of plain results
