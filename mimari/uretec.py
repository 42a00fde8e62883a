"""Every random number in the project. This is integer arithmetic, so all machines agree."""

import math

TOHUM = 20260218  # the master seed; every other seed is an offset from it
M32 = 2**32  # the text's M32 is one less, and is used with &: x & (2³² − 1) is x % 2³²


class Uretec:
    """A linear congruential generator: durum ← (1664525·durum + 1013904223) mod 2³²."""

    def __init__(self, tohum: int) -> None:
        # Neighbouring seeds would start with nearly equal numbers, so mix their bits first.
        x = (tohum ^ (tohum >> 16)) * 2246822507 % M32
        x = (x ^ (x >> 13)) * 3266489909 % M32
        self.durum = x ^ (x >> 16)

    def sayi(self) -> float:
        """The next number, uniform in [0, 1)."""
        self.durum = (1664525 * self.durum + 1013904223) % M32
        return self.durum / M32

    def tamsayi(self, n: int) -> int:
        """One of 0, 1, …, n − 1."""
        return int(self.sayi() * n)

    def agirliklar(self, n: int, olcek: float) -> list[float]:
        """n numbers, uniform in [−olcek, olcek)."""
        return [(2 * self.sayi() - 1) * olcek for _ in range(n)]

    def normaller(self, n: int, sapma: float) -> list[float]:
        """n numbers from N(0, sapma²), by Box–Muller: √(−2 log u) · cos(2π v)."""
        ciftler = [(1 - self.sayi(), self.sayi()) for _ in range(n)]
        return [sapma * math.sqrt(-2 * math.log(u)) * math.cos(math.tau * v) for u, v in ciftler]

    def karistir(self, n: int) -> list[int]:
        """0, 1, …, n − 1 in random order: from the end, swap each place with one not after it."""
        sira = list(range(n))
        for i in range(n - 1, 0, -1):
            j = int(self.sayi() * (i + 1))
            sira[i], sira[j] = sira[j], sira[i]
        return sira
