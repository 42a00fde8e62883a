"""The page: one request function, `cevap.cevapla`, behind a local server or under Pyodide."""
