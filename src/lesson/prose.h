#pragma once

// As text_wrap, but a short sum such as "t = 0.5" or "max(0, N.L)" stays on one line.
char **prose_wrap(const char *text, int width);
