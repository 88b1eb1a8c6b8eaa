// Sorts the bytes that a terminal sends into what the user did and what the terminal replied.
#pragma once

#include "terminal/event.h"

#include <glib.h>
#include <stdbool.h>

typedef enum {
    REPLY_POSITION,   // of the cursor: all that was sent before the request has been shown
    REPLY_STATUS,     // "ready": no earlier request will be answered any more
    REPLY_MODEL,      // values: a code for the kind of terminal, and its version
    REPLY_NAME,       // it has told its name and version, as only recent terminals do
    REPLY_DIRECT_PEN, // it has read a 24-bit colour back unchanged
    REPLY_MODE,       // values: a private mode, and its state
    REPLY_CELL_SIZE,  // values: height and width in pixels
    REPLY_BACKGROUND, // values: red, green and blue from 0 to 255
} ReplyKind;

typedef struct {
    ReplyKind kind;
    int values[3];
} Reply;

typedef struct {
    bool is_reply;
    Reply reply;
    Event event; // a key, a paste or the mouse
} Token;

// What the decoder has been left in the middle of.
typedef enum {
    AWAITING_NOTHING,
    AWAITING_AFTER_ESCAPE, // the Escape key, unless more follows at once
    AWAITING_REST,         // of a sequence, a character or a paste
} Awaiting;

enum {
    LONGEST_PASTE_BYTES = 1 << 16, // the rest is dropped
};

typedef struct Input Input;

Input *input_new(void);
void input_free(Input *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Input, input_free)

// Bytes may be split anywhere between calls.
void input_push(Input *input, const char *bytes, size_t count);
// False when no whole token is left. A paste's text lasts until the next call.
bool input_take(Input *input, Token *token);

Awaiting input_awaiting(const Input *input);
// Stops waiting: what is unfinished becomes keys where it can, and is dropped otherwise.
void input_give_up(Input *input);
