# The compile time that pmc.h's event table adds.

BENCHES += table
NEEDS_bench-table := $(NEEDS_CC) clang:clang python3:python3
bench-table:
	@python3 bench/table.py gcc clang
