// How each kind of value is written to a snapshot and read from one, for its type's descriptor.
#pragma once

#include "script/vm/value.h"

typedef struct Snapshot Snapshot;

// Writes or reads the value alone, without its type. If reading returns true, `*value` is of that
// type, even if the archive was found to be damaged. What writing returns means nothing.
typedef bool ValueTransfer(Snapshot *snapshot, const char *name, Type type, Value *value);

ValueTransfer value_transfer_int, value_transfer_real, value_transfer_bool;
ValueTransfer value_write_text, value_write_actor, value_write_row, value_write_common;
ValueTransfer value_read_text, value_read_actor, value_read_row, value_read_common;
ValueTransfer value_write_list, value_write_record, value_write_dict;
ValueTransfer value_read_list, value_read_record, value_read_dict;
