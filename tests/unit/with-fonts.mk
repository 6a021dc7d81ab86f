# The test of the fallback font needs a font with letters that Inter lacks.
TEST_PACKAGES += fonts-dejavu-core
