"""A made-up LAN of network namespaces, from which no packet can leave. It needs no root where user namespaces work.

with Lan() as lan:
    host, guest = lan.machine(), lan.machine()
    lan.cable(host, "192.168.7.1/24", guest, "192.168.7.2/24")
    host.start([sys.executable, "main.py"])
"""

import os
import subprocess
from contextlib import ExitStack
from functools import cache

# It lasts until its input closes, so it can't outlive the test. Addresses work at once, with no check for duplicates.
_HOLD = ["sh", "-c", "echo 0 > /proc/sys/net/ipv6/conf/default/accept_dad; ip link set lo up && echo up && exec cat"]
_PATH = f"PATH={os.environ['PATH']}:/sbin:/usr/sbin"


@cache
def _is_privileged():
    return subprocess.run(["unshare", "--net", "true"], capture_output=True).returncode == 0


class Machine:
    def __init__(self, stack, make):
        self._stack = stack
        self.pid = stack.enter_context(
            holder := subprocess.Popen(["env", _PATH, *make, *_HOLD], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        ).pid
        assert holder.stdout.readline() == b"up\n", "this needs root, or leave to make user namespaces"
        assert os.readlink(f"/proc/{self.pid}/ns/net") != os.readlink("/proc/self/ns/net")  # noqa: PTH115
        user = [] if _is_privileged() else ["--user", "--preserve-credentials"]
        # Put before any command. Only in there may the game use every address.
        self.prefix = ["nsenter", f"--target={self.pid}", *user, "--net", "env", "-u", "ELFZERO_ADDRESS", _PATH]

    def start(self, command, **options):
        """A Popen, which is killed with the LAN."""
        process = self._stack.enter_context(subprocess.Popen([*self.prefix, *map(str, command)], **options))
        self._stack.callback(process.kill)
        return process

    def ip(self, *commands):
        subprocess.run([*self.prefix, "ip", "-batch", "-"], input="\n".join(commands) + "\n", text=True, check=True)


class Lan(ExitStack):
    def __init__(self):
        super().__init__()
        self._machines, self._cables = [], 0

    def machine(self):
        if self._machines:  # they share the first one's user namespace, or no cable could join them
            make = [*self._machines[0].prefix, "unshare", "--net"]
        else:
            make = ["unshare", "--net", *([] if _is_privileged() else ["--map-root-user"])]
        self._machines.append(Machine(self, make))
        return self._machines[-1]

    def cable(self, one, its_addresses, other, other_addresses):
        """Addresses are split at spaces. With none, an end has only the link-local one that IPv6 gives it."""
        self._cables += 1
        name = f"eth{self._cables}"
        one.ip(f"link add name {name} type veth peer name {name} netns {other.pid}")
        for machine, addresses in ((one, its_addresses), (other, other_addresses)):
            machine.ip(*(f"address add {each} dev {name}" for each in addresses.split()), f"link set dev {name} up")
        return name
