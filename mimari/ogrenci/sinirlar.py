"""What a student's code is allowed."""

# Seconds of work.
SINAMA = 5.0  # for one function's cases
GEREKLI = 30.0  # for a statement that the work needs
EGITIM = 300.0  # for one that trains a typed copy's net
GEREKSIZ = 2.0  # for any other

BELLEK_MB = 512  # beyond what its imports take
KOD_MB = 32  # of one file; a notebook holds its pictures
KLASOR_MB, KLASOR_DOSYASI = 64, 1000  # of the temporary copy of its folder
