/* The tools that build structures, as steps for the table in tools.c. */
#pragma once

#include "staff/editor/editor.h"

/* A drag lays a bar, from and to the joints that are within reach. */
void frame_tool_bar(Editor *editor);

/* A tap or a drag of its radius puts a wheel on a bar, or loose on the sky. A tap on a wheel adds or removes a motor.
 */
void frame_tool_wheel(Editor *editor);

/* A tap fixes or frees a joint, and hinges or stiffens the nearer end of a bar. */
void frame_tool_pin(Editor *editor);

/* Three taps on joints or bars fill a triangle. */
void frame_tool_fill(Editor *editor);

/* While a finger drags: turns the selection about its middle, and scales it. */
void frame_tool_turn(Editor *editor);

/* Once a drag has ended: merges the joints that it has brought together. */
void frame_tool_snap(Editor *editor);
