"""Stands between a client and a real server on loopback, to watch them or to play a fault."""
import contextlib
import re
import socket
import socketserver
import threading
import time

from servers import LOOPBACK

# Faults. Any other bytes are given as the answer, in the server's place.
HANG = "never answers"
DROP = "closes the connection"
CUT = "closes the connection partway through the server's answer"
FALL_SILENT = "passes the line and its answer on, and no line after it"
TRICKLE = "answers for ever, a byte at a time"

CUT_AFTER = 200
GREETING = b"(greeting)"


class Swap(bytes):
    """A fault: the server hears the line, but this replaces its answer."""


class Conversation(socketserver.StreamRequestHandler):
    disable_nagle_algorithm = True
    fault = None

    def handle(self):
        self.server.connections += 1
        if not self.goes_on(self.server.fault_for(GREETING)):
            return
        with socket.create_connection((LOOPBACK, self.server.real_port)) as real:
            real.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            answers = threading.Thread(target=self.pass_answers, args=[real])
            answers.start()
            with contextlib.suppress(OSError):
                self.pass_commands(real)
            with contextlib.suppress(OSError):
                real.shutdown(socket.SHUT_RDWR)
            answers.join()

    def goes_on(self, fault):
        if fault is HANG:
            self.rfile.read()
        while fault is TRICKLE:
            self.wfile.write(b"*")
            time.sleep(0.1)
        return fault not in (HANG, DROP)

    def pass_commands(self, real):
        for line in self.rfile:
            self.server.heard.append(line)
            fault = self.fault = self.server.fault_for(line)
            if not self.goes_on(fault):
                return
            if type(fault) is bytes:
                tag = line.split()[0]
                self.wfile.write(fault.replace(b"$TAG", tag).replace(b"$LINE", line.strip()))
            else:
                real.sendall(self.server.renamed(line))
            if fault is FALL_SILENT:
                self.rfile.read()
            elif line.endswith(b"STARTTLS\r\n"):
                while encrypted := self.rfile.read1():
                    real.sendall(encrypted)

    def pass_answers(self, real):
        with contextlib.suppress(OSError):
            while answer := real.recv(1 << 16):
                self.server.bytes_answered += len(answer)
                if self.fault is CUT:
                    self.wfile.write(answer[:CUT_AFTER])
                    break
                self.wfile.write(self.fault if isinstance(self.fault, Swap) else answer)
            self.connection.shutdown(socket.SHUT_RDWR)


class Meddler(socketserver.ThreadingTCPServer):
    """Use in a `with`. After STARTTLS it only passes the bytes on."""

    def __init__(self, real_url):
        super().__init__((LOOPBACK, 0), Conversation)
        scheme_and_host, real_port = real_url.rsplit(":", 1)
        self.real_port = int(real_port)
        self.url = f"{scheme_and_host}:{self.server_address[1]}"
        self.rules, self.heard, self.names = [], [], {}
        self.connections = self.bytes_answered = 0
        threading.Thread(target=self.serve_forever, args=[0.02]).start()

    def __exit__(self, *details):
        self.shutdown()
        self.server_close()

    def on(self, pattern, fault, times=None):
        """`times` lists which of the matching lines, from 1, meet the fault; by default all."""
        self.rules.append({"pattern": pattern, "fault": fault, "times": times, "seen": 0})

    def rename(self, shown, real):
        """Has the client call a folder by another name than the server does."""
        self.names[shown] = real

    def renamed(self, line):
        for shown, real in self.names.items():
            line = line.replace(shown, real)
        return line

    def fault_for(self, line):
        for rule in self.rules:
            if re.search(rule["pattern"], line):
                rule["seen"] += 1
                if rule["times"] is None or rule["seen"] in rule["times"]:
                    return rule["fault"]
        return None
