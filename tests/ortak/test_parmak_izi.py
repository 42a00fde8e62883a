import ast

import pytest

from mimari.ortak.parmak_izi import KAYNAKLAR, degistirilmis, kod_ozu


@pytest.mark.parametrize("konu", KAYNAKLAR)
def test_the_shipped_fingerprint_is_current(konu):
    assert not degistirilmis(konu), "see docs/bakim.md, and run scripts/parmak_izleri.py"


@pytest.mark.parametrize(
    ("kod", "ayni"),
    [
        ('def f(a):\n    """Doc."""\n    return (\n a + 0)  # note', True),
        ("def f(a):\n    return a + 0.0", False),
        ("def f(a):\n    return a + False", False),
        ("def f(a):\n    return a + None", False),
        ("def f(a):\n    return 0 + a", False),
    ],
)
def test_only_what_the_code_says_counts(kod, ayni):
    assert (kod_ozu(ast.parse(kod)) == kod_ozu(ast.parse("def f(a): return a + 0"))) == ayni


def test_a_field_that_a_later_python_adds_changes_no_fingerprint():
    agac = ast.parse("import math\nfrom a import b\ndef f(u): return u + 1")
    eski = kod_ozu(agac)
    for dugum in list(ast.walk(agac)):
        if isinstance(dugum, ast.stmt | ast.expr):
            dugum._fields += ("is_lazy", "gelecek")
            dugum.is_lazy, dugum.gelecek = 0, "x"
    assert kod_ozu(agac) == eski
