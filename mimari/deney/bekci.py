"""Run students' code in a process of its own, within limits of time and memory.

This guards against mistakes, not malice: the code runs with the user's own rights.
"""

import faulthandler
import json
import math
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread, main_thread
from traceback import walk_stack
from typing import Any

from mimari.ortak import Bulgu, soz
from mimari.ortak.dil import SECILEN, dil
from mimari.ortak.kaynak import kullanicinin_yeri

EN_COK_MB = 512
BASLAT = "import sys; sys.path[0] = sys.argv[1]; from mimari.deney.bekci import Isci; Isci()"


class Bekci:
    """Starts workers, from any thread. None is left running once it is closed."""

    def __init__(self) -> None:
        self.dil = dil()
        self.isciler: list[Popen[bytes]] = []
        self.kapali = False

    def dinle(self, islev: Callable[..., None], *girdiler: Any) -> Iterator[Bulgu]:
        """What `islev(isci, *girdiler)` reports. If its process ends early, so says the last."""
        istek = json.dumps([self.dil, f"{islev.__module__}:{islev.__name__}", *girdiler])
        komut = [sys.executable, "-B", "-c", BASLAT, str(Path(__file__).parents[2]), istek]
        ortam = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # each thread of NumPy's takes memory
        with Popen(komut, stdin=DEVNULL, stdout=PIPE, stderr=DEVNULL, env=ortam) as isci:
            self.isciler.append(isci)
            try:
                if not self.kapali:
                    yield from _bulgular(isci.stdout)
            finally:
                isci.kill()

    def close(self) -> None:
        self.kapali = True
        for isci in self.isciler:
            isci.kill()


def _bulgular(satirlar: Any) -> Iterator[Bulgu]:
    yarida = Bulgu("", soz("it ended the Python process"))
    for satir in satirlar:
        if satir.startswith(b"Timeout"):  # faulthandler's word
            yarida = yarida._replace(neden=soz("no answer in time; is there an endless loop?"))
            break
        cins, *bulgu = json.loads(satir)
        if cins == "bitti":
            return
        if cins == "basladi":
            yarida = yarida._replace(ad=bulgu[0])
        else:
            yield Bulgu(*bulgu)
    yield yarida


class Isci:
    """The worker's side. It keeps its own time, so it ends even if its parent is killed."""

    def __init__(self) -> None:
        secilen_dil, islev, *girdiler = json.loads(sys.argv[2])
        self.cikis = os.fdopen(os.dup(1), "w")
        os.dup2(2, 1)  # what the student prints goes nowhere
        self.is_: tuple[str, float, Any] = ("", math.inf, None)
        SECILEN.set(secilen_dil)
        Thread(target=self._gozet, args=[secilen_dil], daemon=True).start()
        if sys.platform != "win32":
            import resource

            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_DATA, (EN_COK_MB * 2**20,) * 2)
        resolve_name(islev)(self, *girdiler)
        self._bitir()

    def basla(self, ad: str, saniye: float, ornek: Any = None) -> None:
        """The thing that is about to run, and how long it may take."""
        if ad != self.is_[0]:
            self._yaz("basladi", ad)
        # Time at work, which a busy machine does not stretch. A loop that sleeps, or that stays in
        # one built-in call and never lets the watching thread run, ends a little later.
        self.is_ = ad, time.process_time() + saniye, ornek
        faulthandler.dump_traceback_later(saniye + 2, file=self.cikis, exit=True)

    def bildir(self, ad: str, neden: str = "", ornek: Any = None) -> None:
        if neden.endswith("MemoryError"):
            neden += ": " + soz("the limit is {n} MB; does a list grow without end?", n=EN_COK_MB)
        self._yaz("bulgu", ad, neden, ornek)

    def _gozet(self, secilen_dil: str) -> None:
        SECILEN.set(secilen_dil)
        while time.process_time() < self.is_[1]:
            time.sleep(0.05)
        cerceveler = list(walk_stack(sys._current_frames()[main_thread().ident or 0]))
        neden = soz("no answer in time; is there an endless loop?")
        self.bildir(self.is_[0], f"{kullanicinin_yeri(cerceveler[::-1])}: {neden}", self.is_[2])
        self._bitir()

    def _bitir(self) -> None:
        self._yaz("bitti")
        os._exit(0)

    def _yaz(self, *ileti: Any) -> None:
        self.cikis.write(json.dumps(ileti) + "\n")
        self.cikis.flush()
