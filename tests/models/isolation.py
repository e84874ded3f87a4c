"""Runs a command where there is no network, and tells what it tried to reach."""

import ipaddress
import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest

UNSHARE = ["unshare", "--map-root-user", "--net", "--mount"]
# Every lookup that /etc/hosts cannot answer becomes a packet to port 53 of the namespace's own loopback.
SET_UP = """
set -e
ip link set lo up
echo 'nameserver 127.0.0.1' > resolv.conf && mount --bind resolv.conf /etc/resolv.conf
echo 'hosts: files dns' > nsswitch.conf && mount --bind nsswitch.conf /etc/nsswitch.conf
if [ -d /var/run/nscd ]; then mount -t tmpfs none /var/run/nscd; fi
if [ -n "$READ_ONLY" ]; then mount --bind -o ro "$READ_ONLY" "$READ_ONLY"; fi
exec "$@"
"""
STRACE = ["strace", "--follow-forks", "--seccomp-bpf", "--trace=connect,sendto,sendmsg,sendmmsg", "--output=calls"]
DESTINATION = re.compile(r'sin6?_port=htons\((\d+)\)[^"]*"(?:::ffff:)?([^"]+)"')


class Outcome(NamedTuple):
    status: int
    stdout: str
    stderr: str
    attempts: set[str]  # outside addresses, and "lookup"


def run_isolated(command, folder: Path, read_only: Path | str = "", **variables: str) -> Outcome:
    """The command gets an empty home folder, and none of this process's settings."""
    home = folder / "home"
    home.mkdir()
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "READ_ONLY": str(read_only), "OMP_NUM_THREADS": "1"}

    def run(*words):
        isolated = [*UNSHARE, "sh", "-c", SET_UP, "-", *STRACE, *map(str, words)]
        return subprocess.run(isolated, cwd=folder, env=environment | variables, capture_output=True, text=True)

    if not all(map(shutil.which, ("unshare", "ip", "strace"))) or run("true").returncode:
        pytest.skip("needs strace, and leave to make a network namespace")
    done = run(*command)
    attempts = {
        "lookup" if port == "53" else address
        for port, address in DESTINATION.findall((folder / "calls").read_text())
        if port == "53" or not ipaddress.ip_address(address).is_loopback
    }
    return Outcome(done.returncode, done.stdout, done.stderr, attempts)
