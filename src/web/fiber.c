/* base/fiber.h for WebAssembly, which cannot switch stacks. Binaryen's Asyncify pass rewrites each function that can
 * reach fiber_pause, so that it can store its locals and return, and later restore them. Variables
 * whose address is taken lie on a second stack in memory, and the fiber has its own of those. */
#include "base/fiber.h"

#include <stdlib.h>

#define ASYNCIFY(name) __attribute__((import_module("asyncify"), import_name(name)))
ASYNCIFY("start_unwind") void start_unwinding(void *room);
ASYNCIFY("stop_unwind") void stop_unwinding(void);
ASYNCIFY("start_rewind") void start_rewinding(void *room);
ASYNCIFY("stop_rewind") void stop_rewinding(void);

enum { STACK_BYTES = 256 << 10 };

struct Fiber {
    void (*call)(void *context);
    void *context;
    bool paused;
    void *stack_pointer;
    struct {
        char *next, *end;
    } room; /* in `locals`, as Asyncify wants it */
    _Alignas(16) char locals[STACK_BYTES];
    _Alignas(16) char stack[STACK_BYTES];
};

__asm__(".globaltype __stack_pointer, i32");

static inline __attribute__((always_inline)) void *stack_pointer(void)
{
    void *pointer;
    __asm__ volatile("global.get __stack_pointer\nlocal.set %0" : "=r"(pointer) : : "memory");
    return pointer;
}

static inline __attribute__((always_inline)) void set_stack_pointer(void *pointer)
{
    __asm__ volatile("local.get %0\nglobal.set __stack_pointer" : : "r"(pointer) : "memory");
}

/* emscripten's malloc aligns to less than a stack needs. */
Fiber *fiber_create(void)
{
    return aligned_alloc(_Alignof(Fiber), sizeof(Fiber));
}

void fiber_destroy(Fiber *fiber)
{
    free(fiber);
}

/* Asyncify leaves alone a function that stops an unwinding, and so all that call it. */
__attribute__((noinline)) bool fiber_resume(Fiber *fiber)
{
    void *outside = stack_pointer();
    set_stack_pointer(fiber->stack_pointer);
    if (fiber->paused)
        start_rewinding(&fiber->room);
    fiber->call(fiber->context);
    if (fiber->paused)
        stop_unwinding();
    set_stack_pointer(outside);
    return !fiber->paused;
}

bool fiber_start(Fiber *fiber, void (*call)(void *context), void *context)
{
    fiber->call = call;
    fiber->context = context;
    fiber->paused = false;
    fiber->stack_pointer = fiber->stack + STACK_BYTES;
    fiber->room.next = fiber->locals;
    fiber->room.end = fiber->locals + STACK_BYTES;
    return fiber_resume(fiber);
}

/* A resumed call comes through here a second time. */
__attribute__((noinline)) void fiber_pause(Fiber *fiber)
{
    fiber->paused = !fiber->paused;
    if (!fiber->paused) {
        stop_rewinding();
        return;
    }
    fiber->stack_pointer = stack_pointer();
    start_unwinding(&fiber->room);
}
