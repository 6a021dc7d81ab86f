/* Stores and restores a world's entire state, so that it resumes bit for bit on any machine. The stored form has a
 * version and a checksum. One that is cut short, altered or of a later version is refused, and changes nothing. */
#pragma once

#include "base/error.h"
#include "sim/world.h"

/* Each gives whether all `size` bytes went through. */
typedef bool WriteBytes(void *context, const void *bytes, size_t size);
typedef bool ReadBytes(void *context, void *bytes, size_t size);

bool world_store(const World *world, WriteBytes *write, void *context, Error *error);
bool world_load(World *world, ReadBytes *read, void *context, Error *error);

/* The same at a file's present position. */
bool world_store_file(const World *world, FILE *file, Error *error);
bool world_load_file(World *world, FILE *file, Error *error);
