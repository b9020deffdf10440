import os
import re
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from gin.cli.site.build import ROOT


def test_a_wheel_serves_the_game_with_no_node_and_no_checkout(tmp_path, site):
    def run(*command):
        subprocess.run([sys.executable, "-m", *command], cwd=ROOT, check=True, capture_output=True)

    run("hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    [wheel] = tmp_path.glob("*.whl")
    run("pip", "install", "--no-index", "--target", tmp_path / "installed", wheel)
    command = [
        sys.executable,
        "-S",
        next(tmp_path.glob("installed/bin/gin-rummy*")),
        "--port=0",
        "--no-browser",
    ]
    environment = os.environ | {"PATH": "", "PYTHONPATH": str(tmp_path / "installed")}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE) as game:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", game.stdout.readline().decode())[0]
            fetch = build_opener(ProxyHandler({})).open
            for path in ("index.html", max(site, key=lambda path: len(site[path]))):
                assert fetch(address + path).read() == site[path]
        finally:
            game.terminate()


def test_a_busy_port_is_explained(refusal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is busy" in refusal("play", "--port", str(port), "--no-browser")
