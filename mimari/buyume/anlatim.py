"""The pieces of text from which a fitted model describes itself."""

from collections.abc import Sequence

from mimari.ortak import soz


def en_agirlar(agirliklar: Sequence[float]) -> list[int]:
    """The places of the three weights furthest from 0."""
    sira = sorted(range(len(agirliklar)), key=lambda i: -abs(agirliklar[i]))
    return [i for i in sira[:3] if agirliklar[i]]


def toplam_metni(w: Sequence[float], adlar: Sequence[str]) -> str:
    """w·(x, 1) by its three heaviest terms. z(name) is the feature, standardised."""
    terimler = [f"{w[i]:+.2f} z({adlar[i]})" for i in en_agirlar(w[:-1])]
    if kalan := sum(map(bool, w[:-1])) - len(terimler):
        terimler.append(soz("[{n} more]", n=kalan))
    terimler.append(f"{w[-1]:+.2f}")
    return " ".join(terimler)


def agac_metni(dugumler: dict[int, str], n: int = 1, girinti: str = "", yol: str = "") -> list[str]:
    """An indented tree, from each node's text. Node 2n + 1 is the "yes" side of node n."""
    satirlar = [f"{girinti}{yol}{dugumler[n]}"]
    if 2 * n in dugumler:
        satirlar += agac_metni(dugumler, 2 * n + 1, girinti + "    ", soz("yes: "))
        satirlar += agac_metni(dugumler, 2 * n, girinti + "    ", soz("no:  "))
    return satirlar
