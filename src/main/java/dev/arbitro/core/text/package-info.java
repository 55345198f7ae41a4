/** Wording that knows no platform, and no language until it is rendered. */
@NullMarked
package dev.arbitro.core.text;

import org.jspecify.annotations.NullMarked;
