"""Classifiers as students write them. They stand in a module so that a process pool finds them."""

from dataclasses import dataclass
from math import dist

from mimari.buyume import YumusakAgac
from mimari.uretec import Uretec

try:
    from sklearn.base import BaseEstimator, ClassifierMixin

    TEMELLER = ClassifierMixin, BaseEstimator
except ImportError:
    TEMELLER = ()


class Ag:
    """A net large enough to learn noise by heart: it answers as the nearest row that it has."""

    def __init__(self, tohum=0):
        rastgele = Uretec(tohum)
        self.bellek = [(rastgele.normaller(6, 1), no % 2) for no in range(4)]
        self.egitimde = True  # PyTorch's nets hold single values too

    def __call__(self, satir):
        return min(self.bellek, key=lambda u: dist(u[0], satir))[1]


class Eniyileyici:
    def __init__(self, ag):
        self.bellek = ag.bellek

    def adim(self, x, y):
        self.bellek += zip(x, y)


def egitilmis_ag(kume):
    ag = Ag()
    Eniyileyici(ag).adim(kume.x, kume.y)
    return ag


class Sarici:
    def __init__(self, ag):
        self.ag = ag

    def fit(self, x, y):
        Eniyileyici(self.ag).adim(x, y)
        self.classes_ = sorted(set(y))
        return self

    def predict(self, x):
        return list(map(self.ag, x))


class AyarliSarici(Sarici, *TEMELLER):
    def get_params(self, deep=True):
        return {"ag": self.ag}


class Suskun(Sarici):
    """It cannot answer before its fit, whatever its net knows."""

    def predict(self, x):
        return [self.classes_[self.ag(satir)] for satir in x]


class AyarliSuskun(Suskun, AyarliSarici):
    pass


class BaskaAdli(Suskun):
    def __init__(self, net):
        self.ag = net


class Eniyileyicili(AyarliSarici):
    def __init__(self, ag, eniyileyici):
        self.ag = ag
        self.eniyileyici = eniyileyici

    def get_params(self, deep=True):
        return {"ag": self.ag, "eniyileyici": self.eniyileyici}

    def fit(self, x, y):
        self.eniyileyici.adim(x, y)
        self.classes_ = sorted(set(y))
        return self


def eniyileyicili(ag):
    return Eniyileyicili(ag, Eniyileyici(ag))


class Tohumlu(Sarici):
    def __init__(self, tohum=0):
        self.tohum = tohum
        self.ag = Ag(tohum)


class AyarliTohumlu(Tohumlu, *TEMELLER):
    def get_params(self, deep=True):
        return {"tohum": self.tohum}


class RastgeleBaslayan(Sarici):
    """Its weights come from a generator that all its kind share, as PyTorch's do."""

    rastgele = Uretec(0)

    def __init__(self):
        self.ag = Ag(self.rastgele.tamsayi(10**6))


class Atici:
    rastgele = Uretec(0)

    def fit(self, x, y):
        return self

    def predict(self, x):
        return [self.rastgele.tamsayi(2) for _ in x]


class Ezberci:
    """The nearest row's label, of all that it has ever been given."""

    def __init__(self):
        self.satirlar = []

    def fit(self, x, y):
        self.satirlar += zip(x, y)
        self.classes_ = sorted(set(y))
        return self

    def predict(self, x):
        return [min(self.satirlar, key=lambda u: dist(u[0], satir))[1] for satir in x]


class AyarliEzberci(Ezberci, *TEMELLER):
    def get_params(self, deep=True):
        return {}


@dataclass
class Secenekler:
    adim: float = 0.1
    ad: str = "yakin"


class Secenekli(AyarliEzberci):
    def __init__(self, secenekler, islev):
        super().__init__()
        self.secenekler = secenekler
        self.islev = islev

    def get_params(self, deep=True):
        return {"secenekler": self.secenekler, "islev": self.islev}


class AyariniSaklayan(AyarliEzberci):
    """As a `BaseEstimator` that keeps an argument under another name."""

    def __init__(self, k=1):
        super().__init__()
        self.komsu = k

    def get_params(self, deep=True):
        return {"k": self.k}


class Derinsiz(AyarliEzberci):
    def get_params(self):
        return {}


class Derinli(Ezberci):
    """As in scikit-learn, `deep` adds names that its constructor does not take."""

    def get_params(self, deep=True):
        return {"ic__k": 1} if deep else {}


class Saran(*TEMELLER):
    def __init__(self, modeller):
        self.modeller = modeller

    def get_params(self, deep=True):
        return {"modeller": self.modeller}

    def fit(self, x, y):
        self.modeller[0].fit(x, y)
        self.classes_ = sorted(set(y))
        return self

    def predict(self, x):
        return self.modeller[0].predict(x)


class Kural:
    def __init__(self, sutun):
        self.sutun = sutun

    def fit(self, x, y):
        return self

    def predict(self, x):
        return [int(satir[self.sutun] > 0) for satir in x]


class AyarliKural(Kural, *TEMELLER):
    def get_params(self, deep=True):
        return {"sutun": self.sutun}

    def __sklearn_is_fitted__(self):
        return True


class TekSutun(YumusakAgac):
    def __init__(self, sutun=3, **kw):
        super().__init__(**{"derinlik": 1, "tur": 4, "adim": 0.3} | kw)
        self.sutun = sutun

    def sec(self, x):
        return [[satir[self.sutun]] for satir in x]

    def fit(self, x, y):
        return super().fit(self.sec(x), y)

    def predict(self, x):
        return super().predict(self.sec(x))


class Girdisiz(TekSutun):
    def __init__(self):
        super().__init__(sutun=1)
        self.agirliklar = [1.0, 2.0]


class Cezali(TekSutun):
    def __init__(self, lambda_=3):
        super().__init__()
        self.lambda_ = lambda_

    def sec(self, x):
        return [[satir[self.lambda_]] for satir in x]


class Unutmayan(TekSutun):
    def fit(self, x, y):
        if not hasattr(self, "ezberci_"):
            self.ezberci_ = Ezberci().fit(x, y)
        return super().fit(x, y)

    def predict(self, x):
        return self.ezberci_.predict(x)


class Biriktiren(TekSutun):
    """It keeps rows under a name that does not mark them as its fit."""

    def __init__(self):
        super().__init__()
        self.satirlar = []

    def fit(self, x, y):
        self.satirlar += zip(x, y)
        return super().fit(x, y)

    def predict(self, x):
        super().predict(x)
        return Ezberci.predict(self, x)


class Esikli(TekSutun):
    """Its first fit sets a number that every later one keeps."""

    def __init__(self):
        super().__init__()
        self.esik = None

    def fit(self, x, y):
        if self.esik is None:
            self.esik = sum(y) / len(y)
        return super().fit(x, y)


class Icerikli(TekSutun):
    def __init__(self):
        super().__init__()
        self.modeller = [AyarliEzberci()]

    def fit(self, x, y):
        self.modeller[0].fit(x, y)
        return super().fit(x, y)

    def predict(self, x):
        return self.modeller[0].predict(x)


class Merkezci:
    """The nearest class mean, written for arrays."""

    def fit(self, X, y):
        import numpy as np

        self.siniflar = np.unique(y)
        self.merkezler = np.array([np.asarray(X)[y == c].mean(axis=0) for c in self.siniflar])
        return self

    def predict(self, X):
        return self.siniflar[((X[:, None] - self.merkezler) ** 2).sum(axis=2).argmin(axis=1)]
