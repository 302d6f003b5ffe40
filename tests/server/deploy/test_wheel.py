"""The wheel, built from no more than .dockerignore lets into an image."""

import re
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, Request, build_opener
from zipfile import ZipFile

import pytest

from tests.harness.site import ROOT, Site

# Where each folder of the repository is in a wheel.
FOLDERS = {
    "accounts": "accounts",
    "dungeons_site": "dungeons_site",
    "game": "game",
    "static": "dungeons_site/static",
    "templates": "dungeons_site/templates",
}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    source, built = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("built")
    for name in re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.M):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    shutil.copy(ROOT / ".gitignore", source)  # In a clone, the build leaves out what it names.
    build = ["build", "--wheel", "--no-isolation", "--outdir", built, source]
    subprocess.run([sys.executable, "-m", *build], check=True)
    [file] = built.iterdir()
    return file


def test_the_wheel_has_every_file_of_the_site_and_no_other(wheel):
    wanted = {
        f"{there}/{path.relative_to(ROOT / here).as_posix()}"
        for here, there in FOLDERS.items()
        for path in (ROOT / here).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and path.name != ".DS_Store"
    }
    with ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == wanted


def test_an_installed_wheel_serves_the_whole_site_from_any_folder(wheel, tmp_path):
    installed = tmp_path / "installed"
    install = ["pip", "install", "--no-deps", "--no-index", "--target", installed, wheel]
    subprocess.run([sys.executable, "-m", *install], check=True)
    env = Site(tmp_path / "data", {"PYTHONPATH": str(installed)}, fresh=True).env

    command = [installed / "bin" / "dungeons", "--port", "0", "--server", "uvicorn"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=env, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            get = build_opener(ProxyHandler({})).open
            assert b"Nine heroes" in get(address).read()
            assert b"art/heroes/knight.svg" in get(f"{address}accounts/signup/").read()
            bulgarian = get(Request(address, headers={"Accept-Language": "bg"})).read().decode()
            assert "герои" in bulgarian
            assert b"pick_up" in get(f"{address}api/v1/schema.json").read()
            for path in "js/dungeon/main.js", "art/heroes/knight.svg", "admin/css/base.css":
                assert get(f"{address}static/{path}").status == 200
        finally:
            server.terminate()
