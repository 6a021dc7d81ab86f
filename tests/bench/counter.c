/* A plugin for qemu-arm that counts the guest's instructions. On standard error it prints "instructions N" at the end,
 * and "mark LABEL N" wherever the guest calls count_mark (counter.h). */
#include <inttypes.h>
#include <stdio.h>

#include "bench/counter.h"

/* Version 1 of QEMU's plugin interface, for which Debian has no header. */
typedef uint64_t Plugin;
typedef struct Block Block;
typedef void SystemCallHook(Plugin, unsigned, int64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t,
                            uint64_t, uint64_t);
void qemu_plugin_register_vcpu_tb_trans_cb(Plugin plugin, void (*hook)(Plugin, Block *));
void qemu_plugin_register_vcpu_tb_exec_inline(Block *block, int operation, void *total, uint64_t amount);
void qemu_plugin_register_vcpu_syscall_cb(Plugin plugin, SystemCallHook *hook);
void qemu_plugin_register_atexit_cb(Plugin plugin, void (*hook)(Plugin, void *), void *context);
size_t qemu_plugin_tb_n_insns(const Block *block);
int qemu_plugin_install(Plugin plugin, const void *about, int count, char **options);

#pragma GCC diagnostic ignored "-Wunused-parameter"

enum { ADD_TO_TOTAL = 0 };

int qemu_plugin_version = 1;

/* QEMU's hooks carry no context. */
static uint64_t total;

static void count_block(Plugin plugin, Block *block)
{
    qemu_plugin_register_vcpu_tb_exec_inline(block, ADD_TO_TOTAL, &total, qemu_plugin_tb_n_insns(block));
}

static void print_mark(Plugin plugin, unsigned cpu, int64_t call, uint64_t sign, uint64_t label, uint64_t third,
                       uint64_t fourth, uint64_t fifth, uint64_t sixth, uint64_t seventh, uint64_t eighth)
{
    if (sign == MARK_SIGN)
        fprintf(stderr, "mark %c %" PRIu64 "\n", (char)label, total);
}

static void print_total(Plugin plugin, void *context)
{
    fprintf(stderr, "instructions %" PRIu64 "\n", total);
}

int qemu_plugin_install(Plugin plugin, const void *about, int count, char **options)
{
    qemu_plugin_register_vcpu_tb_trans_cb(plugin, count_block);
    qemu_plugin_register_vcpu_syscall_cb(plugin, print_mark);
    qemu_plugin_register_atexit_cb(plugin, print_total, NULL);
    return 0;
}
