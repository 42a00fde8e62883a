"""Record what SciPy and scikit-learn answer, so that the tests need neither."""

import json
import sys
from pathlib import Path

from scipy import stats
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.tree import DecisionTreeClassifier

KLASOR = Path(__file__).resolve().parent
sys.path[:0] = [str(KLASOR.parent), str(KLASOR.parents[1])]

from yardim import bolme_ornekleri  # noqa: E402

SERBESTLIKLER = (1, 2, 5, 19, 99, 9999)
A, B = [3, 1, 4, 1, 5, 9, 2, 6], [2, 7, 1, 8, 2, 8, 1, 8]
esli = stats.ttest_rel(A, B)
scipy = {
    "t": [[t, n, 2 * stats.t.sf(t, n)] for n in SERBESTLIKLER for t in (0, 0.01, 0.7, 2, 6, 30)],
    "t_esigi": [[n, stats.t.ppf(0.975, n)] for n in SERBESTLIKLER],
    "f": [
        [f, a, b, stats.f.sf(f, a, b)]
        for a, b in ((10, 5), (1, 1), (3, 40))
        for f in (0, 0.001, 0.5, 1, 4.831, 50, 1e4, 1e8, 1e12)
    ],
    "esli": [A, B, *esli.confidence_interval(), esli.pvalue],
    "spearman": [A, B, stats.spearmanr(A, B).statistic],
}
sklearn = {
    ad: {
        tur: "".join(map(str, model.fit(x, y).predict(yeni)))
        for tur, model in (
            ("esik", DecisionTreeClassifier(max_depth=1, random_state=0)),
            ("dogrusal", LinearDiscriminantAnalysis()),
        )
    }
    for ad, (x, y, yeni) in bolme_ornekleri().items()
}
for ad, kayit in ("scipy", scipy), ("sklearn", sklearn):
    satirlar = ",\n".join(f" {json.dumps(k)}: {json.dumps(v)}" for k, v in kayit.items())
    (KLASOR / f"{ad}.json").write_text(f"{{\n{satirlar}\n}}\n")
