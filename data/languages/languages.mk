# The catalogues of translations: see docs/languages.md.
.PHONY: catalogues

programs: $(patsubst data/languages/%.po,$(BUILD)/languages/%.mo,$(wildcard data/languages/*.po))

$(BUILD)/languages/%.mo: data/languages/%.po
	@mkdir -p $(@D)
	@msgfmt --check-format --endianness=big --no-hash -o $@ $<

catalogues:
	@data/languages/catalogues update
