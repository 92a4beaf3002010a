# `make pictures` stages the scenes in docs/pictures/ again, multisampled as on a graphics card.
.PHONY: pictures

pictures: $(BUILD)/tests/aids/pictures $(BUILD)/tests/aids/theme_pictures
	$< docs/pictures 1280 720 -smooth fight
	$< docs/pictures 854 480 -smooth guided explosion flag binoculars
	$(BUILD)/tests/aids/theme_pictures docs/pictures 380 440 -smooth themes
