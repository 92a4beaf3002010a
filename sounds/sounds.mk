# `make sounds` makes sounds/*.aiff again from the patches in sounds/synth/.
.PHONY: sounds

sounds: $(BUILD)/synth
	$< sounds

$(BUILD)/synth: $(call objects,$(wildcard sounds/synth/*.c)) $(BUILD)/libbz.a
	@$(LINK) $(call libs,$(CORE_LIBS) sndfile) -lm
