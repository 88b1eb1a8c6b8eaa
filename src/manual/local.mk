# The man page, the completions and two pages of the docs are written from the option, action and
# property tables. They are kept in the source tree, so that a cross build needs to run nothing:
# `make manual` writes them again, and `make check` fails if they are out of step.
EXTRA_PROGRAMS += write-manual
CLEANFILES += write-manual
write_manual_SOURCES = src/manual/completion.c src/manual/main.c src/manual/man.c \
	src/manual/manual.h src/manual/markdown.c

dist_man_MANS = docs/halflight.1
bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = docs/completion/halflight
zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = docs/completion/_halflight

manual_files = halflight.1 completion/halflight completion/_halflight keys.md properties.md

.PHONY: manual check-manual
manual: write-manual$(EXEEXT)
	for file in $(manual_files); do ./write-manual $$file >$(srcdir)/docs/$$file || exit; done

if HAVE_TEST_LIBRARIES
check-local: check-manual
endif

check-manual: write-manual$(EXEEXT)
	@for file in $(manual_files); do ./write-manual $$file | diff -u $(srcdir)/docs/$$file - || \
		{ echo "FAIL: docs/$$file is out of step; run make manual"; exit 1; }; done
	@echo "PASS: the manual is in step with the tables"
