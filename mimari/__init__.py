"""When a network gains structure, does a gradient reach it?

Read the lesson in this order: uretec, veri, yigin, egim, egit.
Its experiments are in `mimari.deney`, and the article's growing models in `mimari.buyume`.
"""

import sys

if sys.version_info < (3, 10):  # noqa: UP036
    sys.stderr.write("mimari: Python 3.10 or later is needed; this is " + sys.version[:3] + "\n")
    sys.exit(2)

__version__ = "1.3.0"
