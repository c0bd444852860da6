"""A proxy on loopback that passes nothing of an answer on until the whole of it has come."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


@contextmanager
def buffering_proxy(port):
    """Its `url`; the `streams` that it has held back; and `flush`, which ends them as a restart would."""

    class Relay(socketserver.StreamRequestHandler):
        def handle(self):
            lines = []
            while (line := self.rfile.readline()).strip():
                lines += [] if line.lower().startswith(b"connection:") else [line]
            if not lines:
                return
            sizes = [int(line[15:]) for line in lines if line.lower().startswith(b"content-length:")]
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as upstream:
                upstream.sendall(b"".join(lines) + b"Connection: close\r\n\r\n" + self.rfile.read(sum(sizes)))
                pieces = []
                while piece := upstream.recv(65536):
                    pieces.append(piece)
                    if b"event: game" in piece and upstream not in proxy.streams:
                        proxy.streams.append(upstream)
                self.wfile.write(b"".join(pieces) + (b"0\r\n\r\n" if upstream in proxy.streams else b""))

    class Proxy(socketserver.ThreadingTCPServer):
        daemon_threads = True
        request_queue_size = 64

        def flush(self):
            for upstream in self.streams:
                with suppress(OSError):
                    upstream.shutdown(socket.SHUT_RDWR)

    with Proxy(("127.0.0.1", 0), Relay) as proxy:
        proxy.url, proxy.streams = f"http://127.0.0.1:{proxy.server_address[1]}", []
        threading.Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
            proxy.flush()
