/* A packed world with damage: every three bytes of the input are a place and the byte to put there. */
#include <string.h>

#include "content/scene_world.h"
#include "fuzz/fuzzing.h"

static const char text[] = "[body Earth]\n[body Moon]\norbits = Earth\n[body Probe]\nx = 7000 km\nvx = -9 km/s\n"
                           "[swarm Ring]\ncount = 4\ndust = yes\nsize = 90000 km\naround = Earth\n";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Scene scene;
    REQUIRE(scene.arena || scene_parse(&scene, "state.ini", text, strlen(text), NULL, &(Faults){0}));
    World *world = fuzz_world();
    scene_world_build(world, &scene, size % 3 == 1 ? ENGINE_FLOAT : ENGINE_FIXED);
    size_t packed_size = world_packed_size(world);
    uint8_t *packed = malloc(packed_size);
    REQUIRE(packed);
    world_pack(world, packed);
    for (size_t at = 0; at + 2 < size; at += 3)
        packed[(size_t)(data[at] << 8 | data[at + 1]) % packed_size] = data[at + 2];
    uint64_t before = world_hash(world);
    if (world_unpack(world, packed, size % 3 == 2 ? packed_size * data[size - 1] / 255 : packed_size))
        fuzz_tick();
    else
        REQUIRE(world_hash(world) == before);
    free(packed);
    return 0;
}
