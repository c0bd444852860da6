"""A SOCKS5 and HTTP proxy on loopback, which leads nowhere but to the Telegram stand-in."""

import select
import socket
import threading
from base64 import b64encode
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

USER, PASSWORD = "ann", "proxy-SECRET"


class Proxy(ThreadingTCPServer):
    """Use it in a `with`. `asked_for` has the ports that it was asked to reach."""

    daemon_threads = True

    def __init__(self, telegram):
        super().__init__(("127.0.0.1", 0), _Tunnel)
        self.target = ("127.0.0.1", urlsplit(telegram.url).port)
        self.asked_for = set()

    def url(self, scheme, password=PASSWORD):
        return f"{scheme}://{USER}:{password}@127.0.0.1:{self.server_address[1]}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,)).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Tunnel(StreamRequestHandler):
    def handle(self):
        port = self._greet_socks() if self.rfile.read(1) == b"\5" else self._greet_http()
        if port is None:
            return
        self.server.asked_for.add(port)
        with socket.create_connection(self.server.target) as far, suppress(ConnectionError):
            other = {far: self.request, self.request: far}
            while data := (end := select.select(other, [], [])[0][0]).recv(65536):
                other[end].sendall(data)

    def _counted(self):
        return self.rfile.read(self.rfile.read(1)[0])

    def _greet_socks(self):
        self._counted()
        self.wfile.write(b"\5\2")
        self.rfile.read(1)
        if (self._counted().decode(), self._counted().decode()) != (USER, PASSWORD):
            self.wfile.write(b"\1\1")
            return None
        self.wfile.write(b"\1\0")
        port = int.from_bytes(self.rfile.read(10)[-2:])
        self.wfile.write(b"\5\0\0\1" + bytes(6))
        return port

    def _greet_http(self):
        first, *headers = iter(self.rfile.readline, b"\r\n")
        if b64encode(f"{USER}:{PASSWORD}".encode()) not in b"".join(headers):
            self.wfile.write(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")
            return None
        self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
        return int(first.split()[1].rpartition(b":")[2])
