// What transfer_actor.c and transfer_world.c share. Private to the world.
#pragma once

#include "engine/containers/memory.h"
#include "engine/world/transfer.h"

#define BOOL_FIELD(name, Type, member) \
    { FIELD(name, Type, member), FIELD_BOOL }
#define COUNT_FIELD(name, Type, member, high) \
    { FIELD(name, Type, member), FIELD_INT, 0, high }
#define POINT_PART(name, offset, limit) \
    { name, offset, sizeof(int32_t), FIELD_INT, -(limit), limit }
#define POINT_FIELDS(name, Type, member, limit)                                \
    POINT_PART(name "_x", offsetof(Type, member) + offsetof(Point, x), limit), \
        POINT_PART(name "_y", offsetof(Type, member) + offsetof(Point, y), limit)

#define TRANSFER(archive, fields, object, declared) \
    archive_fields((archive), (fields), COUNT_OF(fields), (object), (declared))

// Transfers a reference that may be NO_ACTOR, or to one that is gone, and keeps the two apart.
void transfer_actor_id(Archive *archive, const World *world, const char *name, ActorId *id);
