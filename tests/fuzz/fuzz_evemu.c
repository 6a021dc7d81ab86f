/* A recording of an input device, as text. */
#include "fuzz/fuzzing.h"
#include "input/evemu.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    EvemuRecording recording;
    Error error;
    if (!evemu_load(fuzz_file(data, size), &recording, &error))
        return 0;
    for (int index = 1; index < recording.count; index++)
        REQUIRE(recording.events[index - 1].microseconds <= recording.events[index].microseconds);
    evemu_free(&recording);
    return 0;
}
