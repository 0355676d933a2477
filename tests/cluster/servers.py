"""A real sshd and a real one-node Slurm on loopback. All that they keep lies in one folder."""

import getpass
import os
import shlex
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))
from old_root import in_old_root  # noqa: E402

PATIENCE_S = 120


def wait_until(holds, what):
    deadline = time.monotonic() + PATIENCE_S
    while not (value := holds()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting until {what() if callable(what) else what}.")
        time.sleep(0.05)
    return value


def free_ports(count):
    with ExitStack() as held:
        return [held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


def answers(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


def program(name):
    found = shutil.which(name, path=os.environ["PATH"] + ":/usr/sbin")
    if not found:
        raise SystemExit(f"There is no {name}. Run ./dev test-cluster, which installs it.")
    return found


class Servers:
    def __init__(self, folder, remote_environment):
        self.folder = folder
        self.ssh_port, self.control_port, self.node_port = free_ports(3)
        self.environment = {"SLURM_CONF": str(folder / "slurm.conf")}
        self.remote_environment = {**remote_environment, **self.environment}
        self.ssh_config = folder / "ssh_config"
        self.daemons = {}

    def start(self, name, *arguments, is_ready):
        log = self.folder / f"{name}.log"
        with log.open("a") as output:
            self.daemons[name] = subprocess.Popen([program(name), *arguments], stdin=subprocess.DEVNULL, stdout=output,
                                                  stderr=output, env={**os.environ, **self.environment})
        wait_until(lambda: self.daemons[name].poll() is not None or is_ready(),
                   lambda: f"{name} is ready: {log.read_text()}")
        assert self.daemons[name].poll() is None, log.read_text()

    def stop(self, name):
        daemon = self.daemons.pop(name)
        daemon.terminate()
        daemon.wait(PATIENCE_S)

    def stop_all(self):
        if "slurmd" in self.daemons:
            self.slurm("scancel", "--me")
        for name in reversed(list(self.daemons)):
            self.stop(name)

    def slurm(self, *command):
        return subprocess.run(command, env={**os.environ, **self.environment}, text=True, capture_output=True,
                              check=True).stdout.split()

    def job_states(self):
        return self.slurm("squeue", "--noheader", "--format=%T")

    def set_up_ssh(self):
        for key in ("host_key", "user_key", "old_key"):
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", self.folder / key], check=True)
        (self.folder / "known_hosts").write_text("box " + (self.folder / "host_key.pub").read_text())
        # This key leads to an old root, and the other to this machine's.
        entrance = shlex.join(in_old_root(self.folder)) + r' sh -c \"$SSH_ORIGINAL_COMMAND\"'
        user_key, old_key = ((self.folder / name).read_text() for name in ("user_key.pub", "old_key.pub"))
        (self.folder / "authorized_keys").write_text(f'{user_key}command="{entrance}" {old_key}')
        (self.folder / "sshd_config").write_text(f"""
            ListenAddress 127.0.0.1:{self.ssh_port}
            HostKey {self.folder}/host_key
            AuthorizedKeysFile {self.folder}/authorized_keys
            AuthenticationMethods publickey
            PidFile none
            StrictModes no
            UsePAM no
            SetEnv {" ".join(f"{name}={value}" for name, value in self.remote_environment.items())}
        """)
        self.ssh_config.write_text(f"""
            HostName 127.0.0.1
            Port {self.ssh_port}
            HostKeyAlias box
            UserKnownHostsFile {self.folder}/known_hosts
            IdentitiesOnly yes
            Host box
                IdentityFile {self.folder}/user_key
            Host old
                IdentityFile {self.folder}/old_key
            Host without-key
                IdentityFile {self.folder}/host_key
        """)
        if os.geteuid() == 0:
            # sshd insists on it, and only the system's service makes it.
            Path("/run/sshd").mkdir(exist_ok=True)

    def start_sshd(self):
        self.start("sshd", "-D", "-e", "-f", self.folder / "sshd_config", is_ready=lambda: answers(self.ssh_port))

    def start_slurm(self):
        key, munge = self.folder / "munge.key", self.folder / "munge.sock"
        key.write_bytes(os.urandom(128))
        key.chmod(0o600)
        self.start("munged", "--foreground", "--force", f"--key-file={key}", f"--socket={munge}",
                   f"--pid-file={self.folder}/munge.pid", f"--seed-file={self.folder}/munge.seed",
                   is_ready=munge.exists)
        settings = f"""
            ClusterName=test SlurmctldHost=localhost(127.0.0.1) SlurmctldPort={self.control_port}
            SlurmdPort={self.node_port} CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
            SlurmUser={getpass.getuser()} SlurmdUser={getpass.getuser()} AuthInfo=socket={munge}
            StateSaveLocation={self.folder}/state SlurmdSpoolDir={self.folder}/spool
            SlurmctldPidFile={self.folder}/slurmctld.pid SlurmdPidFile={self.folder}/slurmd.pid
            ProctrackType=proctrack/linuxproc TaskPlugin=task/none MpiDefault=none
            SelectType=select/cons_tres SelectTypeParameters=CR_CPU SlurmdParameters=config_overrides
            SchedulerParameters=sched_interval=1
        """.split()
        Path(self.environment["SLURM_CONF"]).write_text("\n".join([
            *settings, "NodeName=localhost NodeAddr=127.0.0.1 CPUs=2",
            "PartitionName=open Nodes=localhost Default=YES", "PartitionName=full Nodes=localhost State=DOWN", ""]))
        self.start("slurmctld", "-D", is_ready=lambda: answers(self.control_port))
        self.start("slurmd", "-D", "-N", "localhost",
                   is_ready=lambda: self.slurm("sinfo", "--noheader", "-p", "open", "--format=%T") == ["idle"])
