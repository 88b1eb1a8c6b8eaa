#pragma once

#include <glib.h>

// Appends one field. Text that a spreadsheet would run as a formula gets an apostrophe in front.
void csv_append_text(GString *line, const char *text);
