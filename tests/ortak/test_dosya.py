import subprocess
import sys

import pytest

from mimari.ortak import tirnakla

SOZCUKLER = ["duz:5:dal=0.1", r"C:\ödevler\a.py", "benim ödevim.py", "Ali'nin", "a&b", "a;b", "?"]
SOZCUKLER += [r"\\srv\odev.py", "Ali'nin ödevi!.py", "$HOME", 'a"b', "`ls`", "a\\", "*"]


@pytest.mark.parametrize("sozcuk", SOZCUKLER)
def test_a_quoted_word_reaches_the_program_through_this_systems_shell(sozcuk):
    komut = f'"{sys.executable}" -c "import sys; print(ascii(sys.argv[1:]))" {tirnakla(sozcuk)}'
    cikti = subprocess.run(komut, shell=True, capture_output=True, text=True).stdout
    assert cikti.strip() == ascii([sozcuk])
