// Visits the statements and expressions of checked trees. It recurses only as deep as the source is
// nested: a chain of `elif`s is walked in a loop.
#pragma once

#include "script/compile/tree.h"

// An assignment to an item of a list writes the list. One to a field or property only reads the row
// or actor that has it.
typedef enum { ACCESS_READ, ACCESS_WRITE } Access;

// Any of the functions may be NULL. Each is called before what is inside is visited.
typedef struct Walker Walker;
struct Walker {
    void (*list)(Walker *walker, const Statement *first);
    void (*statement)(Walker *walker, const Statement *statement);
    void (*expr)(Walker *walker, const Expr *expr, Access access);
    void *context;

    const Expr *parent; // Of the expression that is being visited; or NULL.
    int32_t loop_depth; // How many loops the walk has entered.
};

void walk_list(Walker *walker, const Statement *first);
void walk_statement(Walker *walker, const Statement *statement);
void walk_expr(Walker *walker, const Expr *expr, Access access);

// Whether it calls the built-in of that name.
bool is_builtin(const Expr *expr, const char *name);

// What a built-in is given for the parameter of that name; NULL if it has no such parameter.
const Expr *builtin_argument(const Expr *call, const char *parameter);

// Whether it is `erase` of the event that is behind the script.
bool erases_this(const Expr *expr);

// The statement that opens the next command of the same list, or NULL.
const Statement *next_command(const Statement *statement);
