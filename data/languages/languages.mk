# The catalogues of translations: see docs/languages.md. src/os/locale.c explains their place.
.PHONY: catalogues
CATALOGUES := $(BUILD)/languages/C.UTF-8/LC_MESSAGES

programs: $(patsubst data/languages/%.po,$(CATALOGUES)/%.mo,$(wildcard data/languages/*.po))

$(CATALOGUES)/%.mo: data/languages/%.po
	@mkdir -p $(@D)
	@msgfmt --check-format -o $@ $<

catalogues:
	@data/languages/catalogues update
