// Says what is wrong when libyaml gives up, naming the usual slips in plain words.
#pragma once

#include "base/error.h"

#include <yaml.h>

// Sets the error and returns false.
bool syntax_error(const yaml_parser_t *parser, const char *source, const char *text, size_t length,
                  GError **error);
