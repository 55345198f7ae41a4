/** What every game's reader shares: option values, the check for an option given twice, and the first fault. */
@NullMarked
package dev.arbitro.core.parsing;

import org.jspecify.annotations.NullMarked;
