"""The worker's side of `bekci`: it times each step of a student's code by the work that it does."""

import os
import pickle
import shutil
import sys
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue
from threading import Lock, Thread, main_thread
from traceback import walk_stack
from typing import Any, NamedTuple

from mimari.ogrenci.calistirma import sistem
from mimari.ogrenci.calistirma.icice import DEGISKEN
from mimari.ogrenci.hatalar import KodHatasi, Yer, bizim_isimiz, kod_hatasi, kullanicinin_yerleri
from mimari.ortak import soz
from mimari.ortak.dil import SECILEN

BAKIS = 0.05  # seconds between two looks at the step
BOS_PAY = 0.02  # a step that works for less than this share of the time is waiting


class Nobet(NamedTuple):
    """A timed step."""

    anahtar: Hashable  # the same in every worker
    saniye: float
    yer: Yer | None
    sinama: bool = False  # it is one of our small cases, so work past the limit is an endless loop
    bellekli: bool = True  # its memory is limited too


class Isci:
    def __init__(self) -> None:
        self.klasor = Path(os.environ[DEGISKEN])  # the temporary copy of the student's files
        self.gelen = os.fdopen(os.dup(0), "rb")
        self.giden = os.fdopen(os.dup(1), "wb")
        bos = os.open(os.devnull, os.O_RDWR)
        os.dup2(bos, 0)  # nobody answers the student's code
        os.dup2(bos, 1)  # and what it prints goes nowhere
        if sys.platform != "win32":  # a child that kept our pipe would hide this worker's end
            os.register_at_fork(after_in_child=lambda: os.dup2(bos, self.giden.fileno()))
        self.kilit = Lock()
        self.yanitlar: SimpleQueue[Any] = SimpleQueue()
        self.takilanlar: dict[Hashable, KodHatasi] = {}
        self.suren: tuple[Nobet, float] | None = None  # with the work that was done before it

    @contextmanager
    def sureli(self, nobet: Nobet) -> Iterator[None]:
        if nobet.anahtar in self.takilanlar:
            raise self.takilanlar[nobet.anahtar]
        distaki = self.suren[0] if self.suren else None  # an import has steps inside it
        self._basla(nobet)
        try:
            yield
        except KeyboardInterrupt as hata:
            # The student's own. The user's Ctrl-C gets here only on Windows, and then the parent
            # has it too, and reads no result.
            raise kod_hatasi(hata, nobet.yer) from None
        finally:
            self._basla(distaki)

    def sor(self, soru: Any) -> Any:
        self.yaz("soru", soru)
        return self.yanitlar.get()

    def yaz(self, cins: str, deger: Any) -> None:
        with self.kilit:
            self.giden.write(pickle.dumps((cins, deger)))  # whole, or not at all
            self.giden.flush()

    def dinle(self) -> None:
        """Take the parent's answers, until it is gone."""
        try:
            while True:
                self.yanitlar.put(pickle.load(self.gelen))
        finally:
            self.bitir()

    def bitir(self) -> None:
        """The parent was killed outright, so leave nothing behind: no copy, and no process."""
        os.chdir(self.klasor.parent)  # Windows cannot remove the folder that a process is in
        shutil.rmtree(self.klasor, ignore_errors=True)
        sistem.cocuklariyla_bitir(os.getpid(), self.klasor)
        os._exit(1)

    def gozet(self, dil: str) -> None:
        """Neither clock here is the wall's. A busy machine does not add to a step's work, and
        this thread takes no looks while the process is stopped."""
        SECILEN.set(dil)
        izlenen = None
        while True:
            time.sleep(BAKIS)
            suren = self.suren
            calisilan = time.process_time() - time.thread_time()
            if suren is not izlenen:
                izlenen, bakislar, onceki = suren, 0, calisilan
            if suren is None:
                continue
            nobet, baslangic = suren
            bakislar += 1
            if time.process_time() - baslangic > nobet.saniye:
                return self.yaz("takildi", (nobet, uzun_surdu(nobet, _simdiki_yer(nobet))))
            if bakislar * BAKIS > nobet.saniye:
                if calisilan - onceki < BOS_PAY * nobet.saniye:
                    return self.yaz("takildi", (nobet, _beklendi(nobet)))
                bakislar, onceki = 0, calisilan

    def _basla(self, nobet: Nobet | None) -> None:
        self.suren = None
        sistem.bellegi_sinirla(False)
        self.yaz("basladi", nobet)
        sistem.son_siniri_kur(nobet.saniye if nobet else None)
        if nobet:
            sistem.bellegi_sinirla(nobet.bellekli)
            self.suren = nobet, time.process_time()


def ise_basla() -> None:
    sistem.cocuklari_bagla()
    isci = Isci()
    try:
        dil, isci.takilanlar, islev, girdi = pickle.load(isci.gelen)
        SECILEN.set(dil)
        Thread(target=isci.dinle, daemon=True).start()
        Thread(target=isci.gozet, args=[dil], daemon=True).start()
        try:
            with bizim_isimiz():
                isci.yaz("bitti", islev(isci, girdi))
        except KodHatasi as hata:
            isci.yaz("takildi", (None, hata))
    except (OSError, EOFError):  # the parent is gone, and this thread was the first to find out
        isci.bitir()
    isci.yanitlar.get()  # the parent ends this process


def uzun_surdu(nobet: Nobet, yer: Yer | None) -> KodHatasi:
    if nobet.sinama:
        neden = soz(
            "no answer after {n:g} seconds of work; look for an endless loop", n=nobet.saniye
        )
        return KodHatasi(neden, yer)
    neden = soz("it was still running after {n:g} seconds of work, so we gave up", n=nobet.saniye)
    return KodHatasi(neden, nobet.yer, notsuz=True)


def _beklendi(nobet: Nobet) -> KodHatasi:
    neden = soz("we gave up waiting for it after {n:g} seconds; take out the wait", n=nobet.saniye)
    return KodHatasi(neden, _simdiki_yer(nobet), notsuz=True)


def _simdiki_yer(nobet: Nobet) -> Yer | None:
    cerceve = sys._current_frames()[main_thread().ident or 0]
    yerler = kullanicinin_yerleri(walk_stack(cerceve))
    return yerler[0] if yerler else nobet.yer
