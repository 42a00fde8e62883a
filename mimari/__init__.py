"""When a network gains structure, does a gradient reach it?

Read the lesson in this order: uretec, veri, yigin, egim, egit.
Its experiments are in `mimari.deney`, and the article's growing models in `mimari.buyume`.
"""

__version__ = "0.1.0"
