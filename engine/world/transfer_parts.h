// What the two halves of transfer.h share. Private to the world.
#pragma once

#include "engine/base/memory.h"
#include "engine/world/transfer.h"

#define BOOL_FIELD(name, Type, member) \
    { FIELD(name, Type, member), FIELD_BOOL }
#define COUNT_FIELD(name, Type, member, high) \
    { FIELD(name, Type, member), FIELD_INT, 0, high }
#define POINT_FIELDS(name, Type, member, limit)                         \
    {FIELD(name "_x", Type, member.x), FIELD_INT, -(limit), (limit)}, { \
        FIELD(name "_y", Type, member.y), FIELD_INT, -(limit), (limit)  \
    }

#define TRANSFER(archive, fields, object, declared) \
    archive_fields((archive), (fields), COUNT_OF(fields), (object), (declared))

// Transfers a reference that may be NO_ACTOR, or to one that is gone, and keeps the two apart.
void transfer_actor_id(Archive *archive, const World *world, const char *name, ActorId *id);
