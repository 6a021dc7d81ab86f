#include "content/tables/columns.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/integer.h"
#include "content/ini/moment.h"
#include "content/ini/number.h"
#include "text/unicode.h"

#define SBDB "NASA/JPL Small-Body Database"
#define ARCHIVE "NASA Exoplanet Archive"

enum { CELL_SIZE = 160 };

typedef enum { CELL_QUANTITY, CELL_DIAMETER, CELL_GM, CELL_DAY, CELL_NAME, CELL_FULL_NAME, CELL_FLAG } CellKind;

struct ColumnType {
    const char *names; /* in small letters without spaces or underscores, each between spaces */
    CellKind kind;
    Dimension dimension;
    size_t offset;
    const char *unit; /* where the heading has none; NULL if it needs one */
    const char *source;
};

#define QUANTITY(dimension, field) CELL_QUANTITY, DIMENSION_##dimension, offsetof(Row, field)
#define WORDS(kind, field) kind, DIMENSION_NONE, offsetof(Row, field)

/* Of two with one name, the first whose unit fits is meant. */
static const ColumnType types[] = {
    {" fullname ", WORDS(CELL_FULL_NAME, name), "", SBDB},
    {" pdes spkid ", WORDS(CELL_NAME, name), "", SBDB},
    {" plname ", WORDS(CELL_FULL_NAME, name), "", ARCHIVE},
    {" name body object planet moon target ", WORDS(CELL_FULL_NAME, name), "", NULL},
    {" hostname plhostname ", WORDS(CELL_NAME, host), "", ARCHIVE},
    {" host orbits centre center parent primary star around ", WORDS(CELL_NAME, host), "", NULL},
    {" defaultflag ", WORDS(CELL_FLAG, preferred), "", ARCHIVE},
    {" x x0 ", QUANTITY(LENGTH, passage.place.x), NULL, NULL},
    {" y y0 ", QUANTITY(LENGTH, passage.place.y), NULL, NULL},
    {" z z0 ", QUANTITY(LENGTH, passage.place.z), NULL, NULL},
    {" vx vx0 ", QUANTITY(SPEED, passage.velocity.x), NULL, NULL},
    {" vy vy0 ", QUANTITY(SPEED, passage.velocity.y), NULL, NULL},
    {" vz vz0 ", QUANTITY(SPEED, passage.velocity.z), NULL, NULL},
    {" a ", QUANTITY(LENGTH, axis), "AU", NULL},
    {" semimajoraxis sma distance orbitradius orbitalradius distancefromsun ", QUANTITY(LENGTH, axis), NULL, NULL},
    {" plorbsmax ", QUANTITY(LENGTH, axis), "AU", ARCHIVE},
    {" q ", QUANTITY(LENGTH, elements.periapsis), "AU", NULL},
    {" periapsis perihelion periheliondistance perigee ", QUANTITY(LENGTH, elements.periapsis), NULL, NULL},
    {" period orbitalperiod p ", QUANTITY(TIME, period), NULL, NULL},
    {" per ", QUANTITY(TIME, period), "d", NULL},
    {" pery ", QUANTITY(TIME, period), "yr", SBDB},
    {" plorbper ", QUANTITY(TIME, period), "d", ARCHIVE},
    {" e ecc eccentricity orbitaleccentricity plorbeccen ", QUANTITY(NONE, elements.eccentricity), "", NULL},
    {" i inc incl inclination orbitalinclination ", QUANTITY(ANGLE, elements.inclination), "", NULL},
    {" om node ascendingnode longitudeofascendingnode raan ", QUANTITY(ANGLE, elements.ascending_node), "", NULL},
    {" w peri periapsisargument argumentofperiapsis argumentofperihelion plorblper ",
     QUANTITY(ANGLE, elements.periapsis_argument), "", NULL},
    {" ma m meananomaly ", QUANTITY(ANGLE, elements.mean_anomaly), "", NULL},
    {" mass m ", QUANTITY(MASS, mass), NULL, NULL},
    {" gm ", CELL_GM, DIMENSION_NONE, offsetof(Row, mass), "", NULL},
    {" plbmasse plmasse plmsinie ", QUANTITY(MASS, mass), "earth", ARCHIVE},
    {" plbmassj plmassj plmsinij ", QUANTITY(MASS, mass), "jupiter", ARCHIVE},
    {" radius meanradius r ", QUANTITY(LENGTH, radius), NULL, NULL},
    {" diameter ", CELL_DIAMETER, DIMENSION_LENGTH, offsetof(Row, radius), "km", NULL},
    {" plrade ", QUANTITY(LENGTH, radius), "earth radii", ARCHIVE},
    {" plradj ", QUANTITY(LENGTH, radius), "jupiter radii", ARCHIVE},
    {" stmass ", QUANTITY(MASS, host_mass), "sun", ARCHIVE},
    {" strad ", QUANTITY(LENGTH, host_radius), "solar radii", ARCHIVE},
    {" epoch epochmjd date jd jdtdb ", WORDS(CELL_DAY, epoch), "", NULL},
    {" tp ", WORDS(CELL_DAY, periapsis_day), "", NULL},
};

/* `strict` refuses a unit that does not fit, which is otherwise left for the cell's message. */
static const ColumnType *find_type(const char *name, size_t length, const char *unit, bool strict)
{
    char word[SCENE_NAME_SIZE + 2] = " ", *end = word + 1;
    for (size_t index = 0; index < length; index++)
        if (!strchr(" _-.", name[index]))
            *end++ = name[index];
    *end = ' ';
    /* SBDB's Q is the farthest distance. */
    for (const ColumnType *type = types; type < types + COUNT_OF(types) && strcmp(word, " Q ") != 0; type++)
        if (strcasestr(type->names, word) && (!strict || !*unit || quantity_has_unit(unit, type->dimension)))
            return type;
    return NULL;
}

static Column with_unit(Column column, size_t name_length, const char *unit, bool bracketed)
{
    snprintf(column.unit, sizeof column.unit, "%.*s", (int)strcspn(unit, ")]"), unit);
    column.type = find_type(column.heading, name_length, column.unit, true);
    if (!column.type && bracketed)
        column.type = find_type(column.heading, name_length, column.unit, false);
    return column;
}

Column column_named(const char *heading)
{
    Column column = {0};
    snprintf(column.heading, sizeof column.heading, "%s", heading);
    unicode_make_plain(column.heading);
    const char *text = column.heading;
    size_t bracket = strcspn(text, "([");
    if (text[bracket])
        return with_unit(column, bracket, text + bracket + 1, true);
    Column found = with_unit(column, bracket, "", false);
    for (size_t at = 1; !found.type && text[at - 1] && text[at]; at++)
        if (strchr(" _/,", text[at]))
            found = with_unit(column, at,
                              text + at + strspn(text + at, " _/,") + (strncmp(text + at, " in ", 4) ? 0 : 3), false);
    return found;
}

bool column_take_unit(Column *column, const char *cell)
{
    cell += strspn(cell, " ([");
    char unit[COLUMN_UNIT_SIZE];
    snprintf(unit, sizeof unit, "%.*s", (int)strcspn(cell, ")]"), cell);
    if (!column->type || column->type->dimension == DIMENSION_NONE || !unit[0] ||
        !quantity_has_unit(unit, column->type->dimension))
        return false;
    memcpy(column->unit, unit, sizeof unit);
    return true;
}

bool column_places_body(const Column *column)
{
    static const size_t fields[] = {offsetof(Row, passage.place.x), offsetof(Row, axis), offsetof(Row, period),
                                    offsetof(Row, elements.periapsis)};
    for (int index = 0; column->type && index < COUNT_OF(fields); index++)
        if (column->type->offset == fields[index])
            return true;
    return false;
}

const char *column_source(const Column *column)
{
    return column->type ? column->type->source : NULL;
}

static bool is_blank(const char *cell)
{
    static const char *const blanks[] = {"", "-", "–", "—", "?", "na", "n/a", "n.a.", "nan", "null", "none", "#n/a"};
    for (int index = 0; index < COUNT_OF(blanks); index++)
        if (!strcasecmp(cell, blanks[index]))
            return true;
    return false;
}

/* A cell's own unit comes before its heading's. */
static bool read_quantity(const Column *column, const Cells *cells, char *cell, Row *row, double *value, Error *error)
{
    const ColumnType *type = column->type;
    char *comma = strchr(cell, ',');
    bool plain_comma = cells->decimal_commas && comma && !strchr(cell, '.') && !strchr(comma + 1, ',');
    if (plain_comma)
        *comma = '.';
    const char *rest = cell, *unit = column->unit[0] ? column->unit : type->unit;
    Number number;
    if (!number_read(&rest, &number, error))
        return false;
    if (*unicode_skip_spaces(rest) || type->dimension == DIMENSION_NONE)
        unit = "";
    else if (!unit)
        return error_set(error, NULL, 0, "the unit is missing; put it in the heading, as in '%.30s (%s)'",
                         column->heading,
                         type->dimension == DIMENSION_MASS    ? "kg"
                         : type->dimension == DIMENSION_TIME  ? "d"
                         : type->dimension == DIMENSION_SPEED ? "km/s"
                                                              : "km");
    else if (unit == type->unit && *unit && !cells->source)
        rows_assume(cells->rows, row, "a heading without a unit is read as in JPL's tables: '%.30s' in %s",
                    column->heading, unit);
    char text[CELL_SIZE + COLUMN_UNIT_SIZE];
    snprintf(text, sizeof text, "%s%s%s", cell, *unit ? " " : "", unit);
    return quantity_read(text, type->dimension, cells->decimal_commas && !plain_comma, value, error);
}

/* A Julian day, a modified one, or a date. */
static bool read_day(const Column *column, const Cells *cells, char *cell, Row *row, double *day, Error *error)
{
    int64_t moment;
    Error unused;
    if (moment_read(cell, &moment, error)) {
        *day = JULIAN_DAY_OF_2000 + (double)moment / SECONDS_PER_DAY;
        return true;
    }
    if (!read_quantity(column, cells, cell, row, day, &unused))
        return false;
    *day += strcasestr(column->heading, "mjd") ? 2400000.5 : 0;
    return *day > 1e6 && *day < 1e7;
}

static bool read_number(const Column *column, const Cells *cells, char *cell, Row *row, double *value, Error *error)
{
    CellKind kind = column->type->kind;
    if (strlen(cell) >= CELL_SIZE)
        return error_set(error, NULL, 0, "the value is too long");
    unicode_make_plain(cell);
    if (!(kind == CELL_DAY ? read_day : read_quantity)(column, cells, cell, row, value, error))
        return false;
    *value *= kind == CELL_DIAMETER ? 0.5
              : kind == CELL_GM
                  ? (strstr(column->unit, "m") && !strstr(column->unit, "km") ? 1 : 1e9) / USUAL_GRAVITATION
                  : 1;
    return true;
}

bool column_read(const Column *column, const Cells *cells, char *cell, Row *row, Error *error)
{
    const ColumnType *type = column->type;
    cell = unicode_trim(cell);
    if (!type || is_blank(cell))
        return true;
    void *field = (char *)row + type->offset;
    if (type->kind == CELL_FLAG)
        *(bool *)field = strtol(cell, NULL, 10) == 1; /* also as 1.0 */
    else if (type->kind == CELL_NAME || type->kind == CELL_FULL_NAME) {
        /* A proper name replaces a mere number or designation. */
        const char *old = field;
        if (!old[0] || (type->kind == CELL_FULL_NAME && !old[strspn(old, "0123456789")]))
            row_name(field, cell, strlen(cell));
    } else if (isnan(*(double *)field))
        return read_number(column, cells, cell, row, field, error);
    return true;
}
