"""buildah builds the Dockerfile, on a base that debootstrap makes in place of Docker Hub's.

No container engine runs it. Its own command starts in a chroot, as its user and with its
environment, in a mount namespace where all is read-only but `/data`. It shares our network.
"""

import asyncio
import json
import os
import ssl
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.support.examples import ROOT
from tests.support.redis_servers import HOST, free_port
from tests.support.servers import Reachable
from tests.support.waiting import eventually

pytestmark = [pytest.mark.install, pytest.mark.timeout(1800)]

#: Takes the root, the volume and the user, and then the command.
ENTER = """
set -e
root=$1 volume=$2 user=$3
shift 3
mount --bind "$root" "$root"
mount -o remount,bind,ro "$root"
mount --bind "$volume" "$root/data"
mount -t proc proc "$root/proc"
mount --rbind /dev "$root/dev"
exec chroot --userspec="$user:$user" "$root" /usr/bin/env -i -C /data "$@"
"""


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


@pytest.fixture(scope="module")
def image():
    """Its root folder, and its configuration."""
    assert os.geteuid() == 0, "debootstrap and chroot need root"
    with tempfile.TemporaryDirectory(prefix="freecell-image-") as scratch:
        places = ("--root", f"{scratch}/images", "--runroot", f"{scratch}/run")

        def buildah(*words):
            return run("buildah", *places, "--storage-driver", "vfs", *words)

        base = buildah("from", "scratch")
        root = Path(buildah("mount", base))
        run("debootstrap", "--variant=minbase", "bookworm", root)
        # The build must trust what this machine trusts, as behind a company's proxy.
        trusted = "/etc/ssl/host.pem"
        (root / "etc/ssl").mkdir(exist_ok=True)
        (root / trusted[1:]).write_bytes(Path(ssl.get_default_verify_paths().cafile).read_bytes())
        trust = [f"--env={name}={trusted}" for name in ("PIP_CERT", "NODE_EXTRA_CA_CERTS")]
        buildah("config", "--env=PATH=/usr/sbin:/usr/bin:/sbin:/bin", *trust, base)
        buildah("commit", "--rm", base, "base")

        how = ("--isolation=chroot", "--format=docker", "--pull-never")
        buildah("build", *how, "--build-arg=BASE=localhost/base", "--tag=freecell", ROOT)
        config = json.loads(buildah("inspect", "--type=image", "freecell"))["Docker"]["config"]
        yield Path(buildah("mount", buildah("from", "--pull-never", "freecell"))), config


def test_it_holds_no_compiler_and_no_node(image):
    root, _ = image
    names = {name for _, _, files in os.walk(root) for name in files}
    assert {"redis-server", "caddy"} <= names
    assert not names & {"cc", "cc1", "gcc", "ld", "node", "npm"}


async def test_a_game_is_won_as_its_user_on_a_read_only_root(image, tmp_path, join):
    (root, config), port = image, free_port()
    os.chown(tmp_path, int(config["User"]), int(config["User"]))
    settings = [*config["Env"], f"FREECELL_HOST={HOST}", f"FREECELL_PORT={port}"]

    def inside(*command):
        entering = ["unshare", "--mount", "sh", "-c", ENTER, "enter", root, tmp_path]
        return asyncio.create_subprocess_exec(*entering, config["User"], *settings, *command)

    async def succeeds(*command):
        return await (await inside(*command)).wait() == 0

    assert config["User"] != "0"
    assert not await succeeds("touch", "/tmp/anything")
    process, server = await inside(*config["Entrypoint"], *config["Cmd"]), Reachable()
    try:
        await eventually(lambda: succeeds(*config["Healthcheck"]["Test"][1:]), seconds=90)
        server.url = f"http://{HOST}:{port}"
        assert "<script" in (await server.get("/deal/1")).text
        player = await join(server)
        assert (await player.win(await player.start(daily=True)))["status"] == "won"
        assert await succeeds("freecell", "backup", "/data/now.backup")
    finally:
        process.terminate()
        assert await process.wait() == 0
