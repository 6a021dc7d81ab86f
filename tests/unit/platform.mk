# The fake kernel replaces ioctl for libdrm too, and mmap only for the program's own calls.

$(OUT)/unit/platform/test_screen $(OUT)/unit/platform/test_watchdog: UNIT_LINK_FLAGS := -Wl,--wrap=mmap64,--wrap=munmap
