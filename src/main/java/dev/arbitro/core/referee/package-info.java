/** The one entry point of every platform: finds a line's command, runs it, and has a refusal repaired. */
@NullMarked
package dev.arbitro.core.referee;

import org.jspecify.annotations.NullMarked;
