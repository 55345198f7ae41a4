/** The third stage: what a command's grammar uses to group terms into its parts. */
@NullMarked
package dev.arbitro.core.reading.group;

import org.jspecify.annotations.NullMarked;
