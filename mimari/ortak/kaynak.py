"""Read a user's Python file or notebook, and run it one statement at a time."""

import ast
import importlib
import io
import json
import re
import sys
import traceback
from collections.abc import Iterable
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from mimari.ortak.ayar import GirdiHatasi
from mimari.ortak.dil import soz

IMZA = "__kullanicinin__"  # a name that only a user's own module has
_eklenenler: list[str] = []  # the folder that the last file put on sys.path


class Deyim(NamedTuple):
    dosya: str  # of a notebook, with its cell
    dugum: ast.stmt

    @property
    def yer(self) -> str:
        return _yer(self.dosya, self.dugum.lineno)


def hucreleri_oku(yol: str, icerik: bytes) -> dict[str, bytes]:
    """A file's code, or that of each cell of a notebook, by the name that messages give it."""
    if not yol.lower().endswith(".ipynb"):
        return {yol: icerik}
    try:
        return {
            soz("{yol}, cell {no}", yol=yol, no=no): _sihirsiz("".join(hucre["source"])).encode()
            for no, hucre in enumerate(json.loads(icerik)["cells"], 1)
            if hucre["cell_type"] == "code"
        }
    except (ValueError, LookupError, TypeError):
        raise GirdiHatasi("{yol} is not a Jupyter notebook", yol=yol) from None


def _sihirsiz(kod: str) -> str:
    """A cell without Jupyter's own commands, such as %time and !pip."""
    try:
        ast.parse(kod)
    except SyntaxError:
        return re.sub(r"(?m)^([ \t]*)[%!].*", r"\1pass", kod)
    return kod


def ayristir(hucreler: dict[str, bytes]) -> list[Deyim]:
    deyimler = []
    for dosya, kod in hucreler.items():
        try:
            deyimler += [Deyim(dosya, dugum) for dugum in ast.parse(kod, dosya).body]
        except (SyntaxError, ValueError) as hata:
            raise kod_hatasi(hata, _yer(dosya, getattr(hata, "lineno", 0) or 1)) from hata
    return deyimler


class Modul:
    """The names that a user's statements have made, and where each was made."""

    def __init__(self, yol: str) -> None:
        self.modul = sys.modules["_ek"] = ModuleType("_ek")  # dataclasses look their module up
        self.adlar: dict[str, Any] = vars(self.modul)
        self.adlar |= {"__file__": yol, IMZA: True}
        self.yerler: dict[str, str] = {}
        _komsulari_tazele(str(Path(yol).resolve().parent))

    def calistir(self, deyim: Deyim) -> None:
        eskiler = dict(self.adlar)
        gelecek = getattr(eskiler.get("annotations"), "compiler_flag", 0)  # from __future__
        asil = sys.stdin, sys.dont_write_bytecode
        sys.stdin = io.StringIO()  # nobody is there to answer input()
        sys.dont_write_bytecode = True  # a cached neighbour would hide an edit in the same second
        try:
            exec(compile(ast.Module([deyim.dugum], []), deyim.dosya, "exec", gelecek), self.adlar)
        except (Exception, SystemExit) as hata:
            raise kod_hatasi(hata, deyim.yer) from hata
        finally:
            sys.stdin, sys.dont_write_bytecode = asil
        for ad, deger in self.adlar.items():
            if ad not in eskiler or deger is not eskiler[ad]:
                self.yerler[ad] = deyim.yer


def _komsulari_tazele(klasor: str) -> None:
    """Let a file import its neighbours as they now are, and not as an earlier load found them."""
    for ad, modul in list(sys.modules.items()):
        paket = ad.partition(".")[0]
        yerler = tuple(str(Path(k, paket)) for k in (klasor, *_eklenenler))
        if paket != "mimari" and str(vars(modul or sys).get("__file__")).startswith(yerler):
            del sys.modules[ad]
    sys.path[:] = [k for k in sys.path if k not in _eklenenler]
    _eklenenler[:] = [] if klasor in sys.path else [klasor]
    sys.path += _eklenenler
    importlib.invalidate_caches()


def kod_hatasi(hata: BaseException, yer: str) -> GirdiHatasi:
    """One line for an exception: where it last passed through the user's code, or else at `yer`."""
    traceback.clear_frames(hata.__traceback__)  # after a MemoryError, this makes room
    yer = kullanicinin_yeri(traceback.walk_tb(hata.__traceback__)) or yer
    metin = hata.msg if isinstance(hata, SyntaxError) else hata
    return GirdiHatasi(f"{yer}: {type(hata).__name__}: {metin}".removesuffix(": "))


def kullanicinin_yeri(cerceveler: Iterable[tuple[FrameType, int]]) -> str:
    """The last of these frames that is in a user's file; "" if none is."""
    yer = ""
    for cerceve, satir in cerceveler:
        if IMZA in cerceve.f_globals and cerceve.f_code.co_filename != "<string>":
            yer = _yer(cerceve.f_code.co_filename, satir)
    return yer


def _yer(dosya: str, satir: int) -> str:
    return soz("{dosya}, line {satir}", dosya=dosya, satir=satir)
