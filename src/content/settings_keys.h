/* The keys of the settings, and the kinds of value that only they have. */
#pragma once

#include "content/ini/keys.h"

extern const Key settings_keys[];

extern const KeyType key_size;             /* a SettingsSize: in millimetres with a RANGE of LENGTH, else in pixels */
extern const KeyType key_rotation;         /* an int */
extern const KeyType key_seconds;          /* an int, with "never" for 0 */
extern const KeyType key_matrix;           /* six int32_t in Q16, none larger than `high` */
extern const KeyType key_automatic;        /* an int, which is 0 for `auto` */
extern const KeyType key_language;         /* a char[LANGUAGE_SIZE] */
extern const KeyType key_languages;        /* a char array: codes joined by commas */
extern const KeyType key_name;             /* a char array */
extern const KeyType key_pin;              /* a char array of digits */
extern const KeyType key_label;            /* a char array that is only shown */
extern const KeyType key_time_zone;        /* a char[TIME_ZONE_SIZE], spelt as in the system's tzdata */
extern const KeyType key_hours;            /* a DayHours */
extern const KeyType key_language_or_none; /* as key_language, and empty for `none` */
extern const KeyType key_line;             /* a SettingsText */
extern const KeyType key_accent;           /* a colour, or none */
