"""The article's own figures (arXiv:2610.00180), shown beside ours and used for nothing else."""

# study → arm → data set → (mean accuracy, mean size)
YAYIMLANAN: dict[str, dict[str, dict[str, tuple[float, float | None]]]] = {
    "seviye": {
        "sifirdan": {"iris": (0.958, 15), "wine": (0.978, 15), "digits": (0.925, 15)},
        "tam": {"iris": (0.762, None), "wine": (0.787, None), "digits": (0.369, None)},
        "oynatma:0.05": {"iris": (0.942, None), "wine": (0.979, None), "digits": (0.918, None)},
        "oynatma": {"iris": (0.942, None), "wine": (0.979, None), "digits": (0.921, None)},
        "oynatma:0.5": {"iris": (0.938, None), "wine": (0.983, None), "digits": (0.917, None)},
    },
    "yaprak": {
        "sifirdan": {"digits": (0.967, 63)},
        "sifirdan-ayirmali": {"digits": (0.965, 63)},
        "tekduze": {"digits": (0.703, 7.7)},
        "oynatma": {"digits": (0.920, 10.3)},
        "artik": {"digits": (0.927, 10.5)},
    },
    "birim": {
        "rastgele": {"iris": (0.936, 17.2), "wine": (0.985, 6.3), "digits": (0.949, 7.5)},
        "artik": {"iris": (0.956, 6.9), "wine": (0.985, 4.3), "digits": (0.928, 5.7)},
    },
    "bolme": {
        "dogruluk": {"cancer": (0.971, 4.7), "digits": (0.599, 12.2)},
        "test": {"cancer": (0.958, 7.0), "digits": (0.596, 13.7)},
    },
}
