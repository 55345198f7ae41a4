/** The append-only log in which a chat's games are kept, as commands read it. It knows no particular game. */
@NullMarked
package dev.arbitro.core.log;

import org.jspecify.annotations.NullMarked;
