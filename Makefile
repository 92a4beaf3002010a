# bz. `make run` plays, `make test` tests; docs/developing.md lists every target.
VERSION := 1.0.0
BUILD   ?= build
PREFIX  ?= /usr/local
CFLAGS  ?= -O2 -g
JOBS    ?= $(shell nproc)
MAKEFLAGS += --no-print-directory $(if $(filter 0,$(MAKELEVEL)),-j$(JOBS))

# pkg-config names. Only bz and the tests link the window's libraries.
CORE_LIBS   := libsodium libutf8proc libpcap jansson
GATE_LIBS   := miniupnpc libwebsockets libqrencode
IMAGE_LIBS  := gdk-pixbuf-2.0
WINDOW_LIBS := glfw3 epoxy cglm freetype2 fontconfig raqm openal sndfile x11 xcursor xfixes \
               wayland-client
TEST_LIBS   := cmocka

libs = $(shell pkg-config --libs $(1))
LIB_CFLAGS := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags-only-I \
                $(CORE_LIBS) $(GATE_LIBS) $(IMAGE_LIBS) $(WINDOW_LIBS) 2>/dev/null))
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
# No fused multiply-add, so that a seed gives one game whichever compiler built it.
DIALECT  := -std=c11 -D_DEFAULT_SOURCE -DBZ_VERSION='"$(VERSION)"' -ffp-contract=off \
            -fno-math-errno -Isrc
LANGUAGE := $(DIALECT) -pthread -Itests -isystem $(BUILD)/protocols $(LIB_CFLAGS)
SANITIZE := -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined,float-cast-overflow \
            -fno-sanitize-recover=all
# The analyser's own shallow budget for each function, which keeps CI within its time.
TIDY_DEPTH ?= -Xclang -analyzer-config -Xclang max-nodes=75000
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -pthread -Wl,--as-needed -o $@ $^
# libnatpmp has no pkg-config name.
HEADLESS_LIBS = $(call libs,$(CORE_LIBS) $(GATE_LIBS) $(IMAGE_LIBS)) -lnatpmp -lm
ALL_LIBS = $(call libs,$(WINDOW_LIBS)) $(HEADLESS_LIBS)

PROGRAMS := $(basename $(notdir $(wildcard src/cmd/*.c)))
SOURCES  := $(filter-out src/cmd/% src/web/%,$(wildcard src/*/*.c src/*/*/*.c))
SUPPORT  := $(wildcard tests/support/*.c)
UNITS    := $(basename $(wildcard tests/unit/*/*_test.c))
# Programs that the tests and benchmarks call, one to a file.
AIDS     := $(basename $(wildcard tests/aids/*.c))
C_FILES  := $(shell find src tests sounds data -not -path "*/node_modules/*" -name '*.[ch]' 2>/dev/null)
SCRIPTS   = $(shell grep -rlE --exclude-dir=node_modules '^\#!/.*sh$$|^\# shellcheck shell' .ci data/packaging src/web tests)
objects   = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

.PHONY: all programs run test sanitized released checks lint tidy format clean
.SECONDARY:
.DELETE_ON_ERROR:
# Goals that are named together take turns, since each may start a make of its own in one folder.
ifneq ($(and $(filter 0,$(MAKELEVEL)),$(word 2,$(MAKECMDGOALS))),)
.NOTPARALLEL:
endif

all:
	@data/packaging/packages check build
	@$(MAKE) programs

programs: $(PROGRAMS:%=$(BUILD)/%)

run:
	@data/packaging/packages install build play
	@$(MAKE) programs
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then $(BUILD)/bz $(ARGS); else \
	    echo "There is no display, so here is a match between robots, with no network."; \
	    $(BUILD)/bzrobot -auto 1 -count 4 -level 3,5,7,10; fi

# ONLY=word runs the tests whose file name holds that word.
test:
	@data/packaging/packages install build play web test
	@$(MAKE) programs sanitized released web-files tests/web/node_modules/.package-lock.json
	@tests/run $(BUILD)/sanitized $(ONLY)

sanitized:
	@$(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)' \
	    EXTRA=tests/tools/sanitizer_setup.c checks
	@ln -sfn ../web $(BUILD)/sanitized/web

released:
	@+tests/tools/build-release $(BUILD)/released

checks: programs $(UNITS:%=$(BUILD)/%) $(AIDS:%=$(BUILD)/%)

lint:
	@data/packaging/packages install build web test lint
	tests/tools/check-layers src
	@echo check-catalogues; data/languages/catalogues check
	@echo clang-format; clang-format --dry-run -Werror $(C_FILES)
	@echo shellcheck; shellcheck -x $(SCRIPTS)
	@echo luacheck; luacheck --quiet --no-color data/wireshark/bz.lua
	@$(MAKE) web-lint tidy

tidy: $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES)))
	@echo check-calls; tests/tools/check-calls $(SOURCES:%.c=$(BUILD)/tidy/%.o)

format:
	@clang-format -i $(C_FILES)

clean:
	rm -rf $(BUILD)

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	@echo "cc $<"
	@$(CC) $(LANGUAGE) $(WARNINGS) $(WERROR) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/tidy/%.ok: %.c .clang-tidy
	@mkdir -p $(@D)
	@echo "clang-tidy $<"
	@$(CC) $(LANGUAGE) $(WARNINGS) -Werror -MMD -MP -MT $@ -c -o $(@:.ok=.o) $<
	@clang-tidy --quiet $< -- $(LANGUAGE) $(TIDY_DEPTH) 2>$@.log || { cat $@.log; false; }
	@touch $@

$(BUILD)/libbz.a: $(call objects,$(SOURCES))
$(BUILD)/libsupport.a: $(call objects,$(SUPPORT))
$(BUILD)/libbz.a $(BUILD)/libsupport.a:
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/bz: $(call objects,src/cmd/bz.c $(EXTRA)) $(BUILD)/libbz.a
	@$(LINK) $(ALL_LIBS)

$(filter-out %/bz,$(PROGRAMS:%=$(BUILD)/%)): $(BUILD)/%: $(BUILD)/obj/src/cmd/%.o $(BUILD)/libbz.a
	@$(LINK) $(HEADLESS_LIBS)

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(call objects,$(EXTRA)) $(BUILD)/libsupport.a $(BUILD)/libbz.a
	@mkdir -p $(@D)
	@$(LINK) $(ALL_LIBS) $(call libs,$(TEST_LIBS))

# install, deb, bench, fuzz, and the targets that make the shipped sounds and pictures.
include data/packaging/install.mk tests/measure.mk sounds/sounds.mk logos/logos.mk \
        docs/pictures/pictures.mk
include src/window/protocols.mk data/languages/languages.mk src/web/web.mk

-include $(shell find $(BUILD)/obj $(BUILD)/tidy -name '*.d' 2>/dev/null)
