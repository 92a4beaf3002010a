# make web: the browser client, in $(BUILD)/web, where a gate finds it. See docs/browser.md.
.PHONY: web web-files web-lint
WEB   := $(BUILD)/web
PARTS := $(BUILD)/web-parts

# A file in src/web takes the place of each of these. The linker leaves out what is never called.
NOT_FOR_WEB := src/window/% src/net/% src/gfx/fonts.c src/gfx/offscreen.c src/os/clock.c \
    src/os/pulse.c src/os/console.c src/audio/audio.c src/audio/speaker.c src/audio/clip_file.c src/app/scribe.c \
    src/app/chronicle.c src/app/doorman.c src/app/watchdog.c src/store/image.c src/store/json.c \
    src/store/link_code.c src/store/packet_% src/store/recording_card.c \
    src/view/editor/% src/app/headless.c src/app/workshop% src/store/sketch_file.c src/store/draft_folder.c
WEB_SOURCES := $(filter-out $(NOT_FOR_WEB),$(SOURCES)) src/net/guest_transport.c
WEB_OWN     := $(wildcard src/web/*.c)
WEB_EXPORTS := _malloc $(addprefix _,$(sort $(shell grep -o '\bbz_[a-z_]*' src/web/page.h)))
WEB_DATA    := $(wildcard shaders/* data/arenas/* data/rules/* logos/*.bzl)
CATALOGUES  := $(patsubst data/%.po,$(BUILD)/%.mo,$(wildcard data/languages/*.po))
PLAY_FONTS  := $(foreach weight,Regular Bold,/usr/share/fonts/truetype/play/Play-$(weight).ttf)
WEB_COPIED  := $(filter-out %.ts,$(wildcard src/web/page/*)) data/desktop/bz.svg $(PLAY_FONTS)
WEB_PACKED  := $(addprefix $(WEB)/,$(notdir $(WEB_COPIED)) bz.js bz.wasm bz.data)

SODIUM := $(PARTS)/libsodium/src/libsodium
SODIUM_PARTS := sodium randombytes crypto_aead/chacha20poly1305 crypto_generichash/ crypto_verify \
    crypto_onetimeauth crypto_pwhash/argon2 crypto_pwhash/crypto_pwhash.c crypto_stream/chacha20 \
    crypto_stream/salsa20 crypto_core/salsa crypto_scalarmult/curve25519 crypto_core/ed25519/ref10
EMCC := emcc -O2 -isystem $(PARTS)/include
comma := ,

web:
	@data/packaging/packages install build play web
	@$(MAKE) web-files

web-files: $(WEB_PACKED:=.gz) $(patsubst sounds/%.aiff,$(WEB)/%.flac,$(wildcard sounds/*.aiff))

# The two libraries are built from Debian's sources, and of cglm and OpenAL only the headers are needed.
$(PARTS)/libraries.a:
	@echo "emcc libsodium utf8proc"
	@rm -rf $(PARTS) && src/web/fetch-sources $(PARTS) libsodium utf8proc
	@mkdir $(PARTS)/include $(PARTS)/objects
	@cp -r $(SODIUM)/include/sodium* $(PARTS)/utf8proc/utf8proc.h /usr/include/cglm /usr/include/AL \
	    $(PARTS)/include
	@cp $(PARTS)/libsodium/builds/msvc/version.h $(PARTS)/include/sodium
	@cd $(PARTS)/objects && emcc -O2 -w -DCONFIGURED=1 -DNATIVE_LITTLE_ENDIAN -I../include/sodium -c \
	    ../utf8proc/utf8proc.c $$(find $(addprefix $(abspath $(SODIUM))/,$(SODIUM_PARTS)) -name '*.c' | \
	    grep -vE 'sse|avx|xmm|sandy2x')
	@emar qcs $@ $(PARTS)/objects/*.o

$(PARTS)/obj/%.o: %.c $(PARTS)/libraries.a
	@mkdir -p $(@D)
	@echo "emcc $<"
	@$(EMCC) $(DIALECT) -Isrc/web/include -w -MMD -MP -c -o $@ $<

$(PARTS)/libbz.a: $(WEB_SOURCES:%.c=$(PARTS)/obj/%.o)
	@rm -f $@
	@emar qcs $@ $^

$(WEB)/bz.js $(WEB)/bz.wasm $(WEB)/bz.data &: $(WEB_OWN:%.c=$(PARTS)/obj/%.o) $(PARTS)/libbz.a \
        $(PARTS)/libraries.a src/web/imports.js $(WEB_DATA) $(CATALOGUES)
	@mkdir -p $(WEB)
	@echo "emcc $(WEB)/bz.js"
	@NODE_PATH=/usr/share/nodejs $(EMCC) -o $(WEB)/bz.js $(filter %.o %.a,$^) --no-entry -lopenal \
	    --js-library src/web/imports.js -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 \
	    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=5MB \
	    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 \
	    -sEXPORTED_FUNCTIONS=$(subst $() ,$(comma),$(strip $(WEB_EXPORTS))) \
	    -sEXPORTED_RUNTIME_METHODS=ccall,FS \
	    $(foreach file,$(WEB_DATA),--preload-file $(file)@/bz/$(file)) \
	    --preload-file $(BUILD)/languages@/bz/languages

$(foreach file,$(WEB_COPIED),$(eval $(WEB)/$(notdir $(file)): $(file); @install -D -m 644 $$< $$@))

$(WEB)/%.flac: sounds/%.aiff
	@mkdir -p $(@D)
	@sndfile-convert $< $@

$(WEB)/%.gz: $(WEB)/%
	@gzip -9 --no-name <$< >$@

-include $(shell find $(PARTS)/obj -name '*.d' 2>/dev/null)

tests/web/node_modules/.package-lock.json: tests/web/package-lock.json
	@cd tests/web && npm ci --no-audit --no-fund --loglevel=error

web-lint: tests/web/node_modules/.package-lock.json
	@echo eslint; tests/web/node_modules/.bin/eslint -c tests/web/eslint.config.js src/web tests/web
	@echo tsc; tests/web/node_modules/.bin/tsc -p src/web && tests/web/node_modules/.bin/tsc -p tests/web

# These are linted against the native libraries, and emscripten's own headers, which gcc cannot read.
$(BUILD)/tidy/src/web/%.ok: CC := clang
$(BUILD)/tidy/src/web/%.ok: LANGUAGE += -idirafter /usr/share/emscripten/cache/sysroot/include
