"""A stand-in for a Discord webhook, on loopback."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class Webhook(BaseHTTPRequestHandler):
    def answer(self, status, body=b""):
        self.send_response(status)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Access-Control-Allow-Headers", "Content-Type")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_OPTIONS(self):
        self.answer(200)

    def do_POST(self):
        self.server.posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        status = self.server.statuses.pop(0)
        self.answer(status, b'{"retry_after": 0.5}' if status == 429 else b"")

    def log_message(self, *_):
        pass


class Discord(ThreadingHTTPServer):
    """It answers with these statuses in turn."""

    def __init__(self, statuses):
        super().__init__(("127.0.0.1", 0), Webhook)
        self.statuses, self.posts = list(statuses), []
        self.url = f"http://127.0.0.1:{self.server_port}/api/webhooks/1/token"
        Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
