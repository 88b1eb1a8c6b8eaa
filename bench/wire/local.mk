EXTRA_DIST += bench/wire/chessboard.yaml bench/wire/link.py bench/wire/run.py bench/wire/viewer.py
EXTRA_PROGRAMS += wire-bytes
CLEANFILES += wire-bytes
wire_bytes_SOURCES = bench/wire/bytes.c tests/support/emulator.c tests/support/likeness.c
wire_bytes_CPPFLAGS = $(test_cppflags)
wire_bytes_LDADD = $(LDADD) $(TEST_LIBS)

.PHONY: bench-wire
bench-wire: halflight$(EXEEXT) wire-bytes$(EXEEXT)
	python3 -B $(srcdir)/bench/wire/run.py .
