"""What can be known of the images without booting them. QEMU lacks most of a Pi, so its drivers are checked here."""

import filecmp
import os
import re
import struct
import subprocess
import sys
from fnmatch import fnmatchcase

import pytest

from archive import output
from boards import TOP
from device_tree import read_nodes
from disk import fat_of
from kernel import uncompressed_kernel
from machine import image_of

TREES = {"rpi": ["bcm2835-rpi-zero", "bcm2835-rpi-zero-w", "bcm2835-rpi-a-plus", "bcm2835-rpi-b", "bcm2835-rpi-b-plus"],
         "rpi64": ["bcm2837-rpi-3-b", "bcm2837-rpi-3-b-plus", "bcm2837-rpi-zero-2-w", "bcm2711-rpi-4-b",
                   "bcm2711-rpi-400"],
         "rpi5": ["bcm2712-rpi-5-b", "bcm2712-d-rpi-5-b"]}

# For each job, the devices that do it on one Pi or another.
JOBS = {"display": ["brcm,bcm2835-vc4", "brcm,bcm2711-vc5", "brcm,bcm2712-vc6"],
        "HDMI": ["brcm,bcm2835-hdmi", "brcm,bcm2711-hdmi0", "brcm,bcm2711-hdmi1", "brcm,bcm2712-hdmi0",
                 "brcm,bcm2712-hdmi1"],
        "USB": ["brcm,bcm2835-usb", "brcm,bcm2711-pcie", "raspberrypi,firmware-reset", "brcm,bcm2712-pcie",
                "snps,dwc3"],
        "card": ["brcm,bcm2835-sdhost", "brcm,bcm2835-sdhci", "brcm,bcm2711-emmc2", "brcm,bcm2712-sdhci"],
        "watchdog": ["brcm,bcm2835-pm-wdt", "brcm,bcm2712-pm"]}

# The Pi Zero's kernel has USB input and the watchdog built in, and only it can tell a low voltage.
USB_PANEL = "usb:v0EEFpC002d0100dc00dsc00dp00ic03isc00ip00in00"
OWN_DEVICES = {"rpi": ["platform:raspberrypi-hwmon"],
               "rpi64": [USB_PANEL, "platform:bcm2835-wdt", "pci:v00001106d00003483sv00001106sd00003483bc0Csc03i30"],
               "rpi5": [USB_PANEL, "platform:bcm2835-wdt", "pci:v00001DE4d00000001sv00000000sd00000000bc02sc00i00",
                        "platform:xhci-hcd"]}

# Properties that name other devices, and the property by which each of those tells the length of its arguments.
SUPPLIERS = {"clocks": "#clock-cells", "resets": "#reset-cells", "phys": "#phy-cells", "dmas": "#dma-cells",
             "power-domains": "#power-domain-cells", "mboxes": "#mbox-cells", "hpd-gpios": "#gpio-cells",
             "gpios": "#gpio-cells", "gpio": "#gpio-cells", "interrupt-parent": "", "ddc": "", "vmmc-supply": "",
             "vqmmc-supply": "", "firmware": "", "msi-parent": ""}


@pytest.fixture(scope="module", params=list(TREES))
def card(request, tmp_path_factory):
    """The card's files, with the initramfs unpacked into root/."""
    folder = tmp_path_factory.mktemp(request.param, numbered=False)
    output("mcopy", "-s", "-i", fat_of(image_of(request.param)), "::*", folder)
    subprocess.run("mkdir root && lz4 -dc initrd.img | cpio -i --quiet -D root", shell=True, cwd=folder, check=True)
    return folder


def cells(data):
    return list(struct.unpack(f">{len(data) // 4}I", data))


def with_suppliers(wanted, nodes):
    by_handle = {cells(node.properties["phandle"])[0]: node for node in nodes if "phandle" in node.properties}
    found = {}
    while wanted:
        node = wanted.pop()
        if node.path in found or not node.enabled:
            continue
        found[node.path] = node
        for name, length in SUPPLIERS.items():
            values = cells(node.properties.get(name, b""))
            while values:
                wanted.append(supplier := by_handle[values[0]])
                del values[:1 + (cells(supplier.properties[length])[0] if length else 0)]
    return found.values()


def answers(card, modalias):
    (aliases,) = card.glob("root/lib/modules/*/modules.alias")
    return any(fnmatchcase(modalias, line.split()[1]) for line in aliases.read_text().splitlines())


def starts_vc4(card, node):
    script = (card / "root/usr/lib/orrery/start-display").read_text()
    pattern, devices = re.search(r"grep -qsE '(.*)' /sys/bus/platform/devices/(.*)/modalias", script).groups()
    return re.search(pattern, node.modalias) and fnmatchcase(node.path, devices)


def test_every_pi_has_drivers_for_its_display_usb_card_and_watchdog(card):
    # vc4 is loaded for the display as a whole, and drives its parts without an alias for each.
    (vc4,) = card.glob("root/lib/modules/**/vc4.ko")
    built_in = uncompressed_kernel((card / "vmlinuz").read_bytes()) + vc4.read_bytes()
    trees = sorted(card.glob("*.dtb"))
    assert {tree.stem for tree in trees} >= set(TREES[card.name])
    for tree in trees:
        nodes = read_nodes(tree)
        doing = {job: [node for node in nodes if node.enabled and set(names) & set(node.strings("compatible"))]
                 for job, names in JOBS.items()}
        assert all(doing.values()) and answers(card, doing["display"][0].modalias), tree.name
        assert starts_vc4(card, doing["display"][0]), tree.name
        for node in with_suppliers(sum(doing.values(), []), nodes):
            assert (any(name.encode() + b"\0" in built_in for name in node.strings("compatible"))
                    or answers(card, node.modalias)), f"{tree.name}: nothing drives {node.path}"


def test_devices_outside_the_tree_have_drivers(card):
    devices = ["platform:hdmi-audio-codec", "platform:raspberrypi-cpufreq", "platform:cpufreq-dt",
               "hid:b0003g0004v00000EEFp0000C002", "usb:v045Ep028Ed0114dcFFdscFFdpFFicFFisc5Dip01in00",
               "input:b0003v0001p0001e0001-e0,1,3,kramlsfw",
               "usb:v0781p5567d0100dc00dsc00dp00ic08isc06ip50in00",
               "usb:v0D8Cp0014d0100dc00dsc00dp00ic01isc01ip00in00",
               "scsi:t-0x00", "fs-vfat", "fs-exfat", "fs-ext4"]
    assert [device for device in devices + OWN_DEVICES[card.name] if not answers(card, device)] == []


def test_vc4_comes_after_what_it_needs_without_saying_so(card):
    (index,) = card.glob("root/lib/modules/*/modules.dep")
    (needs,) = (line for line in index.read_text().splitlines() if "/vc4.ko:" in line)
    assert "/snd-soc-hdmi-codec.ko" in needs and ("/i2c-bcm2835.ko" in needs or card.name == "rpi")


def test_the_trees_set_memory_aside_for_vc4_and_the_command_line_does_not(card):
    """With both, Linux 6.12.107 maps that memory twice on a Pi Zero, and stops before its first message."""
    assert "cma=" not in (card / "cmdline.txt").read_text()
    for tree in card.glob("*.dtb"):
        (pool,) = (node for node in read_nodes(tree) if "linux,cma-default" in node.properties)
        assert cells(pool.properties["size"])[-1] >= 64 << 20, tree.name


def test_the_overlay_makes_a_pi_5s_tree_that_of_the_later_chip(tmp_path):
    first, later = (tmp_path / f"{name}.dtb" for name in TREES["rpi5"])
    output("mcopy", "-i", fat_of(image_of("rpi5")), "::*.dtb", "::overlays/*", tmp_path)
    output("fdtoverlay", "-i", first, "-o", tmp_path / "applied.dtb", tmp_path / "bcm2712d0.dtbo")
    before, applied, wanted = ({node.path: node.properties for node in read_nodes(tree) if node.path}
                               for tree in (first, tmp_path / "applied.dtb", later))
    assert before != applied == wanted


def test_hdmi_and_the_jack_have_what_sound_needs(card):
    assert (card / "root/usr/share/alsa/cards/vc4-hdmi.conf").exists() and list(card.glob("root/lib/*/libasound.so.2"))
    nodes = [node for tree in card.glob("*.dtb") for node in read_nodes(tree) if "vchiq" in node.modalias]
    assert bool(nodes) == (card.name != "rpi5"), "all but the Pi 5 have the firmware's sound"
    assert all(answers(card, modalias) for modalias in ["vchiq:bcm2835-audio", *(node.modalias for node in nodes)])


def test_no_module_lacks_another_and_none_is_for_a_network(card):
    modules = sorted(card.glob("root/lib/modules/**/*.ko"))
    needed = set(output("modinfo", "-F", "depends", *modules).replace(",", " ").replace("-", "_").split())
    assert "drm_dma_helper" in needed and needed <= {module.stem.replace("-", "_") for module in modules}
    assert not [module for module in modules if {"net", "bluetooth"} & set(module.relative_to(card).parts)]


def test_the_card_has_what_the_firmware_and_the_technician_look_for(card):
    config = (card / "config.txt").read_text().splitlines()
    assert {"upstream_kernel=1", "enable_uart=1"} <= set(config)
    assert ("arm_64bit=1" in config) == (card.name != "rpi")
    assert (card / "start4.elf").exists() == (card.name == "rpi64")
    has_firmware = card.name != "rpi5"
    assert ({"bootcode.bin", "start.elf", "fixup.dat"} <= set(os.listdir(card))) == has_firmware
    assert filecmp.cmp(card / "orrery.html", TOP / "build/orrery.html", shallow=False)
    assert {"scenes", "pictures"} <= set(os.listdir(card))
    assert b"\r\n;" in (card / "orrery.ini").read_bytes()
    rows = [line.split("\t") for line in (card / "packages.txt").read_text().splitlines()[4:]]
    packages = {row[0] for row in rows}
    assert {"busybox", "libc6", "libdrm2", "fonts-inter"} <= packages and ("raspi-firmware" in packages) == has_firmware
    assert all(all(row) and (card / "licences" / f"{row[0]}.txt").stat().st_size for row in rows)


@pytest.mark.parametrize("board", [*TREES, "virt"])
def test_an_image_is_at_most_64_mb_compressed(board):
    assert len(subprocess.run(["zstd", "-1c", image_of(board)], capture_output=True, check=True).stdout) <= 64e6


def test_a_second_build_gives_the_same_bytes(tmp_path):
    subprocess.run([sys.executable, "-B", TOP / "board/builder/image.py", "rpi", os.environ["VERSION"],
                    tmp_path / "again.img"],
                   check=True, umask=0o077, env={**os.environ, "TZ": "Asia/Tokyo"})
    assert filecmp.cmp(image_of("rpi"), tmp_path / "again.img", shallow=False)
