/* Lets a benchmark tell the instruction counter (counter.c) that a stage has ended. */
#pragma once

#include <sys/syscall.h>
#include <unistd.h>

enum { MARK_SIGN = 0x4f525259 };

/* A harmless system call, whose unused arguments carry the message. */
static inline void count_mark(char label)
{
    syscall(SYS_getpid, MARK_SIGN, label);
}
