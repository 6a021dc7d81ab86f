/* A zip from a stick. */
#include <string.h>
#include <unistd.h>

#include "fuzz/fuzzing.h"
#include "store/storage.h"
#include "store/zip.h"

static const TreeRules rules = {.most_bytes = 1 << 20, .most_files = 16};

static WalkStep count_entry(const TreeEntry *entry, void *tally, Error *error)
{
    REQUIRE(!strncmp(entry->relative, "inside", strlen("inside")));
    REQUIRE(S_ISDIR(entry->status.st_mode) || tree_count(tally, entry, error));
    return WALK_INTO;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char around[] = "/dev/shm/orrery-fuzz-XXXXXX", inside[PATH_SIZE];
    Error error;
    REQUIRE(mkdtemp(around) && path_join(inside, around, "inside"));
    zip_unpack(fuzz_file(data, size), inside, &rules, &error);
    REQUIRE(tree_walk(around, count_entry, &(TreeTally){.rules = &rules}, &error) && storage_remove(around, &error));
    return 0;
}
