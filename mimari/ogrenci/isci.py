"""The worker's side of `bekci`: it times each step of a student's code by the work that it does."""

import os
import pickle
import sys
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from threading import Lock, Thread, main_thread
from traceback import walk_stack
from typing import Any, NamedTuple

from mimari.ogrenci import sistem
from mimari.ogrenci.hatalar import KodHatasi, Yer, kod_hatasi, kullanicinin_yerleri
from mimari.ogrenci.icice import DEGISKEN
from mimari.ortak import soz
from mimari.ortak.dil import SECILEN

BAKIS = 0.05  # seconds between two looks at the step
BOS_PAY = 0.02  # a step that works for less than this share of the time is waiting


class Is(NamedTuple):
    """A timed step."""

    anahtar: Hashable  # the same in every worker
    saniye: float
    yer: Yer | None
    sinama: bool = False  # it is one of our small cases, so work past the limit is an endless loop
    bellekli: bool = True  # its memory is limited too


class Isci:
    def __init__(self) -> None:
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
        self.suren: tuple[Is, float] | None = None  # with the work that was done before it

    @contextmanager
    def sureli(self, is_: Is) -> Iterator[None]:
        if is_.anahtar in self.takilanlar:
            raise self.takilanlar[is_.anahtar]
        distaki = self.suren[0] if self.suren else None  # an import has steps inside it
        self._basla(is_)
        try:
            yield
        except KeyboardInterrupt as hata:  # the student's own, since no Ctrl-C reaches a worker
            raise kod_hatasi(hata, is_.yer) from None
        finally:
            self._basla(distaki)

    def sor(self, soru: Any) -> Any:
        self.yaz("soru", soru)
        return self.yanitlar.get()

    def yaz(self, cins: str, deger: Any) -> None:
        with self.kilit:
            pickle.dump((cins, deger), self.giden)
            self.giden.flush()

    def dinle(self) -> None:
        """Take the parent's answers. If it is killed outright, end with all that was started."""
        try:
            while True:
                self.yanitlar.put(pickle.load(self.gelen))
        finally:
            _bitir()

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
            is_, baslangic = suren
            bakislar += 1
            if time.process_time() - baslangic > is_.saniye:
                return self.yaz("takildi", (is_, uzun_surdu(is_, _simdiki_yer(is_))))
            if bakislar * BAKIS > is_.saniye:
                if calisilan - onceki < BOS_PAY * is_.saniye:
                    return self.yaz("takildi", (is_, _beklendi(is_)))
                bakislar, onceki = 0, calisilan

    def _basla(self, is_: Is | None) -> None:
        self.suren = None
        sistem.bellegi_sinirla(False)
        self.yaz("basladi", is_)
        sistem.son_siniri_kur(is_.saniye if is_ else None)
        if is_:
            sistem.bellegi_sinirla(is_.bellekli)
            self.suren = is_, time.process_time()


def calis() -> None:
    sys.dont_write_bytecode = True  # leave nothing in the student's folder
    sistem.cocuklari_bagla()
    isci = Isci()
    dil, isci.takilanlar, islev, girdiler = pickle.load(isci.gelen)
    SECILEN.set(dil)
    Thread(target=isci.dinle, daemon=True).start()
    Thread(target=isci.gozet, args=[dil], daemon=True).start()
    try:
        isci.yaz("bitti", islev(isci, *girdiler))
    except OSError:  # the parent was killed, and this thread was the first to find out
        _bitir()
    isci.yanitlar.get()  # the parent ends this process


def _bitir() -> None:
    sistem.cocuklariyla_bitir(os.getpid(), os.environ[DEGISKEN])
    os._exit(1)


def uzun_surdu(is_: Is, yer: Yer | None) -> KodHatasi:
    if is_.sinama:
        neden = soz("no answer after {n:g} seconds of work; look for an endless loop", n=is_.saniye)
        return KodHatasi(neden, yer)
    neden = soz("it was still running after {n:g} seconds of work, so we gave up", n=is_.saniye)
    return KodHatasi(neden, is_.yer, vazgecildi=True)


def _beklendi(is_: Is) -> KodHatasi:
    neden = soz("we gave up waiting for it after {n:g} seconds; take out the wait", n=is_.saniye)
    return KodHatasi(neden, _simdiki_yer(is_), vazgecildi=True)


def _simdiki_yer(is_: Is) -> Yer | None:
    cerceve = sys._current_frames()[main_thread().ident or 0]
    yerler = kullanicinin_yerleri(walk_stack(cerceve))
    return yerler[0] if yerler else is_.yer
