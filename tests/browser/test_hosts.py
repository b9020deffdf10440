"""What crosses the network, from `play` and from a real nginx."""

import gzip
import os
import shutil
import socket
import subprocess
from collections import Counter
from contextlib import contextmanager
from threading import Thread

import pytest

from gin.cli.site.build import write_site
from gin.cli.site.release import is_packed
from gin.cli.slow_server import SlowServer
from tests.browser.driver import SUB_PATH
from tests.browser.hosting import installed, playing

# Stock nginx compresses nothing and has no type for .mjs. Before 1.21 it had none for .wasm.
NGINX_CONF = """
daemon off;
user root;  # Only heeded when run as root, whose files the default user could not read.
pid nginx.pid;
events {}
http {
  types { text/html html; text/css css; application/javascript js; application/json json;
          image/png png; image/svg+xml svg; font/woff2 woff2; }
  default_type application/octet-stream;
  log_format sent '$status $uri $body_bytes_sent';
  access_log access.log sent;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
  uwsgi_temp_path .; scgi_temp_path .;
  server { listen 127.0.0.1:%d; root www; }
}
"""


@contextmanager
def nginx(folder):
    program = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if program is None:
        pytest.skip(
            "this test needs nginx on the PATH: apt-get install nginx, or brew install nginx"
        )
    # nginx takes over a socket that is already listening, so there is no start to wait for.
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port, descriptor = listener.getsockname()[1], listener.fileno()
        listener.setblocking(False)
        (folder / "nginx.conf").write_text(NGINX_CONF % port)
        command = [program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        process = subprocess.Popen(command, env={"NGINX": f"{descriptor};"}, pass_fds=[descriptor])
    with process:
        try:
            yield f"http://127.0.0.1:{port}/"
        finally:
            process.terminate()


@pytest.fixture
def counting_server(site):
    files = {SUB_PATH + path: content for path, content in site.items()}
    with SlowServer(files, bytes_a_second=1e9, round_trip=0) as server:
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


def gzipped_size(site):
    return sum(len(gzip.compress(content, 6)) for content in site.values())


def repeated(sent):
    return [path for path, times in Counter(path for path, _ in sent).items() if times > 1]


def test_it_plays_from_stock_nginx_and_then_without_it(new_tab, site, tmp_path):
    write_site(site, tmp_path / "www" / SUB_PATH)
    tab = new_tab(service_workers="allow")
    with nginx(tmp_path) as url:
        tab.url = url + SUB_PATH
        assert playing(installed(tab.open()))
    log = [line.split() for line in (tmp_path / "access.log").read_text().splitlines()]
    sent = [(path, int(size)) for status, path, size in log if status != "304"]
    assert repeated(sent) == []
    assert sum(size for _, size in sent) < 1.05 * gzipped_size(site)

    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    assert playing(tab.reload())
    tab.errors[:] = [error for error in tab.errors if "fetching the script" not in error]


# A context that Playwright makes is a private window: its HTTP cache is small, and in memory.
def test_each_file_comes_once_and_compressed(new_tab, counting_server, site):
    tab, sent = new_tab(service_workers="allow"), counting_server.sent
    tab.url = counting_server.url + SUB_PATH
    installed(tab.open("?lang=en#top")).reload()
    assert repeated(sent) == []
    for path, size in sent:
        assert size <= 1.01 * len(gzip.compress(site[path.removeprefix(SUB_PATH)], 6))


def test_the_packed_files_come_once_even_with_no_http_cache(new_tab, counting_server):
    tab = new_tab(service_workers="allow")
    tab.url = counting_server.url + SUB_PATH
    tab.page.context.route("**/*", lambda route: route.continue_())  # This turns the cache off.
    installed(tab.open())
    paths = repeated(counting_server.sent)
    assert paths  # So the cache really was off.
    assert list(filter(is_packed, paths)) == []


def test_the_big_files_wait_for_the_stylesheets(new_tab):
    tab, held = new_tab(), []
    tab.page.route("**/style.css*", lambda route: held.append(route))
    tab.page.goto(tab.url, wait_until="commit")
    tab.page.wait_for_selector("script[type=py]", state="attached")
    tab.page.evaluate("fetch('static/loader.js').then(response => response.text())")
    assert list(filter(is_packed, tab.requests)) == []
    held[0].continue_()
    assert playing(tab.settle())
    assert any(map(is_packed, tab.requests))
