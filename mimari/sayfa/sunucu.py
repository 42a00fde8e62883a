"""The local server. It listens on 127.0.0.1, and answers its own page alone."""

import errno
import sys
import webbrowser
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any

from mimari.sayfa.acilis import dosyalar, giris
from mimari.sayfa.cevap import EN_COK_BAYT, cevapla

TIPLER = {"js": "text/javascript", "json": "application/json", "svg": "image/svg+xml"}


class Sunucu(ThreadingTCPServer):  # HTTPServer would look its name up, which is slow offline
    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # there it lets two servers share a port

    def __init__(self, port: int, dil: str | None = None) -> None:
        super().__init__(("127.0.0.1", port), _Karsilayici)
        port = self.server_address[1]
        self.adres = f"http://127.0.0.1:{port}/" + (f"#dil={dil}" if dil else "")
        ek = "" if port == 80 else f":{port}"  # browsers leave the usual port out
        self.adlar = {f"127.0.0.1{ek}", f"localhost{ek}"}
        self.dosyalar = dosyalar() | {"index.html": giris()}

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exc_info()[1], OSError):  # a browser that has left is no error
            super().handle_error(request, client_address)

    def sun(self, tarayici: bool) -> None:
        if tarayici:
            Thread(target=webbrowser.open, args=[self.adres], daemon=True).start()
        self.serve_forever()


def kur(port: int | None, varsayilan: int, dil: str | None) -> Sunucu:
    """On the port asked for; or else on the usual one if that is free, so that links last."""
    try:
        return Sunucu(varsayilan if port is None else port, dil)
    except OSError as hata:
        if port is not None or hata.errno != errno.EADDRINUSE:
            raise
    return Sunucu(0, dil)


class _Karsilayici(BaseHTTPRequestHandler):
    server: Sunucu
    timeout = 10

    def parse_request(self) -> bool:
        """Another site's page can reach this port too, but not under our Host and our Origin."""
        if not super().parse_request():
            return False
        ad = self.headers["Host"]
        if ad in self.server.adlar and self.headers["Origin"] in (None, f"http://{ad}"):
            return True
        self.send_error(HTTPStatus.FORBIDDEN)
        return False

    def do_GET(self) -> None:
        ad = self.path.partition("?")[0].removeprefix("/") or "index.html"
        if ad in self.server.dosyalar:
            self._gonder(self.server.dosyalar[ad], ad.rpartition(".")[2])
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        boy = self.headers["Content-Length"] or ""
        if self.path != "/istek":
            self.send_error(HTTPStatus.NOT_FOUND)
        elif not boy.isdecimal():
            self.send_error(HTTPStatus.LENGTH_REQUIRED)
        elif len(boy) > 9 or int(boy) > EN_COK_BAYT:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            istek = self.rfile.read(int(boy)).decode(errors="replace")
            self._gonder(cevapla(istek).encode(), "json")

    def _gonder(self, icerik: bytes, uzanti: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", TIPLER.get(uzanti, f"text/{uzanti}") + "; charset=utf-8")
        self.send_header("Content-Length", str(len(icerik)))
        self.send_header("Cache-Control", "no-cache")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        self.wfile.write(icerik)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""
