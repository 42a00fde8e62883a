"""The lab: experiments on the lesson's network. The gradient checker is its public function."""

from mimari.deney.denetci import egim_denetle

__all__ = ["egim_denetle"]
