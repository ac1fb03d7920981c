# Formatting and static checks of every source file in the project.

sources = $(patsubst ../tests/%,%,$(shell find .. \( -name build -o -name '.?*' ! -name .. \) -prune -o \
                                          -type f \( $1 \) -print | sort))
C_UNITS = $(call sources,-name '*.c' -o -name '*.cpp')
C_HEADERS = $(call sources,-name '*.h')

# The longest suite starts first, so that the others run beside it.
SUITES := lint-tidy $(SUITES) lint-format lint-scripts

NEEDS_lint-format := clang-format:clang-format
run-lint-format:
	@$(EXPECT) clang_format clang-format --dry-run --Werror $(C_UNITS) $(C_HEADERS)

# TIDY_FIRST holds whatever a fragment must fetch or generate before its files can be parsed.
NEEDS_lint-tidy += clang-tidy:clang-tidy clang:clang
run-lint-tidy: $(TIDY:%=tidy/%)
	@$(EXPECT) every_file_is_tidied sh -c '! printf "%s\n" $(filter-out $(TIDY),$(C_UNITS)) | grep .'

tidy/%: $(TIDY_FIRST)
	@$(EXPECT) "clang_tidy $*" clang-tidy --quiet $* -- -I.. -I. \
	    $(if $(filter %.c,$*),-std=c99,-std=c++11) $(TIDY_FLAGS_$*)

NEEDS_lint-scripts := flake8:flake8 mypy:mypy shellcheck:shellcheck
run-lint-scripts:
	@$(EXPECT) flake8 flake8 --config ../.flake8 $(call sources,-name '*.py')
	@$(EXPECT) mypy mypy --strict --cache-dir $(B)/mypy $(wildcard tools/*.py)
	@$(EXPECT) shellcheck shellcheck -x -P SCRIPTDIR $(call sources,-name '*.sh') ../.ci/run
