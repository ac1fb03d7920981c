# make deps run     installs what is missing, then shows both headers at work
# make run          runs what it can, and says what it left out
# make all          builds every example that this machine can build

B := build
CFLAGS ?= -O2
WARNINGS ?= -Wall -Wextra
MAKEFLAGS += --no-print-directory

.DEFAULT_GOAL := run
.DELETE_ON_ERROR:
.NOTPARALLEL:
.PHONY: deps run all clean

include pmc.mk gputime.mk

deps:
	@sh deps.sh install $(foreach need,$(PMC_NEEDS) $(GPUTIME_NEEDS),'$(need)')

run: run-pmc run-gputime
all: all-pmc all-gputime

clean:
	rm -rf $(B)
