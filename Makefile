# make help lists the targets. The rules for the files are in mk/.

BUILD := build
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
# make lint sets this to -Werror. A user's newer compiler must not stop the build.
WERROR :=
JOBS := $(if $(findstring -j,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2))
SUBMAKE = $(MAKE) --no-print-directory $(JOBS)

# make V=1 shows each command.
ifneq ($(V),1)
.SILENT:
endif
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all play test lint clean help have-tools

all: $(BUILD)/crazy.hex $(BUILD)/crazy $(BUILD)/crazy-sim ## build the firmware, the tool and the simulator

include mk/firmware.mk mk/host.mk mk/tests.mk mk/lint.mk

have-tools:
	scripts/packages check build

play: ## install what is missing, build, and play
	scripts/packages install build
	+$(SUBMAKE) all
	$(BUILD)/crazy console

test: ## install what is missing, build, and run the tests
	scripts/packages install build test
	+$(SUBMAKE) run-tests

lint: ## check format, clang-tidy, shellcheck and strict warnings
	scripts/packages install build test lint
	+$(SUBMAKE) run-lint

clean: ## remove all that was built
	rm -rf $(BUILD)

help: ## list these targets
	awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-10s %s\n", $$1, $$2 }' Makefile

-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
