"""Serving a preview to this computer alone."""

import mimetypes
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

from generator.authoring.preview import Preview
from generator.publish.templating import render

VERSION_PATH = "_version"
LONGEST_WAIT = 120
_EMPTY_PAGE = b'<!doctype html><meta charset="utf-8"><title>Meadhall</title><body></body>'


def preview_server(preview: Preview, port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            path = unquote(urlsplit(self.path).path).lstrip("/") or "index.html"
            # A web page elsewhere could point a name of its own at this address to read the preview.
            if self.headers.get("Host", "").rsplit(":", 1)[0] not in ("127.0.0.1", "localhost"):
                self.send_error(HTTPStatus.FORBIDDEN)
            elif path == VERSION_PATH:
                self.reply(HTTPStatus.OK, "text/plain", str(preview.version).encode())
            elif path.endswith(".html"):
                self.page(path)
            else:
                if path.endswith((".pdf", ".png")):
                    preview.typeset.wait(LONGEST_WAIT)
                if content := preview.files.get(path):
                    self.reply(
                        HTTPStatus.OK, mimetypes.guess_type(path)[0] or "application/octet-stream", content
                    )
                else:
                    self.page(path)

        def page(self, path: str) -> None:
            version, files = preview.version, preview.files
            page = files.get(path) or files.get("404.html", _EMPTY_PAGE)
            added = render(
                "site/preview.html.j2", faults=preview.faults, version=version, address=f"/{VERSION_PATH}"
            )
            status = HTTPStatus.OK if files.get(path) or not files else HTTPStatus.NOT_FOUND
            self.reply(
                status, "text/html; charset=utf-8", page.replace(b"</body>", added.encode() + b"</body>")
            )

        def reply(self, status: HTTPStatus, kind: str, content: bytes) -> None:
            self.send_response(status)
            for name, value in (
                ("Content-Type", kind),
                ("Content-Length", len(content)),
                ("Cache-Control", "no-store"),
            ):
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, format: str, *arguments: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        def handle_error(self, request: object, client_address: object) -> None:
            """A browser that leaves a page drops its connections, which is no news."""

    return Server(("127.0.0.1", port), Handler)
