// The language server, without its pipes. It reads games' files, and never writes one.
#pragma once

#include "engine/files/files.h"

enum { MESSAGE_MAX_BYTES = 2 * FILE_MAX_BYTES };

typedef struct Server Server;

Server *server_new(void);
void server_free(Server *server);

// Takes the JSON of one message, however wrong. Adds what is to be sent, with its headers.
void server_take(Server *server, Bytes message, Buffer *out);

// For when no message is waiting: checks the games that have changed, and adds their problems.
void server_catch_up(Server *server, Buffer *out);

typedef enum { SERVER_RUNNING, SERVER_SHUT_DOWN, SERVER_EXITED, SERVER_CUT_OFF } ServerState;

// SERVER_CUT_OFF follows an `exit` that had no `shutdown` before it.
ServerState server_state(const Server *server);
