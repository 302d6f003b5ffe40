"""nginx on the files of deploy/nginx, with only their addresses and paths changed."""

import os
import shutil
import socket
import ssl
import subprocess

from tests.harness.backends import Server, free_port
from tests.harness.needs import need
from tests.harness.site import ROOT

SHIPPED = ROOT / "deploy" / "nginx"


def _edited(name, changes):
    text = (SHIPPED / name).read_text()
    for old, new in changes.items():
        assert old in text, f"{name} has no {old!r}"
        text = text.replace(old, str(new))
    return text


class Nginx(Server):
    """`ports` stand for the two servers of the shipped files, and `plain_port` for 80."""

    def __init__(self):
        found = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
        self._program = need(found, "install nginx (nginx-light)")
        openssl = need(shutil.which("openssl"), "install OpenSSL (openssl)")
        super().__init__()
        self.folder.chmod(0o711)  # Under root, its workers are another user.
        self.plain_port, self.ports = free_port(), [free_port(), free_port()]
        self.url = f"https://127.0.0.1:{self.port}"
        certificate = (
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test "
            "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        )
        subprocess.run([openssl, *certificate.split()], cwd=self.folder, check=True)
        self.tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")

        # What a package of nginx would bring, with nothing outside the folder.
        kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
        scratch = "".join(f"{it}_temp_path {it};\n" for it in kinds)
        site = {
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "listen [::]": "# listen [::]",
            "/etc/dungeons/tls": self.folder,
            "/var/www/acme": self.folder,
        }
        servers = {
            "127.0.0.1:8001 ": f"127.0.0.1:{self.ports[0]} ",
            "127.0.0.1:8002 ": f"127.0.0.1:{self.ports[1]} ",
        }
        files = {
            "site.conf": f"access_log {os.devnull};\n{scratch}{_edited('site.conf', site)}",
            "local.conf": _edited("local.conf", servers),
            # Debian's own nginx.conf turns gzip on.
            "nginx.conf": "events {} http { gzip on; include local.conf; include site.conf; }",
            "compose.conf": _edited("compose.conf", {"/etc/nginx/dungeons-site": "site"}),
        }
        for name, text in files.items():
            (self.folder / name).write_text(text)

    def start(self):
        self._run(*self._command("nginx.conf"))

    def check(self, name):
        """Has nginx read a file, and serves nothing."""
        subprocess.run([*self._command(name), "-t"], check=True)

    def ping(self):
        socket.create_connection(("127.0.0.1", self.port)).close()

    def _command(self, name):
        return [self._program, "-p", self.folder, "-c", name, "-g", "daemon off; pid nginx.pid;"]
