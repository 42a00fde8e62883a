"""The homework's starter file."""

import textwrap

from mimari.ogrenci.odev.ornekler import ALISTIRMALAR
from mimari.ogrenci.okuma.defter import defter_yap
from mimari.ortak import soz


def bos_odev(defter: bool) -> str:
    """With its comments in the user's language; as a notebook, with a cell for each function."""
    giris = soz(
        "Write each function, then check this file with the command alistirma. A map or a kernel "
        "is a list of nine numbers, row by row. A map's gradient is a dict from a cell's number "
        "to the loss's slope there; cells whose slope is 0 may be left out. Then train with them:"
        " egit --ag atlamali:5:odev --ek THIS_FILE"
    )
    parcalar = [f"{_yorum(giris)}\n\nimport math"]
    for ad, alistirma in ALISTIRMALAR.items():
        baslik = f"def {ad}({', '.join(alistirma.girdiler)}):"
        govde = f"{_yorum(soz(alistirma.aciklama))}\nraise NotImplementedError"
        parcalar.append(f"{baslik}\n{textwrap.indent(govde, '    ')}")
    return defter_yap(parcalar) if defter else "\n\n\n".join(parcalar) + "\n"


def _yorum(metin: str) -> str:
    return textwrap.indent(textwrap.fill(metin, 82), "# ")
