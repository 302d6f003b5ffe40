import re
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from tests.harness.site import ROOT, Site


def test_an_installed_wheel_serves_the_whole_site_from_any_folder(tmp_path):
    installed = tmp_path / "installed"
    build = ["build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run([sys.executable, "-m", *build], check=True)
    install = ["pip", "install", "--no-deps", "--no-index", "--target", installed]
    subprocess.run([sys.executable, "-m", *install, *tmp_path.glob("*.whl")], check=True)
    env = Site(tmp_path / "data", {"PYTHONPATH": str(installed)}, fresh=True).env

    command = [installed / "bin" / "dungeons", "--port", "0"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=env, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            get = build_opener(ProxyHandler({})).open
            assert b"Nine heroes" in get(address).read()
            assert b"art/heroes/knight.svg" in get(f"{address}accounts/signup/").read()
            for path in "js/dungeon/main.js", "art/heroes/knight.svg", "admin/css/base.css":
                assert get(f"{address}static/{path}").status == 200
        finally:
            server.terminate()
