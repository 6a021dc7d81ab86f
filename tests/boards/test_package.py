"""The Debian package: checked by lintian, then installed, run and removed under a real systemd."""

import os
import shutil
import subprocess

import pytest
from PIL import Image

from archive import DEBIAN_RELEASES, Archive, field, output, unpack
from boards import TOP
from panel import Panel
from sysroot import LIBRARIES
from test_report import files_on, stick_with

SYSTEM = ["systemd", "udev", "dpkg", "dash", "coreutils", "diffutils", "findutils", "grep", "sed", "libc-bin",
          "base-passwd", "init-system-helpers", "perl-base", "kmod", "busybox", "evemu-tools", "tzdata", "util-linux",
          "util-linux-extra"]

# Every program that starts costs seconds of emulation.
NEEDLESS_UNITS = ["getty.target", "ldconfig.service", "systemd-hwdb-update.service", "systemd-udev-trigger.service",
                  "systemd-journal-catalog-update.service", "systemd-journal-flush.service", "modprobe@.service",
                  "systemd-modules-load.service", "systemd-sysctl.service", "systemd-random-seed.service",
                  "systemd-update-utmp.service", "systemd-update-utmp-runlevel.service", "systemd-logind.service",
                  "dev-hugepages.mount", "dev-mqueue.mount", "sys-kernel-debug.mount", "sys-kernel-tracing.mount"]

AGENT = "[Unit]\nAfter=basic.target\n[Service]\nExecStart=/test/agent\n"


def package(architecture):
    return TOP / f"build/orrery_{os.environ['VERSION']}_{architecture}.deb"


def debian_disk(folder):
    """A small Debian that only looks installed, since this machine cannot run its maintainer scripts."""
    root, disk = folder / "debian", folder / "debian.img"
    packages = Archive("arm64").fetch(with_dependencies=[*SYSTEM, *LIBRARIES])
    unpack(packages, root)
    for name in ("proc", "sys", "dev", "run", "tmp", "media", "var/lib/dpkg/info", "var/lib/dpkg/updates",
                 "etc/systemd/system/multi-user.target.wants"):
        (root / name).mkdir(parents=True, exist_ok=True)
    (root / "var/lib/dpkg/status").write_text("".join(
        f"Status: install ok installed\n{output('dpkg-deb', '--field', file)}\n" for file in packages))
    for name in ("passwd", "group"):
        shutil.copy(root / f"usr/share/base-passwd/{name}.master", root / "etc" / name)
    with open(root / "etc/group", "a") as groups:
        groups.write("input:*:101:\n")
    (root / "etc/machine-id").write_text("1" * 32 + "\n")
    (root / "etc/systemd/system/agent.service").write_text(AGENT)
    (root / "etc/systemd/system/multi-user.target.wants/agent.service").symlink_to("../agent.service")
    for unit in NEEDLESS_UNITS:
        (root / "etc/systemd/system" / unit).symlink_to("/dev/null")
    for folder in ("usr/share/doc", "usr/share/man", "usr/share/locale", "lib/systemd/system-generators"):
        shutil.rmtree(root / folder)
    shutil.copy(package("arm64"), root / "orrery.deb")
    output("mke2fs", "-q", "-t", "ext4", "-L", "debian", "-d", root, disk, "400M")
    shutil.rmtree(root)
    return disk


@pytest.fixture
def machine(boot, tmp_path):
    machine = boot("virt64", before_init="exec /test/enter-debian",
                   kernel_options="systemd.unit=multi-user.target",
                   options=["-drive", f"file={debian_disk(tmp_path)},format=raw,cache=unsafe,if=virtio",
                            "-device", "qemu-xhci", "-audiodev", "none,id=ear"])
    machine.run("udevadm trigger -c add -w -s drm -s graphics -s input; mkdir -p /var/lib/orrery/own")
    # A second of the tour takes many seconds to emulate.
    machine.write("/var/lib/orrery/own/sky.ini", machine.card.scene)
    machine.write("/var/lib/orrery/own/orrery.ini", "scene = sky\nscenes = sky\nidle_reset = never\n")
    return machine


@pytest.mark.long
def test_it_installs_runs_under_systemd_and_goes_again(machine, tmp_path):
    machine.run("PATH=$PATH:/usr/sbin dpkg -i /orrery.deb")
    assert machine.run("systemctl is-enabled orrery; systemctl is-active orrery").split() == ["enabled", "active"]
    panel = Panel(machine)
    pid = machine.wait_for_exhibit(touch=1, notice="", display=lambda name: "dri" in name)["pid"]
    assert machine.run(f"stat -c %U /proc/{pid}/fd/..; grep Seccomp: /proc/{pid}/status").split() == [
        "orrery", "Seccomp:", "2"]
    panel.tap((0.36, 0.36), 0.1)
    machine.wait_for(contacts=1)

    machine.control("device_add", driver="usb-audio", audiodev="ear")
    machine.wait_for(sound="QEMU USB Audio (usb)")

    stick = stick_with(tmp_path, {"orrery-report.txt": b""})
    machine.plug_stick(stick)
    machine.until(lambda: "/media/stick vfat rw" in machine.run(f"cat /proc/{pid}/mounts"), "the stick")
    machine.until(lambda: "Filled" in machine.run("journalctl -u orrery-report"), "the report")
    machine.unplug_stick()
    report = files_on(stick)["orrery-report.txt"].decode()
    assert "display: showing" in report and "Booting Linux" in report and "QEMU USB Audio" in report, report
    machine.until(lambda: "/media/stick" not in machine.run(f"cat /proc/{pid}/mounts"), "the stick to go")

    machine.run(f"echo 2000000000 | nsenter -m -t {pid} setpriv --reuid orrery --regid orrery --clear-groups "
                "tee /run/orrery-clock")
    machine.wait_for(time=lambda time: 203305180333 <= time < 203305180400, pid=pid)
    machine.until(lambda: machine.run("cat /sys/class/rtc/rtc0/date").strip() == "2033-05-18", "the clock chip")

    fed = "systemctl show orrery -p WatchdogTimestampMonotonic"
    first = machine.run(fed)
    machine.until(lambda: machine.run(f"sleep 1; {fed}") != first, "systemd's watchdog to be fed")
    machine.run(f"kill -KILL {pid}")
    machine.wait_for_exhibit(pid=lambda other: other != pid)

    machine.run("echo 'rotation = 90' >>/etc/orrery.ini; PATH=$PATH:/usr/sbin dpkg -r orrery")
    assert machine.attempt("busybox pidof orrery")[0]
    assert machine.run("find /usr/bin /lib/systemd/system -name 'orrery*'") == ""
    machine.run("grep -x 'rotation = 90' /etc/orrery.ini")
    machine.run("PATH=$PATH:/usr/sbin dpkg -P orrery")
    assert machine.run("find /etc /usr/share /usr/lib/orrery -name '*orrery*' 2>/dev/null || true") == ""


@pytest.mark.long
def test_it_spares_the_installers_console_and_heals_touch_a_hang_and_a_stall(machine):
    machine.write("/etc/systemd/system/getty@tty1.service",
                  "[Service]\nEnvironment=PATH=/usr/bin:/bin:/usr/sbin:/sbin\nTTYPath=/dev/tty1\nStandardInput=tty\n"
                  "ExecStart=/bin/sh -c 'dpkg -i /orrery.deb >/run/said 2>&1; touch /run/ended; sleep 9999'\n")
    machine.run("systemctl daemon-reload; systemctl start getty@tty1")
    machine.until(lambda: not machine.attempt("test -e /run/ended")[0], "the installation to end")
    assert "at the next boot" in machine.run("cat /run/said")
    assert machine.attempt("systemctl is-enabled orrery; systemctl is-active orrery getty@tty1")[1].split() == [
        "enabled", "inactive", "active"]

    machine.control("device_add", driver="usb-tablet")
    machine.until(lambda: not machine.attempt("cd /sys/bus/usb/drivers/usbhid && echo [0-9]* >unbind")[0], "a panel")
    machine.run("busybox sed -i '/^ExecStart=/s/$/ 2 2 2 2/' /lib/systemd/system/orrery-touch.service")
    machine.run("systemctl daemon-reload; systemctl start orrery")
    pid = machine.wait_for(touch=1)["pid"]
    assert "setting up USB device" in machine.run("journalctl -u orrery-touch")

    machine.hang(pid)
    pid = machine.wait_for_exhibit(pid=lambda other: other != pid)["pid"]
    assert "Watchdog timeout" in machine.run("journalctl -u orrery")

    machine.stall(pid)
    machine.wait_for_reset()
    assert "WATCHDOG" not in [event.get("event") for event in machine.emulator.events]


def test_it_is_not_set_up_on_a_processor_that_cannot_run_it(tmp_path):
    (tmp_path / "orrery").write_text("#!/bin/sh\nkill -ILL $$\n")
    (tmp_path / "orrery").chmod(0o755)
    done = subprocess.run([TOP / "board/debian/postinst", "configure"], env={"PATH": tmp_path}, cwd=tmp_path,
                          capture_output=True, text=True)
    assert done.returncode == 1 and "use the image" in done.stderr


@pytest.mark.parametrize("suite", DEBIAN_RELEASES)
@pytest.mark.parametrize("architecture, emulator", [("arm64", "qemu-aarch64"), ("armhf", "qemu-arm")])
def test_it_draws_with_the_libraries_that_it_asks_each_debian_for(architecture, emulator, suite, tmp_path):
    root = tmp_path / "root"
    needs = [need for need in field(package(architecture), "Depends").split(", ") if need.startswith(("lib", "zlib"))]
    unpack([*Archive(architecture, suite).fetch(with_dependencies=needs), package(architecture)], root)
    if not list(root.glob("lib/ld-*")):
        shutil.rmtree(root / "lib")
        (root / "lib").symlink_to("usr/lib")
    for name, program in (("there", [emulator, "-L", root, root / "usr/bin/orrery"]), ("here", [os.environ["ORRERY"]])):
        output(*program, "render", "solar-system", "--size", "800x480", "--for", "1s", "--draw-every", "60",
               "--state", f"{name}.csv", "--out", f"{name}.png", folder=tmp_path)
    assert (tmp_path / "there.csv").read_text() == (tmp_path / "here.csv").read_text()
    with Image.open(tmp_path / "there.png") as there, Image.open(tmp_path / "here.png") as here:
        # Another FreeType may shade the letters differently.
        assert sum(a != b for a, b in zip(there.tobytes(), here.tobytes(), strict=True)) < 800 * 480 / 100
    shutil.rmtree(root)


@pytest.mark.parametrize("architecture", sorted({output("dpkg", "--print-architecture").strip(), "arm64", "armhf"}))
def test_lintian_finds_no_error(architecture):
    assert field(package(architecture), "Architecture") == architecture
    assert "./usr/share/orrery/orrery.html" in output("dpkg-deb", "--contents", package(architecture))
    output("lintian", "--allow-root", "--fail-on", "error", package(architecture))
