"""A server on this machine that stands in for every site that `longball fetch` asks."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

from longball.sources.downloads.catalog import Sites


class Loopback(ThreadingHTTPServer):
    """Answers from `faults` first, a fault a request, and then from `truth`.

    A request's key is the day asked of Savant, "next days" for line-ups, or else its path.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.sites = Sites(*[f"http://127.0.0.1:{self.server_port}"] * 4)
        self.asked, self.faults, self.query = [], {}, {}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def truth(self, key):
        """The body of a right reply, or nothing for a 404."""
        raise NotImplementedError


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        query = self.server.query = parse_qs(url.query)
        key = "next days" if "hydrate" in query else query.get("game_date_gt", [url.path])[0]
        self.server.asked.append(key)
        if self.server.faults.get(key):
            status, headers, body = self.server.faults[key].pop(0)
        else:
            body = self.server.truth(key)
            status, headers = (200 if body else 404), {}
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
