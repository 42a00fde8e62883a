"""Fingerprints of values and of code. They are the same on every supported Python."""

import ast
import hashlib
import json
import re
from functools import cache
from importlib.resources import files
from typing import Any

# The package's files that decide each kind of result. A folder stands for the files in it.
KAYNAKLAR = {
    "ders": ["uretec.py", "veri.py", "yigin.py", "egim.py", "egit.py"],
    "modeller": [
        "uretec.py",
        "buyume",
        "buyume/temel",
        "buyume/calisma/egitilmemis.py",
        "buyume/calisma/protokol.py",
        "ortak/istatistik.py",
        "ortak/sigmoid.py",
    ],
}
# The fields of a syntax tree that carry meaning in Python 3.10. No later one changes a fingerprint.
ALANLAR = frozenset(
    """
    annotation arg args argtypes asname attr bases body cases cause cls comparators context_expr
    conversion decorator_list defaults elt elts exc finalbody format_spec func generators guard
    handlers id ifs is_async items iter key keys keywords kw_defaults kwarg kwd_attrs kwd_patterns
    kwonlyargs left level lower module msg name names op operand ops optional_vars orelse pattern
    patterns posonlyargs rest returns right simple slice step subject target targets test type
    upper value values vararg
    """.split()  # noqa: SIM905
)


def parmak_izi(deger: Any) -> str:
    """The SHA-256 of a value's compact JSON, keys sorted."""
    metin = json.dumps(deger, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(metin.encode()).hexdigest()


def kod_ozu(dugum: Any, haric: tuple[str, ...] = ()) -> Any:
    """What code says, without its layout, its comments and the fields `haric`.

    `ast.dump` would not do: newer Pythons add fields, and empty parts to f-strings.
    """
    if isinstance(dugum, list):
        return [kod_ozu(parca, haric) for parca in dugum if not etkisiz(parca)]
    if not isinstance(dugum, ast.AST):
        return ascii(dugum)
    oz = {"": type(dugum).__name__}
    for ad, deger in ast.iter_fields(dugum):
        if ad in ALANLAR and ad not in haric and deger not in (None, []):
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


def kaynaklari_oku(konu: str) -> tuple[bytes, ...]:
    """These `KAYNAKLAR`, as they now are on the disk; none, where only compiled files are."""
    if not (files("mimari") / "uretec.py").is_file():
        return ()
    dosyalar = []
    for yol in KAYNAKLAR[konu]:
        oge = files("mimari") / yol
        dosyalar += sorted(oge.iterdir(), key=lambda u: u.name) if oge.is_dir() else [oge]
    return tuple(dosya.read_bytes() for dosya in dosyalar if re.fullmatch(r"\w+\.py", dosya.name))


@cache
def kaynagin_izi(kodlar: tuple[bytes, ...]) -> str:
    ozler = []
    for kod in kodlar:
        try:
            ozler.append(kod_ozu(ast.parse(kod)))
        except (SyntaxError, ValueError):  # a draft beside the real files
            ozler.append(kod.hex())
    return parmak_izi(ozler)


def dagitilan_iz(konu: str) -> str:
    """The fingerprint of these `KAYNAKLAR` as they were shipped."""
    return str(json.loads((files("mimari.ortak") / "parmak_izleri.json").read_bytes())[konu])


def degistirilmis(konu: str) -> bool:
    """Without its source, the package cannot have been edited."""
    kodlar = kaynaklari_oku(konu)
    return bool(kodlar) and kaynagin_izi(kodlar) != dagitilan_iz(konu)
