/* Kernel key codes as the characters of a US keyboard. The kernel does not know a keyboard's real layout. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* 0 for a key that types nothing. `held` has an entry for each code. */
uint32_t typed_character(int code, const bool *held);
