"""Real, throw-away Redis deployments on loopback. Each context manager yields one with a `url`."""

import os
import random
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.tools import require

HOST = "127.0.0.1"
SERVICE = "freecell"
SLOTS = 16384
CONFIG = "server.conf"


def free_port():
    """One below the ephemeral range, where no outgoing connection takes it during a restart."""
    while True:
        port = random.SystemRandom().randrange(10_000, 32_000)
        with socket.socket() as probe, suppress(OSError):
            probe.bind((HOST, port))
            return port


def wait_until(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while True:
        with suppress(redis.RedisError):
            if result := condition():
                return result
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.005)


class RedisServer:
    """One process. `client` is a synchronous redis-py client that decodes replies."""

    def __init__(self, folder, config, password=None, command=("redis-server", CONFIG)):
        self.port = free_port()
        self.url = f"redis://{_credentials(password)}{HOST}:{self.port}"
        self.client = redis.Redis(
            HOST,
            self.port,
            password=password,
            decode_responses=True,
            protocol=2,
            client_name="test",
            retry=Retry(NoBackoff(), 0),
        )
        self.folder = Path(folder)
        lines = [f"bind {HOST}", f"port {self.port}", *config]
        if password:
            lines.append(f"requirepass {password}")
        (self.folder / CONFIG).write_text("\n".join(lines) + "\n")
        self._command = command
        self.process = None

    def start(self):
        """Also after `kill`: the port and the data are the same."""
        with (self.folder / "redis.log").open("a") as log:
            self.process = subprocess.Popen(
                self._command,
                cwd=self.folder,
                env={**os.environ, "LC_ALL": "C"},
                stdout=log,
                stderr=log,
                restore_signals=False,  # a write past a limit on file size fails, and does not kill
            )
        wait_until(self._answers, "Redis to start")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.client.connection_pool.disconnect()

    def restart(self):
        self.kill()
        self.start()

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def _answers(self):
        assert self.process.poll() is None, (self.folder / "redis.log").read_text()
        return self.client.ping()


@contextmanager
def _started(config, **options):
    with tempfile.TemporaryDirectory(prefix="redis-") as folder:
        server = RedisServer(folder, config, **options)
        try:
            server.start()
            yield server
        finally:
            if server.process:
                server.kill()


def redis_server(*config, password=None):
    """A Redis with an append-only file. `config` is further lines of redis.conf.

    It writes before it replies, which is enough to survive kill -9, but never waits for the disk.
    """
    base = ['save ""', "appendonly yes", "appendfsync no", "repl-diskless-sync-delay 0"]
    return _started([*base, *config], password=password)


def kvrocks_server(*config):
    """Like `redis_server`, it survives kill -9 without waiting for the disk."""
    require("kvrocks")
    base = ["dir .", "log-dir stdout", "workers 2"]
    return _started([*base, *config], command=("kvrocks", "-c", CONFIG))


@dataclass
class Cluster:
    url: str
    nodes: list[RedisServer]

    def wait_until_ready(self):
        def ready():
            states = [node.client.cluster("INFO") for node in self.nodes]
            return all(state["cluster_state"] == "ok" for state in states)

        wait_until(ready, "the cluster to form")

    def node_for(self, key):
        slot = self.nodes[0].client.cluster("KEYSLOT", key)
        ranges = self.nodes[0].client.execute_command("CLUSTER", "SLOTS")
        port = next(primary[1] for first, last, primary, *_ in ranges if first <= slot <= last)
        return next(node for node in self.nodes if node.port == port)


@contextmanager
def redis_cluster(size=3, *config, password=None, shares=None):
    """A Cluster of `size` primaries. Redis holds a new one back for two seconds."""
    with ExitStack() as stack:
        nodes = []
        for index in range(size):
            bus = free_port()
            lines = ["cluster-enabled yes", f"cluster-port {bus}", *config]
            node = stack.enter_context(redis_server(*lines, password=password))
            first, last = SLOTS * index // size, SLOTS * (index + 1) // size - 1
            share = shares[index] if shares else f"CLUSTER ADDSLOTSRANGE {first} {last}"
            node.client.execute_command(*share.split())
            node.client.execute_command("CLUSTER", "SET-CONFIG-EPOCH", index + 1)
            for other in nodes:
                other.client.execute_command("CLUSTER", "MEET", HOST, node.port, bus)
            nodes.append(node)
        cluster = Cluster(f"redis+cluster://{_credentials(password)}{_hosts(nodes)}", nodes)
        cluster.wait_until_ready()
        yield cluster


@dataclass
class SentinelGroup:
    url: str
    primary: RedisServer
    replica: RedisServer
    sentinels: list[RedisServer]

    def fail_over(self):
        """Kill the primary and wait for the promotion. The two then swap names."""
        self.primary.kill()
        self.primary, self.replica = self.replica, self.primary
        wait_until(self._agreed, "the failover", 60)

    def hand_over(self):
        """A planned failover, in which the old primary goes on running."""
        wait_until(lambda: self.sentinels[0].client.sentinel_failover(SERVICE), "its start")
        self.primary, self.replica = self.replica, self.primary
        wait_until(self._agreed, "the failover", 60)

    def wait_until_whole(self):
        def is_whole():
            known = self.sentinels[0].client.sentinel_slaves(SERVICE)
            seen = [(one["flags"], one.get("master-link-status")) for one in known]
            state = self.primary.client.info().get("slave0", {}).get("state")
            return (seen, state) == ([("slave", "ok")], "online")

        wait_until(is_whole, "the replica")

    def _agreed(self):
        named = [each.client.sentinel_master(SERVICE)["port"] for each in self.sentinels]
        return set(named) == {self.primary.port}


@contextmanager
def redis_sentinel(sentinels=1, password=None):
    """A primary, its replica and some sentinels, ready to fail over."""
    with ExitStack() as stack:
        auth = [f"masterauth {password}"] if password else []
        primary = stack.enter_context(redis_server(*auth, password=password))
        follow = f"replicaof {HOST} {primary.port}"
        replica = stack.enter_context(redis_server(follow, *auth, password=password))
        wait_until(lambda: primary.client.info().get("slave0", {}).get("state") == "online", "sync")
        config = [
            f"sentinel monitor {SERVICE} {HOST} {primary.port} {sentinels // 2 + 1}",
            f"sentinel down-after-milliseconds {SERVICE} 1000",
            f"sentinel failover-timeout {SERVICE} 3000",
            *([f"sentinel auth-pass {SERVICE} {password}"] if password else []),
        ]
        start = partial(_started, config, command=("redis-server", CONFIG, "--sentinel"))
        watchers = [stack.enter_context(start()) for _ in range(sentinels)]

        def informed(watcher):
            peers = watcher.client.sentinel_master(SERVICE)["num-other-sentinels"]
            links = [r.get("master-link-status") for r in watcher.client.sentinel_slaves(SERVICE)]
            return peers == sentinels - 1 and links == ["ok"]

        wait_until(lambda: all(map(informed, watchers)), "the sentinels to meet")
        url = f"redis+sentinel://{_credentials(password)}{_hosts(watchers)}/{SERVICE}"
        yield SentinelGroup(url, primary, replica, watchers)


def _credentials(password):
    return f":{password}@" if password else ""


def _hosts(servers):
    return ",".join(f"{HOST}:{server.port}" for server in servers)
