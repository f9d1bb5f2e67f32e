"""Two machines, as two network namespaces joined by one virtual cable and nothing else."""

import os
import re
import shlex
import subprocess
import sys

import pytest

from hearts_qt.protocol.values import DEFAULT_PORT
from tests.app.network.roles import ROOT, command

pytestmark = [
    pytest.mark.system,
    pytest.mark.skipif(sys.platform != "linux", reason="network namespaces are Linux's"),
]

# The guest's namespace lies beside the host's, and both vanish with their processes.
# The guest prints to a file, as lines that both print at once would mix.
TWO_MACHINES = """
set -e
ip link set lo up
ip link add left type veth peer name right
ip address add 10.77.0.1/24 dev left
ip link set left up
mkfifo "$FOLDER/made" "$FOLDER/plugged"
unshare --net sh -ec '
  echo >"$FOLDER/made"
  read _ <"$FOLDER/plugged"
  ip link set lo up
  ip address add 10.77.0.2/24 dev right
  ip link set right up
  echo >"$FOLDER/made"
  HEARTS_QT_HOME="$FOLDER/guest" eval "exec $GUEST"' >"$FOLDER/guest.txt" &
read _ <"$FOLDER/made"
ip link set right netns $!
echo >"$FOLDER/plugged"
read _ <"$FOLDER/made"
HEARTS_QT_HOME="$FOLDER/host" sh -c "$HOST"
wait $!
"""


def test_a_table_is_discovered_followed_to_new_addresses_and_played_to_its_end(tmp_path):
    environment = os.environ | {
        "FOLDER": str(tmp_path),
        "HOST": shlex.join(command("host_who_moves", DEFAULT_PORT)),
        "GUEST": shlex.join(command("guest_by_discovery", DEFAULT_PORT)),
        "HEARTS_QT_INTERFACES": "",
        "PATH": f"{os.environ['PATH']}:/usr/sbin",
        "QT_QPA_PLATFORM": "offscreen",
    }
    alone = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--kill-child"]
    run = subprocess.run(
        [*alone, "sh", "-c", TWO_MACHINES],
        cwd=ROOT,
        env=environment,
        capture_output=True,
        encoding="utf-8",
        timeout=240,
    )
    assert run.returncode == 0, run.stderr
    assert re.search(r"copied http://10\.77\.0\.1:26013/#\w{16}\n", run.stdout)
    guest_said = (tmp_path / "guest.txt").read_text(encoding="utf-8")
    assert "found Ada’s table, at 10.77.0.1\n" in guest_said
    one, other = re.findall(r"ended with (.+)", run.stdout + guest_said)
    assert one == other
