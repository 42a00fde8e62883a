"""Fingerprints of values and of code. They are the same on every supported Python."""

import ast
import hashlib
import json
from functools import cache
from importlib.resources import files
from typing import Any

# The package's files that decide each kind of result.
KAYNAKLAR = {
    "ders": ["uretec.py", "veri.py", "yigin.py", "egim.py", "egit.py"],
}
ANLAMSIZLAR = ("kind", "ctx", "type_comment")  # fields of a node that change nothing


def parmak_izi(deger: Any) -> str:
    """The SHA-256 of a value's compact JSON, keys sorted."""
    metin = json.dumps(deger, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(metin.encode()).hexdigest()


def kod_ozu(dugum: Any, haric: tuple[str, ...] = ()) -> Any:
    """What code says, without its layout, its comments and the fields `haric`.

    `ast.dump` would not do: newer Pythons add empty fields, and empty parts to f-strings.
    """
    if isinstance(dugum, list):
        return [kod_ozu(parca, haric) for parca in dugum if not etkisiz(parca)]
    if not isinstance(dugum, ast.AST):
        return ascii(dugum)
    oz = {"": type(dugum).__name__}
    for ad, deger in ast.iter_fields(dugum):
        if ad not in ANLAMSIZLAR + haric and deger not in (None, []):
            oz[ad] = kod_ozu(deger, haric)
    if isinstance(dugum, ast.JoinedStr):
        parcalar = [parca for parca in dugum.values if getattr(parca, "value", None) != ""]
        oz["values"] = kod_ozu(parcalar, haric)
    return oz


def etkisiz(dugum: Any) -> bool:
    """Is it a statement that does nothing, such as a docstring?"""
    if isinstance(dugum, ast.Expr):
        return isinstance(dugum.value, ast.Constant)
    return isinstance(dugum, ast.Pass)


@cache
def kaynagin_izi(konu: str) -> str:
    """The fingerprint of these `KAYNAKLAR` as they now are."""
    kodlar = [(files("mimari") / yol).read_bytes() for yol in KAYNAKLAR[konu]]
    return parmak_izi([kod_ozu(ast.parse(kod)) for kod in kodlar])


def degistirilmis(konu: str) -> bool:
    """Do these `KAYNAKLAR` differ from the ones that were shipped?"""
    dagitilanlar = json.loads((files("mimari.ortak") / "parmak_izleri.json").read_bytes())
    return bool(kaynagin_izi(konu) != dagitilanlar[konu])
