/* What an INI file is for, when no folder tells. */
#pragma once

#include "content/ini/ini.h"

typedef enum { FILE_SCENE, FILE_SETTINGS, FILE_LANGUAGE, FILE_JOURNEYS } FileKind;

/* By its name, else by its first heading or key that tells. */
FileKind file_kind_of(const Ini *ini);
