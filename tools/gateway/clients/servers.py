"""Starts the servers of the check on loopback, and ends them with the stack."""

import os
import re
import socket
import subprocess
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
ADDRESS = r"http://\S+"


@dataclass
class Server:
    process: subprocess.Popen[str]
    url: str

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


def start(stack: ExitStack, command: list[str], ready: str, cwd: Path, env: dict[str, str] | None = None) -> Server:
    process = stack.enter_context(subprocess.Popen(command, cwd=cwd, env=env, stdout=subprocess.PIPE, text=True))
    stack.callback(process.kill)
    for line in process.stdout or []:
        if found := re.search(ready, line):
            return Server(process, found[0])
    raise RuntimeError(f"{command[:2]} ended before it was ready.")


def start_redis(stack: ExitStack, folder: Path) -> str:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    start(stack, ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""], "Ready to accept", folder)
    return f"redis://127.0.0.1:{port}"


def start_vendor(stack: ExitStack) -> Server:
    return start(stack, ["node", "--import", "tsx", "tools/gateway/vendor.mjs"], ADDRESS, ROOT)


def start_gateway(stack: ExitStack, home: Path, secret: str, flags: list[str]) -> Server:
    """Each has a home of its own, so that it shares only Redis and the secret."""
    home.mkdir()
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "PHPCLAW_SECRET": secret}
    return start(stack, ["node", str(ROOT / "packages/gateway/dist/cli.js"), "--port", "0", *flags], ADDRESS, home, env)
