"""The messages in the source, and those in the catalogue. Run it to list what is untranslated."""

import ast
import json
import re
import sys
from pathlib import Path

PAKET = Path(__file__).resolve().parents[1] / "mimari"
sys.path.insert(0, str(PAKET.parent))
# The functions that take a message, and the place of that argument.
ALANLAR = {"soz": 0, "cevrilecek": 0, "GirdiHatasi": 0, "TipHatasi": 0, "Sozcuk": 2, "_kural": 0}
ALANLAR |= {"bayrak": 1, "secim": 2, "sayi": 3, "komut": 3, "serbest": 1, "Ret": 0, "Calisma": 0}
ALANLAR |= {"Alistirma": 3}
ARGPARSE = {
    "usage: ",
    "options",
    "positional arguments",
    "show this help message and exit",
    "argument %(argument_name)s: %(message)s",
    "unrecognized arguments: %s",
    "the following arguments are required: %s",
    "expected one argument",
    "expected at least one argument",
    "ignored explicit argument %r",
    "invalid %(type)s value: %(value)r",
    "invalid choice: %(value)r (choose from %(choices)s)",
}


def argumanlar():
    for yol in sorted(PAKET.rglob("*.py")):
        for dugum in ast.walk(ast.parse(yol.read_bytes())):
            if isinstance(dugum, ast.Call):
                yer = ALANLAR.get(getattr(dugum.func, "id", getattr(dugum.func, "attr", "")))
                if yer is not None and yer < len(dugum.args):
                    yield dugum.args[yer]
                yield from (k.value for k in dugum.keywords if k.arg == "metavar")
            elif isinstance(dugum, ast.AnnAssign) and ast.unparse(dugum.annotation) == "Sozler":
                yield from dugum.value.values if dugum.value else ()


def metinler(dugum):
    if isinstance(dugum, ast.IfExp):
        return metinler(dugum.body) + metinler(dugum.orelse)
    if isinstance(dugum, ast.BoolOp):
        return [metin for parca in dugum.values for metin in metinler(parca)]
    return [dugum.value] if isinstance(dugum, ast.Constant) and dugum.value else []


def kaynaktakiler():
    from mimari.sayfa.acilis import sayfanin_sozleri

    kodda = [metin for dugum in argumanlar() for metin in metinler(dugum) if len(metin) > 1]
    return kodda + sayfanin_sozleri() + sorted(ARGPARSE)


def katalogdakiler():
    metin = (PAKET / "ortak" / "tr.po").read_text(encoding="utf-8").replace('"\n"', "")
    ciftler = re.findall(r'^msgid (".+")\nmsgstr (".*")$', metin, re.M)
    return {json.loads(asil): json.loads(ceviri) for asil, ceviri in ciftler}


if __name__ == "__main__":
    for ileti in sorted(set(kaynaktakiler()) - katalogdakiler().keys()):
        print(f'msgid {json.dumps(ileti, ensure_ascii=False)}\nmsgstr ""\n')
