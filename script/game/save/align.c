#include "script/game/save/align.h"

#include "script/content/match.h"

#include <string.h>

// What each thing that two paths share adds to their likeness. An `else` counts for less than a
// command, since the condition above it may have been turned round; an `if` beside the path may
// never have run.
enum { WEIGHT_OF_COMMAND = 8, WEIGHT_OF_GUARD = 12, WEIGHT_OF_ELSE = 4, WEIGHT_OF_TEST = 2 };

// Each distinct hash is a symbol, with a number. A Bag counts symbols.
typedef int32_t *Bag;

typedef enum { SYMBOL_COMMAND, SYMBOL_TEST, SYMBOL_LINK } SymbolKind;

// The surroundings of one command.
typedef struct {
    int32_t command;
    Bag before;
    Bag after;
    Bag guards;
    int32_t *hidden; // By command: how many branches off the path it is in.
} Path;

// One version of the script.
typedef struct {
    ScriptOutline outline;
    int32_t *symbols;       // By command.
    int32_t *guard_symbols; // By branch.
    Bag all;
    Path path;
} Version;

struct Alignment {
    Version old;
    Version new;
    const int32_t *starts;
    bool is_unchanged;
    bool is_flat; // The old version's branches are unknown, so the new one's are left out too.
    ARRAY(uint8_t) kinds; // The SymbolKind of each symbol.
    WaitMatch **found;    // By old command.
    Arena *arena;
};

static bool is_kind(uint64_t hash, const char *name) {
    return ((hash ^ command_kind_hash(name)) & COMMAND_KIND_BITS) == 0;
}

static SymbolKind kind_of(uint64_t hash) {
    if (is_kind(hash, "if") || is_kind(hash, "match") || is_kind(hash, "let")) {
        return SYMBOL_TEST;
    }
    return is_kind(hash, "elif") || is_kind(hash, "else") || is_kind(hash, "label")
               ? SYMBOL_LINK
               : SYMBOL_COMMAND;
}

static int32_t symbol_of(Alignment *alignment, MatchTable *table, uint64_t hash) {
    int32_t symbol = match_add_int(table, alignment->arena, (int64_t)hash);
    if (symbol == alignment->kinds.count) {
        ARRAY_PUSH_IN(alignment->arena, &alignment->kinds, (uint8_t)kind_of(hash));
    }
    return symbol;
}

static void number_symbols(Alignment *alignment, MatchTable *table, Version *version) {
    const ScriptOutline *outline = &version->outline;
    version->symbols = ARENA_NEW(alignment->arena, int32_t, (size_t)outline->command_count);
    version->guard_symbols = ARENA_NEW(alignment->arena, int32_t, (size_t)outline->branch_count);
    for (int32_t i = 0; i < outline->command_count; i++) {
        version->symbols[i] = symbol_of(alignment, table, outline->hashes[i]);
    }
    for (int32_t i = 0; i < outline->branch_count; i++) {
        version->guard_symbols[i] = symbol_of(alignment, table, outline->branches[i].guard);
    }
}

static void make_bags(const Alignment *alignment, Version *version) {
    Bag *bags[] = {&version->all, &version->path.before, &version->path.after,
                   &version->path.guards};
    for (size_t i = 0; i < sizeof bags / sizeof bags[0]; i++) {
        *bags[i] = ARENA_NEW(alignment->arena, int32_t, (size_t)alignment->kinds.count);
    }
    version->path.hidden =
        ARENA_NEW(alignment->arena, int32_t, (size_t)version->outline.command_count + 1);
    for (int32_t i = 0; i < version->outline.command_count; i++) {
        version->all[version->symbols[i]]++;
    }
    for (int32_t i = 0; i < version->outline.branch_count; i++) {
        version->all[version->guard_symbols[i]]++;
    }
}

static bool outlines_are_equal(ScriptOutline old, ScriptOutline new) {
    bool are_equal = old.command_count == new.command_count &&
                     (old.branch_count == NOT_FOUND || old.branch_count == new.branch_count);
    for (int32_t i = 0; are_equal && i < old.command_count; i++) {
        are_equal = old.hashes[i] == new.hashes[i];
    }
    for (int32_t i = 0; are_equal && i < old.branch_count; i++) {
        are_equal = old.branches[i].guard == new.branches[i].guard &&old.branches[i].first ==
                    new.branches[i].first &&old.branches[i].end == new.branches[i].end;
    }
    return are_equal;
}

Alignment *alignment_new(Arena *arena, ScriptOutline old, ScriptOutline new,
                         const int32_t *starts) {
    Alignment *alignment = ARENA_NEW(arena, Alignment, 1);
    *alignment = (Alignment){.old = {old},
                             .new = {new},
                             .starts = starts,
                             .is_unchanged = outlines_are_equal(old, new),
                             .is_flat = old.branch_count == NOT_FOUND,
                             .arena = arena};
    if (!alignment->is_unchanged) {
        MatchTable table = {0};
        symbol_of(alignment, &table, GUARD_OF_ELSE); // Which makes it symbol 0.
        alignment->old.outline.branch_count = alignment->is_flat ? 0 : old.branch_count;
        number_symbols(alignment, &table, &alignment->old);
        number_symbols(alignment, &table, &alignment->new);
        make_bags(alignment, &alignment->old);
        make_bags(alignment, &alignment->new);
        alignment->found = ARENA_NEW(arena, WaitMatch *, (size_t)old.command_count);
    }
    return alignment;
}

static bool holds(const Branch *branch, int32_t command) {
    return branch->first <= command && command < branch->end;
}

static void trace_path(const Alignment *alignment, Version *version, int32_t command) {
    const ScriptOutline *outline = &version->outline;
    Path *path = &version->path;
    size_t bag_bytes = (size_t)alignment->kinds.count * sizeof(int32_t);
    path->command = command;
    memset(path->before, 0, bag_bytes);
    memset(path->after, 0, bag_bytes);
    memset(path->guards, 0, bag_bytes);
    memset(path->hidden, 0, ((size_t)outline->command_count + 1) * sizeof(int32_t));
    for (int32_t i = 0; i < outline->branch_count && !alignment->is_flat; i++) {
        const Branch *branch = &outline->branches[i];
        if (holds(branch, command)) {
            path->guards[version->guard_symbols[i]]++;
        } else {
            path->hidden[branch->first]++;
            path->hidden[branch->end]--;
        }
    }
    for (int32_t i = 0; i < outline->command_count; i++) {
        path->hidden[i] += i > 0 ? path->hidden[i - 1] : 0;
        if (path->hidden[i] == 0 && i != command) {
            (i < command ? path->before : path->after)[version->symbols[i]]++;
        }
    }
}

// The widest branch round the path's command whose guard the other path lacks, or NOT_FOUND.
static int32_t unshared_branch(const Version *version, const Version *other) {
    int32_t widest = NOT_FOUND;
    const Branch *branches = version->outline.branches;
    for (int32_t i = 0; i < version->outline.branch_count; i++) {
        int32_t guard = version->guard_symbols[i];
        if (holds(&branches[i], version->path.command) &&
            version->path.guards[guard] > other->path.guards[guard] &&
            (widest == NOT_FOUND || holds(&branches[i], branches[widest].first))) {
            widest = i;
        }
    }
    return widest;
}

// How much of a branch is on the other path too.
typedef struct {
    bool has_rest;          // Some command follows in the branch,
    bool has_all_the_rest;  // and all that do are on the other path,
    bool rest_is_no_others; // or else nowhere in the other version.
    bool has_most;
} Overlap;

static Overlap overlap_of(const Version *version, int32_t branch, const Version *other) {
    if (branch == NOT_FOUND) {
        return (Overlap){false, true, true, true};
    }
    const Path *path = &version->path;
    Overlap overlap = {.has_all_the_rest = true, .rest_is_no_others = true};
    int32_t balance = 0;
    for (int32_t i = version->outline.branches[branch].first;
         i < version->outline.branches[branch].end; i++) {
        int32_t symbol = version->symbols[i];
        if (path->hidden[i] == 0) {
            bool is_shared = i < path->command   ? other->path.before[symbol] > 0
                             : i > path->command ? other->path.after[symbol] >= path->after[symbol]
                                                 : other->symbols[other->path.command] == symbol;
            if (i > path->command) {
                overlap.has_rest = true;
                overlap.has_all_the_rest &= is_shared;
                overlap.rest_is_no_others &= is_shared || other->all[symbol] == 0;
            }
            balance += is_shared ? 1 : -1;
        }
    }
    overlap.has_most = balance > 0;
    return overlap;
}

// A branch under another condition counts as the same if the same commands follow in it, or if the
// condition is newly written and the commands are much as they were. A `match` case stands for a
// value, so one of another value is not an edit.
static bool is_in_same_branch(const Alignment *alignment) {
    const Version *old = &alignment->old;
    const Version *new = &alignment->new;
    int32_t entered = unshared_branch(new, old);
    if (entered == NOT_FOUND) {
        return true;
    }
    int32_t left = unshared_branch(old, new);
    Overlap kept = overlap_of(old, left, new);
    Overlap known = overlap_of(new, entered, old);
    if (kept.has_all_the_rest &&
        (kept.has_rest ? known.rest_is_no_others : known.has_all_the_rest)) {
        return true;
    }
    int32_t guard = new->guard_symbols[entered];
    return new->all[guard] > old->all[guard] &&
           (left == NOT_FOUND ||
            (!new->outline.branches[entered].is_case && (kept.has_all_the_rest || kept.has_most)));
}

static int32_t least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

typedef struct {
    WaitMatch match;
    int64_t likeness;
    int32_t run; // How many of the commands that follow are the same, in order.
} Candidate;

static void weigh_symbol(const Alignment *alignment, int32_t symbol, Candidate *candidate) {
    const Path *old = &alignment->old.path;
    const Path *new = &alignment->new.path;
    SymbolKind kind = alignment->kinds.items[symbol];
    int32_t more_before = new->before[symbol] - old->before[symbol];
    int32_t more_after = new->after[symbol] - old->after[symbol];
    bool has_crossed = (more_before > 0 && more_after < 0) || (more_before < 0 && more_after > 0);
    if (has_crossed && kind == SYMBOL_COMMAND) {
        candidate->match.fate = WAIT_HAS_MOVED;
    }
    candidate->match.has_passed_test |= has_crossed && kind == SYMBOL_TEST && more_after > 0;

    // A command that stood in another branch tells that this is that branch.
    int32_t elsewhere = alignment->old.all[symbol] - old->before[symbol] - old->after[symbol] -
                        old->guards[symbol] - (alignment->old.symbols[old->command] == symbol);
    int32_t borrowed =
        more_before + more_after > 0 ? least(more_before + more_after, elsewhere) : 0;
    int64_t shared = least(old->before[symbol], new->before[symbol]) +
                     least(old->after[symbol], new->after[symbol]);
    candidate->likeness += kind == SYMBOL_COMMAND
                               ? shared * WEIGHT_OF_COMMAND - (int64_t)borrowed * WEIGHT_OF_ELSE
                               : shared * WEIGHT_OF_TEST;
    int64_t guards = least(old->guards[symbol], new->guards[symbol]);
    candidate->likeness +=
        guards * (symbol == 0 ? WEIGHT_OF_ELSE : WEIGHT_OF_GUARD) - (new->guards[symbol] - guards);
}

static int32_t count_on_path(const Version *version, int32_t symbol) {
    return version->path.before[symbol] + version->path.after[symbol];
}

// Whether the new command is better explained as another of the old ones, or the old as another of
// the new.
static bool is_another_command(const Alignment *alignment, int32_t old_symbol, int32_t new_symbol) {
    const Version *old = &alignment->old;
    const Version *new = &alignment->new;
    if (old_symbol == new_symbol && unshared_branch(old, new) == NOT_FOUND) {
        return false;
    }
    return count_on_path(old, new_symbol) > count_on_path(new, new_symbol) ||
           (old_symbol != new_symbol &&
            count_on_path(new, old_symbol) > count_on_path(old, old_symbol));
}

static Candidate weigh(Alignment *alignment, int32_t command) {
    const Version *old = &alignment->old;
    Version *new = &alignment->new;
    int32_t old_command = old->path.command;
    bool is_same = old->symbols[old_command] == new->symbols[command];
    uint64_t difference = old->outline.hashes[old_command] ^ new->outline.hashes[command];
    Candidate candidate = {{is_same ? WAIT_IS_SAME : WAIT_IS_EDITED, command}};
    candidate.likeness = is_same ? WEIGHT_OF_COMMAND + 1 : (difference & COMMAND_KIND_BITS) == 0;
    trace_path(alignment, new, command);
    for (int32_t symbol = 0; symbol < alignment->kinds.count; symbol++) {
        weigh_symbol(alignment, symbol, &candidate);
    }
    if (is_another_command(alignment, old->symbols[old_command], new->symbols[command])) {
        candidate.match.fate = WAIT_IS_GONE;
    } else if (!is_in_same_branch(alignment)) {
        candidate.match.fate = WAIT_IS_UNCLEAR;
    }
    while (old_command + ++candidate.run < old->outline.command_count &&
           command + candidate.run < new->outline.command_count &&
           old->symbols[old_command + candidate.run] == new->symbols[command + candidate.run]) {
    }
    return candidate;
}

// Of two equally like commands in different branches, one is chosen only if all the rest of its
// branch follows as it did.
static bool stands_out(const ScriptOutline *outline, const Candidate *best, int32_t rival) {
    for (int32_t i = 0; i < outline->branch_count; i++) {
        const Branch *branch = &outline->branches[i];
        if (holds(branch, best->match.command) && !holds(branch, rival) &&
            best->match.command + best->run < branch->end) {
            return false;
        }
    }
    return true;
}

static WaitMatch search(Alignment *alignment, int32_t old_command, int64_t *work_left) {
    const Version *old = &alignment->old;
    const Version *new = &alignment->new;
    WaitMatch failure = {WAIT_IS_GONE, NOT_FOUND};
    Candidate best = {failure, INT64_MIN};
    int32_t rival = NOT_FOUND;
    int64_t steps = (int64_t)alignment->kinds.count + old->outline.command_count +
                    old->outline.branch_count + new->outline.command_count;
    if ((*work_left -= steps) < 0) {
        return (WaitMatch){WAIT_IS_UNCLEAR, NOT_FOUND};
    }
    trace_path(alignment, &alignment->old, old_command);
    for (int32_t command = 0; command < new->outline.command_count; command++) {
        // An edited command is one that the old version lacks.
        int32_t symbol = new->symbols[command];
        bool is_same = symbol == old->symbols[old_command];
        if (alignment->starts[command] == NOT_FOUND ||
            (!is_same && new->all[symbol] <= old->all[symbol])) {
            continue;
        }
        if ((*work_left -= steps) < 0) {
            return (WaitMatch){WAIT_IS_UNCLEAR, NOT_FOUND};
        }
        Candidate candidate = weigh(alignment, command);
        if (candidate.match.fate > WAIT_IS_EDITED) {
            failure.fate =
                is_same && failure.fate == WAIT_IS_GONE ? candidate.match.fate : failure.fate;
        } else if (candidate.likeness > best.likeness) {
            best = candidate;
            rival = NOT_FOUND;
        } else if (candidate.likeness == best.likeness) {
            rival = candidate.run > best.run ? best.match.command : command;
            best = candidate.run > best.run ? candidate : best;
        }
    }
    if (rival != NOT_FOUND && !stands_out(&new->outline, &best, rival)) {
        return (WaitMatch){WAIT_IS_UNCLEAR, NOT_FOUND};
    }
    return best.match.command == NOT_FOUND ? failure : best.match;
}

WaitMatch alignment_find(Alignment *alignment, int32_t old_command, int64_t *work_left) {
    if (alignment->is_unchanged) {
        return (WaitMatch){WAIT_IS_SAME, old_command};
    }
    if (!alignment->found[old_command]) {
        WaitMatch match = search(alignment, old_command, work_left);
        alignment->found[old_command] = arena_copy(alignment->arena, &match, 1, sizeof match);
    }
    return *alignment->found[old_command];
}
