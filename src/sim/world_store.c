#include "sim/world_store.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

enum { STORE_VERSION = 1 };

typedef struct {
    char magic[8];
    uint32_t version, size;
    uint64_t checksum;
} Header;

#define MAGIC                                                                                                          \
    {                                                                                                                  \
        'O', 'r', 'r', 'W', 'o', 'r', 'l', 'd'                                                                         \
    }

bool world_store(const World *world, WriteBytes *write, void *context, Error *error)
{
    size_t size = world_packed_size(world);
    void *bytes = malloc(size);
    if (!bytes)
        return error_set(error, NULL, 0, "there is not enough memory to store the world");
    world_pack(world, bytes);
    Header header = {MAGIC, STORE_VERSION, (uint32_t)size, hash_bytes(HASH_START, bytes, size)};
    bool written = write(context, &header, sizeof header) && write(context, bytes, size);
    free(bytes);
    return written || error_set(error, NULL, 0, "the world could not be written in full");
}

bool world_load(World *world, ReadBytes *read, void *context, Error *error)
{
    Header header;
    if (!read(context, &header, sizeof header) || memcmp(header.magic, (char[])MAGIC, sizeof header.magic) != 0)
        return error_set(error, NULL, 0, "this is not a stored world");
    if (header.version != STORE_VERSION)
        return error_set(error, NULL, 0, "this world was stored by another version of Orrery");
    if (header.size == 0 || header.size > sizeof(World))
        return error_set(error, NULL, 0, "the stored world is damaged");
    void *bytes = malloc(header.size);
    if (!bytes)
        return error_set(error, NULL, 0, "there is not enough memory to load the world");
    bool whole = read(context, bytes, header.size);
    bool loaded = whole && hash_bytes(HASH_START, bytes, header.size) == header.checksum &&
                  world_unpack(world, bytes, header.size);
    free(bytes);
    return loaded || error_set(error, NULL, 0, "the stored world is %s", whole ? "damaged" : "cut short");
}

static bool write_to_file(void *file, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, file) == size && fflush(file) == 0;
}

static bool read_from_file(void *file, void *bytes, size_t size)
{
    return fread(bytes, 1, size, file) == size;
}

bool world_store_file(const World *world, FILE *file, Error *error)
{
    return world_store(world, write_to_file, file, error);
}

bool world_load_file(World *world, FILE *file, Error *error)
{
    return world_load(world, read_from_file, file, error);
}
