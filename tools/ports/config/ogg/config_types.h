// libogg's number types, where it does not know the system.
#pragma once

#include <stdint.h>

typedef int16_t ogg_int16_t;
typedef int32_t ogg_int32_t;
typedef int64_t ogg_int64_t;
typedef uint16_t ogg_uint16_t;
typedef uint32_t ogg_uint32_t;
typedef uint64_t ogg_uint64_t;
